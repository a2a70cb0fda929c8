"""Exact arithmetic in integers and fractions, and rounding its results back to doubles.

Every double is a whole number times a power of two, so a set of them can be scaled to integers.
Python's integers never overflow, and are far quicker than its fractions.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from geometry.pacing import pausing
from geometry.shapes.vector import Vec, without_negative_zero

IntVec = tuple[int, int]
"""A point or direction in the integer coordinates of a `Lattice`."""

SMALLEST = math.ulp(0.0)
LARGEST = sys.float_info.max
_ROOT_BITS = 96
"""How many binary places of a square root are computed."""


def divide(numerator: int, denominator: int) -> float:
    """The nearest double, except that it is never infinite, and 0 only when the quotient is."""
    if numerator == 0:
        return 0.0
    try:
        size = abs(numerator / denominator) or SMALLEST
    except OverflowError:
        size = LARGEST
    return size if (numerator > 0) == (denominator > 0) else -size


def rounded(value: Fraction | int) -> float:
    return divide(value.numerator, value.denominator)


def plus_root(term: int, factor: int, radicand: int) -> Fraction:
    """term + factor·√radicand, to 28 digits however much cancels. Its sign is exact."""
    if factor == 0:
        return Fraction(term)
    root = math.isqrt(radicand << 2 * _ROOT_BITS)
    if term * factor >= 0:
        return Fraction((term << _ROOT_BITS) + factor * root, 1 << _ROOT_BITS)
    # The signs differ, so digits could cancel. In (t² − f²·r) / (t − f·√r), which is the same
    # number, only exact integers cancel.
    difference = term * term - factor * factor * radicand
    return Fraction(difference << _ROOT_BITS, (term << _ROOT_BITS) - factor * root)


def unit_along(x: int, y: int) -> Vec:
    """The unit vector along (x, y), which may be too large for doubles but must not be zero."""
    longest = max(abs(x), abs(y))
    return without_negative_zero(Vec(x / longest, y / longest).unit())


class Lattice(NamedTuple):
    """A grid with spacing 1 / `scale`, a power of two, whose points have integer coordinates.

    >>> lattice = Lattice.holding([Vec(0.5, 1.25)])
    >>> lattice.point(Vec(0.5, 1.25)), lattice.vec(2, 5)
    ((2, 5), Vec(x=0.5, y=1.25))
    """

    scale: int

    @staticmethod
    def holding(points: Iterable[Vec], *lengths: float) -> Lattice:
        """The coarsest lattice on which all these numbers are whole."""
        numbers = chain(lengths, chain.from_iterable(pausing(points, 1000)))
        return Lattice(max([number.as_integer_ratio()[1] for number in numbers]))

    def to_int(self, number: float) -> int:
        numerator, denominator = number.as_integer_ratio()
        return numerator * (self.scale // denominator)

    def point(self, point: Vec) -> IntVec:
        x, x_denominator = point.x.as_integer_ratio()
        y, y_denominator = point.y.as_integer_ratio()
        return x * (self.scale // x_denominator), y * (self.scale // y_denominator)

    def points(self, points: Iterable[Vec]) -> list[IntVec]:
        return [self.point(point) for point in pausing(points, 500)]

    def to_float(self, value: Fraction | int, divisor: int = 1) -> float:
        return divide(value.numerator, value.denominator * divisor * self.scale)

    def vec(self, x: int, y: int, divisor: int = 1) -> Vec:
        divisor *= self.scale
        return Vec(divide(x, divisor), divide(y, divisor))


def as_integers(numbers: list[float]) -> tuple[list[int], int]:
    """The numbers times a scale that makes them all whole, and that scale. Quick for long lists."""
    least = min(filter(None, map(abs, numbers)), default=1.0)
    if 1e-100 < least < 1e15 and math.hypot(*numbers) < 1e100:
        # Multiplying by a power of two is exact, as long as it does not overflow.
        scale = 1 / math.ulp(least)
        return list(map(math.floor, [number * scale for number in numbers])), int(scale)
    lattice = Lattice.holding((), *numbers)
    return list(map(lattice.to_int, pausing(numbers, 1000))), lattice.scale


class ExactVec(NamedTuple):
    """A `Vec` of fractions, for where the formula matters more than the speed."""

    x: Fraction
    y: Fraction

    @staticmethod
    def of(point: Vec | ExactVec) -> ExactVec:
        return ExactVec(Fraction(point.x), Fraction(point.y))

    def __add__(self, other: ExactVec) -> ExactVec:  # type: ignore[override]
        return ExactVec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: ExactVec) -> ExactVec:
        return self + ExactVec(-other.x, -other.y)

    def __mul__(self, factor: Fraction) -> ExactVec:  # type: ignore[override]
        return ExactVec(self.x * factor, self.y * factor)

    def dot(self, other: ExactVec) -> Fraction:
        return self.x * other.x + self.y * other.y

    def cross(self, other: ExactVec) -> Fraction:
        return self.x * other.y - self.y * other.x

    @property
    def is_zero(self) -> bool:
        return not (self.x or self.y)

    def rounded(self) -> Vec:
        return Vec(rounded(self.x), rounded(self.y))

    def unit(self) -> Vec:
        x, y = self
        return unit_along(x.numerator * y.denominator, y.numerator * x.denominator)


Point = Vec | ExactVec
"""A given vertex, or a constructed point. The two types compare and hash alike."""


def nearest_vec(point: Point) -> Vec:
    return point if isinstance(point, Vec) else point.rounded()
