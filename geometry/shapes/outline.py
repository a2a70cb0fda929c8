"""A shape prepared for the algorithms: cleaned, counter-clockwise and classified."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, count
from operator import lt, ne, not_

from geometry.caching import cached, cached_on_argument
from geometry.exact.arithmetic import Point, nearest_vec
from geometry.exact.box_index import BoxIndex
from geometry.exact.predicates import FILTER_MARGIN, UNDERFLOW, on_edge, orientation, turns_of
from geometry.limits import check_concave_size
from geometry.pacing import pausing
from geometry.results import Edge, Form, Loop
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.loops import (
    corners_of,
    edge_box,
    edges_of,
    from_leftmost,
    normal_angles,
    trace_loops,
)
from geometry.shapes.model import DETAILED
from geometry.shapes.moved_loop import MovedLoop
from geometry.shapes.sweep_line import SelfCrossing, scan
from geometry.shapes.vector import Vec, columns, without_negative_zero

INSIDE = -1
OUTSIDE = -2


class Outline:
    """The filled `loops` and the `bare_edges`, all grown by `radius`.

    A segment or a flat polygon is one bare edge. A circle is a bare edge of no length.
    """

    form: Form
    points: Sequence[Vec]
    corner_indexes: Sequence[int]
    turns: list[int]
    """At the vertices where the path turns, which way it does: 1 left, -1 right or 0 back."""
    loops: tuple[Sequence[Vec], ...] = ()
    """The inside is on their left. There are several only if the outline touches itself."""
    bare_edges: tuple[Edge, ...] = ()
    """Edges with no area on either side, such as a spike of no width."""
    is_convex = False
    """Flat shapes count as convex here, since the separating axis test works on them."""
    convex_corners: Sequence[Vec] = ()
    """Counter-clockwise from the leftmost. Empty unless the shape is convex."""
    clockwise = False
    touches_itself = False
    crossing: SelfCrossing | None = None
    moved: MovedLoop | None = None
    """For a detailed convex outline that has been moved. Its points are then made on demand."""

    def __init__(self, shape: Shape) -> None:
        self.radius = shape.radius
        if shape.moved_from and self._follow_move(shape):
            return
        self.points = points = _without_negative_zeros(shape)
        self.corner_indexes, self.turns = _real_corners(points, shape)
        path = points
        if len(self.corner_indexes) < len(points):
            path = tuple(points[index] for index in self.corner_indexes)

        if not any(self.turns):
            self.form = Form.CONVEX if shape.is_round else Form.FLAT
            least, greatest = min(points), max(points)
            self.bare_edges = ((least, greatest),)
            self.is_convex = True
            self.convex_corners = (least,) if least == greatest else (least, greatest)
        elif abs(sum(self.turns)) == len(path) and _goes_round_once(path):
            self.form = Form.CONVEX
            self.is_convex = True
            self.clockwise = self.turns[0] < 0
            if len(path) > DETAILED and path is shape.points:
                self._take_corners_from_columns(shape)
            else:
                self.convex_corners = from_leftmost(path[::-1] if self.clockwise else path)
            self.loops = (self.convex_corners,)
        elif winding := _winding_if_nearly_convex(path, self.turns):
            self.form = Form.CONCAVE
            self.clockwise = winding < 0
            self.loops = (from_leftmost(path[::-1] if self.clockwise else path),)
        elif isinstance(found := scan(path), SelfCrossing):
            self.form = Form.SELF_CROSSING
            self.crossing = found
            self.bare_edges = tuple(edges_of(path))
        else:
            self.form = Form.CONCAVE
            self.clockwise, self.touches_itself = found.clockwise, found.touches_itself
            self.loops = tuple(map(from_leftmost, trace_loops(found.boundary)))
            self.bare_edges = tuple(found.bare_edges)

    def _follow_move(self, shape: Shape) -> bool:
        """Be like the convex polygon that it was moved from, unless rounding may have dented it."""
        assert shape.moved_from and shape.moved_points
        first = outline_of(shape.moved_from.shape)
        if not first.is_convex or len(first.convex_corners) < len(first.points):
            return False
        # A factor of 8 would keep every turn. This one keeps them wider than an angle's rounding.
        if not 64 * shape.moved_from.rounding < _least_bend(first):
            return False
        self.form, self.is_convex, self.clockwise = Form.CONVEX, True, first.clockwise
        self.corner_indexes, self.turns = first.corner_indexes, first.turns
        self.moved = moved = MovedLoop(
            shape.moved_points, shape.bounds, first.clockwise, *_leftmost_and_angles(first)
        )
        self.points, self.convex_corners, self.loops = moved.points, moved.corners, (moved.corners,)
        return True

    def _take_corners_from_columns(self, shape: Shape) -> None:
        """The same as `from_leftmost` and `closed_columns` find, without a pass over the points."""
        points, (xs, ys), step = shape.points, shape.columns, -1 if self.clockwise else 1
        some = xs.index(min(xs))
        # Only a neighbour can be as far left, and lower.
        first = min(some - 1, some, (some + 1) % len(xs), key=points.__getitem__) % len(xs)
        self.convex_corners = (points[first:] + points[: first + 1])[::step][:-1]
        closed = ((column[first:] + column[: first + 1])[::step] for column in (xs, ys))
        vars(self)["closed_columns"] = tuple(closed)

    def check_size(self) -> None:
        if self.form is Form.CONCAVE:
            check_concave_size(len(self.points))

    @cached
    def edges(self) -> list[Edge]:
        """Those of the loops, then the bare_edges."""
        return [edge for loop in self.loops for edge in edges_of(loop)] + list(self.bare_edges)

    @cached
    def closed_columns(self) -> tuple[list[float], list[float]]:
        """Each x and each y once round the convex corners, or else round the first loop."""
        loop = self.convex_corners or self.loops[0]
        return columns(pausing((*loop, loop[0]), 5000))

    def is_bare(self, edge: int) -> bool:
        return edge >= len(self.edges) - len(self.bare_edges)

    @cached
    def vertices(self) -> list[Vec]:
        return list(dict.fromkeys(point for edge in self.edges for point in edge))

    @cached
    def bounds(self) -> Box:
        """Without the radius."""
        return self.moved.bounds if self.moved else Box.around(self.points)

    @cached
    def edge_boxes(self) -> list[Box]:
        return [edge_box(*edge) for edge in self.edges]

    @cached
    def edge_index(self) -> BoxIndex:
        return BoxIndex(self.edge_boxes)

    def locate(self, point: Point) -> int:
        """INSIDE, OUTSIDE, or the index of an edge that the point lies on. Ignores the radius.

        A ray to the right crosses the loops an odd number of times when the point is inside.
        """
        x, y = nearest_vec(point)
        inside = False
        for index in self.edge_index.query(Box(x, y, math.inf, y)):
            start, end = self.edges[index]
            side = orientation(start, end, point)
            if side == 0 and on_edge(point, start, end):
                return index
            rises = start.y <= point.y < end.y
            falls = end.y <= point.y < start.y
            if ((rises and side > 0) or (falls and side < 0)) and not self.is_bare(index):
                inside = not inside
        return INSIDE if inside else OUTSIDE


@cached_on_argument
def outline_of(shape: Shape) -> Outline:
    return Outline(shape)


def _without_negative_zeros(shape: Shape) -> Loop:
    """Only a vertex with a zero in it needs a look, and `all` is the quick way to find those."""
    points = shape.points
    if len(points) <= DETAILED:
        if all(map(all, points)):
            return points
        return tuple(point if all(point) else without_negative_zero(point) for point in points)
    if all(map(all, shape.columns)):
        return points
    cleaned = list(points)
    for column in shape.columns:
        for index in compress(count(), map(not_, column)):
            cleaned[index] = without_negative_zero(points[index])
    return tuple(cleaned)


@cached_on_argument
def _leftmost_and_angles(convex: Outline) -> tuple[int, list[float]]:
    return convex.points.index(convex.convex_corners[0]), normal_angles(*convex.closed_columns)


@cached_on_argument
def _least_bend(outline: Outline) -> float:
    """While no coordinate changes by a quarter of this, every vertex turns the way that it did."""
    least = math.inf
    for (x0, y0), (x1, y1), (x2, y2) in corners_of(outline.points):
        left, right = (x1 - x0) * (y2 - y1), (y1 - y0) * (x2 - x1)
        cross = abs(left - right) - FILTER_MARGIN * (abs(left) + abs(right))
        if not UNDERFLOW < cross < math.inf:
            return 0.0
        least = min(least, cross / (abs(x1 - x0) + abs(y1 - y0) + abs(x2 - x1) + abs(y2 - y1)))
    return least


def distinct_indexes(points: Sequence[Vec]) -> list[int]:
    """The first of each run of equal vertices. A run at the end that repeats the start has none."""
    indexes = [i for i in range(len(points)) if i == 0 or points[i] != points[i - 1]]
    if len(indexes) > 1 and points[indexes[-1]] == points[0]:
        indexes.pop()
    return indexes


def _turns_at_vertices(shape: Shape) -> list[int]:
    """A vertex that has been dragged changes only its own turn and those of its neighbours."""
    points = shape.points
    if shape.varied_from is None:
        return turns_of(points)
    first, vertex = shape.varied_from
    turns = _kept_turns(first).copy()
    for index in (vertex - 1, vertex, vertex + 1):
        corner = (points[(index + step) % len(points)] for step in (-1, 0, 1))
        turns[index % len(points)] = orientation(*corner)
    return turns


@cached_on_argument
def _kept_turns(shape: Shape) -> list[int]:
    return turns_of(shape.points)


def _real_corners(points: Loop, shape: Shape) -> tuple[Sequence[int], list[int]]:
    """Leave out repeated vertices and those passed straight through, but not a spike's tip."""
    if len(points) < 3:
        return (), []
    turns = _turns_at_vertices(shape)
    if all(turns):
        return range(len(points)), turns
    indexes = distinct_indexes(points)
    path = [points[index] for index in indexes]
    corners = []
    for index, turn, neighbours in zip(indexes, turns_of(path), corners_of(path), strict=True):
        before, vertex, after = neighbours
        turns_back = (before < vertex) != (vertex < after)
        if turn or turns_back:
            corners.append((index, turn))
    return [index for index, _ in corners], [turn for _, turn in corners]


