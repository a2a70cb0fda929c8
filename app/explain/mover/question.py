"""Solves one shape against all, and gathers the topics that explain it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import geometry
from app.document.scene import Claim, Item, Overlay, Scene
from app.explain.analysis import Analysis
from app.explain.engine.answer import judge_mover
from app.explain.marks import Mark
from app.explain.mistake import idle
from app.explain.mover.answer import NoAnswerError, Surroundings, body_index
from app.explain.mover.in_turn import InTurn
from app.explain.mover.method import MoverMethod
from app.explain.mover.motion import MoverMotion
from app.explain.mover.neighbours import Neighbours
from app.explain.mover.overlap import Overlap
from app.explain.mover.slide import MoveAndSlide
from app.explain.mover.solved import SolvedMover
from app.explain.mover.switches import HIDDEN_EDGES
from app.explain.mover.verdicts import MoverVerdict, NoMoverVerdict
from app.explain.pair import contact
from app.explain.pair.switches import SWEEP
from app.explain.problems import Problems
from app.explain.roles import Role
from app.explain.shapes import Bodies, name_label, vertex_marks
from app.explain.story import Story
from app.explain.topic import Layer, Switch, Topic

METHODS: tuple[type[MoverMethod], ...] = (InTurn, MoveAndSlide)
_SHARED_WITH_PAIRS = (Overlay.REGION, Overlay.MTV, Overlay.GHOST)


@dataclass(frozen=True)
class MoverName(Topic):
    """Its vertices go unlabelled, since no working refers to them."""

    item: Item

    layer = Layer.NAMES

    def marks(self, story: Story) -> Iterator[Mark]:
        yield name_label(self.item, Role.A)
        yield from vertex_marks(self.item.shape, Role.A, None)


@dataclass(frozen=True)
class MoverQuestion:
    mover: Item
    index: int
    bodies: tuple[Item, ...] = field(hash=False)
    """Hashing a whole level would take longer than solving the question."""
    wants_hidden_edges: bool = True
    claim: Claim | None = None
    method: type[MoverMethod] = InTurn
    mistake: str | None = None

    has_second_view = False
    methods = METHODS
    tags = ("",)

    @staticmethod
    def of(scene: Scene, mover: Item) -> MoverQuestion:
        index = body_index(scene, mover.name)
        method = next((method for method in METHODS if method.id == scene.method), InTurn)
        hidden_edges = Overlay.HIDDEN_EDGES in scene.overlays
        return MoverQuestion(
            mover, index, scene.bodies, hidden_edges, scene.claim, method, scene.mistake
        )

    @property
    def items(self) -> tuple[Item, ...]:
        return (self.mover,)

    @property
    def switches(self) -> tuple[Switch, ...]:
        shared = (switch for switch in contact.SWITCHES if switch.overlay in _SHARED_WITH_PAIRS)
        return *shared, HIDDEN_EDGES, SWEEP

    def solve(self) -> Analysis:
        problems = Problems(self.items, (geometry.diagnose(self.mover.shape),))
        try:
            solved = SolvedMover.of(Surroundings.of(self.bodies, self.index))
            steps = self.method(solved)
            topics = (
                MoverVerdict(solved),
                idle(self.mistake),
                judge_mover(self.claim, solved),
                Neighbours.of(steps, self.wants_hidden_edges),
                MoverMotion.of(solved),
                Overlap.of(solved),
                steps,
            )
        except (NoAnswerError, geometry.TooComplexError) as error:
            return Analysis(
                self, (NoMoverVerdict(self.mover, str(error)), *self._mover(), problems)
            )
        return Analysis(self, (*filter(None, topics), *self._mover(), problems), steps)

    def preview(self) -> Analysis:
        """There is no cheaper verdict, and the whole answer seldom takes much over a frame."""
        return self.solve()

    def pending(self) -> Analysis:
        return Analysis(self, (NoMoverVerdict(self.mover), *self._mover()))

    def _mover(self) -> tuple[Topic, ...]:
        return Bodies(self.items), MoverName(self.mover)
