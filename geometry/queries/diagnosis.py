"""Classifies a shape, and finds its problems, such as repeated vertices or crossing edges."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from geometry.caching import cached_on_argument
from geometry.concave.overlay import near_edges
from geometry.exact.predicates import crossing_point, edges_cross, on_edge, orientation
from geometry.limits import MAX_CONCAVE_VERTICES
from geometry.results import Diagnosis, Form, Problem, ProblemKind
from geometry.shapes import Shape
from geometry.shapes.loops import corners_of, edges_of
from geometry.shapes.outline import Outline, distinct_indexes, outline_of
from geometry.shapes.sweep_line import SelfCrossing
from geometry.shapes.vector import Vec

MOST_CROSSINGS = 50


@cached_on_argument
def diagnose(shape: Shape) -> Diagnosis:
    """The shape's form and its problems, the most serious first.

    >>> from geometry import Polygon
    >>> [p.kind.value for p in diagnose(Polygon([(0, 0), (0, 1), (1, 0), (0, 0)])).problems]
    ['repeated-vertex', 'clockwise']
    """
    outline = outline_of(shape)
    problems = []
    if shape.closed:
        problems = list(_polygon_problems(outline))
    elif any(start == end for start, end in shape.edges):
        problems = [Problem(ProblemKind.ZERO_LENGTH, (0, 1), outline.points[0])]
    reflex: tuple[int, ...] = ()
    if outline.form is Form.CONCAVE:
        inwards = 1 if outline.clockwise else -1
        turns = zip(outline.corner_indexes, outline.turns, strict=True)
        reflex = tuple(index for index, turn in turns if turn == inwards)
    return Diagnosis(outline.form, outline.clockwise, reflex, tuple(problems))


def _polygon_problems(outline: Outline) -> Iterator[Problem]:
    points = outline.points
    if outline.crossing:
        yield from _crossings(outline, outline.crossing)
    is_flat = not any(outline.turns)
    if is_flat:
        yield Problem(ProblemKind.FLAT)
    if len(outline.turns) < len(points) or not all(outline.turns):
        yield from _needless_vertices(points, is_flat)
    if outline.clockwise:
        yield Problem(ProblemKind.CLOCKWISE)


def _needless_vertices(points: Sequence[Vec], is_flat: bool) -> Iterator[Problem]:
    distinct = distinct_indexes(points)
    for index in sorted(set(range(len(points))) - set(distinct)):
        yield Problem(ProblemKind.REPEATED_VERTEX, (index,), points[index])
    if not is_flat:
        for before, index, after in corners_of(distinct):
            if orientation(points[before], points[index], points[after]) == 0:
                yield Problem(ProblemKind.COLLINEAR_VERTEX, (index,), points[index])


def _crossings(outline: Outline, first: SelfCrossing) -> list[Problem]:
    """Every crossing of two edges if the polygon is small enough, or else the first found."""
    ends = list(edges_of(outline.corner_indexes))
    found = []
    if len(outline.points) <= MAX_CONCAVE_VERTICES:
        found = list(islice(_crossing_edges(outline), MOST_CROSSINGS))
    if not found:
        found = [first._replace(edges=first.edges or _edges_through(outline, first))]
    return [
        Problem(ProblemKind.SELF_CROSSING, (*ends[min(edges)], *ends[max(edges)]), point)
        for point, edges in found
    ]


def _crossing_edges(outline: Outline) -> Iterator[SelfCrossing]:
    edges = outline.edges
    for i, j in near_edges(outline, outline):
        if i < j and edges_cross(*edges[i], *edges[j]):
            yield SelfCrossing(crossing_point(*edges[i], *edges[j]).rounded(), (i, j))


def _edges_through(outline: Outline, crossing: SelfCrossing) -> tuple[int, ...]:
    """One edge for each time that the path passes a vertex at which it crosses itself."""
    edges = enumerate(outline.edges)
    through = [index for index, edge in edges if on_edge(crossing.point, *edge)]
    leaving = [index for index in through if outline.edges[index][1] != crossing.point]
    return tuple(leaving if len(leaving) > 1 else through)[:2]
