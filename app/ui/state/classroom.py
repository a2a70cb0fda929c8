"""What a teacher switches on: a lesson, Present, and hiding the answers."""

from collections.abc import Callable

from app.render.theme import CONTRAST, Theme
from app.ui.state.course import Course


class Classroom:
    def __init__(self, set_fullscreen: Callable[[bool], None]) -> None:
        self._set_fullscreen = set_fullscreen
        self.course: Course | None = None
        self.answers_hidden = False
        self.theme: Theme | None = None
        """While presenting, it takes the place of the user's own."""

    @property
    def presenting(self) -> bool:
        return self.theme is not None

    @property
    def awaits_guess(self) -> bool:
        return self.course is not None and self.course.awaits_guess

    def begin_course(self, course: Course) -> None:
        self.course = course

    def end_course(self) -> None:
        self.course = None

    def toggle_answers(self) -> None:
        self.answers_hidden = not self.answers_hidden

    def toggle_presenting(self) -> None:
        self.theme = None if self.presenting else CONTRAST
        self._set_fullscreen(self.presenting)

    def present_in(self, theme: Theme) -> None:
        self.theme = theme
