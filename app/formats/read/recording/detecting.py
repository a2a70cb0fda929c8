"""Tells a recording from other text, by a few of its lines."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from app.document.recording import Recording
from app.document.scene import Scene
from app.formats.read.logs.skimming import may_hold_coordinates, pattern_of
from app.formats.read.recording import json_lines, labels
from app.formats.read.recording.free_form import HEADER, FreeForm
from app.formats.read.recording.lines import lines_in
from app.formats.read.recording.reader import RecordingReader, is_other_file
from app.formats.read.recording.skeleton import NUMBER
from geometry.pacing import pausing

START_BYTES = 8 * 1024 * 1024
"""Enough of a file to tell by, even when a large level comes before the first frame."""

_FRAME_WORD = re.compile("frame|tick|step|f[=:\"']")
_LONE_NUMBER = re.compile(rf"(?<![\w.]){NUMBER}")
_SAMPLE = 40
_MOST_LINES = 60_000


def is_recording(start: bytes) -> bool:
    """Whether its lines carry a frame number, or a shape's name comes back."""
    if is_other_file(start):
        return False
    lines = lines_in(start)[:_MOST_LINES]
    names_frame = lru_cache(maxsize=4096)(_names_frame)
    for at, line in enumerate(pausing(lines, 1000)):
        if '"frame"' in line and json_lines.is_own_form(line):
            return True
        if names_frame(pattern_of(line)):
            if _has_frames(lines[: min(at, _SAMPLE)] + lines[at : at + 10 * _SAMPLE]):
                return True
            break
    return any(map(_has_frames, islice(_repeats(lines), _SAMPLE)))


def _names_frame(line: str) -> bool:
    return bool(
        _FRAME_WORD.search(line.lower()) and (labels.FRAME.search(line) or HEADER.match(line))
    )


def _repeats(lines: list[str]) -> Iterator[list[str]]:
    """The first two of each kind of line that comes again with other numbers."""
    first: dict[str, str | None] = {}
    for line in pausing(lines, 200):
        words = _LONE_NUMBER.sub("", line[:1000])
        if (earlier := first.setdefault(words, line)) not in (line, None):
            first[words] = None
            if may_hold_coordinates(line):
                yield [earlier or "", line]


def _has_frames(lines: list[str]) -> bool:
    log = FreeForm(Recording())
    for number, line in enumerate(lines):
        list(log.read(line, number))
        if log.has_shapes and log.has_frames:
            return True
    return False


def read_recording(data: bytes, level: Scene | None = None) -> Recording:
    reader = RecordingReader(level)
    reader.feed(data)
    reader.finish()
    return reader.recording


def recording_in(text: str) -> Recording | None:
    data = text.encode(errors="replace")
    return read_recording(data) if is_recording(data[:START_BYTES]) else None
