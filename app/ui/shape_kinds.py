"""Where editing differs between the kinds of shape, beyond their points and radius."""

from typing import assert_never

from app.document import shaping
from geometry import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape


def has_vertices(shape: Shape) -> bool:
    """Whether its points are handles, between which more can be inserted."""
    match shape:
        case Segment() | Polygon() | Capsule() | RoundedPolygon():
            return True
        case Circle():
            return False
        case _:
            assert_never(shape)


def has_rim(shape: Shape) -> bool:
    """Whether its radius can be dragged and typed, even while that is 0."""
    match shape:
        case Segment() | Polygon():
            return False
        case Circle() | Capsule() | RoundedPolygon():
            return True
        case _:
            assert_never(shape)


def with_radius(shape: Shape, radius: float) -> Shape:
    return shaping.with_radius(shape, radius)


def without_vertex(shape: Shape, index: int) -> Shape | None:
    """None when no shape would be left."""
    match shape:
        case Segment() | Circle() | Capsule():
            return None
        case Polygon() | RoundedPolygon():
            return shaping.without_vertex(shape, index)
        case _:
            assert_never(shape)
