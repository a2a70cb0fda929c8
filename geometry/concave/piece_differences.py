"""The translations of A that make it overlap B, as a union of open convex polygons.

A piece of A overlaps a piece of B when its translation lies strictly inside their Minkowski
difference. Call that polygon a blocker. Because blockers are open, two that only abut leave a free
line between them: a slot that fits exactly. All coordinates here are whole numbers on one lattice.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from geometry.caching import once_each
from geometry.concave.decomposition import Seam, partition
from geometry.exact.arithmetic import Lattice, Whole
from geometry.exact.box_index import BoxIndex
from geometry.pacing import checkpoint, pausing
from geometry.shapes.box import Box
from geometry.shapes.loops import edges_of
from geometry.shapes.outline import Outline

Ring = list[Whole]
"""A convex polygon, counter-clockwise from its least corner. It may be a segment or a point."""
Spot = tuple[int, int, int]
"""The point (x / w, y / w), with w above 0."""

START, END = Fraction(0), Fraction(1)


class Line(NamedTuple):
    """The points (x + t·dx, y + t·dy) / w."""

    x: int
    y: int
    dx: int
    dy: int
    w: int = 1

    def at(self, t: Fraction) -> Spot:
        top, bottom = t.numerator, t.denominator
        x, y, dx, dy, w = self
        return x * bottom + dx * top, y * bottom + dy * top, w * bottom

    def box(self, low: Fraction = START, high: Fraction = END) -> tuple[int, int, int, int]:
        """Whole bounds around the stretch from `low` to `high`."""
        (x0, y0, w0), (x1, y1, w1) = self.at(low), self.at(high)
        xs, ys = (x0 // w0, x1 // w1), (y0 // w0, y1 // w1)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1


class Blocker:
    """An open convex polygon, kept as its floor and its ceiling, each from left to right."""

    __slots__ = (
        "bottom",
        "ceiling",
        "ceiling_xs",
        "floor",
        "floor_xs",
        "left",
        "right",
        "ring",
        "top",
    )

    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        xs, ys = zip(*ring, strict=True)
        self.left, self.bottom, self.right, self.top = xs[0], min(ys), max(xs), max(ys)
        sides = [(x0, y0, x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(ring)]
        self.floor = [side for side in sides if side[2] > 0]
        self.ceiling = [side for side in reversed(sides) if side[2] < 0]
        self.floor_xs = [side[0] for side in self.floor]
        self.ceiling_xs = [side[0] + side[2] for side in self.ceiling]

    def sides(self) -> list[Line]:
        return [Line(x0, y0, x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(self.ring)]

    def contains(self, spot: Spot) -> bool:
        x, y, w = spot
        if not self.left * w < x < self.right * w:
            return False
        column = x // w
        x0, y0, dx, dy = self.floor[bisect_right(self.floor_xs, column) - 1]
        if dx * (y - y0 * w) <= dy * (x - x0 * w):
            return False
        x0, y0, dx, dy = self.ceiling[bisect_right(self.ceiling_xs, column) - 1]
        return dx * (y - y0 * w) > dy * (x - x0 * w)

    def span(self, line: Line) -> tuple[Fraction, Fraction] | None:
        """The open range of t inside, cut off at -1 and 2. It is right for t from 0 to 1."""
        x, y, dx, dy, w = line
        least, most = min(x, x + dx) // w, max(x, x + dx) // w + 1
        sides = [(self.left, 0, 0, -1), (self.right, 0, 0, 1)]
        for chain, xs in ((self.floor, self.floor_xs), (self.ceiling, self.ceiling_xs)):
            sides += chain[max(bisect_left(xs, least) - 1, 0) : bisect_right(xs, most)]
        enter, enter_over, leave, leave_over = -1, 1, 2, 1
        for side_x, side_y, along_x, along_y in sides:
            depth = along_x * (y - side_y * w) - along_y * (x - side_x * w)
            rate = along_x * dy - along_y * dx
            if depth <= 0 and depth + rate <= 0:
                return None
            if rate > 0 and -depth * enter_over > enter * rate:
                enter, enter_over = -depth, rate
            elif rate < 0 and depth * leave_over < leave * -rate:
                leave, leave_over = depth, -rate
        if enter * leave_over >= leave * enter_over:
            return None
        return Fraction(enter, enter_over), Fraction(leave, leave_over)

    def outside(self, line: Line, low: Fraction, high: Fraction) -> list[tuple[Fraction, Fraction]]:
        """What this blocker leaves free of a closed stretch. That can be a single point."""
        span = self.span(line)
        if span is None or span[1] <= low or high <= span[0]:
            return [(low, high)]
        return [(start, end) for start, end in ((low, span[0]), (span[1], high)) if start <= end]


class Blockers:
    """The blockers of two outlines, each built when it is first needed. Radii are ignored."""

    def __init__(self, a: Outline, b: Outline, clearance: float = 0.0) -> None:
        """`clearance` grows every blocker by that much in x and in y."""
        # A flat piece can lie along a seam, inside the shape and yet inside none of its pieces.
        parts = [
            _pieces(a),
            _pieces(b),
            _covers(a) if b.whiskers else _NONE,
            _covers(b) if a.whiskers else _NONE,
        ]
        self.lattice = max(Lattice.holding((), clearance), *(part.lattice for part in parts))
        pieces_a, pieces_b, covers_a, covers_b = (part.on(self.lattice) for part in parts)
        self._piece_counts = len(pieces_a), len(pieces_b)
        self._mirrored = [_mirror(ring) for ring in pieces_a + covers_a]
        self._fixed = pieces_b + covers_b
        if margin := self.lattice.whole(clearance):
            square = [(-margin, -margin), (margin, -margin), (margin, margin), (-margin, margin)]
            self._fixed = [convex_sum(ring, square) for ring in self._fixed]
        self._mirrored_boxes = [_box(ring) for ring in self._mirrored]
        self._fixed_index = BoxIndex([_box(ring) for ring in self._fixed])
        self._built: dict[tuple[int, int], Blocker] = {}
        self._useful: list[Blocker] = []

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Each piece of A with each piece of B."""
        count_a, count_b = self._piece_counts
        return product(range(count_a), range(count_b))

    def ring(self, i: int, j: int) -> Ring:
        return convex_sum(self._mirrored[i], self._fixed[j])

    def blocker(self, i: int, j: int) -> Blocker:
        if (i, j) not in self._built:
            checkpoint()
            self._built[i, j] = Blocker(self.ring(i, j))
        return self._built[i, j]

    def near(self, box: tuple[int, int, int, int]) -> Iterator[Blocker]:
        """The blockers whose bounds meet `box`, those of large pieces first."""
        left, bottom, right, top = box
        for i, (min_x, min_y, max_x, max_y) in pausing(enumerate(self._mirrored_boxes), 10):
            reach = Box(left - max_x, bottom - max_y, right - min_x, top - min_y)
            for j in pausing(self._fixed_index.query(reach), 100):
                yield self.blocker(i, j)

    def around(self, spot: Spot) -> Blocker | None:
        """A blocker that contains the spot: if possible, one that was returned before."""
        checkpoint()
        x, y = spot[0] // spot[2], spot[1] // spot[2]
        for blocker in reversed(self._useful):
            if (
                blocker.left <= x <= blocker.right
                and blocker.bottom <= y <= blocker.top
                and blocker.contains(spot)
            ):
                return blocker
        for blocker in self.near((x, y, x + 1, y + 1)):
            if blocker.contains(spot):
                self._useful.append(blocker)
                return blocker
        return None


