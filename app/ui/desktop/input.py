"""Turns pyglet's pointer and key events into the workbench's."""

from typing import Any

import pyglet
from pyglet.window import key, mouse

from app.render.pixels import Pixel
from app.ui.desktop import keyboard
from app.ui.desktop.systems import System
from app.ui.desktop.wheel import AxisLock
from app.ui.events import Button, Pointer
from app.ui.workbench import Workbench

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.04
_BUTTONS: dict[int, Button] = {mouse.LEFT: "left", mouse.MIDDLE: "middle", mouse.RIGHT: "right"}


class Input:
    def __init__(self, workbench: Workbench, system: System) -> None:
        self._workbench, self._system, self._native = workbench, system, system.native
        self._pointer = Pointer(Pixel(-1, -1))
        self._held: dict[int, Button] = {}
        """What each button stood for when it went down."""
        self._axis_lock = AxisLock()
        self._last_symbol: int | None = None
        self._repeating: str | None = None

    def _at(self, x: float, y: float, modifiers: int | None = None) -> Pointer:
        height = self._native.get_framebuffer_size()[1]
        self._pointer = self._pointer._replace(at=Pixel(x, height - 1 - y) / self._native.scale)
        if modifiers is not None:
            self._set_modifiers(modifiers)
        return self._pointer

    def _set_modifiers(self, modifiers: int) -> None:
        shift, free = bool(modifiers & key.MOD_SHIFT), bool(modifiers & keyboard.FREE_MODIFIERS)
        self._pointer = self._pointer._replace(shift=shift, free=free)

    def _modifier_changed(self, symbol: int | None, down: bool) -> None:
        if symbol in keyboard.SHIFT_KEYS:
            self._pointer = self._pointer._replace(shift=down)
        elif symbol in keyboard.FREE_KEYS:
            self._pointer = self._pointer._replace(free=down)
        elif symbol == key.SPACE:
            self._workbench.router.space_held = down and self._workbench.gui.editing is None
        else:
            return
        if self._workbench.router.gesture:
            self._workbench.move(self._pointer)

    def _repeat(self, _: float) -> None:
        if self._repeating:
            self._workbench.key(self._repeating)
            pyglet.clock.schedule_once(self._repeat, REPEAT_EVERY)

    def _stop_repeating(self) -> None:
        self._repeating = None
        pyglet.clock.unschedule(self._repeat)

    # pyglet finds the handlers below by their names. True keeps its own from running.

    def on_mouse_motion(self, x: float, y: float, *_: Any) -> None:
        self._workbench.move(self._at(x, y))

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None:
        self._workbench.move(self._at(x, y, modifiers))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            secondary = button == mouse.LEFT and self._system.is_secondary_click(modifiers)
            self._held[button] = "right" if secondary else _BUTTONS[button]
            self._workbench.press(self._at(x, y, modifiers), self._held[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            meant = self._held.pop(button, _BUTTONS[button])
            self._workbench.release(self._at(x, y, modifiers), meant)

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        now = self._workbench.session.host.now()
        wheel = self._axis_lock.straighten(self._system.wheel(across, up), now)
        if any(wheel):
            self._workbench.scroll(self._at(x, y), wheel)

    def on_mouse_leave(self, x: float, y: float) -> None:
        if not self._workbench.router.busy:
            self._workbench.move(Pointer(Pixel(-1, -1)))

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        self._last_symbol = symbol
        self._set_modifiers(modifiers)
        self._modifier_changed(symbol, True)
        self._stop_repeating()
        if name := keyboard.key_name(symbol, modifiers, self._system):
            self._workbench.key(name)
            repeats = name.rpartition("+")[2] in keyboard.REPEATING
            if repeats and self._system.reports_release(modifiers):
                self._repeating = name
                pyglet.clock.tick()  # Or the delay would count from before the window fell idle.
                pyglet.clock.schedule_once(self._repeat, REPEAT_AFTER)
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._modifier_changed(symbol, False)
        self._stop_repeating()

    def on_text(self, text: str) -> None:
        for char in filter(str.isprintable, text):
            shortcut = keyboard.shortcut_for(char, self._last_symbol, self._system)
            self._workbench.text(char, self._pointer.shift, shortcut)

    def on_deactivate(self) -> None:
        # Keys released elsewhere would count as still down, and X11 would skip their next press.
        getattr(self._native, "pressed_keys", set()).clear()
        self._stop_repeating()
        self._set_modifiers(0)
        self._workbench.router.space_held = False
