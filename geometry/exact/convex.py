"""A convex shape prepared for the separating axis test: its axes and its shadows.

This is the innermost loop of `collide`, so it works on plain x and y rather than with `Vec`'s
operators. Where it adds 0.0, that turns -0.0 into 0.0.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import atan2, cos, dist, hypot, inf, sin
from typing import Any, Literal, NamedTuple

from geometry.caching import cached, cached_on_argument
from geometry.exact.arithmetic import IntVec, Lattice, plus_root
from geometry.exact.predicates import FILTER_MARGIN, UNDERFLOW, direction
from geometry.exact.upright import is_upright_box
from geometry.pacing import pausing
from geometry.results import AxisKind, AxisTest, Shadow
from geometry.shapes import Shape
from geometry.shapes.loops import normal_angles
from geometry.shapes.model import DETAILED
from geometry.shapes.moved_loop import MovedAngles
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec, make_tuple, opposite

Owner = Literal["a", "b"]

_MANY_SEARCHES = 50
_FAR = 1e4
"""Shapes more than this many times their size from the origin lose digits when projected."""


class Axis(NamedTuple):
    """A direction to test, and the two points that define it exactly."""

    kind: AxisKind
    vertices: tuple[int, ...]
    unit: Vec
    tail: Vec
    head: Vec
    """The axis runs from `tail` to `head` or, for an edge, a quarter turn clockwise of that."""

    def exactly(self) -> IntVec:
        """The direction as integers, at any length."""
        lattice = Lattice.holding((self.tail, self.head))
        (x0, y0), (x1, y1) = lattice.point(self.tail), lattice.point(self.head)
        if self.kind == "edge":
            return y1 - y0, x0 - x1
        return (x1 - x0, y1 - y0) if self.tail != self.head else (0, 1)


class Convex:
    """A convex polygon, a segment or a point, grown by a radius."""

    closed_corners: Sequence[Vec]
    angles: Sequence[float]
    bisect: Callable[[Any, float], int]
    """`bisect_left`, or the same done more quickly for these angles."""

    def __init__(self, shape: Shape) -> None:
        outline = outline_of(shape)
        self.points = outline.points
        self.corners = outline.convex_corners
        self.radius = outline.radius
        self.is_round = shape.is_round
        self.is_upright_box = is_upright_box(shape)
        self.clockwise = outline.clockwise
        left, bottom, right, top = shape.bounds
        self.size = max(right - left, top - bottom)
        self.magnitude = max(-left, -bottom, right, top)
        # From the leftmost corner on, the angles of the edge normals rise from −π to π. A corner
        # is the support point for every direction between the normals of its two edges, so a
        # binary search on these angles replaces the projection of every vertex.
        if moved := outline.moved:
            self.closed_corners, self.angles = moved.closed_corners, moved.angles
            self.bisect = MovedAngles.bisect
        else:
            self.closed_corners = closed = (*self.corners, self.corners[0])
            self.bisect = bisect_left
            if len(closed) > DETAILED:
                self.angles = normal_angles(*outline.closed_columns)
            else:  # The same, without first making the columns.
                self.angles = [atan2(p.x - q.x, q.y - p.y) for p, q in pairwise(closed)]

    @cached
    def edge_starts(self) -> Sequence[int]:
        """The user's vertices that start an edge. A repeated vertex makes none."""
        points = self.points
        starts = range(len(points) if len(points) > 2 else len(points) - 1)
        if len(points) == len(self.corners):
            return starts
        return [start for start in starts if points[start] != points[(start + 1) % len(points)]]

    @cached
    def edge_axes(self) -> list[Axis]:
        """The outward normals, in the order of the user's vertices."""
        return list(map(self.edge_axis, pausing(self.edge_starts, 400)))

    def edge_axis(self, start: int) -> Axis:
        points = self.points
        end = (start + 1) % len(points)
        tail, head = points[start], points[end]
        if self.clockwise:
            tail, head = head, tail
        x, y = head.y - tail.y, tail.x - head.x
        length = hypot(x, y)
        if UNDERFLOW < length < inf:
            normal = make_tuple(Vec, (x / length + 0.0, y / length + 0.0))
        else:
            normal = opposite(direction(tail, head).perpendicular())
        return make_tuple(Axis, ("edge", (start, end), normal, tail, head))

    def shadow(self, x: float, y: float, ahead: float, behind: float) -> Shadow:
        """On the unit axis (x, y). `ahead` is its angle, and `behind` that of its opposite."""
        corners, angles, bisect = self.closed_corners, self.angles, self.bisect
        low, high = corners[bisect(angles, behind)], corners[bisect(angles, ahead)]
        start, end = low.x * x + low.y * y + 0.0, high.x * x + high.y * y + 0.0
        if radius := self.radius:
            start, end, x, y = start - radius, end + radius, x * radius, y * radius
            low = make_tuple(Vec, (low.x - x, low.y - y))
            high = make_tuple(Vec, (high.x + x, high.y + y))
        return make_tuple(Shadow, (start, end, low, high))

    def rough_push(self, other: Convex, enough: float) -> float:
        """The shortest push of `other` through one of these edges, in floats, without radii.

        It stops at the first that is below `enough`.
        """
        shortest, corners, angles = inf, other.closed_corners, other.angles
        if len(self.corners) > _MANY_SEARCHES:  # Then it pays to make what is made on demand.
            corners, angles = list(corners), list(angles)
        for (x0, y0), angle in pausing(zip(self.corners, self.angles, strict=True), 1000):
            x, y = cos(angle), sin(angle)
            x1, y1 = corners[bisect_left(angles, atan2(-y, -x))]
            if (push := (x0 - x1) * x + (y0 - y1) * y) < shortest:
                shortest = push
                if push < enough:
                    break
        return shortest

    @cached
    def _on_lattice(self) -> tuple[Lattice, list[IntVec]]:
        lattice = Lattice.holding(self.corners, self.radius)
        return lattice, lattice.points(self.corners)

    def exact_extent(self, x: int, y: int, roughly: Vec, lattice: Lattice) -> int:
        """The greatest dot product of a corner with (x, y), of which `roughly` is the float form.

        The binary search gets close, and a walk to better neighbours corrects its rounding.
        """
        own_lattice, corners = self._on_lattice
        index = bisect_left(self.angles, atan2(roughly.y, roughly.x)) % len(corners)
        extent = corners[index][0] * x + corners[index][1] * y
        for step in (1, -1):
            while True:
                neighbour = (index + step) % len(corners)
                further = corners[neighbour][0] * x + corners[neighbour][1] * y
                if further <= extent:
                    break
                index, extent = neighbour, further
        return extent * (lattice.scale // own_lattice.scale)


@cached_on_argument
def convex_of(shape: Shape) -> Convex:
    """`shape` must be convex or flat."""
    return Convex(shape)


def smallest_trusted_push(a: Convex, b: Convex) -> float:
    """A push that floating point puts nearer to zero than this has to be worked out exactly."""
    magnitude = max(a.magnitude, b.magnitude)
    if magnitude > _FAR * max(a.size, b.size) or magnitude > 1e300:
        return inf
    return FILTER_MARGIN * magnitude + UNDERFLOW


def is_too_close_to_call(best: AxisTest, rivals: Iterable[AxisTest], trusted: float) -> bool:
    """Whether rounding may have chosen between two ways out that are equally short."""
    if best.push <= 0 or trusted == inf:
        return False
    limit = best.push + trusted * 1e-5
    if best.push_back < limit and best.push_forward < limit:
        return True  # Both ways along the deciding axis are as short.
    return any(
        abs(test.axis.cross(best.axis)) > FILTER_MARGIN for test in rivals if test.push < limit
    )


def tidy_translation(a: Convex, b: Convex, test: AxisTest, unit: Vec) -> Vec:
    """The MTV: `unit` times the push, computed so that round numbers stay round if they can.

    A slanted unit normal has been rounded by a square root. Projecting onto the edge's normal at
    its natural length needs no root, so that result is taken when the two agree.
    """
    x, y = unit.x * test.push + 0.0, unit.y * test.push + 0.0
    if x and y and len(test.vertices) == 2 and not (a.radius or b.radius):
        points = a.points if test.owner == "a" else b.points
        (x0, y0), (x1, y1) = points[test.vertices[0]], points[test.vertices[1]]
        if unit == test.axis:
            (from_x, from_y), (to_x, to_y) = test.shadow_a.low_point, test.shadow_b.high_point
        else:
            (from_x, from_y), (to_x, to_y) = test.shadow_a.high_point, test.shadow_b.low_point
        nx, ny = y1 - y0, x0 - x1
        dot, square = (to_x - from_x) * nx + (to_y - from_y) * ny, nx * nx + ny * ny
        if square:
            tidy = Vec(nx * dot / square + 0.0, ny * dot / square + 0.0)
            if dist(tidy, (x, y)) < 1e-10 * test.push:
                return tidy
    return Vec(x, y)


def exact_pushes(a: Convex, b: Convex, axis: Axis) -> tuple[float, float]:
    """maxA − minB and maxB − minA, with exact signs, rounded once."""
    lattice = max(a._on_lattice[0], b._on_lattice[0])
    radii = lattice.to_int(a.radius) + lattice.to_int(b.radius)
    x, y = axis.exactly()
    square = x * x + y * y

    def push(front: Convex, back: Convex) -> float:
        extent = front.exact_extent(x, y, axis.unit, lattice)
        extent += back.exact_extent(-x, -y, -axis.unit, lattice)
        return lattice.to_float(plus_root(radii * square, extent, square), square)

    return push(a, b), push(b, a)
