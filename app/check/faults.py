"""The ways in which a case can fail, and which of them an answer shows."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from app.check.options import Options
from app.document.scene import Claim
from app.mistakes.judging import judge, opposite
from geometry.results import Collision, Relation


class Fault(StrEnum):
    """In the order of reporting. The values appear in the JSON."""

    HUNG = "hung"
    EXITED = "exited"
    EXTRA_ANSWER = "extra-answer"
    MISSED_HIT = "missed-hit"
    FALSE_HIT = "false-hit"
    WRONG_MTV = "wrong-mtv"
    OPPOSITE_MTV = "opposite-mtv"
    WRONG_POINT = "wrong-point"
    RAISED = "raised"
    NONSENSE = "nonsense"


ENDS_THE_RUN = frozenset({Fault.HUNG, Fault.EXITED, Fault.EXTRA_ANSWER})


class Trouble(NamedTuple):
    """What happened instead of an answer, such as an exception or a hang."""

    fault: Fault
    text: str


Reply = Claim | Trouble


class Outcome(NamedTuple):
    collision: Collision
    reply: Reply
    """A claim's MTV moves a, whatever the function's own convention."""


def fault_of(outcome: Outcome, options: Options, *, open_ends: bool = False) -> Fault | None:
    """With `open_ends`, the function never counts touching as a hit, even along a stretch."""
    collision, claim = outcome
    if isinstance(claim, Trouble):
        return claim.fault
    if collision.relation is Relation.TOUCHING:
        if options.touching_hits not in (None, claim.hit) and _floats_can_tell(collision):
            return Fault.FALSE_HIT if claim.hit else Fault.MISSED_HIT
        if not claim.hit and (open_ends or options.touching_hits is False):
            return None
    if judge(claim, collision, options.tolerance):
        return None
    if not judge(Claim(claim.hit), collision, options.tolerance):
        return Fault.FALSE_HIT if claim.hit else Fault.MISSED_HIT
    if claim.point is not None:
        return Fault.WRONG_POINT
    backwards = judge(opposite(claim), collision, options.tolerance)
    return Fault.OPPOSITE_MTV if backwards else Fault.WRONG_MTV


def _floats_can_tell(touch: Collision) -> bool:
    """Whether correct floating-point code is sure to find this touch exactly.

    On a slanted axis, rounding turns a touch into a tiny gap or overlap.
    """
    if any(x != round(x) for shape in (touch.a, touch.b) for point in shape.points for x in point):
        return False
    if not touch.a.filled:
        return True
    a, b = touch.a.bounds, touch.b.bounds
    return a.max_x == b.min_x or b.max_x == a.min_x or a.max_y == b.min_y or b.max_y == a.min_y
