"""Lays one outline over another when there is a radius, as `overlay` does for sharp shapes."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from geometry.concave.offset import Offset, probe_distance, turn_of
from geometry.concave.overlay import Place
from geometry.exact.box_index import BoxIndex
from geometry.exact.curves import Bend, Curve, LongVec, ends_on, intersections, split
from geometry.pacing import pausing


class CurvedPart(NamedTuple):
    curve: Curve
    place: Place
    is_bare: bool


def near_curves(first: list[Curve], second: list[Curve]) -> Iterator[tuple[int, int]]:
    """The indexes of each two curves, one from each list, whose bounding boxes meet."""
    index = BoxIndex([curve.box() for curve in pausing(second, 200)])
    for i, curve in pausing(enumerate(first), 100):
        for j in pausing(index.query(curve.box()), 50):
            yield i, j


def curved_parts(a: Offset, b: Offset) -> tuple[list[CurvedPart], list[CurvedPart]]:
    """The curves of each outline near the other, divided so that each part lies in one place."""
    curves_a, curves_b = a.boundary(b.bounds), b.boundary(a.bounds)
    cuts_a: dict[int, list[LongVec]] = defaultdict(list)
    cuts_b: dict[int, list[LongVec]] = defaultdict(list)
    for i, j in near_curves(curves_a, curves_b):
        one, other = curves_a[i], curves_b[j]
        points = intersections(one, other) + ends_on(one, other) + ends_on(other, one)
        cuts_a[i] += points
        cuts_b[j] += points
    return list(_parts(a, curves_a, cuts_a, b)), list(_parts(b, curves_b, cuts_b, a))


def _parts(
    own: Offset, curves: list[Curve], cuts: dict[int, list[LongVec]], other: Offset
) -> Iterator[CurvedPart]:
    # With no radius each edge is one curve, and the bare edges come last.
    first_bare = len(curves) - (0 if own.radius else len(own.outline.bare_edges))
    place, reached = Place.OUTSIDE, None
    for index, curve in pausing(enumerate(curves), 50):
        is_bare = index >= first_bare
        for part in split(curve, cuts[index]):
            if cuts[index] or part.start != reached:  # The place can change only at a cut.
                place = _place_of(part, is_bare, other)
            reached = None if cuts[index] else part.end
            yield CurvedPart(part, place, is_bare)


def _place_of(part: Curve, is_bare: bool, other: Offset) -> Place:
    """Tells by a point just to each side of the part's middle."""
    step = probe_distance()
    on_left, on_right = (other.contains(part.beside_middle(way)) for way in (-step, step))
    if on_left == on_right:
        return Place.INSIDE if on_left else Place.OUTSIDE
    return Place.ALIGNED if on_left and not is_bare else Place.FLUSH


def area_within(loop: list[Curve]) -> Decimal:
    """The shoelace formula on the chords, plus what each arc adds. Negative for a hole."""
    twice_area = Decimal(0)
    for curve in pausing(loop, 500):
        twice_area += curve.start.cross(curve.end)
        if isinstance(curve, Bend):
            twice_area += curve.radius**2 * _beyond_sine(turn_of(curve))
    return twice_area / 2


def _beyond_sine(angle: float) -> Decimal:
    """angle − sin(angle). For a small angle, its series avoids the cancellation."""
    if angle > 0.01:
        return Decimal(angle - math.sin(angle))
    return Decimal(angle) ** 3 / 6 * Decimal(1 - angle**2 / 20)
