"""Lays one outline over another: where they meet, and which parts of each lie in the other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain, pairwise
from typing import NamedTuple

from geometry.exact.arithmetic import ExactVec, Point
from geometry.exact.predicates import (
    FILTER_MARGIN,
    crossing_point,
    edges_cross,
    gap_to_edge,
    on_edge,
    orientation,
    precedes,
)
from geometry.pacing import checkpoint, pausing
from geometry.results import Relation
from geometry.shapes.box import Box
from geometry.shapes.outline import INSIDE, OUTSIDE, Outline

Cuts = dict[int, dict[Point, int | None]]
"""For each edge that is met: where, and which edge of the other outline crosses it there."""


class Place(Enum):
    INSIDE = auto()
    OUTSIDE = auto()
    ALIGNED = auto()
    """On the other outline, with both insides on the same side."""
    FLUSH = auto()
    """On the other outline, without sharing any area there."""


class Part(NamedTuple):
    start: Point
    end: Point
    place: Place
    is_bare: bool


def outline_relation(a: Outline, b: Outline) -> Relation:
    """The exact relation of two valid shapes, convex or not."""
    of_cores = _core_relation(a, b)
    if not (a.radius or b.radius):
        return of_cores
    if of_cores is not Relation.APART:
        return Relation.OVERLAPPING
    # Cores that are apart come closest at a vertex of one of them.
    relation = Relation.APART
    for gap in chain(_gaps_at_vertices(a, b), _gaps_at_vertices(b, a)):
        if gap < 0:
            return Relation.OVERLAPPING
        if gap == 0:
            relation = Relation.TOUCHING
    return relation


def _core_relation(a: Outline, b: Outline) -> Relation:
    cuts_a: Cuts = defaultdict(dict)
    cuts_b: Cuts = defaultdict(dict)
    for i, j in near_edges(a, b):
        if edges_cross(*a.edges[i], *b.edges[j]):
            return Relation.OVERLAPPING
        _note_touches(a, i, cuts_a, b, j, cuts_b)
    for own, other, cuts in ((a, b, cuts_a), (b, a, cuts_b)):
        if any(part.place in (Place.INSIDE, Place.ALIGNED) for part in parts(own, other, cuts)):
            return Relation.OVERLAPPING
    return Relation.TOUCHING if cuts_a else Relation.APART


def _gaps_at_vertices(own: Outline, other: Outline) -> Iterator[float]:
    """From each vertex of `own` to each edge of `other` that the radii might reach."""
    reach = (own.radius + other.radius) * (1 + FILTER_MARGIN)
    within_reach = other.bounds.grown(reach)
    for vertex in pausing(filter(within_reach.contains, own.vertices), 50):
        for index in edges_meeting(other, Box(*vertex, *vertex).grown(reach)):
            yield gap_to_edge(vertex, own.radius, *other.edges[index], other.radius)


def find_cuts(a: Outline, b: Outline) -> tuple[Cuts, Cuts]:
    cuts_a: Cuts = defaultdict(dict)
    cuts_b: Cuts = defaultdict(dict)
    for i, j in pausing(near_edges(a, b), 50):
        if edges_cross(*a.edges[i], *b.edges[j]):
            point = crossing_point(*a.edges[i], *b.edges[j])
            cuts_a[i][point] = j
            cuts_b[j][point] = i
        else:
            _note_touches(a, i, cuts_a, b, j, cuts_b)
    return cuts_a, cuts_b


def parts(own: Outline, other: Outline, cuts: Cuts) -> Iterator[Part]:
    """The edges of `own`, divided at the cuts so that each part lies in one place."""
    place = Place.OUTSIDE
    reached: Point | None = None
    for index, (start, end) in pausing(enumerate(own.edges), 300):
        is_bare = own.is_bare(index)
        on_this_edge = cuts.get(index, {})
        stops = sorted({start, end, *on_this_edge}, reverse=start > end) if on_this_edge else []
        for tail, head in pairwise(stops if len(stops) > 1 else (start, end)):
            # The place can change only at a cut, and a crossing tells at once how it does.
            crossed = on_this_edge.get(tail)
            if crossed is not None and not other.is_bare(crossed):
                enters = orientation(*other.edges[crossed], end) > 0
                place = Place.INSIDE if enters else Place.OUTSIDE
            elif tail != reached or tail in on_this_edge:
                place = _place_of(tail, head, is_bare, other)
            reached = head
            yield Part(tail, head, place, is_bare)
        if on_this_edge:
            checkpoint()


def _place_of(tail: Point, head: Point, is_bare: bool, other: Outline) -> Place:
    start, end = ExactVec.of(tail), ExactVec.of(head)
    middle = ExactVec((start.x + end.x) / 2, (start.y + end.y) / 2)
    # Doubles are much quicker to locate, so use them when they hold the middle exactly.
    rounded = middle.rounded()
    found = other.locate(rounded if ExactVec.of(rounded) == middle else middle)
    if found in (INSIDE, OUTSIDE):
        return Place.INSIDE if found == INSIDE else Place.OUTSIDE
    if is_bare or other.is_bare(found):
        return Place.FLUSH
    return Place.ALIGNED if precedes(tail, head) == precedes(*other.edges[found]) else Place.FLUSH


def edges_meeting(outline: Outline, box: Box) -> Iterable[int]:
    """The indexes of the edges whose bounding boxes meet `box`."""
    return pausing(outline.edge_index.query(box), 100)


def near_edges(a: Outline, b: Outline) -> Iterator[tuple[int, int]]:
    """The indexes of each edge of `a` and edge of `b` whose bounding boxes meet."""
    for i, box in pausing(enumerate(a.edge_boxes), 20):
        if box.meets(b.bounds):
            for j in edges_meeting(b, box):
                yield i, j


def _note_touches(a: Outline, i: int, cuts_a: Cuts, b: Outline, j: int, cuts_b: Cuts) -> None:
    """Add a cut wherever an end of one of the two edges lies on the other."""
    for ends, edge in ((a.edges[i], b.edges[j]), (b.edges[j], a.edges[i])):
        for point in ends:
            if on_edge(point, *edge):
                cuts_a[i][point] = cuts_b[j][point] = None
