"""What takes the whole screen in Present: nothing at all, or the title of the next lesson."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.render.painter import Font
from app.render.text import BODY, LINE_HEIGHT, SMALL, wrap
from app.ui.session import Session
from app.ui.widgets.gui import Gui

if TYPE_CHECKING:
    from app.lessons import Lesson

LESSON_TITLE = Font("bold", 30)


def blank(session: Session) -> None:
    session.player.pause()
    if session.timeline:
        session.timeline.halt()
    session.notices.dismiss()
    session.popups.open(Blank(session))


class Blank:
    """Any key or click brings back what was on show, and does nothing else."""

    def __init__(self, session: Session) -> None:
        self._popups, self._behind = session.popups, session.popups.current

    def key(self, key: str) -> bool:
        self._end()
        return True

    def draw(self, gui: Gui) -> None:
        gui.take_over(self._end)
        gui.painter.fill(gui.window.grown(1), 0)

    def _end(self) -> None:
        self._popups.close()
        if self._behind:
            self._popups.open(self._behind)


class LessonBreak:
    """One click too many must not start the next lesson."""

    def __init__(
        self, session: Session, ended: Lesson, coming: Lesson, begin: Callable[[], None]
    ) -> None:
        self._session, self._ended, self._coming, self._begin = session, ended, coming, begin

    def key(self, key: str) -> bool:
        if key in ("pagedown", "right", "down", "enter", "space"):
            self._go_on()
        elif key in ("pageup", "left", "up"):
            self._session.popups.close()
        elif key in ("b", "."):
            blank(self._session)
        return True

    def draw(self, gui: Gui) -> None:
        painter, theme, window = gui.painter, gui.theme, gui.window
        gui.take_over(self._go_on)
        painter.fill(window.grown(1), theme.panel)
        parts = (
            (f"That was “{self._ended.title}”. Next:", BODY, theme.muted),
            (self._coming.title, LESSON_TITLE, theme.ink),
            (self._coming.summary, BODY, theme.ink),
        )
        lines = [
            (line, font, color)
            for text, font, color in parts
            for line in wrap(text, font, window.width * 0.8)
        ]
        y = window.center.y - 12 - sum(font.size for _, font, _ in lines) * LINE_HEIGHT / 2
        for line, font, color in lines:
            pitch = font.size * LINE_HEIGHT
            painter.text(line, window.center.x, y + pitch / 2, font, color, "center")
            y += pitch
        keys = "PageDown begins it · PageUp goes back"
        painter.text(keys, window.center.x, window.bottom - 20, SMALL, theme.muted, "center")

    def _go_on(self) -> None:
        self._session.popups.close()
        self._begin()
