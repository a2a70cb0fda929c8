"""The Minkowski difference B − A, where the MTV is the shortest way from the origin to the edge."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import geometry
from app.document.scene import Overlay
from app.explain.marks import Area, Arrow, Dot, Inset, Label, Mark, Stroke, WholeLine
from app.explain.numbers import number
from app.explain.pair.pair import SolvedPair
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Layer, Switch, Topic
from geometry import ZERO, Loop, Relation, Vec

MOST_PATCHES = 2000
SWITCH = Switch(
    Overlay.MINKOWSKI, "Minkowski", "Every move of the first shape that ends in a hit", "9"
)


@dataclass(frozen=True)
class Minkowski(Topic):
    pair: SolvedPair
    inside: tuple[Loop, ...]
    edge: tuple[Loop, ...]

    layer = Layer.INSET

    @staticmethod
    def of(pair: SolvedPair) -> Minkowski:
        a, b = pair.a.shape, pair.b.shape
        difference = geometry.minkowski_difference(a, b)
        # Closed edges bound the same area as the patches, holes included, in far fewer points.
        intricate = len(a.points) * len(b.points) > MOST_PATCHES
        by_edge = intricate and all(line[0] == line[-1] for line in difference.edge)
        return Minkowski(pair, difference.edge if by_edge else difference.patches, difference.edge)

    def marks(self, story: Story) -> Iterator[Mark]:
        if story.hide_answers or not story.shows(Overlay.MINKOWSKI):
            return
        pair = self.pair
        # Seen from B, A travels this way: it hits where the arrow enters the difference.
        travel = (pair.a.motion or ZERO) - (pair.b.motion or ZERO)
        if pair.a.spin or pair.b.spin:
            travel = ZERO  # A turn changes the difference itself, so no arrow tells the hit.
        a, b = pair.a.shape.bounds, pair.b.shape.bounds
        lowest = Vec(b.min_x - a.max_x, b.min_y - a.max_y)
        highest = Vec(b.max_x - a.min_x, b.max_y - a.min_y)
        first, second = pair.tags
        marks = tuple(self._inside(story, travel))
        yield Inset(f"Minkowski: {second} − {first}", marks, (ZERO, travel, lowest, highest))

    def _inside(self, story: Story, travel: Vec) -> Iterator[Mark]:
        collision, (on_a, on_b) = self.pair.collision, self.pair.witnesses
        appearing = story.step_brings(Overlay.MINKOWSKI) and not story.finished
        yield Area(self.inside, Role.SHARED, 0.14 * (story.progress if appearing else 1))
        yield from (Stroke(line, Role.SHARED, 1.5) for line in self.edge)
        if travel != ZERO and story.shows(Overlay.SWEEP):
            yield Arrow(ZERO, travel, Role.A, 1.8)
            yield Label("motion", travel, Role.A, away=travel.perpendicular())
        yield from (WholeLine(ZERO, axis, Role.MUTED, 0.35) for axis in (Vec(1, 0), Vec(0, 1)))
        yield Dot(ZERO, Role.INK, "cross")
        way = collision.mtv or on_b - on_a
        if story.tells_answer and collision.relation is Relation.OVERLAPPING:
            yield Arrow(ZERO, way, Role.SHARED, 2.5)
            yield Label(f"MTV {number(collision.depth)}", way, Role.SHARED, "boxed", way)
        elif story.tells_answer and collision.relation is Relation.APART:
            yield Arrow(ZERO, way, Role.INK, 1.5, dashed=True)
            text = f"gap {number(collision.distance)}"
            yield Label(text, way * 0.5, Role.INK, "boxed", way.perpendicular())
        yield Label("origin", ZERO, Role.INK, away=-way if way != ZERO else Vec(1, 1))
