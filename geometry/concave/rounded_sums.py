"""The Minkowski sums of many pairs of convex pieces, in doubles, for drawing.

It is `convex_sum` with the exact work done beforehand: the directions of all edges are ranked once.
Adding two doubles rounds their exact sum, so the corners are the same too.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import inf

from geometry.concave.integer_pieces import IntPolygon
from geometry.exact.arithmetic import IntVec, Lattice
from geometry.pacing import pausing
from geometry.results import Loop
from geometry.shapes.loops import edges_of
from geometry.shapes.vector import Vec, make_tuple

_Ranked = list[tuple[float, float, float]]
"""Each corner's rank of the edge that leaves it, x and y. The first comes again with rank inf."""


def rounded_sums(
    firsts: list[IntPolygon], seconds: list[IntPolygon], lattice: Lattice
) -> Iterator[Loop]:
    """Each of `firsts` plus each of `seconds`. Corners must be doubles, and no sum may overflow."""
    headings = [
        [_heading(start, end) for start, end in edges_of(piece) if start != end]
        for piece in pausing(firsts + seconds, 100)
    ]
    in_order = sorted({heading for piece in headings for heading in piece})
    ranks = {heading: float(rank) for rank, heading in enumerate(in_order)}
    ranked = [
        [
            (ranks[heading], *lattice.vec(*corner))
            for heading, corner in zip(own, piece, strict=False)
        ]
        + [(inf, *lattice.vec(*piece[0]))]
        for own, piece in pausing(zip(headings, firsts + seconds, strict=True), 100)
    ]
    for first, second in pausing(product(ranked[: len(firsts)], ranked[len(firsts) :]), 100):
        yield _merged(first, second)


def _heading(start: IntVec, end: IntVec) -> tuple[int, Fraction]:
    """Rises round a polygon from its leftmost corner: rightwards, up, leftwards, down."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if dx:
        return 0 if dx > 0 else 2, Fraction(dy, dx)
    return 1 if dy > 0 else 3, Fraction(0)


def _merged(first: _Ranked, second: _Ranked) -> Loop:
    corners = []
    i = j = 0
    (rank, x, y), (other_rank, other_x, other_y) = first[0], second[0]
    while (least := rank if rank < other_rank else other_rank) < inf:
        corners.append(make_tuple(Vec, (x + other_x, y + other_y)))
        if rank == least:
            i += 1
            rank, x, y = first[i]
        if other_rank == least:
            j += 1
            other_rank, other_x, other_y = second[j]
    return tuple(corners)
