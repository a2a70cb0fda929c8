"""Making and changing single shapes, as pure functions."""

import math
from collections.abc import Sequence

from geometry import Box, Circle, Polygon, Segment, Shape, Vec


def direction_of(degrees: float) -> Vec:
    """A unit vector that is exact at the quarter turns, where sin and cos leave crumbs."""
    radians = math.radians(degrees % 360)
    x, y = math.cos(radians), math.sin(radians)
    return Vec(float(round(x)), float(round(y))) if degrees % 90 == 0 else Vec(x, y)


def on_grid(point: Vec, step: float) -> Vec:
    return Vec(round(point.x / step) * step, round(point.y / step) * step)


def through(points: Sequence[Vec]) -> Shape:
    return Segment(*points) if len(points) == 2 else Polygon(points)


def box(corner: Vec, opposite: Vec) -> Polygon:
    return Polygon(Box.around((corner, opposite)).corners)


def regular_polygon(center: Vec, vertex: Vec, sides: int) -> Polygon:
    others = (_turned(vertex, center, 360 * index / sides) for index in range(1, sides))
    return Polygon((vertex, *others))


def with_points(shape: Shape, points: Sequence[Vec]) -> Shape:
    """A circle takes its centre from them, and keeps its radius."""
    return Circle(points[0], shape.radius) if isinstance(shape, Circle) else through(points)


def with_vertex(shape: Shape, index: int, point: Vec) -> Shape:
    return with_points(shape, (*shape.points[:index], point, *shape.points[index + 1 :]))


def with_vertex_after(shape: Shape, index: int, point: Vec) -> Shape:
    return Polygon((*shape.points[: index + 1], point, *shape.points[index + 1 :]))


def without_vertex(polygon: Polygon, index: int) -> Shape:
    """A triangle that loses a vertex becomes a segment."""
    return through((*polygon.points[:index], *polygon.points[index + 1 :]))


def edge_middle(shape: Shape, index: int) -> Vec:
    points = shape.points
    return points[index].towards(points[(index + 1) % len(points)], 0.5)


def rotated(shape: Shape, pivot: Vec, degrees: float) -> Shape:
    if degrees % 360 == 0:
        return shape
    return with_points(shape, [_turned(point, pivot, degrees) for point in shape.points])


def scaled(shape: Shape, pivot: Vec, factors: Vec) -> Shape:
    """A circle stays round. Mirroring reverses the vertices, so that the winding is kept."""
    points = [
        Vec(_stretched(x, pivot.x, factors.x), _stretched(y, pivot.y, factors.y))
        for x, y in shape.points
    ]
    if isinstance(shape, Circle):
        return Circle(points[0], shape.radius * abs(factors.x))
    mirrored = factors.x * factors.y < 0 and isinstance(shape, Polygon)
    return through(points[::-1] if mirrored else points)


def _stretched(value: float, pivot: float, factor: float) -> float:
    return value if factor == 1 else pivot + (value - pivot) * factor


def _turned(point: Vec, pivot: Vec, degrees: float) -> Vec:
    turn, arm = direction_of(degrees), point - pivot
    return pivot + arm * turn.x + arm.perpendicular() * turn.y
