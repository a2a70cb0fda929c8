"""Notations of single tools: rewritten as ordinary text, line for line, or refused by name."""

from __future__ import annotations

import re

from app.formats.paste.findings import CUT_SHORT, RefusalError
from app.formats.paste.numerals import DECIMAL

_N = f"({DECIMAL})"
_SIDES = r"Rect(left=\1, top=\2, right=\3, bottom=\4)"
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (rf"Env\[{_N} : {_N}, {_N} : {_N}\]", r"Rect(left=\1, right=\2, top=\3, bottom=\4)"),  # JTS
        (rf"(?i:BOX(?:2D)?) ?\({_N} {_N}, ?{_N} {_N}\)", _SIDES),  # PostGIS
        (rf"Rect\({_N}, {_N} - {_N}, {_N}\)", _SIDES),  # Android
        (r"(?<!\[)X: \([^()]*+\), Y: \([^()]*+\), O: \([^()]*+\)", r"[\g<0>]"),  # Godot
        (r"std::\w++ of length [0-9]++, capacity [0-9]++ = ", ""),  # gdb
        (r"(?<=[a-z]): \{…\}", ": [Object]"),  # Chrome
    )
]
_REFUSALS = [
    (re.compile(pattern), cause)
    for pattern, cause in (
        (
            r"(?:clip-path|shape-outside): ?polygon\(|polygon\([-0-9., ]{1,40}+(?:%|px|r?em)",
            "CSS polygon() is not read; list its points in pixels, as [(x, y), (x, y), ...]",
        ),
        (
            rf"circle(?<![\w.]circle)\({_N}, ?{_N}, ?{_N}\);",
            "circle() takes a diameter in p5.js and a radius elsewhere; write Circle(x, y, radius)",
        ),
        (
            r"rectMode\((?!CORNER\))",
            "rectMode changes what a rectangle's numbers mean; write Rect(x, y, width, height)",
        ),
    )
]
_PREVIEW = re.compile(r"\(([0-9]{1,6})\) ?\[(?![-0-9])[^\n]{0,4000}+(?=\n\s*+0\s*+:)")
_INDEX = re.compile(r"^[ \t]*+([0-9]++)\s*+:", re.MULTILINE)
_STAMPED_NUMBERS = re.compile(
    r"""[ \t]*+\[?(?:[0-9]{4}-[0-9]{2}-[0-9]{2}[T ])?[0-9]{1,2}:[0-9]{2}:[0-9]{2}
    (?:[.,][0-9]{3,9}+|\.[0-9]++)?Z?\]?:?[ \t]++(?:\[?(?:TRACE|DEBUG|INFO|WARN|ERROR)\]?:?[ \t]++)?
    ((?:[A-Za-z_]\w*+[ \t]++)?[-+.0-9][-+.,;0-9eE \t]*+)""",
    re.VERBOSE,
)
_DATA_OR_HEADER = re.compile("[0-9]|[xX].{0,40}[yY]")


def without_timestamps(text: str) -> str:
    """Bare numbers with a time before each line, without the times. Any other text as it is."""
    lines = []
    for line in text.split("\n"):
        if stamped := _STAMPED_NUMBERS.fullmatch(line):
            lines.append(stamped[1])
        elif _DATA_OR_HEADER.search(line):
            return text
        else:
            lines.append(line)
    return "\n".join(lines)


def ordinary(text: str) -> str:
    for pattern, cause in _REFUSALS:
        if found := pattern.search(text):
            raise RefusalError(cause, found.start())
    text = _without_previews(text)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return text


def _without_previews(text: str) -> str:
    """Above an expanded array, browsers print its length and a preview: `(3) [{…}, {…}, {…}]`."""
    previews = list(_PREVIEW.finditer(text))
    ends = [*(preview.start() for preview in previews[1:]), len(text)]
    for preview, end in zip(previews, ends, strict=False):
        last = int(preview[1]) - 1
        if str(last) not in _INDEX.findall(text, preview.end(), end):
            cause = f"the array is cut short before item {last}; {CUT_SHORT}"
            raise RefusalError(cause, preview.start())
    return _PREVIEW.sub("", text)
