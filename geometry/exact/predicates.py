"""Geometric predicates: questions whose answers are exact for the doubles given.

Each tries plain floating point first, as a filter, and turns to integers only when the result is
too small to be trusted. An overflow, which gives inf or nan, also fails the filter.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction

from geometry.exact.arithmetic import ExactVec, Lattice, Point, plus_root
from geometry.pacing import pausing
from geometry.shapes.vector import Vec

FILTER_MARGIN = 1e-9
"""A difference below this share of its operands has lost too many digits to be trusted."""
UNDERFLOW = 1e-290
"""Below this, doubles start to lose digits whatever the operands."""

# Shewchuk's bound for the orientation determinant is a little over 3 * 2**-53.
_ORIENTATION_ERROR = 2.0**-51


def orientation(start: Point, end: Point, point: Point) -> int:
    """1 if `point` lies left of the line from `start` to `end`, -1 if right, 0 if on it."""
    if type(start) is type(end) is type(point) is Vec:
        x, y = start.x, start.y
        left = (end.x - x) * (point.y - y)
        right = (end.y - y) * (point.x - x)
        if abs(left - right) > _ORIENTATION_ERROR * abs(left + right) + UNDERFLOW:
            return 1 if left > right else -1
    return _exact_orientation(start, end, point)


def turns_of(loop: Sequence[Vec]) -> list[int]:
    """The orientation of each vertex of a loop between its neighbours, with the filter inlined."""
    turns: list[int] = []
    (x0, y0), (x1, y1) = loop[-1], loop[0]
    in_x, in_y = x1 - x0, y1 - y0
    for x2, y2 in pausing([*loop[1:], loop[0]], 2000):
        out_x, out_y = x2 - x1, y2 - y1
        left, right = in_x * out_y, in_y * out_x
        if abs(left - right) > _ORIENTATION_ERROR * abs(left + right) + UNDERFLOW:
            turns.append(1 if left > right else -1)
        else:
            turns.append(_exact_orientation(loop[len(turns) - 1], Vec(x1, y1), Vec(x2, y2)))
        x1, y1 = x2, y2
        in_x, in_y = out_x, out_y
    return turns


def _exact_orientation(start: Point, end: Point, point: Point) -> int:
    if point in (start, end) or start.x == end.x == point.x or start.y == end.y == point.y:
        return 0
    ratios: list[tuple[int, int]] = [number.as_integer_ratio() for number in (*start, *end, *point)]
    scale = math.lcm(*[denominator for _, denominator in ratios])
    x0, y0, x1, y1, x, y = [numerator * (scale // denominator) for numerator, denominator in ratios]
    area = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
    return (area > 0) - (area < 0)


def precedes(first: Point, second: Point) -> bool:
    """Whether `first` comes first in (x, y) order, which sorts points of one line along it."""
    return (first.x, first.y) < (second.x, second.y)


def on_edge(point: Point, start: Vec, end: Vec) -> bool:
    """Whether the point lies on the edge, its ends included."""
    place = point.x, point.y
    between = start <= place <= end or end <= place <= start
    return between and orientation(start, end, point) == 0


def edges_cross(p: Vec, q: Vec, r: Vec, s: Vec) -> bool:
    """Whether pq and rs pass through each other, away from all four ends."""
    return (
        orientation(p, q, r) * orientation(p, q, s) < 0
        and orientation(r, s, p) * orientation(r, s, q) < 0
    )


def crossing_point(p: Vec, q: Vec, r: Vec, s: Vec) -> ExactVec:
    """Where pq crosses rs. The two must cross."""
    lattice = Lattice.holding((p, q, r, s))
    (px, py), (qx, qy), (rx, ry), (sx, sy) = map(lattice.point, (p, q, r, s))
    den = (qx - px) * (sy - ry) - (qy - py) * (sx - rx)
    numerator = (rx - px) * (sy - ry) - (ry - py) * (sx - rx)
    return ExactVec(
        Fraction(px * den + (qx - px) * numerator, den * lattice.scale),
        Fraction(py * den + (qy - py) * numerator, den * lattice.scale),
    )


def within_corner(before: Point, corner: Point, after: Point, point: Point) -> bool:
    """Whether `point` is strictly within the angle left of the path before, corner, after."""
    left_of_arrival = orientation(before, corner, point) > 0
    left_of_departure = orientation(corner, after, point) > 0
    if orientation(before, corner, after) > 0:
        return left_of_arrival and left_of_departure
    return left_of_arrival or left_of_departure


def gap_to_edge(center: Vec, radius: float, start: Vec, end: Vec, edge_radius: float = 0) -> float:
    """The distance from `center` to the edge, less both radii. Its sign is exact."""
    x, y = center.x - start.x, center.y - start.y
    dx, dy = end.x - start.x, end.y - start.y
    length = math.hypot(dx, dy)
    if length:
        dx, dy = dx / length, dy / length
    along = min(max(x * dx + y * dy, 0.0), length)
    gap = math.hypot(x - dx * along, y - dy * along) - (radius + edge_radius)
    if math.inf > abs(gap) > FILTER_MARGIN * (abs(x) + abs(y) + length) + UNDERFLOW:
        return gap
    return _exact_gap_to_edge(center, radius, start, end, edge_radius)


def _exact_gap_to_edge(
    center: Vec, radius: float, start: Vec, end: Vec, edge_radius: float
) -> float:
    lattice = Lattice.holding((center, start, end), radius, edge_radius)
    (cx, cy), (sx, sy), (ex, ey) = map(lattice.point, (center, start, end))
    scaled_radius = lattice.to_int(radius) + lattice.to_int(edge_radius)
    x, y, dx, dy = cx - sx, cy - sy, ex - sx, ey - sy
    along, square = x * dx + y * dy, dx * dx + dy * dy
    if 0 < along < square:
        return lattice.to_float(
            plus_root(-scaled_radius * square, abs(dx * y - dy * x), square), square
        )
    if along > 0:
        x, y = x - dx, y - dy
    return lattice.to_float(plus_root(-scaled_radius, 1, x * x + y * y))


def direction(tail: Vec, head: Vec) -> Vec:
    """The unit vector from `tail` to `head`, however near or far. Up, if they are one point."""
    dx, dy = head.x - tail.x, head.y - tail.y
    length = math.hypot(dx, dy)
    if UNDERFLOW < length < math.inf:
        return Vec(dx / length + 0.0, dy / length + 0.0)  # Adding 0.0 turns -0.0 into 0.0.
    if tail == head:
        return Vec(0.0, 1.0)
    return (ExactVec.of(head) - ExactVec.of(tail)).unit()
