"""Allows for the limits of doubles: their largest value, and the spacing between them."""

from __future__ import annotations

import math

from geometry.exact.arithmetic import LARGEST, SMALLEST
from geometry.pacing import pausing
from geometry.shapes import Shape
from geometry.shapes.vector import ZERO, Vec


def clamped(point: Vec) -> Vec:
    """A coordinate that has overflowed becomes the largest double. Adding 0.0 clears any -0.0."""
    x = min(max(point.x, -LARGEST), LARGEST)
    y = min(max(point.y, -LARGEST), LARGEST)
    return Vec(x + 0.0, y + 0.0)


def moved_within_range(shape: Shape, by: Vec) -> Shape:
    """Like `shape.moved`, but it stops at the largest double instead of raising."""
    if by == ZERO:
        return shape
    moved = (point + by for point in pausing(shape.points, 1000))
    return shape.with_points(
        point if math.isfinite(point.x) and math.isfinite(point.y) else clamped(point)
        for point in moved
    )


def rounding_error(a: Shape, b: Shape) -> float:
    """How far rounding can move a point of these shapes: a few units in the last place."""
    largest_coordinate = min(max(map(abs, (*a.bounds, *b.bounds))), LARGEST)
    return largest_coordinate * 2.0**-50 + 4 * SMALLEST
