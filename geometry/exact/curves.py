"""Straight sides and arcs, in long decimals: what the outline of a rounded shape is made of.

Moving an edge out by a radius takes a square root, so integers are not enough. Coordinates are in
the units of a `Lattice`, with several times the digits of the input. That is enough to tell a slot
that fits exactly from one that is a last bit too tight.
"""

from __future__ import annotations

from contextlib import AbstractContextManager
from decimal import Context, Decimal, getcontext, localcontext
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from geometry.exact.arithmetic import ExactVec, IntVec, Lattice
from geometry.shapes.box import Box

_ZERO, _ONE = Decimal(0), Decimal(1)


def enough_digits(largest: int) -> AbstractContextManager[Context]:
    """Work with the curves inside this, when no coordinate or radius exceeds `largest`."""
    digits = largest.bit_length() // 3 + 1  # A digit is over 3 bits.
    return localcontext(Context(prec=4 * digits + 40))


def noise() -> Decimal:
    """A length below this is rounding error, and counts as 0."""
    return _ONE.scaleb(-(getcontext().prec // 4 + 5))


class LongVec(NamedTuple):
    """A `Vec` of decimals."""

    x: Decimal
    y: Decimal

    @staticmethod
    def of(point: IntVec) -> LongVec:
        return LongVec(Decimal(point[0]), Decimal(point[1]))

    def __sub__(self, other: LongVec) -> LongVec:
        return LongVec(self.x - other.x, self.y - other.y)

    def moved(self, direction: LongVec, distance: Decimal) -> LongVec:
        return LongVec(self.x + direction.x * distance, self.y + direction.y * distance)

    def dot(self, other: LongVec) -> Decimal:
        return self.x * other.x + self.y * other.y

    def cross(self, other: LongVec) -> Decimal:
        return self.x * other.y - self.y * other.x

    @property
    def square(self) -> Decimal:
        return self.x * self.x + self.y * self.y

    @property
    def right(self) -> LongVec:
        """A quarter turn clockwise."""
        return LongVec(self.y, -self.x)

    def unit(self) -> LongVec:
        """Up, for the zero vector."""
        length = self.square.sqrt() if self.x and self.y else abs(self.x + self.y)
        return LongVec(self.x / length, self.y / length) if length else UP

    def snapped(self) -> LongVec:
        """Without the noisy digits, so that two ways to compute one point compare equal."""
        step = noise() * 1000
        return LongVec(self.x.quantize(step), self.y.quantize(step))

    def in_world(self, lattice: Lattice) -> ExactVec:
        x, y = (Fraction(value if abs(value) > noise() else 0) for value in self)
        return ExactVec(x / lattice.scale, y / lattice.scale)


ORIGIN, UP = LongVec(_ZERO, _ZERO), LongVec(_ZERO, _ONE)


class Side(NamedTuple):
    """A straight stretch, with the shape on its left. It may have no length."""

    start: LongVec
    end: LongVec
    along: LongVec
    """The unit vector from the start to the end."""

    @staticmethod
    def beside(start: LongVec, end: LongVec, distance: Decimal) -> Side:
        """The edge from `start` to `end`, moved to its right."""
        along = (end - start).unit()
        return Side(start.moved(along.right, distance), end.moved(along.right, distance), along)

    def box(self) -> Box:
        return _box_around(self.start, self.end, 0)

    def holds(self, point: LongVec) -> bool:
        """Whether the point lies on it."""
        slack, offset = noise(), point - self.start
        return (
            abs(self.along.cross(offset)) <= slack
            and self.along.dot(offset) >= -slack
            and self.along.dot(point - self.end) <= slack
        )

    def beside_middle(self, outwards: Decimal) -> LongVec:
        middle = self.start.moved(self.end - self.start, _ONE / 2)
        return middle.moved(self.along.right, outwards)

    def nearest_to_origin(self) -> LongVec:
        """The nearest point of its whole line."""
        return self.start.moved(self.along, -self.start.dot(self.along))


class Bend(NamedTuple):
    """A counter-clockwise arc of at most half a turn."""

    start: LongVec
    end: LongVec
    center: LongVec
    radius: Decimal

    def box(self) -> Box:
        # An arc of at most half a turn stays within half its chord of that chord.
        chord = self.end - self.start
        return _box_around(self.start, self.end, int(abs(chord.x) + abs(chord.y)) // 2 + 1)

    def holds(self, point: LongVec) -> bool:
        """Whether the point lies on it."""
        first, last, arm = self.start - self.center, self.end - self.center, point - self.center
        slack = noise() * self.radius
        return (
            first.cross(arm) >= -slack
            and arm.cross(last) >= -slack
            and arm.dot(first) + arm.dot(last) >= -slack  # Rules out the far side of a tiny arc.
            and abs(arm.square - self.radius * self.radius) <= 2 * slack
        )

    def beside_middle(self, outwards: Decimal) -> LongVec:
        return self.center.moved((self.end - self.start).right.unit(), self.radius + outwards)

    def nearest_to_origin(self) -> LongVec:
        """The nearest point of its whole circle, or the top when they are all as near."""
        return self.center.moved((ORIGIN - self.center).unit(), self.radius)


Curve = Side | Bend


def _box_around(start: LongVec, end: LongVec, margin: int) -> Box:
    xs, ys = (int(start.x), int(end.x)), (int(start.y), int(end.y))
    return Box(min(xs), min(ys), max(xs), max(ys)).grown(margin + 2)


def intersections(a: Curve, b: Curve) -> list[LongVec]:
    """Where they cross or are tangent. Curves that run along each other have none."""
    if isinstance(a, Side):
        points = _two_lines(a, b) if isinstance(b, Side) else _line_and_circle(a, b)
    else:
        points = _line_and_circle(b, a) if isinstance(b, Side) else _two_circles(a, b)
    return [point for point in points if a.holds(point) and b.holds(point)]


def ends_on(curve: Curve, other: Curve) -> list[LongVec]:
    """The ends of `curve` that lie on `other`."""
    return [point for point in (curve.start, curve.end) if other.holds(point)]


def split(curve: Curve, points: list[LongVec]) -> list[Curve]:
    """The parts between these points of the curve, in order. None is without length."""
    distinct = {point.snapped(): point for point in (*points, curve.start, curve.end)}
    stops = sorted(distinct.values(), key=lambda point: (point - curve.start).square)
    return [curve._replace(start=start, end=end) for start, end in pairwise(stops)]


def _two_lines(a: Side, b: Side) -> list[LongVec]:
    sine = a.along.cross(b.along)
    if abs(sine) <= noise() ** 3:
        return []
    return [a.start.moved(a.along, (b.start - a.start).cross(b.along) / sine)]


def _line_and_circle(side: Side, bend: Bend) -> list[LongVec]:
    foot = side.start.moved(side.along, (bend.center - side.start).dot(side.along))
    return _chord_ends(foot, side.along, bend)


def _two_circles(a: Bend, b: Bend) -> list[LongVec]:
    """They meet on their common chord, which is square to the line through the centres."""
    between = b.center - a.center
    if not between.square:
        return []
    share = (between.square + a.radius**2 - b.radius**2) / (2 * between.square)
    return _chord_ends(a.center.moved(between, share), between.right.unit(), a)


def _chord_ends(middle: LongVec, along: LongVec, bend: Bend) -> list[LongVec]:
    """A line that misses the circle gives its nearest point, in case only rounding parts them."""
    square = bend.radius**2 - (middle - bend.center).square
    if square <= noise() ** 2:
        return [middle]
    half_chord = square.sqrt()
    return [middle.moved(along, -half_chord), middle.moved(along, half_chord)]
