"""Closest points, for any pair: the distance between the cores, less the radii."""

from __future__ import annotations

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.blocks import Section, exercise
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.gjk.switches import REGIONS
from app.explain.methods.method import Found, Method, Step
from app.explain.numbers import counted, short_point
from app.explain.pair.pair import SolvedPair
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from geometry import Shape
from geometry.lazy import lazily
from geometry.textbook import shape as textbook
from geometry.textbook.closest import distance

with lazily():
    from app.explain.methods.closest import marks, sections, steps
    from app.explain.methods.closest.run import ClosestRun

MOST_TRIALS = 100_000


def _run_of(story: Story) -> ClosestRun | None:
    method = story.analysis.find(ClosestMethod)
    return method.run if method else None


def _region(run: ClosestRun) -> str:
    return "inside" if run.cores_meet else ("corner", "edge")[len(run.best.feature) - 1]


def _in_floats(a: textbook.Shape, b: textbook.Shape) -> float | None:
    try:
        return distance(a, b)
    except ZeroDivisionError:  # An edge is too short to square.
        return None


_run = ReadFrom(_run_of)


class ClosestMethod(Method):
    id, title = "closest", "Closest"
    listing = Listing(distance, "--kind distance --circles --rounded --concave")
    switches = (REGIONS,)
    step_overlays = frozenset({Overlay.REGIONS})
    quantities = {  # noqa: RUF012
        "along": _run.number(lambda run: run.best.t),
        "nearest": _run.text(
            lambda run: None if run.cores_meet else short_point(run.best.q), "none"
        ),
        "region": _run.word(_region, ("corner", "edge", "inside")),
        "feature": _run.text(
            lambda run: "the inside" if run.cores_meet else run.feature_name(run.best)
        ),
        "cores": _run.number(lambda run: run.between_cores),
    }

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        self.run = ClosestRun.of(pair)

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return 2 * len(a.lazy_points) * len(b.lazy_points) <= MOST_TRIALS

    @property
    def step_count(self) -> int:
        return self.run.step_count

    def step(self, index: int) -> Step:
        return steps.step(self.run, index)._replace(overlays=self.step_overlays)

    @property
    def work(self) -> str:
        if self.run.cores_meet:
            return "the cores meet, so nothing is measured"
        return counted(len(self.run.trials), "distance")

    def found(self) -> Found:
        return Found(distance=_in_floats(*self.textbook_shapes))

    def hits_in_floats(self, a: textbook.Shape, b: textbook.Shape) -> bool | None:
        found = _in_floats(a, b)
        return None if found is None else found == 0

    def telling_steps(self, most: int) -> list[int]:
        if self.step_count <= most:
            return super().telling_steps(most)
        shortest, last = self.run.leaders[-1] + 3, self.step_count
        return sorted({*range(1, most - 2), min(shortest, last), last - 1, last})

    def marks(self, story: Story) -> Iterator[Mark]:
        return marks.marks(story, self.run)

    def sections(self, story: Story) -> Iterator[Section]:
        return sections.sections(story, self.run)

    def exercises(self) -> Iterator[Section]:
        yield exercise("Take away any radius. Which points of the two cores are closest?")
        yield exercise("How far apart are the shapes?")
