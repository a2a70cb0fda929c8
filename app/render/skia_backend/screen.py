"""The two surfaces that a window can show: Skia on the GPU, or pixels made by the CPU."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from mmap import mmap
from typing import Any

import skia

from app.render.display_list import DisplayList
from app.render.painter import Align, Draw, Font, Layer, Painter
from app.render.pixels import Pixel, Rect
from app.render.skia_backend.painter import SkiaPainter
from app.render.skia_backend.surfaces import bgra
from app.render.tiles import Patch, TileGrid

GL_RGBA8 = 0x8058
STENCIL_BITS = 8
_RGBA_IS_NATIVE = skia.kN32_ColorType == skia.kRGBA_8888_ColorType


def _fresh_canvas(surface: Any) -> Any:
    canvas = surface.getCanvas()
    canvas.restoreToCount(1)
    canvas.resetMatrix()
    return canvas


class _CpuPainter(SkiaPainter):
    """Paints BGRA pixels through two canvases, of which the second takes them for RGBA.

    Where RGBA is Skia's own order, it sets text twice as fast in that, but lines half as fast.
    """

    def __init__(self, surfaces: tuple[Any, Any], scale: float, region: Any = None) -> None:
        """Backgrounds are kept inside the region, which saves most of their cost.

        All else is painted whole, because Skia smooths an edge differently once it is clipped.
        """
        super().__init__(_fresh_canvas(surfaces[0]), scale)
        self._letters, self._region = SkiaPainter(_fresh_canvas(surfaces[1]), scale), region

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        self._in_region(super().fill, box, color, alpha)

    def replay(self, layer: Layer) -> None:
        self._in_region(super().replay, layer)

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        if _RGBA_IS_NATIVE and text.isascii():  # An emoji has colours of its own.
            exchanged = color >> 16 | color & 0xFF00 | (color & 0xFF) << 16
            return self._letters.text(text, x, y, font, exchanged, align)
        return super().text(text, x, y, font, color, align)

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        with super().clipped(box), self._letters.clipped(box):
            yield

    @contextmanager
    def placed(self, origin: Pixel, scale: float = 1.0) -> Iterator[None]:
        with super().placed(origin, scale), self._letters.placed(origin, scale):
            yield

    def _in_region(self, paint: Callable[..., None], *arguments: object) -> None:
        self._canvas.save()
        if self._region is not None:
            self._canvas.clipRegion(self._region)
        paint(*arguments)
        self._canvas.restore()


class CpuSurface:
    """BGRA pixels in memory, for the window to show."""

    def __init__(self, size: tuple[int, int], memory: bytearray | mmap | None = None) -> None:
        self.size = size
        self.pixels = bytearray(4 * size[0] * size[1]) if memory is None else memory
        as_rgba = bgra(*size).makeColorType(skia.kRGBA_8888_ColorType)
        make = skia.Surface.MakeRasterDirect
        self._surfaces = make(bgra(*size), self.pixels), make(as_rgba, self.pixels)
        self._grid = TileGrid(size)
        self._shown: DisplayList | None = None

    def painter(self, scale: float) -> Painter:
        """For painting straight onto the pixels."""
        self.forget()
        return _CpuPainter(self._surfaces, scale)

    def update(self, draw: Draw, scale: float) -> list[Patch]:
        """Paint an opaque frame where it differs from the one before, and return those places.

        Copy them onto the frame before. Outside them, the pixels here are left in disorder.
        """
        previous, self._shown = self._shown, None
        region = skia.Region()
        painter = _CpuPainter(self._surfaces, scale, region)
        frame = DisplayList(painter, self._grid, previous)
        draw(frame)
        tiles = frame.changed_tiles()
        patches = list(self._grid.patches(tiles))
        if patches:
            region.setRects([skia.IRect.MakeXYWH(*patch) for patch in patches])
            frame.play(painter, tiles)
        self._shown = frame
        return patches

    def forget(self) -> None:
        """The next update paints everything."""
        self._shown = None


class GpuSurface:
    """The current OpenGL context's own framebuffer."""

    def __init__(self) -> None:
        self._context = skia.GrDirectContext.MakeGL()
        self._surface: Any = None
        self._size = (0, 0)

    def prepare(self, size: tuple[int, int]) -> bool:
        """Get ready for a frame. False means that Skia cannot use this context."""
        if self._context is None:
            return False
        self._context.resetContext()  # The window's own GL calls change state behind Skia's back.
        if size != self._size:
            framebuffer = skia.GrGLFramebufferInfo(0, GL_RGBA8)
            self._size = size
            self._surface = skia.Surface.MakeFromBackendRenderTarget(
                self._context,
                skia.GrBackendRenderTarget(*size, 0, STENCIL_BITS, framebuffer),
                skia.kBottomLeft_GrSurfaceOrigin,
                skia.kRGBA_8888_ColorType,
                None,
            )
        return self._surface is not None

    def painter(self, scale: float) -> Painter:
        return SkiaPainter(_fresh_canvas(self._surface), scale)

    def flush(self) -> None:
        self._surface.flushAndSubmit()

    def close(self) -> None:
        if self._context is not None:
            self._context.abandonContext()
