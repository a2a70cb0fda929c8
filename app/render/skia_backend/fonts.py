"""A line of text, set in the typefaces that have its characters."""

import math
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

import skia

from app.render.painter import Face, Font
from app.render.skia_backend.typefaces import sized, source_of
from app.render.text import is_right_to_left, measure_text_with, printable

_VECTOR_ARROW = "\N{COMBINING RIGHT ARROW ABOVE}"
_EM = 128


@lru_cache(maxsize=4096)
def set_text(text: str, font: Font) -> tuple[Any, float]:
    """A Skia text blob, or None for no text, and its width."""
    if text and not math.isnan(width := _plain_width(text, font)):
        return skia.TextBlob.MakeFromString(text, sized(*font)), width
    text = printable(text)
    if is_right_to_left(text):
        from app.render.skia_backend.shaping import shape  # Most starts never need it.

        shaped = shape(text, font)
        return shaped.blob, shaped.width
    builder, x, before = skia.TextBlobBuilder(), 0.0, ""
    for source, characters in groupby(text, lambda char: source_of(char, font.face)):
        run, skia_font = "".join(characters), sized(source, font.size)
        # The font draws a vector's arrow at the height of a small letter.
        is_lifted = run == _VECTOR_ARROW and (before.isupper() or before in tuple("bdfhijklt"))
        builder.allocRun(run, skia_font, x, -0.22 * font.size if is_lifted else 0)
        x, before = x + skia_font.measureText(run), run[-1]
    return builder.make(), x


class _Advances(dict[str, float]):
    """Each character's width at a size of 1. It is NaN for one that needs more than its glyph."""

    def __init__(self, face: Face) -> None:
        self._face = face

    def __missing__(self, char: str) -> float:
        is_own = char.isprintable() and source_of(char, self._face) == self._face
        is_plain = is_own and not is_right_to_left(char) and char != _VECTOR_ARROW
        self[char] = sized(self._face, _EM).measureText(char) / _EM if is_plain else math.nan
        return self[char]


_advances = cache(_Advances)


def _plain_width(text: str, font: Font) -> float:
    return sum(map(_advances(font.face).__getitem__, text)) * font.size


def _measure(text: str, font: Font) -> float:
    """Fitting a text measures many that are never drawn."""
    width = _plain_width(text, font)
    return set_text(text, font)[1] if math.isnan(width) else width


@lru_cache(maxsize=8)
def _carets(text: str, font: Font) -> tuple[float, ...]:
    from app.render.skia_backend.shaping import shape

    return shape(printable(text), font).carets


measure_text_with(_measure, _carets)
