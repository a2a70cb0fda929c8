"""A pair with a concave shape: convex pieces, and their Minkowski differences."""

from __future__ import annotations

from collections.abc import Iterator

from app.document.errors import InputError
from app.document.scene import Overlay
from app.explain.blocks import Section
from app.explain.listing import Listing
from app.explain.marks import Mark
from app.explain.methods.method import MOST_POINTS_IN_FLOATS, Found, Method, Step
from app.explain.numbers import counted
from app.explain.pair import contact
from app.explain.pair.pair import SolvedPair
from app.explain.pair.verdicts import VALID_RELATIONS
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from app.explain.topic import Layer, Switch
from geometry import Collision, Form, Shape, diagnose
from geometry.lazy import lazily
from geometry.textbook import concave
from geometry.textbook import shape as textbook

with lazily():
    from app.explain.methods.concave import marks, sections, steps
    from app.explain.methods.concave.run import ConcaveRun


def _hulls(story: Story) -> Collision | None:
    method = story.analysis.method
    return method.run.hulls if isinstance(method, ConcaveMethod) else None


_QUANTITIES = {
    "hull_relation": ReadFrom(_hulls).word(lambda hulls: str(hulls.relation), VALID_RELATIONS),
    "hull_depth": ReadFrom(_hulls).number(lambda hulls: hulls.depth),
}


class ConcaveMethod(Method):
    id, title, usual = "pieces", "Pieces", True
    listing = Listing(concave.concave_mtv, "--concave")
    switches = (
        *contact.SWITCHES,
        Switch(Overlay.PIECES, "Pieces", "The reflex vertices and the convex pieces", "shift+p"),
        Switch(Overlay.HULL, "Hull", "The convex hull, and what SAT would say of it", "shift+h"),
    )
    step_overlays = frozenset({Overlay.MINKOWSKI})
    layer = Layer.STRUCTURE
    quantities = _QUANTITIES

    def __init__(self, pair: SolvedPair) -> None:
        super().__init__(pair)
        self.run = ConcaveRun.of(pair)
        self._steps = list(steps.steps(self.run))

    @staticmethod
    def applies(a: Shape, b: Shape) -> bool:
        return Form.CONCAVE in (diagnose(a).form, diagnose(b).form)

    @property
    def step_count(self) -> int:
        return len(self._steps)

    def step(self, index: int) -> Step:
        return self._steps[index]

    @property
    def work(self) -> str:
        first, second = (max(1, len(pieces)) for pieces in self.run.pieces)
        return f"{counted(first * second, 'pair')} of convex pieces"

    def found(self) -> Found:
        if any(len(shape.points) > MOST_POINTS_IN_FLOATS for shape in self.textbook_shapes):
            raise InputError(f"its plain code takes up to {MOST_POINTS_IN_FLOATS} vertices a shape")
        try:
            mtv = concave.concave_mtv(*self.textbook_shapes)
        except ValueError as error:
            raise InputError(f"for its plain code, {error}") from None
        return Found(0.0, None) if mtv is None else Found(mtv.length, 0.0)

    def hits_in_floats(self, a: textbook.Shape, b: textbook.Shape) -> bool | None:
        try:
            return any(concave.meet(p, q) for p in concave.pieces(a) for q in concave.pieces(b))
        except ValueError:
            return None  # An outline that touches itself may have no ear to clip.

    def marks(self, story: Story) -> Iterator[Mark]:
        return marks.marks(story, self.run)

    def sections(self, story: Story) -> Iterator[Section]:
        return sections.sections(story, self.run)
