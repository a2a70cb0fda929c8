"""What is being shown right now: a scene, its analysis, and the step that we are at."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.document.scene import Overlay, Scene
from app.explain.analysis import Analysis
from app.explain.dust import Duster
from app.explain.marks import Body, Label, Mark, SecondView
from app.explain.roles import Role
from app.explain.topic import Caption
from geometry.caching import cached

if TYPE_CHECKING:
    from app.explain.walkthrough import Step


@dataclass(frozen=True)
class Story:
    scene: Scene
    analysis: Analysis
    hide_answers: bool = False
    progress: float = 1.0
    """How far the step's animation has run."""
    hovered_row: int | None = None
    """The row of the inspector's table that the pointer is on."""

    @property
    def stepping(self) -> bool:
        return self.scene.step is not None

    @cached
    def step_index(self) -> int:
        """Counted from 0. Outside a step-through it is the last, which is the answer."""
        count = self.analysis.step_count
        return min(self.scene.step or count, count) - 1

    @property
    def steps(self) -> range:
        """Those that can be walked, counted from 1. A lesson's page may ask for only some."""
        return self.scene.scope.steps(self.analysis.step_count)

    @cached
    def step(self) -> Step | None:
        method = self.analysis.method
        return method.step(self.step_index) if method else None

    @cached
    def finished(self) -> bool:
        return self.step_index == self.analysis.step_count - 1

    @property
    def tells_answer(self) -> bool:
        return self.finished and not self.hide_answers

    @property
    def caption(self) -> str:
        text, question = self._caption()
        return self.duster.text(question if self.hide_answers else text)

    @cached
    def duster(self) -> Duster:
        return Duster(self.scene)

    def marks(self) -> list[Mark]:
        """In the order of drawing."""
        topics = sorted(self.analysis.topics, key=lambda topic: topic.layer)
        marks = [mark for topic in topics for mark in topic.marks(self)]
        return [*self._trail(), *map(self._dusted, marks)]

    def drawn_names(self) -> set[str]:
        """The shapes that the marks draw. The canvas draws the rest."""
        others = (item for topic in self.analysis.topics for item in topic.drawn_items(self))
        return {item.name for item in (*self.analysis.question.items, *others)}

    def shows(self, overlay: Overlay) -> bool:
        return overlay in self.scene.overlays or self.step_brings(overlay)

    def tells(self, number: str) -> bool:
        """Whether a number such as the push has been taught."""
        return self.scene.scope.tells(number)

    def step_brings(self, overlay: Overlay) -> bool:
        return self.stepping and self.step is not None and overlay in self.step.overlays

    def progress_of(self, step_index: int) -> float:
        """The animation's progress while at that step, and 1 at any other."""
        return self.progress if self.step_index == step_index else 1.0

    def _trail(self) -> list[Mark]:
        trail = self.scene.trail if self.shows(Overlay.TRAIL) else ()
        return [
            Body(shape, Role.A, 1.0, 0.0, alpha=0.5 * 0.75**age) for age, shape in enumerate(trail)
        ]

    def _dusted(self, mark: Mark) -> Mark:
        if isinstance(mark, Label) and "e-" in mark.text:
            return mark._replace(text=self.duster.text(mark.text))
        if isinstance(mark, SecondView):
            return mark._replace(marks=tuple(map(self._dusted, mark.marks)))
        return mark

    def _caption(self) -> Caption:
        method = self.analysis.method
        if self.stepping and method and self.step:
            # Where a page leaves numbers out, the method may have plainer words for the step.
            return (self.scene.scope.untaught and method.caption(self)) or self.step.caption
        # A topic that is there only when asked for has more to say than the method's last step.
        for topic in reversed(self.analysis.topics):
            if caption := topic.caption(self):
                return caption
        assert self.step is not None
        return self.step.caption
