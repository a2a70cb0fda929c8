"""Both cheap tests on one pair, and what each of them comes to."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from math import dist

from app.explain.pair.pair import SolvedPair
from geometry import Box, Circle, Relation
from geometry.textbook import boxes
from geometry.textbook.shape import Shape


class Stage(IntEnum):
    BOXES = 0
    X = 1
    Y = 2
    CIRCLES = 3
    CENTRES = 4
    ANSWER = 5


class Outcome(StrEnum):
    RULED_OUT = "ruled_out"
    FALSE_ALARM = "false_alarm"
    HIT = "hit"
    MISSED = "missed"
    """Only rounding can do this, to shapes that just touch, so it is shown only with rounding."""


@dataclass(frozen=True)
class BoundsRun:
    pair: SolvedPair
    boxes: tuple[Box, Box]
    circles: tuple[Circle, Circle]
    by_boxes: Outcome
    by_circles: Outcome

    @staticmethod
    def of(pair: SolvedPair, a: Shape, b: Shape) -> BoundsRun:
        def outcome(alarm: bool) -> Outcome:
            if pair.collision.relation is Relation.APART:
                return Outcome.FALSE_ALARM if alarm else Outcome.RULED_OUT
            return Outcome.HIT if alarm or pair.dust else Outcome.MISSED

        fitted, (p, q) = (boxes.box(a), boxes.box(b)), (boxes.circle(a), boxes.circle(b))
        return BoundsRun(
            pair,
            fitted,
            (Circle(p.points[0], p.radius), Circle(q.points[0], q.radius)),
            outcome(boxes.boxes_meet(*fitted)),
            outcome(boxes.circles_meet(p, q)),
        )

    def spans(self, axis: int) -> list[tuple[float, float]]:
        """Each box's interval along x (0) or y (1)."""
        return [(box[axis], box[axis + 2]) for box in self.boxes]

    def common(self, axis: int) -> tuple[float, float]:
        """The later start and the earlier end. With a gap, the start comes after the end."""
        starts, ends = zip(*self.spans(axis), strict=True)
        return max(starts), min(ends)

    def gap(self, axis: int) -> float:
        start, end = self.common(axis)
        return 0.0 if abs(start - end) <= self.pair.dust else start - end

    @property
    def between_centres(self) -> float:
        return dist(*(circle.center for circle in self.circles))

    @property
    def radii(self) -> float:
        return sum(circle.radius for circle in self.circles)
