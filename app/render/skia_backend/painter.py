"""The painter on a Skia canvas, whether that leads to a window, a PNG, an SVG or a PDF."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import starmap
from typing import Any
from weakref import WeakKeyDictionary

import skia

from app.render.painter import CAP_MIDDLE, Align, Disc, Draw, Font, Ink, Layer, Outlines, Painter
from app.render.pixels import TOP_LEFT, Pixel, Rect
from app.render.skia_backend.fonts import set_text

LARGE_RADIUS = 50
MANY_EDGES = 64
LONG_LINE = 15_000
"""In device pixels: about four times round the window."""
FAINT = 0.3
"""The steps of a rough line hardly show at this opacity."""
_prepared: WeakKeyDictionary[Outlines, Any] = WeakKeyDictionary()
_NEAREST = skia.SamplingOptions()
_COPY = skia.Paint(BlendMode=skia.BlendMode.kSrc)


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


@lru_cache(maxsize=256)
def _solid(color: int, alpha: float = 1.0, smooth: bool = True) -> Any:
    """Saves making an `Ink` for each of a frame's many texts and rectangles."""
    return _paint(Ink(color, alpha), smooth)


@lru_cache(maxsize=64)
def _wash(ink: Ink, smooth: bool) -> Any:
    """A translucent fill as a repeated picture. The pixels are the same as from its colour.

    On the processor, Skia blends a picture up to eight times as fast as a plain colour.
    """
    info = skia.ImageInfo.Make(256, 2, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)
    swatch = skia.Surface.MakeRaster(info)
    swatch.getCanvas().clear(_paint(ink).getColor())
    # Without a matrix, the binding imports NumPy to convert None, which slows the start.
    repeat, plainly = skia.TileMode.kRepeat, (skia.SamplingOptions(), skia.Matrix())
    shader = swatch.makeImageSnapshot().makeShader(repeat, repeat, *plainly)
    return skia.Paint(Shader=shader, AntiAlias=smooth)


@lru_cache(maxsize=64)
def _lettering(color: int) -> Any:
    """On the processor, Skia sets text twice as fast when its colour comes from a shader."""
    paint = skia.Paint(_solid(color))
    paint.setShader(skia.Shaders.Color(paint.getColor()))
    return paint


@lru_cache(maxsize=64)
def _hairline(color: int) -> Any:
    paint = skia.Paint(_paint(Ink(color, 1.0, 1.0)))
    paint.setStrokeWidth(0)
    return paint


def _add_polyline(path: Any, points: Sequence[Pixel], closed: bool) -> None:
    """At half the cost of `addPoly`, for which every point must first become one of Skia's."""
    if points:
        path.moveTo(*points[0])
        for x, y in points[1:]:
            path.lineTo(x, y)
        if closed:
            path.close()


def _path_of(outlines: Outlines) -> Any:
    if outlines not in _prepared:
        path = skia.Path()
        for part in outlines.parts:
            if isinstance(part, Disc):
                path.addCircle(*part.center, part.radius)
            else:
                _add_polyline(path, part.points, part.closed)
        _prepared[outlines] = path
    return _prepared[outlines]


