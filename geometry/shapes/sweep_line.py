"""Finds what a closed path encloses, or where it crosses itself, in O(n log n).

A sweep line visits the vertices from left to right. It keeps the active edges, those that it cuts,
in order from bottom to top. Two edges are neighbours in that order before they cross (Shamos and
Hoey), so only neighbours are compared. Counting the edges from the bottom gives each face its
winding number, which shows the crossings that happen exactly at a vertex.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from functools import cmp_to_key
from typing import NamedTuple

from geometry.exact.predicates import crossing_point, edges_cross, orientation
from geometry.pacing import pausing
from geometry.results import Edge, Loop
from geometry.shapes.loops import edges_of
from geometry.shapes.vector import Vec


class Enclosure(NamedTuple):
    boundary: list[Edge]
    """The edges between inside and outside, with the inside on their left."""
    bare_edges: list[Edge]
    """Edges with the outside on both sides, along which the path goes out and comes back."""
    clockwise: bool
    touches_itself: bool


class SelfCrossing(NamedTuple):
    point: Vec
    edges: tuple[int, ...]
    """The two edges of the path that cross, or none when it happens at a vertex."""


class _SweepEdge(NamedTuple):
    """An edge of the path, or a part of one, with its ends in (x, y) order."""

    start: Vec
    end: Vec
    passes: int
    """How much more often the path runs along it forwards than backwards."""
    edge: int
    """Its index in the path."""
    winding_above: int = 0
    """The winding number of the face just above it."""


def scan(path: Loop) -> Enclosure | SelfCrossing:
    """`path` has no two equal vertices in a row."""
    waiting: dict[Vec, list[_SweepEdge]] = defaultdict(list)
    for index, (p, q) in enumerate(pausing(edges_of(path), 100)):
        part = _SweepEdge(p, q, 1, index) if p < q else _SweepEdge(q, p, -1, index)
        waiting[part.start].append(part)

    active: list[_SweepEdge] = []
    done: list[_SweepEdge] = []
    junctions = []
    for vertex in pausing(sorted(set(path)), 20):
        # Replace the edges that arrive at this vertex by those that leave it.
        low, high = _active_through(active, vertex)
        arriving = active[low:high]
        onward = waiting.pop(vertex, [])
        onward += [part._replace(start=vertex) for part in arriving if part.end != vertex]
        done += [_SweepEdge(part.start, vertex, *part[2:]) for part in arriving]
        if len(onward) > 1 and (pair := _passing_across(path, vertex, onward)):
            return SelfCrossing(vertex, pair)
        below = active[low - 1].winding_above if low else 0
        active[low:high] = leaving = _ordered_by_slope(onward, below, waiting)

        # Only the edges just below and just above the replaced ones have new neighbours.
        for upper in {low, low + len(leaving)}:
            if 0 < upper < len(active):
                ends = (*active[upper - 1][:2], *active[upper][:2])
                if edges_cross(*ends):
                    edges = (active[upper - 1].edge, active[upper].edge)
                    return SelfCrossing(crossing_point(*ends).rounded(), edges)
        # A valid outline has two winding numbers only: 0 outside, and 1 or -1 inside.
        around = [below, *(part.winding_above for part in arriving + leaving)]
        if max(around) - min(around) > 1:
            return SelfCrossing(vertex, ())
        if len(arriving) + len(onward) > 2 or len(leaving) < len(onward):
            junctions.append(vertex)

    windings = {0, *(part.winding_above for part in done)}
    if max(windings) - min(windings) > 1:
        return SelfCrossing(junctions[0], ())
    boundary = [
        (part.start, part.end) if part.winding_above else (part.end, part.start)
        for part in done
        if part.passes
    ]
    bare_edges = [part[:2] for part in done if not (part.passes or part.winding_above)]
    return Enclosure(boundary, bare_edges, min(windings) < 0, bool(junctions))


def _active_through(active: list[_SweepEdge], vertex: Vec) -> tuple[int, int]:
    """The slice of the active edges that the vertex lies on."""
    low = high = bisect_left(active, 0, key=lambda part: -orientation(part.start, part.end, vertex))
    while high < len(active) and orientation(active[high].start, active[high].end, vertex) == 0:
        high += 1
    return low, high


def _passing_across(path: Loop, vertex: Vec, parts: list[_SweepEdge]) -> tuple[int, ...]:
    """Two edges that cross just where a third ends, which kept them from being neighbours."""
    passing = [s for s in parts if vertex not in (path[s.edge], path[(s.edge + 1) % len(path)])]
    for part in passing[1:]:
        if orientation(vertex, passing[0].end, part.end):
            return passing[0].edge, part.edge
    return ()


@cmp_to_key
def _by_slope(first: _SweepEdge, second: _SweepEdge) -> int:
    turn = orientation(first.start, second.end, first.end)
    return turn or (first.end > second.end) - (first.end < second.end)


def _ordered_by_slope(
    parts: list[_SweepEdge], winding: int, waiting: dict[Vec, list[_SweepEdge]]
) -> list[_SweepEdge]:
    """Sort the edges that leave one vertex from bottom to top, and merge collinear ones."""
    ordered: list[_SweepEdge] = []
    for part in sorted(parts, key=_by_slope):
        start, end, passes, edge, _ = part
        winding += passes
        if ordered and orientation(start, ordered[-1].end, end) == 0:
            shorter = ordered.pop()
            if end != shorter.end:
                waiting[shorter.end].append(part._replace(start=shorter.end))
            end, passes, edge = shorter.end, passes + shorter.passes, shorter.edge
        ordered.append(_SweepEdge(start, end, passes, edge, winding))
    return ordered
