"""Shapes in straight motion: when they first touch, and the area that they pass over."""

from __future__ import annotations

from typing import assert_never

from geometry.concave.decomposition import convex_pieces
from geometry.exact.box_index import BoxIndex
from geometry.exact.float_limits import clamped, moved_within_range
from geometry.exact.predicates import direction
from geometry.exact.sat import push_direction
from geometry.queries.collision import collide, relate
from geometry.queries.time_of_impact import first_contact
from geometry.results import Impact, Loop, Relation, Sweep
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.circle_polygons import UNIT_CIRCLE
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
        return Sweep(_existing_contact(a, b, 0.0), end, False)

    impact = first_contact(a, b, motion_a, motion_b)
    if impact is None and end in (Relation.TOUCHING, Relation.OVERLAPPING):
        impact = _existing_contact(end_a, end_b, 1.0)  # Rounding the end positions closed the gap.
    tunnels = impact is not None and impact.time < 1 and end is Relation.APART
    return Sweep(impact, end, tunnels)


def swept_area(shape: Shape, motion: Vec) -> tuple[Loop, ...]:
    """Counter-clockwise patches, which may overlap, that together cover the shape's whole path."""
    outline = outline_of(shape)
    parts: list[Loop] = [outline.convex_corners] if outline.is_convex else list(outline.edges)
    if shape.radius:
        # Two more directions, square to the motion, give the path its full width.
        sideways = direction(ZERO, motion).perpendicular()
        offsets = [unit * shape.radius for unit in (*UNIT_CIRCLE, sideways, -sideways)]
        parts = [tuple(point + offset for point in part for offset in offsets) for part in parts]
    # A convex part sweeps the hull of its start and its end.
    hulls = [
        hull_of(clamped(place) for point in part for place in (point, point + motion))
        for part in parts
    ]
    if not outline.is_convex:
        hulls += convex_pieces(shape) if outline.touches_itself else outline.loops
    return tuple(hull for hull in hulls if len(hull) > 2)


def _existing_contact(a: Shape, b: Shape, time: float) -> Impact:
    """The normal and place for shapes that already meet."""
    collision = collide(a, b)
    assert collision.witnesses is not None
    point = collision.witnesses[1]
    if collision.sat:
        return Impact(time, push_direction(collision.sat.tests[collision.sat.deciding]), point)
    if collision.mtv:
        return Impact(time, direction(ZERO, collision.mtv), point)
    # Concave shapes that only touch have no MTV. Take the normal of two pieces that touch.
    pieces_a, pieces_b = _convex_shapes(a), _convex_shapes(b)
    index = BoxIndex([piece.bounds for piece in pieces_b])
    pairs = ((piece, pieces_b[j]) for piece in pieces_a for j in index.query(piece.bounds))
    touching = next(pair for pair in pairs if relate(*pair) is not Relation.APART)
    return _existing_contact(*touching, time)


def _convex_shapes(shape: Shape) -> list[Shape]:
    match shape:
        case Circle():
            return [shape]
        case Segment() | Polygon():
            return [
                Polygon(piece) if len(piece) > 2 else Segment(piece[0], piece[-1])
                for piece in convex_pieces(shape)
            ]
        case _:
            assert_never(shape)
