"""What the mover meets, the move out of everything, and the pushes that catch on seams."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import geometry
from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Note, Section
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark, Stroke
from app.explain.mover.answer import Meeting
from app.explain.mover.solved import SolvedMover, Trouble
from app.explain.mover.words import MOST_ROWS, named, rest_of
from app.explain.numbers import number, point
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Topic, near
from app.explain.wording import brief
from geometry import ZERO, Box, HiddenEdge, Region, Shape, Vec
from geometry.exact.predicates import direction

MOST_SHADED = 12
MOST_SEAMS_MARKED = 3
_FIXES = {
    Trouble.SEAM: "Skip edges that a neighbour hides, resolve the largest overlap first, or merge "
    "the tiles into one outline.",
    Trouble.STUCK: "The pushes undo each other. Solve all contacts together, or sweep the motion "
    "so that it stops before the gap gets too narrow.",
    Trouble.BURIED: "No single push gets it out. Sweep the motion so that it never gets this deep, "
    "and test a place before spawning or teleporting to it.",
}


@dataclass(frozen=True)
class Overlap(Topic):
    solved: SolvedMover
    regions: tuple[Region, ...]
    """What it shares with the first few solid shapes."""

    @staticmethod
    def of(solved: SolvedMover) -> Overlap:
        solid = [meeting.item.shape for meeting in solved.answer.meets if not meeting.item.sensor]
        shaded = solid if len(solid) <= MOST_SHADED else []
        return Overlap(solved, tuple(geometry.shared_region(solved.shape, one) for one in shaded))

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.tells_answer:
            return
        if story.shows(Overlay.REGION):
            patches = tuple(patch for region in self.regions for patch in region.patches)
            if patches:
                yield Area(patches, Role.SHARED, 0.28)
            for region in self.regions:
                yield from (Stroke(stretch, Role.SHARED, 4.0) for stretch in region.stretches)
        if self.solved.trouble is Trouble.SEAM:
            for place, meeting in enumerate(self._marked_seams):
                yield from self._seam_marks(story, meeting, labelled=place == 0)
        if self.solved.trouble is not Trouble.BARELY:
            yield from self._way_out(story)

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer:
            return
        meets = self.solved.answer.meets
        if meets:
            # In a long list, the rows that explain the trouble are the ones to keep.
            kept = sorted(meets, key=lambda one: (not one.seam, not one.pushes))[:MOST_ROWS]
            kept.sort(key=lambda one: one.level_index)
            rows = [block for meeting in kept for block in self._rows(meeting)]
            yield Section("meets", "Meets", [*rows, *rest_of(len(meets))], "its own MTV")
        if fix := _FIXES.get(self.solved.trouble):
            yield Section("fix", "What fixes it", [Note(fix, Role.INK)])

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        mtv = self.solved.answer.mtv
        if mtv and story.shows(Overlay.GHOST) and near(shapes).contains(shapes.center + mtv):
            yield from self.solved.shape.moved(mtv).bounds.corners

    @property
    def _marked_seams(self) -> tuple[Meeting, ...]:
        """In a pile, one stands for all."""
        seams = self.solved.seams
        return seams if len(seams) <= MOST_SEAMS_MARKED else seams[:1]

    def _rows(self, meeting: Meeting) -> Iterator[Block]:
        name, mtv = brief(meeting.item.name), meeting.collision.mtv
        if meeting.item.sensor:
            yield Fact(name, "sensor, blocks nothing", Role.MUTED)
        elif mtv is None:
            yield Fact(name, "touching", Role.MUTED)
        elif meeting.seam is None:
            yield Fact(name, point(mtv))
        elif meeting not in self._marked_seams:
            yield Fact(f"{name}, a seam too", point(mtv), Role.WRONG)
        else:
            yield Fact(name, point(mtv), Role.WRONG)
            hiders = named(self.solved.items(meeting.seam.by))
            yield Note(f"A seam: its edge is hidden by {hiders}.", Role.WRONG)

    def _seam_marks(self, story: Story, meeting: Meeting, labelled: bool) -> Iterator[Mark]:
        collision, seam = meeting.collision, meeting.seam
        assert seam and collision.mtv and collision.witnesses
        if story.shows(Overlay.HIDDEN_EDGES):
            yield from hidden_edge_marks(seam, collision.mtv if labelled else None)
        if story.shows(Overlay.MTV):
            start, end = collision.witnesses
            yield Arrow(start, start + collision.mtv, Role.WRONG, 2.5)
            yield Dot(end, Role.WRONG)
            if labelled:
                text = f"out of {brief(meeting.item.name)}: {number(collision.depth)}"
                away = meeting.item.shape.bounds.center - end
                yield Label(text, end, Role.WRONG, "boxed", away)

    def _way_out(self, story: Story) -> Iterator[Mark]:
        shape, answer = self.solved.shape, self.solved.answer
        if answer.mtv is None:
            return
        so_far = answer.mtv * story.progress
        if story.shows(Overlay.GHOST):
            yield ghost(shape.moved(so_far), Role.A)
        if story.shows(Overlay.MTV):
            start = furthest_along(shape, -answer.mtv)
            yield Arrow(start, start + so_far, Role.SHARED, 3.0)
            yield Dot(start, Role.SHARED)
            text = f"out of {self.solved.everything}: {number(answer.depth)}"
            away = direction(answer.mtv, ZERO)
            if self.solved.trouble is Trouble.SEAM:
                # The seam's own label takes the side of its tile.
                away += direction(ZERO, self.solved.seams[0].collision.mtv or ZERO)
            yield Label(text, start, Role.SHARED, "boxed", away)


def ghost(shape: Shape, role: Role) -> Body:
    return Body(shape, role, 1.4, fill=0.0, dashed=True, alpha=0.8)


def hidden_edge_marks(edge: HiddenEdge, label_side: Vec | None) -> Iterator[Mark]:
    """The edge that a push or a hit goes through."""
    is_joint = edge.start == edge.end
    if is_joint:
        yield Dot(edge.start, Role.WRONG, "ring")
    else:
        yield Stroke((edge.start, edge.end), Role.PAPER, 2.5)
        yield Stroke((edge.start, edge.end), Role.WRONG, 2.5, dashed=True)
    if label_side is not None:
        text = "hidden joint" if is_joint else "hidden edge"
        yield Label(text, edge.start.towards(edge.end, 0.5), Role.WRONG, "boxed", label_side)


def furthest_along(shape: Shape, way: Vec) -> Vec:
    """The support point or, where a whole edge is equally far, the middle of that edge."""
    corner = max(shape.points, key=way.dot)
    for start, end in shape.edges:
        if corner in (start, end) and way.dot(end - start) == 0:
            return shape.support(way) + (start.towards(end, 0.5) - corner)
    return shape.support(way)
