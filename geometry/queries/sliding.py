"""Moves a solid shape, which stops at obstacles and slides along them."""

from __future__ import annotations

from collections.abc import Sequence

from geometry.exact.predicates import direction
from geometry.pacing import checkpoint
from geometry.queries.collision import relate, rounding_of
from geometry.queries.pushing import freeing_move, nudged
from geometry.queries.slide_path import glide
from geometry.queries.sweeps import moved_within_range
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.circle_polygons import finite
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

_MOST_PUSHES = 12


def slide(shape: Shape, motion: Vec, obstacles: Sequence[Shape]) -> Vec:
    """The translation that a solid shape makes when it is asked to move by `motion`.

    It stops at obstacles and slides along them. If it overlaps one at the start, it is pushed out
    first. If it finds no free place, it stays. Outlines that cross themselves are not solid.
    """
    if outline_of(shape).crossing:
        return motion + ZERO
    start = _settled(shape, ZERO, obstacles)
    if start is None:
        return ZERO
    wanted = finite(start + glide(moved_within_range(shape, start), motion, obstacles))
    return _settled(shape, wanted, obstacles) or start


def _settled(shape: Shape, move: Vec, obstacles: Sequence[Shape]) -> Vec | None:
    """`move`, followed by the pushes that free the shape from every obstacle."""
    for _ in range(_MOST_PUSHES):
        moved = moved_within_range(shape, move)
        around = moved.bounds.grown(8 * rounding_of(moved, moved))
        near = [o for o in obstacles if around.meets(o.bounds) and not outline_of(o).crossing]
        hit = next((obstacle for obstacle in near if not _is_clear(moved, obstacle)), None)
        if hit is None:
            return move
        push = freeing_move(moved, hit)
        move = finite(move + push)
        if push.length <= 64 * rounding_of(moved, hit):
            for attempt in nudged(shape, move, direction(ZERO, push)):
                checkpoint()
                placed = moved_within_range(shape, attempt)
                if all(_is_clear(placed, obstacle) for obstacle in near):
                    move = attempt
                    break
    return None


def _is_clear(shape: Shape, obstacle: Shape) -> bool:
    return relate(shape, obstacle) in (Relation.APART, Relation.TOUCHING)
