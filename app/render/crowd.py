"""Draws thousands of shapes quickly, from paths that survive panning, zooming and editing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, groupby
from typing import assert_never

from app.document.annotations import Annotation
from app.document.cells import Cell, Key, cells_of, grouped
from app.document.scene import Item
from app.explain.meetings import Meeting
from app.render import scribbles
from app.render.bystanders import SMALL_DOT, TINT, draw_body, draw_meetings
from app.render.camera import Camera
from app.render.painter import Disc, Draw, Outlines, Painter, Polyline
from app.render.pen import Pen
from app.render.pixels import Pixel
from app.render.theme import Theme
from geometry import Box, Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape, Vec
from geometry.caching import cached_on_argument
from geometry.concave.offset import rounded_outline
from geometry.shapes.arcs import flattened
from geometry.shapes.vector import make_tuple

MANY_ON_SCREEN = 120
BATCH = 64
DOTS_A_STROKE = 500
OVERHANG = 5
"""How many pixels an outline or a dot can reach beyond its true place."""
FLOAT32_PIXELS = 100_000
"""Up to this size on screen, 32-bit floats place an outline to a hundredth of a pixel."""


@dataclass(frozen=True)
class _Parts:
    """Made as they are read. A back end keeps its own form, so to keep them would waste memory."""

    items: Sequence[Item]
    center: Vec
    size: float

    def __iter__(self) -> Iterator[Polyline | Disc]:
        return chain.from_iterable(self._parts(item.shape) for item in self.items)

    def _parts(self, shape: Shape) -> Sequence[Polyline | Disc]:
        match shape:
            case Polygon() | Segment():
                return [self._polyline(shape)]
            case Circle():
                return [Disc(self._placed(shape.points)[0], shape.radius / self.size)]
            case Capsule() | RoundedPolygon() if shape.radius:
                loops = (flattened(arcs, shape.radius / 400) for arcs in rounded_outline(shape))
                return [Polyline(self._placed(loop), closed=True) for loop in loops]
            case Capsule() | RoundedPolygon():
                return [self._polyline(shape)]
            case _:
                assert_never(shape)

    def _polyline(self, shape: Shape) -> Polyline:
        """All run the same way round, or the tints of two that overlap would cancel."""
        points = self._placed(shape.points)
        (x0, y0), area = points[-1], 0.0
        for x1, y1 in points:
            area += (x0 - x1) * (y0 + y1)
            x0, y0 = x1, y1
        return Polyline(points[::-1] if area < 0 else points, shape.closed)

    def _placed(self, points: Iterable[Vec]) -> list[Pixel]:
        """As they would be seen if the whole batch were one pixel large, centred on the origin."""
        (center_x, center_y), size = self.center, self.size
        return [
            make_tuple(Pixel, ((x - center_x) / size, (y - center_y) / size)) for x, y in points
        ]


class Batch:
    """Neighbouring shapes of one colour, prepared as one path when it is first drawn."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.bounds = Box.enclosing([item.shape.bounds for item in items])
        self.center = self.bounds.center
        self.size = self.bounds.longer_side or 1.0
        self.outlines = Outlines(_Parts(items, self.center, self.size))

    def draw(self, painter: Painter, camera: Camera, theme: Theme, bold: bool) -> None:
        pixels = self.size * camera.zoom
        if bold or pixels > FLOAT32_PIXELS:
            pen = Pen(painter, camera)
            for item in self.items:
                if item.shape.bounds.meets(camera.visible):
                    draw_body(pen, item, theme)
        else:
            zoom = camera.screen_direction(Vec(pixels, pixels))
            color = theme.color_for(self.items[0].color, theme.other)
            tint = TINT if any(item.shape.filled for item in self.items) else 0.0
            painter.outlines(self.outlines, camera.to_screen(self.center), zoom, color, tint)


@cached_on_argument
def batches_of(cell: Cell) -> list[Batch]:
    """The same shapes always make the same batches, in whatever order they came."""
    ordered = sorted(cell.items, key=lambda item: (item.color or "", item.shape.bounds, item.name))
    alike = (list(items) for _, items in groupby(ordered, lambda item: item.color or ""))
    return [Batch(run[at : at + BATCH]) for run in alike for at in range(0, len(run), BATCH)]


