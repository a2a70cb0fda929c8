"""Whether a file is to be read piece by piece. Asking loads no reader, unless the file is long."""

from pathlib import Path

from app.formats import page

LONG_BYTES = 256 * 1024
"""A shorter file is quick to read whole."""


def is_long_recording(path: Path) -> bool:
    """Judged by as little of the file's start as will do. A page's is read piece by piece too."""
    if page.recording_at(path):
        return True
    try:
        if not path.is_file() or path.stat().st_size <= LONG_BYTES:
            return False
        from app.formats.read.recording import START_BYTES, is_recording

        with path.open("rb") as file:
            start = file.read(LONG_BYTES)
            return is_recording(start) or is_recording(start + file.read(START_BYTES - LONG_BYTES))
    except OSError:
        return False  # Opening it whole fails too, and says why.
