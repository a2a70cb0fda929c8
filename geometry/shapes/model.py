"""One model for every shape: points and a radius.

The points, exactly as they were given, make the shape's core: a point, a segment or a polygon.
The shape is everything within `radius` of its core.

Ask a shape for what you need rather than for its class. Where the kinds really differ, use a
`match` that ends in `assert_never`, so that mypy reports it when a kind is added to `Shape`.
"""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self, cast

from geometry.caching import cached
from geometry.shapes.box import Box
from geometry.shapes.moved_points import Columns, MovedPoints
from geometry.shapes.vector import ZERO, Vec, columns, make_tuple

DETAILED = 256
"""A polygon with more vertices than this remembers what it was made from."""


class MovedFrom(NamedTuple):
    """Much that is known of the first shape holds for this one too, which makes a drag quick."""

    shape: Polygon
    by: Vec
    rounding: float
    """How far a coordinate may be from where exact moves would have put it."""


class VariedFrom(NamedTuple):
    """The same for a drag of one vertex: the first shape differs from this one only there."""

    shape: Polygon
    vertex: int


class ShapeModel:
    """What every kind of shape offers. It is no `ABC`, which would make `isinstance` slow."""

    kind: ClassVar[str]
    """The kind's name in lower case."""
    closed: ClassVar[bool]
    """Whether an edge joins the last point to the first, so that the points enclose an inside."""
    filled: ClassVar[bool]
    """Whether this kind of shape has an area, rather than being a line."""
    has_radius: ClassVar[bool]
    """Whether this kind of shape is given a radius, which may still be 0."""

    moved_from: MovedFrom | None = None
    moved_points: MovedPoints | None = None
    varied_from: VariedFrom | None = None

    if TYPE_CHECKING:
        # Real properties here would stop a subclass from having dataclass fields of these names.
        @property
        def points(self) -> tuple[Vec, ...]: ...

        @property
        def radius(self) -> float: ...

    @abstractmethod
    def with_points(self, points: Iterable[Sequence[float]]) -> Self:
        """The same kind and radius on other points. Too many or too few raise `ValueError`."""

    def moved(self, by: Vec) -> Self:
        dx, dy = by.x, by.y
        return self.with_points([(x + dx, y + dy) for x, y in self.points])

    def with_vertex(self, index: int, point: Vec) -> Self:
        return self.with_points((*self.points[:index], point, *self.points[index + 1 :]))

    @property
    def lazy_points(self) -> Sequence[Vec]:
        """To count the points or read a few, which a dragged outline can do without making all."""
        return self.points if self.moved_points is None else self.moved_points

    @cached
    def columns(self) -> Columns:
        """Every x, and every y. A detailed polygon hands them on to those made from it."""
        return self.moved_points.columns if self.moved_points else columns(self.points)

    @cached
    def bounds(self) -> Box:
        box = Box.around(self.points)
        return box.grown(self.radius) if self.has_radius else box

    @property
    def is_round(self) -> bool:
        """Whether it has no sharp corner. A circle never has, even when its radius is 0."""
        return self.radius > 0 or (not self.closed and len(self.points) == 1)

    @property
    def edges(self) -> tuple[tuple[Vec, Vec], ...]:
        """The edges of the core. Edge i starts at point i, and a single point has none."""
        points = self.points
        return tuple(pairwise(points + points[:1] if self.closed else points))

    def support(self, direction: Vec) -> Vec:
        """The support point: the shape's furthest point in a direction, which may have any length.

        Of points that are equally far it takes the first. For the zero vector, all of them are.

        >>> Circle((1, 1), 2).support(Vec(0, 5))
        Vec(x=1.0, y=3.0)
        """
        furthest = max(self.points, key=direction.dot)
        if self.radius and direction.length:
            return furthest + direction.unit() * self.radius
        return furthest


@dataclass(frozen=True, init=False)
class Segment(ShapeModel):
    """The straight stretch from `start` to `end`, which may be the same point."""

    start: Vec
    end: Vec

    kind = "segment"
    closed = False
    filled = False
    has_radius = False

    def __init__(self, start: Sequence[float], end: Sequence[float]) -> None:
        object.__setattr__(self, "start", _finite_point(start))
        object.__setattr__(self, "end", _finite_point(end))

    @property
    def points(self) -> tuple[Vec, ...]:
        return self.start, self.end

    @property
    def radius(self) -> float:
        return 0.0

    def with_points(self, points: Iterable[Sequence[float]]) -> Segment:
        ends = tuple(points)
        if len(ends) != 2:
            raise ValueError(f"a segment needs 2 points, not {len(ends)}")
        return Segment(*ends)


class _PointsOnDemand:
    """A moved, detailed polygon makes its points when they are first read. In a drag, none is."""

    def __get__(self, polygon: Polygon | None, owner: type | None = None) -> tuple[Vec, ...]:
        if polygon is None or polygon.moved_points is None:
            raise AttributeError("points")  # Tells `dataclass` that there is no default.
        points = vars(polygon)["points"] = polygon.moved_points.whole
        return points


@dataclass(frozen=True, init=False)
class Polygon(ShapeModel):
    """A filled outline in either winding: convex, concave, flat or crossing itself."""

    points: tuple[Vec, ...] = cast("tuple[Vec, ...]", _PointsOnDemand())

    kind = "polygon"
    closed = True
    filled = True
    has_radius = False

    def __init__(self, points: Iterable[Sequence[float]]) -> None:
        object.__setattr__(self, "points", _finite_points(points))
        if len(self.points) < 3:
            raise ValueError(f"a polygon needs at least 3 vertices, not {len(self.points)}")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Polygon) or other.__class__ is not self.__class__:
            return NotImplemented
        if self.moved_points is None and other.moved_points is None:
            return self is other or self.points == other.points
        return self.bounds == other.bounds and self.lazy_points == other.lazy_points

    @property
    def radius(self) -> float:
        return 0.0

    def with_points(self, points: Iterable[Sequence[float]]) -> Polygon:
        return Polygon(points)

    def moved(self, by: Vec) -> Polygon:
        # Rounding keeps coordinates in order, so the moved bounds are the bounds of the moved
        # points. While they are finite, no point needs the constructor's check.
        dx, dy, (left, bottom, right, top) = by.x, by.y, self.bounds
        bounds = Box(left + dx, bottom + dy, right + dx, top + dy)
        if not all(type(side) is float and math.isfinite(side) for side in bounds):
            return super().moved(by)
        polygon = object.__new__(Polygon)
        if self.moved_from is None and len(self.points) <= DETAILED:
            points = tuple([make_tuple(Vec, (x + dx, y + dy)) for x, y in self.points])
            vars(polygon).update(points=points, bounds=bounds)
            return polygon
        first, so_far, rounding = self.moved_from or (self, ZERO, 0.0)
        moved_from = MovedFrom(first, so_far + by, rounding + math.ulp(max(map(abs, bounds))))
        vars(polygon).update(
            bounds=bounds, moved_from=moved_from, moved_points=self._moved_points(by)
        )
        return polygon

    def _moved_points(self, by: Vec) -> MovedPoints:
        """The ghost of a dragged outline is two moves from points that exist. None is further."""
        own = self.moved_points
        if own and not isinstance(own.origin, MovedPoints) and "points" not in vars(self):
            return MovedPoints(own, by, own.order)
        return MovedPoints(self.columns, by, range(len(self.lazy_points)))

    def with_vertex(self, index: int, point: Vec) -> Polygon:
        if len(self.points) <= DETAILED:
            return super().with_vertex(index, point)
        points, (xs, ys) = list(self.points), map(list.copy, self.columns)
        points[index] = _finite_point(point)
        xs[index], ys[index] = points[index]
        same_vertex = self.varied_from is not None and self.varied_from.vertex == index
        polygon = object.__new__(Polygon)
        vars(polygon).update(
            points=tuple(points),
            columns=(xs, ys),
            bounds=Box(min(xs), min(ys), max(xs), max(ys)),
            varied_from=self.varied_from if same_vertex else VariedFrom(self._bare, index),
        )
        return polygon

    @cached
    def _bare(self) -> Polygon:
        """A copy that was made from nothing, so that a run of edits does not keep them all."""
        return Polygon(self.points)


