"""Oddities of a shape, marked at the vertex concerned."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.document.scene import Item
from app.explain.marks import Dot, Label, Mark, Stroke
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Layer, Topic
from geometry import Shape, Vec
from geometry.results import Diagnosis, ProblemKind

MOST_MARKED = 12
_WORDS = {
    ProblemKind.SELF_CROSSING: "crosses itself",
    ProblemKind.REPEATED_VERTEX: "repeated",
    ProblemKind.COLLINEAR_VERTEX: "in line",
    ProblemKind.FLAT: "flat",
    ProblemKind.ZERO_LENGTH: "no length",
    ProblemKind.CLOCKWISE: "↻ clockwise",
}


@dataclass(frozen=True)
class Problems(Topic):
    items: tuple[Item, ...]
    diagnoses: tuple[Diagnosis, ...]

    layer = Layer.PROBLEMS

    def marks(self, story: Story) -> Iterator[Mark]:
        for item, diagnosis in zip(self.items, self.diagnoses, strict=True):
            yield from shape_problems(item.shape, diagnosis)


def shape_problems(shape: Shape, diagnosis: Diagnosis) -> Iterator[Mark]:
    labelled = set()
    for problem in diagnosis.problems[:MOST_MARKED]:
        at = problem.point or shape.points[0]
        fatal = problem.kind is ProblemKind.SELF_CROSSING
        if fatal:
            ends = [shape.points[index] for index in problem.vertices]
            for edge in zip(ends[::2], ends[1::2], strict=False):
                yield Stroke(edge, Role.WRONG, 4.0)
        if problem.point is not None:
            yield Dot(at, Role.WRONG, "ring")
        if problem.kind not in labelled:
            labelled.add(problem.kind)
            role = Role.MUTED if problem.kind is ProblemKind.CLOCKWISE else Role.WRONG
            yield Label(_WORDS[problem.kind], at, role, "boxed" if fatal else "small", Vec(0, -1))
