"""What two shapes share. It is bounded by the parts of each outline that lie in the other shape."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import assert_never

from geometry.concave.overlay import Part, Place, find_cuts, parts
from geometry.exact.arithmetic import LARGEST, Point, nearest_vec, rounded
from geometry.exact.predicates import direction, orientation
from geometry.pacing import pausing
from geometry.queries.collision import relate
from geometry.queries.crossings import outline_crossings
from geometry.queries.points import distance_to
from geometry.results import Edge, Loop, Region, Relation
from geometry.shapes import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape
from geometry.shapes.circle_polygons import UNIT_CIRCLE, polygon_around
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
    is_curved = a.has_radius or b.has_radius
    # Straight outlines that only touch can still share a stretch. A curve touches at a point.
    if not (relation is Relation.OVERLAPPING or (relation is Relation.TOUCHING and not is_curved)):
        return Region()

    crossings = outline_crossings(a, b) if is_curved else ()
    first, second = _flattened(a, crossings), _flattened(b, crossings)
    cuts_a, cuts_b = find_cuts(first, second)
    # A stretch that both outlines run along is taken from the first alone.
    of_a = [part for part in parts(first, second, cuts_a) if part.place is not Place.OUTSIDE]
    of_b = [part for part in parts(second, first, cuts_b) if part.place is Place.INSIDE]

    border = [(part.start, part.end) for part in of_a + of_b if _borders_area(part)]
    loops = [_rounded_loop(loop) for loop in pausing(trace_loops(border), 50)]
    areas = [(signed_area(loop), loop) for loop in pausing(loops, 50)]
    # Counter-clockwise loops are patches, and clockwise ones are holes in them.
    patches = [loop for area, loop in sorted(areas) if area > 0]
    for area, loop in areas:
        if area < 0:
            _cut_hole(patches, loop)
    total = max(rounded(sum(area for area, _ in areas)), 0.0)
    if patches:
        total += _area_beyond_chords(a, of_a) + _area_beyond_chords(b, of_b)
    stretches = _joined(part for part in of_a + of_b if not _borders_area(part))
    return Region(tuple(patches), stretches, min(total, LARGEST))


def _borders_area(part: Part) -> bool:
    return not part.is_bare and part.place is not Place.FLUSH


def _flattened(shape: Shape, crossings: tuple[Vec, ...]) -> Outline:
    """The shape's outline, with short straight edges in place of any curve."""
    match shape:
        case Segment() | Polygon():
            return outline_of(shape)
        case Circle():
            return outline_of(_polygon_through(shape, crossings))
        case Capsule() | RoundedPolygon():
            raise NotImplementedError("the region of a rounded shape")
        case _:
            assert_never(shape)


def _polygon_through(circle: Circle, crossings: tuple[Vec, ...]) -> Polygon:
    """The circle's polygon has extra vertices at and between the crossings, for a thin lens."""
    units = list(UNIT_CIRCLE)
    towards_crossings = [direction(circle.center, point) for point in crossings]
    for start, end in edges_of(sorted(math.atan2(y, x) for x, y in towards_crossings)):
        step = (end - start) % math.tau / _STEPS_PER_ARC
        units += [Vec(1, 0).rotated(start + step * count) for count in range(1, _STEPS_PER_ARC)]
    rim = [circle.center + unit * circle.radius for unit in units]
    return polygon_around([*rim, *crossings])


def _area_beyond_chords(shape: Shape, chords: list[Part]) -> float:
    """The area that flattening lost: the circular segments between these chords and their arcs."""
    if not shape.radius:
        return 0.0
    excess = 0.0
    for chord in filter(_borders_area, chords):
        length = math.dist(nearest_vec(chord.start), nearest_vec(chord.end))
        angle = 2 * math.asin(min(length / shape.radius / 2, 1.0))
        excess += angle - math.sin(angle)
    return excess * shape.radius * shape.radius / 2


def _rounded_loop(loop: list[Point]) -> Loop:
    points = [nearest_vec(point) for point in loop]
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
    for start, end, *_ in stretches:
        if joined and joined[-1][1] == start and orientation(*joined[-1], end) == 0:
            start = joined.pop()[0]
        joined.append((start, end))
    ends = [(nearest_vec(start), nearest_vec(end)) for start, end in joined]
    return tuple((start, end) for start, end in ends if start != end)
