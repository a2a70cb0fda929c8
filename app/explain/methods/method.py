"""What every method offers. An instance is one run of the method on one pair."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from app.document.scene import Overlay
from app.explain.blocks import PaperTable, Section, exercise
from app.explain.listing import Listing
from app.explain.pair.pair import SolvedPair
from app.explain.quantity import Quantity
from app.explain.story import Story
from app.explain.topic import Caption, Layer, Switch, Topic
from geometry import Box, Relation, Shape
from geometry.textbook import shape as textbook

MOST_POINTS_IN_FLOATS = 24
"""Textbook code is not quick, so it runs only on shapes that have no more points than this."""


class Step(NamedTuple):
    caption: Caption
    lines: tuple[str, ...]
    """How the listing's running lines start. See `Listing.index_of`."""
    line_tells: bool = False
    """Which line runs gives the answer away."""
    overlays: frozenset[Overlay] = frozenset()
    """Shown at this step, even if they are switched off."""


class Method(Topic, ABC):
    listing: ClassVar[Listing]
    switches: ClassVar[tuple[Switch, ...]] = ()
    step_overlays: ClassVar[frozenset[Overlay]] = frozenset()
    """All that its steps show, so that their geometry is ready beforehand."""
    quantities: ClassVar[Mapping[str, Quantity]] = {}
    """By the names that lessons use."""

    layer = Layer.METHOD

    def __init__(self, pair: SolvedPair) -> None:
        self.pair = pair
        self.rounding_note = self._rounding_note()

    @staticmethod
    @abstractmethod
    def applies(a: Shape, b: Shape) -> bool: ...

    @property
    @abstractmethod
    def step_count(self) -> int:
        """The last step is the answer."""

    @abstractmethod
    def step(self, index: int) -> Step: ...

    def hits_in_floats(self, a: textbook.Shape, b: textbook.Shape) -> bool | None:
        """The listing's own verdict, or None if it does not cover these shapes."""
        return None

    def listing_notes(self) -> Iterable[str]:
        """Where the figure departs from the listing."""
        return ()

    def telling_steps(self, most: int) -> list[int]:
        """The steps for a GIF or a handout, counted from 1: all, or the most telling ones."""
        return [*range(1, min(most, self.step_count)), self.step_count]

    def frames(self, story: Story, whole: Box) -> list[Box]:
        """Boxes that hold `whole` and the method's marks. The view takes the one that fits best."""
        return [whole]

    def paper_table(self) -> PaperTable | None:
        """Its working in full, for the teacher's handout."""
        return None

    def exercises(self) -> Iterable[Section]:
        return (exercise(self.step(index).caption.question) for index in range(self.step_count))

    def _rounding_note(self) -> str | None:
        """Says so where the listing, in plain floats, gives another verdict than the exact one."""
        collision = self.pair.collision
        shapes = collision.a, collision.b
        largest = max(abs(side) for shape in shapes for side in shape.bounds)
        all_but_touching = collision.depth + collision.distance <= 1e-12 * largest
        if not all_but_touching or any(len(s.points) > MOST_POINTS_IN_FLOATS for s in shapes):
            return None
        hit = self.hits_in_floats(*(textbook.Shape(s.points, s.radius) for s in shapes))
        if hit is None or hit == (collision.relation is not Relation.APART):
            return None
        found = "a hit" if hit else "no hit"
        return f"Run in plain floats, this code finds {found} here. The steps show exact numbers."
