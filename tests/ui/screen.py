"""A screen in memory, which like the window's is brought up to date one patch at a time."""

from PIL import Image

from app.render.skia_backend.screen import CpuSurface


class Screen:
    def __init__(self, size):
        self.size = size
        self.image = Image.new("RGBA", size)
        self._surface = CpuSurface(size)

    def show(self, draw, scale=1.0):
        """Returns the patches that were painted."""
        patches = self._surface.update(draw, scale)
        painted = Image.frombuffer("RGBA", self.size, self._surface.pixels(), "raw", "RGBA", 0, 1)
        for left, top, width, height in patches:
            self.image.paste(painted.crop((left, top, left + width, top + height)), (left, top))
        return patches
