"""The true MTV of a circle and a concave polygon.

The circle is free when its centre is outside and at least a radius from every edge. The nearest
such point lies on the polygon's offset curve, which is made of tracks: a line one radius outside
each edge, and a circle round each convex corner. Each track's nearest point is a candidate. If an
edge is too close to a candidate, the points where its track gets a radius away from that edge
become candidates too. The nearest candidate that is clear of every edge is the answer.

These points involve square roots, so they are computed in decimals with several times the digits
of the input. That is enough to tell a slot that fits exactly from one that is a last bit too tight.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple

from geometry.exact.arithmetic import ExactVec, Lattice
from geometry.exact.predicates import UNDERFLOW, orientation
from geometry.pacing import checkpoint, pausing
from geometry.queries.points import nearest_on_edge
from geometry.shapes import Circle
from geometry.shapes.box import Box
from geometry.shapes.loops import corners_of
from geometry.shapes.outline import INSIDE, Outline
from geometry.shapes.vector import Vec

_Point = tuple[Decimal, Decimal]
_ZERO = Decimal(0)


class _Line(NamedTuple):
    """From (x, y) along the unit vector (dx, dy)."""

    x: Decimal
    y: Decimal
    dx: Decimal
    dy: Decimal
    length: Decimal

    def at(self, along: Decimal) -> _Point:
        return self.x + self.dx * along, self.y + self.dy * along

    def coordinates_of(self, x: Decimal, y: Decimal) -> _Point:
        """How far along, and how far to the left."""
        x, y = x - self.x, y - self.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy

    def nearest_to(self, x: Decimal, y: Decimal) -> _Point:
        return self.at(min(max(self.coordinates_of(x, y)[0], _ZERO), self.length))

    def to_the_right(self, by: Decimal) -> _Line:
        return self._replace(x=self.x + self.dy * by, y=self.y - self.dx * by)


class _Circle(NamedTuple):
    """A circle round (x, y), with the radius of the moving circle."""

    x: Decimal
    y: Decimal


_Track = _Line | _Circle


def circle_mtv(circle: Circle, outline: Outline, sign: int = 1) -> Vec:
    """The shortest move that frees the circle or, with a `sign` of -1, the polygon."""
    lattice = Lattice.holding([circle.center, *outline.vertices], circle.radius)
    largest = max(*map(abs, (*outline.bounds, *circle.center)), circle.radius)
    digits = lattice.to_int(largest).bit_length() // 3 + 1  # A digit is over 3 bits.
    with localcontext(Context(prec=4 * digits + 30)):
        search = _Search(circle, outline, lattice, Decimal(10) ** -(digits + 15), sign)
        return (search.run() * Fraction(sign)).rounded()


class _Search:
    """Works in lattice units, with the circle's centre as the origin."""

    def __init__(
        self, circle: Circle, outline: Outline, lattice: Lattice, noise: Decimal, sign: int
    ) -> None:
        self.circle, self.outline, self.lattice = circle, outline, lattice
        self.sign = sign
        self.noise = noise
        """A length below this is rounding error, and counts as 0."""
        self.radius = Decimal(lattice.to_int(circle.radius))
        self.edges = [self._line_along(*edge) for edge in pausing(outline.edges, 20)]
        self.queue: list[tuple[_Point, Decimal, _Point, int]] = []
        self.tracks = list(self._tracks())

    def run(self) -> ExactVec:
        for index, track in pausing(enumerate(self.tracks), 20):
            self._enqueue(self._nearest_on(track), index)
        # For each track, the edges that have already ruled out one of its candidates.
        handled: list[list[int]] = [[] for _ in self.tracks]
        while True:
            checkpoint()
            *_, point, index = heappop(self.queue)
            if any(self._overlaps(point, edge) for edge in handled[index]):
                continue  # The points that just clear that edge are in the queue already.
            move = ExactVec(*map(self._to_fraction, point))
            center = ExactVec.of(self.circle.center) + move
            edge = self._edge_too_close(point, center.rounded())
            if edge is not None:
                handled[index].append(edge)
                for border in self._borders(edge):
                    for intersection in self._intersections(self.tracks[index], border):
                        self._enqueue(intersection, index)
            elif self.outline.locate(center) != INSIDE:
                return move

    def _to_fraction(self, value: Decimal) -> Fraction:
        return Fraction(value) / self.lattice.scale if abs(value) > self.noise else Fraction(0)

    def _circle_at(self, vertex: Vec) -> _Circle:
        (x, y), (cx, cy) = self.lattice.point(vertex), self.lattice.point(self.circle.center)
        return _Circle(Decimal(x - cx), Decimal(y - cy))

    def _line_along(self, start: Vec, end: Vec) -> _Line:
        (x0, y0), (x1, y1) = self._circle_at(start), self._circle_at(end)
        length = ((x1 - x0) ** 2 + (y1 - y0) ** 2).sqrt()
        return _Line(x0, y0, (x1 - x0) / length, (y1 - y0) / length, length)

    def _tracks(self) -> Iterator[_Track]:
        for index, edge in enumerate(self.edges):
            if self.outline.is_bare(index):
                yield from self._borders(index)
            else:
                yield edge.to_the_right(self.radius)
        for loop in self.outline.loops:
            for corner in corners_of(loop):
                if orientation(*corner) > 0:
                    yield self._circle_at(corner[1])

    def _borders(self, edge: int) -> list[_Track]:
        """The lines and circles that bound the points within a radius of an edge."""
        sides = [self.edges[edge].to_the_right(by) for by in (self.radius, -self.radius)]
        return [*sides, *map(self._circle_at, self.outline.edges[edge])]

    def _enqueue(self, point: _Point, track: int) -> None:
        x, y = point
        # Dropping the noisy digits lets true ties be broken as elsewhere: up, then right.
        shorten = Context(prec=25).plus
        rank = shorten(x * x + y * y), shorten(-self.sign * y if abs(y) > self.noise else _ZERO)
        heappush(self.queue, (rank, -self.sign * x, point, track))

    def _nearest_on(self, track: _Track) -> _Point:
        if isinstance(track, _Line):
            return track.nearest_to(_ZERO, _ZERO)
        distance = (track.x**2 + track.y**2).sqrt()
        if distance == 0:
            return _ZERO, self.radius * self.sign
        share = 1 - self.radius / distance
        return track.x * share, track.y * share

    def _edge_too_close(self, point: _Point, roughly: Vec) -> int | None:
        """An edge that a circle here would overlap. Floats shortlist them, nearest first."""
        size = max(*map(abs, (*roughly, *self.outline.bounds)), self.circle.radius)
        reach = self.circle.radius + size * 1e-14 + UNDERFLOW
        nearby = self.outline.edge_index.query(Box(*roughly, *roughly).grown(reach))
        edges = self.outline.edges
        ranked = sorted(
            (math.dist(roughly, nearest_on_edge(roughly, *edges[i])), i) for i in nearby
        )
        shortlist = [i for distance, i in ranked if distance <= reach or size > 1e300]
        return next((i for i in shortlist if self._overlaps(point, i)), None)

    def _overlaps(self, point: _Point, edge: int) -> bool:
        x, y = self.edges[edge].nearest_to(*point)
        x, y, reach = x - point[0], y - point[1], self.radius - self.noise
        return x * x + y * y < reach * reach

    def _intersections(self, track: _Track, border: _Track) -> list[_Point]:
        """The points on `track` where the whole line or circle of `border` meets it."""
        if isinstance(track, _Line):
            alongs = self._intersections_along(track, border)
            return [track.at(along) for along in alongs if 0 <= along <= track.length]
        if isinstance(border, _Circle):
            # Two equal circles meet on the line halfway between their centres.
            dx, dy = border.x - track.x, border.y - track.y
            apart = (dx * dx + dy * dy).sqrt()
            if apart == 0:
                return []
            border = _Line(track.x + dx / 2, track.y + dy / 2, -dy / apart, dx / apart, _ZERO)
        return [border.at(along) for along in self._intersections_along(border, track)]

    def _intersections_along(self, line: _Line, other: _Track) -> list[Decimal]:
        along, left_of_line = line.coordinates_of(other.x, other.y)
        if isinstance(other, _Line):
            sine = line.dx * other.dy - line.dy * other.dx
            cosine = line.dx * other.dx + line.dy * other.dy
            return [along - left_of_line * cosine / sine] if sine else []
        if abs(left_of_line) > self.radius:
            return []
        half_chord = abs(self.radius**2 - left_of_line**2).sqrt()
        return [along - half_chord, along + half_chord]
