"""Pushes one shape out of another, so that they are free even after the move has been rounded."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from geometry.exact.float_limits import clamped, moved_within_range, rounding_error
from geometry.exact.predicates import direction
from geometry.lazy import lazily
from geometry.pacing import pausing
from geometry.queries.collision import collide, relate
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

with lazily():
    from geometry.queries.mtv import mtv_from_all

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
    return ZERO if mtv is None else corrected_move(a, [b], mtv)


def corrected_move(shape: Shape, obstacles: Sequence[Shape], mtv: Vec) -> Vec:
    """`mtv`, which frees `shape` from all the obstacles, with last digits that do so in floats."""
    solid = [obstacle for obstacle in pausing(obstacles, 200) if not outline_of(obstacle).crossing]
    first_invalid = None
    for move in _attempts(shape, solid, mtv):
        moved = moved_within_range(shape, move)
        if outline_of(moved).crossing:
            first_invalid = first_invalid or move
        elif all(relate(moved, other) is not Relation.OVERLAPPING for other in pausing(solid, 50)):
            return move
    # Rounding makes this outline cross itself wherever it is put.
    return first_invalid or mtv


def _attempts(shape: Shape, obstacles: Sequence[Shape], mtv: Vec) -> Iterator[Vec]:
    """The MTV, then moves that differ from it more and more."""
    yield from nudged(shape, mtv, direction(ZERO, mtv))
    around = shape.bounds.grown(2 * mtv.length)
    near = [obstacle for obstacle in obstacles if around.meets(obstacle.bounds)]
    rounding = max(rounding_error(shape, other) for other in (shape, *near))
    is_convex_pair = len(near) == 1 and all(outline_of(each).is_convex for each in (shape, *near))
    for factor in (4, 64):
        if is_convex_pair:
            yield clamped(mtv + direction(ZERO, mtv) * (rounding * factor))
        elif rounding < 1e280:  # Beyond this the clearance could overflow.
            # The MTV leads into a slot or a wedge too tight for any rounded position. Take the
            # nearest place that has some room.
            yield mtv_from_all(shape, obstacles, clearance=rounding * factor)


def nudged(shape: Shape, move: Vec, likely: Vec) -> Iterator[Vec]:
    """`move`, then moves that differ from it in the last places of the coordinates."""
    yield move
    left, bottom, right, top = shape.bounds
    step = math.ulp(min(max(-left, -bottom, right, top, abs(move.x), abs(move.y)), 1e308))
    for size in (0.5, 1, 2, 4):
        for nudge in (likely, *_NUDGES):
            yield clamped(move + nudge * (step * size))
