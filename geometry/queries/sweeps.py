"""Moving shapes: when they first touch, what blocks them, and the area that they pass over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from geometry.exact.box_index import BoxIndex
from geometry.exact.float_limits import clamped, moved_within_range
from geometry.exact.predicates import direction
from geometry.exact.sat import push_direction
from geometry.lazy import lazily
from geometry.queries.collision import collide, relate
from geometry.queries.distance import closest_approach
from geometry.queries.movement import Movement
from geometry.queries.points import nearest_on_edge
from geometry.queries.pushing import freeing_move
from geometry.results import Collision, Impact, Loop, Relation, Sweep, rows_of
from geometry.shapes import Polygon, Segment, Shape
from geometry.shapes.circle_polygons import UNIT_CIRCLE
from geometry.shapes.hull import hull_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec, opposite

with lazily():
    from geometry.concave.decomposition import convex_pieces, decompose
    from geometry.queries.time_of_impact import StraightPair
    from geometry.turning.advancement import TurningPair

_ROUNDING = 1e-12
"""The way out of an overlap is rounded, so what is judged from it allows this relative error."""


def sweep(
    a: Shape,
    b: Shape,
    motion_a: Vec,
    motion_b: Vec = ZERO,
    *,
    spin_a: float = 0,
    spin_b: float = 0,
    pivot_a: Vec | None = None,
    pivot_b: Vec | None = None,
) -> Sweep:
    """Move both shapes evenly from time 0 to time 1, and find their first contact.

    A spin is in degrees from x towards y, about a pivot that travels along the motion. The pivot
    is by default the centroid.

    >>> from geometry import Circle
    >>> sweep(Circle((0, 0), 1), Segment((5, -9), (5, 9)), Vec(16, 0)).impact
    Impact(time=0.25, normal=Vec(x=-1.0, y=0.0), point=Vec(x=5.0, y=0.0))
    """
    first = Movement.of(a, motion_a, spin_a, pivot_a)
    second = Movement.of(b, motion_b, spin_b, pivot_b)
    start = relate(a, b)
    if start is Relation.INVALID:
        return Sweep(None, Relation.INVALID, False)
    outline_of(a).check_size()
    outline_of(b).check_size()
    end_a, end_b = first.shape_at(1), second.shape_at(1)
    end = relate(end_a, end_b)

    impact: Impact | None
    if start is Relation.APART:
        search = _search(first, second)
        impact = search.first_contact()
        blocked = search.first_block() if impact else None
        if impact is None and end in (Relation.TOUCHING, Relation.OVERLAPPING):
            # Rounding the end positions closed the gap.
            impact = _existing_contact(collide(end_a, end_b), 1.0)
    else:
        collision = collide(a, b)
        impact = _existing_contact(collision, 0.0)
        if start is Relation.TOUCHING:
            blocked = _search(first, second).first_block()
        else:
            blocked = _block_in_overlap(first, second, collision, impact)
    if impact is None:
        return Sweep(None, end, False)

    if blocked and blocked.time - blocked.time_error <= impact.time + impact.time_error:
        blocked = replace(blocked, time=impact.time, time_error=impact.time_error)
    else:
        impact = replace(impact, blocking=False)
    on_the_way = start is Relation.APART and impact.time + impact.time_error < 1
    return Sweep(impact, end, on_the_way and end is Relation.APART, blocked)


def swept_area(shape: Shape, motion: Vec) -> tuple[Loop, ...]:
    """Counter-clockwise patches, which may overlap, that together cover the shape's whole path."""
    outline = outline_of(shape)
    parts: Sequence[Sequence[Vec]] = (
        [outline.convex_corners] if outline.is_convex else outline.edges
    )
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
        hulls += convex_pieces(shape) if outline.touches_itself else map(tuple, outline.loops)
    return tuple(hull for hull in hulls if len(hull) > 2)


def _search(a: Movement, b: Movement) -> StraightPair | TurningPair:
    if a.spin or b.spin:
        return TurningPair(a, b)
    return StraightPair(a.shape, b.shape, a.motion, b.motion)


def _block_in_overlap(
    a: Movement, b: Movement, collision: Collision, contact: Impact
) -> Impact | None:
    """Going deeper blocks at once. Anything else is judged as if `a` had been pushed out first."""
    if not (a.spin or b.spin):
        heading = direction(b.motion, a.motion)
        ways_out = _ways_out(collision) or [contact.normal]
        if a.motion != b.motion and all(heading.dot(way) < -_ROUNDING for way in ways_out):
            return contact
        if collision.sat:
            return None  # Once convex shapes stop going deeper, they never do so again.
    push = freeing_move(a.shape, b.shape)
    freed = a._replace(shape=moved_within_range(a.shape, push), pivot=clamped(a.pivot + push))
    blocked = _search(freed, b).first_block()
    return contact if blocked and blocked.time <= blocked.time_error + _ROUNDING else blocked


def _ways_out(collision: Collision) -> list[Vec]:
    """The direction of each shortest push of convex shapes, since several can tie."""
    return [
        way
        for test in (collision.sat.tests if collision.sat else ())
        for push, way in ((test.push_forward, test.axis), (test.push_back, -test.axis))
        if push <= collision.depth * (1 + _ROUNDING)
    ]


def _existing_contact(collision: Collision, time: float) -> Impact:
    """The normal and place for shapes that already meet."""
    a, b = collision.a, collision.b
    assert collision.witnesses is not None
    point = collision.witnesses[1]
    if collision.sat:
        return Impact(time, push_direction(rows_of(collision.sat)[collision.sat.deciding]), point)
    if collision.mtv:
        return Impact(time, direction(ZERO, collision.mtv), point)
    # Concave shapes that only touch have no MTV. A radius keeps their cores apart.
    if a.radius or b.radius:
        _, vertex_of_b, vertex, edge = closest_approach(a, b)
        normal = direction(nearest_on_edge(vertex, *edge), vertex)
        return Impact(time, opposite(normal) if vertex_of_b else normal, point)
    # Otherwise take the normal of two pieces that touch.
    pieces_a, pieces_b = _sharp_pieces(a), _sharp_pieces(b)
    index = BoxIndex([piece.bounds for piece in pieces_b])
    pairs = ((piece, pieces_b[j]) for piece in pieces_a for j in index.query(piece.bounds))
    touching = next(pair for pair in pairs if relate(*pair) is not Relation.APART)
    return _existing_contact(collide(*touching), time)


def _sharp_pieces(shape: Shape) -> list[Shape]:
    return [
        Polygon(piece) if len(piece) > 2 else Segment(piece[0], piece[-1])
        for piece in decompose(outline_of(shape)).pieces
    ]
