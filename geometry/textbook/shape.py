"""The one kind of shape that the textbook algorithms need."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from geometry.shapes.vector import Vec


class Shape(NamedTuple):
    """Everything within `radius` of a point, a segment or a polygon."""

    points: Sequence[Vec]
    radius: float = 0.0


def as_shape(given: Any) -> Shape:
    """A shape from a list of (x, y), or from a dict with "radius" and "center" or "points"."""
    if isinstance(given, dict):
        points = given["points"] if "points" in given else [given["center"]]
        return Shape([Vec(x, y) for x, y in points], given["radius"])
    return Shape([Vec(x, y) for x, y in given])


def edges(points: Sequence[Vec]) -> list[tuple[Vec, Vec]]:
    """The start and end of each edge that has a length."""
    pairs = list(zip(points, [*points[1:], points[0]], strict=True))
    if len(points) == 2:
        pairs.pop()  # A segment has no closing edge.
    return [(start, end) for start, end in pairs if start != end]
