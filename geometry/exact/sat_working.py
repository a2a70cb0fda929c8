"""The working of the separating axis test: a row for every axis, and the one that decides.

For a detailed outline only the axes that might decide are tested, and the rest when they are read.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from geometry.exact.convex import Axis, Convex, Owner, is_too_close_to_call, smallest_trusted_push
from geometry.exact.sat import extra_axes, facing_edge, project, try_every_axis, wins_tie
from geometry.lazy import lazily
from geometry.pacing import pausing
from geometry.results import AxisTest, SatWorking

with lazily():
    from geometry.exact.axis_search import AxisSearch

_MANY_VERTICES = 100


def separating_axis_test(a: Convex, b: Convex) -> SatWorking:
    """The working has every axis. A game would stop at the first gap, but the app shows all."""
    trusted = smallest_trusted_push(a, b)
    if trusted < inf and len(a.corners) + len(b.corners) > _MANY_VERTICES and _turns_steadily(a, b):
        return _search_axes(a, b, trusted)
    working = try_every_axis(a, b, trusted)
    tests = working.tests
    if is_too_close_to_call(tests[working.deciding], tests, trusted):
        working = try_every_axis(a, b, trusted=inf)
    return working


class LazyRows(Sequence[AxisTest]):
    @abstractmethod
    def test(self, index: int) -> AxisTest:
        """A row without its `best`, which takes a search of the rows before it."""


def row_alone(rows: Sequence[AxisTest], index: int) -> AxisTest:
    """One of `rows_of`, for a reader who ignores its `best`."""
    return rows.test(index) if isinstance(rows, LazyRows) else rows[index]


def _turns_steadily(*shapes: Convex) -> bool:
    """The edges of a flat polygon may go back and forth in any order."""
    return all(len(shape.corners) > 2 or len(shape.points) <= 2 for shape in shapes)


def _search_axes(a: Convex, b: Convex, slack: float) -> SatWorking:
    """The same working as from testing every axis, but a row is made only when it is read."""
    for trusted in (slack, inf):
        rows = _RowsOnDemand(a, b, trusted, slack)
        rivals = {index: rows.test(index) for index in rows.search.shortest(len(rows))}
        rows.best_of_all = rows.best_of(rivals)
        deciding = facing_edge(rivals.items(), rows.best_of_all, rows.test)
        if not is_too_close_to_call(rivals[deciding], rivals.values(), trusted):
            break
    has_gap = rows.test(rows.best_of_all).push < 0
    return SatWorking(rows, deciding, rows.search.first_gap() if has_gap else None)


class _RowsOnDemand(LazyRows):
    def __init__(self, a: Convex, b: Convex, trusted: float, slack: float) -> None:
        self._a, self._b, self._trusted, self._slack = a, b, trusted, slack
        self._extra = list(extra_axes(a, b))
        self._tests: dict[int, AxisTest] = {}
        self._best: dict[int, int] = {}
        self.best_of_all = len(self)
        """Once it is known, the rows from there on need no search."""

    @property
    def search(self) -> AxisSearch:
        return AxisSearch(self._a, self._b, len(self), self.test, self._slack)

    def __len__(self) -> int:
        return len(self._a.edge_starts) + len(self._b.edge_starts) + len(self._extra)

    def __iter__(self) -> Iterator[AxisTest]:
        return iter(try_every_axis(self._a, self._b, self._trusted).tests)

    def __getitem__(self, index: int) -> AxisTest:  # type: ignore[override]
        index = range(len(self))[index]
        if index >= self.best_of_all:
            self._best[index] = self.best_of_all
        elif index not in self._best:
            before = self._best.get(index - 1)
            rivals = self.search.shortest(index + 1) if before is None else (before, index)
            self._best[index] = self.best_of(rivals)
        return self.test(index)._replace(best=self._best[index])

    def test(self, index: int) -> AxisTest:
        if index not in self._tests:
            self._tests[index] = project(self._a, self._b, *self._axis(index), self._trusted)
        return self._tests[index]

    def best_of(self, indexes: Iterable[int]) -> int:
        best, *others = indexes
        for index in pausing(others, 200):
            test, leader = self.test(index), self.test(best)
            if test.push < leader.push or (test.push == leader.push and wins_tie(test, leader)):
                best = index
        return best

    def _axis(self, index: int) -> tuple[Owner, Axis]:
        count_a, count_b = len(self._a.edge_starts), len(self._b.edge_starts)
        if index < count_a:
            return "a", self._a.edge_axis(self._a.edge_starts[index])
        if index < count_a + count_b:
            return "b", self._b.edge_axis(self._b.edge_starts[index - count_a])
        return self._extra[index - count_a - count_b]
