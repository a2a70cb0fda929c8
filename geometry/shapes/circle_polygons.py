"""Polygons that stand in for circles, in drawing and sliding. They never decide a verdict."""

from __future__ import annotations

import math

from geometry.exact.arithmetic import LARGEST
from geometry.exact.float_limits import clamped
from geometry.exact.predicates import direction
from geometry.results import Loop
from geometry.shapes import Shape
from geometry.shapes.hull import hull_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec, without_negative_zero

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


def radius_polygon(a: Shape, b: Shape) -> Loop:
    """A polygon round the origin, just within both radii together. Empty if there is no radius.

    Added to the difference of the cores, it gives almost the difference of the shapes. It has a
    vertex facing each edge of the cores, so that flat sides rest on each other where they should.
    """
    radius = min(a.radius + b.radius, LARGEST)
    if not radius:
        return ()
    units = list(UNIT_CIRCLE)
    for outline in (outline_of(a), outline_of(b)):
        if len(outline.edges) <= SIDES:
            normals = [direction(*edge).perpendicular() * _JUST_INSIDE for edge in outline.edges]
            units += normals + [-normal for normal in normals]
    return hull_of(clamped(unit * radius) for unit in units)
