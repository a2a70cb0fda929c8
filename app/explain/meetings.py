"""Every pair in the scene that meets, kept up to date without redoing the still shapes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import NamedTuple

import geometry
from app.document.scene import Item
from geometry import Box, Relation, Shape, Vec
from geometry.exact.shape_index import ShapeIndex
from geometry.pacing import checkpoint
from geometry.queries.points import distance_to, inner_point

MOST_MEETINGS = 50_000
"""A pile of shapes meets in millions of pairs, and more dots than this show nothing new."""
FEW_MOVED = 12


Bodies = tuple[Shape | None, ...]
"""The shapes in the order of a scene's items, with None for each ray: a ray meets nothing."""


def bodies_of(items: Sequence[Item]) -> Bodies:
    return tuple([None if item.ray else item.shape for item in items])


class Meeting(NamedTuple):
    first: int
    second: int
    relation: Relation
    at: Vec


@dataclass(frozen=True)
class Meetings:
    shapes: Bodies = ()
    found: tuple[Meeting, ...] = ()
    index: ShapeIndex | None = None
    unindexed: frozenset[int] = frozenset()
    """The shapes that have moved since the index was built."""

    def still_true_of(self, shapes: Bodies) -> tuple[Meeting, ...]:
        """The meetings between shapes that have not changed since."""
        moved = self._moved(shapes)
        return tuple([m for m in self.found if m.first not in moved and m.second not in moved])

    def _moved(self, shapes: Bodies) -> set[int]:
        """The indexes at which a shape was changed, added or removed."""
        changed = compress(count(), map(is_not, shapes, self.shapes))
        return {*changed, *range(*sorted((len(shapes), len(self.shapes))))}

    def updated(self, shapes: Bodies) -> Meetings:
        moved = self._moved(shapes)
        if self.index is not None and len(unindexed := self.unindexed | moved) <= FEW_MOVED:
            pairs = {
                (min(i, j), max(i, j))
                for i in moved
                if i < len(shapes) and (shape := shapes[i])
                for j in (*self.index.near(shape), *unindexed)
                if i != j and j < len(shapes)
            }
            found = (*self.still_true_of(shapes), *_test(shapes, sorted(pairs)))
            return Meetings(shapes, found, self.index, unindexed)
        index = ShapeIndex({number: shape for number, shape in enumerate(shapes) if shape})
        if len(moved) <= FEW_MOVED:
            return Meetings(self.shapes, self.found, index).updated(shapes)
        return Meetings(shapes, tuple(_test(shapes, index.pairs())), index)


def _test(shapes: Bodies, pairs: Iterable[tuple[int, int]]) -> list[Meeting]:
    found = []
    for i, j in pairs:
        checkpoint()
        a, b = shapes[i], shapes[j]
        if a is None or b is None:
            continue
        try:
            relation = geometry.relate(a, b)
            if relation in (Relation.TOUCHING, Relation.OVERLAPPING):
                found.append(Meeting(i, j, relation, _place(a, b)))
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
