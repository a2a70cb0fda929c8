"""The shapes outside the pair in focus, and a dot wherever two shapes meet."""

from collections.abc import Container, Iterable

from app.document.scene import Item
from app.explain.meetings import Meeting
from app.explain.problems import shape_problems
from app.explain.roles import Role
from app.explain.shapes import name_label
from app.render.camera import Camera
from app.render.drawing import Drawing
from app.render.labels import PixelLabel
from app.render.painter import Ink, Painter
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.theme import Theme
from geometry import diagnose
from geometry.results import Form

TINT = 0.09
DOT, SMALL_DOT = 4, 2.5
"""The radii of a meeting's dot, among a few shapes and in a crowd."""


def draw_in_detail(
    drawing: Drawing, items: Iterable[Item], theme: Theme, unexamined: Container[str]
) -> None:
    painter, camera = drawing.pen.painter, drawing.pen.camera
    for item in items:
        if not item.shape.bounds.meets(camera.visible):
            continue
        lines, label, box = painter.part(_draw_bystander, camera, theme, item)
        drawing.pen.drawn += lines
        drawing.crowded.append(box)
        is_known = _has_area(item) and item.name not in unexamined
        if is_known and diagnose(item.shape).form is Form.SELF_CROSSING:
            drawing.add(list(shape_problems(item.shape, diagnose(item.shape))))
        drawing.labels.append(label)


def _draw_bystander(
    painter: Painter, camera: Camera, theme: Theme, item: Item
) -> tuple[list[tuple[Pixel, Pixel]], PixelLabel, Rect]:
    """Returns the lines that it drew, its name, and the box that an axis should keep out of."""
    pen = Pen(painter, camera)
    color = draw_body(pen, item, theme)
    if not _has_area(item):
        for end in filter(pen.bounds.contains, camera.to_pixels(item.shape.points)):
            painter.circle(end, 3.2, Ink(color))
    name = name_label(item, Role.OTHER)
    away = name.away and camera.screen_direction(name.away)
    label = PixelLabel(name.text, camera.to_screen(name.at), color, "other", away)
    return pen.drawn, label, camera.screen_box(item.shape.bounds).grown(12)


def _has_area(item: Item) -> bool:
    return item.shape.filled and item.shape.bounds.longer_side > 0


def draw_meetings(pen: Pen, meetings: Iterable[Meeting], theme: Theme, radius: float) -> None:
    visible = pen.camera.visible
    centers = pen.camera.to_pixels(met.at for met in meetings if visible.contains(met.at))
    pen.painter.dots(centers, radius, theme.shared)


def draw_body(pen: Pen, item: Item, theme: Theme) -> int:
    color = theme.color_for(item.color, theme.other)
    pen.shape(item.shape, Ink(color, 1.0, 1.5 * theme.weight), TINT)
    return color
