"""Pen strokes that are too many to draw in every frame. The window keeps them with the crowd."""

from collections.abc import Iterator, Sequence
from functools import partial

from app.document.annotations import Annotation
from app.render.annotations import WIDTH, draw_line
from app.render.camera import Camera
from app.render.painter import Draw, Ink, Painter
from app.render.pen import Pen
from app.render.theme import Theme
from geometry import Box, Vec
from geometry.caching import cached_on_argument

QUICK_TO_DRAW = 3000
"""In points, of which a stroke counts as `STROKE_COST` more than it has."""
STROKE_COST = 20
PIECE = 100


def _is_quick(strokes: Sequence[Annotation]) -> bool:
    return sum([len(stroke.points) + STROKE_COST for stroke in strokes]) <= QUICK_TO_DRAW


def to_keep(annotations: Sequence[Annotation], kept: Sequence[Annotation]) -> list[Annotation]:
    """Those already `kept`, or all the strokes once the others are no longer quick to draw.

    So a stroke that is being drawn or dragged stays out, and follows the pointer.
    """
    strokes, known = [each for each in annotations if each.kind == "pen"], set(map(id, kept))
    if _is_quick(strokes):
        return []
    if _is_quick([stroke for stroke in strokes if id(stroke) not in known][:-1]):
        return [stroke for stroke in strokes if id(stroke) in known]
    return strokes


def steps(strokes: Sequence[Annotation], near: Box, camera: Camera, theme: Theme) -> Iterator[Draw]:
    """Small steps that paint the parts of them that reach into the box."""
    for stroke in strokes:
        if near.meets(stroke.bounds):
            ink = Ink(theme.color_for(stroke.color, theme.ink), 1.0, WIDTH * theme.weight)
            if len(stroke.points) <= PIECE or stroke.bounds.longer_side * camera.zoom < 1:
                yield partial(_draw_whole, stroke, camera, ink)
                continue
            for bounds, points in _pieces(stroke):
                if near.meets(bounds):
                    yield partial(_draw_piece, points, camera, ink)


@cached_on_argument
def _pieces(stroke: Annotation) -> list[tuple[Box, Sequence[Vec]]]:
    points = stroke.points
    pieces = (points[at : at + PIECE + 1] for at in range(0, len(points) - 1, PIECE))
    return [(Box.around(piece), piece) for piece in pieces]


def _draw_whole(stroke: Annotation, camera: Camera, ink: Ink, painter: Painter) -> None:
    draw_line(Pen(painter, camera), stroke, ink)


def _draw_piece(points: Sequence[Vec], camera: Camera, ink: Ink, painter: Painter) -> None:
    Pen(painter, camera).stroke(points, ink)
