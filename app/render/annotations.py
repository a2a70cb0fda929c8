"""Draws text, arrows and pen strokes. Their letters and widths keep their size at any zoom."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from app.document.annotation_schema import MAX_ANNOTATIONS
from app.document.annotations import Annotation
from app.render.camera import Camera
from app.render.painter import Font, Ink, Painter
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.text import LINE_HEIGHT, text_width
from app.render.theme import Theme
from app.render.thinning import thinned
from geometry import Box

FONT = Font("bold", 17)
LINE_PITCH = round(FONT.size * LINE_HEIGHT)
WIDTH = 2.4
HEAD_ROOM = 17
ROUGH_PIXELS = 3
"""Labels keep off a stand-in for a stroke that may be this far from it."""


def text_size(text: str) -> Pixel:
    lines = text.split("\n")
    return Pixel(max(text_width(line, FONT) for line in lines), LINE_PITCH * len(lines))


def screen_box(annotation: Annotation, camera: Camera) -> Rect:
    box = camera.screen_box(annotation.bounds)
    if annotation.kind != "text":
        return box
    width, height = text_size(annotation.text)
    return Rect(box.left, box.top, box.left + width, box.top + height)


def world_box(annotation: Annotation, camera: Camera, most: Pixel) -> Box:
    """What it covers at the camera's zoom. A text counts as no larger than `most`."""
    if annotation.kind != "text":
        return annotation.bounds
    size, corner = Pixel(*map(min, text_size(annotation.text), most)), annotation.points[0]
    return Box.around((corner, corner + camera.world_direction(size) / camera.zoom))


def in_sight(annotations: Sequence[Annotation], pen: Pen) -> list[Annotation]:
    if not annotations:
        return []
    camera = pen.camera
    world = Box.around(map(camera.to_world, pen.bounds.corners[::2]))
    return [
        each
        for each in annotations
        if (
            screen_box(each, camera).meets(pen.bounds)
            if each.kind == "text"
            else each.bounds.meets(world)
        )
    ]


@lru_cache(maxsize=MAX_ANNOTATIONS)
def rough_lines(annotation: Annotation, camera: Camera) -> list[tuple[Pixel, Pixel]]:
    return list(pairwise(camera.to_pixels(thinned(annotation.path, ROUGH_PIXELS / camera.zoom))))


def text_lines(annotation: Annotation, camera: Camera) -> Iterator[tuple[str, Pixel]]:
    """Each with the middle of its left end."""
    left, top = camera.to_screen(annotation.points[0])
    for index, line in enumerate(annotation.text.split("\n")):
        yield line, Pixel(left, top + (index + 0.5) * LINE_PITCH)


def draw_annotation(pen: Pen, annotation: Annotation, theme: Theme) -> None:
    pen.painter.part(_paint, annotation, pen.camera, theme)


def _paint(painter: Painter, annotation: Annotation, camera: Camera, theme: Theme) -> None:
    pen = Pen(painter, camera)
    color = theme.color_for(annotation.color, theme.ink)
    if annotation.kind == "text":
        for line, at in text_lines(annotation, pen.camera):
            pen.painter.text(line, *at, FONT, color)
    else:
        draw_line(pen, annotation, Ink(color, 1.0, WIDTH * theme.weight))


def draw_line(pen: Pen, annotation: Annotation, ink: Ink, head: bool = True) -> None:
    path, zoom = annotation.path, pen.camera.zoom
    if annotation.bounds.longer_side * zoom < 1:
        pen.painter.circle(pen.camera.to_screen(path[0]), ink.width * 0.8, ink._replace(width=0))
    elif annotation.kind == "arrow" and head:
        # The head points along the last stretch that is long enough to hold it.
        clear = (i for i, point in enumerate(path) if (point - path[-1]).length * zoom > HEAD_ROOM)
        neck = max(clear, default=0)
        pen.stroke(path[: neck + 1], ink)
        pen.arrow(path[neck], path[-1], ink)
    else:
        pen.stroke(path, ink)
