"""Points and rectangles on the screen, in logical pixels with y down.

The world has `Vec` and `Box`. These are separate types so that mypy rejects mixing the two, and
only the camera converts between them.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

_new = tuple.__new__
"""`_new(Pixel, (x, y))` is `Pixel(x, y)` at half the cost. A frame makes thousands of them."""


class Pixel(NamedTuple):
    """A point on the screen, or an offset between two."""

    x: float
    y: float

    def __add__(self, other: Pixel) -> Pixel:  # type: ignore[override]
        return _new(Pixel, (self.x + other.x, self.y + other.y))

    def __sub__(self, other: Pixel) -> Pixel:
        return _new(Pixel, (self.x - other.x, self.y - other.y))

    def __mul__(self, factor: float) -> Pixel:  # type: ignore[override]
        return _new(Pixel, (self.x * factor, self.y * factor))

    def __truediv__(self, divisor: float) -> Pixel:
        return _new(Pixel, (self.x / divisor, self.y / divisor))

    def __neg__(self) -> Pixel:
        return _new(Pixel, (-self.x, -self.y))

    def dot(self, other: Pixel) -> float:
        return self.x * other.x + self.y * other.y

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def unit(self) -> Pixel:
        return self / self.length

    def perpendicular(self) -> Pixel:
        """A quarter turn clockwise, as seen on the screen."""
        return _new(Pixel, (-self.y, self.x))

    def rotated(self, radians: float) -> Pixel:
        cos, sin = math.cos(radians), math.sin(radians)
        return Pixel(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def towards(self, other: Pixel, fraction: float) -> Pixel:
        x, y = self.x, self.y
        return _new(Pixel, (x + (other.x - x) * fraction, y + (other.y - y) * fraction))


TOP_LEFT = Pixel(0.0, 0.0)


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def centered(at: Pixel, half_side: float) -> Rect:
        x, y = at
        return _new(Rect, (x - half_side, y - half_side, x + half_side, y + half_side))

    @staticmethod
    def around(pixels: Iterable[Pixel]) -> Rect:
        xs, ys = zip(*pixels, strict=True)
        return _new(Rect, (min(xs), min(ys), max(xs), max(ys)))

    @staticmethod
    def enclosing(rects: Iterable[Rect]) -> Rect:
        lefts, tops, rights, bottoms = zip(*rects, strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Pixel:
        return _new(Pixel, ((self.left + self.right) / 2, (self.top + self.bottom) / 2))

    @property
    def corners(self) -> tuple[Pixel, Pixel, Pixel, Pixel]:
        """Clockwise from the top left."""
        left, top, right, bottom = self
        return Pixel(left, top), Pixel(right, top), Pixel(right, bottom), Pixel(left, bottom)

    def grown(self, margin: float) -> Rect:
        left, top, right, bottom = self
        return _new(Rect, (left - margin, top - margin, right + margin, bottom + margin))

    def contains(self, pixel: Pixel) -> bool:
        left, top, right, bottom = self
        return left <= pixel.x <= right and top <= pixel.y <= bottom

    def holds(self, other: Rect) -> bool:
        left, top, right, bottom = other
        return (
            self.left <= left and self.top <= top and right <= self.right and bottom <= self.bottom
        )

    def meets(self, other: Rect) -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )
