"""The background and the grid."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.render.camera import Camera
from app.render.grid import draw_grid_lines, draw_grid_numbers
from app.render.painter import Painter
from app.render.theme import Theme

if TYPE_CHECKING:
    from app.render.crowd import Crowd


@dataclass(frozen=True)
class Ground:
    camera: Camera
    theme: Theme
    scale: float
    transparent: bool
    grid_from: float | None
    """How far down the grid's numbers start. None is no grid."""

    def draw(self, painter: Painter, crowd: Crowd | None = None) -> None:
        """With a crowd, the numbers are left for later: a level's edges lie right on the grid."""
        self.draw_paper(painter)
        if crowd:
            crowd.draw(painter, self.camera, self.theme)
        else:
            self.draw_numbers(painter)

    def draw_paper(self, painter: Painter) -> None:
        if not self.transparent:
            painter.fill(self.camera.viewport.grown(1), self.theme.canvas)
        if self.grid_from is not None:
            draw_grid_lines(painter, self.camera, self.theme)

    def draw_numbers(self, painter: Painter, on_plates: bool = False) -> None:
        if self.grid_from is not None:
            painter.part(draw_grid_numbers, self.camera, self.theme, self.grid_from, on_plates)
