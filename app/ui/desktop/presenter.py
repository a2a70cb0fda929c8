"""Gets a frame onto the screen: drawn by Skia on the GPU, or on the CPU and then copied."""

import re

from pyglet import gl

from app.document.errors import InputError
from app.render.painter import Draw
from app.render.skia_backend.screen import CpuSurface, GpuSurface
from app.ui.desktop.systems import PixelOutput, System
from app.ui.desktop.texture import Texture

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render")


def _opengl_version() -> tuple[int, int]:
    """pyglet's own `get_version` asks in a way that only OpenGL 3 answers."""
    found = re.search(r"(\d+)\.(\d+)", gl.gl_info.get_version_string())
    return (int(found[1]), int(found[2])) if found else (0, 0)


class Presenter:
    def __init__(self, renderer: str | None, system: System) -> None:
        """With software OpenGL, Skia's CPU path is the quicker one."""
        major, minor = _opengl_version()
        if major < 2:
            raise InputError(
                f"the window needs OpenGL 2.0 or later, and this system has {major}.{minor}; "
                "update the graphics driver, or use `sepaxis solve` or `sepaxis export`"
            )
        emulated = any(name in gl.gl_info.get_renderer().lower() for name in _SOFTWARE)
        on_gpu = major >= 3 and (renderer == "gl" or (renderer is None and not emulated))
        self._gpu = GpuSurface() if on_gpu else None
        self._cpu: CpuSurface | None = None
        direct = system.direct_output() if emulated and renderer is None else None
        self._output: PixelOutput = direct or Texture(has_framebuffers=major >= 3)

    def paint(self, size: tuple[int, int], scale: float, draw: Draw) -> None:
        if self._gpu is not None and self._gpu.prepare(size):
            draw(self._gpu.painter(scale))
            self._gpu.flush()
            return
        self._gpu = None
        if self._cpu is None or self._cpu.size != size:
            self._cpu = CpuSurface(size, self._output.memory(size))
        self._output.show(self._cpu.update(draw, scale))

    def repaint_all(self) -> None:
        """The system has lost what the window showed."""
        if self._cpu is not None:
            self._cpu.forget()

    def close(self) -> None:
        if self._gpu is not None:
            self._gpu.close()
