"""Things to draw, in world coordinates. Widths are in pixels, and colours come from roles."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from app.explain.roles import Role
from geometry import Shape, Vec
from geometry.results import Loop, Shadow


class Body(NamedTuple):
    """A shape, outlined and tinted."""

    shape: Shape
    role: Role
    width: float = 2.0
    fill: float = 0.14
    dashed: bool = False
    alpha: float = 1.0


class Area(NamedTuple):
    """The union of counter-clockwise loops."""

    loops: tuple[Loop, ...]
    role: Role
    alpha: float


class Stroke(NamedTuple):
    points: tuple[Vec, ...]
    role: Role
    width: float = 2.0
    dashed: bool = False
    alpha: float = 1.0


class WholeLine(NamedTuple):
    """A dashed line without ends."""

    through: Vec
    direction: Vec
    role: Role
    alpha: float = 0.5


class Arrow(NamedTuple):
    start: Vec
    end: Vec
    role: Role
    width: float = 2.0
    dashed: bool = False
    stop_short: float = 0.0
    """Pixels to leave free at the tip, for a vertex drawn there."""


class Dot(NamedTuple):
    at: Vec
    role: Role
    style: Literal["vertex", "small", "solid", "hit", "hollow", "diamond", "cross", "ring"] = (
        "small"
    )
    spacing: float = math.inf
    """As for a label."""


class Label(NamedTuple):
    text: str
    at: Vec
    role: Role
    style: Literal["boxed", "name", "other", "symbol", "small"] = "small"
    away: Vec | None = None
    """The side of `at` to prefer. Without one, a name sits on the point itself."""
    spacing: float = math.inf
    """The distance to the next label of its kind. It is left out when that is tiny on screen."""


class Projection(NamedTuple):
    """An axis with both shadows. The renderer puts it where there is room."""

    axis: Vec
    shapes: tuple[Shape, Shape]
    shadows: tuple[Shadow, Shadow]
    push: float
    """How far the first shape must move to part the shadows. Below 0 it is a gap."""
    backwards: bool
    """Whether that move is against the axis."""
    show: Literal["axis", "drop", "shadows", "numbers", "verdict"] = "verdict"
    progress: float = 1.0
    """How far the vertices have dropped."""
    faint: bool = False
    name: str = ""


class SecondView(NamedTuple):
    """A picture beside the shapes. Its camera shows `extent`, at their scale if it can."""

    title: str
    marks: tuple["Mark", ...]
    extent: tuple[Vec, ...]


Mark = Body | Area | Stroke | WholeLine | Arrow | Dot | Label | Projection | SecondView


def reach_across(shapes: Sequence[Shape], across: Vec, origin: Vec) -> tuple[float, float]:
    """Roughly how far the shapes extend along a unit vector, for setting an axis beside them."""
    (x, y), (across_x, across_y) = origin, across
    ends = [
        (point.x - x) * across_x + (point.y - y) * across_y + reach
        for shape in shapes
        for reach in {-shape.radius, shape.radius}
        for point in shape.lazy_points[:: len(shape.lazy_points) // 64 + 1]
    ]
    return min(ends), max(ends)
