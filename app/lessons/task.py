"""Something for the student to bring about, checked as they drag."""

from dataclasses import dataclass, field

from app.document.scene import Item, Scene
from app.explain.analysis import Analysis
from app.explain.wording import brief
from app.lessons.conditions import Condition
from app.lessons.moves import Solution
from app.lessons.quantities import Live
from geometry import Circle, Relation, Shape, Vec
from geometry.results import Form

SMALLEST_SHARE = 0.1
"""Of its size at the start. A shape shrunk to a speck meets many conditions and shows nothing."""


@dataclass(frozen=True)
class Task:
    prompt: str
    success: str
    hint: str
    conditions: tuple[Condition, ...] = ()
    start: Scene = field(default_factory=Scene)
    rigid: bool = False
    """Shapes may slide, but must keep their form."""
    solution: Solution | None = None

    def is_done(self, scene: Scene, analysis: Analysis | None) -> bool:
        # During a slow drag the analysis can be of an earlier position.
        if (
            analysis is None
            or analysis.collision is None
            or scene.focus != (analysis.a, analysis.b)
        ):
            return False
        live = Live(scene, analysis)
        met = bool(self.conditions) and all(condition.holds(live) for condition in self.conditions)
        return met and self.obstacle(scene, analysis) is None

    def obstacle(self, scene: Scene, analysis: Analysis | None) -> str | None:
        """A sentence on why the scene cannot count, whatever its numbers are."""
        wanted = self.start.focus
        if wanted is None:
            return None
        names = [item.name for item in wanted]
        if [item.name for item in scene.focus or ()] != names:
            return f"This task is about {brief(names[0])} and {brief(names[1])}, in that order."
        if self.start.mistake not in (None, scene.mistake):
            return "This task is about the mistake that the page began with."
        for before in wanted:
            if complaint := self._misuse(before, scene.item(before.name).shape):
                return f"{brief(before.name)} must {complaint}."
        return self._broken_outline(analysis) if analysis else None

    def _misuse(self, before: Item, shape: Shape) -> str | None:
        if before.locked and shape != before.shape:
            return "stay as it was"
        if type(shape) is not type(before.shape) or (
            self.rigid and not _same_form(shape, before.shape)
        ):
            return "keep its shape"
        return "not shrink away" if _size(shape) < SMALLEST_SHARE * _size(before.shape) else None

    def _broken_outline(self, analysis: Analysis) -> str | None:
        if any(Relation.INVALID in condition.terms for condition in self.conditions):
            return None
        for item, diagnosis in zip((analysis.a, analysis.b), analysis.diagnoses, strict=False):
            if diagnosis.form is Form.SELF_CROSSING:
                return f"{brief(item.name)} must not cross itself."
            if diagnosis.form is Form.FLAT and len(item.shape.points) > 2:
                return f"{brief(item.name)} must not be flat."
        return None


def _size(shape: Shape) -> float:
    return Vec(shape.bounds.width, shape.bounds.height).length


def _same_form(one: Shape, other: Shape) -> bool:
    """Whether one is the other slid along, give or take the rounding of a drag."""
    if isinstance(one, Circle) and isinstance(other, Circle):
        return one.radius == other.radius
    shift = one.points[0] - other.points[0]
    slack = 1e-9 * (_size(other) + one.points[0].length + other.points[0].length)
    return len(one.points) == len(other.points) and all(
        (here - there - shift).length <= slack
        for here, there in zip(one.points, other.points, strict=True)
    )
