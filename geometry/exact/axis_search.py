"""Finds the axes that matter among thousands, without testing them all: branch and bound.

The edge normals of a convex outline turn steadily one way, so the tests at the two ends of a run of
edges give a lower bound on every push between them. A run is halved only while it might matter.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from math import inf, sqrt

from geometry.exact.convex import Convex
from geometry.exact.predicates import FILTER_MARGIN
from geometry.pacing import checkpoint
from geometry.results import AxisTest


class AxisSearch:
    """`test` gives an axis's test by its index. `slack` is more than rounding can change a push."""

    def __init__(
        self, a: Convex, b: Convex, count: int, test: Callable[[int], AxisTest], slack: float
    ) -> None:
        self._a, self._b, self._count, self._test, self._slack = a, b, count, test, slack

    def shortest(self, stop: int) -> list[int]:
        """The indexes below `stop` whose pushes are within rounding of the least, in order."""
        found, limit = set(), inf
        queue = [(-inf, *run) for run in self._runs(stop)]
        while queue and queue[0][0] <= limit:
            _, first, last = heappop(queue)
            if first == last:
                found.add(first)
                limit = min(limit, self._test(first).push + self._slack)
            else:
                for half in _halves(first, last):
                    heappush(queue, (self._lower_bound(*half), *half))
        return sorted(index for index in found if self._test(index).push <= limit)

    def first_gap(self) -> int | None:
        return next((gap for run in self._runs(self._count) for gap in self._gaps(*run)), None)

    def _runs(self, stop: int) -> list[tuple[int, int]]:
        """A's edges, B's, and any other axes. A run across two of these would have no bound."""
        of_a, of_b = len(self._a.edge_starts), len(self._b.edge_starts)
        starts = (0, min(of_a, stop), min(of_a + of_b, stop), stop)
        return [(first, after - 1) for first, after in pairwise(starts) if first < after]

    def _gaps(self, first: int, last: int) -> Iterator[int]:
        if self._lower_bound(first, last) >= 0:
            return
        if first == last:
            yield first
        else:
            for half in _halves(first, last):
                yield from self._gaps(*half)

    def _lower_bound(self, first: int, last: int) -> float:
        """No axis from `first` to `last` has a shorter push."""
        checkpoint()
        start, end = self._test(first), self._test(last)
        if last - first <= 1:
            return min(start.push, end.push)
        if not self._within_a_quarter_turn(start, end):
            return -inf
        # The points that cast the shadows on one axis lie within the shadows on every other.
        on_a, on_b = start.shadow_a, start.shadow_b
        back = on_a.high_point.dot(end.axis) - on_b.low_point.dot(end.axis)
        forward = on_b.high_point.dot(end.axis) - on_a.low_point.dot(end.axis)
        least = min(start.push, back, forward)
        # A unit axis between the two is a blend of them, lengthened by at most 1 / cos(half angle).
        if least < 0:
            least /= sqrt((1 + start.axis.dot(end.axis)) / 2)
        return least - self._slack

    def _within_a_quarter_turn(self, start: AxisTest, end: AxisTest) -> bool:
        if not (start.kind == end.kind == "edge" and start.owner == end.owner):
            return False
        shape = self._a if start.owner == "a" else self._b
        turn = end.axis.cross(start.axis) if shape.clockwise else start.axis.cross(end.axis)
        return turn > FILTER_MARGIN and start.axis.dot(end.axis) > 0


def _halves(first: int, last: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """Long halves share the middle, which saves testing its neighbour."""
    middle = (first + last) // 2
    return (first, middle), (middle if last - first > 3 else middle + 1, last)
