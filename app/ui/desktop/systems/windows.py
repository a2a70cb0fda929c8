"""Windows."""

from typing import Any

from pyglet.window import key

from app.ui.desktop.systems.base import TITLE_BAR, System

_PUNCTUATION = {0xBB: "=", 0xBC: ",", 0xBD: "-", 0xBE: ".", 0xBF: "/", 0xDB: "[", 0xDD: "]"}
_US_KEYS = {key.user_key(code): char for code, char in _PUNCTUATION.items()}
"""pyglet makes a symbol of the virtual key code when it has no name for the key."""


class Windows(System):
    @classmethod
    def work_area(cls, screen: Any) -> tuple[float, float]:
        area, scale = screen._get_monitor_info().rcWork, screen.get_scale()
        return (area.right - area.left) / scale, (area.bottom - area.top) / scale

    def settle_in(self) -> None:
        """Windows puts each new window lower than the last, also when it then does not fit."""
        native = self.native
        area, (width, height) = native.screen._get_monitor_info().rcWork, native.get_size()
        top = area.top + round(TITLE_BAR * native.scale)
        native.set_location(
            max(area.left, (area.left + area.right - width) // 2),
            max(top, (top + area.bottom - height) // 2),
        )

    def us_key(self, symbol: int | None) -> str | None:
        # Letter keys have Latin symbols on every layout.
        return chr(symbol) if symbol and 32 < symbol < 127 else _US_KEYS.get(symbol)
