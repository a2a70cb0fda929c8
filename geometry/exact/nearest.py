"""The nearest two points of two sets, exactly. Floats make a shortlist, and integers decide."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import dist, inf

from geometry.exact.arithmetic import Lattice
from geometry.exact.box_index import BoxIndex, box_distance
from geometry.exact.predicates import UNDERFLOW
from geometry.pacing import pausing
from geometry.shapes.box import Box
from geometry.shapes.vector import Vec

_FEW_PAIRS = 250_000
"""Up to this many pairs, a tree costs more than it saves."""


def nearest_pair(first: Sequence[Vec], second: Sequence[Vec]) -> tuple[int, int]:
    """An index into each. Of equally near pairs it takes the first in (x, y) order."""
    few = len(first) * len(second) <= _FEW_PAIRS
    pairs = _shortlist(first, second) if few else _shortlist_by_tree(first, second)
    if len(pairs) == 1:
        return pairs[0]
    lattice = Lattice.holding(point for i, j in pairs for point in (first[i], second[j]))

    def rank(pair: tuple[int, int]) -> tuple[int, ...]:
        (x0, y0), (x1, y1) = lattice.point(first[pair[0]]), lattice.point(second[pair[1]])
        return (x1 - x0) ** 2 + (y1 - y0) ** 2, x0, y0, x1, y1

    return min(pairs, key=rank)


def _with_rounding(distance: float) -> float:
    return distance * (1 + 1e-14) + UNDERFLOW


def _shortlist(first: Sequence[Vec], second: Sequence[Vec]) -> list[tuple[int, int]]:
    """Only points that are within the best distance so far in x can improve on it."""
    order = sorted(range(len(second)), key=second.__getitem__)
    xs = [second[j].x for j in order]
    found = []
    limit = inf
    for i, point in pausing(enumerate(first), 20):
        for j in order[bisect_left(xs, point.x - limit) : bisect_right(xs, point.x + limit)]:
            if (distance := dist(point, second[j])) <= limit:
                limit = min(limit, _with_rounding(distance))
                found.append((distance, i, j))
    return [(i, j) for distance, i, j in found if distance <= limit]


def _shortlist_by_tree(first: Sequence[Vec], second: Sequence[Vec]) -> list[tuple[int, int]]:
    tree = BoxIndex([Box(*point, *point) for point in second])
    found = []
    limit = inf
    # The distance to the box round the second set is a lower bound, which ends the search early.
    bounds = Box.around(second)
    lower_bounds = [box_distance(Box(*point, *point), bounds) for point in pausing(first, 1000)]
    for i in pausing(sorted(range(len(first)), key=lower_bounds.__getitem__), 20):
        if lower_bounds[i] > limit:
            break
        for distance, j in tree.nearest_first(Box(*first[i], *first[i])):
            if distance > limit:
                break
            limit = min(limit, _with_rounding(distance))
            found.append((distance, i, j))
    return [(i, j) for distance, i, j in found if distance <= limit]
