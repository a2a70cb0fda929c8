"""A convex piece in integer coordinates, grown by a radius."""

from __future__ import annotations

from decimal import Decimal

from geometry.caching import cached
from geometry.concave.integer_pieces import IntPolygon, bounds_of
from geometry.exact.curves import Bend, Curve, LongVec, Side, intersections, noise
from geometry.pacing import pausing
from geometry.shapes.box import Box
from geometry.shapes.loops import edges_of


class GrownPiece:
    """An open set: the points nearer than `radius` to the polygon or, with no radius, inside it."""

    def __init__(self, polygon: IntPolygon, radius: int) -> None:
        self.box = bounds_of(polygon).grown(radius)
        self.radius = Decimal(radius)
        self.corners = [LongVec.of(corner) for corner in polygon]
        self._edges = [(start, end - start) for start, end in edges_of(self.corners)]

    @cached
    def curves(self) -> list[Curve]:
        """Its outline, counter-clockwise."""
        corners, radius = self.corners, self.radius
        if len(corners) == 1 and radius:
            (center,) = corners
            left, right = (center._replace(x=center.x + step) for step in (-radius, radius))
            return [Bend(right, left, center, radius), Bend(left, right, center, radius)]
        sides = [Side.beside(*edge, radius) for edge in pausing(edges_of(corners), 100)]
        if not radius:
            return list(sides)
        curves: list[Curve] = []
        for (side, after), corner in zip(edges_of(sides), corners[1:] + corners[:1], strict=True):
            curves += side, Bend(side.end, after.start, corner, radius)
        return curves

    @cached
    def _boxes(self) -> list[Box]:
        return [curve.box() for curve in pausing(self.curves, 500)]

    def contains(self, point: LongVec) -> bool:
        left, bottom, right, top = self.box
        if not (left < point.x < right and bottom < point.y < top):
            return False
        slack = noise()
        reach = (self.radius - slack) ** 2 if self.radius else 0
        in_polygon = True
        for start, edge in pausing(self._edges, 500):
            offset = point - start
            # Only an edge that the point is not behind can be the nearest.
            if edge.cross(offset) <= slack * (abs(edge.x) + abs(edge.y)):
                in_polygon = False
                share = offset.dot(edge) / edge.square if edge.square else Decimal(0)
                if offset.moved(edge, -min(max(share, Decimal(0)), Decimal(1))).square < reach:
                    return True
        return in_polygon

    def crossings(self, curve: Curve) -> list[LongVec]:
        """Where the curve crosses the outline, or is tangent to it."""
        box = curve.box()
        return [
            point
            for own, own_box in pausing(zip(self.curves, self._boxes, strict=True), 200)
            if own_box.meets(box)
            for point in intersections(curve, own)
        ]
