"""The shapes round the mover: those that matter to the answer, and the edges that they hide."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.document.scene import Item, Overlay
from app.explain.marks import Body, Mark, Stroke
from app.explain.mover.method import MoverMethod
from app.explain.mover.solved import SolvedMover, Trouble
from app.explain.mover.words import MOST_ROWS
from app.explain.roles import Role
from app.explain.shapes import name_label
from app.explain.story import Story
from app.explain.topic import Layer, Topic
from geometry import Level, Shape
from geometry.exact.box_index import box_distance
from geometry.mover.seams import Tolerance
from geometry.results import Edge

MOST_NEIGHBOURS = 12


@dataclass(frozen=True)
class Neighbours(Topic):
    steps: MoverMethod
    hidden: tuple[Edge, ...]

    layer = Layer.BODIES

    @staticmethod
    def of(steps: MoverMethod, wants_hidden_edges: bool) -> Neighbours:
        return Neighbours(steps, _hidden_nearby(steps.solved) if wants_hidden_edges else ())

    def drawn_items(self, story: Story) -> list[Item]:
        """The canvas leaves the shapes of a large level unnamed, but the text names these."""
        meets = self.steps.solved.answer.meets
        met = [one.item for one in meets] if len(meets) <= MOST_ROWS else []
        plain = [item for item in met if not (item.color or item.sensor or story.hide_answers)]
        return list({item.name: item for item in (*plain, *self._lit(story))}.values())

    def marks(self, story: Story) -> Iterator[Mark]:
        lit = self._lit(story)
        for item in sorted(self.drawn_items(story), key=lambda item: item in lit):
            role = Role.B if item in lit else Role.OTHER
            yield Body(item.shape, role, 1.5, fill=0.14 if item in lit else 0.09)
            yield name_label(item, role, [self.steps.solved.shape])._replace(style="other")
        if story.shows(Overlay.HIDDEN_EDGES) and not story.hide_answers:
            # The shapes have drawn these edges whole, so dashes of the background break them up.
            yield from (Stroke(edge, Role.PAPER, 2.5, dashed=True) for edge in self.hidden)

    def _lit(self, story: Story) -> list[Item]:
        """What the step is about or, in the answer, the shape that causes the trouble."""
        solved = self.steps.solved
        if (shown := self.steps.obstacles_shown(story)) or not story.tells_answer:
            return shown
        if solved.trouble is Trouble.SEAM:
            return [solved.seams[0].item]
        return [solved.answer.cast.item] if solved.answer.cast else []


def _hidden_nearby(solved: SolvedMover) -> tuple[Edge, ...]:
    _, _, level, _, not_solid = solved.around
    box = solved.shape.bounds
    nearby = [i for i in level.near(box.grown(2 * box.longer_side)) if i not in not_solid]
    nearby.sort(key=lambda index: box_distance(box, level.shapes[index].bounds))
    edges: set[Edge] = set()
    for index in nearby[:MOST_NEIGHBOURS]:
        shape = level.shapes[index]
        beside = level.near(shape.bounds.grown(Tolerance.between(shape, shape).sliver))
        others = tuple(level.shapes[i] for i in beside if i != index and i not in not_solid)
        edges.update(_hidden_by(shape, others))
    return tuple(sorted(edges))


@lru_cache(maxsize=4 * MOST_NEIGHBOURS)
def _hidden_by(shape: Shape, others: tuple[Shape, ...]) -> tuple[Edge, ...]:
    """Kept from frame to frame, since only the mover changes in a drag."""
    edges = Level((shape, *others)).hidden_edges(0)
    # Two flush tiles hide the same stretch of each other. In one direction, it is drawn once.
    return tuple((min(edge.start, edge.end), max(edge.start, edge.end)) for edge in edges)
