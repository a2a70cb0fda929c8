"""Hands pasted text to the reader for its form."""

from __future__ import annotations

import re

from app.document.errors import InputError
from app.document.limits import check_limits
from app.formats.paste.code import read_code
from app.formats.paste.dialects import ordinary, without_timestamps
from app.formats.paste.findings import Findings, RefusalError
from app.formats.paste.pasted import Pasted, assemble
from app.formats.paste.svg import read_svg
from app.formats.paste.table import read_table

_NO_SHAPES = (
    "no shapes were found; give points such as [(0, 0), (4, 0), (2, 3)], a table, WKT or SVG"
)
# What terminals, word processors and chat programs do to text.
_INVISIBLE = re.compile(
    "(?:\x1b|\\\\u001b)\\[[0-9;]{0,20}[A-Za-z]|[\ufeff\u200b-\u200f\u202a-\u202e\u2060]"
)
_LOOKALIKES = {
    "-": "\u2212\u2010\u2011\u2012\u2013\ufe63\uff0d─━═",
    "|": "│┃║",
    "+": "┌┬┐├┼┤└┴┘╭╮╰╯╞╪╡",
    " ": "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000",
    "\n": "\r\x0b\x0c\x85\u2028\u2029",
    '"': "“”„",
    ",": "，",
    "(": "（",
    ")": "）",
    ":": "：",
}
_DASH_AS_MINUS = re.compile("\u2014(?=[0-9.])")


def read_shapes(text: str) -> Pasted:
    """The shapes in the text. Raises InputError rather than guess.

    >>> read_shapes("12:03:44 ray=[(0, 0), (40, 45)]").summary
    'Read a segment from a list of points.'
    """
    text = without_timestamps(_plain(text))
    findings = Findings()
    try:
        if not (read_svg(text, findings) or read_table(text, findings)):
            text = ordinary(text)
            read_code(text, findings)
        if not findings.shapes:
            raise findings.doubt or RefusalError(_NO_SHAPES)
    except RefusalError as refusal:
        line = None if refusal.at is None else text.count("\n", 0, max(refusal.at, 0)) + 1
        raise InputError(refusal.cause, f"line {line}" if line else "") from None
    pasted = assemble(findings)
    check_limits(pasted.items)
    return pasted


def _plain(text: str) -> str:
    text = _DASH_AS_MINUS.sub("-", _INVISIBLE.sub("", text)).replace("\r\n", "\n")
    for plain, lookalikes in _LOOKALIKES.items():
        for lookalike in lookalikes:
            text = text.replace(lookalike, plain)
    return text
