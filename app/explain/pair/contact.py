"""The answer itself: what the shapes share, the MTV and the ghost, or the way across the gap."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import geometry
from app.document.scene import Overlay
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark, Stroke
from app.explain.numbers import number
from app.explain.pair.pair import SolvedPair
from app.explain.pair.rounding import is_rounded_touch
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Switch, Topic, near
from geometry import Box, Region, Relation, Vec
from geometry.lazy import lazily

with lazily():
    from app.explain.pair.motion import Motion

MOST_CROSSINGS = 60
SWITCHES = (
    Switch(Overlay.REGION, "Shared", "What the shapes have in common", "6"),
    Switch(Overlay.MTV, "MTV", "The shortest way out, or across the gap", "7"),
    Switch(Overlay.GHOST, "Ghost", "Where the MTV would put the first shape", "8"),
)


@dataclass(frozen=True)
class Contact(Topic):
    pair: SolvedPair
    region: Region
    crossings: tuple[Vec, ...]

    @staticmethod
    def of(pair: SolvedPair) -> Contact:
        if pair.collision.relation is Relation.APART or is_rounded_touch(pair.collision):
            return Contact(pair, Region(), ())
        a, b = pair.a.shape, pair.b.shape
        return Contact(pair, geometry.shared_region(a, b), geometry.outline_crossings(a, b))

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.tells_answer:
            return
        collision = self.pair.collision
        by_a_hair = collision.marginal and not is_rounded_touch(collision)
        if by_a_hair:
            on_a, on_b = self.pair.witnesses
            middle = on_a.towards(on_b, 0.5)
            yield Label("touching, within rounding", middle, Role.SHARED, "boxed", Vec(0, 1))
            yield Dot(middle, Role.SHARED, "hollow")
        if collision.segments:
            return  # Their answer is the common point, which their method marks.
        if story.shows(Overlay.REGION) and collision.relation is not Relation.APART:
            yield Area(self.region.patches, Role.SHARED, 0.28)
            yield from (Stroke(stretch, Role.SHARED, 5.0) for stretch in self.region.stretches)
            yield from (Dot(at, Role.SHARED) for at in self.crossings[:MOST_CROSSINGS])
        if not by_a_hair:
            yield from self._measure(story)

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        collision = self.pair.collision
        if story.shows(Overlay.GHOST) and not collision.segments:
            yield from ghost_corners(self.pair, collision.mtv, shapes)

    def _measure(self, story: Story) -> Iterator[Mark]:
        collision, (on_a, on_b) = self.pair.collision, self.pair.witnesses
        middle, side = on_a.towards(on_b, 0.5), (on_b - on_a).perpendicular()
        sweeping = story.analysis.find(Motion) and story.shows(Overlay.SWEEP)
        if collision.mtv is not None:
            so_far = collision.mtv * story.progress
            if story.shows(Overlay.GHOST):
                yield Body(collision.a.moved(so_far), Role.A, 1.4, fill=0.0, dashed=True, alpha=0.8)
            if story.shows(Overlay.MTV):
                yield Arrow(on_a, on_a + so_far, Role.SHARED, 3.0)
                yield Label(f"MTV {number(collision.depth)}", middle, Role.SHARED, "boxed", side)
        elif collision.relation is Relation.TOUCHING:
            if not self.region.stretches:
                yield Dot(on_a, Role.SHARED, "hit")
            yield Label("touching", on_a, Role.SHARED, "boxed", Vec(1, 1))
        elif story.shows(Overlay.MTV) and not sweeping:
            yield Stroke((on_a, on_b), Role.INK, 1.4, dashed=True)
            yield from (Dot(end, Role.INK) for end in (on_a, on_b))
            yield Label(f"distance {number(collision.distance)}", middle, Role.INK, "boxed", side)


def ghost_corners(pair: SolvedPair, move: Vec | None, shapes: Box) -> tuple[Vec, ...]:
    """The bounds of the first shape after a move, unless that takes it far away."""
    if move is None or not near(shapes).contains(shapes.center + move):
        return ()
    return tuple(corner + move for corner in pair.a.shape.bounds.corners)


def shared_area(story: Story) -> float:
    contact = story.analysis.find(Contact)
    return contact.region.area if contact else 0.0