def _winding_if_nearly_convex(path: Loop, turns: list[int]) -> int:
    """1 or -1 for a convex outline with one vertex pulled out or pushed in, and otherwise 0.

    Dragging a vertex makes these, and they are proved not to cross themselves without a sweep line.
    """
    winding = 1 if sum(turns) > 0 else -1
    if len(path) < 6 or not all(turns) or turns.count(-winding) not in (1, 2):
        return 0
    reflex = turns.index(-winding)
    for odd in (reflex, (reflex + 1) % len(path), (reflex - 1) % len(path)):
        vertex, rest = path[odd], path[odd + 1 :] + path[:odd]
        rest_turns = turns[odd + 1 :] + turns[:odd]
        rest_turns[0] = orientation(rest[-1], rest[0], rest[1])
        rest_turns[-1] = orientation(rest[-2], rest[-1], rest[0])
        if -winding in rest_turns or 0 in rest_turns or not _goes_round_once(rest):
            continue
        is_pulled_out = orientation(rest[-1], rest[0], vertex) == -winding
        if is_pulled_out or _is_within(vertex, rest if winding > 0 else rest[::-1]):
            return winding
    return 0


def _is_within(point: Vec, convex: Loop) -> bool:
    """Strictly inside a counter-clockwise loop, by binary search of the fan from one corner."""
    hub = convex[0]
    if orientation(hub, convex[1], point) <= 0 or orientation(convex[-1], hub, point) <= 0:
        return False
    after = bisect_left(convex, True, lo=1, key=lambda corner: orientation(hub, corner, point) <= 0)
    return orientation(convex[after - 1], convex[after], point) > 0


def _goes_round_once(path: Loop) -> bool:
    """A pentagram also turns one way only, but it goes right and back left more than once."""
    rightwards = list(map(lt, path, path[1:] + path[:1]))
    reversals = sum(map(ne, rightwards, rightwards[1:]))
    return reversals <= 2
