"""Moves a solid shape, which stops at obstacles and slides along them."""

from __future__ import annotations

from collections.abc import Sequence

from geometry.exact.float_limits import clamped, moved_within_range, rounding_error
from geometry.exact.predicates import direction
from geometry.pacing import pausing
from geometry.queries.collision import relate
from geometry.queries.pairs import solid_shapes_near
from geometry.queries.pushing import freeing_move, nudged
from geometry.queries.slide_path import follow_path
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec, without_negative_zero

_MOST_PUSHES = 12


def slide(shape: Shape, motion: Vec, obstacles: Sequence[Shape]) -> Vec:
    """The translation that a solid shape makes when it is asked to move by `motion`.

    It stops at obstacles and slides along them. If it overlaps one at the start, it is pushed out
    first. If it finds no free place, it stays. Outlines that cross themselves are not solid.
    """
    if outline_of(shape).crossing:
        return without_negative_zero(motion)
    start = _pushed_clear(shape, ZERO, obstacles)
    if start is None:
        return ZERO
    wanted = clamped(start + follow_path(moved_within_range(shape, start), motion, obstacles))
    return _pushed_clear(shape, wanted, obstacles) or start


def _pushed_clear(shape: Shape, move: Vec, obstacles: Sequence[Shape]) -> Vec | None:
    """`move`, followed by the pushes that free the shape from every obstacle."""
    for _ in range(_MOST_PUSHES):
        moved = moved_within_range(shape, move)
        around = moved.bounds.grown(8 * rounding_error(moved, moved))
        near = [obstacles[index] for index in solid_shapes_near(around, obstacles)]
        hit = next(
            (obstacle for obstacle in pausing(near, 5) if not _is_clear(moved, obstacle)), None
        )
        if hit is None:
            return move
        push = freeing_move(moved, hit)
        move = clamped(move + push)
        # A push this small only corrects rounding, and could just as well cause a new overlap with
        # a neighbour. Look for last digits that suit all the obstacles at once.
        if push.length <= 64 * rounding_error(moved, hit):
            for attempt in nudged(shape, move, direction(ZERO, push)):
                placed = moved_within_range(shape, attempt)
                if all(_is_clear(placed, obstacle) for obstacle in pausing(near, 5)):
                    move = attempt
                    break
    return None


def _is_clear(shape: Shape, obstacle: Shape) -> bool:
    return relate(shape, obstacle) in (Relation.APART, Relation.TOUCHING)
