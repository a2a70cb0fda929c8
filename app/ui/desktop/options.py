"""pyglet reads these when its window module is first imported, so they must come before it."""

import pyglet


def configure_pyglet() -> None:
    pyglet.options.dpi_scaling = "scaled"
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
