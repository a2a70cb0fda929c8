"""A small typed painter. The window, PNG, SVG and PDF all draw through it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import skia

from app.render.backend.fonts import Font, set_text
from geometry import Box, Vec

Align = Literal["left", "center", "right"]
Pixel = tuple[float, float]
CAP_MIDDLE = 0.36
"""From the middle of a capital letter down to the baseline, in ems."""


class Ink(NamedTuple):
    """A fill, or a stroke when it has a width."""

    color: int
    alpha: float = 1.0
    width: float = 0.0
    dashed: bool = False


class Layer(NamedTuple):
    """Pixels kept from an earlier frame."""

    image: Any
    left: int
    top: int


class Outlines:
    """Many outlines prepared once, to be drawn together at any position and scale."""

    def __init__(self) -> None:
        self.path = skia.Path()

    def add(self, points: Sequence[Pixel], closed: bool) -> None:
        self.path.addPoly([skia.Point(*point) for point in points], closed)

    def add_circle(self, center: Vec, radius: float) -> None:
        self.path.addCircle(*center, radius)


@lru_cache(maxsize=1024)
def _paint(ink: Ink, smooth: bool = True) -> Any:
    paint = skia.Paint(Color=round(ink.alpha * 255) << 24 | ink.color, AntiAlias=smooth)
    if ink.width:
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(ink.width)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        if ink.dashed:
            dash = 3 + 2 * ink.width
            paint.setPathEffect(skia.DashPathEffect.Make([dash, dash * 0.8], 0))
        elif ink.width > 1.5:
            paint.setStrokeCap(skia.Paint.kRound_Cap)
    return paint


def _rect(box: Box) -> Any:
    return skia.Rect(*box)


class Painter:
    """Draws in logical pixels with y down. `scale` device pixels make one of them."""

    def __init__(self, canvas: Any, scale: float = 1.0, blind: bool = False) -> None:
        self._canvas = canvas
        self.scale = scale
        self.blind = blind
        """It shows nothing, and serves only to work out a layout."""
        canvas.scale(scale, scale)

    def fill(self, box: Box, color: int, alpha: float = 1.0) -> None:
        """A rectangle with crisp edges."""
        self._canvas.drawRect(_rect(box), _paint(Ink(color, alpha), False))

    def rule(self, start: Vec, end: Vec, color: int) -> None:
        """A crisp horizontal or vertical line."""
        thickness = max(1, round(self.scale)) / self.scale
        right, bottom = max(end.x, start.x + thickness), max(end.y, start.y + thickness)
        self.fill(Box(start.x, start.y, right, bottom), color)

    def rounded(self, box: Box, radius: float, ink: Ink) -> None:
        # A border lies inside its box, which keeps it on whole pixels.
        rect = _rect(box.grown(-ink.width / 2) if ink.width else box)
        self._canvas.drawRoundRect(rect, radius, radius, _paint(ink))

    def line(self, start: Vec, end: Vec, ink: Ink) -> None:
        self._canvas.drawLine(*start, *end, _paint(ink))

    def circle(self, center: Vec, radius: float, ink: Ink) -> None:
        self._canvas.drawCircle(*center, radius, _paint(ink))

    def path(self, points: Sequence[Pixel], ink: Ink, closed: bool = True) -> None:
        self.paths((points,), ink, closed)

    def paths(
        self, loops: Iterable[Sequence[Pixel]], ink: Ink, closed: bool = True, smooth: bool = True
    ) -> None:
        """Several outlines as one, so that where they overlap is no darker."""
        outlines = Outlines()
        for loop in loops:
            outlines.add(loop, closed)
        self._canvas.drawPath(outlines.path, _paint(ink, smooth))

    def dots(self, centers: Sequence[Pixel], radius: float, color: int) -> None:
        points = [skia.Point(*center) for center in centers]
        paint = _paint(Ink(color, 1.0, 2 * radius))
        self._canvas.drawPoints(skia.Canvas.kPoints_PointMode, points, paint)

    def outlines(self, outlines: Outlines, origin: Vec, zoom: Vec, color: int, tint: float) -> None:
        """Tinted, with hairline edges: several times quicker than strokes with a width."""
        edge = skia.Paint(_paint(Ink(color, 1.0, 1.0)))
        edge.setStrokeWidth(0)
        self._canvas.save()
        self._canvas.translate(*origin)
        self._canvas.scale(*zoom)
        if tint:
            self._canvas.drawPath(outlines.path, _paint(Ink(color, tint), False))
        self._canvas.drawPath(outlines.path, edge)
        self._canvas.restore()

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        """Draw one line, centred on the height `y`, and return its width."""
        blob, width = set_text(text, font)
        if blob is not None:
            left = x if align == "left" else x - width / (2 if align == "center" else 1)
            self._canvas.drawTextBlob(blob, left, y + font.size * CAP_MIDDLE, _paint(Ink(color)))
        return width

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self._canvas.save()
        try:
            self._canvas.clipRect(_rect(box))
            yield
        finally:
            self._canvas.restore()

    @contextmanager
    def placed(self, origin: Vec, scale: float = 1.0) -> Iterator[None]:
        """Draw with the origin moved, and everything `scale` times as large."""
        self._canvas.save()
        self.scale *= scale
        try:
            self._canvas.translate(*origin)
            self._canvas.scale(scale, scale)
            yield
        finally:
            self.scale /= scale
            self._canvas.restore()

    def record(self, box: Box, draw: Callable[[Painter], None]) -> Layer:
        """Paint an opaque box off screen, for `replay` to copy from frame to frame."""
        left, top = round(box.min_x * self.scale), round(box.min_y * self.scale)
        width = max(1, round(box.max_x * self.scale) - left)
        height = max(1, round(box.max_y * self.scale) - top)
        surface = self._canvas.makeSurface(self._canvas.imageInfo().makeWH(width, height))
        canvas = surface.getCanvas()
        canvas.translate(-left, -top)
        draw(Painter(canvas, self.scale))
        return Layer(surface.makeImageSnapshot(), left, top)

    def replay(self, layer: Layer) -> None:
        self._canvas.save()
        self._canvas.resetMatrix()
        copy = skia.Paint(BlendMode=skia.BlendMode.kSrc)
        self._canvas.drawImage(layer.image, layer.left, layer.top, skia.SamplingOptions(), copy)
        self._canvas.restore()
