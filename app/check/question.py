"""What the function is asked in one case."""

from __future__ import annotations

from typing import NamedTuple

from geometry import Polygon, Shape, Vec

Pair = tuple[Shape, Shape]


class Question(NamedTuple):
    a: Shape
    """A ray is the segment from its origin to its tip."""
    b: Shape
    motion: Vec | None = None
    """Of a, in a sweep."""

    @property
    def pair(self) -> Pair:
        return self.a, self.b

    def boxed(self) -> Question:
        """With each polygon replaced by its bounding box."""
        a, b = (Polygon(shape.bounds.corners) if shape.closed else shape for shape in self.pair)
        return Question(a, b, self.motion)


class Case(NamedTuple):
    family: str
    question: Question
