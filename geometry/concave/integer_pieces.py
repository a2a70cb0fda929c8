"""A shape's convex pieces in integer coordinates, and the Minkowski sum of two of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from geometry.caching import cached_on_argument
from geometry.concave.decomposition import Diagonal, decompose
from geometry.exact.arithmetic import IntVec, Lattice
from geometry.shapes.box import Box
from geometry.shapes.loops import edges_of
from geometry.shapes.outline import Outline

IntPolygon = list[IntVec]
"""A convex polygon, counter-clockwise from its leftmost corner. It may be a segment or a point."""


class Pieces(NamedTuple):
    lattice: Lattice
    polygons: list[IntPolygon]

    def on(self, lattice: Lattice) -> list[IntPolygon]:
        """The same polygons on a lattice that is at least as fine."""
        factor = lattice.scale // self.lattice.scale
        return [[(x * factor, y * factor) for x, y in polygon] for polygon in self.polygons]


NO_PIECES = Pieces(Lattice(1), [])


@cached_on_argument
def integer_pieces(outline: Outline) -> Pieces:
    """The largest come first, since they are the likeliest to contain a point."""
    lattice = Lattice.holding(outline.points)
    polygons = [lattice.points(piece) for piece in decompose(outline).pieces]
    return Pieces(lattice, sorted(polygons, key=_twice_area, reverse=True))


@cached_on_argument
def diagonal_covers(outline: Outline) -> Pieces:
    """For each diagonal, a convex piece of the shape that has the diagonal in its inside."""
    covers = [_cover(diagonal) for diagonal in decompose(outline).diagonals]
    lattice = max((cover.lattice for cover in covers), default=NO_PIECES.lattice)
    return Pieces(lattice, [cover.on(lattice)[0] for cover in covers])


def _cover(diagonal: Diagonal) -> Pieces:
    """A quadrilateral: the two ends of the diagonal, and a tip in the piece on either side.

    Each tip lies 1 / `shrink` of the way from the diagonal's middle to a vertex of its piece. The
    tips are drawn in until the quadrilateral is convex. All coordinates are multiplied by
    2 · `shrink`, to keep them integers.
    """
    lattice = Lattice.holding(diagonal)
    (x0, y0), right, (x1, y1), left = map(lattice.point, diagonal)
    shrink = 1
    while True:
        right_tip, left_tip = (
            ((x0 + x1) * (shrink - 1) + 2 * x, (y0 + y1) * (shrink - 1) + 2 * y)
            for x, y in (right, left)
        )
        start, end = (2 * shrink * x0, 2 * shrink * y0), (2 * shrink * x1, 2 * shrink * y1)
        convex_at_start = _twice_area([left_tip, start, right_tip]) > 0
        convex_at_end = _twice_area([right_tip, end, left_tip]) > 0
        if convex_at_start and convex_at_end:
            polygon = _from_leftmost([start, right_tip, end, left_tip])
            return Pieces(Lattice(2 * shrink * lattice.scale), [polygon])
        shrink = max(2, shrink * shrink)


def convex_sum(first: IntPolygon, second: IntPolygon) -> Iterator[IntVec]:
    """The corners of the Minkowski sum, whose edges are those of both, in order of direction."""
    if len(first) == 1 or len(second) == 1:
        yield from ((x0 + x1, y0 + y1) for x0, y0 in first for x1, y1 in second)
        return
    closed_first, closed_second = first + first[:2], second + second[:2]
    i = j = 0
    while i < len(first) or j < len(second):
        (x0, y0), (x1, y1) = closed_first[i], closed_first[i + 1]
        (u0, v0), (u1, v1) = closed_second[j], closed_second[j + 1]
        yield x0 + u0, y0 + v0
        if i == len(first) or j == len(second):
            turn = 1 if j == len(second) else -1
        else:
            turn = (x1 - x0) * (v1 - v0) - (y1 - y0) * (u1 - u0)
        # Take the edge that has turned less. Parallel edges are taken together, as one.
        if turn >= 0:
            i += 1
        if turn <= 0:
            j += 1


def mirrored(polygon: IntPolygon) -> IntPolygon:
    """The polygon reflected through the origin. B − A is the sum of B and mirrored A."""
    return _from_leftmost([(-x, -y) for x, y in polygon])


def bounds_of(polygon: IntPolygon) -> Box:
    xs, ys = zip(*polygon, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _twice_area(polygon: IntPolygon) -> int:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges_of(polygon))


def _from_leftmost(polygon: IntPolygon) -> IntPolygon:
    first = polygon.index(min(polygon))
    return polygon[first:] + polygon[:first]
