"""A moving shape: the area that it sweeps, and where it first makes contact."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import geometry
from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Note, Section, exercise
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark
from app.explain.numbers import parameter, point
from app.explain.pair.pair import SolvedPair
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from app.explain.topic import Caption, Layer, Switch, Topic
from geometry import ZERO, Impact, Loop, Shape, Sweep, Vec
from geometry.queries.points import centroid
from geometry.queries.sweeps import swept_area

SWITCH = Switch(
    Overlay.SWEEP, "Sweep", "Move a shape along an arrow, and find the first contact", "0"
)


class Path(NamedTuple):
    shape: Shape
    motion: Vec
    role: Role
    start: Vec
    swept: tuple[Loop, ...]


@dataclass(frozen=True)
class Motion(Topic):
    pair: SolvedPair
    sweep: Sweep
    paths: tuple[Path, ...]
    """One for each shape that moves. The sweep is told from the point of view of the first."""

    layer = Layer.MOTION

    @staticmethod
    def of(pair: SolvedPair) -> Motion | None:
        paths = tuple(
            _path(item.shape, item.motion, role)
            for item, role in zip(pair.items, PAIR_ROLES, strict=True)
            if item.motion is not None
        )
        if not paths:
            return None
        a, b = pair.items
        sweep = geometry.sweep(a.shape, b.shape, a.motion or ZERO, b.motion or ZERO)
        return Motion(pair, sweep, paths)

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.shows(Overlay.SWEEP):
            return
        impact = self.sweep.impact if story.tells_answer else None
        for shape, motion, role, start, swept in self.paths:
            end = start + motion
            if not story.hide_answers:
                yield Area(swept, role, 0.07)
            yield Body(shape.moved(motion), role, 1.4, fill=0.04, dashed=True, alpha=0.8)
            yield Arrow(start, end, role, 2.0)
            if impact and impact.time > 0:
                yield Body(shape.moved(motion * impact.time), Role.SHARED, 1.5, fill=0.1)
            if impact and self.sweep.tunnels:
                yield Label("tunnels through", end, Role.WRONG, "boxed", motion.perpendicular())
        if impact and impact.time > 0:
            yield from self._impact_marks(impact)

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer:
            return
        blocks: list[Block] = [Fact("First contact", "none")]
        if impact := self.sweep.impact:
            mover = self.pair.tags[PAIR_ROLES.index(self.paths[0].role)]
            blocks = [
                Fact("First contact", f"t = {parameter(impact.time, True)}", Role.SHARED),
                Fact("At", point(impact.point)),
                Fact(f"Normal, towards {mover}", point(self._towards_mover(impact))),
            ]
        blocks.append(Fact("At the end", self.sweep.end_relation.value))
        if self.sweep.tunnels:
            warning = "Tunnelling: a test at the end position alone would miss this hit."
            blocks.append(Note(warning, Role.WRONG))
        yield Section("sweep", "Sweep", blocks)

    def caption(self, story: Story) -> Caption | None:
        if not story.shows(Overlay.SWEEP):
            return None
        impact = self.sweep.impact
        if impact is None:
            text = "They do not meet at any time during the motion."
        elif impact.time == 0:
            text = "They already meet before the motion begins."
        else:
            found = "misses the hit" if self.sweep.tunnels else "also finds a hit"
            time = parameter(impact.time, True)
            text = f"They first touch at t = {time}; a test at the end alone {found}."
        return Caption(text, "Do they meet during the motion, and when?")

    def exercises(self) -> Iterator[Section]:
        yield exercise("Do they meet during the motion? If so, at what time t?")

    def _towards_mover(self, impact: Impact) -> Vec:
        return impact.normal if self.paths[0].role is Role.A else ZERO - impact.normal

    def _impact_marks(self, impact: Impact) -> Iterator[Mark]:
        normal = self._towards_mover(impact)
        size = self.paths[0].shape.bounds.longer_side
        travel = max(path.motion.length for path in self.paths)
        tip = impact.point + normal * max(size / 3, travel / 8)
        yield Arrow(impact.point, tip, Role.SHARED, 2.0)
        yield Dot(impact.point, Role.SHARED, "hit")
        text = f"contact at t = {parameter(impact.time, True)}"
        yield Label(text, impact.point, Role.SHARED, "boxed", normal.perpendicular())
        yield Label("normal", tip, Role.SHARED, away=normal)


def _path(shape: Shape, motion: Vec, role: Role) -> Path:
    swept = swept_area(shape, motion) if motion != ZERO else ()
    return Path(shape, motion, role, centroid(shape), swept)
