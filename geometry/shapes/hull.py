"""The convex hull, by Andrew's monotone chain."""

from __future__ import annotations

from collections.abc import Iterable

from geometry.caching import once_each
from geometry.exact.predicates import orientation
from geometry.pacing import pausing
from geometry.results import Loop
from geometry.shapes import Polygon, Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec


def convex_hull(shape: Shape) -> Shape:
    """The least convex shape around `shape`. One that is convex or flat comes back as it is."""
    return shape if outline_of(shape).ring else _hull_polygon(shape)


@once_each
def _hull_polygon(shape: Shape) -> Polygon:
    return Polygon(hull_of(outline_of(shape).points))


def hull_of(points: Iterable[Vec]) -> Loop:
    """The hull's corners, counter-clockwise from the least. There may be only one or two."""
    ordered = sorted(set(points))
    return (*_left_turns(ordered)[:-1], *_left_turns(ordered[::-1])[:-1]) or tuple(ordered)


def _left_turns(points: list[Vec]) -> list[Vec]:
    chain: list[Vec] = []
    for point in pausing(points, 500):
        while len(chain) > 1 and orientation(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain
