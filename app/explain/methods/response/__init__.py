"""Response, for a pair that meets or will meet: the velocity split along the normal."""

from __future__ import annotations

from collections.abc import Iterator

from app.explain.blocks import Section
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.method import Method, Step
from app.explain.pair.pair import SolvedPair
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from app.explain.topic import Caption, near
from app.explain.worked import worked_point
from geometry import Box, Shape, Vec
from geometry.lazy import lazily
from geometry.textbook.response import respond

with lazily():
    from app.explain.methods.response import marks, sections, steps
    from app.explain.pair.arrival import Arrival


def _run_of(story: Story) -> Arrival | None:
    method = story.analysis.find(ResponseMethod)
    return method.run if method else None


_run = ReadFrom(_run_of)


class ResponseMethod(Method):
    id, title = "response", "Response"
    listing = Listing(respond, None)
    quantities = {  # noqa: RUF012
        "v_dot_n": _run.number(lambda run: run.speed),
        "slide_speed": _run.number(lambda run: run.slide.length),
        "slide": _run.text(lambda run: worked_point(run.slide)),
        "bounce": _run.text(lambda run: worked_point(run.bounce)),
    }

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        self.run = Arrival.of(pair) if pair.a.moves or pair.b.moves else None
        self._steps = steps.steps(pair, self.run)

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return True

    @property
    def work(self) -> str:
        return "1 sweep, 1 dot product" if self.run else "no velocity to split"

    @property
    def step_count(self) -> int:
        return len(self._steps)

    def step(self, index: int) -> Step:
        return self._steps[index]

    def caption(self, story: Story) -> Caption | None:
        """Or the sweep would speak in its place."""
        return self._steps[story.step_index].caption

    def marks(self, story: Story) -> Iterator[Mark]:
        if self.run:
            yield from marks.marks(story, self.run)

    def sections(self, story: Story) -> Iterator[Section]:
        if self.run:
            yield Section("response", "Response", list(sections.working(story, self.run)))

    def exercises(self) -> Iterator[Section]:
        return sections.exercises()

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        if run := self.run:
            for velocity in run.slide, run.bounce, run.into:
                corners = run.pose.bounds.corners
                yield from filter(
                    near(shapes).contains, (p + run.travel(velocity) for p in corners)
                )