def convex_sum(first: Ring, second: Ring) -> Ring:
    """The Minkowski sum: the edges of both, in order of direction."""
    if len(first) == 1 or len(second) == 1:
        return [(x0 + x1, y0 + y1) for x0, y0 in first for x1, y1 in second]
    closed_first, closed_second = first + first[:2], second + second[:2]
    ring: Ring = []
    i = j = 0
    while i < len(first) or j < len(second):
        (x0, y0), (x1, y1) = closed_first[i], closed_first[i + 1]
        (u0, v0), (u1, v1) = closed_second[j], closed_second[j + 1]
        ring.append((x0 + u0, y0 + v0))
        if i == len(first) or j == len(second):
            turn = 1 if j == len(second) else -1
        else:
            turn = (x1 - x0) * (v1 - v0) - (y1 - y0) * (u1 - u0)
        i += turn >= 0
        j += turn <= 0
        if len(ring) % 1000 == 0:
            checkpoint()
    return ring


class _Rings(NamedTuple):
    lattice: Lattice
    rings: list[Ring]

    def on(self, lattice: Lattice) -> list[Ring]:
        factor = lattice.scale // self.lattice.scale
        return [[(x * factor, y * factor) for x, y in ring] for ring in self.rings]


_NONE = _Rings(Lattice(1), [])


@once_each
def _pieces(outline: Outline) -> _Rings:
    lattice = Lattice.holding(outline.points)
    rings = [list(map(lattice.point, pausing(piece, 500))) for piece in partition(outline).pieces]
    return _Rings(lattice, sorted(rings, key=_area, reverse=True))


@once_each
def _covers(outline: Outline) -> _Rings:
    kites = [_kite(seam) for seam in pausing(partition(outline).seams, 50)]
    lattice = max((kite.lattice for kite in kites), default=_NONE.lattice)
    return _Rings(lattice, [kite.on(lattice)[0] for kite in pausing(kites, 100)])


def _kite(seam: Seam) -> _Rings:
    """A convex piece across a seam: its two ends, and a point a little way to either side."""
    lattice = Lattice.holding(seam)
    (x0, y0), right, (x1, y1), left = map(lattice.point, seam)
    shrink = 1
    while True:
        right_tip, left_tip = (
            ((x0 + x1) * (shrink - 1) + 2 * x, (y0 + y1) * (shrink - 1) + 2 * y)
            for x, y in (right, left)
        )
        start, end = (2 * shrink * x0, 2 * shrink * y0), (2 * shrink * x1, 2 * shrink * y1)
        if _area([left_tip, start, right_tip]) > 0 < _area([right_tip, end, left_tip]):
            ring = _from_least([start, right_tip, end, left_tip])
            return _Rings(Lattice(2 * shrink * lattice.scale), [ring])
        shrink = max(2, shrink * shrink)


def _area(ring: Ring) -> int:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges_of(ring))


def _from_least(ring: Ring) -> Ring:
    first = ring.index(min(ring))
    return ring[first:] + ring[:first]


def _mirror(ring: Ring) -> Ring:
    return _from_least([(-x, -y) for x, y in ring])


def _box(ring: Ring) -> Box:
    xs, ys = zip(*ring, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
