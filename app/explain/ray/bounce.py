"""The ray reflected at its first hit."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.explain.blocks import Block, Fact, Formula, Note, Section, exercise
from app.explain.marks import Arrow, Dot, Label, Mark
from app.explain.numbers import point
from app.explain.ray.cast import Bounce, Cast
from app.explain.ray.marks import TIP_CLEARANCE
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Topic
from geometry import Box, Vec
from geometry.exact.float_limits import clamped


@dataclass(frozen=True)
class Bouncing(Topic):
    cast: Cast
    bounce: Bounce | None

    def marks(self, story: Story) -> Iterator[Mark]:
        if not (story.tells_answer and self.bounce):
            return
        start, direction, hit = self.bounce
        end = self._end(self.bounce)
        yield Arrow(start, end, Role.A, 1.6, dashed=True, stop_short=TIP_CLEARANCE)
        if hit and end != start:
            yield Dot(end, Role.A)
            yield Label(point(end), end, Role.A, "boxed", direction.perpendicular())

    def sections(self, story: Story) -> Iterator[Section]:
        if story.tells_answer:
            yield Section("bounce", "Bounce", list(self._blocks()))

    def _blocks(self) -> Iterator[Block]:
        if self.bounce is None:
            yield Note("Only a ray that would go into a shape from outside bounces off it.")
            return
        _, direction, hit = self.bounce
        ray = self.cast.ray
        yield Formula("d − 2·(d·n)·n")
        yield Fact("Direction", point(direction * (ray.tip - ray.origin).length), Role.A)
        yield Fact("Next hit", hit.name if hit else "nothing")
        if hit:
            yield Fact("At", point(hit.where.point))

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        if self.bounce:
            yield self._end(self.bounce)

    def exercises(self) -> Iterator[Section]:
        yield exercise("If it bounces, what is its new direction d − 2·(d·n)·n?")

    def _end(self, bounce: Bounce) -> Vec:
        if bounce.hit:
            return bounce.hit.where.point
        return clamped(bounce.start + bounce.direction * (self.cast.length / 2))
