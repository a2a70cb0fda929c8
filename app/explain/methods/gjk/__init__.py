"""GJK and EPA: a search of the Minkowski difference that asks only for support points."""

from __future__ import annotations

from collections.abc import Iterator

from app.document.errors import InputError
from app.explain.blocks import PaperTable, Section, exercise
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.gjk import switches, values
from app.explain.methods.gjk.run import MOST_ROUNDS, GjkRun
from app.explain.methods.method import Found, Method, Step
from app.explain.numbers import counted
from app.explain.pair import contact
from app.explain.pair.pair import SolvedPair
from app.explain.story import Story
from geometry import Relation, Shape
from geometry.lazy import lazily
from geometry.textbook import epa, gjk

with lazily():
    from app.explain.methods.gjk import marks, sections, steps


def _run_of(story: Story) -> GjkRun | None:
    method = story.analysis.method
    return method.run if isinstance(method, GjkMethod) else None


class GjkMethod(Method):
    id, title = "gjk", "GJK + EPA"
    listing = Listing(epa.mtv, "--circles --rounded", modules=(gjk, epa))
    draws_difference = True
    switches = (
        *contact.SWITCHES,
        switches.SUPPORT_POINTS,
        switches.SIMPLEX,
        switches.REGIONS,
        switches.DIFFERENCE,
    )
    quantities = values.read_from(_run_of)

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        self.run = GjkRun(pair)
        hit = self.run.depth >= 0
        if not self.run.has_dents and hit == (pair.collision.relation is Relation.APART):
            found = "a hit" if hit else "no hit"
            self.rounding_note = f"Run in plain floats, this code finds {found} here, by rounding."

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return True

    @property
    def step_count(self) -> int:
        return len(self.run.stages)

    def step(self, index: int) -> Step:
        return steps.step(self.run, index)

    @property
    def work(self) -> str:
        searches = len(self.run.searches)
        points = sum(len(item.shape.points) for item in self.pair.items)
        told = f"{counted(searches, 'support point')}, {counted(searches * points, 'dot product')}"
        return f"over {told}" if self.run.gave_up else told

    def found(self) -> Found:
        if self.run.gave_up:
            raise InputError(f"EPA needs more than {MOST_ROUNDS} rounds for these shapes")
        return Found(max(0.0, self.run.depth), max(0.0, -self.run.depth))

    def telling_steps(self, most: int) -> list[int]:
        count = self.step_count
        return sorted({*range(1, min(count, most - 2)), *range(max(1, count - 2), count + 1)})

    def marks(self, story: Story) -> Iterator[Mark]:
        return marks.marks(story, self.run)

    def sections(self, story: Story) -> Iterator[Section]:
        return sections.sections(story, self.run)

    def paper_table(self) -> PaperTable:
        return sections.paper_table(self.run, blank=False)

    def exercises(self) -> Iterator[Section]:
        yield exercise(
            "Run GJK, starting along (0, 1). If it reaches the origin, go on with EPA.",
            sections.paper_table(self.run, blank=True),
        )
        yield exercise(self.step(self.step_count - 1).caption.question)
