"""Every pair in the scene that meets, kept up to date without redoing the still shapes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import NamedTuple

import geometry
from geometry import Relation, Shape, Vec
from geometry.broadphase import BoxIndex
from geometry.pacing import checkpoint
from geometry.points import inner_point

MOST_MEETINGS = 50_000
"""A pile of shapes meets in millions of pairs, and more dots than this show nothing new."""
FEW_MOVED = 12


class Meeting(NamedTuple):
    first: int
    second: int
    relation: Relation
    at: Vec


@dataclass(frozen=True)
class Meetings:
    shapes: tuple[Shape, ...] = ()
    found: tuple[Meeting, ...] = ()

    def still_true_of(self, shapes: Sequence[Shape]) -> tuple[Meeting, ...]:
        """The meetings between shapes that have not changed since."""
        moved = self._moved(shapes)
        if not moved:
            return self.found
        return tuple(m for m in self.found if m.first not in moved and m.second not in moved)

    def _moved(self, shapes: Sequence[Shape]) -> set[int]:
        return set(compress(count(), map(is_not, shapes, self.shapes)))

    def updated(self, shapes: tuple[Shape, ...]) -> Meetings:
        if len(shapes) == len(self.shapes) and len(moved := self._moved(shapes)) <= FEW_MOVED:
            renewed = _test(shapes, _near_moved(shapes, moved))
            return Meetings(shapes, (*self.still_true_of(shapes), *renewed))
        index = BoxIndex([shape.bounds for shape in shapes])
        pairs = ((i, j) for i, s in enumerate(shapes) for j in index.query(s.bounds) if i < j)
        return Meetings(shapes, tuple(_test(shapes, pairs)))


def _near_moved(shapes: Sequence[Shape], moved: set[int]) -> list[tuple[int, int]]:
    pairs = set()
    for i in moved:
        meets = shapes[i].bounds.meets
        near = [j for j, shape in enumerate(shapes) if meets(shape.bounds) and j != i]
        pairs |= {(min(i, j), max(i, j)) for j in near}
    return sorted(pairs)


def _test(shapes: Sequence[Shape], pairs: Iterable[tuple[int, int]]) -> list[Meeting]:
    found = []
    for i, j in pairs:
        checkpoint()
        try:
            relation = geometry.relate(shapes[i], shapes[j])
            if relation in (Relation.TOUCHING, Relation.OVERLAPPING):
                found.append(Meeting(i, j, relation, _place(shapes[i], shapes[j])))
        except geometry.TooComplexError:
            continue  # The inspector says so when that pair is in focus.
        if len(found) >= MOST_MEETINGS:
            break
    return found


def _place(a: Shape, b: Shape) -> Vec:
    """A point that both shapes have."""
    crossings = geometry.outline_crossings(a, b)
    if len(crossings) == 2 and not any(geometry.diagnose(shape).reflex for shape in (a, b)):
        return crossings[0].towards(crossings[1], 0.5)
    if crossings:
        return crossings[0]
    return inner_point(min(a, b, key=lambda shape: shape.bounds.width + shape.bounds.height))
