"""What two shapes share. It is bounded by the parts of each outline that lie in the other shape."""

from __future__ import annotations

import math
from collections.abc import Iterable

from geometry.concave.overlay import Part, Place, find_cuts, parts
from geometry.exact.arithmetic import LARGEST, Point, nearest_vec, rounded
from geometry.exact.predicates import direction, orientation
from geometry.pacing import pausing
from geometry.queries.collision import relate
from geometry.queries.crossings import outline_crossings
from geometry.queries.points import distance_to
from geometry.results import Edge, Loop, Region, Relation
from geometry.shapes import Circle, Polygon, Shape
from geometry.shapes.circle_polygons import COMPASS, polygon_around
from geometry.shapes.loops import edges_of, signed_area, trace_loops
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import Vec

_STEPS_PER_ARC = 8


def shared_region(a: Shape, b: Shape) -> Region:
    """The common part of two shapes. It is empty when either outline crosses itself.

    >>> shared_region(Polygon([(0, 0), (4, 0), (0, 4)]), Polygon([(0, 0), (4, 0), (4, 4)])).area
    4.0
    """
    outline_of(a).check_size()
    outline_of(b).check_size()
    relation = relate(a, b)
    has_circle = isinstance(a, Circle) or isinstance(b, Circle)
    if relation is not Relation.OVERLAPPING and (has_circle or relation is not Relation.TOUCHING):
        return Region()

    crossings = outline_crossings(a, b) if has_circle else ()
    first, second = _flattened(a, crossings), _flattened(b, crossings)
    cuts_a, cuts_b = find_cuts(first, second)
    # A stretch that both outlines run along is taken from the first alone.
    of_a = [part for part in parts(first, second, cuts_a) if part.place is not Place.OUTSIDE]
    of_b = [part for part in parts(second, first, cuts_b) if part.place is Place.INSIDE]

    border = [(part.start, part.end) for part in of_a + of_b if _bounds_area(part)]
    loops = [_rounded_loop(loop) for loop in pausing(trace_loops(border), 10)]
    areas = [(signed_area(loop), loop) for loop in pausing(loops, 10)]
    patches = [loop for area, loop in sorted(areas) if area > 0]
    for area, loop in areas:
        if area < 0:
            _cut_hole(patches, loop)
    total = max(rounded(sum(area for area, _ in areas)), 0.0)
    if patches:
        total += _bulges(a, of_a) + _bulges(b, of_b)
    stretches = _joined(part for part in of_a + of_b if not _bounds_area(part))
    return Region(tuple(patches), stretches, min(total, LARGEST))


def _bounds_area(part: Part) -> bool:
    return not part.is_whisker and part.place is not Place.FLUSH


def _flattened(shape: Shape, crossings: tuple[Vec, ...]) -> Outline:
    """A circle's polygon passes through the crossings, so that even a thin lens keeps its form."""
    if not isinstance(shape, Circle):
        return outline_of(shape)
    ways = list(COMPASS)
    bearings = [direction(shape.center, point) for point in crossings]
    for start, end in edges_of(sorted(math.atan2(way.y, way.x) for way in bearings)):
        step = (end - start) % math.tau / _STEPS_PER_ARC
        ways += [Vec(1, 0).rotated(start + step * count) for count in range(1, _STEPS_PER_ARC)]
    rim = [shape.center + way * shape.radius for way in ways]
    return outline_of(polygon_around([*rim, *crossings]))


def _bulges(shape: Shape, chords: list[Part]) -> float:
    """The area between a circle and these edges of its polygon."""
    if not (isinstance(shape, Circle) and shape.radius):
        return 0.0
    excess = 0.0
    for chord in pausing(filter(_bounds_area, chords), 300):
        length = math.dist(nearest_vec(chord.start), nearest_vec(chord.end))
        angle = 2 * math.asin(min(length / shape.radius / 2, 1.0))
        excess += angle - math.sin(angle)
    return excess * shape.radius * shape.radius / 2


def _rounded_loop(loop: list[Point]) -> Loop:
    points = [nearest_vec(point) for point in pausing(loop, 300)]
    return tuple(point for point, after in edges_of(points) if point != after) or (points[0],)


def _cut_hole(patches: list[Loop], hole: Loop) -> None:
    """Join a hole to the smallest patch around it, by a slit of no width."""
    for index, patch in enumerate(patches):
        around = Polygon(patch)
        if around.bounds.contains(hole[0]) and any(distance_to(around, p) == 0 for p in hole):
            if signed_area(patch) + signed_area(hole) <= 0:
                continue
            join = min(range(len(patch)), key=lambda i: math.dist(around.points[i], hole[0]))
            patches[index] = (*patch[: join + 1], *hole, hole[0], *patch[join:])
            return


def _joined(stretches: Iterable[Part]) -> tuple[Edge, ...]:
    """Make one stretch of those that continue each other."""
    joined: list[tuple[Point, Point]] = []
    for start, end, *_ in pausing(stretches, 100):
        if joined and joined[-1][1] == start and orientation(*joined[-1], end) == 0:
            start = joined.pop()[0]
        joined.append((start, end))
    ends = [(nearest_vec(start), nearest_vec(end)) for start, end in joined]
    return tuple((start, end) for start, end in ends if start != end)
