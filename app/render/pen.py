"""Draws shapes, lines and arrows given in world coordinates, clipped to what can be seen."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import assert_never

from app.render.camera import Camera
from app.render.clipping import clip_loop, clip_segment, span_inside, visible_wedge
from app.render.painter import Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.thinning import DENSE, drawn_pixels, thinned
from geometry import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape, Vec
from geometry.lazy import lazily
from geometry.shapes import shape_around
from geometry.shapes.arcs import flattened

with lazily():
    from geometry.concave.offset import rounded_outline

CLIP_MARGIN = 24
HUGE_RADIUS = 20_000
ARC_TOLERANCE = 0.1
"""How many pixels a chord may lie from the arc that it stands for."""
CORE_ROOM = 4
"""A core is drawn only when it is this many pixels inside the outline."""
CORE_ALPHA = 0.45


class Pen:
    def __init__(self, painter: Painter, camera: Camera) -> None:
        self.painter, self.camera = painter, camera
        self.bounds = camera.viewport.grown(CLIP_MARGIN)
        self.drawn: list[tuple[Pixel, Pixel]] = []
        """The lines on screen so far, which labels try to stay off."""

    def shape(self, shape: Shape, edge: Ink, tint: float = 0.0) -> None:
        match shape:
            case Segment():
                self.stroke(shape.points, edge)
            case Polygon():
                pixels = drawn_pixels(shape, self.camera, ARC_TOLERANCE / self.camera.zoom)
                self._outline(
                    self._clipped(pixels, self.camera.screen_box(shape.bounds)), edge, tint
                )
            case Circle():
                self._circle(shape, edge, tint)
            case Capsule() | RoundedPolygon():
                self._rounded(shape, edge, tint)
            case _:
                assert_never(shape)

    def area(self, loops: Sequence[Sequence[Vec]], fill: Ink) -> None:
        self.painter.paths(map(self._loop, loops), fill)

    def stroke(self, points: Sequence[Vec], ink: Ink) -> None:
        pixels = self.camera.to_pixels(points)
        if len(pixels) > 2 and all(map(self.bounds.contains, pixels)):
            self.painter.path(pixels, ink, closed=False)
            return
        for start, end in pairwise(pixels):
            self.pixel_line(start, end, ink)

    def pixel_line(self, start: Pixel, end: Pixel, ink: Ink) -> None:
        if visible := clip_segment(start, end, self.bounds):
            self.painter.line(*visible, ink)
            self.drawn.append(visible)

    def whole_line(self, through: Vec, direction: Vec, ink: Ink) -> None:
        along = self.camera.screen_direction(direction).unit()
        across, middle = along.perpendicular(), self.bounds.center
        nearest = middle + across * (self.camera.to_screen(through) - middle).dot(across)
        if span := span_inside(nearest, along, self.bounds):
            self.pixel_line(nearest + along * span[0], nearest + along * span[1], ink)

    def arrow(self, start: Vec, end: Vec, ink: Ink, stop_short: float = 0.0) -> None:
        self.pixel_arrow(self.camera.to_screen(start), self.camera.to_screen(end), ink, stop_short)

    def pixel_arrow(self, start: Pixel, end: Pixel, ink: Ink, stop_short: float = 0.0) -> None:
        length = math.dist(start, end) - stop_short
        if length < 1:
            return
        along = (end - start).unit()
        head = min(5.5 + 2.4 * ink.width, max(length * 0.7, 5))
        tip = end - along * stop_short
        base, wing = tip - along * head, along.perpendicular() * (head * 0.42)
        if length > head:
            self.pixel_line(start, base + along, ink)
        if self.bounds.contains(tip):
            self.painter.path((tip, base + wing, base - wing), Ink(ink.color, ink.alpha))

    def _loop(self, points: Sequence[Vec]) -> Sequence[Pixel]:
        if len(points) > DENSE / 4:
            points = thinned(points, ARC_TOLERANCE / self.camera.zoom)
        pixels = self.camera.to_pixels(points)
        return self._clipped(pixels, Rect.around(pixels))

    def _clipped(self, pixels: list[Pixel], extent: Rect) -> Sequence[Pixel]:
        if len(pixels) > DENSE:
            # Vertices that share a pixel add nothing to the picture.
            pixels = [next(run) for _, run in groupby(pixels, lambda p: (p[0] // 1, p[1] // 1))]
        return pixels if self.bounds.holds(extent) else clip_loop(pixels, self.bounds)

    def _outline(self, loop: Sequence[Pixel], edge: Ink, tint: float) -> None:
        if tint:
            # The outline hides the fill's stepped edge, and an unsmoothed fill is much quicker.
            self.painter.paths((loop,), Ink(edge.color, tint), smooth=edge.dashed)
        self.painter.path(loop, edge)
        if len(loop) <= 64:
            self.drawn += pairwise((*loop, *loop[:1]))

    def _rounded(self, shape: Shape, edge: Ink, tint: float) -> None:
        core = shape_around(shape.points, 0)
        if not shape.radius:
            self.shape(core, edge, tint)
            return
        pixel = 1 / self.camera.zoom
        visible = self.camera.visible.grown(2 * CLIP_MARGIN * pixel)
        loops = [
            self._loop(flattened(arcs, ARC_TOLERANCE * pixel, visible))
            for arcs in rounded_outline(shape)
        ]
        if tint:
            self.painter.paths(loops, Ink(edge.color, tint), smooth=edge.dashed)
        self.painter.paths(loops, edge)
        if len(shape.points) <= 16:
            # Labels keep off a coarse stand-in for the outline.
            for arcs in rounded_outline(shape):
                coarse = self._loop(flattened(arcs, shape.radius / 20))
                self.drawn += pairwise((*coarse, *coarse[:1]))
        if tint and shape.radius > CORE_ROOM * pixel:
            faint = Ink(edge.color, edge.alpha * CORE_ALPHA, 1.0, dashed=True)
            self.shape(core, faint)

    def _circle(self, circle: Circle, edge: Ink, tint: float) -> None:
        center, radius = self.camera.to_screen(circle.center), circle.radius * self.camera.zoom
        if radius >= HUGE_RADIUS:
            self._outline(visible_wedge(center, radius, self.bounds), edge, tint)
        elif self.bounds.grown(radius).contains(center):
            if tint:
                self.painter.circle(center, radius, Ink(edge.color, tint))
            self.painter.circle(center, max(radius, 1.0), edge)
            # Labels keep off a twelve-sided stand-in for the rim.
            rim = [center + Pixel(radius, 0).rotated(index * 0.5236) for index in range(13)]
            self.drawn += pairwise(rim)
