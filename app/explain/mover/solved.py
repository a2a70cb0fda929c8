"""A mover's answer, with what engines make of it and the name of the trouble."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from app.document.scene import Item
from app.explain.mover.answer import Meeting, MoverAnswer, Surroundings, answer_in
from app.explain.wording import brief
from geometry import PushesInTurn, Shape, Vec, collide
from geometry.mover.seams import Tolerance

MOST_FOR_EVERY_ORDER = 3


class Trouble(Enum):
    FREE = auto()
    BARELY = auto()
    """It overlaps, but only by rounding."""
    OVERLAP = auto()
    SEAM = auto()
    STUCK = auto()
    """Pushing it out of each shape in turn leaves it inside one."""
    BURIED = auto()


class Outcome(NamedTuple):
    """Where pushing out of each in turn ends, for one order."""

    order: str
    run: PushesInTurn
    move: Vec
    inside: tuple[Item, ...]
    """Those that it still overlaps by more than rounding."""


@dataclass(frozen=True)
class SolvedMover:
    around: Surroundings
    answer: MoverAnswer
    outcomes: tuple[Outcome, ...]
    """The first is in the scene's order. There are none if it is free."""

    @staticmethod
    def of(around: Surroundings) -> SolvedMover:
        answer = answer_in(around)
        orders = _orders([meeting for meeting in answer.meets if meeting.pushes])
        outcomes = tuple(_outcome(around, name, order) for order, name in orders.items())
        return SolvedMover(around, answer, outcomes)

    @property
    def name(self) -> str:
        return brief(self.answer.mover.name)

    @property
    def shape(self) -> Shape:
        return self.answer.mover.shape

    @cached_property
    def overlaps(self) -> tuple[Meeting, ...]:
        """The solid shapes that it is inside."""
        return tuple(meeting for meeting in self.answer.meets if meeting.pushes)

    @cached_property
    def seams(self) -> tuple[Meeting, ...]:
        return tuple(meeting for meeting in self.overlaps if meeting.seam)

    @cached_property
    def trouble(self) -> Trouble:
        if self.answer.mtv is None:
            return Trouble.FREE
        if self.answer.depth <= Tolerance.between(self.shape, self.shape).flush:
            return Trouble.BARELY
        if len(self.seams) == len(self.overlaps) and self._deeper_than_it_is_long():
            return Trouble.BURIED
        if self.seams:
            return Trouble.SEAM
        return Trouble.STUCK if self.outcomes[0].inside else Trouble.OVERLAP

    @property
    def everything(self) -> str:
        """What the shortest move frees it from."""
        count = len(self.overlaps)
        if count == 1 and not self.outcomes[0].inside:
            return brief(self.overlaps[0].item.name)
        return "both" if count == 2 else "all"

    @property
    def tried_every_order(self) -> bool:
        return len(self.overlaps) <= MOST_FOR_EVERY_ORDER

    @cached_property
    def endings(self) -> tuple[Outcome, ...]:
        """The first outcome for each different place that the orders end in."""
        found: list[Outcome] = []
        for outcome in self.outcomes:
            if not any(self.same_move(outcome.move, other.move) for other in found):
                found.append(outcome)
        return tuple(found)

    def same_move(self, first: Vec, second: Vec) -> bool:
        sliver = Tolerance.between(self.shape, self.shape.moved(first)).sliver
        return (first - second).length <= sliver

    def items(self, indexes: Iterable[int]) -> list[Item]:
        return [self.around.bodies[index] for index in indexes]

    def _deeper_than_it_is_long(self) -> bool:
        return self.answer.depth > self.shape.bounds.longer_side


def _orders(overlaps: list[Meeting]) -> dict[tuple[int, ...], str]:
    """Each order worth trying, with its name."""
    if len(overlaps) <= MOST_FOR_EVERY_ORDER:
        orders = [
            (" → ".join(brief(meeting.item.name) for meeting in order), list(order))
            for order in permutations(overlaps)
            if order
        ]
    else:
        by_depth = sorted(overlaps, key=lambda meeting: meeting.collision.depth)
        orders = [
            ("As listed", overlaps),
            ("In reverse", overlaps[::-1]),
            ("Deepest first", by_depth[::-1]),
            ("Shallowest first", by_depth),
        ]
    found: dict[tuple[int, ...], str] = {}
    for name, order in orders:
        found.setdefault(tuple(meeting.level_index for meeting in order), name)
    return found


def _outcome(around: Surroundings, name: str, order: tuple[int, ...]) -> Outcome:
    run = around.level.push_in_turn(around.mover.shape, order, around.not_solid)
    flush = Tolerance.between(run.end, run.end).flush
    overlapped = (around.bodies[index] for index in run.inside)
    inside = tuple(item for item in overlapped if collide(run.end, item.shape).depth > flush)
    # Summed from the pushes, since a difference of positions would bring in their rounding.
    move = sum((push.collision.mtv for push in run.pushes if push.collision.mtv), Vec(0.0, 0.0))
    return Outcome(name, run, move, inside)
