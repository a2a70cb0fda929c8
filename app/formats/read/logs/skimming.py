"""Passes over the lines of a long log that are far from any coordinates."""

import re
from functools import lru_cache

from app.formats.long_text import lines_of
from app.formats.read.names import axis_of, field_named, split_field
from geometry.pacing import pausing

_LONG_TEXT = 100_000
_LONG_LINE = 20_000
_CONTEXT = 4
"""How many lines are kept around one with coordinates, as they may name or end a shape."""

_NOT_PAIRS = re.compile(r",(?:(?<=:[0-9]{2},)[0-9]{3}|(?<=[0-9],)[0-9]{3} [a-zA-Z]{2})")
"""The commas of "10:00:01,123" and of "1,024 files"."""
_PAIR = re.compile(
    r"""[0-9]\.?\w{0,4}+[^\w,;]{0,3}+[,;]\s*+(?:[\w.]*+\(|\(\w++\)\ ?)?\W{0,4}[0-9]  # 1f, float(2)
    | [0-9](?:\s++[-+.0-9]++){5}                                                   # 1 2 3 4 5 6
    | [(\[{<"']\s*+[-+.0-9eE]++\s++[-+.0-9]                                        # (1 2)
    """,
    re.VERBOSE,
)
_LABEL = re.compile(r"\b(\w++)[\\\"'\]]{0,3} *+[=:]")
_BREAK = re.compile(r"(?:\s*+(?:[^\W\d]\w*+)?|.*:)\s*+$")
_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)


def skimmed(text: str) -> str:
    """Each line that is passed over becomes an empty comment, so that lines keep their numbers."""
    if len(text) < _LONG_TEXT:
        return text
    lines = list(lines_of(text))
    kept = [False] * (len(lines) + _CONTEXT)
    depth = 0
    # Most lines of a log differ only in their digits, so each pattern is looked at once.
    look_at = lru_cache(maxsize=4096)(_look_at)
    for row, line in enumerate(pausing(lines, 100)):
        if len(line) > _LONG_LINE:
            opened, has_coordinates, is_break = _brackets_left_open(line), True, False
        else:
            opened, has_coordinates, is_break = look_at(pattern_of(line))
        if depth or opened or has_coordinates:
            for near in range(max(row - _CONTEXT, 0), row + _CONTEXT + 1):
                kept[near] = True
        elif is_break:
            kept[row] = True
        depth = max(depth + opened, 0)
    return "\n".join(line if kept[row] else "#" for row, line in enumerate(pausing(lines, 9999)))


def pattern_of(line: str) -> str:
    """With every digit made 0."""
    return line.encode(errors="replace").translate(_DIGITS_AS_ZERO).decode()


def _look_at(line: str) -> tuple[int, bool, bool]:
    """How many brackets it leaves open, whether it may hold coordinates, and whether it is blank
    or a heading, which may part two shapes.
    """
    opened = _brackets_left_open(line)
    return opened, may_hold_coordinates(line), bool(_BREAK.match(line))


def may_hold_coordinates(line: str) -> bool:
    has_pair = _PAIR.search(_NOT_PAIRS.sub("", line)) is not None
    return has_pair or any(map(_is_axis, _LABEL.findall(line)))


def _brackets_left_open(line: str) -> int:
    return sum(map(line.count, ("(", "[", "{", "/*"))) - sum(map(line.count, (")", "]", "}", "*/")))


@lru_cache(maxsize=4096)
def _is_axis(label: str) -> bool:
    axis = axis_of(label)
    return bool(axis and axis.is_sure) or field_named(split_field(label)[1]) in ("left", "cx")
