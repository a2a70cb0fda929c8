"""Quick questions about a shape and a point, in plain floats, for pointers and labels."""

from __future__ import annotations

import math
from itertools import pairwise

from geometry.caching import once_each
from geometry.exact.predicates import direction
from geometry.shapes import Circle, Polygon, Shape
from geometry.shapes.loops import edges_of
from geometry.shapes.vector import ZERO, Vec


def distance_to(shape: Shape, point: Vec) -> float:
    """0 inside the shape. Where an outline crosses itself, the even-odd rule says what that is."""
    if isinstance(shape, Circle):
        return max(math.dist(point, shape.center) - shape.radius, 0.0)
    if _encloses(shape, point):
        return 0.0
    return math.dist(point, nearest_on_outline(shape, point)[0])


def nearest_on_outline(shape: Shape, point: Vec) -> tuple[Vec, int]:
    """The nearest point of the outline, and the index of the first vertex of its edge."""
    if isinstance(shape, Circle):
        return shape.center + direction(shape.center, point) * shape.radius + ZERO, 0
    points = shape.points
    x, y = point
    nearest, nearest_edge, least = points[0], 0, math.inf
    edges = edges_of(points) if isinstance(shape, Polygon) else pairwise(points)
    for index, (start, end) in enumerate(edges):
        (x0, y0), (x1, y1) = start, end
        if (x0 - x > least < x1 - x) or (x - x0 > least < x - x1):
            continue
        if (y0 - y > least < y1 - y) or (y - y0 > least < y - y1):
            continue
        foot = nearest_on_edge(point, start, end)
        if (distance := math.dist(point, foot)) < least:
            nearest, nearest_edge, least = foot, index, distance
    return nearest + ZERO, nearest_edge


def nearest_on_edge(point: Vec, start: Vec, end: Vec) -> Vec:
    x0, y0 = start
    dx, dy = end[0] - x0, end[1] - y0
    length = math.hypot(dx, dy)
    if length == 0:
        return start
    dx, dy = dx / length, dy / length
    along = (point[0] - x0) * dx + (point[1] - y0) * dy
    if 0 < along < length:
        return Vec(x0 + dx * along, y0 + dy * along)
    return end if along > 0 else start


@once_each
def centroid(shape: Shape) -> Vec:
    """The centre of area or, where there is no sensible one, of the bounding box."""
    box = shape.bounds
    middle = Vec(box.min_x / 2 + box.max_x / 2 + 0.0, box.min_y / 2 + box.max_y / 2 + 0.0)
    size = box.longer_side
    if isinstance(shape, Circle):
        return shape.center + ZERO
    if not 0 < size < math.inf:
        return middle
    # Measured from the middle and in units of the size, the products keep their digits.
    local = [((x - middle.x) / size, (y - middle.y) / size) for x, y in shape.points]
    area = moment_x = moment_y = 0.0
    for (x0, y0), (x1, y1) in edges_of(local):
        cross = x0 * y1 - x1 * y0
        area += cross
        moment_x += (x0 + x1) * cross
        moment_y += (y0 + y1) * cross
    if abs(area) < 1e-12:
        return middle
    centre = middle + Vec(moment_x, moment_y) / (3 * area) * size
    return centre if box.contains(centre) else middle


@once_each
def inner_point(shape: Shape) -> Vec:
    """A point well inside the shape: its centroid, unless another has clearly more room."""
    centre = centroid(shape)
    if not isinstance(shape, Polygon) or _turns_one_way(shape):
        return centre
    box = shape.bounds
    candidates = []
    for level in (0.5, 0.3, 0.7, 0.1, 0.9):
        y = box.min_y + box.height * level
        xs = sorted(_crossings_at(shape, y))
        spans = sorted(zip(xs[::2], xs[1::2], strict=True), key=lambda span: span[0] - span[1])
        candidates += [Vec(left / 2 + right / 2 + 0.0, y + 0.0) for left, right in spans[:2]]

    def room(point: Vec) -> float:
        clearance = math.dist(point, nearest_on_outline(shape, point)[0])
        return clearance * 1.5 if point is centre else clearance

    inside = [point for point in (centre, *candidates) if _encloses(shape, point)]
    return max(inside, key=room) if inside else nearest_on_outline(shape, centre)[0]


def _turns_one_way(polygon: Polygon) -> bool:
    steps = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(polygon.points)]
    turns = [
        math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1) for (x0, y0), (x1, y1) in edges_of(steps)
    ]
    one_round = abs(sum(map(abs, turns)) - math.tau) < 1e-6
    return one_round and abs(abs(sum(turns)) - math.tau) < 1e-6


def _crossings_at(polygon: Polygon, y: float) -> list[float]:
    return [
        x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        for (x0, y0), (x1, y1) in edges_of(polygon.points)
        if (y0 <= y) != (y1 <= y)
    ]


def _encloses(shape: Shape, point: Vec) -> bool:
    if not (isinstance(shape, Polygon) and shape.bounds.contains(point)):
        return False
    return sum(x > point.x for x in _crossings_at(shape, point.y)) % 2 == 1
