"""The true MTV of concave shapes: the nearest point to the origin that is not inside B − A.

B − A is a union of convex differences, so that point lies on an edge of one of them. The search is
best-first. It takes the nearest point left on the edges of the differences met so far. If some
difference contains that point, the covered part is cut from the edge, and that difference's own
edges join the queue. The first point that none contains is the answer.
"""

from __future__ import annotations

from fractions import Fraction
from heapq import heappop, heappush

from geometry.concave.convex_difference import END, START, Line, PieceDifference, RationalPoint
from geometry.concave.piece_differences import PieceDifferences
from geometry.shapes.vector import ZERO, Vec

_RANK_BITS = 128
"""Candidates are compared as integers, with this many binary places."""


def polygon_mtv(differences: PieceDifferences) -> Vec:
    """The shortest translation that is inside none of the differences, which have no radii."""
    queue: list[tuple[tuple[int, int, int], RationalPoint, Line, Fraction, Fraction]] = []
    met: set[PieceDifference] = set()

    def enqueue(side: Line, low: Fraction, high: Fraction) -> None:
        position = _nearest_to_origin(side, low, high)
        heappush(queue, (_rank(position), position, side, low, high))

    difference = differences.containing((0, 0, 1))
    if difference is None:
        return ZERO
    while difference is not None:
        if difference not in met:
            met.add(difference)
            for side in difference.sides():
                enqueue(side, START, END)
        _, position, side, low, high = heappop(queue)
        difference = differences.containing(position)
        if difference is not None:
            for stretch in difference.outside(side, low, high):
                enqueue(side, *stretch)
    return differences.lattice.vec(*position)


def _nearest_to_origin(side: Line, low: Fraction, high: Fraction) -> RationalPoint:
    """The foot of the perpendicular from the origin, kept between `low` and `high`."""
    x, y, dx, dy, _ = side
    along, square = -(x * dx + y * dy), dx * dx + dy * dy
    if along * low.denominator <= low.numerator * square:
        return side.at(low)
    if along * high.denominator >= high.numerator * square:
        return side.at(high)
    return x * square + dx * along, y * square + dy * along, square


def _rank(position: RationalPoint) -> tuple[int, int, int]:
    """Nearest first, then as the separating axis test breaks ties: up, then right."""
    x, y, w = position
    distance = ((x * x + y * y) << _RANK_BITS) // (w * w)
    return distance, (-y << _RANK_BITS) // w, (-x << _RANK_BITS) // w
