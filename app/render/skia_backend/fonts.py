"""A line of text, set in the typefaces that have its characters."""

from functools import lru_cache
from itertools import groupby
from typing import Any

import skia

from app.render.painter import Font
from app.render.skia_backend.typefaces import sized, source_of
from app.render.text import is_right_to_left, measure_text_with, printable


@lru_cache(maxsize=4096)
def set_text(text: str, font: Font) -> tuple[Any, float]:
    """A Skia text blob, or None for no text, and its width."""
    text = printable(text)
    if is_right_to_left(text):
        from app.render.skia_backend.shaping import shape  # Most starts never need it.

        shaped = shape(text, font)
        return shaped.blob, shaped.width
    builder, x = skia.TextBlobBuilder(), 0.0
    runs = (
        [(font.face, text)]
        if text.isascii()
        else [(k, "".join(run)) for k, run in groupby(text, lambda c: source_of(c, font.face))]
    )
    for source, run in runs:
        if run:
            skia_font = sized(source, font.size)
            builder.allocRun(run, skia_font, x, 0)
            x += skia_font.measureText(run)
    return builder.make(), x


@lru_cache(maxsize=8)
def _carets(text: str, font: Font) -> tuple[float, ...]:
    from app.render.skia_backend.shaping import shape

    return shape(printable(text), font).carets


measure_text_with(lambda text, font: set_text(text, font)[1], _carets)
