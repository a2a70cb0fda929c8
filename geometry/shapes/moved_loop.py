"""A detailed convex outline after a move, searched without a pass over its vertices.

A move rounds every coordinate, so the outline that was moved can only say where to look. Each
answer is then read from the moved points themselves.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import atan2

from geometry.exact.predicates import FILTER_MARGIN, UNDERFLOW, direction
from geometry.pacing import checkpoint
from geometry.shapes.box import Box
from geometry.shapes.loops import normal_angles
from geometry.shapes.moved_points import MovedPoints
from geometry.shapes.vector import Vec, without_negative_zero


class MovedAngles(Sequence[float]):
    """The `normal_angles` of a loop, each made when it is read. They must rise strictly."""

    def __init__(self, closed_corners: MovedPoints, before_move: Sequence[float]) -> None:
        self._corners, self._before_move = closed_corners, before_move
        self._starts, self._ends = closed_corners.order[:-1], closed_corners.order[1:]
        self._recipe = *closed_corners.source, closed_corners.dx, closed_corners.dy

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, edge: int) -> float:  # type: ignore[override]
        xs, ys, dx, dy = self._recipe
        start, end = self._starts[edge], self._ends[edge]
        return atan2((xs[start] + dx) - (xs[end] + dx), (ys[end] + dy) - (ys[start] + dy))

    def __iter__(self) -> Iterator[float]:
        checkpoint()
        columns = self._corners.columns
        checkpoint()
        return iter(normal_angles(*columns))

    def bisect(self, angle: float) -> int:
        """What `bisect_left` gives, by a short walk from what it gave before the move."""
        index = guess = bisect_left(self._before_move, angle)
        while index > 0 and self[index - 1] >= angle:
            index -= 1
        while guess <= index < len(self._starts) and self[index] < angle:
            index += 1
        return index


class MovedLoop:
    """Every vertex is a corner. Edge i starts at corner i, counter-clockwise from the leftmost."""

    def __init__(
        self,
        points: MovedPoints,
        bounds: Box,
        clockwise: bool,
        old_leftmost: int,
        old_angles: Sequence[float],
    ) -> None:
        # A sum is -0.0 only if both its terms are.
        by = without_negative_zero(Vec(points.dx, points.dy))
        self.points = points = MovedPoints(points.source, by, points.order)
        self.bounds = Box(*(side + 0.0 for side in bounds))
        first, count = old_leftmost, len(points)
        for step in (1, -1):
            while points[(first + step) % count] < points[first]:
                first = (first + step) % count
        round_once = range(first - count, first + 1)[:: -1 if clockwise else 1]
        self.corners = points.in_order(round_once[:-1])
        self.closed_corners = points.in_order(round_once)
        self.angles = MovedAngles(self.closed_corners, old_angles)

    def vertices_of(self, start: Vec, end: Vec) -> list[int] | None:
        """The indexes in `points` of an edge's two ends. None unless it is one of the edges."""
        edge = self.angles.bisect(atan2(start.x - end.x, end.y - start.y))
        ends = [at % len(self.points) for at in self.closed_corners.order[edge : edge + 2]]
        return ends if [self.points[at] for at in ends] == [start, end] else None

    def near(self, start: Vec, end: Vec) -> Sequence[int]:
        """The edges that may meet the line through two points, in rising order.

        Either way round from the corner furthest below the line, the height above it only rises.
        """
        corners, count = self.corners, len(self.corners)
        magnitude = max(map(abs, (*self.bounds, *start)))
        if magnitude > 1e300:
            return range(count)
        margin = FILTER_MARGIN * magnitude + UNDERFLOW
        (x, y), (up_x, up_y) = start, direction(start, end).perpendicular()

        (xs, ys), order = corners.source, corners.order

        def height(index: int) -> float:
            at = order[index % count]
            return (xs[at] + corners.dx - x) * up_x + (ys[at] + corners.dy - y) * up_y

        low, high = map(self.angles.bisect, (atan2(-up_y, -up_x), atan2(up_y, up_x)))
        if height(low) > margin or height(high) < -margin:
            return ()
        high = low + (high - low) % count
        edges = set()
        for way_up in (range(low, high + 1), range(low + count, high - 1, -1)):
            last_below = max(bisect_left(way_up, -margin, key=height) - 1, 0)
            for index in way_up[last_below:-1]:
                if height(index) > margin:
                    break
                edges.add(min(index, index + way_up.step) % count)
        return sorted(edges)
