"""Making and changing single shapes, as pure functions."""

import math
from collections.abc import Sequence

from geometry import Box, Polygon, Segment, Shape, Vec
from geometry.shapes import shape_around


def direction_of(degrees: float) -> Vec:
    """A unit vector that is exact at the quarter turns, where sin and cos are slightly off."""
    radians = math.radians(degrees % 360)
    x, y = math.cos(radians), math.sin(radians)
    return Vec(float(round(x)), float(round(y))) if degrees % 90 == 0 else Vec(x, y)


def on_grid(point: Vec, step: float) -> Vec:
    return Vec(round(point.x / step) * step, round(point.y / step) * step)


def through(points: Sequence[Vec]) -> Shape:
    """A new shape with these vertices: a segment for two, and a polygon for more."""
    return Segment(*points) if len(points) == 2 else Polygon(points)


def box(corner: Vec, opposite: Vec) -> Polygon:
    return Polygon(Box.around((corner, opposite)).corners)


def regular_polygon(center: Vec, vertex: Vec, sides: int) -> Polygon:
    others = (_turned(vertex, center, 360 * index / sides) for index in range(1, sides))
    return Polygon((vertex, *others))


def with_radius(shape: Shape, radius: float) -> Shape:
    """A segment becomes a capsule and a polygon a rounded one. A radius of 0 turns them back."""
    return shape_around(shape.points, radius)


def with_vertex(shape: Shape, index: int, point: Vec) -> Shape:
    return shape.with_vertex(index, point)


def with_vertex_after(shape: Shape, index: int, point: Vec) -> Shape:
    """A segment that gains a vertex becomes a triangle."""
    return _with_vertices(shape, (*shape.points[: index + 1], point, *shape.points[index + 1 :]))


def without_vertex(shape: Shape, index: int) -> Shape:
    """A triangle that loses a vertex becomes a segment."""
    return _with_vertices(shape, (*shape.points[:index], *shape.points[index + 1 :]))


def _with_vertices(shape: Shape, points: Sequence[Vec]) -> Shape:
    """Like `shape.with_points`, but the kind changes to suit the number of points."""
    if not shape.edges:
        raise ValueError("a circle has no vertices")
    if len(points) < 2:
        raise ValueError(f"a {shape.kind} needs 2 points, not {len(points)}")
    return shape_around(points, shape.radius)


def edge_middle(shape: Shape, index: int) -> Vec:
    points = shape.points
    return points[index].towards(points[(index + 1) % len(points)], 0.5)


def rotated(shape: Shape, pivot: Vec, degrees: float) -> Shape:
    if degrees % 360 == 0:
        return shape
    return shape.with_points([_turned(point, pivot, degrees) for point in shape.points])


def scaled(shape: Shape, pivot: Vec, factors: Vec) -> Shape:
    """A radius scales with x. Mirroring reverses the vertices, so that the winding is kept."""
    points = [
        Vec(_stretched(x, pivot.x, factors.x), _stretched(y, pivot.y, factors.y))
        for x, y in shape.points
    ]
    if shape.closed and factors.x * factors.y < 0:
        points.reverse()
    return with_radius(shape.with_points(points), shape.radius * abs(factors.x))


def _stretched(value: float, pivot: float, factor: float) -> float:
    return value if factor == 1 else pivot + (value - pivot) * factor


def _turned(point: Vec, pivot: Vec, degrees: float) -> Vec:
    turn, arm = direction_of(degrees), point - pivot
    return pivot + arm * turn.x + arm.perpendicular() * turn.y
