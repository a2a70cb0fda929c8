"""Passes over the lines of a long log that are far from any coordinates."""

import re
from functools import lru_cache

from app.formats.long_text import lines_of
from app.formats.read.names import axis_of, field_named, split_field
from geometry.pacing import pausing

_LONG_TEXT = 100_000
_CONTEXT = 4
"""How many lines are kept around one with coordinates, as they may name or end a shape."""

_NOT_PAIRS = re.compile(r",(?:(?<=:[0-9]{2},)[0-9]{3}|(?<=[0-9],)[0-9]{3} [a-zA-Z]{2})")
"""The commas of "10:00:01,123" and of "1,024 files"."""
_PAIR = re.compile(
    r"[0-9][.a-z]?\W{0,2}[,;]\s*+[\"']?[-+]?\.?[0-9]"  # 1, 2
    r"|[0-9](?: ++[-+.0-9]++){5}"  # 1 2 3 4 5 6
    r"|[(\[{<]\s*+[-+.0-9eE]++\s++[-+.0-9]"  # (1 2)
    r"|\([-+.0-9]++\), ?[\w.]++\([-+.0-9]"  # float64(1), float64(2)
)
_LABEL = re.compile(r"\b(\w++)[\"']? ?[=:]")
_ONE_WORD = re.compile(r"\s*+[^\W\d]\w*+\s*+")


def skimmed(text: str) -> str:
    """Each line that is passed over becomes an empty comment, so that lines keep their numbers."""
    if len(text) < _LONG_TEXT:
        return text
    lines = list(lines_of(text))
    kept = set()
    depth = 0
    for row, line in enumerate(pausing(lines, 100)):
        opened = sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if depth or opened or _may_hold_coordinates(line):
            kept.update(range(row - _CONTEXT, row + _CONTEXT + 1))
        elif not line.strip() or line.rstrip().endswith(":") or _ONE_WORD.fullmatch(line):
            kept.add(row)  # A blank line or a heading may part two shapes.
        depth = max(depth + opened, 0)
    return "\n".join(line if row in kept else "#" for row, line in enumerate(lines))


def _may_hold_coordinates(line: str) -> bool:
    if len(line) > _LONG_TEXT or "/*" in line or "*/" in line:
        return True
    return bool(_PAIR.search(_NOT_PAIRS.sub("", line))) or any(map(_is_axis, _LABEL.findall(line)))


@lru_cache(maxsize=4096)
def _is_axis(label: str) -> bool:
    axis = axis_of(label)
    return bool(axis and axis.is_sure) or field_named(split_field(label)[1]) in ("left", "cx")