@dataclass(frozen=True)
class Crowd:
    """Shapes, and the dots where they meet, by the cells of a grid."""

    side: float = 1.0
    cells: Sequence[Cell] = ()
    """In the order of drawing."""
    dots: Sequence[Dots] = ()
    pen_strokes: Sequence[Annotation] = ()

    @staticmethod
    def of(items: list[Item]) -> Crowd:
        """For a few hundred shapes that are drawn once."""
        cell = Cell(items)
        return Crowd(cell.bounds.longer_side or 1.0, [cell])

    @cached_property
    def _sizes(self) -> list[int]:
        return [len(cell.items) for cell in self.cells]

    def is_bold(self, camera: Camera) -> bool:
        """With few on screen, shapes get a bystander's outline, which is slower than a hairline.

        It does not depend on where the camera looks, so a pan does not change the picture.
        """
        cells_on_screen = camera.visible.width / self.side * camera.visible.height / self.side
        most = max(self._sizes, default=0) * cells_on_screen
        return min(sum(self._sizes), most) <= MANY_ON_SCREEN

    def strokes(self, camera: Camera, theme: Theme, bold: bool) -> Iterator[Draw]:
        """Small steps that paint all that the camera sees."""
        near = camera.visible.grown(OVERHANG / camera.zoom)
        for cell in self.cells:
            if near.meets(cell.bounds):
                for batch in batches_of(cell):
                    if near.meets(batch.bounds):
                        yield partial(batch.draw, camera=camera, theme=theme, bold=bold)
        # Sorted, since the order in which they were found would show where two dots overlap.
        dots = sorted(met for some in self.dots if near.meets(some.bounds) for met in some.meetings)
        for start in range(0, len(dots), DOTS_A_STROKE):
            yield partial(_draw_dots, dots[start : start + DOTS_A_STROKE], camera, theme)
        yield from scribbles.steps(self.pen_strokes, near, camera, theme)

    def draw(self, painter: Painter, camera: Camera, theme: Theme) -> None:
        for stroke in self.strokes(camera, theme, self.is_bold(camera)):
            stroke(painter)

    def differences_from(self, other: Crowd) -> tuple[list[Box], int]:
        """The boxes outside which the two look the same, and how many shapes only one has."""
        if self is other:
            return [], 0
        mine, theirs = set(self.cells), set(other.cells)
        parts: list[Cell | Dots] = [*(mine ^ theirs), *(set(self.dots) ^ set(other.dots))]
        shapes = _identities(mine - theirs) ^ _identities(theirs - mine)
        pens = {id(each): each for each in (*self.pen_strokes, *other.pen_strokes)}
        odd = set(map(id, self.pen_strokes)) ^ set(map(id, other.pen_strokes))
        return [part.bounds for part in (*parts, *(pens[key] for key in odd))], len(shapes)


def _identities(cells: Iterable[Cell]) -> set[int]:
    return set(map(id, chain.from_iterable(cell.items for cell in cells)))


class Dots:
    def __init__(self, meetings: list[Meeting]) -> None:
        self.meetings = meetings
        self.bounds = Box.around([met.at for met in meetings])


def _draw_dots(meetings: Sequence[Meeting], camera: Camera, theme: Theme, painter: Painter) -> None:
    draw_meetings(Pen(painter, camera), meetings, theme, SMALL_DOT)


class CrowdKeeper:
    """Makes each frame's crowd. Whatever is as it was in the frame before is the same object."""

    def __init__(self) -> None:
        self._crowd = Crowd()
        self._cells: dict[Key, Cell] = {}
        self._dots: dict[int, tuple[float, Sequence[Meeting], dict[Key, Dots]]] = {}

    def crowd(
        self,
        items: tuple[Item, ...],
        left_out: Sequence[Item],
        meetings: Sequence[Sequence[Meeting]],
        pen_strokes: Sequence[Annotation] = (),
    ) -> Crowd:
        """`meetings` come in parts, of which only those that have changed are gone through."""
        cells, known = cells_of(items), self._cells
        by_key, absent = dict(cells.by_key), set(map(id, left_out))
        for key in set(map(cells.key_of, left_out)):
            if rest := [item for item in by_key.pop(key).items if id(item) not in absent]:
                by_key[key] = (
                    known[key] if key in known and known[key].items == rest else Cell(rest)
                )
        for key, cell in by_key.items() - known.items():
            if key in known and known[key].items == cell.items:
                by_key[key] = known[key]  # A shape that was left out has moved on.
        dots = [d for part in enumerate(meetings) for d in self._grouped(*part, cells.side)]
        last = self._crowd
        if (cells.side, by_key, dots, pen_strokes) != (
            last.side,
            known,
            last.dots,
            last.pen_strokes,
        ):
            self._cells = by_key
            in_order = [by_key[key] for key in sorted(by_key)]
            self._crowd = Crowd(cells.side, in_order, dots, pen_strokes)
        return self._crowd

    def _grouped(self, part: int, meetings: Sequence[Meeting], side: float) -> Iterable[Dots]:
        known_side, known_meetings, known = self._dots.get(part, (side, (), {}))
        if side != known_side or not (meetings is known_meetings or meetings == known_meetings):
            known = {
                key: known[key] if key in known and known[key].meetings == group else Dots(group)
                for key, group in grouped(meetings, [met.at for met in meetings], side).items()
            }
            self._dots[part] = side, meetings, known
        return known.values()
