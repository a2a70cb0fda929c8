"""A recording read piece by piece from a file or standard input, which may still be growing."""

import io
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from app.document.errors import InputError
from app.document.recording import Recording
from app.document.scene import Scene
from app.formats import page
from app.formats.atomic import reason
from app.formats.files import source_name
from app.formats.read.recording import RecordingReader
from geometry.pacing import checkpoint

PIECE_BYTES = 64 * 1024
POLL_SECONDS = 0.01


class Feed:
    """With `follow`, the end of a file is only a pause. "-" is standard input."""

    def __init__(self, path: Path, level: Scene | None = None, follow: bool = False) -> None:
        self.follow, self.ended = follow, False
        self._path = path
        self.opening: page.Opening | None = None
        """What a web page was made to show."""
        is_input = str(path) == "-"
        if not is_input and not path.exists():
            raise InputError("no such file", source=str(path))
        if path.is_dir():
            raise InputError("this is a folder, not a file", source=str(path))
        if content := page.recording_at(path):
            log, level = io.BytesIO(content.data), level or content.level_scene
            self._size, self.opening = len(content.data), content.opening
            self._pieces: Iterator[bytes] = iter(lambda: log.read(PIECE_BYTES), b"")
        else:
            self._size = 0 if is_input else path.stat().st_size
            self._pieces = _input_pieces() if is_input else _file_pieces(path, follow)
        self._reader = RecordingReader(level)

    @property
    def recording(self) -> Recording:
        return self._reader.recording

    @property
    def percent(self) -> int:
        """Of the file as it was when it was opened."""
        return min(100, 100 * self._reader.bytes_read // self._size) if self._size else 100

    def read_on(self) -> None:
        """Take in the next piece, if one comes soon. After an error, the earlier frames stay."""
        try:
            piece = next(self._pieces, None)
            if piece is None:
                self.ended = True
                self._reader.finish()
            elif piece:
                self._reader.feed(piece)
        except OSError as error:
            self.ended = True
            raise InputError(f"cannot be read: {reason(error)}", source=str(self._path)) from None
        except InputError as error:
            self.ended = True
            raise error.from_source(source_name(self._path)) from None

    def drain(self) -> None:
        """After an error. A game that writes into a pipe would hang if nobody emptied it."""
        if self.follow and not self._path.is_file():
            with suppress(OSError):
                for _ in self._pieces:
                    checkpoint()

    def read_first_frame(self) -> None:
        while not (len(self.recording) or self.ended):
            self.read_on()


def _input_pieces() -> Iterator[bytes]:
    # Not sys.stdin, whose lock a waiting thread would still hold when Python exits.
    return iter(lambda: os.read(0, PIECE_BYTES), b"")


def _file_pieces(path: Path, follow: bool) -> Iterator[bytes]:
    """An empty piece says that there is nothing new yet."""
    if not (follow and path.is_file()):
        with path.open("rb", buffering=0) as file:
            yield from iter(lambda: file.read(PIECE_BYTES), b"")
        return
    position, tail = 0, b""
    while True:
        # Opened for each piece, since Windows lets nobody replace a file that is open.
        data = _read_at(path, position - len(tail), len(tail) + PIECE_BYTES)
        if not data.startswith(tail):
            position, tail = 0, b""  # The game was started again, and writes its log anew.
            yield b"\n"
            continue
        piece = data[len(tail) :]
        position, tail = position + len(piece), data[-256:]
        if not piece:
            time.sleep(POLL_SECONDS)
        yield piece


def _read_at(path: Path, position: int, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(position)
            return file.read(size)
    except FileNotFoundError:
        return b""
