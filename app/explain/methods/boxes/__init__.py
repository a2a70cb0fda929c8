"""The cheap tests, for any pair: bounding boxes and bounding circles."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.blocks import Section
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.boxes.run import BoundsRun, Outcome, Stage
from app.explain.methods.method import Method, Step
from app.explain.pair.pair import SolvedPair
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from app.explain.topic import Caption, Switch
from geometry import Box, Shape
from geometry.lazy import lazily
from geometry.textbook import shape as textbook
from geometry.textbook.boxes import might_meet

with lazily():
    from app.explain.methods.boxes import marks, sections, steps

BOXES = Switch(Overlay.BOXES, "Boxes", "The box round each shape", ";")
CIRCLES = Switch(Overlay.BOUNDING_CIRCLES, "Circles", "The circle round each shape", ":")


def _run_of(story: Story) -> BoundsRun | None:
    method = story.analysis.find(BoxesMethod)
    return method.run if method else None


_run = ReadFrom(_run_of)


class BoxesMethod(Method):
    id, title = "boxes", "Boxes"
    listing = Listing(might_meet, None)
    switches = (BOXES, CIRCLES)
    quantities = {  # noqa: RUF012
        "boxes": _run.word(lambda run: str(run.by_boxes), Outcome),
        "circles": _run.word(lambda run: str(run.by_circles), Outcome),
        "box_area": _run.number(lambda run: run.boxes[0].width * run.boxes[0].height),
        "bounding_radius": _run.number(lambda run: run.circles[0].radius),
    }
    step_count = len(Stage)
    work = "4 comparisons for boxes, 1 for circles"

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        self.run = BoundsRun.of(pair, *self.textbook_shapes)

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return True

    def step(self, index: int) -> Step:
        return steps.step(self.run, Stage(index))

    def caption(self, story: Story) -> Caption | None:
        """It speaks only of the test that is on the canvas."""
        if story.shows(Overlay.BOXES) == story.shows(Overlay.BOUNDING_CIRCLES):
            return None
        if story.shows(Overlay.BOXES):
            return steps.answer(boxes=self.run.by_boxes)
        return steps.answer(circles=self.run.by_circles)

    def hits_in_floats(self, a: textbook.Shape, b: textbook.Shape) -> bool | None:
        return None if might_meet(a, b) else False

    def marks(self, story: Story) -> Iterator[Mark]:
        return marks.marks(story, self.run)

    def sections(self, story: Story) -> Iterator[Section]:
        return sections.sections(story, self.run)

    def frames(self, story: Story, whole: Box) -> list[Box]:
        return [marks.frame(story, self.run, whole)]
