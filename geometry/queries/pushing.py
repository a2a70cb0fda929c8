"""Pushes one shape out of another, so that they are free even after the move has been rounded."""

from __future__ import annotations

import math
from collections.abc import Iterator

from geometry.exact.float_limits import clamped, moved_within_range, rounding_error
from geometry.exact.predicates import direction
from geometry.queries.collision import collide, concave_mtv, relate
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

_NUDGES = [
    Vec(x, y) for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
]


def push_out(a: Shape, b: Shape) -> Shape:
    """`a` moved by the MTV, and sure to overlap `b` no longer. `a` itself if it never did.

    >>> from geometry import Circle
    >>> push_out(Circle((0, 0), 2), Circle((3, 0), 2))
    Circle(center=Vec(x=-1.0, y=0.0), radius=2.0)
    """
    return moved_within_range(a, freeing_move(a, b))


def freeing_move(a: Shape, b: Shape) -> Vec:
    """The MTV, changed by as little as it takes to survive being added to `a` in floats."""
    mtv = collide(a, b).mtv
    if mtv is None:
        return ZERO
    first_invalid = None
    for move in _attempts(a, b, mtv):
        relation = relate(moved_within_range(a, move), b)
        if relation in (Relation.TOUCHING, Relation.APART):
            return move
        if relation is Relation.INVALID:
            first_invalid = first_invalid or move
    # Rounding makes this outline cross itself wherever it is put.
    return first_invalid or mtv


def _attempts(a: Shape, b: Shape, mtv: Vec) -> Iterator[Vec]:
    """The MTV, then moves that differ from it more and more."""
    yield from nudged(a, mtv, direction(ZERO, mtv))
    rounding = rounding_error(a, b)
    for factor in (4, 64):
        if outline_of(a).is_convex and outline_of(b).is_convex:
            yield clamped(mtv + direction(ZERO, mtv) * (rounding * factor))
        elif rounding < 1e280:  # Beyond this the clearance could overflow.
            # The MTV leads into a slot or a wedge too tight for any rounded position. Take the
            # nearest place that has some room.
            yield concave_mtv(a, b, clearance=rounding * factor)


def nudged(shape: Shape, move: Vec, likely: Vec) -> Iterator[Vec]:
    """`move`, then moves that differ from it in the last places of the coordinates."""
    yield move
    left, bottom, right, top = shape.bounds
    step = math.ulp(min(max(-left, -bottom, right, top, abs(move.x), abs(move.y)), 1e308))
    for size in (0.5, 1, 2, 4):
        for nudge in (likely, *_NUDGES):
            yield clamped(move + nudge * (step * size))
