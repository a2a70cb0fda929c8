"""The Minkowski difference B − A, where the MTV is the shortest way from the origin to the edge."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import geometry
from app.document.scene import Overlay
from app.explain.marks import Area, Arrow, Dot, Label, Mark, SecondView, Stroke
from app.explain.numbers import number
from app.explain.pair.pair import SolvedPair
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Topic
from geometry import ZERO, Loop, Relation, Vec

MOST_PATCHES = 2000


@dataclass(frozen=True)
class Minkowski(Topic):
    pair: SolvedPair
    inside: tuple[Loop, ...]
    edge: tuple[Loop, ...]

    @staticmethod
    def of(pair: SolvedPair) -> Minkowski:
        a, b = pair.a.shape, pair.b.shape
        difference = geometry.minkowski_difference(a, b)
        # Closed edges bound the same area as the patches, holes included, in far fewer points.
        intricate = len(a.points) * len(b.points) > MOST_PATCHES
        by_edge = intricate and all(line[0] == line[-1] for line in difference.edge)
        return Minkowski(pair, difference.edge if by_edge else difference.patches, difference.edge)

    def marks(self, story: Story) -> Iterator[Mark]:
        pair = self.pair
        # Seen from B, A travels this way: it hits where the arrow enters the difference.
        travel = (pair.a.motion or ZERO) - (pair.b.motion or ZERO)
        if pair.a.spin or pair.b.spin:
            travel = ZERO  # A turn changes the difference itself, so no arrow tells the hit.
        shown = story.shows(Overlay.MINKOWSKI) and not story.hide_answers
        yield difference_view(pair, self._inside(story, travel) if shown else (), travel)

    def _inside(self, story: Story, travel: Vec) -> Iterator[Mark]:
        collision, (on_a, on_b) = self.pair.collision, self.pair.witnesses
        appearing = story.step_brings(Overlay.MINKOWSKI) and not story.finished
        yield Area(self.inside, Role.SHARED, 0.14 * (story.progress if appearing else 1))
        yield from (Stroke(line, Role.SHARED, 1.5) for line in self.edge)
        if travel != ZERO and story.shows(Overlay.SWEEP):
            yield Arrow(ZERO, travel, Role.A, 1.8)
            yield Label("motion", travel, Role.A, away=travel.perpendicular())
        way = collision.mtv or on_b - on_a
        if story.tells_answer and collision.relation is Relation.OVERLAPPING:
            yield Arrow(ZERO, way, Role.SHARED, 2.5)
            yield Label(f"MTV {number(collision.depth)}", way, Role.SHARED, "boxed", way)
        elif story.tells_answer and collision.relation is Relation.APART:
            yield Arrow(ZERO, way, Role.INK, 1.5, dashed=True)
            text = f"gap {number(collision.distance)}"
            yield Label(text, way * 0.5, Role.INK, "boxed", way.perpendicular())


def difference_view(pair: SolvedPair, marks: Iterable[Mark], also: Vec = ZERO) -> SecondView:
    """The view of B − A, with its origin. It has room for the whole difference, and for `also`."""
    a, b = pair.a.shape.bounds, pair.b.shape.bounds
    lowest = Vec(b.min_x - a.max_x, b.min_y - a.max_y)
    highest = Vec(b.max_x - a.min_x, b.max_y - a.min_y)
    marks = tuple(marks)
    arrows = [mark.start + mark.end for mark in marks if isinstance(mark, Arrow)]
    away = -arrows[-1] if arrows and arrows[-1] != ZERO else Vec(1, -1)
    origin = Dot(ZERO, Role.INK, "cross"), Label("origin", ZERO, Role.INK, away=away)
    first, second = pair.tags
    title = f"Their difference, {second} − {first}"
    return SecondView(title, (*marks, *origin), (ZERO, also, lowest, highest))
