"""The pixels of a crowd, kept from frame to frame.

A crowd is kept in squares that are fixed to the world, as a map is. So a pan paints only those that
come into view, and an edit only those that it touches. Squares are copied to whole pixels, which
puts a crowd up to half a pixel from its true place.

A crowd can take longer to paint than a frame may. It is then painted off screen, a part in each
frame, and until a square is whole an older picture stands in for it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from app.render.camera import Camera
from app.render.crowd import OVERHANG, Crowd
from app.render.ground import Ground
from app.render.painter import Draw, Layer, Painter
from app.render.pixels import Pixel, Rect
from app.render.theme import Theme
from geometry import Vec

PAINT_BUDGET = 0.008
"""In a frame that shows a change. Those that follow get more, since the user may be waiting."""
MOST_BUDGETS = 2
MOST_STROKES = 150
"""In a frame. A graphics card does its work after the clock has been read."""
SQUARE = 256
FEW_CHANGED = 80
MOST_STRETCH = 16
Place = tuple[int, int]
"""A square's column and row, counted from the origin of the world."""


class _Look(NamedTuple):
    """All that a square's pixels depend on, apart from its place and the crowd."""

    theme: Theme
    y_down: bool
    zoom: float
    scale: float
    has_grid: bool
    bold: bool


class _Square:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        """It sees the square and a margin round it."""
        self.shown: Layer | None = None
        """The last whole picture, which may be out of date."""
        self.is_true = False
        self.begun: Layer | None = None
        self.strokes: Iterator[Draw] | None = None

    def outdate(self) -> None:
        self.is_true, self.begun, self.strokes = False, None, None


class _Budget:
    def __init__(self, clock: Callable[[], float], seconds: float) -> None:
        self._clock, self._deadline, self._strokes = clock, clock() + seconds, MOST_STROKES
        self.is_spent = False

    def count_stroke(self) -> None:
        self._strokes -= 1
        self.is_spent = self._strokes <= 0 or self._clock() > self._deadline


