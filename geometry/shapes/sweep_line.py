"""Finds what a closed path encloses, or where it crosses itself, in O(n log n).

A line sweeps over the vertices from left to right and keeps the edges that it cuts in order from
bottom to top. Two edges are neighbours in that order before they cross (Shamos and Hoey), so only
neighbours are compared. Counting the edges from the bottom gives each face its winding number,
which shows the crossings that happen exactly at a vertex.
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
    whiskers: list[Edge]
    """Stretches outside, along which the path goes and returns."""
    clockwise: bool
    touches_itself: bool


class SelfCrossing(NamedTuple):
    point: Vec
    edges: tuple[int, ...]
    """The two edges of the path that cross, or none when it happens at a vertex."""


class _Strand(NamedTuple):
    """A stretch of the path, from its lesser end in (x, y) order."""

    start: Vec
    end: Vec
    passes: int
    """How much more often the path runs along it forwards than backwards."""
    edge: int
    winding_above: int = 0


def scan(path: Loop) -> Enclosure | SelfCrossing:
    """`path` has no two equal vertices in a row."""
    waiting: dict[Vec, list[_Strand]] = defaultdict(list)
    for index, (p, q) in pausing(enumerate(edges_of(path)), 500):
        strand = _Strand(p, q, 1, index) if p < q else _Strand(q, p, -1, index)
        waiting[strand.start].append(strand)

    cut: list[_Strand] = []
    done: list[_Strand] = []
    junctions = []
    for vertex in pausing(sorted(set(path)), 50):
        low, high = _strands_through(cut, vertex)
        arriving = cut[low:high]
        onward = waiting.pop(vertex, [])
        onward += [strand._replace(start=vertex) for strand in arriving if strand.end != vertex]
        done += [_Strand(strand.start, vertex, *strand[2:]) for strand in arriving]
        if len(onward) > 1 and (pair := _passing_across(path, vertex, onward)):
            return SelfCrossing(vertex, pair)
        below = cut[low - 1].winding_above if low else 0
        cut[low:high] = leaving = _fan_out(onward, below, waiting)

        for upper in {low, low + len(leaving)}:
            if 0 < upper < len(cut):
                ends = (*cut[upper - 1][:2], *cut[upper][:2])
                if edges_cross(*ends):
                    edges = (cut[upper - 1].edge, cut[upper].edge)
                    return SelfCrossing(crossing_point(*ends).rounded(), edges)
        around = [below, *(strand.winding_above for strand in arriving + leaving)]
        if max(around) - min(around) > 1:
            return SelfCrossing(vertex, ())
        if len(arriving) + len(onward) > 2 or len(leaving) < len(onward):
            junctions.append(vertex)

    windings = {0, *(strand.winding_above for strand in done)}
    if max(windings) - min(windings) > 1:
        return SelfCrossing(junctions[0], ())
    boundary = [
        (strand.start, strand.end) if strand.winding_above else (strand.end, strand.start)
        for strand in done
        if strand.passes
    ]
    whiskers = [strand[:2] for strand in done if not (strand.passes or strand.winding_above)]
    return Enclosure(boundary, whiskers, min(windings) < 0, bool(junctions))


def _strands_through(cut: list[_Strand], vertex: Vec) -> tuple[int, int]:
    low = high = bisect_left(cut, 0, key=lambda s: -orientation(s.start, s.end, vertex))
    while high < len(cut) and orientation(cut[high].start, cut[high].end, vertex) == 0:
        high += 1
    return low, high


def _passing_across(path: Loop, vertex: Vec, strands: list[_Strand]) -> tuple[int, ...]:
    """Two edges that cross just where a third ends, which kept them from being neighbours."""
    passing = [s for s in strands if vertex not in (path[s.edge], path[(s.edge + 1) % len(path)])]
    for strand in passing[1:]:
        if orientation(vertex, passing[0].end, strand.end):
            return passing[0].edge, strand.edge
    return ()


@cmp_to_key
def _by_slope(first: _Strand, second: _Strand) -> int:
    turn = orientation(first.start, second.end, first.end)
    return turn or (first.end > second.end) - (first.end < second.end)


def _fan_out(
    strands: list[_Strand], winding: int, waiting: dict[Vec, list[_Strand]]
) -> list[_Strand]:
    """Order the strands that leave one vertex, and merge those that run together."""
    fan: list[_Strand] = []
    for strand in sorted(strands, key=_by_slope):
        start, end, passes, edge, _ = strand
        winding += passes
        if fan and orientation(start, fan[-1].end, end) == 0:
            shorter = fan.pop()
            if end != shorter.end:
                waiting[shorter.end].append(strand._replace(start=shorter.end))
            end, passes, edge = shorter.end, passes + shorter.passes, shorter.edge
        fan.append(_Strand(start, end, passes, edge, winding))
    return fan
