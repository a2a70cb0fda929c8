"""The three kinds of shape. Each keeps its vertices exactly as they were given."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from geometry.box import Box
from geometry.caching import cached
from geometry.vector import Vec


def _point(pair: Sequence[float]) -> Vec:
    x, y = pair
    if not (math.isfinite(x) and math.isfinite(y)):
        raise ValueError(f"({x}, {y}) is not a finite point")
    return Vec(float(x), float(y))


@dataclass(frozen=True, init=False)
class Segment:
    """The straight stretch from `start` to `end`, which may be the same point."""

    start: Vec
    end: Vec

    def __init__(self, start: Sequence[float], end: Sequence[float]) -> None:
        object.__setattr__(self, "start", _point(start))
        object.__setattr__(self, "end", _point(end))

    @property
    def points(self) -> tuple[Vec, ...]:
        return self.start, self.end

    @cached
    def bounds(self) -> Box:
        return Box.around(self.points)

    def moved(self, by: Vec) -> Segment:
        return Segment(self.start + by, self.end + by)


@dataclass(frozen=True, init=False)
class Polygon:
    """A filled outline in either winding: convex, concave, flat or crossing itself."""

    points: tuple[Vec, ...]

    def __init__(self, points: Iterable[Sequence[float]]) -> None:
        object.__setattr__(self, "points", tuple(map(_point, points)))
        if len(self.points) < 3:
            raise ValueError(f"a polygon needs at least 3 vertices, not {len(self.points)}")

    @cached
    def bounds(self) -> Box:
        return Box.around(self.points)

    def moved(self, by: Vec) -> Polygon:
        return Polygon(point + by for point in self.points)


@dataclass(frozen=True, init=False)
class Circle:
    """A filled disc. A radius of 0 makes it a point."""

    center: Vec
    radius: float

    def __init__(self, center: Sequence[float], radius: float) -> None:
        if not (math.isfinite(radius) and radius >= 0):
            raise ValueError(f"a radius must be finite and not negative, not {radius}")
        object.__setattr__(self, "center", _point(center))
        object.__setattr__(self, "radius", float(radius))

    @property
    def points(self) -> tuple[Vec, ...]:
        return (self.center,)

    @cached
    def bounds(self) -> Box:
        return Box.around(self.points).grown(self.radius)

    def moved(self, by: Vec) -> Circle:
        return Circle(self.center + by, self.radius)


Shape = Segment | Polygon | Circle
