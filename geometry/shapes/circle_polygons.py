"""Circles as polygons, for what is drawn or felt rather than decided."""

from __future__ import annotations

import math
from collections.abc import Iterable

from geometry.exact.arithmetic import LARGEST
from geometry.exact.predicates import direction
from geometry.results import Loop
from geometry.shapes import Circle, Polygon, Shape
from geometry.shapes.hull import hull_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

SIDES = 128
_JUST_INSIDE = 1 - 2.0**-50


def _compass() -> Loop:
    """Unit vectors all round, exact on the axes and symmetric about them."""
    steps = SIDES // 4
    sines = [math.sin(math.tau * step / SIDES) * _JUST_INSIDE for step in range(steps)] + [1.0]
    quarter = [Vec(sines[steps - step], sines[step]) for step in range(steps)]
    half = quarter + [way.perpendicular() for way in quarter]
    return tuple(way + ZERO for way in half + [-way for way in half])


COMPASS = _compass()


def finite(point: Vec) -> Vec:
    return Vec(
        min(max(point.x, -LARGEST), LARGEST) + 0.0, min(max(point.y, -LARGEST), LARGEST) + 0.0
    )


def polygon_around(points: Iterable[Vec]) -> Polygon:
    hull = hull_of(map(finite, points))
    return Polygon(hull if len(hull) > 2 else hull * 3)


def without_circles(a: Shape, b: Shape) -> tuple[Shape, Shape, Vec, Vec]:
    """Stand-ins with almost the same Minkowski difference, and the places that they stand for.

    A circle's polygon is built round the origin, where no digits of its radius are lost.
    """
    if isinstance(a, Circle) and isinstance(b, Circle):
        return Circle(ZERO, 0), _disc(min(a.radius + b.radius, LARGEST), a), a.center, b.center
    if isinstance(a, Circle):
        return _disc(a.radius, b), b, a.center, ZERO
    if isinstance(b, Circle):
        return a, _disc(b.radius, a), ZERO, b.center
    return a, b, ZERO, ZERO


def _disc(radius: float, other: Shape) -> Polygon:
    """It has a vertex facing each edge of `other`, so that it rests on them as the circle would."""
    ways = list(COMPASS)
    edges = outline_of(other).edges
    if len(edges) <= SIDES:
        normals = [direction(*edge).perpendicular() * _JUST_INSIDE for edge in edges]
        ways += normals + [-normal for normal in normals]
    return polygon_around(way * radius for way in ways)
