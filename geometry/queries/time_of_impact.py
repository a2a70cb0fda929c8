"""The first contact of two moving shapes that start apart.

Only the motion of one relative to the other matters. They first touch where a vertex of one, grown
by the radii, runs into an edge or a vertex of the other.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from geometry.exact.arithmetic import ExactVec, Lattice, Whole, plus_root, rounded, unit_along
from geometry.exact.box_index import BoxIndex
from geometry.pacing import pausing
from geometry.queries.collision import rounding_of
from geometry.results import Impact
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.circle_polygons import finite
from geometry.shapes.loops import edge_box
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import ZERO, Vec


class _Hit(NamedTuple):
    time: Fraction
    on_corner: bool
    normal: Whole
    """It points at the moving vertex."""


class _Contact(NamedTuple):
    rank: tuple[Fraction, bool, bool]
    """The time, then the normal's faults: it does not part the shapes, or no edge has it."""
    vertex: Vec
    normal: Vec


def first_contact(a: Shape, b: Shape, motion_a: Vec, motion_b: Vec) -> Impact | None:
    if motion_a == motion_b:
        return None
    first, second = outline_of(a), outline_of(b)
    margin = first.radius + second.radius + 8 * rounding_of(a, b)
    of_a = _earliest(first, second, motion_a, motion_b, margin)
    of_b = _earliest(second, first, motion_b, motion_a, margin)
    if of_b and (of_a is None or of_b.rank < of_a.rank):
        return _impact(of_b, motion_b, second.radius, ZERO - of_b.normal)
    return _impact(of_a, motion_a, first.radius, of_a.normal) if of_a else None


def _impact(contact: _Contact, motion: Vec, radius: float, normal: Vec) -> Impact:
    time = contact.rank[0]
    place = (ExactVec.of(contact.vertex) + ExactVec.of(motion) * time).rounded()
    return Impact(min(rounded(time), 1.0), normal, finite(place - contact.normal * radius))


def _earliest(
    mover: Outline, wall: Outline, motion: Vec, wall_motion: Vec, margin: float
) -> _Contact | None:
    """The first vertex of `mover` to reach an edge of `wall`."""
    points = (*mover.vertices, *wall.vertices, motion, wall_motion)
    lattice = Lattice.holding(points, mover.radius, wall.radius)
    (own_x, own_y), (wall_x, wall_y) = lattice.point(motion), lattice.point(wall_motion)
    dx, dy = own_x - wall_x, own_y - wall_y
    radius = lattice.whole(mover.radius) + lattice.whole(wall.radius)
    beside_mover, beside_wall = _neighbours(mover), _neighbours(wall)

    def heights(corner: Vec, others: list[Vec], normal: Whole) -> list[int]:
        x, y = lattice.point(corner)
        return [(u - x) * normal[0] + (v - y) * normal[1] for u, v in map(lattice.point, others)]

    best = None
    for vertex, edge in pausing(_in_line(mover, wall, unit_along(dx, dy), margin), 30):
        x, y = lattice.point(vertex)
        start, end = map(lattice.point, wall.edges[edge])
        for time, on_corner, normal in _hits((x, y), (dx, dy), radius, start, end):
            if best and time > best.rank[0]:
                continue
            # Where two corners meet, not every edge's normal parts them.
            digs_in = min(heights(vertex, beside_mover[vertex], normal)) < 0
            for corner, (u, v) in zip(wall.edges[edge], (start, end), strict=True):
                if u == x + dx * time and v == y + dy * time:
                    digs_in |= max(heights(corner, beside_wall[corner], normal)) > 0
            if best is None or (time, digs_in, on_corner) < best.rank:
                best = _Contact((time, digs_in, on_corner), vertex, unit_along(*normal))
    return best


def _neighbours(outline: Outline) -> dict[Vec, list[Vec]]:
    neighbours = defaultdict(list)
    for start, end in pausing(outline.edges, 1000):
        neighbours[start].append(end)
        neighbours[end].append(start)
    return neighbours


def _in_line(mover: Outline, wall: Outline, way: Vec, margin: float) -> Iterator[tuple[Vec, int]]:
    """Each vertex with the edges that its line of travel comes near."""
    if margin > 1e280:
        way = ZERO  # The products could overflow, so let everything through.

    def aside(point: Vec) -> Vec:
        return Vec(way.cross(point), 0.0)

    index = BoxIndex([edge_box(aside(p), aside(q)) for p, q in pausing(wall.edges, 300)])
    for vertex in pausing(mover.vertices, 50):
        for edge in index.query(Box(*aside(vertex), *aside(vertex)).grown(margin)):
            yield vertex, edge


def _hits(point: Whole, motion: Whole, radius: int, start: Whole, end: Whole) -> Iterator[_Hit]:
    """When a moving disc, which starts clear of an edge, reaches its side and its two ends."""
    mx, my = motion
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    square = dx * dx + dy * dy
    nx, ny = (-dy, dx) if dx * y > dy * x else (dy, -dx)
    height, closing = nx * x + ny * y, -(nx * mx + ny * my)
    if closing > 0 and plus_root(height - closing, -radius, square) <= 0:
        time = plus_root(height, -radius, square) / closing
        if time > 0 and 0 <= x * dx + y * dy + time * (mx * dx + my * dy) <= square:
            yield _Hit(time, False, (nx, ny))

    speed = mx * mx + my * my
    for u, v in ((x, y), (x - dx, y - dy)):
        closing = -(u * mx + v * my)
        discriminant = closing * closing - speed * (u * u + v * v - radius * radius)
        if closing > 0 and discriminant >= 0 and plus_root(closing - speed, -1, discriminant) <= 0:
            time = plus_root(closing, -1, discriminant) / speed
            top, bottom = time.as_integer_ratio()
            normal = u * bottom + mx * top, v * bottom + my * top
            yield _Hit(time, True, normal if radius else (-mx, -my))
