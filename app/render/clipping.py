"""Cuts geometry down to the viewport in doubles, because Skia works in 32-bit floats."""

import math
from collections.abc import Sequence

from app.render.pixels import Pixel, Rect

ARC_EDGES = 64


def span_inside(origin: Pixel, direction: Pixel, box: Rect) -> tuple[float, float] | None:
    """The range of t for which origin + t·direction lies in the box."""
    first, last = -math.inf, math.inf
    for start, step, low, high in (
        (origin.x, direction.x, box.left, box.right),
        (origin.y, direction.y, box.top, box.bottom),
    ):
        if step:
            enter, leave = (low - start) / step, (high - start) / step
            if enter > leave:
                enter, leave = leave, enter
            if enter > first:
                first = enter
            if leave < last:
                last = leave
        elif not low <= start <= high:
            return None
    return (first, last) if first <= last else None


def clip_segment(start: Pixel, end: Pixel, box: Rect) -> tuple[Pixel, Pixel] | None:
    if box.contains(start) and box.contains(end):
        return start, end
    kept = [start, end]
    for axis, limit, sign in _sides(box):
        outside = [(point[axis] - limit) * sign > 0 for point in kept]
        if all(outside):
            return None
        if any(outside):
            kept[outside[1]] = _cut(kept[0], kept[1], axis, limit)
    return kept[0], kept[1]


def clip_loop(points: Sequence[Pixel], box: Rect) -> Sequence[Pixel]:
    """Sutherland–Hodgman. The new edges run along the box, so give it a margin."""
    if all(map(box.contains, points)):
        return points
    for axis, limit, sign in _sides(box):
        kept = []
        for previous, point in zip((*points[-1:], *points), points, strict=False):
            inside = (point[axis] - limit) * sign <= 0
            if inside != ((previous[axis] - limit) * sign <= 0):
                kept.append(_cut(previous, point, axis, limit))
            if inside:
                kept.append(point)
        points = kept
    return points


def visible_wedge(center: Pixel, radius: float, box: Rect) -> Sequence[Pixel]:
    """The part of a huge circle that reaches into the box, as a loop."""
    towards = box.center - center
    reach = math.hypot(box.width, box.height)
    if towards.length < radius - reach:
        return box.corners
    if towards.length > radius + reach:
        return ()
    spread = reach / radius
    rim = towards.unit() * radius
    turns = (spread * (2 * index / ARC_EDGES - 1) for index in range(ARC_EDGES + 1))
    return clip_loop([center, *(center + rim.rotated(turn) for turn in turns)], box)


def _sides(box: Rect) -> tuple[tuple[int, float, int], ...]:
    return (0, box.left, -1), (0, box.right, 1), (1, box.top, -1), (1, box.bottom, 1)


def _cut(first: Pixel, second: Pixel, axis: int, limit: float) -> Pixel:
    # Starting from the nearer end keeps the digits that matter.
    near, far = sorted((first, second), key=lambda point: abs(point[axis] - limit))
    point = near.towards(far, (limit - near[axis]) / (far[axis] - near[axis]))
    return Pixel(limit, point.y) if axis == 0 else Pixel(point.x, limit)
