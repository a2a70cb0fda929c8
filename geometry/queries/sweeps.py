"""Shapes in straight motion: when they first touch, and the ground that they cover."""

from __future__ import annotations

from geometry.concave.decomposition import convex_pieces
from geometry.exact.box_index import BoxIndex
from geometry.exact.predicates import direction
from geometry.exact.sat import way_out
from geometry.pacing import pausing
from geometry.queries.collision import collide, relate
from geometry.queries.time_of_impact import first_contact
from geometry.results import Impact, Loop, Relation, Sweep
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.circle_polygons import COMPASS, finite
from geometry.shapes.hull import hull_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec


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

    impact = first_contact(a, b, motion_a, motion_b)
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
