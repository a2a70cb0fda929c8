"""A mover in motion: the first hit that blocks it, and what it slides past on the way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import geometry
from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Note, Section, exercise
from app.explain.marks import Arrow, Body, Dot, Label, Mark
from app.explain.mover.answer import Hit, Passed
from app.explain.mover.overlap import MOST_SEAMS_MARKED, hidden_edge_marks
from app.explain.mover.solved import SolvedMover, Trouble
from app.explain.mover.words import named
from app.explain.numbers import parameter, point
from app.explain.pair.motion import tidied, when
from app.explain.pair.paths import Path
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Caption, Layer, Topic
from app.explain.wording import brief
from geometry import Box, Vec
from geometry.mover.casting import legs
from geometry.queries.movement import Movement


@dataclass(frozen=True)
class MoverMotion(Topic):
    solved: SolvedMover
    path: Path
    sensors: tuple[Passed, ...]
    """Those that it meets before it stops."""

    layer = Layer.MOTION

    @staticmethod
    def of(solved: SolvedMover) -> MoverMotion | None:
        mover, hit = solved.answer.mover, solved.answer.cast
        if not mover.moves:
            return None
        path, stop = Path.of(mover, Role.A), hit.impact.time if hit else 1.0
        return MoverMotion(solved, path, _sensors_met(solved, path.movement, stop))

    @property
    def movement(self) -> Movement:
        return self.path.movement

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.shows(Overlay.SWEEP) or not story.finished:
            return
        movement, hit = self.movement, self.solved.answer.cast if story.tells_answer else None
        if story.tells_answer:
            yield from self.path.trace
        yield from self.path.guides
        if story.scene.sweep_time is not None:
            yield Body(movement.shape_at(story.scene.sweep_time), Role.A, 2.0, fill=0.22)
        elif hit and hit.impact.time > 0:
            yield Body(movement.shape_at(hit.impact.time), Role.SHARED, 1.5, fill=0.1)
        if story.tells_answer and story.shows(Overlay.HIDDEN_EDGES):
            seams = [one.seam for one in self.solved.answer.passed if one.seam]
            for place, seam in enumerate(seams[:MOST_SEAMS_MARKED]):
                labelled = place == 0 and self.solved.trouble is not Trouble.SEAM
                yield from hidden_edge_marks(seam, movement.motion if labelled else None)
        if hit:
            yield from self._hit_marks(hit)

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer:
            return
        answer = self.solved.answer
        blocks: list[Block] = [Fact("Blocked by", "nothing")]
        if answer.cast:
            item, impact = answer.cast
            size, turned = self.movement.shape.bounds.longer_side, abs(self.movement.spin)
            blocks = [
                Fact(f"Blocked by {brief(item.name)}", when(impact), Role.SHARED),
                Fact("At", point(tidied(impact.point, impact, size, turned))),
                Fact("Normal", point(tidied(impact.normal, impact, 1, turned))),
            ]
        if answer.passed:
            blocks.append(Note(f"Slides past {named([one.item for one in answer.passed])}."))
        if snag := next((one for one in answer.passed if one.seam), None):
            alone = f"A sweep against {brief(snag.item.name)} alone would stop it at a hidden edge"
            blocks.append(Note(f"{alone}, at t = {parameter(snag.time, True)}.", Role.WRONG))
        if self.sensors:
            sensors = named([one.item for one in self.sensors])
            blocks.append(Note(f"Sets off {sensors}. A sensor blocks nothing."))
        yield Section("sweep", "Sweep", blocks)

    def caption(self, story: Story) -> Caption | None:
        solved = self.solved
        if not story.shows(Overlay.SWEEP) or solved.trouble in (Trouble.SEAM, Trouble.STUCK):
            return None
        hit, passed = solved.answer.cast, [one.item for one in solved.answer.passed]
        end = "nothing blocks it"
        if hit:
            end = f"{brief(hit.item.name)} blocks it at {when(hit.impact)}"
        start = f"slides past {named(passed)}" if passed else "moves"
        return Caption(f"{solved.name} {start}, and {end}.", self._question())

    def framed_points(self, story: Story, shapes: Box) -> tuple[Vec, ...]:
        return self.movement.shape_at(1).bounds.corners if story.shows(Overlay.SWEEP) else ()

    def exercises(self) -> Iterator[Section]:
        yield exercise(self._question())

    def _question(self) -> str:
        return f"Does anything block the motion of {self.solved.name}? If so, at what time t?"

    def _hit_marks(self, hit: Hit) -> Iterator[Mark]:
        normal, at = hit.impact.normal, hit.impact.point
        yield Arrow(at, at + normal * (self.movement.shape.bounds.longer_side / 2), Role.SHARED)
        yield Dot(at, Role.SHARED, "hit")
        yield Label(f"blocked at {when(hit.impact)}", at, Role.SHARED, "boxed", -normal)


def _sensors_met(solved: SolvedMover, movement: Movement, stop: float) -> tuple[Passed, ...]:
    _, bodies, level, own_index, not_solid = solved.around
    if len(not_solid) == 1:
        return ()
    shape, motion, spin, pivot = movement
    nearby = {index for time, box in legs(movement) if time <= stop for index in level.near(box)}
    met = []
    for index in sorted((nearby & not_solid) - {own_index}):
        sweep = geometry.sweep(shape, bodies[index].shape, motion, spin_a=spin, pivot_a=pivot)
        if sweep.impact and sweep.impact.time <= stop:
            met.append(Passed(bodies[index], sweep.impact.time, None))
    return tuple(sorted(met, key=lambda one: one.time))
