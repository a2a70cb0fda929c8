"""What two shapes share. It is bounded by the parts of each outline that lie in the other shape."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import compress
from operator import ne
from typing import TYPE_CHECKING

from geometry.concave.overlay import Part, Place, find_cuts, parts
from geometry.exact.arithmetic import Point, nearest_vec, rounded
from geometry.exact.clipping import clean_crossings, shared_loops
from geometry.exact.float_limits import clamped
from geometry.exact.predicates import orientation
from geometry.exact.upright import box_region, is_upright_box
from geometry.lazy import lazily
from geometry.pacing import pausing
from geometry.queries.collision import relate
from geometry.queries.points import distance_to
from geometry.results import Edge, Loop, Region, Relation
from geometry.shapes import Polygon, Shape
from geometry.shapes.arcs import ArcLoop
from geometry.shapes.circle_polygons import SIDES
from geometry.shapes.loops import signed_area, trace_loops
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec

with lazily():
    from geometry.concave.offset import as_arcs, joined, offsets_of
    from geometry.concave.rounded_overlay import area_within, curved_parts

if TYPE_CHECKING:
    from geometry.concave.rounded_overlay import CurvedPart

_STEPS_PER_ARC = 8


def shared_region(a: Shape, b: Shape) -> Region:
    """The common part of two shapes. It is empty when either outline crosses itself.

    >>> shared_region(Polygon([(0, 0), (4, 0), (0, 4)]), Polygon([(0, 0), (4, 0), (4, 4)])).area
    4.0
    """
    first, second = outline_of(a), outline_of(b)
    first.check_size()
    second.check_size()
    if not a.bounds.meets(b.bounds):
        return Region()
    if is_upright_box(a) and is_upright_box(b):
        return box_region(a.bounds, b.bounds)
    if (crossings := clean_crossings(first, second)) is not None:
        return _region_within(map(_without_repeats, shared_loops(first, second, crossings)))
    if relate(a, b) in (Relation.APART, Relation.INVALID):
        return Region()
    if a.radius or b.radius:
        return _rounded_region(a, b)

    cuts_a, cuts_b = find_cuts(first, second)
    # A stretch that both outlines run along is taken from the first alone.
    of_a = [part for part in parts(first, second, cuts_a) if part.place is not Place.OUTSIDE]
    of_b = [part for part in parts(second, first, cuts_b) if part.place is Place.INSIDE]

    border = [(part.start, part.end) for part in of_a + of_b if _borders_area(part)]
    loops = [_rounded_loop(loop) for loop in pausing(trace_loops(border), 50)]
    stretches = _joined((part.start, part.end) for part in of_a + of_b if not _borders_area(part))
    return _region_within(loops, stretches)


def _region_within(loops: Iterable[Loop], stretches: tuple[Edge, ...] = ()) -> Region:
    areas = [(signed_area(loop), loop) for loop in pausing(loops, 50)]
    total = max(rounded(sum(area for area, _ in areas)), 0.0)
    return Region(_patches(areas), stretches, total)


def _rounded_region(a: Shape, b: Shape) -> Region:
    """The same method, on outlines of sides and arcs."""
    with offsets_of(a, b) as (first, second):
        lattice = first.lattice
        parts_a, parts_b = curved_parts(first, second)
        # A stretch that both outlines run along is taken from the first, which has any bare edges.
        if first.radius and not second.radius:
            parts_a, parts_b = parts_b, parts_a
        shared = [part for part in parts_a if part.place is not Place.OUTSIDE]
        shared += [part for part in parts_b if part.place is Place.INSIDE]
        loops = joined(part.curve for part in shared if _borders_area(part))
        total = Fraction(sum(map(area_within, loops))) / lattice.scale**2
        polygons = [_rounded_loop(_chord_ends(as_arcs(loop, lattice))) for loop in loops]
        stretches = _joined(
            (curve.start.in_world(lattice).rounded(), curve.end.in_world(lattice).rounded())
            for curve in (part.curve for part in shared if not _borders_area(part))
        )
    areas = [(signed_area(polygon), polygon) for polygon in polygons]
    return Region(_patches(areas), stretches, max(rounded(total), 0.0))


def _borders_area(part: Part | CurvedPart) -> bool:
    return not part.is_bare and part.place is not Place.FLUSH


def _chord_ends(arcs: ArcLoop) -> list[Vec]:
    """A short arc gets several chords too, so that a thin lens keeps its shape."""
    points: list[Vec] = []
    for arc in pausing(arcs, 100):
        step = min(math.tau / SIDES, arc.turn / _STEPS_PER_ARC if len(arcs) < SIDES else math.inf)
        points += map(clamped, arc.flattened(tolerance=arc.radius * (step**2 / 8)))
    return points


def _patches(areas: list[tuple[Fraction, Loop]]) -> tuple[Loop, ...]:
    """Counter-clockwise loops are patches, and clockwise ones are holes in them."""
    patches = [loop for area, loop in sorted(areas) if area > 0]
    for area, loop in areas:
        if area < 0:
            _cut_hole(patches, loop)
    return tuple(patches)


def _rounded_loop(loop: Sequence[Point]) -> Loop:
    return _without_repeats([nearest_vec(point) for point in loop])


def _without_repeats(points: Sequence[Vec]) -> Loop:
    differs_from_next = map(ne, points, [*points[1:], points[0]])
    return tuple(compress(points, differs_from_next)) or (points[0],)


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


def _joined(stretches: Iterable[tuple[Point, Point]]) -> tuple[Edge, ...]:
    """Make one stretch of those that continue each other."""
    merged: list[tuple[Point, Point]] = []
    for start, end in stretches:
        if merged and merged[-1][1] == start and orientation(*merged[-1], end) == 0:
            start = merged.pop()[0]
        merged.append((start, end))
    ends = [(nearest_vec(start), nearest_vec(end)) for start, end in merged]
    return tuple((start, end) for start, end in ends if start != end)
