"""Gets a frame onto the screen: drawn by Skia on the GPU, or on the CPU and then copied."""

import ctypes

from pyglet import gl

from app.render.painter import Draw
from app.render.skia_backend.screen import CpuSurface, GpuSurface

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render")


class Presenter:
    def __init__(self, renderer: str | None) -> None:
        """With software OpenGL, Skia's CPU path is the quicker one."""
        emulated = any(name in gl.gl_info.get_renderer().lower() for name in _SOFTWARE)
        on_gpu = renderer == "gl" or (renderer is None and not emulated)
        self._gpu = GpuSurface() if on_gpu else None
        self._cpu: CpuSurface | None = None
        self._texture, self._framebuffer = gl.GLuint(), gl.GLuint()

    def paint(self, size: tuple[int, int], scale: float, draw: Draw) -> None:
        if self._gpu is not None and self._gpu.prepare(size):
            draw(self._gpu.painter(scale))
            self._gpu.flush()
            return
        self._gpu = None
        if self._cpu is None or self._cpu.size != size:
            self._cpu = CpuSurface(size)
            self._allocate(size)
        draw(self._cpu.painter(scale))
        self._copy(self._cpu)

    def close(self) -> None:
        if self._gpu is not None:
            self._gpu.close()

    def _allocate(self, size: tuple[int, int]) -> None:
        if not self._texture.value:
            gl.glGenTextures(1, self._texture)
            gl.glGenFramebuffers(1, self._framebuffer)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        # With an unsized format Mesa keeps the pixels as BGRA, and only has to copy them.
        # GL_RGBA8 would have it convert each one twice, which takes ten times as long.
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._texture, 0
        )

    def _copy(self, surface: CpuSurface) -> None:
        width, height = surface.size
        pixels = surface.pixels()
        buffer = (ctypes.c_ubyte * pixels.nbytes).from_buffer(pixels)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, 0, 0, width, height, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, buffer
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        # Upside down, since OpenGL counts rows from the bottom.
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
