"""Pulls a dragged point or shape onto vertices, edges, parallels and the grid.

Every step is a power of two. Sums and products of such numbers are exact as doubles, so a snapped
vertex is truly on its edge and a snapped segment truly parallel.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from app.document import shaping
from app.render.camera import Camera
from app.ui.tools.surroundings import Surroundings, nearest_few
from geometry import ZERO, Box, Shape, Vec
from geometry.queries.points import nearest_on_outline

REACH = 7
GRID_REACH = 5
MOST_FEATURES = 24
TOO_DENSE_TO_SNAP = 1000
Edge = tuple[Vec, Vec]


class Snap(NamedTuple):
    value: Vec
    """The snapped point, or the snapped move."""
    label: str = ""
    at: Vec = ZERO
    guide: Edge | None = None


def constrained(offset: Vec) -> Vec:
    """The nearest offset that is level, upright or at 45 degrees."""
    heading = shaping.direction_of(45 * round(math.degrees(math.atan2(offset.y, offset.x)) / 45))
    axis = Vec(round(heading.x), round(heading.y))
    return axis * (offset.dot(axis) / axis.dot(axis))


class Snapper:
    def __init__(self, camera: Camera, surroundings: Surroundings, on: bool, grid: bool) -> None:
        self._camera, self._surroundings, self._on, self._grid = camera, surroundings, on, grid
        self._reach = REACH / camera.zoom

    def point(self, raw: Vec, neighbours: Sequence[Vec] = ()) -> Snap:
        """`neighbours` are the fixed ends of the edges that lead to this point."""
        if not self._on:
            return Snap(self.rounded(raw))
        in_reach = Box(*raw, *raw).grown(self._reach)
        near = self._surroundings.near(in_reach, raw)
        vertices, edges = _features(near, in_reach, raw)
        for vertex in (*vertices, *neighbours):
            if math.dist(vertex, raw) <= self._reach:
                return Snap(vertex, "vertex", vertex)
        for edge in edges:
            if found := self._on_line(raw, edge[0], edge[1] - edge[0], bounded=True):
                return Snap(found, "on edge", found, edge)
        for rounded in (shape for shape in near if shape.radius):
            found, _ = nearest_on_outline(rounded, raw)
            if (found - raw).length <= self._reach:
                return Snap(found, "on rim", found)
        return next(self._alignments(raw, neighbours), None) or Snap(self.gridded(raw))

    def move(self, shapes: Sequence[Shape], raw: Vec, grabbed: Vec) -> Snap:
        """Snap a move of whole shapes that were grabbed at `grabbed`."""
        if not self._on:
            return Snap(self.rounded(raw))
        bounds = Box.enclosing(shape.bounds for shape in shapes)
        area = Box.around(corner + raw for corner in bounds.corners).grown(self._reach)
        near = self._surroundings.near(area, grabbed + raw)
        own_vertices, own_edges = _features(nearest_few(shapes, grabbed), bounds, grabbed)
        vertices, edges = _features(near, area, grabbed + raw)
        for own in own_vertices:
            for vertex in vertices:
                if math.dist(own + raw, vertex) <= self._reach:
                    return Snap(vertex - own, "vertex", vertex)
        for own in own_vertices:
            for edge in edges:
                if found := self._on_line(own + raw, edge[0], edge[1] - edge[0], bounded=True):
                    return Snap(found - own, "on edge", found, edge)
        for vertex in vertices:
            for start, end in own_edges:
                if found := self._on_line(vertex - raw, start, end - start, bounded=True):
                    return Snap(vertex - found, "on edge", vertex)
        if len(shapes) == 1 and (special := next(self._special_moves(shapes[0], raw, near), None)):
            return special
        anchor = own_vertices[0] if own_vertices else shapes[0].points[0]
        free, on_grid = self.rounded(raw), self._grid_lines(anchor + raw)
        return Snap(
            Vec(*(f if g is None else g - a for f, g, a in zip(free, on_grid, anchor, strict=True)))
        )

    def radius(self, center: Vec, raw: float) -> Snap:
        """The radius is the x of the result."""
        area = Box(*center, *center).grown(raw + self._reach)
        for shape in self._surroundings.near(area, center):
            touch, _ = nearest_on_outline(shape, center)
            if self._on and abs((touch - center).length - raw) <= self._reach:
                return Snap(Vec((touch - center).length, 0), "tangent", touch)
        return Snap(self.gridded(Vec(raw, 0)))

    def rounded(self, point: Vec) -> Vec:
        """To a step of under a pixel, which keeps coordinates short."""
        return shaping.on_grid(point, self._camera.step_of(0.5))

    def gridded(self, point: Vec) -> Vec:
        lines = self._grid_lines(point)
        return Vec(
            *(f if g is None else g for f, g in zip(self.rounded(point), lines, strict=True))
        )

    def _grid_lines(self, point: Vec) -> list[float | None]:
        step, reach = self._camera.grid_step, GRID_REACH / self._camera.zoom
        lines = [(round(value / step) * step, value) for value in point]
        attracts = self._on and self._grid
        return [line if attracts and abs(line - value) <= reach else None for line, value in lines]

    def _on_line(self, raw: Vec, start: Vec, direction: Vec, bounded: bool = False) -> Vec | None:
        length = direction.length
        pixels = length * self._camera.zoom
        if not 1e-3 < pixels < 1e30 or abs((raw - start).cross(direction)) > self._reach * length:
            return None
        fraction = (raw - start).dot(direction / length) / length
        if bounded and not 0 <= fraction <= 1:
            return None
        on_grid = self.gridded(raw)
        if (on_grid - start).cross(direction) == 0:
            return on_grid
        step = math.ldexp(1.0, -math.ceil(math.log2(pixels)))
        return start + direction * (round(fraction / step) * step)

    def _visible_segments(self, around: Vec) -> list[Edge]:
        close = Box(*around, *around).grown(4 * self._reach)
        segments = self._surroundings.segments_near(self._camera.visible, close)
        nearest = heapq.nsmallest(4, segments, key=lambda s: math.dist(s.points[0], around))
        return [segment.edges[0] for segment in nearest]

    def _alignments(self, raw: Vec, neighbours: Sequence[Vec]) -> Iterator[Snap]:
        segments = self._visible_segments(raw)
        for start, end in segments:
            if found := self._on_line(raw, start, end - start):
                yield Snap(found, "in line", found, (start, end))
        # Only edges close by attract a polygon's vertex, or it would snap all the time.
        area = Box.around((raw, *neighbours)).grown(4 * self._reach)
        edges = _features(self._surroundings.near(area, raw), area, raw)[1][:4]
        for neighbour in neighbours:
            for start, end in (*segments, *edges) if len(neighbours) == 1 else edges:
                if found := self._on_line(raw, neighbour, end - start):
                    yield Snap(found, "parallel", found, (start, end))

    def _special_moves(self, shape: Shape, raw: Vec, near: Sequence[Shape]) -> Iterator[Snap]:
        if not shape.filled:
            yield from self._moves_into_line(shape, raw)
        elif shape.radius:
            yield from self._moves_to_tangent(shape, raw, near)

    def _moves_into_line(self, segment: Shape, raw: Vec) -> Iterator[Snap]:
        first, last = segment.points
        for start, end in self._visible_segments(first + raw):
            parallel = (end - start).cross(last - first) == 0
            if parallel and (found := self._on_line(first + raw, start, end - start)):
                yield Snap(found - first, "in line", found, (start, end))

    def _moves_to_tangent(self, shape: Shape, raw: Vec, near: Sequence[Shape]) -> Iterator[Snap]:
        """Moves that rest one of the shape's round corners on another outline."""
        for other, corner in product(near[:MOST_FEATURES], shape.points[:MOST_FEATURES]):
            for center in (self.gridded(corner + raw), corner + raw):
                touch, _ = nearest_on_outline(other, center)
                arm = center - touch
                if arm.length and abs(arm.length - shape.radius) <= self._reach:
                    yield Snap(touch + arm.unit() * shape.radius - corner, "tangent", touch)


def _features(shapes: Sequence[Shape], area: Box, focus: Vec) -> tuple[list[Vec], list[Edge]]:
    """The vertices and edges in the area, those nearest to `focus` first."""
    left, bottom, right, top = area
    shapes = [shape for shape in shapes if len(shape.points) <= TOO_DENSE_TO_SNAP]
    vertices = [p for shape in shapes for p in shape.points if area.contains(p)]
    edges = [
        (p, q)
        for shape in shapes
        for p, q in shape.edges
        if (p.x >= left or q.x >= left) and (p.x <= right or q.x <= right)
        if (p.y >= bottom or q.y >= bottom) and (p.y <= top or q.y <= top)
    ]
    return (
        heapq.nsmallest(MOST_FEATURES, vertices, key=lambda vertex: math.dist(vertex, focus)),
        heapq.nsmallest(
            MOST_FEATURES, edges, key=lambda e: math.dist(e[0], focus) + math.dist(e[1], focus)
        ),
    )
