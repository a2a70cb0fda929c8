"""macOS."""

from typing import Any

import pyglet
from pyglet.window import key

from app.ui.desktop.systems.base import System
from app.ui.events import Wheel

_US_KEYS = dict(enumerate("asdfhgzxcv§bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm."))
"""By virtual key code."""
_KEY_DOWN = 10  # NSEventTypeKeyDown
_DO_NOT_TERMINATE = 0  # NSTerminateCancel


class MacOS(System):
    command = key.MOD_COMMAND

    def __init__(self, native: Any) -> None:
        super().__init__(native)
        self._windowed_frame: Any = None

    @classmethod
    def work_area(cls, screen: Any) -> tuple[float, float]:
        size = screen.get_nsscreen().visibleFrame().size
        return size.width, size.height

    def settle_in(self) -> None:
        """Cmd+Q and the Dock's Quit would end the process at once. Have them close the window."""
        from pyglet.app.cocoa import _AppDelegate_Implementation

        def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:  # noqa: N802
            self.native.dispatch_event("on_close")
            return _DO_NOT_TERMINATE

        _AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
        # Cocoa may look at which methods a delegate has only when it is set.
        loop = pyglet.app.platform_event_loop
        loop.NSApp.setDelegate_(None)
        loop.NSApp.setDelegate_(loop.appdelegate)

    def us_key(self, symbol: int | None) -> str | None:
        # pyglet has no symbol for a key that is not Latin, and sends the text before the key.
        event = pyglet.app.platform_event_loop.NSApp.currentEvent()
        return _US_KEYS.get(event.keyCode()) if event and event.type() == _KEY_DOWN else None

    def reports_release(self, modifiers: int) -> bool:
        return not modifiers & key.MOD_COMMAND

    def is_secondary_click(self, modifiers: int) -> bool:
        return bool(modifiers & key.MOD_CTRL)

    def wheel(self, across: float, up: float) -> Wheel:
        return Wheel(across, -up)  # pyglet flips it, as it does for a move of the pointer.

    def enter_fullscreen(self) -> None:
        screen = self._current_screen()
        self._windowed_frame = self.native._nswindow.frame()
        self.native.set_fullscreen(True, screen)
        # pyglet mixes up y-down and y-up, which misses a screen that is not level with the first.
        self.native._nswindow.setFrame_display_(screen.get_nsscreen().frame(), True)

    def leave_fullscreen(self) -> None:
        self.native.set_fullscreen(False)
        # pyglet takes the old size in pixels for points, which doubles it on a Retina screen.
        self.native._nswindow.setFrame_display_(self._windowed_frame, True)

    def _current_screen(self) -> Any:
        current = self.native._nswindow.screen()
        screens = self.native.display.get_screens()
        showing = (each for each in screens if current and current.isEqual_(each.get_nsscreen()))
        return next(showing, self.native.screen)
