"""The only bridge between the world and the screen. Doubles keep far and tiny scenes steady."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from app.document.limits import MAX_COORDINATE
from app.document.scene import View
from app.render.pixels import Pixel, Rect
from geometry import Box, Vec
from geometry.shapes.vector import make_tuple

MIN_ZOOM = 1e-17
MAX_ZOOM = 1e15
GRID_PIXELS = 30


@dataclass(frozen=True)
class Camera:
    viewport: Rect
    center: Vec
    zoom: float
    """Pixels to a unit."""
    y_down: bool = False
    beside: Rect | None = None
    """The part of the canvas that a second view takes."""

    @staticmethod
    def showing(view: View, viewport: Rect, y_down: bool) -> Camera:
        zoom = min(
            viewport.width / max(view.width, 1e-300), viewport.height / max(view.height, 1e-300)
        )
        return Camera(viewport, view.center, zoom, y_down)._within_limits()

    @property
    def canvas(self) -> Rect:
        """The viewport, together with any second view."""
        return Rect.enclosing((self.viewport, self.beside or self.viewport))

    @property
    def view(self) -> View:
        return View(self.center, self.viewport.width / self.zoom, self.viewport.height / self.zoom)

    @cached_property
    def _transform(self) -> tuple[float, float, float, float, float, float]:
        y_zoom = self.zoom if self.y_down else -self.zoom
        return (*self.center, self.zoom, y_zoom, *self.viewport.center)

    def to_screen(self, point: Vec) -> Pixel:
        x, y, x_zoom, y_zoom, left, top = self._transform
        return make_tuple(Pixel, ((point.x - x) * x_zoom + left, (point.y - y) * y_zoom + top))

    def to_pixels(self, points: Iterable[Vec]) -> list[Pixel]:
        """`to_screen` for a whole outline, without the cost of a call for each point."""
        x, y, x_zoom, y_zoom, left, top = self._transform
        return [
            make_tuple(Pixel, ((px - x) * x_zoom + left, (py - y) * y_zoom + top))
            for px, py in points
        ]

    def to_world(self, pixel: Pixel) -> Vec:
        x, y, x_zoom, y_zoom, left, top = self._transform
        return Vec((pixel.x - left) / x_zoom + x, (pixel.y - top) / y_zoom + y)

    def screen_direction(self, direction: Vec) -> Pixel:
        """The way that it points on the screen, at the same length."""
        return make_tuple(Pixel, (direction.x, direction.y if self.y_down else -direction.y))

    def world_direction(self, direction: Pixel) -> Vec:
        """The way that it points in the world, at the same length."""
        return Vec(direction.x, direction.y if self.y_down else -direction.y)

    def screen_box(self, box: Box) -> Rect:
        x, y, x_zoom, y_zoom, left, top = self._transform
        x0, x1 = (box[0] - x) * x_zoom + left, (box[2] - x) * x_zoom + left
        y0, y1 = (box[1] - y) * y_zoom + top, (box[3] - y) * y_zoom + top
        return make_tuple(Rect, (x0, y0, x1, y1) if y0 < y1 else (x0, y1, x1, y0))

    @cached_property
    def visible(self) -> Box:
        return Box.around(map(self.to_world, self.viewport.corners[::2]))

    @property
    def grid_step(self) -> float:
        """A power of two, because those and their multiples are exact as doubles."""
        return self.step_of(GRID_PIXELS)

    def step_of(self, pixels: float) -> float:
        """The smallest power of two that is at least this many pixels long."""
        return math.ldexp(1.0, math.ceil(math.log2(pixels / self.zoom)))

    def panned(self, pixels: Pixel) -> Camera:
        shift = self.world_direction(pixels) / self.zoom
        return replace(self, center=self.center - shift)._within_limits()

    def zoomed(self, factor: float, about: Pixel) -> Camera:
        """Zoom while the point under the pixel `about` stays where it is."""
        anchor = self.to_world(about)
        zoom = _limited_zoom(self.zoom * factor, anchor)
        offset = self.world_direction(about - self.viewport.center) / zoom
        return replace(self, center=anchor - offset, zoom=zoom)._within_limits()

    def _within_limits(self) -> Camera:
        center = Vec(*(max(-MAX_COORDINATE, min(MAX_COORDINATE, value)) for value in self.center))
        return replace(self, center=center, zoom=_limited_zoom(self.zoom, center))


def _limited_zoom(zoom: float, near: Vec) -> float:
    # Once neighbouring doubles are a pixel apart, the picture would move in jerks.
    finest = 0.25 / math.ulp(max(abs(near.x), abs(near.y), 1e-3))
    return max(MIN_ZOOM, min(zoom, MAX_ZOOM, finest))
