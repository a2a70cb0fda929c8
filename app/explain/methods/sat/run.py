"""Which axis, and which stage of testing it, each step is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from app.explain.pair.pair import SolvedPair
from app.explain.story import Story
from geometry import AxisTest, SatWorking, Vec
from geometry.caching import cached
from geometry.results import rows_of


class Stage(IntEnum):
    """The first axis has a step for each stage up to PUSH. Every later one has a single step."""

    EDGE = 0
    NORMAL = 1
    DROP = 2
    SHADOWS = 3
    PUSH = 4
    NEXT_AXIS = 5
    ANSWER = 6


@dataclass(frozen=True)
class SatRun:
    pair: SolvedPair
    work: SatWorking

    @cached
    def tests(self) -> Sequence[AxisTest]:
        return rows_of(self.work)

    @cached
    def step_count(self) -> int:
        """As in a game, the test stops at the first gap."""
        first_gap = self.work.first_gap
        last_axis = len(self.tests) - 1 if first_gap is None else first_gap
        return Stage.PUSH + last_axis + 2

    @property
    def deciding_step(self) -> int:
        first_gap = self.work.first_gap
        return Stage.PUSH + (self.work.deciding if first_gap is None else first_gap)

    def stage_at(self, step: int) -> Stage:
        return Stage.ANSWER if step == self.step_count - 1 else Stage(min(step, Stage.NEXT_AXIS))

    def axis_at(self, step: int) -> int:
        return self.work.deciding if step == self.step_count - 1 else max(0, step - Stage.PUSH)

    def edge_of(self, test: AxisTest) -> Vec:
        """From its first vertex to its second, for an axis that is an edge's normal."""
        points = self.pair.items[test.owner == "b"].shape.lazy_points
        start, end = test.vertices
        return points[end] - points[start]

    def shown_axis(self, story: Story) -> int | None:
        """The axis to draw in full: the one hovered, pinned, being tested or deciding."""
        choices = (
            story.hovered_row,
            story.scene.pinned_axis if story.finished else None,
            # Which axis decides is itself an answer.
            None if story.finished and story.hide_answers else self.axis_at(story.step_index),
        )
        return next((i for i in choices if i is not None and 0 <= i < len(self.tests)), None)


def axis_name(test: AxisTest, tags: tuple[str, str]) -> str:
    """A short label for a table row, such as "A1A2"."""
    if test.kind == "corners":
        return "".join(f"{tag}{index}" for tag, index in zip(tags, test.vertices, strict=True))
    tag = tags[test.owner == "b"]
    vertices = "".join([f"{tag}{index}" for index in test.vertices])
    names = {"edge": vertices, "along": f"along {tag}", "corner": f"to {vertices or tag}"}
    return names.get(test.kind, test.kind)
