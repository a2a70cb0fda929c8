"""The nearest two points of two sets, exactly. Floats make a shortlist, and integers decide."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product, starmap
from math import dist, inf

from geometry.exact.arithmetic import Lattice
from geometry.exact.box_index import BoxIndex
from geometry.exact.predicates import UNDERFLOW
from geometry.pacing import pausing
from geometry.shapes.box import Box
from geometry.shapes.vector import Vec

_FEW = 32
"""While one set is this small, trying every pair is quicker than building a tree."""


def nearest_pair(first: Sequence[Vec], second: Sequence[Vec]) -> tuple[int, int]:
    """An index into each. Of equally near pairs it takes the first in (x, y) order."""
    few = min(len(first), len(second)) <= _FEW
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
    distances = list(starmap(dist, pausing(product(first, second), 20_000)))
    limit = _with_rounding(min(distances))
    return [divmod(k, len(second)) for k, distance in enumerate(distances) if distance <= limit]


def _shortlist_by_tree(first: Sequence[Vec], second: Sequence[Vec]) -> list[tuple[int, int]]:
    tree = BoxIndex([Box(*point, *point) for point in second])
    found = []
    limit = inf
    for i, point in pausing(enumerate(first), 20):
        for distance, j in tree.nearest_first(Box(*point, *point)):
            if distance > limit:
                break
            limit = min(limit, _with_rounding(distance))
            found.append((distance, i, j))
    return [(i, j) for distance, i, j in found if distance <= limit]
