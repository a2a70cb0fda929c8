"""What a teacher switches on: a lesson, Present, and hiding the answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from app.render.theme import CONTRAST, Theme
from app.ui.state.document import Document
from geometry import Shape

if TYPE_CHECKING:
    from app.lessons import Lesson, Page
    from app.ui.state.course import Course

TYPE_SIZES = (0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.4)


class Ghost(NamedTuple):
    """The shapes as they once stood."""

    document: Document
    shapes: tuple[Shape, ...]


class Classroom:
    def __init__(self, set_fullscreen: Callable[[bool], None]) -> None:
        self._set_fullscreen = set_fullscreen
        self.course: Course | None = None
        self.handed_out: Lesson | None = None
        """A teacher's own lesson that came in a web page, where there is no file to open again."""
        self.answers_hidden = False
        self.theme: Theme | None = None
        """While presenting, it takes the place of the user's own."""
        self.type_size = 1.0
        self.type_on_slide = 1.0
        """Less than the size that was chosen, where the slide has no room for that."""
        self.pointing = False
        self.ghost: Ghost | None = None
        self.working_waits = False
        """The slide has no room for the page's working until its text has been read."""
        self._read: Page | None = None

    @property
    def presenting(self) -> bool:
        return self.theme is not None

    @property
    def awaits_guess(self) -> bool:
        return self.course is not None and self.course.awaits_guess

    def hand_out(self, lesson: Lesson) -> None:
        self.handed_out = lesson

    def begin_course(self, course: Course) -> None:
        self.course = course

    def end_course(self) -> None:
        self.course = None

    def toggle_answers(self) -> None:
        self.answers_hidden = not self.answers_hidden

    def toggle_presenting(self) -> None:
        self.theme = None if self.presenting else CONTRAST
        self.pointing, self.ghost, self.working_waits = False, None, False
        self._set_fullscreen(self.presenting)

    def resize_type(self, steps: int) -> None:
        index = TYPE_SIZES.index(self.type_size if steps > 0 else self.type_on_slide) + steps
        self.type_size = TYPE_SIZES[max(0, min(index, len(TYPE_SIZES) - 1))]
        self.restore_type()

    def restore_type(self) -> None:
        self.type_on_slide = self.type_size

    def squeeze_type(self) -> bool:
        """For this slide only. False once it is down to the usual size."""
        if self.type_on_slide <= 1:
            return False
        self.type_on_slide = TYPE_SIZES[TYPE_SIZES.index(self.type_on_slide) - 1]
        return True

    def point(self, on: bool) -> None:
        self.pointing = on

    def leave_ghost(self, ghost: Ghost | None) -> None:
        self.ghost = ghost

    def hold_working(self, waits: bool) -> None:
        self.working_waits = waits

    def has_read(self, page: Page) -> bool:
        return page is self._read

    def mark_read(self, page: Page | None) -> None:
        self._read, self.working_waits = page, False

    def present_in(self, theme: Theme) -> None:
        self.theme = theme
