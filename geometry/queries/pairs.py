"""Many shapes at once. Bounding boxes rule out most pairs before any exact test is made."""

from __future__ import annotations

import gc
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from geometry.concave.overlay import near_edges
from geometry.exact.arithmetic import SMALLEST
from geometry.exact.box_index import BoxIndex, box_distance
from geometry.exact.predicates import edges_cross
from geometry.pacing import pausing
from geometry.queries.collision import relate
from geometry.queries.distance import closest_approach
from geometry.queries.points import distance_to
from geometry.results import Relation
from geometry.shapes import Shape
from geometry.shapes.outline import outline_of


def meeting_pairs(shapes: Sequence[Shape]) -> list[tuple[int, int, Relation]]:
    """Every pair that touches or overlaps, as (i, j, relation) with i < j, in rising order.

    >>> from geometry import Circle
    >>> meeting_pairs([Circle((0, 0), 1), Circle((9, 0), 1), Circle((2, 0), 1)])
    [(0, 2, <Relation.TOUCHING: 'touching'>)]
    """
    with _collector_paused():
        near = BoxIndex([shape.bounds for shape in pausing(shapes, 200)]).meeting_pairs()
        return [
            (i, j, relation)
            for i, j in pausing(near, 10)
            if (relation := relate(shapes[i], shapes[j]))
            in (Relation.TOUCHING, Relation.OVERLAPPING)
        ]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Preparing shapes makes no garbage, but Python would search them all for it, repeatedly."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def nearest_shape(shape: Shape, others: Sequence[Shape]) -> int | None:
    """The index of a shape that `shape` overlaps, or else touches, or else comes nearest to."""
    box = shape.bounds
    boxes = [other.bounds for other in others]
    nearest, least = None, math.inf
    by_promise = sorted((box_distance(box, other), index) for index, other in enumerate(boxes))
    for at_least, index in pausing(by_promise, 5):
        if at_least > least:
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


def _distance(a: Shape, b: Shape, relation: Relation) -> float:
    """Above 0, so that a shape which is known to touch comes first."""
    tangled = relation is Relation.INVALID and (
        distance_to(a, b.points[0]) == 0 or distance_to(b, a.points[0]) == 0 or _outlines_meet(a, b)
    )
    return SMALLEST if tangled else max(closest_approach(a, b).gap, SMALLEST)


def _outlines_meet(a: Shape, b: Shape) -> bool:
    first, second = outline_of(a), outline_of(b)
    return any(edges_cross(*first.edges[i], *second.edges[j]) for i, j in near_edges(first, second))
