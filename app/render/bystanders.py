"""The shapes outside the pair in focus, and a dot wherever two shapes meet."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from app.document.scene import Item
from app.explain.meetings import Meeting
from app.explain.problems import shape_problems
from app.explain.roles import Role
from app.explain.shapes import name_label
from app.render.camera import Camera
from app.render.drawing import Drawing
from app.render.labels import PixelLabel
from app.render.painter import Disc, Ink, Outlines, Painter, Polyline
from app.render.pen import Pen
from app.render.pixels import Pixel
from app.render.theme import Theme
from geometry import Box, Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape, Vec, diagnose
from geometry.concave.offset import rounded_outline
from geometry.results import Form
from geometry.shapes.arcs import flattened

TINT = 0.09
MANY_ON_SCREEN = 120
BATCH = 64
FLOAT32_PIXELS = 100_000
"""Up to this size on screen, 32-bit floats place an outline to a hundredth of a pixel."""


def draw_in_detail(drawing: Drawing, items: Iterable[Item], theme: Theme) -> None:
    camera = drawing.pen.camera
    for item in items:
        if not item.shape.bounds.meets(camera.visible):
            continue
        color = _draw_body(drawing.pen, item, theme)
        if not (item.shape.filled and item.shape.bounds.longer_side):
            for end in filter(
                drawing.pen.bounds.contains, map(camera.to_screen, item.shape.points)
            ):
                drawing.pen.painter.circle(end, 3.2, Ink(color))
        elif (diagnosis := diagnose(item.shape)).form is Form.SELF_CROSSING:
            drawing.add(list(shape_problems(item.shape, diagnosis)))
        label = name_label(item, Role.OTHER)
        away = label.away and camera.screen_direction(label.away)
        drawing.labels.append(
            PixelLabel(label.text, camera.to_screen(label.at), color, "other", away)
        )
        drawing.avoid([item.shape.bounds])


def draw_meetings(pen: Pen, meetings: Iterable[Meeting], theme: Theme, radius: float) -> None:
    visible = pen.camera.visible
    centers = pen.camera.to_pixels(met.at for met in meetings if visible.contains(met.at))
    pen.painter.dots(centers, radius, theme.shared)


def _draw_body(pen: Pen, item: Item, theme: Theme) -> int:
    color = theme.color_for(item.color, theme.other)
    pen.shape(item.shape, Ink(color, 1.0, 1.5 * theme.weight), TINT)
    return color


class _Batch:
    """Neighbouring shapes of one colour, prepared as one path."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.bounds = Box.enclosing(item.shape.bounds for item in items)
        self.center = self.bounds.center
        self.size = self.bounds.longer_side or 1.0
        self.outlines = Outlines([part for item in items for part in self._parts(item.shape)])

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


class Crowd:
    """Draws hundreds of shapes quickly, from paths that survive panning and zooming."""

    def __init__(self) -> None:
        self._items: Sequence[Item] = ()
        self._batches: list[_Batch] = []

    def draw(self, painter: Painter, camera: Camera, items: Sequence[Item], theme: Theme) -> None:
        self._prepare(items)
        pen, visible = Pen(painter, camera), camera.visible
        batches = [batch for batch in self._batches if batch.bounds.meets(visible)]
        few = sum(len(batch.items) for batch in batches) <= MANY_ON_SCREEN
        for batch in batches:
            pixels = batch.size * camera.zoom
            if few or pixels > FLOAT32_PIXELS:
                for item in batch.items:
                    if item.shape.bounds.meets(visible):
                        _draw_body(pen, item, theme)
            else:
                origin = camera.to_screen(batch.center)
                zoom = camera.screen_direction(Vec(pixels, pixels))
                color = theme.color_for(batch.items[0].color, theme.other)
                painter.outlines(batch.outlines, origin, zoom, color, TINT)

    def _prepare(self, items: Sequence[Item]) -> None:
        if items == self._items:
            return
        # Batches whose shapes are all still there are kept, so that starting a drag is cheap.
        unplaced = {id(item): item for item in items}
        kept = [
            batch
            for batch in self._batches
            if len(batch.items) > BATCH // 2 and all(id(item) in unplaced for item in batch.items)
        ]
        for batch in kept:
            for item in batch.items:
                del unplaced[id(item)]
        by_color: dict[str | None, list[Item]] = {}
        for item in unplaced.values():
            by_color.setdefault(item.color, []).append(item)
        self._items = items
        self._batches = kept + [_Batch(g) for group in by_color.values() for g in _split(group)]


def _split(items: list[Item]) -> list[list[Item]]:
    """Halve across the longer side until the groups are small."""
    if len(items) <= BATCH:
        return [items]
    box = Box.enclosing(item.shape.bounds for item in items)
    axis = 0 if box.width > box.height else 1
    items = sorted(items, key=lambda item: item.shape.bounds[axis])
    return _split(items[: len(items) // 2]) + _split(items[len(items) // 2 :])
