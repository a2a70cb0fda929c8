"""Plain input events, and what the app asks of the desktop. Tests supply both."""

import sys
from typing import Literal, NamedTuple, Protocol

from geometry import Vec

Cursor = Literal["default", "hand", "move", "crosshair", "text", "no"]
Button = Literal["left", "middle", "right"]


class Pointer(NamedTuple):
    at: Vec
    """In logical pixels, with y down."""
    shift: bool = False
    free: bool = False
    """Ctrl or Alt is held, which turns snapping off."""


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
