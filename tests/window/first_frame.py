"""`python -m tests.window.first_frame OUT.png` opens the real window and saves its first frame.

The frame is read back from OpenGL, since Wine shows every pyglet window black on Xvfb.
The exit status is 0 only if something was drawn.
"""

import ctypes
import os
import sys

import pyglet.app
from PIL import Image

from app.cli import main

FEWEST_COLORS = 100


def save_and_exit(window):
    gl = pyglet.gl
    width, height = window.get_framebuffer_size()
    pixels = ctypes.create_string_buffer(width * height * 4)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    image = Image.frombytes("RGB", (width, height), pixels.raw, "raw", "RGBX", 0, -1)
    image.save(sys.argv[1])
    os._exit(0 if len(image.getcolors(width * height)) >= FEWEST_COLORS else 1)


def register(window, register_as_usual=pyglet.app.windows.add):
    window.flip = lambda: save_and_exit(window)
    register_as_usual(window)


if __name__ == "__main__":
    # The window is patched and not its class, which must be imported after the app sets options.
    pyglet.app.windows.add = register
    sys.exit(main(["--renderer", "cpu"]) or 1)
