"""The Minkowski difference of two convex pieces, and lines across it, in exact integers."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from geometry.concave.integer_pieces import IntPolygon
from geometry.pacing import pausing
from geometry.shapes.loops import edges_of

RationalPoint = tuple[int, int, int]
"""The point (x / w, y / w), with w above 0: homogeneous coordinates."""

START, END = Fraction(0), Fraction(1)


class Line(NamedTuple):
    """The points (x + t·dx, y + t·dy) / w."""

    x: int
    y: int
    dx: int
    dy: int
    w: int = 1

    def at(self, t: Fraction) -> RationalPoint:
        numerator, denominator = t.as_integer_ratio()
        x, y, dx, dy, w = self
        return x * denominator + dx * numerator, y * denominator + dy * numerator, w * denominator

    def halfway(self, low: Fraction, high: Fraction) -> RationalPoint:
        (a, b), (c, d), (x, y, dx, dy, w) = low.as_integer_ratio(), high.as_integer_ratio(), self
        numerator, denominator = a * d + c * b, 2 * b * d
        return x * denominator + dx * numerator, y * denominator + dy * numerator, w * denominator

    def box(self, low: Fraction = START, high: Fraction = END) -> tuple[int, int, int, int]:
        """Integer bounds around the part from `low` to `high`."""
        (x0, y0, w0), (x1, y1, w1) = self.at(low), self.at(high)
        xs, ys = (x0 // w0, x1 // w1), (y0 // w0, y1 // w1)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1


class PieceDifference:
    """The difference of two pieces: an open convex polygon.

    Its lower and upper edges are each kept from left to right, as (x, y, dx, dy), so that a binary
    search finds the edges below and above a point.
    """

    __slots__ = (
        "bottom",
        "left",
        "lower",
        "lower_xs",
        "polygon",
        "right",
        "top",
        "upper",
        "upper_xs",
    )

    def __init__(self, polygon: IntPolygon) -> None:
        self.polygon = polygon
        xs, ys = zip(*polygon, strict=True)
        self.left, self.bottom, self.right, self.top = xs[0], min(ys), max(xs), max(ys)
        sides = [(x0, y0, x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(polygon)]
        self.lower = [side for side in sides if side[2] > 0]
        self.upper = [side for side in reversed(sides) if side[2] < 0]
        self.lower_xs = [side[0] for side in self.lower]
        self.upper_xs = [side[0] + side[2] for side in self.upper]

    def sides(self) -> Iterator[Line]:
        return (Line(x0, y0, x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(self.polygon))

    def contains(self, position: RationalPoint) -> bool:
        x, y, w = position
        if not self.left * w < x < self.right * w:
            return False
        column = x // w
        x0, y0, dx, dy = self.lower[bisect_right(self.lower_xs, column) - 1]
        if dx * (y - y0 * w) <= dy * (x - x0 * w):
            return False
        x0, y0, dx, dy = self.upper[bisect_right(self.upper_xs, column) - 1]
        return dx * (y - y0 * w) > dy * (x - x0 * w)

    def span(self, line: Line) -> tuple[Fraction, Fraction] | None:
        """The open range of t for which the line is inside, by Cyrus–Beck clipping.

        Only the edges beside t from 0 to 1 are used, so only that part of the range is right. It
        is cut off at -1 and 2.
        """
        found = self._clipped(line)
        return found and (Fraction(*found[:2]), Fraction(*found[2:]))

    def _clipped(self, line: Line) -> tuple[int, int, int, int] | None:
        """Each end of `span` as a numerator and a denominator, which is quicker than a Fraction."""
        x, y, dx, dy, w = line
        least, most = min(x, x + dx) // w, max(x, x + dx) // w + 1
        sides = [(self.left, 0, 0, -1)] if least <= self.left else []
        if most >= self.right:
            sides.append((self.right, 0, 0, 1))
        for chain, xs in ((self.lower, self.lower_xs), (self.upper, self.upper_xs)):
            sides += chain[max(bisect_left(xs, least) - 1, 0) : bisect_right(xs, most)]
        enter, enter_den, leave, leave_den = -1, 1, 2, 1
        for side_x, side_y, along_x, along_y in pausing(sides, 1000):
            depth = along_x * (y - side_y * w) - along_y * (x - side_x * w)
            rate = along_x * dy - along_y * dx
            if depth <= 0 and depth + rate <= 0:
                return None
            if rate > 0 and -depth * enter_den > enter * rate:
                enter, enter_den = -depth, rate
            elif rate < 0 and depth * leave_den < leave * -rate:
                leave, leave_den = depth, -rate
        if enter * leave_den >= leave * enter_den:
            return None
        return enter, enter_den, leave, leave_den

    def outside(self, line: Line, low: Fraction, high: Fraction) -> list[tuple[Fraction, Fraction]]:
        """The parts of the line from `low` to `high` that are outside. One can be a point."""
        enter, enter_den, leave, leave_den = self._clipped(line) or (-1, 1, -1, 1)
        (low_num, low_den), (high_num, high_den) = low.as_integer_ratio(), high.as_integer_ratio()
        if leave * low_den <= low_num * leave_den or high_num * enter_den <= enter * high_den:
            return [(low, high)]
        parts = []
        if low_num * enter_den <= enter * low_den:
            parts.append((low, Fraction(enter, enter_den)))
        if leave * high_den <= high_num * leave_den:
            parts.append((Fraction(leave, leave_den), high))
        return parts
