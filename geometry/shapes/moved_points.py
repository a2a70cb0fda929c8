"""The points of a moved, detailed outline, each made only when it is read.

A drag moves thousands of points in every frame, and a binary search reads a dozen of them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import overload

from geometry.caching import cached
from geometry.shapes.vector import Vec, make_tuple

Columns = tuple[list[float], list[float]]
"""Every x, and every y."""


class MovedPoints(Sequence[Vec]):
    """It reads and compares as the tuple of those points would, and a slice of it is a tuple."""

    def __init__(self, source: Columns, moves: tuple[Vec, ...], order: range) -> None:
        """`order` indexes the source. By starting or ending below 0, it can begin at any vertex."""
        self.source, self.moves, self.order = source, moves, order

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
        x, y = xs[at], ys[at]
        # Each move rounds, so their sum would not give the same point.
        for move in self.moves:
            x, y = x + move.x, y + move.y
        return make_tuple(Vec, (x, y))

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
        """Tuples compare by identity first, so the same source takes no pass."""
        return self.moves, self.order, self.source

    def in_order(self, order: range) -> MovedPoints:
        return MovedPoints(self.source, self.moves, order)

    @cached
    def columns(self) -> Columns:
        (xs, ys), order = self.source, self.order
        (dx, dy), *later = self.moves
        xs, ys = [xs[at] + dx for at in order], [ys[at] + dy for at in order]
        for dx, dy in later:
            xs, ys = [x + dx for x in xs], [y + dy for y in ys]
        return xs, ys

    @cached
    def whole(self) -> tuple[Vec, ...]:
        return tuple(map(make_tuple, repeat(Vec), zip(*self.columns, strict=True)))
