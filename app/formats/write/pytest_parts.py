"""What every exported test is made of: its parts, its shapes as source, and its tolerance."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from app.document.scene import Item
from app.explain import wording
from app.formats.plain_text import one_line
from app.formats.write import pytest_templates as templates
from geometry import Box, Capsule, Circle, Impact, Polygon, RoundedPolygon, Segment, Shape, Vec
from geometry.queries.points import centroid

_LINE_WIDTH = 88


class Parts(NamedTuple):
    contract: str
    """What the user's function is to return."""
    constants: list[str]
    body: str
    parameters: str = "a, b"


def tolerance_for(boxes: Sequence[Box], depth: float = 0.0) -> float:
    """Loose enough for doubles at these coordinates; tight enough to see a shallow overlap."""
    size = max(box.longer_side for box in boxes)
    rounding = 64 * math.ulp(max(abs(side) for box in boxes for side in box))
    wanted = min(size * 1e-6, depth / 100 or math.inf)
    return float(f"{max(wanted, size * 2e-9, rounding):.0e}")


def tolerance_line(tolerance: float) -> str:
    return f"TOLERANCE = {tolerance!r}"


def time_lines(impact: Impact | None) -> list[str]:
    if impact is None:
        return []
    return [f"TIME = {impact.time!r}", tolerance_line(max(1e-6, 2 * impact.time_error))]


def spin_lines(items: dict[str, Item]) -> Iterator[str]:
    """For each item, by the suffix of its constants."""
    yield templates.ABOUT_SPIN
    for suffix, item in items.items():
        yield f"SPIN{suffix} = {item.spin!r}"
        yield f"PIVOT{suffix} = {point_text(item.pivot or centroid(item.shape))}"


def shape_lines(constant: str, item: Item) -> Iterator[str]:
    called = "" if item.name == constant else f' is "{one_line(item.name)}"'
    yield f"# {constant}{called}: {wording.shape_summary(item.shape)}."
    yield from _literal(f"{constant} = ", item.shape)


def shape_list_lines(constant: str, items: Sequence[Item]) -> Iterator[str]:
    yield f"{constant} = ["
    for item in items:
        yield f'    # "{one_line(item.name)}"'
        *lines, last = _literal("", item.shape)
        yield from (f"    {line}" for line in (*lines, f"{last},"))
    yield "]"


def _literal(start: str, shape: Shape) -> list[str]:
    match shape:
        case Circle(center, radius):
            return [f'{start}{{"center": {point_text(center)}, "radius": {radius!r}}}']
        case Capsule() | RoundedPolygon():
            *lines, last = listed(f'{start}{{"points": ', shape.points)
            return [*lines, f'{last}, "radius": {shape.radius!r}}}']
        case Segment() | Polygon():
            return listed(start, shape.points)
        case _:
            assert_never(shape)


def listed(start: str, points: Sequence[Vec]) -> list[str]:
    line = f"{start}[{', '.join(map(point_text, points))}]"
    if len(line) <= _LINE_WIDTH:
        return [line]
    return [f"{start}[", *(f"    {point_text(point)}," for point in points), "]"]


def point_text(point: Vec) -> str:
    return f"({point.x!r}, {point.y!r})"
