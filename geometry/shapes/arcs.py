"""The outline of a shape with a radius: arcs, each joined to the next by a straight side."""

from __future__ import annotations

import math
from typing import NamedTuple

from geometry.exact.predicates import direction
from geometry.results import Loop
from geometry.shapes.box import Box
from geometry.shapes.loops import corners_of
from geometry.shapes.vector import Vec, opposite

_RIGHT = Vec(1.0, 0.0)
_FINEST_TURN = 1e-9
"""An arc that turns less than this is straight, as far as doubles can tell."""


class Arc(NamedTuple):
    """Counter-clockwise round `center`. With a radius of 0 it is a sharp corner."""

    center: Vec
    radius: float
    first: Vec
    """The unit vector from the centre to the start."""
    last: Vec
    turn: float
    """The angle from `first` to `last`, in radians."""

    @property
    def start(self) -> Vec:
        return self.center + self.first * self.radius

    @property
    def end(self) -> Vec:
        return self.center + self.last * self.radius

    def spans(self, unit: Vec) -> bool:
        """Whether the arc has a point in this direction from its centre."""
        return angle_from(self.first, unit) <= self.turn

    def flattened(self, tolerance: float, visible: Box | None = None) -> list[Vec]:
        """Points from start to end, whose chords stay within `tolerance` of the visible arc."""
        points = [self.start]
        self._add_points(points, self.first, self.last, self.turn, tolerance, visible)
        return points

    def _add_points(
        self,
        points: list[Vec],
        first: Vec,
        last: Vec,
        turn: float,
        tolerance: float,
        visible: Box | None,
    ) -> None:
        end = self.center + last * self.radius
        bulge = self.radius * (2 * math.sin(turn / 4) ** 2)  # Twice the radius could overflow.
        if (
            bulge <= tolerance
            or turn < _FINEST_TURN
            or (visible and not Box.around((points[-1], end)).grown(bulge).meets(visible))
        ):
            points.append(end)
            return
        middle = first.rotated(turn / 2)
        self._add_points(points, first, middle, turn / 2, tolerance, visible)
        self._add_points(points, middle, last, turn / 2, tolerance, visible)


ArcLoop = tuple[Arc, ...]
"""A closed path with the inside on its left."""


def sharp_corner(point: Vec) -> Arc:
    return Arc(point, 0.0, _RIGHT, _RIGHT, 0.0)


def angle_from(first: Vec, second: Vec) -> float:
    """Counter-clockwise, from 0 to a full turn."""
    return math.atan2(first.cross(second), first.dot(second)) % math.tau


def arcs_around(corners: Loop, radius: float) -> ArcLoop:
    """The outline round a point, a segment or a counter-clockwise convex polygon."""
    if len(corners) == 1:
        return (Arc(corners[0], radius, _RIGHT, _RIGHT, math.tau),)
    arcs = []
    for before, corner, after in corners_of(corners):
        first = opposite(direction(before, corner).perpendicular())
        last = opposite(direction(corner, after).perpendicular())
        turn = math.atan2(abs(first.cross(last)), first.dot(last))
        arcs.append(Arc(corner, radius, first, last, turn))
    return tuple(arcs)


def flattened(loop: ArcLoop, tolerance: float, visible: Box | None = None) -> list[Vec]:
    return [point for arc in loop for point in arc.flattened(tolerance, visible)]
