"""Cuts a concave polygon into convex pieces, along diagonals between its own vertices.

Each reflex corner gets diagonals until none of its angles exceeds 180°. Short diagonals are
preferred, and so are those that resolve a reflex corner at each end. Diagonals that later ones have
made needless are then taken out again (Hertel and Mehlhorn).
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from geometry.caching import cached_on_argument
from geometry.exact.predicates import edges_cross, on_edge, orientation, within_corner
from geometry.pacing import checkpoint, pausing
from geometry.results import Edge, Form, Loop
from geometry.shapes import Shape
from geometry.shapes.loops import corners_of, edge_box, from_leftmost, without_collinear
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import Vec

_BONUS = 2.5
"""A diagonal may be this many times longer for each reflex corner that it resolves."""


class Diagonal(NamedTuple):
    """An edge that two pieces share, and a further vertex of the piece on each side."""

    start: Vec
    right: Vec
    end: Vec
    left: Vec


class Decomposition(NamedTuple):
    pieces: tuple[Loop, ...]
    """Each counter-clockwise from its leftmost corner. A flat one has only two corners, or one."""
    diagonals: tuple[Diagonal, ...] = ()


def convex_pieces(shape: Shape) -> tuple[Loop, ...]:
    """The core as counter-clockwise convex loops. A flat part has only its two ends.

    A circle and an outline that crosses itself have none.
    """
    if len(shape.points) == 1 or outline_of(shape).form is Form.SELF_CROSSING:
        return ()
    return decompose(outline_of(shape)).pieces


@cached_on_argument
def decompose(outline: Outline) -> Decomposition:
    if outline.is_convex:
        return Decomposition((tuple(outline.convex_corners),))
    outline.check_size()
    subdivision = _Subdivision(outline)
    for corner in list(subdivision.reflex):
        while corner in subdivision.reflex:
            subdivision.add_diagonal(corner, subdivision.best_partner(corner))
    longest_first = sorted(subdivision.diagonals, key=lambda diagonal: -math.dist(*diagonal))
    for diagonal in pausing(longest_first, 100):
        subdivision.remove_if_needless(*diagonal)

    faces = subdivision.faces()
    pieces = dict.fromkeys(faces.values())
    diagonals = [
        Diagonal(p, _corner_off_line(faces[q, p], p, q), q, _corner_off_line(faces[p, q], p, q))
        for p, q in pausing(subdivision.diagonals, 100)
    ]
    return Decomposition((*pieces, *outline.bare_edges), tuple(diagonals))


def _corner_off_line(piece: Loop, start: Vec, end: Vec) -> Vec:
    return next(corner for corner in piece if orientation(start, end, corner))


class _Subdivision:
    """The inside, divided into faces by directed edges. A diagonal is one edge each way."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.diagonals: list[Edge] = []
        self._boxed_diagonals: list[tuple[Edge, float, float, float, float]] = []
        self.corners: dict[Vec, dict[Vec, Vec]] = defaultdict(dict)
        """`corners[vertex][before]` is the vertex that follows, with the face on the left."""
        self.reflex: dict[Vec, Edge] = {}
        """The neighbours of each vertex that still has an angle above 180°."""
        for loop in outline.loops:
            for before, vertex, after in corners_of(loop):
                self._join(before, vertex, after)

    def _join(self, before: Vec, vertex: Vec, after: Vec) -> None:
        self.corners[vertex][before] = after
        if orientation(before, vertex, after) < 0:
            self.reflex[vertex] = before, after

    def _resolves(self, vertex: Vec, partner: Vec) -> bool:
        """Whether a diagonal to `partner` would leave this reflex corner no angle above 180°."""
        if vertex not in self.reflex:
            return False
        before, after = self.reflex[vertex]
        return min(orientation(before, vertex, partner), orientation(vertex, after, partner)) >= 0

    def best_partner(self, vertex: Vec) -> Vec:
        """The other end for a diagonal from this reflex corner: the best vertex that it sees."""
        obstacle = None
        for partner in self._partners(vertex):
            # Whatever hid the last partner is likely to hide this one too.
            if not (obstacle and _hides(obstacle, vertex, partner)):
                checkpoint()
                obstacle = self._obstacle_between(vertex, partner)
                if obstacle is None:
                    return partner
        raise AssertionError("a reflex corner always sees another vertex")

    def _partners(self, vertex: Vec) -> Iterator[Vec]:
        """The vertices within this corner's angle, best first. Far ones are ranked on demand."""
        before, after = self.reflex[vertex]
        ranked: list[tuple[float, Vec]] = []
        for partner in sorted(self.corners, key=partial(math.dist, vertex)):
            distance = math.dist(vertex, partner)
            while ranked and ranked[0][0] < distance / _BONUS**2:
                yield heappop(ranked)[1]
            sides = orientation(before, vertex, partner), orientation(vertex, after, partner)
            if max(sides) > 0:
                resolved = (min(sides) >= 0) + self._resolves(partner, vertex)
                heappush(ranked, (distance / _BONUS**resolved, partner))
        yield from (partner for _, partner in sorted(ranked))

    def _obstacle_between(self, vertex: Vec, partner: Vec) -> Edge | None:
        box = edge_box(vertex, partner)
        edges = [self.outline.edges[index] for index in self.outline.edge_index.query(box)]
        left, bottom, right, top = box
        edges += [
            diagonal
            for diagonal, min_x, min_y, max_x, max_y in self._boxed_diagonals
            if min_x <= right and left <= max_x and min_y <= top and bottom <= max_y
        ]
        return next((edge for edge in edges if _hides(edge, vertex, partner)), None)

    def add_diagonal(self, start: Vec, end: Vec) -> None:
        self.diagonals.append((start, end))
        self._boxed_diagonals.append(((start, end), *edge_box(start, end)))
        for vertex, partner in ((start, end), (end, start)):
            corner = next(
                (before, after)
                for before, after in self.corners[vertex].items()
                if within_corner(before, vertex, after, partner)
            )
            if self.reflex.get(vertex) == corner:
                del self.reflex[vertex]
            self._join(corner[0], vertex, partner)
            self._join(partner, vertex, corner[1])

    def remove_if_needless(self, start: Vec, end: Vec) -> None:
        merged = []
        for vertex, partner in ((start, end), (end, start)):
            corners = self.corners[vertex]
            before = next(before for before, after in corners.items() if after == partner)
            if orientation(before, vertex, corners[partner]) < 0:
                return
            merged.append((corners, before, partner))
        for corners, before, partner in merged:
            corners[before] = corners.pop(partner)
        self.diagonals.remove((start, end))

    def faces(self) -> dict[Edge, Loop]:
        """The face on the left of each edge."""
        faces: dict[Edge, Loop] = {}
        for vertex, corners in pausing(self.corners.items(), 100):
            for before in corners:
                if (before, vertex) not in faces:
                    edges = [(before, vertex)]
                    while (edge := self._next_edge(*edges[-1])) != edges[0]:
                        edges.append(edge)
                    face = from_leftmost(without_collinear([start for start, _ in edges]))
                    faces.update(dict.fromkeys(edges, face))
        return faces

    def _next_edge(self, before: Vec, vertex: Vec) -> Edge:
        return vertex, self.corners[vertex][before]


def _hides(edge: Edge, vertex: Vec, partner: Vec) -> bool:
    """Whether the edge crosses the line of sight from `vertex` to `partner`, or starts on it."""
    start, end = edge
    if start in (vertex, partner):
        return False
    side = orientation(vertex, partner, start)
    if side == 0:
        return on_edge(start, vertex, partner)
    return side == -orientation(vertex, partner, end) and edges_cross(vertex, partner, start, end)
