"""The points where two outlines meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from geometry.concave.overlay import find_cuts
from geometry.exact.arithmetic import nearest_vec
from geometry.exact.clipping import clean_crossings
from geometry.lazy import lazily
from geometry.pacing import pausing
from geometry.shapes import Shape
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec

with lazily():
    from geometry.concave.offset import offsets_of
    from geometry.concave.rounded_overlay import near_curves
    from geometry.exact.curves import ends_on, intersections

if TYPE_CHECKING:
    from geometry.exact.curves import LongVec


def outline_crossings(a: Shape, b: Shape) -> tuple[Vec, ...]:
    """Where the outlines cross or touch, in (x, y) order. A shared stretch gives its two ends.

    >>> from geometry import Circle, Segment
    >>> outline_crossings(Circle((0, 0), 5), Segment((0, 3), (9, 3)))
    (Vec(x=4.0, y=3.0),)
    """
    if not a.bounds.meets(b.bounds):
        return ()
    if a.radius or b.radius:
        points = _rounded_crossings(a, b)
    elif (crossings := clean_crossings(outline_of(a), outline_of(b))) is not None:
        points = [crossing.point for crossing in crossings]
    else:
        cuts, _ = find_cuts(outline_of(a), outline_of(b))
        points = [nearest_vec(point) for on_edge in cuts.values() for point in on_edge]
    return tuple(sorted(set(points)))


def _rounded_crossings(a: Shape, b: Shape) -> list[Vec]:
    with offsets_of(a, b) as (first, second):
        curves_a, curves_b = list(first.curves(b.bounds)), list(second.curves(a.bounds))
        points: list[LongVec] = []
        for i, j in near_curves(curves_a, curves_b):
            points += intersections(curves_a[i], curves_b[j])
            if not _is_disc(a):
                points += ends_on(curves_a[i], curves_b[j])
            if not _is_disc(b):
                points += ends_on(curves_b[j], curves_a[i])
        distinct = {point.snapped(): point for point in points}.values()
        concave = [offset for offset in (first, second) if not offset.outline.is_convex]
        return [
            point.in_world(first.lattice).rounded()
            for point in pausing(distinct, 20)
            if not any(offset.within_radius(point) for offset in concave)
        ]


def _is_disc(shape: Shape) -> bool:
    """Its outline comes as two halves, whose ends are not the ends of any stretch."""
    return shape.radius > 0 and len(outline_of(shape).convex_corners) == 1
