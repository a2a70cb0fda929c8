"""Gets a frame onto the screen: drawn by Skia on the GPU, or on the CPU and then copied."""

import ctypes
import re

from pyglet import gl
from pyglet.gl import gl_compat

from app.document.errors import InputError
from app.render.painter import Draw
from app.render.skia_backend.screen import CpuSurface, GpuSurface
from app.render.tiles import Patch

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render")


def _opengl_version() -> tuple[int, int]:
    """pyglet's own `get_version` asks in a way that only OpenGL 3 answers."""
    found = re.search(r"(\d+)\.(\d+)", gl.gl_info.get_version_string())
    return (int(found[1]), int(found[2])) if found else (0, 0)


class Presenter:
    def __init__(self, renderer: str | None) -> None:
        """With software OpenGL, Skia's CPU path is the quicker one."""
        major, minor = _opengl_version()
        if major < 2:
            raise InputError(
                f"the window needs OpenGL 2.0 or later, and this system has {major}.{minor}; "
                "update the graphics driver, or use `sepaxis solve` or `sepaxis export`"
            )
        self._has_framebuffers = major >= 3
        emulated = any(name in gl.gl_info.get_renderer().lower() for name in _SOFTWARE)
        on_gpu = major >= 3 and (renderer == "gl" or (renderer is None and not emulated))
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
        self._upload(self._cpu, self._cpu.update(draw, scale))
        if self._has_framebuffers:
            self._blit_texture(*size)
        else:
            self._draw_texture(*size)

    def close(self) -> None:
        if self._gpu is not None:
            self._gpu.close()

    def _allocate(self, size: tuple[int, int]) -> None:
        """The texture keeps the whole picture from frame to frame."""
        if not self._texture.value:
            gl.glGenTextures(1, self._texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        # With an unsized format Mesa keeps the pixels as BGRA, like the window's, and only has to
        # copy them there. GL_RGBA8 would have it convert each one, which takes ten times as long.
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        for kind in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, kind, gl.GL_NEAREST)
        if self._has_framebuffers:
            if not self._framebuffer.value:
                gl.glGenFramebuffers(1, self._framebuffer)
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
            gl.glFramebufferTexture2D(
                gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._texture, 0
            )

    def _upload(self, surface: CpuSurface, patches: list[Patch]) -> None:
        width = surface.size[0]
        start = ctypes.addressof(ctypes.c_ubyte.from_buffer(surface.pixels()))
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glPixelStorei(gl.GL_UNPACK_ROW_LENGTH, width)
        for patch in patches:
            corner = start + 4 * (patch.top * width + patch.left)
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *patch, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, corner)

    def _blit_texture(self, width: int, height: int) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        # Upside down, since OpenGL counts rows from the bottom.
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )

    def _draw_texture(self, width: int, height: int) -> None:
        """OpenGL 2 cannot blit, but it can fill the window with a texture without a shader."""
        gl.glViewport(0, 0, width, height)
        gl.glEnable(gl.GL_TEXTURE_2D)
        gl_compat.glBegin(gl_compat.GL_QUADS)
        for across, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
            gl_compat.glTexCoord2f(across, down)
            gl_compat.glVertex2f(2 * across - 1, 1 - 2 * down)
        gl_compat.glEnd()
