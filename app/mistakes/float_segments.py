"""Segment intersection in plain floats, with the two usual mistakes."""

from __future__ import annotations

import math
from typing import NamedTuple

from app.document.scene import Claim
from app.mistakes.working import Attempt, attempt, number, pair
from geometry.shapes import Shape
from geometry.shapes.vector import Vec


class Crossing(NamedTuple):
    r: float
    s: float
    point: Vec


def cross_lines(first: Shape, second: Shape) -> Crossing | None:
    """Solve a + r·b = c + s·d. None when the lines are parallel."""
    a, b = first.points[0], first.points[1] - first.points[0]
    c, d = second.points[0], second.points[1] - second.points[0]
    den = b.cross(d)
    if den == 0:
        return None
    r, s = (c - a).cross(d) / den, (c - a).cross(b) / den
    point = a + b * r
    return Crossing(r, s, point) if math.isfinite(point.length) else None


def collinear_ignored(first: Shape, second: Shape) -> Attempt:
    crossing = cross_lines(first, second)
    if crossing is None:
        return attempt(Claim(hit=False), "den = 0", "parallel, so no hit")
    r, s, point = crossing
    if 0 <= r <= 1 and 0 <= s <= 1:
        return attempt(Claim(hit=True, point=point), _r_and_s(crossing), "both in [0, 1], so a hit")
    return attempt(Claim(hit=False), _r_and_s(crossing), "not both in [0, 1], so no hit")


def infinite_lines(first: Shape, second: Shape) -> Attempt:
    crossing = cross_lines(first, second)
    if crossing is not None:
        claim = Claim(hit=True, point=crossing.point)
        return attempt(claim, _r_and_s(crossing), "den ≠ 0, so a hit", f"at {pair(crossing.point)}")
    (a, end), (c, _) = first.points, second.points
    if (c - a).cross(end - a) == 0:
        return attempt(Claim(hit=True), "den = 0", "the same line, so a hit")
    return attempt(Claim(hit=False), "den = 0", "parallel, so no hit")


def _r_and_s(crossing: Crossing) -> str:
    return f"r = {number(crossing.r)}, s = {number(crossing.s)}"