class SkiaPainter(Painter):
    def __init__(self, canvas: Any, scale: float = 1.0, corner: Pixel = TOP_LEFT) -> None:
        """`corner` is the device pixel at which the canvas starts, if it holds only a layer."""
        self._canvas, self._corner = canvas, corner
        self.scale = scale
        self._is_raster = canvas.peekPixels(skia.Pixmap())
        canvas.translate(-corner.x, -corner.y)
        canvas.scale(scale, scale)

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        self._canvas.drawRect(skia.Rect(*box), _solid(color, alpha, False))

    def rounded(self, box: Rect, radius: float, ink: Ink) -> None:
        rect = skia.Rect(*(box.grown(-ink.width / 2) if ink.width else box))
        self._canvas.drawRoundRect(rect, radius, radius, _paint(ink))

    def line(self, start: Pixel, end: Pixel, ink: Ink) -> None:
        self._canvas.drawLine(*start, *end, _paint(ink))

    def circle(self, center: Pixel, radius: float, ink: Ink) -> None:
        paint = self._large_paint(ink) if radius > LARGE_RADIUS else _paint(ink)
        self._canvas.drawCircle(*center, radius, paint)

    def paths(
        self, loops: Iterable[Sequence[Pixel]], ink: Ink, closed: bool = True, smooth: bool = True
    ) -> None:
        path, length = skia.Path(), 0.0
        for loop in loops:
            _add_polyline(path, loop, closed)
            if len(loop) > MANY_EDGES:
                length += sum(map(math.dist, loop, loop[1:]))
        if self._is_raster and ink.dashed and 1 < (pixels := ink.width * self.scale) < 1.5:
            # Hairlines with as much ink look the same, and take a fifth of the time.
            ink = Ink(ink.color, min(1.0, ink.alpha * pixels), 1 / self.scale, dashed=True)
        if length * self.scale > LONG_LINE and ink.width and smooth and self._is_raster:
            self._stroke_long(path, ink)
        else:
            self._canvas.drawPath(path, self._large_paint(ink, smooth))

    def _stroke_long(self, path: Any, ink: Ink) -> None:
        """On the processor, a wide line takes seven times as long to smooth as a hairline.

        So a thin one becomes a hairline, and a solid one is painted rough and a pixel narrower,
        with a hairline along each side.
        """
        pixel = 1 / self.scale
        if ink.width < 2 * pixel:
            self._canvas.drawPath(path, _paint(ink._replace(width=min(ink.width, pixel))))
        elif ink.alpha < 1 or ink.dashed:
            self._canvas.drawPath(path, _paint(ink, smooth=ink.alpha > FAINT))
        else:
            core = skia.Path()
            _paint(ink._replace(width=ink.width - pixel)).getFillPath(path, core)
            self._canvas.drawPath(core, _solid(ink.color, 1.0, False))
            self._canvas.drawPath(core, _hairline(ink.color))

    def _large_paint(self, ink: Ink, smooth: bool = True) -> Any:
        is_wash = self._is_raster and ink.alpha < 1 and not ink.width
        return _wash(ink, smooth) if is_wash else _paint(ink, smooth)

    def dots(self, centers: Sequence[Pixel], radius: float, color: int) -> None:
        points = list(starmap(skia.Point, centers))
        paint = _paint(Ink(color, 1.0, 2 * radius))
        self._canvas.drawPoints(skia.Canvas.kPoints_PointMode, points, paint)

    def outlines(
        self, outlines: Outlines, origin: Pixel, zoom: Pixel, color: int, tint: float
    ) -> None:
        path = _path_of(outlines)
        self._canvas.save()
        self._canvas.translate(*origin)
        self._canvas.scale(*zoom)
        if tint:
            self._canvas.drawPath(path, self._large_paint(Ink(color, tint), False))
        self._canvas.drawPath(path, _hairline(color))
        self._canvas.restore()

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        blob, width = set_text(text, font)
        if blob is not None:
            left = x if align == "left" else x - width / (2 if align == "center" else 1)
            paint = _lettering(color) if self._is_raster else _solid(color)
            self._canvas.drawTextBlob(blob, left, y + font.size * CAP_MIDDLE, paint)
        return width

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        self._canvas.save()
        try:
            self._canvas.clipRect(skia.Rect(*box))
            yield
        finally:
            self._canvas.restore()

    @contextmanager
    def placed(self, origin: Pixel, scale: float = 1.0) -> Iterator[None]:
        self._canvas.save()
        self.scale *= scale
        try:
            self._canvas.translate(*origin)
            self._canvas.scale(scale, scale)
            yield
        finally:
            self.scale /= scale
            self._canvas.restore()

    def record(self, box: Rect, draw: Draw) -> Layer:
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        width = max(1, round(box.right * self.scale) - left)
        height = max(1, round(box.bottom * self.scale) - top)
        info = self._canvas.imageInfo().makeWH(width, height).makeAlphaType(skia.kOpaque_AlphaType)
        surface = self._canvas.makeSurface(info)
        draw(SkiaPainter(surface.getCanvas(), self.scale, Pixel(left, top)))
        return Layer(surface.makeImageSnapshot(), box)

    def replay(self, layer: Layer) -> None:
        self._canvas.save()
        self._canvas.resetMatrix()
        self._canvas.translate(-self._corner.x, -self._corner.y)
        place = skia.Rect(*(round(side * self.scale) for side in layer.box))
        # Skia's quick path for a plain copy is not its quick path for a stretched one.
        image: Any = layer.image
        is_plain = place.width() == image.width() and place.height() == image.height()
        self._canvas.drawImageRect(image, place, _NEAREST, _COPY if is_plain else None)
        self._canvas.restore()
