"""Points and directions in the plane."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple


class Vec(NamedTuple):
    """An immutable point or direction. y points up.

    >>> Vec(1, 2) + Vec(3, 4) * 2
    Vec(x=7, y=10)
    """

    x: float
    y: float

    def __add__(self, other: Vec) -> Vec:  # type: ignore[override]
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> Vec:  # type: ignore[override]
        return Vec(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> Vec:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vec:
        return Vec(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec:
        return Vec(-self.x, -self.y)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y

    def cross(self, other: Vec) -> float:
        """Positive when `other` points to the left of this vector."""
        return self.x * other.y - self.y * other.x

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def unit(self) -> Vec:
        """The same direction at length 1. The zero vector has none, so it raises."""
        length = self.length
        if length == 0:
            raise ValueError("the zero vector has no direction")
        return self / length

    def perpendicular(self) -> Vec:
        """A quarter turn counter-clockwise."""
        return Vec(-self.y, self.x)

    def rotated(self, radians: float) -> Vec:
        cos, sin = math.cos(radians), math.sin(radians)
        return Vec(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def towards(self, other: Vec, fraction: float) -> Vec:
        """The point that lies `fraction` of the way to `other`."""
        x, y = self.x, self.y
        return Vec(x + (other.x - x) * fraction, y + (other.y - y) * fraction)


ZERO = Vec(0.0, 0.0)

make_tuple = tuple.__new__
"""`make_tuple(Vec, (x, y))` is `Vec(x, y)` at half the cost, for the innermost loops."""


def columns(points: Iterable[Vec]) -> tuple[list[float], list[float]]:
    """Every x, and every y. A pass over these is much quicker than one that unpacks each point."""
    numbers = list(chain.from_iterable(points))
    return numbers[::2], numbers[1::2]


def without_negative_zero(vector: Vec) -> Vec:
    """The same vector with any -0.0 made 0.0, which is what adding 0.0 does.

    The two zeros are equal, but -0.0 prints with its sign, and turns `atan2`'s π into -π.

    >>> without_negative_zero(-Vec(1.0, 0.0))
    Vec(x=-1.0, y=0.0)
    """
    return Vec(vector.x + 0.0, vector.y + 0.0)


def opposite(vector: Vec) -> Vec:
    """Like `-vector`, but a zero stays 0.0 rather than becoming -0.0."""
    return ZERO - vector
