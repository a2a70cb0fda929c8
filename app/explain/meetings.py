"""Every pair in the scene that meets, kept up to date without redoing the still shapes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import NamedTuple

import geometry
from geometry import Box, Relation, Shape, Vec
from geometry.exact.box_index import BoxIndex
from geometry.pacing import checkpoint
from geometry.queries.points import distance_to, inner_point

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
    index: BoxIndex | None = None
    unindexed: frozenset[int] = frozenset()
    """The shapes that have moved since the index was built."""

    def still_true_of(self, shapes: Sequence[Shape]) -> tuple[Meeting, ...]:
        """The meetings between shapes that have not changed since."""
        moved = self._moved(shapes)
        return tuple([m for m in self.found if m.first not in moved and m.second not in moved])

    def _moved(self, shapes: Sequence[Shape]) -> set[int]:
        """The indexes at which a shape was changed, added or removed."""
        changed = compress(count(), map(is_not, shapes, self.shapes))
        return {*changed, *range(*sorted((len(shapes), len(self.shapes))))}

    def updated(self, shapes: tuple[Shape, ...]) -> Meetings:
        moved = self._moved(shapes)
        if self.index is not None and len(unindexed := self.unindexed | moved) <= FEW_MOVED:
            pairs = {
                (min(i, j), max(i, j))
                for i in moved
                if i < len(shapes)
                for j in (*self.index.query(shapes[i].bounds), *unindexed)
                if i != j and j < len(shapes)
            }
            found = (*self.still_true_of(shapes), *_test(shapes, sorted(pairs)))
            return Meetings(shapes, found, self.index, unindexed)
        index = BoxIndex([shape.bounds for shape in shapes])
        if len(moved) <= FEW_MOVED:
            return Meetings(self.shapes, self.found, index).updated(shapes)
        near = ((i, j) for i, s in enumerate(shapes) for j in index.query(s.bounds) if i < j)
        return Meetings(shapes, tuple(_test(shapes, near)), index)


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
    lows, highs = map(max, a.bounds[:2], b.bounds[:2]), map(min, a.bounds[2:], b.bounds[2:])
    guess = Box(*lows, *highs).center
    if distance_to(a, guess) == distance_to(b, guess) == 0:
        return guess
    crossings = geometry.outline_crossings(a, b)
    if len(crossings) == 2 and not any(geometry.diagnose(shape).reflex for shape in (a, b)):
        return crossings[0].towards(crossings[1], 0.5)
    if crossings:
        return crossings[0]
    return inner_point(min(a, b, key=lambda shape: shape.bounds.width + shape.bounds.height))
