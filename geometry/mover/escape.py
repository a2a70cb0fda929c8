"""Two ways out of several shapes: of all at once, and of each in turn as engines do."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from geometry.exact.float_limits import moved_within_range
from geometry.limits import TooComplexError
from geometry.mover.solids import Solids
from geometry.pacing import checkpoint
from geometry.queries.collision import collide
from geometry.queries.mtv import general_mtv
from geometry.queries.pushing import corrected_move, push_out
from geometry.results import Push, PushesInTurn
from geometry.shapes import Shape
from geometry.shapes.vector import Vec

MOST_OBSTACLES = 1000
_CAREFUL_ROUNDS = 3


class Escape(NamedTuple):
    mtv: Vec
    move: Vec
    """The MTV, changed by as little as it takes to survive being added to the shape in floats."""


def escape(shape: Shape, solids: Solids) -> Escape | None:
    """The shortest move that frees the shape from all solids. None if it is free already.

    More obstacles can only make the way out longer. So the way out of some of them is the way out
    of all, if it ends in no other. If it does, those are added and the search runs again.
    """
    known = set(solids.overlapping(shape))
    if not known:
        return None
    rounds = 0
    while True:
        checkpoint()
        found = _escape_from(shape, [solids.shapes[index] for index in sorted(known)])
        landed_in = set(solids.overlapping(moved_within_range(shape, found.move))) - known
        if not landed_in:
            return found
        known |= landed_in
        rounds += 1
        if rounds > _CAREFUL_ROUNDS:
            # Deep in a field of tiles, adding a few at a time would take hundreds of rounds.
            known.update(solids.near(shape.bounds.grown(found.mtv.length)))
        if len(known) > MOST_OBSTACLES:
            raise TooComplexError(
                f"the shape is buried too deeply: the way out is longer than {found.mtv.length:g}, "
                f"and more than {MOST_OBSTACLES:,} shapes are in the way"
            )


def _escape_from(shape: Shape, obstacles: list[Shape]) -> Escape:
    mtv = general_mtv(shape, obstacles) if obstacles[1:] else collide(shape, obstacles[0]).mtv
    assert mtv is not None
    return Escape(mtv, corrected_move(shape, obstacles, mtv))


def push_in_turn(shape: Shape, order: Iterable[int], solids: Solids) -> PushesInTurn:
    pushes = []
    for index in order:
        checkpoint()
        obstacle = solids.shapes[index]
        collision = collide(shape, obstacle)
        if collision.mtv is not None:
            shape = push_out(shape, obstacle)
        pushes.append(Push(index, collision, shape))
    return PushesInTurn(tuple(pushes), shape, tuple(solids.overlapping(shape)))
