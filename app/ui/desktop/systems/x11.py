"""Linux and the BSDs."""

from typing import Any

from pyglet.window import key

from app.ui.desktop.systems.base import PixelOutput, System

_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
_US_KEYS = {
    key.user_key(code): char for first, row in _ROWS.items() for code, char in enumerate(row, first)
}
"""pyglet makes a symbol of the key code when it has no name for the key."""


class X11(System):
    def settle_in(self) -> None:
        from app.ui.desktop.systems.x11_drops import mend_drops

        mend_drops(self.native)
        self._mend_dead_keys()

    def direct_output(self) -> PixelOutput | None:
        from app.ui.desktop.systems.x11_memory import SharedMemory

        try:
            return SharedMemory(self.native)
        except (OSError, AttributeError):  # The second is a function that this system lacks.
            return None

    def us_key(self, symbol: int | None) -> str | None:
        return _US_KEYS.get(symbol)

    def enter_fullscreen(self) -> None:
        self._drop_input_context()
        super().enter_fullscreen()

    def leave_fullscreen(self) -> None:
        self._drop_input_context()
        super().leave_fullscreen()

    def _mend_dead_keys(self) -> None:
        """The input method, which makes é of ´ and e, listens only to the outer window.

        While the pointer is inside, keys are addressed to the inner one that pyglet draws in.
        """
        native, look_up = self.native, self.native._event_text_symbol

        def look_up_in_outer_window(event: Any) -> Any:
            event.xany.window = native._window
            return look_up(event)

        native._event_text_symbol = look_up_in_outer_window

    def _drop_input_context(self) -> None:
        """It belongs to the window that pyglet is about to replace. pyglet then makes another."""
        from pyglet.libs.x11 import xlib

        if self.native._x_ic:
            xlib.XDestroyIC(self.native._x_ic)
            self.native._x_ic = None
