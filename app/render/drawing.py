"""Paints a list of marks, then their labels."""

import math
from collections.abc import Sequence

from app.document.annotations import Annotation
from app.explain import marks as m
from app.render.annotations import draw_annotation, in_sight, rough_lines, screen_box
from app.render.camera import Camera
from app.render.grid import grid_numbers
from app.render.labels import LabelBoard, PixelLabel, draw_labels
from app.render.painter import Ink, Painter
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.projection import draw_projection
from app.render.theme import Palette, Theme

LABEL_SPACING = 30
DOT_SPACING = 15
MOST_LINES_AVOIDED, MOST_STROKES_AVOIDED = 600, 200
"""Under more scribbles than this a label has nowhere to go, and the search would be slow."""
TICK_STRIP = 22
"""The height of the grid's numbers along the bottom edge."""


class Drawing:
    """One frame's worth of marks. Call `add` any number of times, then `finish`."""

    def __init__(
        self,
        painter: Painter,
        camera: Camera,
        theme: Theme,
        palette: Palette,
        keep_clear: Sequence[Rect] = (),
        editable: bool = False,
    ) -> None:
        self.pen = Pen(painter, camera)
        self.labels: list[PixelLabel] = []
        self.crowded: list[Rect] = list(keep_clear)
        """Places that the axis would rather not cross."""
        self._painter, self._camera, self._theme, self._palette = painter, camera, theme, palette
        self._taken = list(keep_clear)
        self._chips = keep_clear[:1]
        self._editable = editable
        self._annotations: list[Annotation] = []
        self._strokes: list[tuple[Pixel, Pixel]] = []

    def keep_off_grid(self, numbers_from: float | None) -> None:
        """How far down the grid's numbers start. None is no grid."""
        if numbers_from is not None:
            viewport = self._camera.viewport
            self.crowded.append(viewport._replace(top=viewport.bottom - TICK_STRIP))
            self._taken += [box for _, box in grid_numbers(self._camera, numbers_from)]

    def annotate(self, annotations: Sequence[Annotation], kept: Sequence[Annotation]) -> None:
        """They are drawn last, but for those that are `kept` in the backdrop.

        Call it before `add`, so that an axis keeps clear of them too.
        """
        seen, painted = in_sight(annotations, self.pen), set(map(id, kept))
        self._annotations = [each for each in seen if id(each) not in painted]
        for annotation in seen:
            if annotation.kind == "text":
                box = screen_box(annotation, self._camera).grown(3)
                self._taken.append(box)
                self.crowded.append(box)
            elif len(seen) <= MOST_STROKES_AVOIDED and len(self._strokes) < MOST_LINES_AVOIDED:
                self._strokes += rough_lines(annotation, self._camera)

    def add(self, marks: Sequence[m.Mark]) -> None:
        for mark in marks:
            self._draw(mark)

    def finish(self) -> None:
        board = LabelBoard(self._camera.viewport, self._taken, self.pen.drawn, self._strokes)
        draw_labels(self._painter, board, self.labels, self._theme.panel)
        for annotation in self._annotations:
            draw_annotation(self.pen, annotation, self._theme)

    def _draw(self, mark: m.Mark) -> None:
        pen, palette, weight = self.pen, self._palette, self._theme.weight
        zoom = self._camera.zoom
        match mark:
            case m.Label() if mark.spacing * zoom >= LABEL_SPACING:
                text, at, role, style, away, _ = mark
                side = away and self._camera.screen_direction(away)
                pixel = self._camera.to_screen(at)
                self.labels.append(PixelLabel(text, pixel, palette[role], style, side))
            case m.Dot() if mark.spacing * zoom >= DOT_SPACING:
                self._draw_dot(self._camera.to_screen(mark.at), palette[mark.role], mark.style)
            case m.Body(shape, role, width, fill, dashed, alpha):
                pen.shape(shape, Ink(palette[role], alpha, width * weight, dashed), fill)
            case m.Area(loops, role, alpha):
                pen.area(loops, Ink(palette[role], alpha))
            case m.Stroke(points, role, width, dashed, alpha):
                pen.stroke(points, Ink(palette[role], alpha, width * weight, dashed))
            case m.WholeLine(through, direction, role, alpha):
                pen.whole_line(through, direction, Ink(palette[role], alpha, weight, dashed=True))
            case m.Arrow(start, end, role, width, dashed, stop_short):
                pen.arrow(start, end, Ink(palette[role], 1.0, width * weight, dashed), stop_short)
                self._keep_clear_of_head(self._camera.to_screen(start), self._camera.to_screen(end))
            case m.Projection():
                left, top, right, bottom = self._camera.viewport.grown(-14)
                top = max([top, *(box.bottom + 6 for box in self._chips if box.top < top)])
                room = Rect(left + 10, top, right, bottom - TICK_STRIP)
                self.labels += draw_projection(pen, mark, palette, room, self.crowded, self._taken)

    def _keep_clear_of_head(self, start: Pixel, tip: Pixel) -> None:
        """A label may lie close beside a line, where it would cover the wider head of an arrow."""
        if self.pen.bounds.contains(tip) and 12 < (tip - start).length < math.inf:
            self._taken.append(Rect.centered(tip - (tip - start).unit() * 6, 5))

    def _draw_dot(self, at: Pixel, color: int, style: str) -> None:
        if not self.pen.bounds.contains(at):
            return
        if style == "vertex" and not self._editable:
            style = "small"  # A ring is a handle, and a picture has none.
        size = min(1.0, self._theme.weight)
        self._painter.part(_paint_dot, at, color, style, self._theme.canvas, size)
        self._taken.append(Rect.centered(at, 5 * size))


def _paint_dot(
    painter: Painter, at: Pixel, color: int, style: str, paper: int, size: float
) -> None:
    radius = {"small": 2.8, "vertex": 4.6, "solid": 5.0, "hit": 6.0, "hollow": 5.5}.get(style, 9.5)
    radius *= size
    if style == "hit":
        painter.circle(at, 12 * size, Ink(color, 0.2))
    if style in ("hit", "small", "solid"):
        painter.circle(at, radius, Ink(color))
    elif style == "diamond":
        corners = [at + Pixel(x, y) * radius for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        painter.path(corners, Ink(color, 0.9, 1.3))
    elif style == "cross":
        for arm in (Pixel(5, 5), Pixel(5, -5)):
            painter.line(at - arm, at + arm, Ink(color, 1.0, 2.0))
    elif style == "ring":
        painter.circle(at, radius, Ink(color, 1.0, 1.9 * size))
    else:
        painter.circle(at, radius + 0.95 * size, Ink(color))
        painter.circle(at, radius - 0.95 * size, Ink(paper))
