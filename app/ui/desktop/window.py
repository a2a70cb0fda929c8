"""The pyglet window: it passes events to the workbench, and draws only when something changed."""

import signal
import sys
from pathlib import Path
from typing import Any

import pyglet
from pyglet.window import key, mouse

from app.render.pixels import Pixel
from app.render.skia_backend.screen import STENCIL_BITS
from app.ui.desktop import keyboard
from app.ui.desktop.host import DesktopHost
from app.ui.desktop.presenter import Presenter
from app.ui.events import Button, Pointer, Wheel
from app.ui.workbench import Workbench

SMALLEST = (640, 440)
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.04
MAC_TICK = 1 / 60
_BUTTONS: dict[int, Button] = {mouse.LEFT: "left", mouse.MIDDLE: "middle", mouse.RIGHT: "right"}
_CURSORS = {"default": None, "move": "size"}


class Window:
    def __init__(
        self, workbench: Workbench, host: DesktopHost, renderer: str | None, fit_screen: bool
    ) -> None:
        self._workbench, self._host = workbench, host
        width, height = workbench.size
        if fit_screen:
            screen = pyglet.display.get_display().get_default_screen()
            scale = 1 if sys.platform == "darwin" else screen.get_scale()
            width, height = min(width, screen.width / scale), min(height, screen.height / scale)
        config = pyglet.gl.Config(double_buffer=True, stencil_size=STENCIL_BITS)
        self.native = host.window = pyglet.window.Window(
            round(width),
            round(height),
            workbench.title,
            resizable=True,
            config=config,
            file_drops=True,
        )
        self.native.set_minimum_size(*SMALLEST)
        self.native.push_handlers(self)
        if sys.platform == "linux":
            from app.ui.desktop.x11_drops import mend_drops

            mend_drops(self.native)
        self.presenter = Presenter(renderer)
        self._pointer = Pointer(Pixel(-1, -1))
        self._cursor = "default"
        self._repeating: tuple[int, str] | None = None
        host.on_wake = pyglet.app.platform_event_loop.notify

    def run(self) -> None:
        sys.setswitchinterval(0.001)  # A job's thread must hand the interpreter back soon.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._on_signal)
        if sys.platform == "darwin":
            # There, a loop without an interval would use a whole core.
            self.native.draw = lambda _: self.update()
            pyglet.app.run(MAC_TICK)
        else:
            loop = pyglet.app.event_loop
            loop.idle = self._idle
            events = pyglet.app.platform_event_loop
            # A fault in pyglet's own handling of an event must not close the window either.
            events.step = self._workbench.guard()(events.step)
            loop.run(None)
        self.presenter.close()
        self.native.close()

    def update(self) -> float | None:
        """Draw once for all the events so far. Returns the seconds until it should run again."""
        workbench, native = self._workbench, self.native
        if self._host.wants_quit:
            pyglet.app.exit()
            return 0
        if self._host.wants_fullscreen != native.fullscreen:
            native.set_fullscreen(self._host.wants_fullscreen)
            self.on_deactivate()
            workbench.dirty = True
        wait = workbench.tick()
        if workbench.dirty:
            self.draw()
            wait = workbench.tick()
        if (cursor := workbench.router.cursor) != self._cursor:
            self._cursor = cursor
            native.set_mouse_cursor(native.get_system_mouse_cursor(_CURSORS.get(cursor, cursor)))
        if native.caption != workbench.title:
            native.set_caption(workbench.title)
        return 0 if workbench.dirty else wait

    def draw(self) -> None:
        self.native.switch_to()
        self.on_draw()
        self.native.flip()

    def _idle(self) -> float | None:
        pyglet.clock.tick()
        waits = (self.update(), pyglet.clock.get_sleep_time(True))
        return min((wait for wait in waits if wait is not None), default=None)

    def _on_signal(self, number: int, frame: object) -> None:
        """There is no chance to ask, so unsaved work goes to the autosave."""
        session = self._workbench.session
        if session.own_document.unsaved:
            with self._workbench.handling():
                session.autosave.write(session.own_document)
        raise SystemExit(128 + number)

    def _at(self, x: float, y: float, modifiers: int | None = None) -> Pointer:
        height = self.native.get_framebuffer_size()[1]
        self._pointer = self._pointer._replace(at=Pixel(x, height - 1 - y) / self.native.scale)
        if modifiers is not None:
            self._set_modifiers(modifiers)
        return self._pointer

    def _set_modifiers(self, modifiers: int) -> None:
        shift, free = bool(modifiers & key.MOD_SHIFT), bool(modifiers & keyboard.FREE_MODIFIERS)
        self._pointer = self._pointer._replace(shift=shift, free=free)

    def _modifier_changed(self, symbol: int, down: bool) -> None:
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
            self._workbench.key(self._repeating[1])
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
            self._workbench.press(self._at(x, y, modifiers), _BUTTONS[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._workbench.release(self._at(x, y, modifiers), _BUTTONS[button])

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._workbench.scroll(self._at(x, y), Wheel(across, up))

    def on_mouse_leave(self, x: float, y: float) -> None:
        if not self._workbench.router.busy:
            self._workbench.move(Pointer(Pixel(-1, -1)))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._set_modifiers(modifiers)
        self._modifier_changed(symbol, True)
        self._stop_repeating()
        if name := keyboard.key_name(symbol, modifiers):
            self._workbench.key(name)
            if name.rpartition("+")[2] in keyboard.REPEATING:
                self._repeating = symbol, name
                pyglet.clock.tick()  # Or the delay would count from before the window fell idle.
                pyglet.clock.schedule_once(self._repeat, REPEAT_AFTER)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._modifier_changed(symbol, False)
        self._stop_repeating()

    def on_text(self, text: str) -> None:
        for char in filter(str.isprintable, text):
            self._workbench.text(char, self._pointer.shift)

    def on_deactivate(self) -> None:
        # Keys released elsewhere would count as still down, and X11 would skip their next press.
        getattr(self.native, "pressed_keys", set()).clear()
        self._stop_repeating()
        self._set_modifiers(0)
        self._workbench.router.space_held = False

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._workbench.drop(Path(paths[0]))

    def on_close(self) -> bool:
        self._workbench.close()
        return True

    def on_expose(self) -> None:
        self._workbench.dirty = True

    def on_resize(self, width: int, height: int) -> None:
        self._workbench.dirty = True

    def on_scale(self, scale: float, dpi: int) -> None:
        self._workbench.dirty = True

    def on_draw(self) -> None:
        """pyglet calls this too, while Windows is resizing the window."""
        width, height = self.native.get_framebuffer_size()
        scale = self.native.scale
        self._workbench.resize((width / scale, height / scale))
        self.presenter.paint((max(1, width), max(1, height)), scale, self._workbench.draw)
