"""The painter as a list of numbers: for each call, its code and then its arguments.

`replay.js` reads them back in the same order. JSON would take ten times as long to write.
"""

from __future__ import annotations

import math
import weakref
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, count
from typing import Any, get_args

from app.render.canvas_backend.easel import Calls, the_easel
from app.render.painter import (
    CAP_MIDDLE,
    Align,
    Arguments,
    Disc,
    Draw,
    Face,
    Font,
    Ink,
    Layer,
    Outlines,
    Painter,
    Result,
)
from app.render.pixels import Pixel, Rect
from app.render.text import printable, text_width

PLACE, CLIP, RESTORE, FILL, ROUNDED, LINE, CIRCLE, POLYLINE, PAINT, OUTLINES, TEXT, LAYER = range(
    12
)
_FACES = {face: number for number, face in enumerate(get_args(Face))}
_kept_numbers = count()


class _Kept:
    """Stands for something that the easel keeps, for as long as this lives."""

    def __init__(self) -> None:
        self.number = next(_kept_numbers)
        weakref.finalize(self, the_easel().forget, self.number)


_prepared: weakref.WeakKeyDictionary[Outlines, _Kept] = weakref.WeakKeyDictionary()


def _prepare(outlines: Outlines) -> _Kept:
    if outlines not in _prepared:
        painter = CanvasPainter()
        for part in outlines.parts:
            if isinstance(part, Disc):
                painter._numbers += (CIRCLE, *part.center, part.radius)
            else:
                painter._add_polyline(part.points, part.closed)
        kept = _prepared[outlines] = _Kept()
        the_easel().keep_outlines(kept.number, *painter.calls)
    return _prepared[outlines]


@lru_cache(maxsize=256)
def _drawn(scale: float, draw: Callable[..., Any], *arguments: object) -> tuple[CanvasPainter, Any]:
    painter = CanvasPainter(scale)
    return painter, draw(painter, *arguments)


def painted(draw: Draw, scale: float, corner: tuple[int, int] = (0, 0)) -> CanvasPainter:
    """A whole picture. Keep the result until the easel has been given its `calls`."""
    painter = CanvasPainter(scale, corner)
    painter._numbers += (PLACE, -corner[0], -corner[1], scale)
    draw(painter)
    painter._numbers.append(RESTORE)
    return painter


class CanvasPainter(Painter):
    def __init__(self, scale: float = 1.0, corner: tuple[int, int] = (0, 0)) -> None:
        """`corner` is the device pixel at which the canvas starts, if it holds only a layer."""
        self.scale, self._corner = scale, corner
        self._numbers: list[float] = []
        self._texts: list[str] = []
        self._in_use: list[_Kept] = []
        """The easel must not forget these before the calls have been replayed."""

    @property
    def calls(self) -> Calls:
        return array("d", self._numbers).tobytes(), "\n".join(self._texts)

    def part(self, draw: Callable[[Painter, *Arguments], Result], *arguments: *Arguments) -> Result:
        result: Result
        drawn, result = _drawn(self.scale, draw, *arguments)
        self._numbers += drawn._numbers
        self._texts += drawn._texts
        self._in_use += drawn._in_use
        return result

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        self._numbers += (FILL, *box, color, alpha)

    def rounded(self, box: Rect, radius: float, ink: Ink) -> None:
        self._numbers += (ROUNDED, *box, radius, *ink)

    def line(self, start: Pixel, end: Pixel, ink: Ink) -> None:
        self._numbers += (LINE, *start, *end, *ink)

    def circle(self, center: Pixel, radius: float, ink: Ink) -> None:
        self._numbers += (CIRCLE, *center, radius, PAINT, *ink)

    def dots(self, centers: Sequence[Pixel], radius: float, color: int) -> None:
        for center in centers:
            self._numbers += (CIRCLE, *center, radius)
        self._numbers += (PAINT, *Ink(color))

    def paths(
        self, loops: Iterable[Sequence[Pixel]], ink: Ink, closed: bool = True, smooth: bool = True
    ) -> None:
        for loop in loops:
            self._add_polyline(loop, closed)
        self._numbers += (PAINT, *ink)

    def outlines(
        self, outlines: Outlines, origin: Pixel, zoom: Pixel, color: int, tint: float
    ) -> None:
        kept = _prepare(outlines)
        self._in_use.append(kept)
        self._numbers += (OUTLINES, kept.number, *origin, *zoom, color, tint)

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        width, (face, size) = text_width(text, font), font
        left = x if align == "left" else x - width / (2 if align == "center" else 1)
        self._numbers += (TEXT, left, y + size * CAP_MIDDLE, _FACES[face], size, color)
        self._texts.append(printable(text))
        return width

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        self._numbers += (CLIP, *box)
        try:
            yield
        finally:
            self._numbers.append(RESTORE)

    @contextmanager
    def placed(self, origin: Pixel, scale: float = 1.0) -> Iterator[None]:
        self._numbers += (PLACE, *origin, scale)
        before, self.scale = self.scale, self.scale * scale
        try:
            yield
        finally:
            self.scale = before
            self._numbers.append(RESTORE)

    def record(self, box: Rect, draw: Draw) -> Layer:
        left, top, right, bottom = self._in_device_pixels(box)
        painter, kept = painted(draw, self.scale, (left, top)), _Kept()
        size = max(1, right - left), max(1, bottom - top)
        the_easel().keep_layer(kept.number, *painter.calls, *size)
        return Layer(kept, box)

    def replay(self, layer: Layer) -> None:
        assert isinstance(layer.image, _Kept)
        self._in_use.append(layer.image)
        left, top, right, bottom = self._in_device_pixels(layer.box)
        x, y = left - self._corner[0], top - self._corner[1]
        self._numbers += (LAYER, layer.image.number, x, y, right - left, bottom - top)

    def _add_polyline(self, points: Sequence[Pixel], closed: bool) -> None:
        self._numbers += (POLYLINE, len(points), closed, *chain.from_iterable(points))

    def _in_device_pixels(self, box: Rect) -> list[int]:
        """Rounded as `replay.js` rounds a fill, or a seam would open between the two."""
        return [math.floor(side * self.scale + 0.501) for side in box]
