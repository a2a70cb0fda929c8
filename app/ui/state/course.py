"""A lesson in progress."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.scene import Scene, View
from app.explain.questions import story_of
from app.explain.story import Story
from app.ui.state.document import Document

if TYPE_CHECKING:
    from app.lessons import Lesson, Page

WRONG_NUMBER, RIGHT_NUMBER = 0, -1
"""A typed number as a guess. A wrong one is the index of the question's one hint."""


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
    first_tries: dict[int, int] = field(default_factory=dict)
    """For each page, the wrong choice that earned a hint."""
    typed: dict[int, str] = field(default_factory=dict)
    """For each page that asks for a number, what is in its field."""
    file: Path | None = None
    _as_asked: dict[int, Story] = field(default_factory=dict)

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
        scene, question = self.page.scene, self.page.question
        if question and question.locks_shapes:
            scene = replace(scene, items=tuple(replace(i, locked=True) for i in scene.items))
        return self.documents.setdefault(index, Document(scene, name=self.lesson.id))

    def unlocked(self, scene: Scene) -> Scene:
        """For after the reveal. The locks that the page's task needs stay."""
        kept = {item.name for item in self.page.scene.items if item.locked and self.page.task}
        return replace(scene, items=tuple(replace(i, locked=i.name in kept) for i in scene.items))

    def as_asked(self, story: Story) -> Story:
        """The story that the question's answer holds for: the last before a shape was moved."""
        question = self.page.question
        if not (question and question.locks_shapes):
            return story
        if _standing(story.scene) == _standing(self.page.scene):
            self._as_asked[self.index] = story
        elif self.index not in self._as_asked:  # A web page has brought back moved shapes.
            self._as_asked[self.index] = story_of(self.page.scene)
        return replace(self._as_asked[self.index], hide_answers=story.hide_answers)

    def forget_page(self, index: int) -> None:
        self.documents.pop(index, None)
        self.guesses.pop(index, None)
        self.first_tries.pop(index, None)
        self.typed.pop(index, None)
        self.solved.discard(index)

    def earns_second_try(self, guess: int) -> bool:
        question = self.page.question
        has_hint = question is not None and guess != RIGHT_NUMBER and bool(question.hints[guess])
        return has_hint and self.index not in self.first_tries

    def type_number(self, text: str) -> None:
        self.typed[self.index] = text

    def try_again(self, guess: int) -> None:
        self.first_tries[self.index] = guess

    def reveal(self, guess: int | None) -> None:
        self.guesses[self.index] = guess

    def show_hint(self) -> None:
        self.hint_shown = True

    def mark_solved(self) -> None:
        self.solved.add(self.index)


def _standing(scene: Scene) -> object:
    shapes = [(item.shape, item.motion, item.spin) for item in scene.items]
    return shapes, [item.name for item in scene.in_focus], scene.free_axis, scene.method
