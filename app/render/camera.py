"""From the plane to pixels, in doubles, so that far and tiny scenes hold still."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from app.document.limits import MAX_COORDINATE
from app.document.scene import View
from geometry import Box, Vec

MIN_ZOOM = 1e-17
MAX_ZOOM = 1e15
GRID_PIXELS = 30


@dataclass(frozen=True)
class Camera:
    viewport: Box
    """In pixels, with y down."""
    center: Vec
    zoom: float
    """Pixels to a unit."""
    y_down: bool = False

    @staticmethod
    def showing(view: View, viewport: Box, y_down: bool) -> Camera:
        zoom = min(
            viewport.width / max(view.width, 1e-300), viewport.height / max(view.height, 1e-300)
        )
        return Camera(viewport, view.center, zoom, y_down)._within_limits()

    @property
    def view(self) -> View:
        return View(self.center, self.viewport.width / self.zoom, self.viewport.height / self.zoom)

    @cached_property
    def _transform(self) -> tuple[float, float, float, float, float, float]:
        y_zoom = self.zoom if self.y_down else -self.zoom
        return (*self.center, self.zoom, y_zoom, *self.viewport.center)

    def to_screen(self, point: Vec) -> Vec:
        x, y, x_zoom, y_zoom, left, top = self._transform
        return Vec((point[0] - x) * x_zoom + left, (point[1] - y) * y_zoom + top)

    def to_pixels(self, points: Iterable[Vec]) -> list[tuple[float, float]]:
        """`to_screen` for a whole outline, as plain pairs, which are quicker to make."""
        x, y, x_zoom, y_zoom, left, top = self._transform
        return [((px - x) * x_zoom + left, (py - y) * y_zoom + top) for px, py in points]

    def to_world(self, pixel: Vec) -> Vec:
        x, y, x_zoom, y_zoom, left, top = self._transform
        return Vec((pixel.x - left) / x_zoom + x, (pixel.y - top) / y_zoom + y)

    def screen_direction(self, direction: Vec) -> Vec:
        return direction if self.y_down else Vec(direction.x, -direction.y)

    def screen_box(self, box: Box) -> Box:
        return Box.around(map(self.to_screen, box.corners[::2]))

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

    def panned(self, pixels: Vec) -> Camera:
        shift = self.screen_direction(pixels) / self.zoom
        return replace(self, center=self.center - shift)._within_limits()

    def zoomed(self, factor: float, about: Vec) -> Camera:
        """Zoom while the point under the pixel `about` stays where it is."""
        anchor = self.to_world(about)
        zoom = _limited_zoom(self.zoom * factor, anchor)
        offset = self.screen_direction(about - self.viewport.center) / zoom
        return replace(self, center=anchor - offset, zoom=zoom)._within_limits()

    def _within_limits(self) -> Camera:
        center = Vec(*(max(-MAX_COORDINATE, min(MAX_COORDINATE, value)) for value in self.center))
        return replace(self, center=center, zoom=_limited_zoom(self.zoom, center))


def _limited_zoom(zoom: float, near: Vec) -> float:
    # Once neighbouring doubles are a pixel apart, the picture would move in jerks.
    finest = 0.25 / math.ulp(max(abs(near.x), abs(near.y), 1e-3))
    return max(MIN_ZOOM, min(zoom, MAX_ZOOM, finest))