@dataclass(frozen=True, init=False)
class Circle(ShapeModel):
    """A filled disc. A radius of 0 makes it a point."""

    center: Vec
    radius: float

    kind = "circle"
    closed = False
    filled = True
    has_radius = True

    def __init__(self, center: Sequence[float], radius: float) -> None:
        object.__setattr__(self, "radius", _valid_radius(radius))
        object.__setattr__(self, "center", _finite_point(center))

    @property
    def points(self) -> tuple[Vec, ...]:
        return (self.center,)

    def with_points(self, points: Iterable[Sequence[float]]) -> Circle:
        centers = tuple(points)
        if len(centers) != 1:
            raise ValueError(f"a circle needs 1 point, not {len(centers)}")
        return Circle(centers[0], self.radius)


@dataclass(frozen=True, init=False)
class Capsule(ShapeModel):
    """Everything within `radius` of the segment from `start` to `end`, its spine."""

    start: Vec
    end: Vec
    radius: float

    kind = "capsule"
    closed = False
    filled = True
    has_radius = True

    def __init__(self, start: Sequence[float], end: Sequence[float], radius: float) -> None:
        object.__setattr__(self, "start", _finite_point(start))
        object.__setattr__(self, "end", _finite_point(end))
        object.__setattr__(self, "radius", _valid_radius(radius))

    @property
    def points(self) -> tuple[Vec, ...]:
        return self.start, self.end

    def with_points(self, points: Iterable[Sequence[float]]) -> Capsule:
        ends = tuple(points)
        if len(ends) != 2:
            raise ValueError(f"a capsule needs 2 points, not {len(ends)}")
        return Capsule(ends[0], ends[1], self.radius)


@dataclass(frozen=True, init=False)
class RoundedPolygon(ShapeModel):
    """Everything within `radius` of a filled polygon, which may be concave."""

    points: tuple[Vec, ...]
    radius: float

    kind = "rounded"
    closed = True
    filled = True
    has_radius = True

    def __init__(self, points: Iterable[Sequence[float]], radius: float) -> None:
        object.__setattr__(self, "points", _finite_points(points))
        object.__setattr__(self, "radius", _valid_radius(radius))
        if len(self.points) < 3:
            raise ValueError(f"a rounded polygon needs at least 3 vertices, not {len(self.points)}")

    def with_points(self, points: Iterable[Sequence[float]]) -> RoundedPolygon:
        return RoundedPolygon(points, self.radius)


Shape = Segment | Polygon | Circle | Capsule | RoundedPolygon


def shape_around(points: Sequence[Vec], radius: float) -> Shape:
    """The simplest kind of shape that has this core and radius.

    >>> shape_around([Vec(0, 0), Vec(1, 0)], 2).kind
    'capsule'
    """
    if len(points) == 1:
        return Circle(points[0], radius)
    if len(points) == 2:
        return Capsule(points[0], points[1], radius) if radius else Segment(*points)
    return RoundedPolygon(points, radius) if radius else Polygon(points)


def _valid_radius(radius: float) -> float:
    if not (math.isfinite(radius) and radius >= 0):
        raise ValueError(f"a radius must be finite and not negative, not {radius}")
    return float(radius)


def _finite_point(pair: Sequence[float]) -> Vec:
    return _finite_points((pair,))[0]


def _finite_points(pairs: Iterable[Sequence[float]]) -> tuple[Vec, ...]:
    points = []
    for pair in pairs:
        x, y = pair
        if not (math.isfinite(x) and math.isfinite(y)):
            raise ValueError(f"({x}, {y}) is not a finite point")
        if type(pair) is Vec and type(x) is type(y) is float:
            points.append(pair)
        else:
            points.append(make_tuple(Vec, (float(x), float(y))))
    return tuple(points)
