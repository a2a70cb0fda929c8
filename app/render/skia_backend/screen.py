"""The two surfaces that a window can show: Skia on the GPU, or pixels made by the CPU."""

from collections.abc import Callable
from mmap import mmap
from typing import Any

import skia

from app.render.display_list import DisplayList
from app.render.painter import Arguments, Draw, Layer, Painter
from app.render.pixels import Rect
from app.render.skia_backend.painter import SkiaPainter
from app.render.skia_backend.surfaces import bgra
from app.render.tiles import Patch, TileGrid

GL_RGBA8 = 0x8058
STENCIL_BITS = 8


def _fresh_canvas(surface: Any) -> Any:
    canvas = surface.getCanvas()
    canvas.restoreToCount(1)
    canvas.resetMatrix()
    return canvas


class _PatchPainter(SkiaPainter):
    """Keeps backgrounds inside a region, which saves most of their cost.

    All else is painted whole, because Skia smooths an edge differently once it is clipped.
    """

    def __init__(self, canvas: Any, scale: float, region: Any) -> None:
        super().__init__(canvas, scale)
        self._region = region

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        self._inside_region(super().fill, box, color, alpha)

    def replay(self, layer: Layer) -> None:
        self._inside_region(super().replay, layer)

    def _inside_region(self, paint: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        self._canvas.save()
        self._canvas.clipRegion(self._region)
        paint(*arguments)
        self._canvas.restore()


class CpuSurface:
    """BGRA pixels in memory, for the window to show."""

    def __init__(self, size: tuple[int, int], memory: bytearray | mmap | None = None) -> None:
        self.size = size
        self.pixels = bytearray(4 * size[0] * size[1]) if memory is None else memory
        self._surface = skia.Surface.MakeRasterDirect(bgra(*size), self.pixels)
        self._grid = TileGrid(size)
        self._shown: DisplayList | None = None

    def update(self, draw: Draw, scale: float) -> list[Patch]:
        """Paint an opaque frame where it differs from the one before, and return those places.

        Copy them onto the frame before. Outside them, the pixels here are left in disorder.
        """
        previous, self._shown = self._shown, None
        region = skia.Region()
        painter = _PatchPainter(_fresh_canvas(self._surface), scale, region)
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
