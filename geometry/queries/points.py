"""Quick questions about a shape and a point, in plain floats, for pointers and labels."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import chain

from geometry.caching import cached_on_argument
from geometry.exact.edge_runs import EdgeRuns
from geometry.exact.predicates import direction
from geometry.lazy import lazily
from geometry.results import Edge
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.loops import edges_of
from geometry.shapes.model import DETAILED
from geometry.shapes.vector import Vec, without_negative_zero

with lazily():
    from geometry.concave.offset import rounded_outline


def distance_to(shape: Shape, point: Vec) -> float:
    """0 inside the shape. Where an outline crosses itself, the even-odd rule says what that is."""
    if _encloses(shape, point):
        return 0.0
    return max(math.dist(point, _nearest_on_core(shape, point)[0]) - shape.radius, 0.0)


def nearest_on_outline(shape: Shape, point: Vec) -> tuple[Vec, int]:
    """The nearest point of the outline, and the index of the first vertex of its edge."""
    nearest, edge = _nearest_on_core(shape, point)
    if shape.radius:
        nearest = min(_feet_on_arcs(shape, point), key=lambda foot: math.dist(point, foot))
    return without_negative_zero(nearest), edge


def _feet_on_arcs(shape: Shape, point: Vec) -> Iterator[Vec]:
    """The nearest point of each arc of a rounded outline, and of each side between them."""
    for loop in rounded_outline(shape):
        for arc, after in edges_of(loop):
            outward = direction(arc.center, point)
            if arc.spans(outward):
                yield arc.center + outward * arc.radius
            if arc.turn < math.tau:
                yield nearest_on_edge(point, arc.end, after.start)


def _nearest_on_core(shape: Shape, point: Vec) -> tuple[Vec, int]:
    x, y = point
    nearest, nearest_edge, least = shape.points[0], 0, math.inf
    for index, (start, end) in enumerate(shape.edges):
        (x0, y0), (x1, y1) = start, end
        # Skip an edge that is further away, in x or in y alone, than the nearest so far.
        if (x0 - x > least and x1 - x > least) or (x - x0 > least and x - x1 > least):
            continue
        if (y0 - y > least and y1 - y > least) or (y - y0 > least and y - y1 > least):
            continue
        foot = nearest_on_edge(point, start, end)
        if (distance := math.dist(point, foot)) < least:
            nearest, nearest_edge, least = foot, index, distance
    return nearest, nearest_edge


def edges_near(shape: Shape, box: Box) -> Sequence[Edge]:
    """The core's edges, though of a detailed outline only those whose bounds meet the box."""
    points = shape.points
    if len(points) <= DETAILED:
        return shape.edges
    return [(points[i], points[(i + 1) % len(points)]) for i in _edge_runs(shape).meeting(box)]


@cached_on_argument
def _edge_runs(shape: Shape) -> EdgeRuns:
    xs, ys = shape.columns
    return EdgeRuns(xs + xs[:1], ys + ys[:1])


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


@cached_on_argument
def centroid(shape: Shape) -> Vec:
    """The centre of area or, where it has no sensible one, the centre of the bounds."""
    if len(shape.points) == 1:
        return without_negative_zero(shape.points[0])
    box = shape.bounds
    # Halving before adding cannot overflow.
    middle = Vec(box.min_x / 2 + box.max_x / 2, box.min_y / 2 + box.max_y / 2)
    middle = without_negative_zero(middle)
    size = box.longer_side
    if not (shape.closed and 0 < size < math.inf):
        return middle
    # Measured from the middle and in units of the size, the products keep their digits.
    area, moment = _area_and_moment(shape, middle, size)
    if abs(area) < 1e-12:
        return middle
    centre = middle + moment / (3 * area) * size
    return centre if box.contains(centre) else middle


def _area_and_moment(shape: Shape, origin: Vec, size: float) -> tuple[float, Vec]:
    """Twice the area and six times its first moment: sums over triangles from the origin."""
    arc_loops = rounded_outline(shape) if shape.radius else ()
    # The outline by way of each arc's centre leaves out only the arcs' sectors.
    loops = [[p for arc in arcs for p in (arc.start, arc.center, arc.end)] for arcs in arc_loops]
    area = moment_x = moment_y = 0.0
    for loop in loops or [list(shape.points)]:
        local = [((x - origin.x) / size, (y - origin.y) / size) for x, y in loop]
        for (x0, y0), (x1, y1) in edges_of(local):
            cross = x0 * y1 - x1 * y0
            area += cross
            moment_x += (x0 + x1) * cross
            moment_y += (y0 + y1) * cross
    moment = Vec(moment_x, moment_y)
    for arc in chain.from_iterable(arc_loops):
        radius, center = arc.radius / size, (arc.center - origin) / size
        sector = radius**2 * arc.turn
        area += sector
        moment += center * (3 * sector) + (arc.first - arc.last).perpendicular() * (2 * radius**3)
    return area, moment


@cached_on_argument
def inner_point(shape: Shape) -> Vec:
    """A point well inside the shape: its centroid, unless another has clearly more room."""
    centre = centroid(shape)
    if not shape.closed or _turns_one_way(shape):
        return centre
    box = shape.bounds

    def room(point: Vec) -> float:
        clearance = math.dist(point, nearest_on_outline(shape, point)[0])
        return clearance * 1.5 if point is centre else clearance

    if _encloses(shape, centre) and room(centre) > min(box.width, box.height) / 2:
        return centre  # No point in the bounds can have more.
    # Try the middles of the two widest spans of the inside, at each of several heights.
    candidates = []
    for level in (0.5, 0.3, 0.7, 0.1, 0.9):
        y = box.min_y + box.height * level
        xs = sorted(_crossings_at(shape, y))
        spans = sorted(zip(xs[::2], xs[1::2], strict=True), key=lambda span: span[0] - span[1])
        candidates += [Vec(left / 2 + right / 2, y) for left, right in spans[:2]]
    candidates = list(map(without_negative_zero, candidates))
    inside = [point for point in (centre, *candidates) if _encloses(shape, point)]
    return max(inside, key=room) if inside else nearest_on_outline(shape, centre)[0]


def _turns_one_way(shape: Shape) -> bool:
    """Whether the outline is convex, near enough: its turns add up to a single full turn."""
    steps = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in shape.edges]
    turns = [
        math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1) for (x0, y0), (x1, y1) in edges_of(steps)
    ]
    one_round = abs(sum(map(abs, turns)) - math.tau) < 1e-6
    return one_round and abs(abs(sum(turns)) - math.tau) < 1e-6


def _crossings_at(shape: Shape, y: float) -> list[float]:
    """The x of each place where an edge crosses the horizontal line at `y`."""
    return [
        x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        for (x0, y0), (x1, y1) in edges_near(shape, Box(-math.inf, y, math.inf, y))
        if (y0 <= y) != (y1 <= y)
    ]


def _encloses(shape: Shape, point: Vec) -> bool:
    """Whether the point is inside the core, by the even-odd rule."""
    if not (shape.closed and shape.bounds.contains(point)):
        return False
    return sum(x > point.x for x in _crossings_at(shape, point.y)) % 2 == 1
