"""Sets a line with Arabic or Hebrew in it. HarfBuzz joins the letters and places their marks."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import skia
import uharfbuzz

from app.render.direction import Run, visual_runs
from app.render.painter import Face, Font
from app.render.skia_backend.typefaces import sized, source_of, typeface


class Shaped(NamedTuple):
    blob: Any
    width: float
    carets: tuple[float, ...]
    """Where the caret is before each character, and after the last."""


def shape(text: str, font: Font) -> Shaped:
    builder, x = skia.TextBlobBuilder(), 0.0
    carets = [0.0] * (len(text) + 1)
    for source, run in _runs_in_one_typeface(text, font.face):
        shaper = _shaper(source)
        scale = font.size / shaper.face.upem
        glyphs, places = [], []
        edges: dict[int, float] = {}
        left = x
        for glyph, position in _glyphs(text, run, shaper):
            glyphs.append(glyph.codepoint)
            places.append(skia.Point(x + position.x_offset * scale, -position.y_offset * scale))
            after = x + position.x_advance * scale
            # A character begins at its right edge when the text runs to the left.
            edges[glyph.cluster] = after if run.right_to_left else edges.get(glyph.cluster, x)
            x = after
        builder.allocRunPos(sized(source, font.size), glyphs, places)
        edge = left if run.right_to_left else x
        if run.end == len(text):
            carets[-1] = edge
        for index in reversed(range(run.start, run.end)):
            carets[index] = edge = edges.get(index, edge)
    return Shaped(builder.make(), x, tuple(carets))


def _runs_in_one_typeface(text: str, face: Face) -> Iterator[tuple[str, Run]]:
    for run in visual_runs(text):
        parts = []
        for source, group in groupby(range(run.start, run.end), lambda i: source_of(text[i], face)):
            indices = list(group)
            parts.append((source, run._replace(start=indices[0], end=indices[-1] + 1)))
        yield from reversed(parts) if run.right_to_left else parts


def _glyphs(text: str, run: Run, shaper: Any) -> Iterator[tuple[Any, Any]]:
    """From left to right. The whole line goes in, so that letters join across two typefaces."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(char) for char in text], run.start, run.end - run.start)
    buffer.direction = "rtl" if run.right_to_left else "ltr"
    buffer.guess_segment_properties()
    # Latin text is as wide here as in any other line, which wrapping relies on.
    plain = {"kern": False, "liga": False, "calt": False}
    uharfbuzz.shape(shaper, buffer, {} if run.right_to_left else plain)
    return zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)


@cache
def _shaper(source: str) -> Any:
    @cache  # HarfBuzz reads a table in place, so the bytes must be kept.
    def table(tag: str) -> bytes:
        data = typeface(source).copyTableData(int.from_bytes(tag.encode()))
        return bytes(data) if data else b""

    return uharfbuzz.Font(uharfbuzz.Face.create_for_tables(lambda _, tag, __: table(tag), None))
