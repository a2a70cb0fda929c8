"""A shape as the algorithms want it: cleaned, counter-clockwise and classified."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import starmap
from operator import lt, ne

from geometry.caching import cached, once_each
from geometry.exact.arithmetic import Point, nearest_vec
from geometry.exact.box_index import BoxIndex
from geometry.exact.predicates import on_edge, orientation
from geometry.limits import check_concave_size
from geometry.pacing import pausing
from geometry.results import Edge, Form, Loop
from geometry.shapes import Circle, Shape
from geometry.shapes.box import Box
from geometry.shapes.loops import corners_of, edge_box, edges_of, from_least, trace_loops
from geometry.shapes.sweep_line import SelfCrossing, scan
from geometry.shapes.vector import Vec

INSIDE = -1
OUTSIDE = -2


class Outline:
    """The filled `loops` and the `whiskers`, all grown by `radius`.

    A segment or a flat polygon is one whisker. A circle is a whisker of no length with a radius.
    """

    form: Form
    loops: tuple[Loop, ...] = ()
    """The inside is on their left. There are several only if the outline touches itself."""
    whiskers: tuple[Edge, ...] = ()
    ring: Loop = ()
    """The corners of a convex or flat shape, from the least. Empty for any other."""
    clockwise = False
    touches_itself = False
    crossing: SelfCrossing | None = None

    def __init__(self, shape: Shape) -> None:
        points = shape.points
        if not all(map(all, points)):
            points = tuple(Vec(x + 0.0, y + 0.0) for x, y in points)  # -0.0 becomes 0.0
        self.points = points
        self.radius = shape.radius if isinstance(shape, Circle) else 0.0
        self.kept, self.turns = _real_corners(points)
        """The indexes of the vertices at which the path turns, and which way it does."""
        path = points if len(self.kept) == len(points) else tuple(points[i] for i in self.kept)

        if not any(self.turns):
            self.form = Form.CONVEX if isinstance(shape, Circle) else Form.FLAT
            least, greatest = min(points), max(points)
            self.whiskers = ((least, greatest),)
            self.ring = (least,) if least == greatest else (least, greatest)
        elif abs(sum(self.turns)) == len(path) and _goes_round_once(path):
            self.form = Form.CONVEX
            self.clockwise = self.turns[0] < 0
            self.ring = from_least(path[::-1] if self.clockwise else path)
            self.loops = (self.ring,)
        elif isinstance(found := scan(path), SelfCrossing):
            self.form = Form.SELF_CROSSING
            self.crossing = found
            self.whiskers = tuple(edges_of(path))
        else:
            self.form = Form.CONCAVE
            self.clockwise, self.touches_itself = found.clockwise, found.touches_itself
            self.loops = tuple(map(from_least, trace_loops(found.boundary)))
            self.whiskers = tuple(found.whiskers)

    def check_size(self) -> None:
        if self.form is Form.CONCAVE:
            check_concave_size(len(self.points))

    @cached
    def edges(self) -> list[Edge]:
        """Those of the loops, then the whiskers."""
        return [edge for loop in self.loops for edge in edges_of(loop)] + list(self.whiskers)

    def is_whisker(self, edge: int) -> bool:
        return edge >= len(self.edges) - len(self.whiskers)

    @cached
    def vertices(self) -> list[Vec]:
        return list(dict.fromkeys(point for edge in self.edges for point in edge))

    @cached
    def bounds(self) -> Box:
        """Without the radius."""
        return Box.around(self.points)

    @cached
    def edge_boxes(self) -> list[Box]:
        return [edge_box(*edge) for edge in pausing(self.edges, 1000)]

    @cached
    def edge_index(self) -> BoxIndex:
        return BoxIndex(self.edge_boxes)

    def locate(self, point: Point) -> int:
        """INSIDE, OUTSIDE, or the index of an edge that the point lies on. Ignores the radius."""
        x, y = nearest_vec(point)
        inside = False
        for index in self.edge_index.query(Box(x, y, math.inf, y)):
            start, end = self.edges[index]
            side = orientation(start, end, point)
            if side == 0 and on_edge(point, start, end):
                return index
            rises = start.y <= point.y < end.y
            falls = end.y <= point.y < start.y
            if ((rises and side > 0) or (falls and side < 0)) and not self.is_whisker(index):
                inside = not inside
        return INSIDE if inside else OUTSIDE


@once_each
def outline_of(shape: Shape) -> Outline:
    return Outline(shape)


def distinct_indexes(points: Loop) -> list[int]:
    """The first of each run of equal vertices. A run at the end that repeats the start has none."""
    indexes = [i for i in range(len(points)) if i == 0 or points[i] != points[i - 1]]
    if len(indexes) > 1 and points[indexes[-1]] == points[0]:
        indexes.pop()
    return indexes


def _turns(path: Sequence[Vec]) -> list[int]:
    return list(starmap(orientation, pausing(corners_of(path), 500)))


def _real_corners(points: Loop) -> tuple[Sequence[int], list[int]]:
    """Leave out repeated vertices and those passed straight through, but not a spike's tip."""
    if len(points) < 3:
        return (), []
    turns = _turns(points)
    if all(turns):
        return range(len(points)), turns
    indexes = distinct_indexes(points)
    path = [points[index] for index in indexes]
    corners = [
        (index, turn)
        for index, turn, (p, q, r) in zip(indexes, _turns(path), corners_of(path), strict=True)
        if turn or (p < q) != (q < r)
    ]
    return [index for index, _ in corners], [turn for _, turn in corners]


def _goes_round_once(path: Loop) -> bool:
    """A pentagram also turns one way only, but it swings left and right more than once."""
    rightwards = list(map(lt, path, path[1:] + path[:1]))
    return sum(map(ne, rightwards, rightwards[1:])) <= 2
