"""How two shapes lie to each other. Chooses the method that suits the pair."""

from __future__ import annotations

from functools import partial

from geometry.concave.overlay import outline_relation
from geometry.exact.arithmetic import LARGEST, SMALLEST
from geometry.exact.convex import convex_of, tidy_translation
from geometry.exact.float_limits import rounding_error
from geometry.exact.sat import convex_relation, push_direction
from geometry.exact.sat_working import separating_axis_test
from geometry.exact.upright import (
    box_relation,
    has_upright_core,
    is_upright_box,
    rounded_box_relation,
)
from geometry.lazy import lazily
from geometry.queries.distance import closest_approach, closest_points, witness_points
from geometry.results import Collision, Relation, rows_of
from geometry.shapes import Segment, Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

with lazily():
    from geometry.exact.segments import solve_segments
    from geometry.queries.mtv import general_mtv


def relate(a: Shape, b: Shape) -> Relation:
    """The exact verdict alone. Much quicker than `collide`, and for shapes of any size.

    >>> from geometry import Circle
    >>> relate(Circle((0, 0), 2), Circle((3, 4), 3)).value
    'touching'
    """
    if is_upright_box(a) and is_upright_box(b):
        return box_relation(a.bounds, b.bounds)
    if (a.radius or b.radius) and has_upright_core(a) and has_upright_core(b):
        return rounded_box_relation(a, b)
    first, second = outline_of(a), outline_of(b)
    if first.crossing or second.crossing:
        return Relation.INVALID
    if not a.bounds.meets(b.bounds):
        return Relation.APART
    if first.is_convex and second.is_convex:
        return convex_relation(convex_of(a), convex_of(b))
    return outline_relation(first, second)


def collide(a: Shape, b: Shape) -> Collision:
    """The whole answer: relation, depth or distance, MTV, and the working.

    >>> from geometry import Circle
    >>> collide(Circle((0, 0), 2), Circle((3, 0), 2)).mtv
    Vec(x=-1.0, y=0.0)
    """
    first, second = outline_of(a), outline_of(b)
    if first.crossing or second.crossing:
        return Collision(a, b, Relation.INVALID, 0.0, 0.0, None, False, None)

    sat = segments = mtv = way_out = None
    depth = distance = 0.0
    if first.is_convex and second.is_convex:
        convex_a, convex_b = convex_of(a), convex_of(b)
        sat = separating_axis_test(convex_a, convex_b)
        deciding = rows_of(sat)[sat.deciding]
        way_out = push_direction(deciding)
        if deciding.push > 0:
            relation, depth = Relation.OVERLAPPING, deciding.push
            mtv = tidy_translation(convex_a, convex_b, deciding, way_out)
        else:
            relation = Relation.APART if deciding.push < 0 else Relation.TOUCHING
            distance = abs(deciding.push)
        if isinstance(a, Segment) and isinstance(b, Segment):
            segments = solve_segments(a, b)
    else:
        first.check_size()
        second.check_size()
        relation = relate(a, b)
        if relation is Relation.OVERLAPPING:
            mtv = general_mtv(a, [b])
            depth = min(max(mtv.length, SMALLEST), LARGEST)

    # The witness points are found only when they are read, as most callers never need them.
    if relation is Relation.APART:
        approach = closest_approach(a, b, ZERO, way_out)
        witnesses = partial(witness_points, approach, a, b)
        # The widest gap on an axis is the distance unless two sharp corners are closest.
        if not (sat and (first.radius or second.radius)):
            distance = max(approach.gap, distance, SMALLEST)
    elif mtv is None:
        witnesses = partial(_touching_points, a, b, way_out)
    else:
        witnesses = partial(closest_points, a, b, mtv, way_out)
    marginal = 0 < depth + distance <= rounding_error(a, b)
    return Collision(a, b, relation, depth, distance, mtv, marginal, witnesses, segments, sat)


def _touching_points(a: Shape, b: Shape, way_out: Vec | None) -> tuple[Vec, Vec]:
    on_a, on_b = closest_points(a, b, ZERO, way_out)
    # A point moved out by a radius is inexact, while the other may be a vertex as it was given.
    return (on_b, on_b) if a.radius else (on_a, on_a)
