"""The points of a moved, detailed outline, each made only when it is read.

A drag moves thousands of points in every frame, and a binary search reads a dozen of them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import overload

from geometry.caching import cached
from geometry.pacing import pausing
from geometry.shapes.vector import Vec, make_tuple

Columns = tuple[list[float], list[float]]
"""Every x, and every y."""


class MovedPoints(Sequence[Vec]):
    """It reads and compares as the tuple of those points would, and a slice of it is a tuple."""

    def __init__(self, origin: Columns | MovedPoints, by: Vec, order: range) -> None:
        """`order` indexes the origin. By starting or ending below 0, it can begin at any vertex."""
        self.origin, self.order = origin, order
        self.dx, self.dy = by

    def __len__(self) -> int:
        return len(self.order)

    @overload
    def __getitem__(self, index: int) -> Vec: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Vec, ...]: ...

    def __getitem__(self, index: int | slice) -> Vec | tuple[Vec, ...]:
        at = self.order[index]
        if isinstance(at, range):
            return self.in_order(at).whole
        xs, ys = self.source
        return make_tuple(Vec, (xs[at] + self.dx, ys[at] + self.dy))

    def __iter__(self) -> Iterator[Vec]:
        return iter(self.whole)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MovedPoints) and other._recipe == self._recipe:
            return True
        return self.whole == other

    def __hash__(self) -> int:
        return hash(self.whole)

    @property
    def _recipe(self) -> tuple[object, ...]:
        """Tuples compare by identity first, so the same origin takes no pass."""
        return self.dx, self.dy, self.order, self.origin

    def in_order(self, order: range) -> MovedPoints:
        return MovedPoints(self.origin, Vec(self.dx, self.dy), order)

    @cached
    def source(self) -> Columns:
        """Each move rounds, so two of them are not one move by their sum."""
        return self.origin.columns if isinstance(self.origin, MovedPoints) else self.origin

    @cached
    def columns(self) -> Columns:
        (xs, ys), dx, dy = self.source, self.dx, self.dy
        return [xs[at] + dx for at in self.order], [ys[at] + dy for at in self.order]

    @cached
    def whole(self) -> tuple[Vec, ...]:
        pairs = zip(*self.columns, strict=True)
        return tuple(map(make_tuple, repeat(Vec), pausing(pairs, 2500)))
