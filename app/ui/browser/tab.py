"""The app in a browser's tab: it passes events to the workbench, and draws when it has to."""

from __future__ import annotations

import json

from app.formats import page
from app.render.canvas_backend import surfaces
from app.render.canvas_backend.easel import Easel, paint_on
from app.render.pixels import Pixel
from app.ui.actions import recovery
from app.ui.browser import opening
from app.ui.browser.bridge import Bridge, tell
from app.ui.browser.downloads import FOLDER
from app.ui.browser.host import BrowserHost
from app.ui.browser.input import Event, Input
from app.ui.browser.progress import LessonProgress
from app.ui.browser.touch import Touch
from app.ui.commands import BY_KEY
from app.ui.interpreter import tuned_for_a_window
from app.ui.layout import SMALLEST
from app.ui.workbench import Workbench
from geometry import lazy
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import teaching
    from app.ui.popups.file_dialog import FileDialog

PAUSE = 0.15
"""After this long without an event, a job or an import may hold the app."""
_CURSORS = {"hand": "pointer", "no": "not-allowed"}


class Tab:
    """`worker.js` makes one, and calls `step` and `run_job`."""

    def __init__(self, bridge: Bridge, easel: Easel, stored: str) -> None:
        paint_on(easel)
        self._bridge = bridge
        self._host = BrowserHost(bridge, json.loads(stored))
        self.workbench = Workbench(self._host, SMALLEST)
        self._input, self._touch = Input(self.workbench), Touch(self.workbench)
        self._progress = LessonProgress(self.workbench.session, self._host.storage)
        self._shrink, self._pixel_ratio = 1.0, 1.0
        self._picking: FileDialog | None = None
        self._shown: object = None
        self._last_event = 0.0
        self._tuning = tuned_for_a_window()
        self._tuning.__enter__()  # For as long as the tab lives.

    def open(self, element: str) -> None:
        """`element` is the one that holds the page's content."""
        content, session = page.extract(element), self.workbench.session
        assert content is not None
        if not self._host.storage.load_preferences():
            session.preferences.choose_theme(content.theme, save=False)
        lesson = None
        if content.kind == "scene":
            opening.show_scene(session, content)
        elif content.kind == "recording":
            opening.show_recording(session, content, element)
        elif content.kind == "lesson":
            lesson = opening.lesson_in(session, content)
        if not self._progress.reopen(even_if_closed=content.kind == "course"):
            if lesson:
                teaching.start_lesson(session, lesson)
            elif content.kind == "course":
                opening.start_course(session)
        session.preferences.recent.clear()  # Those files went with the last visit.
        recovery.offer_recovery(session)
        tell(self._bridge, "claimKeys", list(BY_KEY))

    def step(self, events: str) -> float | None:
        """Draw once for all the events so far. Returns the seconds until it should run again."""
        workbench, host = self.workbench, self._host
        for event in json.loads(events):
            self._last_event = host.now()
            self._handle(event)
            self._answer_file_dialog()
            self._follow_lesson()
        self._touch.tick(host.now())
        wait = workbench.tick()
        self._follow_lesson()
        if workbench.dirty:
            surfaces.show(workbench.draw, workbench.size, self._pixel_ratio * self._shrink)
            wait = workbench.tick()
        elif self._has_paused:
            lazy.load_one()
        self._answer_file_dialog()
        self._show_state()
        if not workbench.router.busy:
            host.files.send_new()
            with workbench.guard():
                self._progress.keep()
        waits = [0 if workbench.dirty else wait]
        if (long_press := self._touch.long_press_at) is not None:
            waits.append(long_press - host.now())
        if (host.jobs.needs_a_pause or lazy.is_waiting()) and not workbench.router.busy:
            waits.append(self._last_event + PAUSE - host.now())
        return min((max(0.0, wait) for wait in waits if wait is not None), default=None)

    @property
    def has_time_for_a_job(self) -> bool:
        return self._host.jobs.needs_a_pause and self._has_paused

    @property
    def _has_paused(self) -> bool:
        return self._host.now() >= self._last_event + PAUSE and not self.workbench.router.busy

    def run_job(self) -> None:
        self._host.jobs.run_next()

    def _handle(self, event: Event) -> None:
        workbench, kind = self.workbench, event["type"]
        at = Pixel(event.get("clientX", 0), event.get("clientY", 0)) / self._shrink
        if kind in ("keydown", "pointerdown"):
            self._host.pasted = None  # A paste that nothing took is not for a later one.
        match kind:
            case "resize":
                self._resize(event["width"], event["height"], event["pixelRatio"])
            case "keydown" | "keyup":
                self._input.key(event)
            case "text":
                self._input.text(event["text"])
            case "paste":
                self._host.pasted = event["text"]
                workbench.key("ctrl+v")
            case "wheel":
                self._input.wheel(event, at)
            case "blur":
                self._input.blur()
            case "files":
                self._open_files(event["names"], event["picked"])
            case "windowed" if workbench.session.presenting:
                workbench.key("f5")  # The browser took the Esc that ended the full screen.
            case "trouble":
                with workbench.handling():
                    workbench.session.notices.say(event["text"], is_error=True)
            case _ if event.get("pointerType") == "touch":
                self._handle_finger(kind, event["pointerId"], at)
            case _ if kind.startswith("pointer"):
                self._input.mouse(event, at)

    def _handle_finger(self, kind: str, finger: int, at: Pixel) -> None:
        touch = self._touch
        handlers = {"down": touch.down, "move": touch.move, "up": touch.up, "cancel": touch.cancel}
        if handler := handlers.get(kind.removeprefix("pointer")):
            handler(finger, at)

    def _resize(self, width: float, height: float, pixel_ratio: float) -> None:
        """On a screen too small for the layout, everything is drawn smaller."""
        width, height = max(width, 1), max(height, 1)
        self._shrink = min(1.0, width / SMALLEST[0], height / SMALLEST[1])
        self._pixel_ratio = pixel_ratio
        self.workbench.resize((width / self._shrink, height / self._shrink))
        self.workbench.dirty = True

    def _follow_lesson(self) -> None:
        with self.workbench.guard():
            self._progress.follow()

    def _answer_file_dialog(self) -> None:
        """The browser has its own: what is written is a download, and what is read is picked."""
        dialog = self.workbench.session.popups.current
        if isinstance(dialog, FileDialog):
            with self.workbench.handling():
                dialog.close()
                if dialog.suggestion:
                    dialog.chosen(FOLDER / dialog.suggestion)
                else:
                    self._picking = dialog
                    tell(self._bridge, "pick")

    def _open_files(self, names: list[str], picked: bool) -> None:
        path = self._host.files.take_in(names)
        if picked and self._picking:
            with self.workbench.handling():
                self._picking.chosen(path)
        else:
            self.workbench.drop(path)

    def _show_state(self) -> None:
        workbench = self.workbench
        cursor = _CURSORS.get(workbench.router.cursor, workbench.router.cursor)
        state = workbench.title, cursor, workbench.gui.editing is not None
        if state != self._shown:
            self._shown = state
            tell(self._bridge, "show", *state)
