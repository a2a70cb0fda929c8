"""Where a ray that starts outside first meets one edge, or one edge grown by a radius.

The ray is origin + t·d. Every comparison is of integers, or the exact sign of a + b·√c.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from geometry.exact.arithmetic import ExactVec, IntVec, Lattice, plus_root, unit_along
from geometry.exact.predicates import orientation
from geometry.results import Edge
from geometry.shapes.ray import Ray
from geometry.shapes.vector import Vec


class Entry(NamedTuple):
    """Where a ray reaches a rounded edge."""

    t: Fraction
    """Exact if it is rational, and otherwise good to 28 digits."""
    normal: Vec
    tangent: bool


def point_at(ray: Ray, t: Fraction) -> ExactVec:
    origin = ExactVec.of(ray.origin)
    return origin + (ExactVec.of(ray.tip) - origin) * t


def meet_edge(ray: Ray, edge: Edge) -> Fraction | None:
    """The least t at which the ray is on the edge."""
    if orientation(ray.origin, ray.tip, edge[0]) * orientation(ray.origin, ray.tip, edge[1]) > 0:
        return None
    _, d, start, end = _from_origin(ray, edge, 0.0)
    along = _minus(end, start)
    if den := _cross(d, along):
        t = Fraction(_cross(start, along), den)
    else:  # The edge lies on the ray's line, so its nearer end is met first.
        t = Fraction(min(_dot(start, d), _dot(end, d)), _dot(d, d))
    return t if t >= 0 and (ray.endless or t <= 1) else None


def enter_rounded_edge(ray: Ray, edge: Edge, radius: float) -> Iterator[Entry]:
    """A rounded edge is a disc at each end, and a straight side to its left and right."""
    r, d, start, end = _from_origin(ray, edge, radius)
    for center in dict.fromkeys((start, end)):
        if entry := _enter_disc(d, center, r, ray.endless):
            yield entry
    if entry := _enter_side(d, start, end, r, ray.endless):
        yield entry


def _enter_disc(d: IntVec, center: IntVec, radius: int, endless: bool) -> Entry | None:
    """Solve |t·d − centre| = radius. The smaller root is (ahead − √discriminant) / |d|²."""
    square, ahead = _dot(d, d), _dot(center, d)
    discriminant = radius * radius * square - _cross(d, center) ** 2
    if ahead < 0 or discriminant < 0:
        return None
    if not endless and plus_root(ahead - square, -1, discriminant) > 0:
        return None
    x, y = (plus_root(ahead * d[i] - square * center[i], -d[i], discriminant) for i in (0, 1))
    t = plus_root(ahead, -1, discriminant) / square
    return Entry(t, ExactVec(x, y).unit(), tangent=discriminant == 0)


def _enter_side(d: IntVec, start: IntVec, end: IntVec, radius: int, endless: bool) -> Entry | None:
    """The side that faces the ray is where e × (t·d − start) = radius·|e|, for the edge e."""
    if _cross(_minus(end, start), d) > 0:
        start, end = end, start
    e = _minus(end, start)
    closing, square = -_cross(e, d), _dot(e, e)
    if closing == 0:
        return None  # A parallel ray meets a disc first.
    # t = (height − radius·√square) / closing
    height = -_cross(e, start)
    if plus_root(height, -radius, square) < 0:
        return None
    if not endless and plus_root(height - closing, -radius, square) > 0:
        return None
    # e · (t·d − start) must lie in [0, square]. Both sides are multiplied by `closing`.
    term, factor = height * _dot(e, d) - closing * _dot(e, start), -radius * _dot(e, d)
    if (
        plus_root(term, factor, square) < 0
        or plus_root(term - closing * square, factor, square) > 0
    ):
        return None
    t = plus_root(height, -radius, square) / closing
    return Entry(t, unit_along(-e[1], e[0]), tangent=False)


def _from_origin(ray: Ray, edge: Edge, radius: float) -> tuple[int, IntVec, IntVec, IntVec]:
    """The radius, d and the edge's ends as integers, measured from the ray's origin."""
    lattice = Lattice.holding((ray.origin, ray.tip, *edge), radius)
    origin = lattice.point(ray.origin)
    d, start, end = (_minus(lattice.point(point), origin) for point in (ray.tip, *edge))
    return lattice.to_int(radius), d, start, end


def _minus(p: IntVec, q: IntVec) -> IntVec:
    return p[0] - q[0], p[1] - q[1]


def _dot(p: IntVec, q: IntVec) -> int:
    return p[0] * q[0] + p[1] * q[1]


def _cross(p: IntVec, q: IntVec) -> int:
    return p[0] * q[1] - p[1] * q[0]
