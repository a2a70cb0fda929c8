"""The edges that neighbours hide, and whether a contact lies on one.

An edge is hidden where a point just outside it is in another solid. "Just outside" is further than
rounding moves a coordinate, so tiles that were meant to be flush count as flush.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from geometry.exact.float_limits import clamped, moved_within_range, rounding_error
from geometry.exact.predicates import direction
from geometry.mover.cover import Span, covered_spans, merged
from geometry.mover.solids import Solids
from geometry.pacing import pausing
from geometry.queries.points import nearest_on_edge
from geometry.results import Collision, HiddenEdge
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec


class Tolerance(NamedTuple):
    flush: float
    """Edges this close together are flush: a few hundred units in the last place."""
    sliver: float
    """A stretch this short is no stretch: about a billionth of the coordinates."""

    @staticmethod
    def between(a: Shape, b: Shape) -> Tolerance:
        flush = 64 * rounding_error(a, b)
        return Tolerance(flush, flush * 2**14)


class _Side(NamedTuple):
    """A straight part of an outline, with the inside on its left."""

    start: Vec
    end: Vec

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def covered_by(self, shape: Shape, flush: float) -> Iterator[Span]:
        heading = direction(self.start, self.end)
        just_outside = self.start - heading.perpendicular() * flush
        return covered_spans(shape, just_outside, heading, self.length)

    def at(self, distance: float, sliver: float) -> Vec:
        if distance <= sliver:
            return self.start
        if distance >= self.length - sliver:
            return self.end
        return clamped(self.start + direction(self.start, self.end) * distance)


def hidden_edges(index: int, solids: Solids) -> list[HiddenEdge]:
    shape = solids.shapes[index]
    tolerance = Tolerance.between(shape, shape)
    return [
        edge
        for side in pausing(_sides(shape), 5)
        for _, edge in _hidden_parts(side, index, solids, tolerance)
    ]


def seam_of(collision: Collision, index: int, solids: Solids) -> HiddenEdge | None:
    """The hidden edge of the solid `index` through which this collision's MTV leaves."""
    if collision.mtv is None or collision.witnesses is None:
        return None
    pushed = moved_within_range(collision.a, collision.mtv)
    normal = direction(ZERO, collision.mtv)
    return hidden_contact(pushed, index, collision.witnesses[1], normal, solids)


def hidden_contact(
    mover: Shape, index: int, point: Vec, normal: Vec, solids: Solids
) -> HiddenEdge | None:
    """The hidden edge on which the mover touches a solid. None if any of the contact is open."""
    obstacle = solids.shapes[index]
    tolerance = Tolerance.between(mover, obstacle)
    flush, sliver = tolerance
    reach = mover.bounds.grown(sliver)
    touched, beside = [], []
    for side in pausing(_sides(obstacle), 5):
        if not reach.meets(Box.around(side)):
            continue
        parts = _hidden_parts(side, index, solids, tolerance)
        beside += [edge for _, edge in parts]
        for low, high in merged(side.covered_by(mover, flush), sliver):
            holding = [edge for (a, b), edge in parts if a - sliver <= low and high <= b + sliver]
            if not holding:
                return None
            touched += holding
    if touched:
        return touched[0]

    # They touch at one point. That is hidden if a neighbour crosses the tangent there.
    along = normal.perpendicular() * sliver
    tangent = _Side(point - along, point + along)
    by = tuple(
        other
        for other in solids.near(Box.around(tangent).grown(sliver))
        if other != index and any(tangent.covered_by(solids.shapes[other], flush))
    )
    if not by:
        return None
    ending_here = (
        edge
        for edge in beside
        if math.dist(point, nearest_on_edge(point, edge.start, edge.end)) <= sliver
    )
    return next(ending_here, HiddenEdge(point, point, by))


def _hidden_parts(
    side: _Side, index: int, solids: Solids, tolerance: Tolerance
) -> list[tuple[Span, HiddenEdge]]:
    flush, sliver = tolerance
    # The ends are left out of the search, since most neighbours of a tile touch only its corners.
    heading = direction(side.start, side.end)
    inward, outward = heading * (sliver / 2), heading.perpendicular() * -flush
    probe = Box.around((side.start + inward + outward, side.end - inward + outward))
    spans = {
        other: merged(side.covered_by(solids.shapes[other], flush), sliver)
        for other in pausing(solids.near(probe), 20)
        if other != index
    }
    parts = []
    for low, high in merged((span for own in spans.values() for span in own), sliver):
        by = tuple(other for other, own in spans.items() if any(low <= a < high for a, _ in own))
        parts.append(((low, high), HiddenEdge(side.at(low, sliver), side.at(high, sliver), by)))
    return parts


def _sides(shape: Shape) -> Iterator[_Side]:
    """An edge with no area behind it faces both ways."""
    outline = outline_of(shape)
    for start, end in (*outline.edges, *(edge[::-1] for edge in outline.bare_edges)):
        if start != end:
            outward = direction(end, start).perpendicular() * shape.radius
            yield _Side(clamped(start + outward), clamped(end + outward))
