"""What the function is asked in one case."""

from __future__ import annotations

from typing import NamedTuple

from geometry import Shape, Vec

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


class Case(NamedTuple):
    family: str
    question: Question
