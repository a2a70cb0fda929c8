"""What two plain polygons share when their outlines only cross: Weiler–Atherton clipping.

This is the usual case, and a quick one: between two crossings a stretch of outline is taken whole.
Outlines that touch anywhere are left to `concave/overlay.py`, which handles every case.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from geometry.caching import cached_on_argument
from geometry.exact.arithmetic import ExactVec
from geometry.exact.edge_runs import EdgeRuns
from geometry.exact.predicates import crossing_point, on_edge, orientation
from geometry.pacing import pausing
from geometry.results import Edge, Loop
from geometry.shapes.moved_loop import MovedLoop
from geometry.shapes.outline import Outline
from geometry.shapes.vector import Vec

_MOST_EDGE_PAIRS = 2_000_000
"""Beyond this, the overlay's tree of edges repays the time that it takes to build."""


class Crossing(NamedTuple):
    edges: tuple[int, int]
    """An edge of A's loop, and one of B's."""
    a_enters: bool
    """Whether A's outline enters B here. If not, B's enters A."""
    exact: ExactVec
    point: Vec


@lru_cache(maxsize=1)  # The shared region and the crossings are usually asked for together.
def clean_crossings(a: Outline, b: Outline) -> tuple[Crossing, ...] | None:
    """Where the outlines pass through each other. None unless both are plain, and never touch."""
    if not (_is_plain(a) and _is_plain(b)) or len(a.points) * len(b.points) > _MOST_EDGE_PAIRS:
        return None
    crossings = []
    for i, j in pausing(_near_edges(a, b), 50):
        (p, q), (r, s) = _edge(a, i), _edge(b, j)
        side_p, side_q = orientation(r, s, p), orientation(r, s, q)
        if side_p * side_q > 0:
            continue
        side_r, side_s = orientation(p, q, r), orientation(p, q, s)
        if side_p * side_q < 0 and side_r * side_s < 0:
            exact = crossing_point(p, q, r, s)
            crossings.append(Crossing((i, j), side_q > 0, exact, exact.rounded()))
        elif (side_p == 0 and on_edge(p, r, s)) or (side_r == 0 and on_edge(r, p, q)):
            return None  # Every vertex starts an edge, so the ends need no test.
    return tuple(crossings)


def shared_loops(a: Outline, b: Outline, crossings: tuple[Crossing, ...]) -> list[Loop]:
    """The counter-clockwise loops round what both contain."""
    if not crossings:
        inner = (own for own, other in ((a, b), (b, a)) if _encloses(other, own.loops[0][0]))
        return [tuple(own.loops[0]) for own in inner]
    along_a = list(_stretches_inside(a.loops[0], crossings, 0))
    unused = dict([*along_a, *_stretches_inside(b.loops[0], crossings, 1)])
    # A loop starts where A's outline first enters it, or at A's own first vertex.
    wraps = along_a[-1][1].wraps
    loops: list[Loop] = []
    for at, _ in along_a[-1:] + along_a[:-1] if wraps else along_a:
        loop: list[Vec] = []
        while at in unused:
            points, at, _ = unused.pop(at)
            loop += points
        if wraps and not loops:
            first = loop.index(a.loops[0][0])
            loop = loop[first:] + loop[:first]
        if loop:
            loops.append(tuple(loop))
    return loops


class _Stretch(NamedTuple):
    points: Loop
    """From the crossing where it starts, up to the one where it ends but without that."""
    end: tuple[int, int]
    wraps: bool
    """Whether it passes its loop's first vertex."""


def _stretches_inside(
    loop: Sequence[Vec], crossings: tuple[Crossing, ...], side: int
) -> Iterator[tuple[tuple[int, int], _Stretch]]:
    """The parts of A's loop (side 0) or B's (side 1) in the other, each after where it starts."""

    def position(crossing: Crossing) -> tuple[object, ...]:
        edge, (x, y) = crossing.edges[side], crossing.exact
        return (edge, x, y) if loop[edge] < loop[(edge + 1) % len(loop)] else (edge, -x, -y)

    ordered = sorted(pausing(crossings, 200), key=position)
    for start, end in pausing(zip(ordered, ordered[1:] + ordered[:1], strict=True), 200):
        if start.a_enters == (side == 0):
            first, stop, wraps = start.edges[side] + 1, end.edges[side] + 1, end is ordered[0]
            between = (*loop[first:], *loop[:stop]) if wraps else loop[first:stop]
            yield start.edges, _Stretch((start.point, *between), end.edges, wraps)


def _is_plain(outline: Outline) -> bool:
    has_oddities = outline.radius or outline.bare_edges or outline.touches_itself
    return len(outline.loops) == 1 and not has_oddities


def _edge(outline: Outline, index: int) -> Edge:
    loop = outline.loops[0]
    return loop[index], loop[(index + 1) % len(loop)]


@cached_on_argument
def _finder(outline: Outline) -> EdgeRuns | MovedLoop:
    return outline.moved or EdgeRuns(*outline.closed_columns)


def _near_edges(a: Outline, b: Outline) -> Iterator[tuple[int, int]]:
    """Each edge of the shorter outline is looked up in the longer."""
    if len(a.loops[0]) > len(b.loops[0]):
        return ((i, j) for j, i in _near_edges(b, a))
    indexes = pausing(range(len(a.loops[0])), 20)
    return ((i, j) for i in indexes for j in _finder(b).near(*_edge(a, i)))


def _encloses(outline: Outline, point: Vec) -> bool:
    """The even-odd rule on a ray to the right, for a point that is not on the outline."""
    inside = False
    for index in _finder(outline).near(point, Vec(max(outline.bounds.max_x, point.x), point.y)):
        start, end = _edge(outline, index)
        if (start.y <= point.y) != (end.y <= point.y):
            inside ^= (orientation(start, end, point) > 0) == (start.y < end.y)
    return inside
