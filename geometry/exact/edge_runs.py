"""Finds an outline's edges near a box or a segment, with next to no preparation.

Edges that follow each other lie close together, so the box round a run of them is small. Unlike a
tree of the edges' own boxes, this is cheap enough to make again in every frame of a drag.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from geometry.exact.predicates import orientation
from geometry.pacing import pausing
from geometry.shapes.box import Box
from geometry.shapes.loops import edge_box
from geometry.shapes.vector import Vec

RUN_LENGTH = 48


class EdgeRuns:
    """Edge i of the loop starts at its vertex i."""

    def __init__(self, xs: list[float], ys: list[float]) -> None:
        """The coordinates of the vertices, with the first again at the end."""
        self._xs, self._ys = xs, ys
        self._runs = []
        for first in pausing(range(0, len(xs) - 1, RUN_LENGTH), 50):
            # Along a smooth outline they are in order already, so this beats `min` and `max`.
            run_xs, run_ys = map(sorted, self._run(first))
            self._runs.append((first, Box(run_xs[0], run_ys[0], run_xs[-1], run_ys[-1])))

    def _run(self, first: int) -> tuple[list[float], list[float]]:
        stop = first + RUN_LENGTH + 1
        return self._xs[first:stop], self._ys[first:stop]

    def near(self, start: Vec, end: Vec) -> Iterator[int]:
        """The edges that may meet the segment, in rising order."""
        box = edge_box(start, end)
        runs = [run for run in self._runs if run[1].meets(box)]
        if len(self._runs) > 1:
            runs = [run for run in runs if not _beside(start, end, run[1])]
        return self._edges_in(box, runs)

    def meeting(self, box: Box) -> Iterator[int]:
        """The edges whose bounds meet the box, in rising order."""
        return self._edges_in(box, [run for run in self._runs if run[1].meets(box)])

    def _edges_in(self, box: Box, runs: list[tuple[int, Box]]) -> Iterator[int]:
        left, bottom, right, top = box
        for first, _ in runs:
            xs, ys = self._run(first)
            for index, x0, y0, x1, y1 in zip(count(first), xs, ys, xs[1:], ys[1:]):
                if (
                    (x0 >= left or x1 >= left)
                    and (x0 <= right or x1 <= right)
                    and (y0 >= bottom or y1 >= bottom)
                    and (y0 <= top or y1 <= top)
                ):
                    yield index


def _beside(start: Vec, end: Vec, box: Box) -> bool:
    """Whether the box lies wholly on one side of the line."""
    return abs(sum(orientation(start, end, corner) for corner in box.corners)) == 4
