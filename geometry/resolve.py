"""Moves that leave shapes free of each other, also after their coordinates have been rounded."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from geometry.arcs import finite
from geometry.collision import collide, concave_mtv, relate, rounding_of
from geometry.gliding import glide
from geometry.outline import outline_of
from geometry.pacing import checkpoint
from geometry.predicates import direction
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.sweeps import moved_within_range
from geometry.vector import ZERO, Vec

_NUDGES = [
    Vec(x, y) for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
]
_MOST_PUSHES = 12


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
    spoiled = None
    for move in _attempts(a, b, mtv):
        checkpoint()
        relation = relate(moved_within_range(a, move), b)
        if relation in (Relation.TOUCHING, Relation.APART):
            return move
        if relation is Relation.INVALID:
            spoiled = spoiled or move
    # Rounding makes this outline cross itself wherever it is put.
    return spoiled or mtv


def _attempts(a: Shape, b: Shape, mtv: Vec) -> Iterator[Vec]:
    yield from _nudged(a, mtv, direction(ZERO, mtv))
    rounding = rounding_of(a, b)
    for factor in (4, 64):
        if outline_of(a).ring and outline_of(b).ring:
            yield finite(mtv + direction(ZERO, mtv) * (rounding * factor))
        elif rounding < 1e280:
            # The place is a slot or a wedge that no doubles fit. Take the nearest with some room.
            yield concave_mtv(a, b, clearance=rounding * factor)


def _nudged(shape: Shape, move: Vec, likely: Vec) -> Iterator[Vec]:
    """`move`, then moves that differ from it in the last places of the coordinates."""
    yield move
    left, bottom, right, top = shape.bounds
    step = math.ulp(min(max(-left, -bottom, right, top, abs(move.x), abs(move.y)), 1e308))
    for size in (0.5, 1, 2, 4):
        for way in (likely, *_NUDGES):
            yield finite(move + way * (step * size))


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
            for attempt in _nudged(shape, move, direction(ZERO, push)):
                checkpoint()
                placed = moved_within_range(shape, attempt)
                if all(_is_clear(placed, obstacle) for obstacle in near):
                    move = attempt
                    break
    return None


def _is_clear(shape: Shape, obstacle: Shape) -> bool:
    return relate(shape, obstacle) in (Relation.APART, Relation.TOUCHING)
