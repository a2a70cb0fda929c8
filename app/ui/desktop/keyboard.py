"""From pyglet's key codes to the names in the table of commands."""

import unicodedata

from pyglet.window import key

from app.ui.desktop.systems import System

SHIFT_KEYS = {key.LSHIFT, key.RSHIFT}
FREE_KEYS = {
    key.LCTRL,
    key.RCTRL,
    key.LALT,
    key.RALT,
    key.LCOMMAND,
    key.RCOMMAND,
    key.LOPTION,
    key.ROPTION,
}
FREE_MODIFIERS = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND | key.MOD_OPTION
REPEATING = {"left", "right", "up", "down", "backspace", "delete", "tab", "z", "y"}

_MOVING = ("left", "right", "up", "down", "home", "end", "pageup", "pagedown")
_EDITING = ("backspace", "delete", "tab", "escape", "enter")
_NAMED = {
    **{getattr(key, name.upper()): name for name in (*_MOVING, *_EDITING)},
    **{getattr(key, f"F{number}"): f"f{number}" for number in range(1, 13)},
    key.NUM_ENTER: "enter",
    0xFE20: "tab",  # What X11 sends for Shift+Tab.
}
_LAST_LATIN = "\u024f"


def key_name(symbol: int | None, modifiers: int, system: System) -> str | None:
    """None for a plain character: that arrives as text, right for the user's keyboard layout."""
    # Windows reports AltGr, which types characters, as Ctrl with Alt.
    command = bool(modifiers & system.command) and not modifiers & key.MOD_ALT
    name = _NAMED.get(symbol)
    if name is None and command:
        name = chr(symbol).lower() if symbol and 32 < symbol < 127 else system.us_key(symbol)
    if name is None:
        return None
    return "ctrl+" * command + "shift+" * bool(modifiers & key.MOD_SHIFT) + name


def shortcut_for(char: str, symbol: int | None, system: System) -> str:
    """In another alphabet, a letter stands for the Latin one that is printed on the same key."""
    is_letter_or_mark = unicodedata.category(char).startswith(("L", "M"))
    return (system.us_key(symbol) or char) if is_letter_or_mark and char > _LAST_LATIN else char
