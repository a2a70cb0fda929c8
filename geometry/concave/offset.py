"""The outline of any shape as sides and arcs: its core's edges, moved out by the radius.

Where the core is concave, parts of those curves come nearer than the radius to another edge, and
are cut away. That can close a slot, and so leave a hole.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import chain

from geometry.caching import cached, cached_on_argument
from geometry.concave.grown_piece import GrownPiece
from geometry.concave.integer_pieces import bounds_of
from geometry.exact.arithmetic import Lattice
from geometry.exact.box_index import BoxIndex
from geometry.exact.curves import Bend, Curve, LongVec, Side, enough_digits, noise, split
from geometry.exact.predicates import orientation
from geometry.pacing import checkpoint, pausing
from geometry.shapes import Shape
from geometry.shapes.arcs import Arc, ArcLoop, arcs_around, sharp_corner
from geometry.shapes.box import Box
from geometry.shapes.loops import corners_of
from geometry.shapes.outline import INSIDE, Outline, outline_of
from geometry.shapes.vector import Vec


@cached_on_argument
def rounded_outline(shape: Shape) -> tuple[ArcLoop, ...]:
    """The loops round a shape that has a radius. Those round holes run clockwise."""
    outline = outline_of(shape)
    if outline.is_convex:
        return (arcs_around(tuple(outline.convex_corners), shape.radius),)
    with offsets_of(shape) as (offset,):
        return tuple(as_arcs(loop, offset.lattice) for loop in joined(offset.boundary()))


@contextmanager
def offsets_of(*shapes: Shape) -> Iterator[list[Offset]]:
    """The shapes on one lattice, with enough digits for as long as the block lasts."""
    outlines = [outline_of(shape) for shape in shapes]
    points = (point for outline in outlines for point in outline.points)
    lattice = Lattice.holding(points, *(shape.radius for shape in shapes))
    largest = max(max(*map(abs, outline.bounds), outline.radius) for outline in outlines)
    with enough_digits(lattice.to_int(largest)):
        yield [Offset(outline, lattice) for outline in outlines]


def probe_distance() -> Decimal:
    """A step to one side of a curve: far above the noise, and far below any real feature."""
    return noise() * 100


class Offset:
    """One shape, in the units of a lattice. It is the core and a capsule round each edge."""

    def __init__(self, outline: Outline, lattice: Lattice) -> None:
        self.outline, self.lattice = outline, lattice
        self.radius = lattice.to_int(outline.radius)
        self.bounds = outline.bounds.grown(outline.radius)
        """In world coordinates."""
        self._capsules: dict[int, GrownPiece] = {}

    def curves(self, near: Box | None = None) -> Iterator[Curve]:
        """Each edge's side, and each convex corner's arc. Some may be partly inside the shape."""
        radius = Decimal(self.radius)
        for corner in self._corners():
            if near and not Box.around(corner[:2]).grown(self.outline.radius).meets(near):
                continue
            start, end, after = (LongVec.of(self.lattice.point(point)) for point in corner)
            side = Side.beside(start, end, radius)
            yield side
            if radius and orientation(*corner) > 0:
                yield Bend(side.end, Side.beside(end, after, radius).start, end, radius)
        for index in range(len(self.outline.edges)):
            if self.outline.is_bare(index):
                curves = self._capsule(index).curves
                yield from curves if radius else curves[:1]

    def boundary(self, near: Box | None = None) -> list[Curve]:
        """The true outline, in no order. A slot that closes exactly is left out as well."""
        if self.outline.is_convex or not self.radius:
            return list(self.curves(near))
        kept: dict[tuple[LongVec, LongVec], Curve] = {}
        pending = list(self.curves(near))
        while pending:
            checkpoint()
            curve = pending.pop()
            rest = self._cut_once(curve)
            if rest is None:
                kept[curve.start.snapped(), curve.end.snapped()] = curve
            else:
                pending += rest
        return list(kept.values())

    def contains(self, point: LongVec) -> bool:
        """Whether a point that is not on the outline is inside."""
        return self.within_radius(point) or (
            bool(self.outline.loops) and self.outline.locate(point.in_world(self.lattice)) == INSIDE
        )

    def within_radius(self, point: LongVec) -> bool:
        """Whether the point is nearer than the radius to an edge."""
        return self.radius > 0 and any(each.contains(point) for each in self._capsules_at(point))

    def _corners(self) -> Iterable[tuple[Vec, Vec, Vec]]:
        return pausing((corner for loop in self.outline.loops for corner in corners_of(loop)), 100)

    def _cut_once(self, curve: Curve) -> list[Curve] | None:
        """What one capsule that covers some of the curve leaves of it. None if there is none."""
        outwards = probe_distance()
        middle = curve.beside_middle(outwards)
        # Whatever contains the middle is quick to find, so try that before the full search.
        likely = (capsule for capsule in self._capsules_at(middle) if capsule.contains(middle))
        for capsule in chain(likely, self._capsules_near(curve.box())):
            parts = split(curve, capsule.crossings(curve))
            rest = [part for part in parts if not capsule.contains(part.beside_middle(outwards))]
            if len(rest) < len(parts):
                return rest
        return None

    def _capsules_at(self, point: LongVec) -> Iterator[GrownPiece]:
        x, y = int(point.x), int(point.y)
        return self._capsules_near(Box(x, y, x, y).grown(1))

    def _capsules_near(self, box: Box) -> Iterator[GrownPiece]:
        return map(self._capsule, pausing(self._index.query(box), 50))

    @cached
    def _index(self) -> BoxIndex:
        edges = map(self.lattice.points, pausing(self.outline.edges, 500))
        return BoxIndex([bounds_of(edge).grown(self.radius) for edge in edges])

    def _capsule(self, index: int) -> GrownPiece:
        if index not in self._capsules:
            ends = self.lattice.points(dict.fromkeys(self.outline.edges[index]))
            self._capsules[index] = GrownPiece(ends, self.radius)
        return self._capsules[index]


def joined(curves: Iterable[Curve]) -> list[list[Curve]]:
    """Join curves end to end into loops. Any that close no loop are left out."""
    onward: dict[LongVec, list[Curve]] = defaultdict(list)
    for curve in pausing(curves, 500):
        onward[curve.start.snapped()].append(curve)
    loops = []
    for first in pausing(list(onward), 500):
        while onward[first]:
            loop = [onward[first].pop()]
            while (reached := loop[-1].end.snapped()) != first and onward[reached]:
                loop.append(onward[reached].pop())
            if reached == first:
                loops.append(loop)
    return loops


def as_arcs(loop: list[Curve], lattice: Lattice) -> ArcLoop:
    """The loop in doubles and world coordinates."""
    arcs = []
    for before, curve in pausing(zip(loop[-1:] + loop[:-1], loop, strict=True), 100):
        if isinstance(curve, Bend):
            first, last = (_direction(end, curve) for end in (curve.start, curve.end))
            center = curve.center.in_world(lattice).rounded()
            radius = lattice.to_float(int(curve.radius))
            arcs.append(Arc(center, radius, first, last, turn_of(curve)))
        elif isinstance(before, Side):
            arcs.append(sharp_corner(curve.start.in_world(lattice).rounded()))
    return tuple(arcs)


def turn_of(bend: Bend) -> float:
    first, last = bend.start - bend.center, bend.end - bend.center
    square = bend.radius**2
    return math.atan2(abs(first.cross(last) / square), first.dot(last) / square)


def _direction(point: LongVec, bend: Bend) -> Vec:
    x, y = (point - bend.center).snapped()
    return Vec(float(x / bend.radius), float(y / bend.radius))
