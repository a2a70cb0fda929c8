"""Shortcuts for rectangles whose sides are level and upright, as tiles and most hitboxes are.

Their edges tie on every axis, which sends the general methods to their slow exact arithmetic. Here
comparing two coordinates is exact already.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from geometry.caching import cached_on_argument
from geometry.exact.arithmetic import Lattice
from geometry.exact.predicates import gap_to_edge
from geometry.pacing import pausing
from geometry.results import Region, Relation
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.vector import Vec


@cached_on_argument
def is_upright_box(shape: Shape) -> bool:
    """Whether the shape is just its bounds, and those have an area."""
    return not shape.radius and has_upright_core(shape)


def has_upright_core(shape: Shape) -> bool:
    if shape.moved_from or len(shape.points) != 4:
        return False
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = shape.points
    starts_level = y0 == y1 and x1 == x2 and y2 == y3 and x3 == x0
    starts_upright = x0 == x1 and y1 == y2 and x2 == x3 and y3 == y0
    return (starts_level or starts_upright) and x0 != x2 and y0 != y2


def box_relation(a: Box, b: Box) -> Relation:
    if a.min_x < b.max_x and b.min_x < a.max_x and a.min_y < b.max_y and b.min_y < a.max_y:
        return Relation.OVERLAPPING
    return Relation.TOUCHING if a.meets(b) else Relation.APART


def rounded_box_relation(a: Shape, b: Shape) -> Relation:
    """Of two shapes with upright cores, at least one of which has a radius."""
    (a0, _, a2, _), (b0, _, b2, _) = a.points, b.points
    (ax, bx), (ay, by) = map(_nearest_ends, a0, a2, b0, b2)
    if ax == bx and ay == by:
        return Relation.OVERLAPPING
    gap = gap_to_edge(Vec(ax, ay), a.radius, Vec(bx, by), Vec(bx, by), b.radius)
    return Relation.APART if gap > 0 else Relation.OVERLAPPING if gap < 0 else Relation.TOUCHING


def _nearest_ends(a0: float, a1: float, b0: float, b1: float) -> tuple[float, float]:
    """Of two ranges. Where they meet, any one number stands for both."""
    (a_low, a_high), (b_low, b_high) = sorted((a0, a1)), sorted((b0, b1))
    return (a_high, b_low) if a_high < b_low else (a_low, b_high) if b_high < a_low else (0.0, 0.0)


def box_region(a: Box, b: Box) -> Region:
    """What two boxes that meet have in common, traced from where A's outline first borders it."""
    sides = (*map(max, a[:2], b[:2]), *map(min, a[2:], b[2:]))
    shared = Box(*(side + 0.0 for side in sides))  # Adding 0.0 turns -0.0 into 0.0.
    corners = shared.corners
    on_a = [shared[side] == a[side] for side in (1, 2, 3, 0)]  # Bottom, right, top and left.
    if shared.min_x < shared.max_x and shared.min_y < shared.max_y:
        first = on_a.index(True) if any(on_a) else 0
        lattice = Lattice.holding((), *shared)
        left, bottom, right, top = map(lattice.to_int, shared)
        area = lattice.to_float((right - left) * (top - bottom), lattice.scale)
        return Region((corners[first:] + corners[:first],), (), area)
    edges = zip(corners, corners[1:] + corners[:1], on_a, strict=True)
    return Region((), tuple((start, end) for start, end, is_as in edges if is_as and start != end))


def boxes_mtv(box: Box, obstacles: Sequence[Box]) -> Vec:
    """The shortest move out of them all. Ties go up, then right.

    The moves that end in one obstacle make a box too. The nearest move in none of those has an x
    that is 0 or lies on a side of one, so each such column is searched upwards and downwards.
    """
    lattice = Lattice.holding((), *box, *(side for other in obstacles for side in other))
    left, bottom, right, top = map(lattice.to_int, box)
    whole = (map(lattice.to_int, other) for other in obstacles)
    blocked = [(x0 - right, y0 - top, x1 - left, y1 - bottom) for x0, y0, x1, y1 in whole]
    columns = sorted({0, *(x for low, _, high, _ in blocked for x in (low, high))}, key=abs)
    best: tuple[int, int, int] | None = None
    for x in pausing(columns, 10):
        if best is not None and x * x > best[0]:
            break
        spans = [(y0, y1) for x0, y0, x1, y1 in blocked if x0 < x < x1]
        for y in (_first_free(spans), -_first_free((-high, -low) for low, high in spans)):
            rank = x * x + y * y, -y, -x
            best = rank if best is None else min(best, rank)
    assert best is not None
    return lattice.vec(-best[2], -best[1])


def _first_free(spans: Iterable[tuple[int, int]]) -> int:
    """The least number from 0 up that is strictly inside none of them."""
    free = 0
    for low, high in sorted(spans):
        if low < free < high:
            free = high
    return free
