"""Polygons that stand in for circles, in drawing and sliding. They never decide a verdict."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import assert_never

from geometry.exact.arithmetic import LARGEST
from geometry.exact.float_limits import clamped
from geometry.exact.predicates import direction
from geometry.results import Loop
from geometry.shapes import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape
from geometry.shapes.hull import hull_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec, without_negative_zero

SIDES = 128
_JUST_INSIDE = 1 - 2.0**-50
"""Shortens a unit vector by more than rounding can lengthen it."""


def _unit_circle() -> Loop:
    """Evenly spaced unit vectors, exact on the axes and symmetric about them."""
    steps = SIDES // 4
    sines = [math.sin(math.tau * step / SIDES) * _JUST_INSIDE for step in range(steps)] + [1.0]
    quarter = [Vec(sines[steps - step], sines[step]) for step in range(steps)]
    half = quarter + [unit.perpendicular() for unit in quarter]
    return tuple(map(without_negative_zero, half + [-unit for unit in half]))


UNIT_CIRCLE = _unit_circle()


def polygon_around(points: Iterable[Vec]) -> Polygon:
    """Their convex hull. One or two corners are repeated, since a polygon needs three."""
    hull = hull_of(map(clamped, points))
    return Polygon(hull if len(hull) > 2 else hull * 3)


def without_radii(a: Shape, b: Shape) -> tuple[Shape, Shape, Vec, Vec]:
    """Two shapes with no radius but almost the same Minkowski difference, and the offset of each.

    A circle's polygon is built round the origin, where no digits of its radius are lost. Its offset
    is then the circle's centre.
    """
    if len(a.points) == len(b.points) == 1:
        # Two circles meet as a point meets one circle that has both their radii.
        both = _inscribed_polygon(min(a.radius + b.radius, LARGEST), a)
        return Circle(ZERO, 0), both, a.points[0], b.points[0]
    stand_in_a, offset_a = _without_radius(a, b)
    stand_in_b, offset_b = _without_radius(b, a)
    return stand_in_a, stand_in_b, offset_a, offset_b


def _without_radius(shape: Shape, other: Shape) -> tuple[Shape, Vec]:
    match shape:
        case Circle():
            return _inscribed_polygon(shape.radius, other), shape.center
        case Segment() | Polygon():
            return shape, ZERO
        case Capsule() | RoundedPolygon():
            raise NotImplementedError("the difference of a rounded shape")
        case _:
            assert_never(shape)


def _inscribed_polygon(radius: float, other: Shape) -> Polygon:
    """It has a vertex facing each edge of `other`, so that it rests on them as the circle would."""
    units = list(UNIT_CIRCLE)
    edges = outline_of(other).edges
    if len(edges) <= SIDES:
        normals = [direction(*edge).perpendicular() * _JUST_INSIDE for edge in edges]
        units += normals + [-normal for normal in normals]
    return polygon_around(unit * radius for unit in units)
