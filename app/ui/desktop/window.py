"""The pyglet window: it passes events to the workbench, and draws only when something changed."""

import signal
import sys
from pathlib import Path

import pyglet

from app.render.skia_backend.screen import STENCIL_BITS
from app.ui.desktop.host import DesktopHost
from app.ui.desktop.input import Input
from app.ui.desktop.presenter import Presenter
from app.ui.desktop.systems import THIS_SYSTEM
from app.ui.interpreter import tuned_for_a_window
from app.ui.workbench import Workbench
from geometry import lazy

SMALLEST = (640, 440)
MAC_TICK = 1 / 60
_CURSORS = {"default": None, "move": "size"}


class _PlainWindow(pyglet.window.Window):  # type: ignore[misc]
    """Without pyglet's own shaders, which nothing here uses, and which need OpenGL 3.3."""

    projection = None

    def _create_projection(self) -> None:
        pass


class Window:
    def __init__(
        self, workbench: Workbench, host: DesktopHost, renderer: str | None, fit_screen: bool
    ) -> None:
        self._workbench, self._host = workbench, host
        width, height = workbench.size
        if fit_screen:
            screen = pyglet.display.get_display().get_default_screen()
            width, height = THIS_SYSTEM.fitted((width, height), screen)
        config = pyglet.gl.Config(double_buffer=True, stencil_size=STENCIL_BITS)
        self.native = host.window = _PlainWindow(
            round(width),
            round(height),
            workbench.title,
            resizable=True,
            config=config,
            file_drops=True,
        )
        self.native.set_minimum_size(*SMALLEST)
        self._system = THIS_SYSTEM(self.native)
        self.input = Input(workbench, self._system)
        self.presenter = Presenter(renderer, self._system)
        self.native.push_handlers(self, self.input)
        self._system.settle_in()
        self._cursor = "default"
        host.on_wake = pyglet.app.platform_event_loop.notify

    def run(self) -> None:
        with tuned_for_a_window():
            self._run_loop()
        self.presenter.close()
        self.native.close()

    def _run_loop(self) -> None:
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

    def update(self) -> float | None:
        """Draw once for all the events so far. Returns the seconds until it should run again."""
        workbench, native = self._workbench, self.native
        if self._host.wants_quit:
            pyglet.app.exit()
            return 0
        if self._host.wants_fullscreen != native.fullscreen:
            if native.fullscreen:
                self._system.leave_fullscreen()
                native.set_minimum_size(*SMALLEST)
            else:
                self._system.enter_fullscreen()
            self.input.on_deactivate()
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
        if lazy.is_waiting() and not (workbench.dirty or workbench.router.busy):
            lazy.load_one()
            return 0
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

    # pyglet finds the handlers below by their names. True keeps its own from running.

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._workbench.drop(Path(paths[0]))

    def on_close(self) -> bool:
        self._workbench.close()
        return True

    def on_expose(self) -> None:
        self.presenter.repaint_all()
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
