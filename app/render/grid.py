"""A grid that adapts to the zoom, with its numbers along two edges."""

import math
from functools import lru_cache

from app.explain.numbers import exact
from app.render.camera import Camera
from app.render.painter import Font, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import text_width
from app.render.theme import Theme
from geometry import Vec

TICK_FONT = Font("mono", 10.5)
SMALLEST_NUMBERED = 185
"""In a smaller picture, the labels need the room."""


def draw_grid_lines(painter: Painter, camera: Camera, theme: Theme) -> None:
    left, top, right, bottom = camera.viewport
    xs, ys = _lines(camera)
    for on_origin, color in ((False, theme.grid), (True, theme.origin)):
        for x in (x for n, x in xs.items() if (n == 0) == on_origin):
            painter.rule(Pixel(x - 0.5, top), Pixel(x - 0.5, bottom), color)
        for y in (y for n, y in ys.items() if (n == 0) == on_origin):
            painter.rule(Pixel(left, y - 0.5), Pixel(right, y - 0.5), color)


def draw_grid_numbers(
    painter: Painter, camera: Camera, theme: Theme, top_clear: float, on_plates: bool
) -> None:
    """`top_clear` pixels at the top stay free of numbers."""
    for text, box in grid_numbers(camera, top_clear):
        if on_plates:
            painter.fill(box.grown(2), theme.canvas, 0.9)
        painter.text(text, box.left, box.center.y, TICK_FONT, theme.muted)


@lru_cache(maxsize=4)
def grid_numbers(camera: Camera, top_clear: float) -> tuple[tuple[str, Rect], ...]:
    """Each with the box that it fills, which labels keep off."""
    if min(camera.viewport.width, camera.viewport.height) < SMALLEST_NUMBERED:
        return ()
    found: list[tuple[str, Rect]] = []

    def add(value: float, x: float, y: float, centred: bool) -> None:
        width = text_width(text := _tick(value, step), TICK_FONT)
        x -= width / 2 * centred
        found.append((text, Rect(x, y - 5, x + width, y + 5)))

    left, top, right, bottom = camera.viewport
    (xs, ys), step = _lines(camera), camera.grid_step
    widest = max((text_width(_tick(n * step, step), TICK_FONT) for n in list(xs)[:4]), default=0)
    every = 2 ** max(1, math.ceil(math.log2((widest + 24) / (step * camera.zoom))))
    for n, x in xs.items():
        if n % every == 0 and left + widest / 2 + 4 < x < right - widest / 2 - 4:
            add(n * step, x, bottom - 12, centred=True)
    for n, y in ys.items():
        if n % 2 == 0 and top + top_clear + 8 < y < bottom - 26:
            add(n * step, left + 8, y, centred=False)
    return tuple(found)


def _lines(camera: Camera) -> tuple[dict[int, float], dict[int, float]]:
    """Where on screen each column and each row is, by its number."""
    step, visible = camera.grid_step, camera.visible
    columns = _multiples(visible.min_x, visible.max_x, step)
    rows = _multiples(visible.min_y, visible.max_y, step)
    return (
        {n: camera.to_screen(Vec(n * step, 0)).x for n in columns},
        {n: camera.to_screen(Vec(0, n * step)).y for n in rows},
    )


def _multiples(low: float, high: float, step: float) -> range:
    return range(math.ceil(low / step), math.floor(high / step) + 1)


@lru_cache(maxsize=256)
def _tick(value: float, step: float) -> str:
    """The value in full if that is short, and else to the digits that set it apart."""
    if len(exact(value)) <= 7 or (value.is_integer() and abs(value) < 1e9):
        return exact(value)
    digits = math.ceil(math.log10(abs(value) / step)) + 2
    return exact(float(f"{value:.{digits}g}"))
