"""The true MTV of concave shapes: the nearest point to the origin that lies in no blocker.

The search floods outwards from the origin. It always looks at the nearest point left on the sides
of the blockers met so far. If some blocker contains that point, the covered stretch is cut from the
side, and that blocker's own sides join the queue. The first point that none contains is the answer.
"""

from __future__ import annotations

from fractions import Fraction
from heapq import heappop, heappush

from geometry.concave.piece_differences import END, START, Blocker, Blockers, Line, Spot
from geometry.pacing import pausing
from geometry.shapes.outline import Outline
from geometry.shapes.vector import ZERO, Vec

_RANK_BITS = 128


def polygon_mtv(a: Outline, b: Outline, clearance: float = 0.0) -> Vec:
    """The shortest translation that leaves `a` free of `b`, with `clearance` to spare."""
    blockers = Blockers(a, b, clearance)
    queue: list[tuple[tuple[int, int, int], Spot, Line, Fraction, Fraction]] = []
    met: set[Blocker] = set()

    def enqueue(side: Line, low: Fraction, high: Fraction) -> None:
        spot = _nearest_spot(side, low, high)
        heappush(queue, (_rank(spot), spot, side, low, high))

    blocker = blockers.around((0, 0, 1))
    if blocker is None:
        return ZERO
    while blocker is not None:
        if blocker not in met:
            met.add(blocker)
            for side in pausing(blocker.sides(), 100):
                enqueue(side, START, END)
        _, spot, side, low, high = heappop(queue)
        blocker = blockers.around(spot)
        if blocker is not None:
            for stretch in blocker.outside(side, low, high):
                enqueue(side, *stretch)
    return blockers.lattice.vec(*spot)


def _nearest_spot(side: Line, low: Fraction, high: Fraction) -> Spot:
    x, y, dx, dy, _ = side
    along, square = -(x * dx + y * dy), dx * dx + dy * dy
    if along * low.denominator <= low.numerator * square:
        return side.at(low)
    if along * high.denominator >= high.numerator * square:
        return side.at(high)
    return x * square + dx * along, y * square + dy * along, square


def _rank(spot: Spot) -> tuple[int, int, int]:
    """Nearest first, then as the separating axis test breaks ties: up, then right."""
    x, y, w = spot
    distance = ((x * x + y * y) << _RANK_BITS) // (w * w)
    return distance, (-y << _RANK_BITS) // w, (-x << _RANK_BITS) // w
