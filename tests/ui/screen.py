"""A screen in memory, which like the window's is brought up to date one patch at a time."""

import skia
from PIL import Image

from app.render.skia_backend.painter import SkiaPainter
from app.render.skia_backend.screen import CpuSurface
from app.render.skia_backend.surfaces import bgra


def picture_on(surface):
    return Image.frombytes("RGB", surface.size, bytes(surface.pixels), "raw", "BGRX")


class PlainSurface:
    """Painted call by call, with nothing kept from one frame to the next."""

    def __init__(self, size):
        self.size, self.pixels = size, bytearray(4 * size[0] * size[1])
        self._surface = skia.Surface.MakeRasterDirect(bgra(*size), self.pixels)

    def painter(self, scale):
        canvas = self._surface.getCanvas()
        canvas.resetMatrix()
        painter = SkiaPainter(canvas, scale)
        painter.surface = self  # Or Skia could write to pixels that have been freed.
        return painter


class Screen:
    def __init__(self, size):
        self.size = size
        self.image = Image.new("RGB", size)
        self._surface = CpuSurface(size)

    def show(self, draw, scale=1.0):
        """Returns the patches that were painted."""
        patches = self._surface.update(draw, scale)
        painted = picture_on(self._surface) if patches else None
        for left, top, width, height in patches:
            self.image.paste(painted.crop((left, top, left + width, top + height)), (left, top))
        return patches
