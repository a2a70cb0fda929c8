"""Plain input events, as a window or a test supplies them."""

import sys
from typing import Literal, NamedTuple

from app.render.pixels import Pixel

Cursor = Literal["default", "hand", "move", "crosshair", "text", "no"]
Button = Literal["left", "middle", "right"]


class Pointer(NamedTuple):
    at: Pixel
    shift: bool = False
    free: bool = False
    """Ctrl or Alt is held, which turns snapping off."""


class Wheel(NamedTuple):
    """How far the wheel has turned, in notches: to the right, and away from the user."""

    x: float
    y: float


_KEY_NAMES = {
    "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}

_BROWSERS_OWN = ("ctrl+n", "ctrl+shift+n", "ctrl+t", "ctrl+shift+t", "ctrl+w", "ctrl+q", "ctrl+r")
TAKEN_KEYS = _BROWSERS_OWN if sys.platform == "emscripten" else ()
"""Those that are left to the browser."""


def key_label(key: str) -> str:
    """Keys are written like "ctrl+shift+z", where ctrl stands for Cmd on macOS."""
    if len(key) == 1:
        return key.upper()
    return "+".join(_KEY_NAMES.get(part, part.capitalize()) for part in key.split("+"))
