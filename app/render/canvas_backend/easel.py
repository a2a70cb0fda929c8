"""The JavaScript side of this back end, and the text widths that come from it."""

import re
from functools import cache
from typing import Any, Protocol

from app.render.painter import Face, Font
from app.render.text import measure_text_with, printable

Calls = tuple[bytes, str]
"""The numbers of the draw calls as doubles, and their texts with one on each line."""


class Easel(Protocol):
    """`easel.js`. Sizes are in device pixels."""

    def measure(self, text: str, face: Face) -> float:
        """The width at a size of 1."""

    def show(self, numbers: bytes, texts: str, width: int, height: int) -> None: ...

    def pixels(self, numbers: bytes, texts: str, width: int, height: int) -> Any:
        """A JavaScript array of straight RGBA bytes. It cannot show layers."""

    def keep_layer(self, number: int, numbers: bytes, texts: str, *size: int) -> None: ...

    def keep_outlines(self, number: int, numbers: bytes, texts: str) -> None: ...

    def forget(self, number: int) -> None: ...


_easel: Easel | None = None


def paint_on(easel: Easel) -> None:
    """Call once, before anything is drawn or measured."""
    global _easel
    _easel = easel
    measure_text_with(_measure)


def the_easel() -> Easel:
    assert _easel is not None
    return _easel


class _Advances(dict[str, float]):
    """Each character's width. The page's fonts have no kerning, so these add up."""

    def __init__(self, face: Face) -> None:
        self._face = face

    def __missing__(self, char: str) -> float:
        self[char] = the_easel().measure(printable(char), self._face)
        return self[char]


_advances = cache(_Advances)
_SHAPED = re.compile(r"[^\x00-\u02ff\u0370-\u04ff\u2010-\u20cf\u2100-\u2bff]")
"""Accents, joining scripts and emoji, whose widths depend on their neighbours."""


def _measure(text: str, font: Font) -> float:
    if not _SHAPED.search(text):
        return sum(map(_advances(font.face).__getitem__, text)) * font.size
    return the_easel().measure(printable(text), font.face) * font.size
