"""The bundled typefaces, and text set in them with a fall-back for missing glyphs."""

import os
import sys
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import skia

from app.render.painter import Face, Font
from app.render.text import measure_text_with, printable

_FOLDER = Path(__file__).parent.parent / "fonts"
_FILES = {
    "regular": "Inter-Regular.otf",
    "bold": "Inter-SemiBold.otf",
    "mono": "JetBrainsMono-Regular.ttf",
    "fallback": "DejaVuSans.ttf",
}


def is_bundled(char: str, face: Face) -> bool:
    """Whether the character can be drawn without the system's fonts."""
    return any(_typeface(name).unicharToGlyph(ord(char)) for name in (face, "fallback"))


@lru_cache(maxsize=4096)
def set_text(text: str, font: Font) -> tuple[Any, float]:
    """A Skia text blob, or None for no text, and its width."""
    text = printable(text)
    builder, x = skia.TextBlobBuilder(), 0.0
    runs = (
        [(font.face, text)]
        if text.isascii()
        else [(k, "".join(run)) for k, run in groupby(text, lambda char: _source(char, font.face))]
    )
    for source, run in runs:
        if run:
            sized = _sized(source, font.size)
            builder.allocRun(run, sized, x, 0)
            x += sized.measureText(run)
    return builder.make(), x


@cache
def _source(char: str, face: Face) -> str:
    """The name of the bundled typeface that has the character, or else the character itself."""
    return next((n for n in (face, "fallback") if _typeface(n).unicharToGlyph(ord(char))), char)


@cache
def _typeface(source: str) -> Any:
    if source in _FILES:
        return skia.FontMgr.New_Custom_Empty().makeFromFile(str(_FOLDER / _FILES[source]), 0)
    found = _system_fonts().matchFamilyStyleCharacter("", skia.FontStyle(), [], ord(source))
    return found or _typeface("fallback")


@cache
def _system_fonts() -> Any:
    if sys.platform != "linux":
        return skia.FontMgr()
    # Skia's own Fontconfig is older than most systems' settings, and complains about them.
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        return skia.FontMgr()
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


@lru_cache(maxsize=512)
def _sized(source: str, size: float) -> Any:
    font = skia.Font(_typeface(source), size)
    # Unhinted widths scale evenly, so a layout holds at every zoom and in PDF.
    font.setHinting(skia.FontHinting.kNone)
    font.setSubpixel(True)
    font.setLinearMetrics(True)
    font.setEdging(skia.Font.Edging.kAntiAlias)
    return font


measure_text_with(lambda text, font: set_text(text, font)[1])
