"""The ticks, the zero and the numbers of a projection axis."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.explain.numbers import short
from app.render.camera import Camera
from app.render.clipping import span_inside
from app.render.painter import Ink, Painter
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.text import MONO_SMALL, text_width

TICK_PIXELS = 28
FURTHEST_ZERO = 1e12
"""In pixels. From further away, rounding would shake the ticks."""
LONGEST_NUMBER = 3
CLEARANCE = 30
Ticks = tuple[tuple[float, float], ...]
"""The value and the distance of each."""


class NumberLine(NamedTuple):
    """Distances are in pixels, from `origin` towards `along`."""

    origin: Pixel
    along: Pixel
    outward: Pixel

    def at(self, distance: float, aside: float = 0.0) -> Pixel:
        """`aside` is towards `outward`."""
        origin, along, outward = self.origin, self.along, self.outward
        x = origin.x + along.x * distance + outward.x * aside
        return Pixel(x, origin.y + along.y * distance + outward.y * aside)

    def distance_of(self, pixel: Pixel) -> float:
        return (pixel.x - self.origin.x) * self.along.x + (pixel.y - self.origin.y) * self.along.y

    def ticks(self, camera: Camera, room: Rect, zero: float, first: float, last: float) -> Ticks:
        """Those in sight between two distances."""
        visible = span_inside(self.origin, self.along, room)
        if visible is None or not abs(zero) < FURTHEST_ZERO:
            return ()
        step = camera.step_of(TICK_PIXELS)
        pitch = step * camera.zoom
        low, high = max(first, visible[0]) - zero, min(last, visible[1]) - zero
        indexes = range(math.ceil(low / pitch), math.floor(high / pitch) + 1) if low < high else ()
        return tuple([(index * step, zero + index * pitch) for index in indexes])


def draw_ticks(painter: Painter, line: NumberLine, ticks: Ticks, color: int) -> None:
    for value, distance in ticks:
        arm, ink = (3.5, Ink(color, 1.0, 1.0)) if value else (11, Ink(color, 1.0, 1.8))
        painter.line(line.at(distance, -arm), line.at(distance, arm), ink)


def draw_numbers(
    pen: Pen, line: NumberLine, ticks: Ticks, color: int, ends: Sequence[float], taken: list[Rect]
) -> None:
    """`ends` are those of the shadows, which have numbers of their own."""
    low, high = min(ends, default=math.inf) - CLEARANCE, max(ends, default=-math.inf) + CLEARANCE
    for value, distance in ticks:
        clear = not low < distance < high if value else all(abs(distance - e) > 0.5 for e in ends)
        if clear and len(text := short(value)) <= LONGEST_NUMBER:
            place = line.at(distance, 21)
            half = Pixel(text_width(text, MONO_SMALL), MONO_SMALL.size) / 2
            box = Rect(*(place - half), *(place + half))
            if pen.camera.viewport.holds(box) and not any(map(box.meets, taken)):
                pen.painter.text(text, *place, MONO_SMALL, color, "center")
                taken.append(box)
