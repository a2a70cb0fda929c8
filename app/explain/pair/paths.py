"""The path of one moving shape, as it is drawn."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from app.document.scene import Item
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark, Stroke
from app.explain.numbers import short
from app.explain.roles import Role
from app.explain.sweeping import furthest_point, movement_of
from geometry import ZERO, Circle, Vec
from geometry.queries.movement import Movement
from geometry.queries.points import centroid
from geometry.queries.sweeps import swept_area

MOST_TRACED_SPIN = 1080
"""In degrees. With more turns than this, a trail is a scribble."""
MOST_POSES = 5
_DEGREES_PER_STROKE = 4
_STROKES_IN_HEAD = 4
"""The end of an arc arrow is straight, since its head needs some length to be drawn along."""


class Path(NamedTuple):
    movement: Movement
    role: Role
    trace: tuple[Mark, ...]
    """What the shape passes over. It gives the answer away."""
    guides: tuple[Mark, ...]
    """What says how it moves: the end pose, the arrows and the pivot."""

    @staticmethod
    def of(item: Item, role: Role) -> Path:
        movement = movement_of(item)
        end = movement.shape_at(1)
        guides: list[Mark] = [Body(end, role, 1.4, fill=0.04, dashed=True, alpha=0.8)]
        if item.motion is not None:
            guides.append(Arrow(movement.pivot, movement.pivot + movement.motion, role, 2.0))
        if item.spin:
            guides += _spin_marks(movement, role)
        return Path(movement, role, tuple(_trace(movement, role)), tuple(guides))

    @property
    def end(self) -> Vec:
        """Where the centroid ends up."""
        return self.movement.point_at(centroid(self.movement.shape), 1)


def _trace(movement: Movement, role: Role) -> Iterator[Mark]:
    shape, motion, spin, pivot = movement
    corner = furthest_point(movement)
    if not spin or corner == pivot:
        yield Area(swept_area(shape, motion) if motion != ZERO else (), role, 0.07)
    elif abs(spin) > MOST_TRACED_SPIN:
        reach = Circle(pivot, math.dist(corner, pivot) + shape.radius)
        yield Area(swept_area(reach, motion), role, 0.07)
    else:
        # About one pose for each 30°, and one for each length of the shape that it travels.
        lengths = motion.length / (shape.bounds.longer_side or math.inf)
        gaps = math.ceil(min(max(abs(spin) / 30, lengths), MOST_POSES + 1))
        for step in range(1, gaps):
            yield Body(movement.shape_at(step / gaps), role, 1.0, fill=0.03, alpha=0.3)
        trail = tuple(movement.point_at(corner, time) for time in _times(spin))
        yield Stroke(trail, role, 1.2, alpha=0.55)


def spin_arc(movement: Movement) -> list[Vec]:
    """The arc that shows a spin, as offsets from its centre."""
    shape, _, spin, pivot = movement
    arm = furthest_point(movement) - pivot
    arm = (arm if arm != ZERO else Vec(shape.radius, 0)) * 0.4
    # Beyond a full turn the arc winds outwards, and the label counts the turns that it leaves out.
    drawn = spin if abs(spin) <= 720 else math.copysign(360 + abs(spin) % 360, spin)
    growth = 0.25 * abs(drawn) / 360 if abs(drawn) >= 360 else 0.0
    return [arm.rotated(math.radians(drawn * time)) * (1 + growth * time) for time in _times(drawn)]


def _spin_marks(movement: Movement, role: Role) -> Iterator[Mark]:
    """The pivot, and an arc arrow round the place where it ends up."""
    _, motion, spin, pivot = movement
    yield Dot(pivot, role, "ring")
    arms = spin_arc(movement)
    arc = tuple(pivot + motion + arm for arm in arms)
    yield Stroke(arc[:-_STROKES_IN_HEAD], role, 1.6)
    yield Arrow(arc[-_STROKES_IN_HEAD - 1], arc[-1], role, 1.6)
    middle = len(arc) // 2
    yield Label(f"{short(spin)}°", arc[middle], role, away=arms[middle])


def _times(degrees: float) -> list[float]:
    """From 0 to 1, in steps so small that a turn by this much looks smooth."""
    steps = max(math.ceil(abs(degrees) / _DEGREES_PER_STROKE), 8)
    return [step / steps for step in range(steps + 1)]
