"""Cuts geometry down to the viewport in doubles, because Skia works in 32-bit floats."""

import math
from collections.abc import Sequence

from geometry import Box, Vec

ARC_EDGES = 64


def span_inside(origin: Vec, direction: Vec, box: Box) -> tuple[float, float] | None:
    """The range of t for which origin + t·direction lies in the box."""
    first, last = -math.inf, math.inf
    for start, step, low, high in (
        (origin.x, direction.x, box.min_x, box.max_x),
        (origin.y, direction.y, box.min_y, box.max_y),
    ):
        if step:
            enter, leave = (low - start) / step, (high - start) / step
            first, last = max(first, min(enter, leave)), min(last, max(enter, leave))
        elif not low <= start <= high:
            return None
    return (first, last) if first <= last else None


def clip_segment(start: Vec, end: Vec, box: Box) -> tuple[Vec, Vec] | None:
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


def clip_loop(points: Sequence[Vec], box: Box) -> Sequence[Vec]:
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


def visible_wedge(center: Vec, radius: float, box: Box) -> Sequence[Vec]:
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


def _sides(box: Box) -> tuple[tuple[int, float, int], ...]:
    return (0, box.min_x, -1), (0, box.max_x, 1), (1, box.min_y, -1), (1, box.max_y, 1)


def _cut(first: Vec, second: Vec, axis: int, limit: float) -> Vec:
    # Starting from the nearer end keeps the digits that matter.
    near, far = sorted((first, second), key=lambda point: abs(point[axis] - limit))
    point = near.towards(far, (limit - near[axis]) / (far[axis] - near[axis]))
    return Vec(limit, point.y) if axis == 0 else Vec(point.x, limit)
