"""The convex hull, by Andrew's monotone chain."""

from __future__ import annotations

from collections.abc import Iterable

from geometry.caching import cached_on_argument
from geometry.exact.predicates import orientation
from geometry.pacing import pausing
from geometry.results import Loop
from geometry.shapes import Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec


def convex_hull(shape: Shape) -> Shape:
    """The smallest convex shape around `shape`. One that is convex or flat comes back as it is."""
    return shape if outline_of(shape).is_convex else _hull_shape(shape)


@cached_on_argument
def _hull_shape(shape: Shape) -> Shape:
    return shape.with_points(hull_of(outline_of(shape).points))


def hull_of(points: Iterable[Vec]) -> Loop:
    """The hull's corners, counter-clockwise from the leftmost. There may be only one or two."""
    ordered = sorted(set(pausing(points, 1000)))
    if len(ordered) < 2:
        return tuple(ordered)
    lower, upper = _half_hull(ordered), _half_hull(ordered[::-1])
    return (*lower[:-1], *upper[:-1])  # Each half ends where the other starts.


def _half_hull(points: list[Vec]) -> list[Vec]:
    """Walk through the sorted points, and drop each at which the path does not turn left."""
    chain: list[Vec] = []
    for point in pausing(points, 500):
        while len(chain) > 1 and orientation(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain
