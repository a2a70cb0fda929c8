"""Many shapes at once. A broad phase rules out most pairs first."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from geometry.concave.overlay import near_edges
from geometry.exact.arithmetic import SMALLEST
from geometry.exact.box_index import box_distance
from geometry.exact.predicates import edges_cross
from geometry.exact.shape_index import ShapeIndex
from geometry.pacing import pausing
from geometry.queries.collision import relate
from geometry.queries.distance import closest_approach
from geometry.queries.points import distance_to
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.outline import outline_of


def meeting_pairs(shapes: Sequence[Shape]) -> list[tuple[int, int, Relation]]:
    """Every pair that touches or overlaps, as (i, j, relation) with i < j, in rising order.

    >>> from geometry import Circle
    >>> meeting_pairs([Circle((0, 0), 1), Circle((9, 0), 1), Circle((2, 0), 1)])
    [(0, 2, <Relation.TOUCHING: 'touching'>)]
    """
    candidates = ShapeIndex(dict(enumerate(shapes))).pairs()
    return [
        (i, j, relation)
        for i, j in pausing(candidates, 10)
        if (relation := relate(shapes[i], shapes[j])) in (Relation.TOUCHING, Relation.OVERLAPPING)
    ]


def solid_shapes_near(box: Box, shapes: Sequence[Shape]) -> list[int]:
    """The indexes of those whose bounds meet `box`, without outlines that cross themselves."""
    return [
        index
        for index, shape in pausing(enumerate(shapes), 200)
        if box.meets(shape.bounds) and not outline_of(shape).crossing
    ]


def nearest_shape(shape: Shape, others: Sequence[Shape]) -> int | None:
    """The index of a shape that `shape` overlaps, or else touches, or else comes nearest to."""
    nearest, least = None, math.inf
    for lower_bound, index in pausing(_nearest_boxes_first(shape.bounds, others), 5):
        if lower_bound > least:
            break
        relation = relate(shape, others[index])
        if relation is Relation.OVERLAPPING:
            return index
        distance = (
            0.0 if relation is Relation.TOUCHING else _distance(shape, others[index], relation)
        )
        if nearest is None or distance < least:
            nearest, least = index, distance
    return nearest


def _nearest_boxes_first(box: Box, shapes: Sequence[Shape]) -> Iterator[tuple[float, int]]:
    """Each one's distance and index. In a pile, the first few are all that is asked for."""
    apart = []
    for index, shape in enumerate(pausing(shapes, 200)):
        if distance := box_distance(box, shape.bounds):
            apart.append((distance, index))
        else:
            yield 0.0, index
    yield from sorted(apart)


def _distance(a: Shape, b: Shape, relation: Relation) -> float:
    """Above 0, so that a shape which is known to touch comes first."""
    # An outline that crosses itself has no exact verdict, but can still plainly meet the other.
    meet = relation is Relation.INVALID and (
        distance_to(a, b.points[0]) == 0 or distance_to(b, a.points[0]) == 0 or _outlines_meet(a, b)
    )
    return SMALLEST if meet else max(closest_approach(a, b).gap, SMALLEST)


def _outlines_meet(a: Shape, b: Shape) -> bool:
    first, second = outline_of(a), outline_of(b)
    return any(edges_cross(*first.edges[i], *second.edges[j]) for i, j in near_edges(first, second))
