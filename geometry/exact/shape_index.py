"""The broad phase: a bounding volume hierarchy of shapes.

Boxes alone fail on long slanted shapes, whose boxes all meet however far apart the shapes are. So
slender shapes are grouped with those that lie alongside, and a group is also fenced in by the two
long sides of its convex hull. Testing against a fence is one axis of the separating axis test.
"""

from __future__ import annotations

import math
import sys
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from geometry.caching import cached, cached_on_argument
from geometry.pacing import checkpoint, pausing
from geometry.results import Loop
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.hull import hull_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec

_LEAF_SIZE = 8
_SLENDER = 4
"""A slender shape is at least this many times as long as it is wide."""


class _Fence(NamedTuple):
    """The half-plane of points whose projection on the outward unit `normal` is at most `limit`."""

    normal: Vec
    limit: float
    facing: float
    """The angle of an edge that would face this one."""


class _Volume:
    """Everything within `radius` of a convex hull, given counter-clockwise from the leftmost."""

    def __init__(self, hull: Loop, radius: float, box: Box) -> None:
        self.hull = hull
        # Projections are rounded, so the reach allows for that and no meeting is ever missed.
        rounding = 64 * sys.float_info.epsilon * sum(map(abs, box)) + sys.float_info.min
        self.reach = radius + rounding
        ends = hull[1:] + hull[:1]
        self.angles = list(map(_angle, hull, ends))
        lengths = list(map(math.dist, hull, ends))
        longest = self.angles[lengths.index(max(lengths))]
        # The other long side is the edge that runs furthest back along the longest.
        advances = [n * math.cos(a - longest) for n, a in zip(lengths, self.angles, strict=True)]
        opposite = self.angles[advances.index(min(advances))]
        self.fences = self._fence(longest), self._fence(opposite)

    def _fence(self, angle: float) -> _Fence:
        normal = Vec(math.sin(angle), -math.cos(angle))
        facing = angle + math.pi if angle <= math.pi / 2 else angle - math.pi
        return _Fence(normal, normal.dot(self.support(angle)) + self.reach, facing)

    def support(self, angle: float) -> Vec:
        """The corner that lies furthest to the right of an edge at this angle."""
        return self.hull[bisect_left(self.angles, angle) % len(self.hull)]

    def excludes(self, other: _Volume) -> bool:
        """Whether `other` lies wholly beyond one of the fences."""
        for (normal_x, normal_y), limit, facing in self.fences:
            x, y = other.support(facing)
            if x * normal_x + y * normal_y - other.reach > limit:
                return True
        return False


def _angle(start: Vec, end: Vec) -> float:
    """From -90 to 270 degrees, so that the angles of a hull's edges rise."""
    if start <= end:
        return math.atan2(end.y - start.y, end.x - start.x + 0.0)  # Adding 0.0 turns -0.0 into 0.0.
    return math.atan2(start.y - end.y, start.x - end.x + 0.0) + math.pi


