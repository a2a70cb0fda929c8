"""A screen in memory, which like the window's is brought up to date one patch at a time."""

from PIL import Image

from app.render.skia_backend.screen import CpuSurface


def picture_on(surface):
    return Image.frombytes("RGB", surface.size, bytes(surface.pixels), "raw", "BGRX")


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
