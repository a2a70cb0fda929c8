"""Shows the processor's pixels through OpenGL, in a texture that keeps the whole picture."""

import ctypes
from collections.abc import Sequence

from pyglet import gl
from pyglet.gl import gl_compat

from app.render.tiles import Patch


class Texture:
    def __init__(self, has_framebuffers: bool) -> None:
        self._has_framebuffers = has_framebuffers
        self._texture, self._framebuffer = gl.GLuint(), gl.GLuint()
        self._size, self._pixels = (0, 0), bytearray()

    def memory(self, size: tuple[int, int]) -> bytearray:
        self._size, self._pixels = size, bytearray(4 * size[0] * size[1])
        self._allocate(size)
        return self._pixels

    def show(self, patches: Sequence[Patch]) -> None:
        self._upload(patches)
        if self._has_framebuffers:
            self._blit(*self._size)
        else:
            self._draw(*self._size)

    def _allocate(self, size: tuple[int, int]) -> None:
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

    def _upload(self, patches: Sequence[Patch]) -> None:
        width = self._size[0]
        start = ctypes.addressof(ctypes.c_ubyte.from_buffer(self._pixels))
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glPixelStorei(gl.GL_UNPACK_ROW_LENGTH, width)
        for patch in patches:
            corner = start + 4 * (patch.top * width + patch.left)
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *patch, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, corner)

    def _blit(self, width: int, height: int) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        # Upside down, since OpenGL counts rows from the bottom.
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )

    def _draw(self, width: int, height: int) -> None:
        """OpenGL 2 cannot blit, but it can fill the window with a texture without a shader."""
        gl.glViewport(0, 0, width, height)
        gl.glEnable(gl.GL_TEXTURE_2D)
        gl_compat.glBegin(gl_compat.GL_QUADS)
        for across, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
            gl_compat.glTexCoord2f(across, down)
            gl_compat.glVertex2f(2 * across - 1, 1 - 2 * down)
        gl_compat.glEnd()
