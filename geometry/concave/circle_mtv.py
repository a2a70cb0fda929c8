"""The true MTV of a circle and a concave polygon.

The circle is free when its centre is outside and at least a radius from every edge. The nearest
such place lies on a track: a line one radius outside an edge, or a circle round a corner. Start on
each track at its nearest point. Where an edge is too close, move on to the places where the track
leaves that edge's reach. The nearest place that no edge objects to is the answer.

These places involve square roots, so they are computed in decimals with several times the digits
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

_Place = tuple[Decimal, Decimal]
_NIL = Decimal(0)


class _Straight(NamedTuple):
    """From (x, y) along the unit vector (dx, dy)."""

    x: Decimal
    y: Decimal
    dx: Decimal
    dy: Decimal
    length: Decimal

    def at(self, along: Decimal) -> _Place:
        return self.x + self.dx * along, self.y + self.dy * along

    def coordinates_of(self, x: Decimal, y: Decimal) -> _Place:
        """How far along, and how far to the left."""
        x, y = x - self.x, y - self.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy

    def nearest_to(self, x: Decimal, y: Decimal) -> _Place:
        return self.at(min(max(self.coordinates_of(x, y)[0], _NIL), self.length))

    def to_the_right(self, by: Decimal) -> _Straight:
        return self._replace(x=self.x + self.dy * by, y=self.y - self.dx * by)


class _Round(NamedTuple):
    x: Decimal
    y: Decimal


_Track = _Straight | _Round


def circle_mtv(circle: Circle, outline: Outline, sign: int = 1) -> Vec:
    """The shortest move that frees the circle or, with a `sign` of -1, the polygon."""
    lattice = Lattice.holding([circle.center, *outline.vertices], circle.radius)
    largest = max(*map(abs, (*outline.bounds, *circle.center)), circle.radius)
    digits = lattice.whole(largest).bit_length() // 3 + 1
    with localcontext(Context(prec=4 * digits + 30)):
        search = _Search(circle, outline, lattice, Decimal(10) ** -(digits + 15), sign)
        return (search.run() * Fraction(sign)).rounded()


class _Search:
    """Works in lattice units, with the circle's centre as the origin."""

    def __init__(
        self, circle: Circle, outline: Outline, lattice: Lattice, noise: Decimal, sign: int
    ) -> None:
        self.circle, self.outline, self.lattice = circle, outline, lattice
        self.noise, self.sign = noise, sign
        self.radius = Decimal(lattice.whole(circle.radius))
        self.edges = [self._straight(*edge) for edge in pausing(outline.edges, 20)]
        self.queue: list[tuple[_Place, Decimal, _Place, int]] = []
        self.tracks = list(self._tracks())

    def run(self) -> ExactVec:
        for index, track in pausing(enumerate(self.tracks), 20):
            self._enqueue(self._nearest_on(track), index)
        passed: list[list[int]] = [[] for _ in self.tracks]
        while True:
            checkpoint()
            *_, place, index = heappop(self.queue)
            if any(self._overlaps(place, edge) for edge in passed[index]):
                continue  # The ways out of that edge's reach are in the queue already.
            move = ExactVec(*map(self._real, place))
            center = ExactVec.of(self.circle.center) + move
            edge = self._edge_too_close(place, center.rounded())
            if edge is not None:
                passed[index].append(edge)
                for border in self._borders(edge):
                    for meeting in self._meetings(self.tracks[index], border):
                        self._enqueue(meeting, index)
            elif self.outline.locate(center) != INSIDE:
                return move

    def _real(self, value: Decimal) -> Fraction:
        return Fraction(value) / self.lattice.scale if abs(value) > self.noise else Fraction(0)

    def _round(self, vertex: Vec) -> _Round:
        (x, y), (cx, cy) = self.lattice.point(vertex), self.lattice.point(self.circle.center)
        return _Round(Decimal(x - cx), Decimal(y - cy))

    def _straight(self, start: Vec, end: Vec) -> _Straight:
        (x0, y0), (x1, y1) = self._round(start), self._round(end)
        length = ((x1 - x0) ** 2 + (y1 - y0) ** 2).sqrt()
        return _Straight(x0, y0, (x1 - x0) / length, (y1 - y0) / length, length)

    def _tracks(self) -> Iterator[_Track]:
        for index, edge in enumerate(self.edges):
            if self.outline.is_whisker(index):
                yield from self._borders(index)
            else:
                yield edge.to_the_right(self.radius)
        for loop in self.outline.loops:
            for corner in corners_of(loop):
                if orientation(*corner) > 0:
                    yield self._round(corner[1])

    def _borders(self, edge: int) -> list[_Track]:
        """The lines and circles that bound an edge's reach."""
        sides = [self.edges[edge].to_the_right(by) for by in (self.radius, -self.radius)]
        return [*sides, *map(self._round, self.outline.edges[edge])]

    def _enqueue(self, place: _Place, track: int) -> None:
        x, y = place
        # Dropping the noisy digits lets true ties be broken as elsewhere: up, then right.
        tidy = Context(prec=25).plus
        rank = tidy(x * x + y * y), tidy(-self.sign * y if abs(y) > self.noise else _NIL)
        heappush(self.queue, (rank, -self.sign * x, place, track))

    def _nearest_on(self, track: _Track) -> _Place:
        if isinstance(track, _Straight):
            return track.nearest_to(_NIL, _NIL)
        distance = (track.x**2 + track.y**2).sqrt()
        if distance == 0:
            return _NIL, self.radius * self.sign
        share = 1 - self.radius / distance
        return track.x * share, track.y * share

    def _edge_too_close(self, place: _Place, roughly: Vec) -> int | None:
        """The nearest edge, more or less, that a circle at this place would overlap."""
        size = max(*map(abs, (*roughly, *self.outline.bounds)), self.circle.radius)
        reach = self.circle.radius + size * 1e-14 + UNDERFLOW
        nearby = self.outline.edge_index.query(Box(*roughly, *roughly).grown(reach))
        edges = self.outline.edges
        ranked = sorted(
            (math.dist(roughly, nearest_on_edge(roughly, *edges[i])), i) for i in nearby
        )
        suspects = [i for distance, i in ranked if distance <= reach or size > 1e300]
        return next((i for i in pausing(suspects, 100) if self._overlaps(place, i)), None)

    def _overlaps(self, place: _Place, edge: int) -> bool:
        x, y = self.edges[edge].nearest_to(*place)
        x, y, reach = x - place[0], y - place[1], self.radius - self.noise
        return x * x + y * y < reach * reach

    def _meetings(self, track: _Track, border: _Track) -> list[_Place]:
        """The places on `track` where the whole line or circle of `border` meets it."""
        if isinstance(track, _Straight):
            alongs = self._meetings_along(track, border)
            return [track.at(along) for along in alongs if 0 <= along <= track.length]
        if isinstance(border, _Round):
            # Two equal circles meet on the line halfway between their centres.
            dx, dy = border.x - track.x, border.y - track.y
            apart = (dx * dx + dy * dy).sqrt()
            if apart == 0:
                return []
            border = _Straight(track.x + dx / 2, track.y + dy / 2, -dy / apart, dx / apart, _NIL)
        return [border.at(along) for along in self._meetings_along(border, track)]

    def _meetings_along(self, line: _Straight, other: _Track) -> list[Decimal]:
        along, aside = line.coordinates_of(other.x, other.y)
        if isinstance(other, _Straight):
            sine = line.dx * other.dy - line.dy * other.dx
            cosine = line.dx * other.dx + line.dy * other.dy
            return [along - aside * cosine / sine] if sine else []
        if abs(aside) > self.radius:
            return []
        half_chord = abs(self.radius**2 - aside**2).sqrt()
        return [along - half_chord, along + half_chord]