class _Map:
    """The squares of one look that are in view."""

    def __init__(self, look: _Look, crowd: Crowd, camera: Camera) -> None:
        self.look, self.crowd, self.camera = look, crowd, camera
        self._pixels = round(SQUARE * look.scale)
        self._side = self._pixels / look.scale
        self.squares: dict[Place, _Square] = {}
        self._placed: dict[tuple[Layer, Rect], Layer] = {}
        self.look_at(camera)

    def look_at(self, camera: Camera) -> None:
        scale, side = self.look.scale, self._pixels
        center = camera.screen_direction(camera.center) * (camera.zoom * scale)
        x, y = self._origin = tuple(map(round, camera.viewport.center * scale - center))
        left, top, right, bottom = (edge * scale for edge in camera.viewport)
        columns = range((math.floor(left) - x) // side, (math.ceil(right) - x - 1) // side + 1)
        rows = range((math.floor(top) - y) // side, (math.ceil(bottom) - y - 1) // side + 1)
        places, known = [(column, row) for row in rows for column in columns], self.squares
        self.squares = {at: known.get(at) or _Square(self._camera_of(at)) for at in places}
        self.camera = camera

    def change_to(self, crowd: Crowd) -> bool:
        """False if it is so unlike the last that no old picture may stand in for it."""
        (changed, shapes), self.crowd = crowd.differences_from(self.crowd), crowd
        if changed:
            for square in self.squares.values():
                if any(map(square.camera.visible.meets, changed)):
                    square.outdate()
        return shapes <= FEW_CHANGED

    def paint_more(self, painter: Painter, ground: Ground, budget: _Budget) -> None:
        due = [square for square in self.squares.values() if not square.is_true]
        due.sort(key=lambda square: math.dist(square.camera.center, self.camera.center))
        for square in due:
            if not budget.is_spent:
                box = Rect(0, 0, self._side, self._side)
                layer = painter.record(box, partial(self._go_on, square, ground, budget))
                if square.is_true:
                    square.shown, square.begun = layer, None
                else:
                    square.begun = layer

    def show(self, painter: Painter, with_begun: bool) -> None:
        (x, y), side, scale = self._origin, self._pixels, self.look.scale
        known, self._placed = self._placed, {}
        for (column, row), square in self.squares.items():
            if layer := square.shown or (square.begun if with_begun else None):
                left, top = x + column * side, y + row * side
                box = Rect(left / scale, top / scale, (left + side) / scale, (top + side) / scale)
                # The same object as in the frame before tells the painter that nothing changed.
                placed = self._placed[layer, box] = known.get((layer, box)) or Layer(
                    layer.image, box
                )
                painter.replay(placed)

    def can_stand_in(self, look: _Look) -> bool:
        alike = (self.look.theme, self.look.y_down) == (look.theme, look.y_down)
        return alike and 1 / MOST_STRETCH <= self.look.zoom / look.zoom <= MOST_STRETCH

    def stand_in(self, painter: Painter, camera: Camera) -> None:
        """Stretched, to where that camera sees it."""
        for square in self.squares.values():
            seen = square.camera.visible.grown(-OVERHANG / self.look.zoom)
            if square.shown and seen.meets(camera.visible):
                painter.replay(Layer(square.shown.image, camera.screen_box(seen)))

    def _camera_of(self, place: Place) -> Camera:
        middle = (Pixel(*place) + Pixel(0.5, 0.5)) * self._side
        center: Vec = self.camera.world_direction(middle) / self.look.zoom
        viewport = Rect(0, 0, self._side, self._side).grown(OVERHANG)
        return replace(self.camera, viewport=viewport, center=center)

    def _go_on(self, square: _Square, ground: Ground, budget: _Budget, painter: Painter) -> None:
        # Taken from the square meanwhile, so that after an error the next frame starts afresh.
        strokes, square.strokes = square.strokes, None
        if strokes and square.begun:
            painter.replay(square.begun)
        else:
            replace(ground, camera=square.camera).draw_paper(painter)
            strokes = self.crowd.strokes(square.camera, ground.theme, self.look.bold)
        for stroke in strokes:
            stroke(painter)
            budget.count_stroke()
            if budget.is_spent:
                square.strokes = strokes
                return
        square.is_true = True


class CrowdMap:
    """The present map, and an older one to stand in for it."""

    def __init__(self, clock: Callable[[], float], share: Callable[[float], float]) -> None:
        self._clock, self._share = clock, share
        self._map: _Map | None = None
        self._older: _Map | None = None
        self._budgets = 1.0
        self.unsettled = False

    def draw(self, painter: Painter, ground: Ground, crowd: Crowd) -> None:
        self.unsettled = False  # If painting fails, it is not tried without end.
        is_same = self._map and self._map.crowd is crowd and self._map.camera == ground.camera
        self._budgets = min(self._budgets + 0.5, MOST_BUDGETS) if is_same else 1.0
        current = self._map_for(ground, crowd)
        seconds = self._share(PAINT_BUDGET * self._budgets)
        current.paint_more(painter, ground, _Budget(self._clock, seconds))
        self.unsettled = not all(square.is_true for square in current.squares.values())
        if all(square.shown for square in current.squares.values()):
            self._older = None
        else:
            ground.draw_paper(painter)
            if self._older:
                self._older.stand_in(painter, ground.camera)
        current.show(painter, with_begun=self._older is None)

    def _map_for(self, ground: Ground, crowd: Crowd) -> _Map:
        camera, has_grid = ground.camera, ground.grid_from is not None
        bold = crowd.is_bold(camera)
        look = _Look(ground.theme, camera.y_down, camera.zoom, ground.scale, has_grid, bold)
        if self._map and not self._map.change_to(crowd):
            self._map = self._older = None
        if self._map is None or self._map.look != look:
            # In a long zoom, the last map that was whole goes on standing in.
            olders = (old for old in (self._older, self._map) if old and old.can_stand_in(look))
            self._older, self._map = next(olders, None), _Map(look, crowd, camera)
        elif self._map.camera != camera:
            self._map.look_at(camera)
        return self._map
