"""The two surfaces that a window can show: Skia on the GPU, or pixels made by the CPU."""

from typing import Any

import skia

from app.render.painter import Painter
from app.render.skia_backend.painter import SkiaPainter
from app.render.skia_backend.surfaces import raster_surface

GL_RGBA8 = 0x8058
STENCIL_BITS = 8


def _fresh_painter(surface: Any, scale: float) -> Painter:
    canvas = surface.getCanvas()
    canvas.restoreToCount(1)
    canvas.resetMatrix()
    return SkiaPainter(canvas, scale)


class CpuSurface:
    """BGRA pixels in memory, for the window to upload."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._surface = raster_surface(*size)

    def painter(self, scale: float) -> Painter:
        return _fresh_painter(self._surface, scale)

    def pixels(self) -> memoryview:
        pixmap = skia.Pixmap()
        self._surface.peekPixels(pixmap)
        return memoryview(pixmap)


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
        return _fresh_painter(self._surface, scale)

    def flush(self) -> None:
        self._surface.flushAndSubmit()

    def close(self) -> None:
        if self._context is not None:
            self._context.abandonContext()
