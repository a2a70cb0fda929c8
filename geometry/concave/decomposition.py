"""Cuts a concave polygon into convex pieces, along seams between its own vertices.

Each reflex corner gets seams until none of its angles exceeds 180°, with a liking for short seams
that settle a corner at each end. Seams that later ones have made needless are then taken out again
(Hertel and Mehlhorn).
"""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

from geometry.caching import once_each
from geometry.exact.predicates import edges_cross, on_edge, orientation, within_corner
from geometry.pacing import checkpoint, pausing
from geometry.results import Edge, Form, Loop
from geometry.shapes import Circle, Shape
from geometry.shapes.loops import corners_of, edge_box, from_least, without_straights
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import Vec


class Seam(NamedTuple):
    """An edge that two pieces share, and a further vertex of the piece on each side."""

    start: Vec
    right: Vec
    end: Vec
    left: Vec


class Partition(NamedTuple):
    pieces: tuple[Loop, ...]
    """Each counter-clockwise from its least corner. A flat one has only two corners, or one."""
    seams: tuple[Seam, ...] = ()


def convex_pieces(shape: Shape) -> tuple[Loop, ...]:
    """Counter-clockwise convex loops that make up the shape. A flat part has only its two ends.

    A circle and an outline that crosses itself have none.
    """
    if isinstance(shape, Circle) or outline_of(shape).form is Form.SELF_CROSSING:
        return ()
    return partition(outline_of(shape)).pieces


@once_each
def partition(outline: Outline) -> Partition:
    if outline.ring:
        return Partition((outline.ring,))
    outline.check_size()
    plan = _FloorPlan(outline)
    for corner in list(plan.reflex):
        while corner in plan.reflex:
            plan.add_seam(corner, plan.best_partner(corner))
    for seam in pausing(sorted(plan.seams, key=lambda seam: -math.dist(*seam)), 20):
        plan.remove_if_needless(*seam)

    rooms = plan.rooms()
    pieces = dict.fromkeys(rooms.values())
    seams = [
        Seam(p, _off_line(rooms[q, p], p, q), q, _off_line(rooms[p, q], p, q))
        for p, q in pausing(plan.seams, 100)
    ]
    return Partition((*pieces, *outline.whiskers), tuple(seams))


def _off_line(piece: Loop, start: Vec, end: Vec) -> Vec:
    return next(corner for corner in piece if orientation(start, end, corner))


class _FloorPlan:
    """Walls that divide the inside into rooms. A seam is two walls, back to back."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.seams: list[Edge] = []
        self.corners: dict[Vec, dict[Vec, Vec]] = defaultdict(dict)
        """`corners[vertex][before]` is the vertex that follows, with the room on the left."""
        self.reflex: dict[Vec, Edge] = {}
        """The neighbours of each vertex that still has an angle above 180°."""
        for loop in outline.loops:
            for before, vertex, after in corners_of(loop):
                self._join(before, vertex, after)

    def _join(self, before: Vec, vertex: Vec, after: Vec) -> None:
        self.corners[vertex][before] = after
        if orientation(before, vertex, after) < 0:
            self.reflex[vertex] = before, after

    def _settles(self, vertex: Vec, partner: Vec) -> bool:
        if vertex not in self.reflex:
            return False
        before, after = self.reflex[vertex]
        return orientation(before, vertex, partner) >= 0 <= orientation(vertex, after, partner)

    def best_partner(self, vertex: Vec) -> Vec:
        before, after = self.reflex[vertex]
        ranked = []
        for partner in pausing(self.corners, 250):
            sides = orientation(before, vertex, partner), orientation(vertex, after, partner)
            if max(sides) > 0:
                settled = (min(sides) >= 0) + self._settles(partner, vertex)
                ranked.append((math.dist(vertex, partner) / 2.5**settled, partner))
        ranked.sort()
        obstacle = None
        for _, partner in ranked:
            # Whatever hid the last partner is likely to hide this one too.
            if not (obstacle and _hides(obstacle, vertex, partner)):
                checkpoint()
                obstacle = self._obstacle_between(vertex, partner)
                if obstacle is None:
                    return partner
        raise AssertionError("a reflex corner always sees another vertex")

    def _obstacle_between(self, vertex: Vec, partner: Vec) -> Edge | None:
        nearby = self.outline.edge_index.query(edge_box(vertex, partner))
        walls = [self.outline.edges[index] for index in nearby] + self.seams
        return next((wall for wall in walls if _hides(wall, vertex, partner)), None)

    def add_seam(self, start: Vec, end: Vec) -> None:
        self.seams.append((start, end))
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
        self.seams.remove((start, end))

    def rooms(self) -> dict[Edge, Loop]:
        """The room on the left of each wall."""
        rooms: dict[Edge, Loop] = {}
        for vertex, corners in pausing(self.corners.items(), 100):
            for before in corners:
                if (before, vertex) not in rooms:
                    walls = [(before, vertex)]
                    while (wall := self._next_wall(*walls[-1])) != walls[0]:
                        walls.append(wall)
                    room = from_least(without_straights([start for start, _ in walls]))
                    rooms.update(dict.fromkeys(walls, room))
        return rooms

    def _next_wall(self, before: Vec, vertex: Vec) -> Edge:
        return vertex, self.corners[vertex][before]


def _hides(wall: Edge, vertex: Vec, partner: Vec) -> bool:
    start = wall[0]
    if start != vertex and start != partner and on_edge(start, vertex, partner):
        return True
    return edges_cross(vertex, partner, *wall)
