"""Shapes in straight motion: when they first touch, and the ground that they cover.

Only the motion of A relative to B matters. Shapes that start apart first touch where a vertex of
one, grown by the radii, runs into an edge or a vertex of the other.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from geometry.arcs import COMPASS, finite
from geometry.box import Box
from geometry.boxindex import BoxIndex
from geometry.collision import collide, relate, rounding_of
from geometry.exact import ExactVec, Lattice, Whole, plus_root, rounded, unit_along
from geometry.hull import hull_of
from geometry.loops import edge_box
from geometry.outline import Outline, outline_of
from geometry.pacing import pausing
from geometry.pieces import convex_pieces
from geometry.predicates import direction
from geometry.results import Impact, Loop, Relation, Sweep
from geometry.sat import way_out
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.vector import ZERO, Vec


class _Hit(NamedTuple):
    time: Fraction
    on_corner: bool
    normal: Whole
    """It points at the moving vertex."""


def sweep(a: Shape, b: Shape, motion_a: Vec, motion_b: Vec = ZERO) -> Sweep:
    """Move both shapes evenly from time 0 to time 1, and find their first contact.

    >>> sweep(Circle((0, 0), 1), Segment((5, -9), (5, 9)), Vec(16, 0)).impact
    Impact(time=0.25, normal=Vec(x=-1.0, y=0.0), point=Vec(x=5.0, y=0.0))
    """
    motion_a, motion_b = Vec(*map(float, motion_a)), Vec(*map(float, motion_b))
    start = relate(a, b)
    if start is Relation.INVALID:
        return Sweep(None, Relation.INVALID, False)
    outline_of(a).check_size()
    outline_of(b).check_size()
    end_a, end_b = moved_within_range(a, motion_a), moved_within_range(b, motion_b)
    end = relate(end_a, end_b)
    if start is not Relation.APART:
        return Sweep(_standing_contact(a, b, 0.0), end, False)

    impact = _first_contact(a, b, motion_a, motion_b)
    if impact is None and end in (Relation.TOUCHING, Relation.OVERLAPPING):
        impact = _standing_contact(end_a, end_b, 1.0)  # Rounding the end positions closed the gap.
    return Sweep(impact, end, impact is not None and impact.time < 1 and end is Relation.APART)


def swept_area(shape: Shape, motion: Vec) -> tuple[Loop, ...]:
    """Counter-clockwise patches, which may overlap, that together cover the shape's whole way."""
    outline = outline_of(shape)
    if isinstance(shape, Circle):
        aside = direction(ZERO, motion).perpendicular()
        ways = (*COMPASS, aside, -aside)
        parts: list[Loop] = [tuple(shape.center + way * shape.radius for way in ways)]
    else:
        parts = [outline.ring] if outline.ring else list(outline.edges)
    hulls = [
        hull_of(finite(place) for point in part for place in (point, point + motion))
        for part in pausing(parts, 30)
    ]
    if not outline.ring:
        hulls += convex_pieces(shape) if outline.touches_itself else outline.loops
    return tuple(hull for hull in hulls if len(hull) > 2)


def moved_within_range(shape: Shape, by: Vec) -> Shape:
    """Like `moved`, but it stops at the largest double instead of raising."""
    if by == ZERO:
        return shape
    try:
        return shape.moved(by)
    except ValueError:
        points = [finite(point + by) for point in shape.points]
        if isinstance(shape, Circle):
            return Circle(points[0], shape.radius)
        return _shape_through(tuple(points))


def _shape_through(points: Loop) -> Shape:
    return Polygon(points) if len(points) > 2 else Segment(points[0], points[-1])


def _standing_contact(a: Shape, b: Shape, time: float) -> Impact:
    """The normal and place for shapes that already meet."""
    collision = collide(a, b)
    assert collision.witnesses is not None
    point = collision.witnesses[1]
    if collision.sat:
        return Impact(time, way_out(collision.sat.tests[collision.sat.deciding]), point)
    if collision.mtv:
        return Impact(time, direction(ZERO, collision.mtv), point)
    pieces_a, pieces_b = (list(map(_shape_through, convex_pieces(s))) or [s] for s in (a, b))
    index = BoxIndex([piece.bounds for piece in pieces_b])
    pairs = ((piece, pieces_b[j]) for piece in pieces_a for j in index.query(piece.bounds))
    touching = next(pair for pair in pausing(pairs, 10) if relate(*pair) is not Relation.APART)
    return _standing_contact(*touching, time)


def _first_contact(a: Shape, b: Shape, motion_a: Vec, motion_b: Vec) -> Impact | None:
    first, second = outline_of(a), outline_of(b)
    points = (*first.vertices, *second.vertices, motion_a, motion_b)
    lattice = Lattice.holding(points, first.radius, second.radius)
    (ax, ay), (bx, by) = lattice.point(motion_a), lattice.point(motion_b)
    if (ax, ay) == (bx, by):
        return None
    radius = lattice.whole(first.radius) + lattice.whole(second.radius)

    margin = first.radius + second.radius + 8 * rounding_of(a, b)

    best = None
    for mover, wall, motion, sign in ((first, second, motion_a, 1), (second, first, motion_b, -1)):
        relative = sign * (ax - bx), sign * (ay - by)
        neighbours, wall_neighbours = _neighbours(mover), _neighbours(wall)
        for vertex, edge in pausing(_in_line(mover, wall, unit_along(*relative), margin), 30):
            x, y = lattice.point(vertex)
            start, end = map(lattice.point, wall.edges[edge])
            for hit in _hits((x, y), relative, radius, start, end):
                if best is None or hit.time <= best[0][0]:
                    # Where two corners meet, not every edge's normal parts them.
                    digs_in = _reaches_behind(lattice, vertex, neighbours, hit.normal) or any(
                        _reaches_behind(lattice, corner, wall_neighbours, _opposite(hit.normal))
                        for corner, (u, v) in zip(wall.edges[edge], (start, end), strict=True)
                        if u - x == relative[0] * hit.time and v - y == relative[1] * hit.time
                    )
                    rank = hit.time, digs_in, hit.on_corner
                    if best is None or rank < best[0]:
                        best = rank, hit, vertex, mover.radius, motion, sign
    if best is None:
        return None
    _, hit, vertex, own_radius, motion, sign = best
    normal = unit_along(*hit.normal)
    place = (ExactVec.of(vertex) + ExactVec.of(motion) * hit.time).rounded()
    return Impact(
        min(rounded(hit.time), 1.0), normal * sign + ZERO, finite(place - normal * own_radius)
    )


def _opposite(way: Whole) -> Whole:
    return -way[0], -way[1]


def _reaches_behind(
    lattice: Lattice, corner: Vec, neighbours: dict[Vec, list[Vec]], normal: Whole
) -> bool:
    x, y = lattice.point(corner)
    beside = map(lattice.point, neighbours[corner])
    return any((u - x) * normal[0] + (v - y) * normal[1] < 0 for u, v in beside)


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
