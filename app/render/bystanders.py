"""The shapes outside the pair in focus, and a dot wherever two shapes meet."""

from collections.abc import Container, Iterable

from app.document.scene import Item
from app.explain.meetings import Meeting
from app.explain.problems import shape_problems
from app.explain.roles import Role
from app.explain.shapes import name_label
from app.render.drawing import Drawing
from app.render.labels import PixelLabel
from app.render.painter import Ink
from app.render.pen import Pen
from app.render.theme import Theme
from geometry import diagnose
from geometry.results import Form

TINT = 0.09


def draw_in_detail(
    drawing: Drawing, items: Iterable[Item], theme: Theme, unexamined: Container[str]
) -> None:
    camera = drawing.pen.camera
    for item in items:
        if not item.shape.bounds.meets(camera.visible):
            continue
        color = draw_body(drawing.pen, item, theme)
        if not (item.shape.filled and item.shape.bounds.longer_side):
            for end in filter(
                drawing.pen.bounds.contains, map(camera.to_screen, item.shape.points)
            ):
                drawing.pen.painter.circle(end, 3.2, Ink(color))
        elif item.name not in unexamined and diagnose(item.shape).form is Form.SELF_CROSSING:
            drawing.add(list(shape_problems(item.shape, diagnose(item.shape))))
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


def draw_body(pen: Pen, item: Item, theme: Theme) -> int:
    color = theme.color_for(item.color, theme.other)
    pen.shape(item.shape, Ink(color, 1.0, 1.5 * theme.weight), TINT)
    return color
