"""Draws thousands of shapes quickly, from paths that survive panning, zooming and editing."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, assert_never

from app.document.scene import Item
from app.render.bystanders import TINT, draw_body
from app.render.camera import Camera
from app.render.painter import Disc, Outlines, Painter, Polyline
from app.render.pen import Pen
from app.render.pixels import Pixel
from app.render.theme import Theme
from geometry import Box, Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape, Vec
from geometry.concave.offset import rounded_outline
from geometry.shapes.arcs import flattened

MANY_ON_SCREEN = 120
BATCH = 64
FLOAT32_PIXELS = 100_000
"""Up to this size on screen, 32-bit floats place an outline to a hundredth of a pixel."""


class Batch:
    """Neighbouring shapes of one colour, prepared as one path when it is first drawn."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.bounds = Box.enclosing([item.shape.bounds for item in items])
        self.center = self.bounds.center
        self.size = self.bounds.longer_side or 1.0

    @cached_property
    def outlines(self) -> Outlines:
        return Outlines([part for item in self.items for part in self._parts(item.shape)])

    def _parts(self, shape: Shape) -> Sequence[Polyline | Disc]:
        """As it would be seen if the whole batch were one pixel large and centred on the origin."""

        def placed(points: Iterable[Vec]) -> list[Pixel]:
            (center_x, center_y), size = self.center, self.size
            return [Pixel((x - center_x) / size, (y - center_y) / size) for x, y in points]

        match shape:
            case Circle():
                return [Disc(placed(shape.points)[0], shape.radius / self.size)]
            case Capsule() | RoundedPolygon() if shape.radius:
                loops = (flattened(arcs, shape.radius / 400) for arcs in rounded_outline(shape))
                return [Polyline(placed(loop), closed=True) for loop in loops]
            case Segment() | Polygon() | Capsule() | RoundedPolygon():
                return [Polyline(placed(shape.points), shape.closed)]
            case _:
                assert_never(shape)


class SeenBatch(NamedTuple):
    batch: Batch
    one_by_one: bool
    """Its shapes get the bolder outline of a bystander, which is slower."""

    def draw(self, painter: Painter, camera: Camera, theme: Theme) -> None:
        batch = self.batch
        if self.one_by_one:
            pen = Pen(painter, camera)
            for item in batch.items:
                if item.shape.bounds.meets(camera.visible):
                    draw_body(pen, item, theme)
        else:
            pixels = batch.size * camera.zoom
            zoom = camera.screen_direction(Vec(pixels, pixels))
            color = theme.color_for(batch.items[0].color, theme.other)
            painter.outlines(batch.outlines, camera.to_screen(batch.center), zoom, color, TINT)


class Crowd:
    """The same shapes always make the same batches, whatever was drawn before."""

    def __init__(self) -> None:
        self._items: Sequence[Item] = ()
        self._batches: dict[tuple[int, ...], Batch] = {}
        """By the identities of their items."""

    def draw(self, painter: Painter, camera: Camera, items: Sequence[Item], theme: Theme) -> None:
        for batch in self.seen(camera, items):
            batch.draw(painter, camera, theme)

    def seen(self, camera: Camera, items: Sequence[Item]) -> list[SeenBatch]:
        """The batches that are in view, in the order in which they are drawn."""
        if items != self._items:
            groups = {tuple(map(id, group)): group for group in _neighbourhoods(items)}
            known = self._batches
            self._batches = {key: known.get(key) or Batch(group) for key, group in groups.items()}
            self._items = items
        batches = [batch for batch in self._batches.values() if batch.bounds.meets(camera.visible)]
        few = sum(len(batch.items) for batch in batches) <= MANY_ON_SCREEN
        return [
            SeenBatch(batch, few or batch.size * camera.zoom > FLOAT32_PIXELS) for batch in batches
        ]


def _neighbourhoods(items: Sequence[Item]) -> list[list[Item]]:
    """By the cells of a grid, so that an edit changes only the groups that it touches."""
    boxes = [item.shape.bounds for item in items]
    if not boxes:
        return []
    xs, ys = [box.min_x for box in boxes], [box.min_y for box in boxes]
    spread = max(max(xs) - min(xs), max(ys) - min(ys), 1e-100)
    # A power of two stays the same when the shapes spread a little further.
    side = 2.0 ** round(math.log2(spread * math.sqrt(BATCH / len(items))))
    cells: dict[tuple[float, float, str], list[Item]] = {}
    for item, x, y in zip(items, xs, ys, strict=True):
        cells.setdefault((y // side, x // side, item.color or ""), []).append(item)
    return [
        cells[key][start : start + BATCH]
        for key in sorted(cells)
        for start in range(0, len(cells[key]), BATCH)
    ]
