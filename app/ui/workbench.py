"""The whole app without a window: plain events go in, and frames come out."""

import math
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from app.document.errors import InputError
from app.render.blind import BlindPainter
from app.render.painter import Painter
from app.render.pixels import TOP_LEFT
from app.render.text import printable
from app.ui.actions import viewing
from app.ui.events import Button, Pointer, Wheel
from app.ui.frame import Frame
from app.ui.host import Host
from app.ui.layout import magnification_for
from app.ui.panels.bars import document_title
from app.ui.routing import Router
from app.ui.session import Session
from app.ui.widgets.gui import Gui
from geometry import TooComplexError
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import files, replaying
    from app.ui.popups.notes_dialog import NotesDialog

TOOLTIP_DELAY = 0.5


class Workbench:
    def __init__(self, host: Host, size: tuple[float, float]) -> None:
        self.session = Session(host)
        self.gui = Gui()
        self.router = Router(self.session, self.gui, self._lay_out)
        self.frame = Frame(self.session, self.gui)
        self.size = size
        self.dirty = True
        """A new frame is due."""
        self.forgiving = True
        """An unexpected error is shown and logged. Tests switch this off to have it raised."""
        self._laid_out: object = None
        self._solved: object = None
        """The scene that has been solved in this frame."""
        self._keyboard_owner: object = None
        """The popup that the focused control is in."""
        self._tooltip_shown = False
        self._animating = False
        self._status_shown = ""

    @property
    def title(self) -> str:
        return printable(f"{document_title(self.session)} – sepaxis")

    def resize(self, size: tuple[float, float]) -> None:
        if size != self.size:
            with self.handling():
                self.size = size

    def move(self, pointer: Pointer) -> None:
        was_dirty, laid_out = self.dirty, self._laid_out
        changed = True
        # Moves can come faster than frames, so the next frame solves for all of them.
        with self.handling(solve=False):
            changed = self.router.move(self._unmagnified(pointer))
        if not changed:
            self.dirty, self._laid_out = was_dirty, laid_out
            if not was_dirty:
                self.session.hold.end()

    def press(self, pointer: Pointer, button: Button = "left") -> None:
        with self.handling():
            self.router.press(self._unmagnified(pointer), button)

    def release(self, pointer: Pointer, button: Button = "left") -> None:
        with self.handling():
            self.router.release(self._unmagnified(pointer), button)

    def scroll(self, pointer: Pointer, notches: Wheel) -> None:
        with self.handling():
            self.router.scroll(self._unmagnified(pointer), notches)

    def key(self, key: str) -> None:
        """A named key, or a character with Ctrl: "enter", "shift+tab", "ctrl+s"."""
        with self.handling():
            self.router.key(key)

    def text(self, text: str, shift: bool = False, shortcut: str | None = None) -> None:
        """Outside a field it acts as a key: as `shortcut`, if one is given."""
        with self.handling():
            self.router.text(text, shift, shortcut or text)

    def drop(self, path: Path) -> None:
        self._interrupt(lambda: files.open_path(self.session, path))

    def close(self) -> None:
        self._interrupt(lambda: files.close_window(self.session))

    def tick(self) -> float | None:
        """Do what has fallen due. Returns the seconds until something next does."""
        session, now = self.session, self.session.host.now()
        session.leftovers.free_some()
        for report in session.host.jobs.reports():
            with self.handling(), self.guard(cancel_gesture=False):
                report()
        user_is_busy = bool(self.router.busy or self.gui.editing or session.popups.current)
        for settle in session.tasks.due(user_is_busy):
            with self.handling(), self.guard(cancel_gesture=False):
                settle()
        if session.tasks.status != self._status_shown:
            self._status_shown, self.dirty = session.tasks.status, True
        if session.notices.current and now >= session.notices.current.until:
            with self.handling():
                session.notices.dismiss()
        if (
            (due := session.player.next_step_at) is not None
            and now >= due
            and not session.editor.preview
        ):
            with self.handling():
                session.solve()
                viewing.step_forward(session)
        is_held = bool(self.router.gesture or self.gui.editing or session.popups.current)
        timeline = None if is_held else session.timeline
        if timeline and session.editor.document.history.present.hidden is not timeline.hidden_seen:
            with self.handling():
                replaying.rescan_if_stale(session)
        if timeline and timeline.is_due(now):
            with self.handling():
                replaying.play_on(session, now)
        try:
            session.autosave.update(session.own_document, now)
        except InputError as error:
            with self.handling():
                session.notices.say(
                    f"Autosave failed, so save your work yourself. {error}", is_error=True
                )
        animating = session.preferences.animate and session.player.progress(now) < 1
        tooltip_at = self._tooltip_at()
        tooltip_due = tooltip_at is not None and now >= tooltip_at
        self.dirty |= animating or self._animating or tooltip_due != self._tooltip_shown
        self._animating = animating
        times = (
            now + 1 / 60 if animating else None,
            None if tooltip_due else tooltip_at,
            session.notices.current.until if session.notices.current else None,
            None if session.editor.preview else session.player.next_step_at,
            timeline.next_frame_at if timeline else None,
            session.autosave.due,
            session.tasks.status_changes_at,
        )
        return min((max(0.0, time - now) for time in times if time is not None), default=None)

    def draw(self, painter: Painter) -> None:
        self.dirty = False
        with self.session.host.jobs.paused(), self.session.hold:
            self._draw_into(painter, with_canvas=True)
            # The controls may have moved under a pointer that stood still.
            if self.router.hovers_stale_control:
                self._draw_into(painter, with_canvas=True)
        self.session.hold.end()
        self.dirty |= bool(self.session.hold.owed)

    @contextmanager
    def handling(self, solve: bool = True) -> Iterator[None]:
        """Around anything that may change the session."""
        try:
            with self.session.host.jobs.paused(), self.session.hold:
                with self.guard():
                    yield
                if solve:
                    with self.guard():
                        self.session.solve()
        finally:
            self.dirty, self._laid_out = True, None

    @contextmanager
    def guard(self, cancel_gesture: bool = True) -> Iterator[None]:
        """Whatever goes wrong inside is told to the user, and the scene survives it."""
        try:
            yield
        except Exception as error:
            self._recover(error, cancel_gesture)

    def _recover(self, error: Exception, cancel_gesture: bool) -> None:
        expected = isinstance(error, InputError | TooComplexError)
        if not (expected or self.forgiving):
            raise error
        if cancel_gesture:
            self.router.cancel_gesture()
        self.session.notices.say(str(error) if expected else self._log(error), is_error=True)

    def _log(self, error: Exception) -> str:
        """Returns what to tell the user."""
        where = self.session.host.storage.log_error("".join(traceback.format_exception(error)))
        name = type(error).__name__
        return f"Something went wrong ({name}). Your scene is safe. Details are {where}."

    def _interrupt(self, action: Callable[[], None]) -> None:
        with self.handling():
            # What is half done is kept, so that it counts as unsaved work.
            if self.router.gesture:
                self.router.gesture.key("enter")
            self.router.cancel_gesture()
            self.router.controls.blur()
            if isinstance(self.session.popups.current, NotesDialog):
                self.session.popups.current.key("enter")
            self.session.popups.close()
            self.session.solve()
            action()

    @property
    def magnification(self) -> float:
        return magnification_for(self.session, *self.size)

    def _unmagnified(self, pointer: Pointer) -> Pointer:
        return pointer._replace(at=pointer.at / self.magnification)

    def _state(self) -> object:
        return id(self.session.scene), self.session.popups.current

    def _lay_out(self) -> None:
        """Events can come faster than frames, and must not hit controls that are gone."""
        if self._laid_out != self._state():
            self._draw_into(BlindPainter(), with_canvas=False)

    def _draw_into(self, painter: Painter, with_canvas: bool) -> None:
        self._guarded(lambda: self.frame.arrange(*self.size))  # It settles the magnification.
        with painter.placed(TOP_LEFT, self.magnification):
            self._draw_parts(painter, with_canvas)

    def _draw_parts(self, painter: Painter, with_canvas: bool) -> None:
        session, router, frame = self.session, self.router, self.frame
        self._solved = None
        if with_canvas:
            # Among the hotspots of the frame before.
            self._run_solved(lambda: router.update_hover(can_wait=True))
        frame.begin(painter)
        if with_canvas:
            self._run_solved(lambda: frame.draw_canvas(router.hover, router.gesture))
        for part in (frame.draw_inspector, frame.draw_canvas_controls, frame.draw_bars):
            self._run_solved(part)
        tooltip_at = self._tooltip_at()
        self._tooltip_shown = tooltip_at is not None and session.host.now() >= tooltip_at
        with self.guard():
            self.frame.draw_popups_and_messages(self._tooltip_shown)
            frame.draw_pointer(router.pointer.at)
        self._laid_out = self._state()
        self.dirty |= self._settle_focus() or frame.unsettled

    def _run_solved(self, part: Callable[[], object]) -> None:
        """Each part is guarded by itself, so that a fault in one leaves the menus to save with.

        A fault also cancels the gesture and so changes the scene. Otherwise only the first part
        of a frame finds anything to solve.
        """
        if self._solved is not self.session.scene:
            self._solved = self.session.scene
            self._guarded(self.session.solve)
        self._guarded(part)

    def _guarded(self, part: Callable[[], object]) -> None:
        try:
            part()
        except Exception as error:
            self._recover(error, cancel_gesture=True)

    def _settle_focus(self) -> bool:
        """Give the keyboard to a field that asked, and take it from a control that is gone."""
        gui = self.gui
        if self._keyboard_owner is not self.session.popups.current:
            # A control behind a popup may have the same ID as one in it.
            self._keyboard_owner = self.session.popups.current
            gui.editing = gui.focused = None
        if wanted := gui.find(self.session.popups.focus_request):
            self.session.popups.request_focus(None)
            gui.editing = None
            self.router.controls.focus(wanted)
            return True
        if gui.find(gui.focused) is None:
            gui.editing = gui.focused = None
        return False

    def _tooltip_at(self) -> float | None:
        spot = self.gui.find(self.gui.hovered)
        if spot is None or not spot.tooltip or self.router.hovered_since == math.inf:
            return None
        return self.router.hovered_since + TOOLTIP_DELAY
