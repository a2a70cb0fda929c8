"""The shapes of a level that can block a mover."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from geometry.queries.collision import relate
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.outline import outline_of


class Solids(NamedTuple):
    shapes: Sequence[Shape]
    broad_phase: Callable[[Box], list[int]]
    ignored: Container[int]

    def near(self, box: Box) -> list[int]:
        """Those whose bounds meet the box. An outline that crosses itself has no inside."""
        return [
            index
            for index in self.broad_phase(box)
            if index not in self.ignored and not outline_of(self.shapes[index]).crossing
        ]

    def overlapping(self, shape: Shape) -> list[int]:
        return [index for index in self.near(shape.bounds) if _overlap(shape, self.shapes[index])]


def _overlap(a: Shape, b: Shape) -> bool:
    # A box that rests on a tile is the common case, and exact ties are slow to decide.
    first, second = a.bounds, b.bounds
    boxes_abut = any(first[side] == second[(side + 2) % 4] for side in range(4))
    if boxes_abut and not (a.radius or b.radius):
        return False
    return relate(a, b) is Relation.OVERLAPPING


def check_mover(shape: Shape) -> None:
    if outline_of(shape).crossing:
        raise ValueError("the moving shape's outline crosses itself, so it has no clear inside")
