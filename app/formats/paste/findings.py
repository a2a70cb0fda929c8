"""What the readers gather as they go, and how they refuse."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from app.document.limits import MAX_SHAPES
from app.formats.paste.numerals import Number, rounding_of
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.vector import Vec

XY = tuple[float, float]

CURVES = "curves are not supported; turn it into straight edges first"
HOLES = "holes are not supported; remove the hole, or cut the shape into pieces without one"
CUT_SHORT = "print it in full (with .wkt, .tolist() or JSON.stringify) and copy all of it"
DECIMAL_COMMAS = "with decimal commas"


class RefusalError(Exception):
    """Why the text cannot be read. `at` is an offset into it, which later becomes a line."""

    def __init__(self, cause: str, at: int | None = None) -> None:
        super().__init__(cause, at)
        self.cause, self.at = cause, at


class Point(NamedTuple):
    x: Number
    y: Number
    z: Number | None = None

    @property
    def xy(self) -> XY:
        return self.x.value, self.y.value


class Pose(NamedTuple):
    """A position and an angle that stood beside a shape, as printed: their units are unknown."""

    position: Vec | None = None
    angle: float | None = None


class Found(NamedTuple):
    shape: Shape
    name: str
    form: str
    rounding: float
    at: int
    pose: Pose | None = None


class Source(NamedTuple):
    """Where a shape comes from."""

    name: str
    form: str
    at: int


def quoted(text: str) -> str:
    """A piece of the user's text, short enough for a message."""
    return f'"{text}"' if len(text) <= 24 else f'"{text[:24]}…"'


class Findings:
    def __init__(self) -> None:
        self.shapes: list[Found] = []
        # Dictionaries serve as sets that keep their order.
        self.remarks: dict[str, None] = {}
        self.omissions: dict[str, None] = {}
        self.y_down = False
        self.doubt: RefusalError | None = None
        """What to say if the text turns out to hold no shape."""

    def remark(self, how: str) -> None:
        self.remarks[how] = None

    def leave_out(self, what: str, doubt: RefusalError | None = None) -> None:
        self.omissions[what] = None
        self.doubt = self.doubt or doubt

    def leave_out_point(self, at: int) -> None:
        cause = "a lone point is not a shape; list a shape's vertices as [(x, y), (x, y), ...]"
        self.leave_out("lone points", RefusalError(cause, at))

    def add_vertices(self, points: Sequence[Point], source: Source) -> None:
        """Two points make a segment, and more make a polygon."""
        self.add_outline(*self.flatten(points), source)

    def flatten(self, points: Sequence[Point]) -> tuple[list[XY], float]:
        """The points in the plane, and their rounding."""
        first = points[0].z
        for index, (x, y, z) in enumerate(points):
            for part in (x, y, z):
                if part and not math.isfinite(part.value):
                    cause = f"vertex {index} is not a finite number ({quoted(part.text)})"
                    raise RefusalError(f"{cause}; fix it or remove it", part.at)
            if (z is None) != (first is None):
                cause = "some points have two numbers and some three; print each as (x, y)"
                raise RefusalError(cause, x.at)
            if z and first and z.value != first.value:
                cause = f"the third number changes at vertex {index}, so this is not a flat shape"
                raise RefusalError(f"{cause}; print two coordinates for each point", z.at)
        if first:
            self.leave_out("the constant z")
        printed = [part for point in points[:32] for part in (point.x, point.y)]
        return [point.xy for point in points], rounding_of(printed)

    def add_outline(self, corners: Sequence[XY], rounding: float, source: Source) -> None:
        if len(corners) < 2:
            self.leave_out_point(source.at)
            return
        _require_finite([value for corner in corners for value in corner], source)
        self._add(Segment(*corners) if len(corners) == 2 else Polygon(corners), rounding, source)

    def add_open_line(self, corners: Sequence[XY], rounding: float, source: Source) -> None:
        """An open line encloses nothing, so each of its stretches is a segment."""
        if len(corners) < 2:
            self.leave_out_point(source.at)
        if len(corners) > 2:
            self.remark("with open lines as their segments")
        for ends in pairwise(corners):
            self.add_outline(ends, rounding, source)

    def add_circle(self, center: XY, radius: float, rounding: float, source: Source) -> None:
        _require_finite([*center, radius], source)
        if radius < 0:
            raise RefusalError(f"the radius is {radius:g}; it must not be negative", source.at)
        self._add(Circle(center, radius), rounding, source)

    def add_point(self, point: XY, rounding: float, source: Source) -> None:
        self.remark("with points as circles of radius 0")
        self.add_circle(point, 0.0, rounding, source)

    def _add(self, shape: Shape, rounding: float, source: Source) -> None:
        if len(self.shapes) >= MAX_SHAPES:
            cause = f"there are more shapes than the limit of {MAX_SHAPES:,}; paste fewer"
            raise RefusalError(cause, source.at)
        self.shapes.append(Found(shape, source.name, source.form, rounding, source.at))


def box_corners(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _require_finite(values: Sequence[float], source: Source) -> None:
    if not all(map(math.isfinite, values)):
        raise RefusalError("a coordinate is not a finite number; fix it or remove it", source.at)
