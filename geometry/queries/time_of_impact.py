"""The exact time of impact of two shapes that move in straight lines.

Only the motion of one relative to the other matters. They first touch where a vertex of one, grown
by the radii, runs into an edge or a vertex of the other.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import compress, product
from typing import NamedTuple

from geometry.exact.arithmetic import ExactVec, IntVec, Lattice, plus_root, rounded, unit_along
from geometry.exact.box_index import BoxIndex
from geometry.exact.float_limits import clamped, rounding_error
from geometry.exact.wedges import runs_into, separates, wedge_along, wedges_at
from geometry.pacing import pausing
from geometry.results import Impact
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.loops import edge_box
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import ZERO, Vec, opposite


class _Hit(NamedTuple):
    time: Fraction
    on_corner: bool
    normal: IntVec
    """It points at the moving vertex."""
    is_tangent: bool = False


class _Contact(NamedTuple):
    rank: tuple[Fraction, bool, bool]
    """The earliest wins. At equal times, a normal that separates the shapes, then an edge's."""
    vertex: Vec
    normal: Vec


class StraightPair(NamedTuple):
    a: Shape
    b: Shape
    motion_a: Vec
    motion_b: Vec

    def first_contact(self) -> Impact | None:
        """The shapes must start apart."""
        return self._first(blocking=False)

    def first_block(self) -> Impact | None:
        """The first contact that goes on into an overlap. The shapes may start in touch."""
        return self._first(blocking=True)

    def _first(self, blocking: bool) -> Impact | None:
        a, b, motion_a, motion_b = self
        if motion_a == motion_b:
            return None
        first, second = outline_of(a), outline_of(b)
        margin = first.radius + second.radius + 8 * rounding_error(a, b)
        of_a = _earliest(first, second, motion_a, motion_b, margin, blocking)
        of_b = _earliest(second, first, motion_b, motion_a, margin, blocking)
        if of_b and (of_a is None or of_b.rank < of_a.rank):
            return _impact(of_b, motion_b, second.radius, opposite(of_b.normal))
        return _impact(of_a, motion_a, first.radius, of_a.normal) if of_a else None


def _impact(contact: _Contact, motion: Vec, radius: float, normal: Vec) -> Impact:
    time = contact.rank[0]
    place = (ExactVec.of(contact.vertex) + ExactVec.of(motion) * time).rounded()
    return Impact(min(rounded(time), 1.0), normal, clamped(place - contact.normal * radius))


def _earliest(
    mover: Outline, wall: Outline, motion: Vec, wall_motion: Vec, margin: float, blocking: bool
) -> _Contact | None:
    """The first vertex of `mover` to reach an edge of `wall`."""
    points = (*mover.vertices, *wall.vertices, motion, wall_motion)
    lattice = Lattice.holding(points, mover.radius, wall.radius)
    (own_x, own_y), (wall_x, wall_y) = lattice.point(motion), lattice.point(wall_motion)
    dx, dy = own_x - wall_x, own_y - wall_y
    radius = lattice.to_int(mover.radius) + lattice.to_int(wall.radius)

    best = None
    for vertex, edge in pausing(_candidates(mover, wall, unit_along(dx, dy), margin), 30):
        x, y = lattice.point(vertex)
        start, end = map(lattice.point, wall.edges[edge])
        for time, on_corner, normal, is_tangent in _hits((x, y), (dx, dy), radius, start, end):
            if (best and time > best.rank[0]) or (blocking and is_tangent):
                continue
            own = wedges_at(mover, vertex, lattice)
            theirs = [wedge_along(start, end, wall.is_bare(edge))]
            for corner, (u, v) in zip(wall.edges[edge], (start, end), strict=True):
                if u == x + dx * time and v == y + dy * time:
                    theirs = wedges_at(wall, corner, lattice)
            # Where two corners meet, not every edge's normal separates the shapes.
            separated = [separates(normal, *pair) for pair in product(own, theirs)]
            penetrates = not all(separated)
            # With a radius, every hit but a tangent one goes on into an overlap.
            if blocking and not radius:
                pairs = compress(product(own, theirs), separated)
                if not any(runs_into(*pair, (dx, dy)) for pair in pairs):
                    continue
            if best is None or (time, penetrates, on_corner) < best.rank:
                best = _Contact((time, penetrates, on_corner), vertex, unit_along(*normal))
    return best


def _candidates(
    mover: Outline, wall: Outline, heading: Vec, margin: float
) -> Iterator[tuple[Vec, int]]:
    """Each vertex with the edges that its line of travel comes near.

    Everything is projected onto a line across the motion, where a vertex does not move.
    """
    if margin > 1e280:
        heading = ZERO  # The products could overflow, so let everything through.

    def across(point: Vec) -> Vec:
        return Vec(heading.cross(point), 0.0)

    index = BoxIndex([edge_box(across(p), across(q)) for p, q in pausing(wall.edges, 300)])
    for vertex in pausing(mover.vertices, 50):
        for edge in index.query(Box(*across(vertex), *across(vertex)).grown(margin)):
            yield vertex, edge


def _hits(point: IntVec, motion: IntVec, radius: int, start: IntVec, end: IntVec) -> Iterator[_Hit]:
    """When a moving disc, which does not overlap an edge, reaches its side and its two ends."""
    mx, my = motion
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    square = dx * dx + dy * dy
    # The side: the disc's height above it falls at the closing speed, until it equals the radius.
    # A point that starts on the edge's line counts as coming from the side that it moves away from.
    side = (dx * y - dy * x) or (dy * mx - dx * my)
    nx, ny = (-dy, dx) if side > 0 else (dy, -dx)
    height, closing = nx * x + ny * y, -(nx * mx + ny * my)
    if closing > 0 and plus_root(height - closing, -radius, square) <= 0:
        time = plus_root(height, -radius, square) / closing
        if time >= 0 and 0 <= x * dx + y * dy + time * (mx * dx + my * dy) <= square:
            yield _Hit(time, False, (nx, ny))

    # The ends: solve |(u, v) + time·motion| = radius, a quadratic in time.
    speed_squared = mx * mx + my * my
    for u, v in ((x, y), (x - dx, y - dy)):
        closing = -(u * mx + v * my)
        discriminant = closing * closing - speed_squared * (u * u + v * v - radius * radius)
        if (
            closing > 0
            and discriminant >= 0
            and plus_root(closing - speed_squared, -1, discriminant) <= 0
        ):
            time = plus_root(closing, -1, discriminant) / speed_squared
            numerator, denominator = time.as_integer_ratio()
            normal = u * denominator + mx * numerator, v * denominator + my * numerator
            yield _Hit(time, True, normal if radius else (-mx, -my), discriminant == 0)
