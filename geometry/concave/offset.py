"""The outline of any shape with a radius."""

from __future__ import annotations

from geometry.caching import cached_on_argument
from geometry.shapes import Shape
from geometry.shapes.arcs import ArcLoop, arcs_around
from geometry.shapes.outline import outline_of


@cached_on_argument
def rounded_outline(shape: Shape) -> tuple[ArcLoop, ...]:
    """The loops round a shape that has a radius. Those round holes run clockwise."""
    outline = outline_of(shape)
    if outline.is_convex:
        return (arcs_around(outline.convex_corners, shape.radius),)
    raise NotImplementedError("the outline of a concave shape with a radius")
