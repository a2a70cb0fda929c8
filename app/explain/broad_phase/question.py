"""Which pairs of the whole scene are worth a full test, and what each method pays to find them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from app.document.scene import Item, Scene
from app.explain.analysis import Analysis
from app.explain.blocks import Block, Fact, Formula, Headline, Note, Section
from app.explain.broad_phase.box_tree import BoxTree
from app.explain.broad_phase.crowd import MOST_SHAPES, Crowd, pairs_among
from app.explain.broad_phase.every_pair import EveryPair
from app.explain.broad_phase.grid import Grid
from app.explain.broad_phase.method import MOST_LINES, BroadPhase
from app.explain.broad_phase.mistake import run_mistake
from app.explain.broad_phase.sweep_and_prune import SweepAndPrune
from app.explain.methods.boxes import BOXES
from app.explain.numbers import counted
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.topic import Caption, Topic
from app.explain.wording import brief
from geometry import Relation

METHODS: tuple[type[BroadPhase], ...] = (EveryPair, Grid, SweepAndPrune, BoxTree)
QUESTION = "Which pairs might meet?"


@dataclass(frozen=True)
class BroadPhaseQuestion:
    method: type[BroadPhase]
    bodies: tuple[Item, ...] = field(hash=False)
    anchor: Item | None
    """In a scene with too many shapes, the one whose surroundings are taken."""
    mistake: str | None

    items = tags = ()
    has_second_view = False
    switches = (BOXES,)
    methods = METHODS

    @staticmethod
    def of(scene: Scene) -> BroadPhaseQuestion:
        method = next(method for method in METHODS if method.id == scene.method)
        # Selecting a shape makes it the first of the pair, and takes the mover away.
        chosen = scene.item(scene.mover) if scene.mover else scene.in_focus[0]
        anchor = chosen if len(scene.bodies) > MOST_SHAPES else None
        return BroadPhaseQuestion(method, scene.bodies, anchor, scene.mistake)

    def solve(self) -> Analysis:
        crowd = Crowd.of(self.bodies, self.anchor)
        method = self.method(crowd)
        topics = CrowdVerdict(crowd), run_mistake(crowd, self.mistake), Comparison(crowd), method
        return Analysis(self, tuple(filter(None, topics)), method)

    def preview(self) -> Analysis:
        """There is no cheaper verdict, and the whole answer seldom takes much over a frame."""
        return self.solve()

    def pending(self) -> Analysis:
        return Analysis(self, (Pending(),))


class Pending(Topic):
    def sections(self, story: Story) -> Iterator[Section]:
        yield Section("verdict", "", [Headline(QUESTION, None), Fact("Handed on", "working…")])

    def caption(self, story: Story) -> Caption:
        return Caption("Testing the boxes…", QUESTION)


@dataclass(frozen=True)
class CrowdVerdict(Topic):
    crowd: Crowd

    def sections(self, story: Story) -> Iterator[Section]:
        blocks: list[Block] = [Headline(QUESTION, None)]
        if story.tells_answer:
            blocks = list(self._answer())
        if anchor := self.crowd.anchor:
            total = self.crowd.total
            text = (
                f"Only the {MOST_SHAPES} shapes nearest to {brief(anchor.name)} take part: all "
                f"{total:,} make {pairs_among(total):,} pairs, too many to test at each move. "
                "Select a shape to look round it."
            )
            blocks.append(Note(text))
        yield Section("verdict", "", blocks)

    def _answer(self) -> Iterator[Block]:
        crowd, lines = self.crowd, len(self.crowd.relations) <= MOST_LINES
        everything = counted(pairs_among(len(crowd.items)), "pair")
        yield Headline(f"{len(crowd.relations):,} of {everything} might meet", None)
        solid, dashed = (" (solid lines)", " (dashed)") if lines else ("", "")
        yield Fact(f"Really meet{solid}", f"{crowd.hits:,}", Role.SHARED)
        yield Fact(f"False alarms{dashed}", f"{crowd.count(Relation.APART):,}")
        if unknown := crowd.count(Relation.INVALID):
            yield Fact("Without an answer", f"{unknown:,}", Role.WRONG)


@dataclass(frozen=True)
class Comparison(Topic):
    crowd: Crowd

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer:
            return
        rows: list[Block] = [Formula(f"{'box tests':>23}{'hands on':>10}", Role.MUTED)]
        for method in METHODS:
            tests, pairs = self.crowd.tallies[method.id].counts
            role = Role.A if isinstance(story.analysis.method, method) else Role.INK
            rows.append(Formula(f"{method.full_title:<16}{tests:>7,}{pairs:>10,}", role))
        rows += Formula(""), Note("Filing, sorting and building the tree take time too.")
        yield Section("comparison", "Side by side", rows, counted(len(self.crowd.items), "shape"))
