"""Every pair in the scene that meets, kept up to date without redoing the still shapes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import geometry
from app.document.changes import changed_places, is_few
from app.document.scene import Item
from geometry import Box, Relation, Shape, Vec
from geometry.exact.shape_index import ShapeIndex
from geometry.pacing import checkpoint, pausing
from geometry.queries.points import distance_to, inner_point

MOST_MEETINGS = 50_000
"""A pile of shapes meets in millions of pairs, and more dots than this show nothing new."""
MOST_TOUCHES = 2_000
"""Far more than are ever marked. Past it, only overlaps are kept."""


class Meeting(NamedTuple):
    first: int
    second: int
    relation: Relation
    at: Vec


@dataclass(frozen=True)
class Found:
    """Meetings in two parts, so that a frame need not go through those that it has seen before."""

    settled: tuple[Meeting, ...] = ()
    """It stays the same object while the same few shapes move."""
    recent: tuple[Meeting, ...] = ()

    def __iter__(self) -> Iterator[Meeting]:
        return chain(self.settled, self.recent)

    def __len__(self) -> int:
        return len(self.settled) + len(self.recent)


NONE_FOUND = Found()


@dataclass(frozen=True)
class Meetings:
    items: tuple[Item, ...] = ()
    found: Found = NONE_FOUND
    index: ShapeIndex | None = None
    unindexed: frozenset[int] = frozenset()
    """The shapes that have moved since the index was built. Their meetings are the recent ones."""
    untested: frozenset[int] = frozenset()
    """Those of them whose meetings are still to be found."""
    afresh: bool = False
    """So many have changed that no count is kept, and every pair is to be found again."""

    @property
    def due(self) -> int:
        """How many shapes' meetings are still to be found."""
        return len(self.items) if self.afresh else len(self.untested)

    def carried_to(self, items: tuple[Item, ...]) -> Meetings:
        """With only the meetings between shapes that have not changed. It takes no geometry."""
        before, places = self.items, changed_places(self.items, items)
        if isinstance(places, range) and not is_few(len(places), len(items)):
            kept = [met for met in self.found if met[1] < places.start] if places.start else []
            return Meetings(items, Found(tuple(kept)), self.index, afresh=True)
        moved = frozenset(places)
        if is_few(len(places), len(items)):
            moved = frozenset(i for i in places if _body(before, i) is not _body(items, i))
        settled, unindexed, untested = self.found.settled, self.unindexed, self.untested
        if not moved <= unindexed:
            settled, unindexed = _without(settled, moved), _with(unindexed, moved)
        if not moved <= untested:
            untested = _with(untested, moved)
        found = Found(settled, _without(self.found.recent, moved))
        return Meetings(items, found, self.index, unindexed, untested, self.afresh)

    def updated(self, items: tuple[Item, ...]) -> Meetings:
        known = self.carried_to(items)
        if known.afresh or known.index is None or not is_few(len(known.unindexed), len(items)):
            numbered = pausing(enumerate(items), 2000)
            index = ShapeIndex({number: item.shape for number, item in numbered if not item.ray})
            if known.afresh or not is_few(len(known.untested), len(items)):
                return Meetings(items, Found(_test(items, index.pairs())), index)
            known = replace(
                known, found=Found(tuple(known.found)), index=index, unindexed=known.untested
            )
        recent = known.found.recent + _test(items, sorted(set(known._untested_pairs())))
        return Meetings(items, Found(known.found.settled, recent), known.index, known.unindexed)

    def _untested_pairs(self) -> Iterator[tuple[int, int]]:
        assert self.index is not None
        loose = {i: shape for i in self.unindexed if (shape := _body(self.items, i))}
        for i in pausing(self.untested.intersection(loose), 1):
            shape = loose[i]
            near = [j for j in self.index.near(shape) if j not in self.unindexed]
            near += (j for j in loose if j != i and loose[j].bounds.meets(shape.bounds))
            yield from ((i, j) if i < j else (j, i) for j in near)


def _body(items: tuple[Item, ...], index: int) -> Shape | None:
    """None for a ray, which meets nothing, and for an item that is gone."""
    return items[index].shape if index < len(items) and not items[index].ray else None


def _with(known: frozenset[int], more: frozenset[int]) -> frozenset[int]:
    return more if known <= more else known | more


def _without(meetings: tuple[Meeting, ...], shapes: Set[int]) -> tuple[Meeting, ...]:
    return tuple([met for met in meetings if met[0] not in shapes and met[1] not in shapes])


def _test(items: tuple[Item, ...], pairs: Iterable[tuple[int, int]]) -> tuple[Meeting, ...]:
    found, touches = [], 0
    for i, j in pairs:
        checkpoint()
        a, b, wants_touches = items[i].shape, items[j].shape, touches < MOST_TOUCHES
        try:
            relation = geometry.relate(a, b)
            touching = relation is Relation.TOUCHING
            if relation is Relation.OVERLAPPING or (touching and wants_touches):
                found.append(Meeting(i, j, relation, _place(a, b)))
                touches += touching
        except geometry.TooComplexError:
            continue  # The inspector says so when that pair is in focus.
        if len(found) >= MOST_MEETINGS:
            break
    return tuple(found)


def _place(a: Shape, b: Shape) -> Vec:
    """A point that both shapes have."""
    lows, highs = map(max, a.bounds[:2], b.bounds[:2]), map(min, a.bounds[2:], b.bounds[2:])
    guess = Box(*lows, *highs).center
    if distance_to(a, guess) == 0 and distance_to(b, guess) == 0:
        return guess
    crossings = geometry.outline_crossings(a, b)
    if len(crossings) == 2 and not any(geometry.diagnose(shape).reflex for shape in (a, b)):
        return crossings[0].towards(crossings[1], 0.5)
    if crossings:
        return crossings[0]
    return inner_point(min(a, b, key=lambda shape: shape.bounds.width + shape.bounds.height))
