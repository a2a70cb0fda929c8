"""What stands still behind the shapes in focus. The window keeps it as pixels."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.render.ground import Ground
from app.render.painter import Layer, Painter
from geometry.lazy import lazily

with lazily():
    from app.render.crowd_map import CrowdMap

if TYPE_CHECKING:
    from app.render.crowd import Crowd


class Backdrop:
    def __init__(
        self, clock: Callable[[], float], share: Callable[[float], float] = lambda budget: budget
    ) -> None:
        """`share` tells how much of a budget the frame can still spare."""
        self._clock, self._share = clock, share
        self._bare: tuple[Ground, Layer | None] | None = None
        self._map: CrowdMap | None = None

    @property
    def unsettled(self) -> bool:
        """What was drawn last is not yet the true picture, so another frame is due."""
        return self._map is not None and self._map.unsettled

    def draw(self, painter: Painter, ground: Ground, crowd: Crowd | None) -> None:
        if crowd is None:
            self._map = None
            self._draw_bare(painter, ground)
        else:
            self._map = self._map or CrowdMap(self._clock, self._share)
            self._map.draw(painter, ground, crowd)

    def _draw_bare(self, painter: Painter, ground: Ground) -> None:
        if self._bare is None or self._bare[0] != ground:
            # The ground alone is quick, and while it changes its pixels are not worth keeping.
            self._bare = ground, None
            ground.draw(painter)
            return
        layer = self._bare[1] or painter.record(ground.camera.viewport, ground.draw)
        self._bare = ground, layer
        painter.replay(layer)
