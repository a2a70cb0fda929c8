"""A moving pair: the paths, where they first make contact, and whether that blocks them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Note, Section, exercise
from app.explain.marks import Arrow, Body, Dot, Label, Mark
from app.explain.numbers import number, parameter, point
from app.explain.pair.pair import SolvedPair
from app.explain.pair.paths import Path
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from app.explain.sweeping import sweep_of
from app.explain.topic import Caption, Layer, Topic
from geometry import ZERO, Form, Impact, Relation, Shape, Sweep, Vec

NEGLIGIBLE_TIME = 1e-9


@dataclass(frozen=True)
class Motion(Topic):
    pair: SolvedPair
    sweep: Sweep
    paths: tuple[Path, ...]
    """One for each shape that moves. The sweep is told from the point of view of the first."""
    poses: dict[float, tuple[Shape, ...]]
    """The moving shapes at the time of each impact."""

    layer = Layer.MOTION

    @staticmethod
    def of(pair: SolvedPair) -> Motion:
        """At least one of the two moves."""
        roles = zip(pair.items, PAIR_ROLES, strict=True)
        paths = tuple(Path.of(item, role) for item, role in roles if item.moves)
        sweep = sweep_of(*pair.items)
        times = {impact.time for impact in (sweep.impact, sweep.blocked) if impact}
        poses = {time: tuple(path.movement.shape_at(time) for path in paths) for time in times}
        return Motion(pair, sweep, paths, poses)

    @property
    def blocked(self) -> Impact | None:
        """The first hit that stops them. A sensor blocks nothing."""
        return None if self._sensor else self.sweep.blocked

    @property
    def first_contact_blocks(self) -> bool:
        return bool(self.blocked and self.sweep.impact and self.sweep.impact.blocking)

    def marks(self, story: Story) -> Iterator[Mark]:
        if not story.shows(Overlay.SWEEP):
            return
        first = self._first if story.tells_answer else None
        tunnels = first is not None and self._tunnels
        if not story.tells("impact"):
            first = None
        later = self._later_block if first else None
        for index, path in enumerate(self.paths):
            if not story.hide_answers:
                yield from path.trace
            yield from path.guides
            # A chosen time takes the place of the poses at the impacts.
            if first and first.time > 0 and story.scene.sweep_time is None:
                alpha = 0.5 if later else 1.0
                yield Body(self.poses[first.time][index], Role.SHARED, 1.5, fill=0.1, alpha=alpha)
            if later and story.scene.sweep_time is None:
                yield Body(self.poses[later.time][index], Role.SHARED, 1.5, fill=0.1)
            if tunnels:
                side = path.movement.motion.perpendicular()
                yield Label("tunnels through", path.end, Role.WRONG, "boxed", side)
        if first and first.time > 0:
            yield from self._impact_marks(first, "graze" if self._grazes else "contact", not later)
        if later:
            yield from self._impact_marks(later, "blocked", with_normal=True)

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer:
            return
        blocks: list[Block] = [Fact("First contact", "none")]
        if first := self._first:
            blocks = [*self._facts("First contact", first)]
            blocks.insert(1, Fact("Blocks", "yes" if self.first_contact_blocks else "no"))
            if not self.first_contact_blocks:
                blocks.append(Note(f"{self._why_free}."))
            if later := self._later_block:
                blocks += self._facts("Blocked later", later)
        blocks.append(Fact("At the end", self.sweep.end_relation.value))
        if self._tunnels:
            warning = "Tunnelling: a test at the end position alone would miss this hit."
            blocks.append(Note(warning, Role.WRONG))
        yield Section("sweep", "Sweep", blocks)

    def caption(self, story: Story) -> Caption | None:
        if not story.shows(Overlay.SWEEP):
            return None
        return Caption(self._summary(), "Do they meet during the motion, and when?")

    def exercises(self) -> Iterator[Section]:
        yield exercise("Do they meet during the motion? If so, at what time t?")

    @property
    def _first(self) -> Impact | None:
        """Where two faces are touched at once, the one to show is the one that blocks."""
        impact = self.sweep.impact
        return self.sweep.blocked if impact and impact.blocking else impact

    @property
    def _later_block(self) -> Impact | None:
        return None if self.first_contact_blocks else self.blocked

    @property
    def _sensor(self) -> str | None:
        named = zip(self.pair.items, self.pair.names, strict=True)
        return next((name for item, name in named if item.sensor), None)

    @property
    def _both_thin(self) -> bool:
        """Points and lines can pass through each other without ever overlapping."""
        return all(
            not item.shape.radius and (diagnosis.form is Form.FLAT or len(item.shape.points) < 3)
            for item, diagnosis in zip(self.pair.items, self.pair.diagnoses, strict=True)
        )

    @property
    def _grazes(self) -> bool:
        impact = self.sweep.impact
        return impact is not None and not impact.blocking and not self._both_thin

    @property
    def _tunnels(self) -> bool:
        """A graze alone passes through nothing."""
        return self.sweep.tunnels and (self.sweep.blocked is not None or self._both_thin)

    @property
    def _why_free(self) -> str:
        """Why the first contact does not block."""
        if self._sensor:
            return f"As a sensor, {self._sensor} blocks nothing"
        if self.pair.collision.relation is Relation.OVERLAPPING:
            return "The motion takes them no deeper"
        if self.pair.collision.relation is Relation.TOUCHING:
            return "They part or slide along, without overlapping"
        if self._both_thin:
            return "Neither has any thickness, so they meet without overlapping"
        return "It is a graze: they touch, and go on without overlapping"

    def _summary(self) -> str:
        first, later = self._first, self._later_block
        if first is None:
            return "They do not meet at any time during the motion."
        if self.pair.collision.relation is not Relation.APART:
            text = "They already meet before the motion begins"
            if self.first_contact_blocks:
                return f"{text}, and that blocks it."
            text += f". {self._why_free}"
        elif self._grazes:
            text = f"They graze at {when(first)}, which does not block them"
        else:
            found = "misses the hit" if self.sweep.tunnels else "also finds a hit"
            text = f"They first touch at {when(first)}; a test at the end alone {found}"
            if self._sensor:
                text += f". {self._why_free}"
        return f"{text}; they are blocked at {when(later)}." if later else f"{text}."

    def _facts(self, title: str, impact: Impact) -> Iterator[Fact]:
        mover = self.pair.tags[PAIR_ROLES.index(self.paths[0].role)]
        yield Fact(title, when(impact), Role.SHARED)
        yield Fact("At", point(self._tidy(impact.point, impact, self._size)))
        yield Fact(f"Normal, towards {mover}", point(self._tidy(self._normal(impact), impact, 1)))

    @property
    def _size(self) -> float:
        return max(item.shape.bounds.longer_side for item in self.pair.items)

    def _tidy(self, vector: Vec, impact: Impact, size: float) -> Vec:
        return tidied(vector, impact, size, max(abs(path.movement.spin) for path in self.paths))

    def _normal(self, impact: Impact) -> Vec:
        """Towards the shape whose point of view it is."""
        return impact.normal if self.paths[0].role is Role.A else ZERO - impact.normal

    def _impact_marks(self, impact: Impact, word: str, with_normal: bool) -> Iterator[Mark]:
        normal = self._normal(impact)
        size = self.paths[0].movement.shape.bounds.longer_side
        travel = max(path.movement.motion.length for path in self.paths)
        tip = impact.point + normal * max(size / 3, travel / 8)
        if with_normal:
            yield Arrow(impact.point, tip, Role.SHARED, 2.0)
        yield Dot(impact.point, Role.SHARED, "hollow" if word == "graze" else "hit")
        text = f"{word} at {when(impact)}"
        yield Label(text, impact.point, Role.SHARED, "boxed", normal.perpendicular())
        if with_normal:
            yield Label("normal", tip, Role.SHARED, away=normal)


def when(impact: Impact) -> str:
    text = f"t = {parameter(impact.time, True)}"
    if impact.time_error > NEGLIGIBLE_TIME:
        return f"{text} ± {number(float(f'{impact.time_error:.2g}'))}"
    return text


def tidied(vector: Vec, impact: Impact, size: float, degrees: float) -> Vec:
    """A turning sweep is not exact, so a coordinate within its error of 0 shows as 0."""
    error = size * (impact.time_error * max(degrees / 30, 1) + (1e-14 if degrees else 0))
    return Vec(*(0.0 if abs(value) <= error else value for value in vector))