class _Leaf:
    """What the tree needs to know of one shape."""

    def __init__(self, shape: Shape) -> None:
        self.box, self.radius = shape.bounds, shape.radius
        self.center = self.box.center
        self._points, self._corners = shape.points, tuple(outline_of(shape).convex_corners)
        self.slender = (
            not self._is_plainly_stout() and self._width() * _SLENDER < self.box.longer_side
        )

    @cached
    def volume(self) -> _Volume:
        return _Volume(self._corners or hull_of(self._points), self.radius, self.box)

    @property
    def normal(self) -> Vec:
        return self.volume.fences[0].normal

    def _width(self) -> float:
        normal, limit, facing = self.volume.fences[0]
        return limit - normal.dot(self.volume.support(facing)) + self.radius

    def _is_plainly_stout(self) -> bool:
        """Spares most shapes their volume: the area between four vertices needs some width."""
        points, count = self._points, len(self._points)
        a, b, c, d = points[0], points[count // 4], points[count // 2], points[3 * count // 4]
        area = abs((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2
        width, height = self.box.width, self.box.height
        return area * _SLENDER > math.hypot(width, height) * max(width, height)


@cached_on_argument
def _leaf_of(shape: Shape) -> _Leaf:
    return _Leaf(shape)


_Numbered = tuple[int, _Leaf]
_number = itemgetter(0)


class _Group:
    """A node of the tree. Each child comes with the highest number of a shape in it."""

    def __init__(self, members: list[_Numbered]) -> None:
        self.children: Sequence[tuple[int, _Leaf | _Group]] = members
        if len(members) > _LEAF_SIZE:
            checkpoint()
            self.children = [(max(map(_number, half)), _Group(half)) for half in _halves(members)]
        children = [child for _, child in self.children]
        self.box: Box = Box.enclosing([child.box for child in children])
        self.radius: float = max([child.radius for child in children])
        self.slender: bool = True in [child.slender for child in children]

    @cached
    def volume(self) -> _Volume:
        checkpoint()
        corners = [point for _, child in self.children for point in child.volume.hull]
        return _Volume(hull_of(corners), self.radius, self.box)


class ShapeIndex:
    """A fixed set of numbered shapes. It never misses a meeting, but may offer a near miss.

    >>> from geometry import Segment
    >>> index = ShapeIndex({0: Segment((0, 0), (9, 9)), 1: Segment((2, 0), (11, 9))})
    >>> index.near(Segment((5, 4), (4, 5)))
    [0]
    """

    def __init__(self, shapes: Mapping[int, Shape]) -> None:
        # An outline that crosses itself meets nothing.
        self._shapes = {
            number: shape
            for number, shape in pausing(shapes.items(), 20)
            if not outline_of(shape).crossing
        }
        members = [(number, _leaf_of(shape)) for number, shape in pausing(self._shapes.items(), 20)]
        self._roots = [_Group(members)] if members else []

    def near(self, shape: Shape, above: int = -1) -> list[int]:
        """The numbers of the shapes that may meet `shape`, in rising order."""
        probe = _leaf_of(shape)
        left, bottom, right, top = probe.box
        found = []
        groups = list(self._roots)
        for group in pausing(groups, 100):  # The list grows as the loop runs.
            for number, child in group.children:
                min_x, min_y, max_x, max_y = child.box
                if (
                    number <= above
                    or min_x > right
                    or left > max_x
                    or min_y > top
                    or bottom > max_y
                ):
                    continue
                if (probe.slender or child.slender) and _separated(probe.volume, child.volume):
                    continue
                if isinstance(child, _Group):
                    groups.append(child)
                else:
                    found.append(number)
        return sorted(found)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Every two shapes that may meet, as (i, j) with i < j, in rising order, on demand."""
        for number in pausing(sorted(self._shapes), 10):
            for other in self.near(self._shapes[number], above=number):
                yield number, other


def _separated(a: _Volume, b: _Volume) -> bool:
    return b.excludes(a) or a.excludes(b)


def _halves(members: list[_Numbered]) -> tuple[list[_Numbered], list[_Numbered]]:
    """Split along a shape that is long for its group, or else across the group's longer side."""
    xs, ys = [leaf.center[0] for _, leaf in members], [leaf.center[1] for _, leaf in members]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    places, long_enough = xs if width >= height else ys, max(width, height) / _SLENDER
    long = [(n, leaf) for n, leaf in members if leaf.slender and leaf.box.longer_side > long_enough]
    count = len(members) // 2
    if long:
        # Shapes that do not cross the pivot stay on their side of it, in a fan as well as in a row.
        _, pivot = _sorted_along(long, long[0][1].normal)[len(long) // 2]
        (x, y), line = pivot.normal, pivot.normal.dot(pivot.center)
        across = [x * at_x + y * at_y for at_x, at_y in zip(xs, ys, strict=True)]
        behind = sum([place < line for place in across])
        if min(behind, len(members) - behind) > len(members) // 8:
            places, count = across, behind
    ordered = [members[index] for index in sorted(range(len(members)), key=places.__getitem__)]
    return ordered[:count], ordered[count:]


def _sorted_along(members: list[_Numbered], axis: Vec) -> list[_Numbered]:
    return sorted(members, key=lambda member: axis.dot(member[1].center))
