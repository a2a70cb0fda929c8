"""Plain input events, and what the app asks of the desktop. Tests supply both."""

import sys
from typing import Literal, NamedTuple, Protocol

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


class Host(Protocol):
    def now(self) -> float: ...
    def clipboard(self) -> str: ...
    def set_clipboard(self, text: str) -> None: ...
    def set_fullscreen(self, on: bool) -> None: ...
    def quit(self) -> None: ...
    def wake(self) -> None:
        """Ask for a frame. Safe to call from any thread."""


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


def key_label(key: str) -> str:
    """Keys are written like "ctrl+shift+z", where ctrl stands for Cmd on macOS."""
    if len(key) == 1:
        return key.upper()
    return "+".join(_KEY_NAMES.get(part, part.capitalize()) for part in key.split("+"))
