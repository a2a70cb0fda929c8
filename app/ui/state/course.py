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
