"""A way to test a pair. An instance is one run of the method on one pair."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from app.document.scene import Overlay
from app.explain.listing import Listing
from app.explain.pair.pair import SolvedPair
from app.explain.pair.rounding import is_rounded_touch
from app.explain.quantity import Quantity
from app.explain.topic import Switch
from app.explain.walkthrough import Found as Found
from app.explain.walkthrough import Step as Step
from app.explain.walkthrough import Walkthrough
from geometry import Relation, Shape
from geometry.textbook import shape as textbook

MOST_POINTS_IN_FLOATS = 24
"""Textbook code is not quick, so it runs only on shapes that have no more points than this."""


class Method(Walkthrough):
    listing: ClassVar[Listing]
    usual: ClassVar[bool] = False
    """It is used where it applies, unless another is chosen."""
    draws_difference: ClassVar[bool] = False
    """It fills the second view itself, in place of the Minkowski overlay."""
    switches: ClassVar[tuple[Switch, ...]] = ()
    step_overlays: ClassVar[frozenset[Overlay]] = frozenset()
    """All that its steps show, so that their geometry is ready beforehand."""
    quantities: ClassVar[Mapping[str, Quantity]] = {}
    """By the names that lessons use."""

    def __init__(self, pair: SolvedPair) -> None:
        self.pair = pair
        self.rounding_note = self._rounding_note()

    @staticmethod
    @abstractmethod
    def applies(a: Shape, b: Shape) -> bool: ...

    @property
    def textbook_shapes(self) -> tuple[textbook.Shape, textbook.Shape]:
        a, b = self.pair.a.shape, self.pair.b.shape
        return textbook.Shape(a.points, a.radius), textbook.Shape(b.points, b.radius)

    def hits_in_floats(self, a: textbook.Shape, b: textbook.Shape) -> bool | None:
        """The listing's own verdict, or None if it does not cover these shapes."""
        return None

    def _rounding_note(self) -> str | None:
        """Says so where the listing, in plain floats, gives another verdict than the exact one."""
        collision = self.pair.collision
        shapes = collision.a, collision.b
        largest = max(map(abs, (*collision.a.bounds, *collision.b.bounds)))
        all_but_touching = collision.depth + collision.distance <= 1e-12 * largest
        if is_rounded_touch(collision):
            return None
        if not all_but_touching or any(len(s.points) > MOST_POINTS_IN_FLOATS for s in shapes):
            return None
        hit = self.hits_in_floats(*self.textbook_shapes)
        if hit is None or hit == (collision.relation is not Relation.APART):
            return None
        found = "a hit" if hit else "no hit"
        return f"Run in plain floats, this code finds {found} here. The steps show exact numbers."
