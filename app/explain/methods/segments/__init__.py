"""Two segments, solved as a + r·b = c + s·d."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.blocks import Section, exercise
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.method import Found, Method, Step
from app.explain.methods.segments import quantities
from app.explain.pair.pair import SolvedPair
from app.explain.story import Story
from app.explain.topic import Switch, near
from geometry import Box, Segment, Shape, Vec
from geometry.lazy import lazily
from geometry.textbook import shape as textbook
from geometry.textbook.segments import intersection

with lazily():
    from app.explain.methods.segments import marks, sections, steps


class SegmentsMethod(Method):
    id, title, usual = "segments", "r and s", True
    listing = Listing(intersection, "--kind segments")
    switches = (
        Switch(Overlay.VECTORS, "Vectors", "The support and direction vectors", "1"),
        Switch(Overlay.LINES, "Whole lines", "The endless lines that the segments lie on", "2"),
        Switch(Overlay.PARAMETERS, "r and s", "How far along each segment the lines meet", "3"),
    )
    quantities = quantities.QUANTITIES

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        assert pair.collision.segments is not None
        self._work = pair.collision.segments
        self._steps = list(steps.steps(self._work, *pair.names))

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return isinstance(a, Segment) and isinstance(b, Segment)

    @property
    def step_count(self) -> int:
        return len(self._steps)

    def step(self, index: int) -> Step:
        return self._steps[index]

    @property
    def work(self) -> str:
        return "3 cross products"

    def found(self) -> Found:
        return Found(0.0, 0.0 if self.hits_in_floats(*self.textbook_shapes) else None)

    def hits_in_floats(self, a: textbook.Shape, b: textbook.Shape) -> bool:
        return intersection(a, b) is not None

    def marks(self, story: Story) -> Iterator[Mark]:
        return marks.marks(story, self._work)

    def sections(self, story: Story) -> Iterator[Section]:
        return sections.sections(story, self._work)

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        work = self._work
        if story.stepping:
            yield from (work.a + work.d, work.a + work.b + work.d)
        meeting = work.lines_meet
        if meeting and story.shows(Overlay.LINES) and near(shapes).contains(meeting):
            yield meeting

    def exercises(self) -> Iterator[Section]:
        first, second = self.pair.names
        vectors = f"Write {first} as a + r·b and {second} as c + s·d. What are a, b, c and d?"
        yield exercise(vectors)
        yield exercise("What is den = b × d, and what does it tell you?")
        yield exercise("What are r = (c − a) × d / den and s = (c − a) × b / den, if they exist?")
        yield exercise("Do the segments meet, and where?")
