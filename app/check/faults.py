"""The ways in which a case can fail, and what a function can reply."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from app.check.question import Question
from app.document.scene import Claim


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
    WRONG_TIME = "wrong-time"
    WRONG_DISTANCE = "wrong-distance"
    RAISED = "raised"
    NONSENSE = "nonsense"


ENDS_THE_RUN = frozenset({Fault.HUNG, Fault.EXITED, Fault.EXTRA_ANSWER})


class Trouble(NamedTuple):
    """What happened instead of an answer, such as an exception or a hang."""

    fault: Fault
    text: str


class Number(NamedTuple):
    """A ray's fraction, a sweep's time or a distance."""

    value: float | None


Answer = Claim | Number
Reply = Answer | Trouble


class Outcome(NamedTuple):
    question: Question
    reply: Reply
    """A claim's MTV moves a, whatever the function's own convention."""
