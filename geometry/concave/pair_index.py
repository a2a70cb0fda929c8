"""Finds the few pairs of pieces, among tens of thousands, whose sum can reach a place.

A Minkowski sum reaches as far in a direction as its two parts together. So this is the separating
axis test on a fixed set of directions, for all pairs at once: a set of pieces is an integer's bits.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from operator import itemgetter, or_

from geometry.concave.integer_pieces import IntPolygon
from geometry.exact.arithmetic import IntVec
from geometry.pacing import pausing

_DIRECTIONS = [
    (round(100 * math.cos(math.tau * step / 16)), round(100 * math.sin(math.tau * step / 16)))
    for step in range(16)
]


class _Reaches:
    """How far each piece reaches in one direction, without the last `shift` bits."""

    def __init__(self, pieces: list[IntPolygon], direction: IntVec, shift: int) -> None:
        dx, dy = direction
        self.of_piece = [max([x * dx + y * dy for x, y in piece]) >> shift for piece in pieces]
        order = sorted(range(len(pieces)), key=self.of_piece.__getitem__)
        self.rising = [self.of_piece[index] for index in order]
        self.from_rank = [*accumulate((1 << i for i in reversed(order)), or_, initial=0)][::-1]

    def at_least(self, reach: int) -> int:
        """The set of the pieces that reach this far."""
        return self.from_rank[bisect_left(self.rising, reach)]


class PairIndex:
    def __init__(self, firsts: list[IntPolygon], seconds: list[IntPolygon]) -> None:
        # Small integers are much quicker to compare, and a filter needs only the leading bits.
        largest = max(abs(n) for piece in firsts + seconds for corner in piece for n in corner)
        self._shift = shift = max(largest.bit_length() - 20, 0)
        self._reaches = [
            (direction, _Reaches(firsts, direction, shift), _Reaches(seconds, direction, shift))
            for direction in pausing(_DIRECTIONS, 1)
        ]

    def pairs_near(self, box: tuple[int, int, int, int]) -> Iterator[tuple[int, int]]:
        """In rising order, every pair whose sum meets the box, and a few that just miss it."""
        left, bottom, right, top = box
        tests = []
        candidates = -1  # All bits are set.
        for (dx, dy), firsts, seconds in self._reaches:
            needed = dx * (left if dx > 0 else right) + dy * (bottom if dy > 0 else top)
            needed = (needed >> self._shift) - 1  # Each of the two reaches was rounded down.
            if firsts.rising[0] + seconds.rising[0] < needed:
                candidates &= firsts.at_least(needed - seconds.rising[-1])
                spare = firsts.rising[-1] + seconds.rising[-1] - needed
                tests.append((spare, needed, firsts.of_piece, seconds.rising, seconds.from_rank))
        tests.sort(key=itemgetter(0))  # The strictest first.
        _, firsts, seconds = self._reaches[0]
        for i in pausing(_members(candidates & firsts.at_least(firsts.rising[0])), 20):
            partners = (1 << len(seconds.rising)) - 1
            for _, needed, reach_of, rising, from_rank in tests:
                partners &= from_rank[bisect_left(rising, needed - reach_of[i])]
                if not partners:
                    break
            for j in _members(partners):
                yield i, j


def _members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
