"""The Minkowski difference B − A of concave shapes, as a union of convex ones.

Cut both shapes into convex pieces. A piece of A overlaps a piece of B when the translation of A
lies strictly inside the difference of those two pieces. Each difference is an open set, so two that
only abut leave a free line between them: a slot that fits exactly. All coordinates here are
integers on one lattice.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product, starmap
from typing import NamedTuple

from geometry.concave.integer_pieces import (
    IntPolygon,
    bounds_of,
    convex_sum,
    diagonal_covers,
    integer_pieces,
    mirrored,
)
from geometry.exact.arithmetic import IntVec, Lattice
from geometry.exact.box_index import BoxIndex
from geometry.pacing import checkpoint, pausing
from geometry.results import Loop
from geometry.shapes.box import Box
from geometry.shapes.loops import edges_of
from geometry.shapes.outline import Outline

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
        numerator, denominator = t.numerator, t.denominator
        x, y, dx, dy, w = self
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
        x, y, dx, dy, w = line
        least, most = min(x, x + dx) // w, max(x, x + dx) // w + 1
        sides = [(self.left, 0, 0, -1), (self.right, 0, 0, 1)]
        for chain, xs in ((self.lower, self.lower_xs), (self.upper, self.upper_xs)):
            sides += chain[max(bisect_left(xs, least) - 1, 0) : bisect_right(xs, most)]
        # Each t is kept as a numerator and a denominator, which is quicker than a Fraction.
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
        return Fraction(enter, enter_den), Fraction(leave, leave_den)

    def outside(self, line: Line, low: Fraction, high: Fraction) -> list[tuple[Fraction, Fraction]]:
        """The parts of the line from `low` to `high` that are outside. One can be a point."""
        span = self.span(line)
        if span is None or span[1] <= low or high <= span[0]:
            return [(low, high)]
        return [(start, end) for start, end in ((low, span[0]), (span[1], high)) if start <= end]


class PieceDifferences:
    """The difference of each piece of A and each piece of the obstacles, built on first use.

    The differences are those of the cores. What they are to be grown by is in `radii`.
    """

    def __init__(self, a: Outline, *obstacles: Outline, padding: Loop = ()) -> None:
        """`padding` is added to every difference. It is convex, from its leftmost corner."""
        # A flat piece can lie along a diagonal: inside the other shape, yet strictly inside
        # none of its pieces. Extra pieces that cover the diagonals catch it.
        moving = [integer_pieces(a)]
        fixed = [(integer_pieces(b), b.radius) for b in pausing(obstacles, 50)]
        self._piece_counts = len(moving[0].polygons), sum(len(part.polygons) for part, _ in fixed)
        if any(b.bare_edges for b in obstacles):
            moving.append(diagonal_covers(a))
        if a.bare_edges:
            fixed += [(diagonal_covers(b), b.radius) for b in pausing(obstacles, 50)]

        self.lattice = lattice = max(
            Lattice.holding(padding, a.radius, *(b.radius for b in obstacles)),
            *(part.lattice for part in moving),
            *(part.lattice for part, _ in fixed),
        )
        self._mirrored = [mirrored(polygon) for part in moving for polygon in part.on(lattice)]
        self._fixed = [polygon for part, _ in pausing(fixed, 200) for polygon in part.on(lattice)]
        self.radii = [
            lattice.to_int(a.radius) + lattice.to_int(radius)
            for part, radius in fixed
            for _ in part.polygons
        ]
        """For each piece of the obstacles, its radius plus that of A."""
        pad = lattice.points(padding)
        self.padding_sides = {(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(pad)}
        if pad:
            self._fixed = [list(convex_sum(polygon, pad)) for polygon in pausing(self._fixed, 10)]
        self._mirrored_boxes = [bounds_of(polygon) for polygon in self._mirrored]
        self._fixed_boxes = [
            bounds_of(polygon).grown(radius)
            for polygon, radius in zip(self._fixed, self.radii, strict=True)
        ]
        self._fixed_index = BoxIndex(self._fixed_boxes)
        self._built: dict[tuple[int, int], PieceDifference] = {}
        self._returned: list[PieceDifference] = []

    def largest_coordinate(self) -> int:
        """No difference reaches further from the origin, in x or in y, even when grown."""
        boxes = self._mirrored_boxes + self._fixed_boxes
        return 2 * int(max(abs(side) for box in boxes for side in box))

    def pairs(self) -> Iterable[tuple[int, int]]:
        """Each piece of A with each piece of B."""
        count_a, count_b = self._piece_counts
        return pausing(product(range(count_a), range(count_b)), 10)

    def corners(self, i: int, j: int) -> Iterable[IntVec]:
        """The corners of the difference of piece i of A and piece j of B."""
        return pausing(convex_sum(self._mirrored[i], self._fixed[j]), 300)

    def difference(self, i: int, j: int) -> PieceDifference:
        if (i, j) not in self._built:
            checkpoint()
            self._built[i, j] = PieceDifference(list(self.corners(i, j)))
        return self._built[i, j]

    def near(self, box: tuple[int, int, int, int]) -> Iterator[PieceDifference]:
        """The differences whose bounds meet `box`, those of large pieces first."""
        return starmap(self.difference, self.pairs_near(box))

    def pairs_near(self, box: tuple[int, int, int, int]) -> Iterator[tuple[int, int]]:
        left, bottom, right, top = box
        for i, (min_x, min_y, max_x, max_y) in pausing(enumerate(self._mirrored_boxes), 10):
            reach = Box(left - max_x, bottom - max_y, right - min_x, top - min_y)
            for j in pausing(self._fixed_index.query(reach), 100):
                yield i, j

    def containing(self, position: RationalPoint) -> PieceDifference | None:
        """A difference that contains the point: if possible, one that was returned before."""
        checkpoint()
        x, y = position[0] // position[2], position[1] // position[2]
        for difference in reversed(self._returned):
            if (
                difference.left <= x <= difference.right
                and difference.bottom <= y <= difference.top
                and difference.contains(position)
            ):
                return difference
        for difference in self.near((x, y, x + 1, y + 1)):
            if difference.contains(position):
                self._returned.append(difference)
                return difference
        return None
