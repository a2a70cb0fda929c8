"""How a shape moves from time 0 to time 1, and where that puts it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from geometry.exact.float_limits import clamped, moved_within_range
from geometry.pacing import pausing
from geometry.queries.points import centroid
from geometry.shapes import Shape
from geometry.shapes.vector import Vec

MAX_SPIN = 36_000.0
"""In degrees: a hundred turns."""


class Movement(NamedTuple):
    """A shape that turns evenly by `spin` degrees about a pivot, which travels along `motion`."""

    shape: Shape
    motion: Vec
    spin: float
    pivot: Vec

    @staticmethod
    def of(shape: Shape, motion: Vec, spin: float = 0, pivot: Vec | None = None) -> Movement:
        if not abs(spin) <= MAX_SPIN:
            raise ValueError(f"a spin must be within ±{MAX_SPIN:,.0f} degrees, not {spin}")
        if pivot is None:
            pivot = centroid(shape) if spin else shape.points[0]
        if not all(map(math.isfinite, pivot)):
            raise ValueError(f"the pivot {tuple(pivot)} is not a finite point")
        pivot = Vec(*map(float, pivot))
        if all(point == pivot for point in shape.points):
            spin = 0  # A circle that turns about its centre covers the same points throughout.
        return Movement(shape, Vec(*map(float, motion)), float(spin), pivot)

    def shape_at(self, time: float) -> Shape:
        if self.spin * time % 360 == 0:
            return moved_within_range(self.shape, self.motion * time)
        return self.shape.with_points(self._carried(self.shape.points, time))

    def point_at(self, point: Vec, time: float) -> Vec:
        """Where the movement carries a point that is fixed to the shape."""
        return next(self._carried((point,), time))

    def _carried(self, points: Iterable[Vec], time: float) -> Iterator[Vec]:
        cos, sin = _cos_and_sin(self.spin * time)
        x, y = clamped(self.pivot + self.motion * time)
        for point in pausing(points, 500):
            u, v = clamped(point - self.pivot)
            yield clamped(Vec(x + (u * cos - v * sin), y + (u * sin + v * cos)))


def posed(
    shape: Shape, motion: Vec, spin: float = 0, pivot: Vec | None = None, time: float = 1
) -> Shape:
    """The shape at a time of its sweep. The pivot is by default its centroid.

    >>> from geometry import Segment
    >>> posed(Segment((0, 0), (2, 0)), Vec(10, 0), spin=180, time=0.5)
    Segment(start=Vec(x=6.0, y=-1.0), end=Vec(x=6.0, y=1.0))
    """
    if not math.isfinite(time):
        raise ValueError(f"a time must be finite, not {time}")
    return Movement.of(shape, motion, spin, pivot).shape_at(time)


def _cos_and_sin(degrees: float) -> tuple[float, float]:
    """Exact for quarter turns, so that a box that is turned by one stays on the grid."""
    quarters, rest = divmod(degrees, 90)
    cos, sin = math.cos(math.radians(rest)), math.sin(math.radians(rest))
    return ((cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos))[int(quarters) % 4]
