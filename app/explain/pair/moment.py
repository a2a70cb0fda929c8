"""A moving pair at one chosen time: where the shapes are then, and how they lie to each other."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import geometry
from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Section
from app.explain.marks import Area, Body, Dot, Label, Mark, Stroke
from app.explain.numbers import number, parameter
from app.explain.pair.pair import Pair
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from app.explain.sweeping import shape_at
from app.explain.topic import Caption, Layer, Topic
from geometry import Collision, Region, Relation, Vec
from geometry.queries.points import centroid


@dataclass(frozen=True)
class Moment(Topic):
    pair: Pair
    time: float
    collision: Collision
    witnesses: tuple[Vec, Vec] | None
    region: Region

    layer = Layer.MOTION

    @staticmethod
    def of(pair: Pair, time: float) -> Moment:
        a, b = (shape_at(item, time) for item in pair.items)
        collision = geometry.collide(a, b)
        overlaps = collision.relation is Relation.OVERLAPPING
        region = geometry.shared_region(a, b) if overlaps else Region()
        return Moment(pair, time, collision, collision.witnesses, region)

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.shows(Overlay.SWEEP):
            return
        poses = self.collision.a, self.collision.b
        for item, pose, role in zip(self.pair.items, poses, PAIR_ROLES, strict=True):
            if item.moves:
                yield Body(pose, role, 2.0, fill=0.22)
        if not story.tells_answer or self.witnesses is None:
            mover = poses[0] if self.pair.a.moves else poses[1]
            yield Label(self._when, centroid(mover), Role.INK, "boxed", Vec(0, 1))
            return
        on_a, on_b = self.witnesses
        if self._relation is Relation.APART:
            yield Stroke((on_a, on_b), Role.INK, 1.4, dashed=True)
            yield from (Dot(end, Role.INK) for end in (on_a, on_b))
            text, role = f"gap {number(self.collision.distance)}", Role.INK
        elif self._relation is Relation.TOUCHING:
            yield Dot(on_a, Role.SHARED)
            text, role = "touching", Role.SHARED
        else:
            yield Area(self.region.patches, Role.SHARED, 0.28)
            text, role = f"depth {number(self.collision.depth)}", Role.SHARED
        side = (on_b - on_a).perpendicular()
        yield Label(f"{self._when}: {text}", on_a.towards(on_b, 0.5), role, "boxed", side)

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer or self.witnesses is None:
            return
        blocks: list[Block] = [Fact("They are", self._relation.value)]
        if self._relation is Relation.APART:
            blocks.append(Fact("Gap", number(self.collision.distance)))
        elif self._relation is Relation.OVERLAPPING:
            blocks.append(Fact("Depth", number(self.collision.depth), Role.SHARED))
        yield Section("moment", "On the way", blocks, self._when)

    def caption(self, story: Story) -> Caption | None:
        if not story.shows(Overlay.SWEEP):
            return None
        state = {
            Relation.APART: f"they are {number(self.collision.distance)} apart",
            Relation.TOUCHING: "they touch",
            Relation.OVERLAPPING: f"they overlap, to a depth of {number(self.collision.depth)}",
            Relation.INVALID: "rounding makes an outline cross itself, so there is no answer",
        }[self._relation]
        return Caption(f"At {self._when} {state}.", f"Do they meet at {self._when}?")

    @property
    def _when(self) -> str:
        return f"t = {parameter(self.time, True)}"

    @property
    def _relation(self) -> Relation:
        """The poses are rounded, so a gap or depth within rounding is a touch."""
        return Relation.TOUCHING if self.collision.marginal else self.collision.relation
