"""A lesson in progress."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from app.document.scene import View
from app.ui.state.document import Document

if TYPE_CHECKING:
    from app.lessons import Lesson, Page


@dataclass
class Course:
    lesson: Lesson
    shelved: Document
    """The user's own scene, which comes back when the lesson is closed."""
    shelved_view: View | None
    index: int = 0
    guesses: dict[int, int | None] = field(default_factory=dict)
    """For each page whose answer is revealed, the choice that was made."""
    documents: dict[int, Document] = field(default_factory=dict)
    """Each visited page as it was left."""
    solved: set[int] = field(default_factory=set)
    hint_shown: bool = False

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.index]

    @property
    def awaits_guess(self) -> bool:
        return self.page.question is not None and self.index not in self.guesses

    @property
    def on_last_page(self) -> bool:
        return self.index == len(self.lesson.pages) - 1

    def turn_to(self, index: int) -> Document:
        """Returns the page's document, as it was left."""
        self.index, self.hint_shown = index, False
        return self.documents.setdefault(index, Document(self.page.scene, name=self.lesson.id))

    def forget_page(self) -> None:
        self.documents.pop(self.index)
        self.guesses.pop(self.index, None)
        self.solved.discard(self.index)

    def reveal(self, guess: int | None) -> None:
        self.guesses[self.index] = guess

    def show_hint(self) -> None:
        self.hint_shown = True

    def mark_solved(self) -> None:
        self.solved.add(self.index)
