"""The impacts of turning shapes, by conservative advancement (Mirtich, 1996).

No contact is stepped over. Two convex parts cannot meet while a line lies between them, and each
step ends before any corner can have reached that line: `separation._time_in_front` has the proof.
The bound is of second order, so the steps close in on a hit as quickly as Newton's method does, and
stay long beside a near miss and along a contact that rests or slides.

A bounding disc is advanced in the same way, and gives way to what it encloses once it is reached.
The pair that is furthest behind always goes next, so the first to arrive is the earliest.
"""

from __future__ import annotations

import cmath
import math
import sys
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from geometry.concave.decomposition import decompose
from geometry.exact.float_limits import clamped
from geometry.exact.predicates import direction
from geometry.pacing import checkpoint, pausing
from geometry.queries.movement import Movement
from geometry.results import Impact
from geometry.shapes.loops import edges_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec, without_negative_zero
from geometry.turning.parts import Part, bounding_tree, dot
from geometry.turning.separation import Divider, safe_step, widest_divider

_OVERRUN = 1e-5
"""How far past the end to look, to tell whether a contact at the very end blocks."""


class TurningPair:
    """Two movements, measured from a's pivot and in units of their size, so nothing overflows."""

    def __init__(self, a: Movement, b: Movement) -> None:
        # A shape that does not turn has no use for its pivot, which might be far away.
        a, b = (one if one.spin else one._replace(pivot=one.shape.points[0]) for one in (a, b))
        self._a = a
        lengths = [*(b.pivot - a.pivot), *(b.motion - a.motion), a.shape.radius, b.shape.radius]
        for one in (a, b):
            for corner in outline_of(one.shape).bounds.corners:
                lengths += corner - one.pivot
        size = min(max(map(abs, lengths)), sys.float_info.max)
        self._unit = math.ldexp(0.5, math.frexp(size)[1])  # A power of two divides exactly.
        self._roots = self._tree(a), self._tree(b)
        self._noise = 16 * sys.float_info.epsilon * (2 + math.radians(abs(a.spin) + abs(b.spin)))
        """A bound on the rounding in a gap. An angle's error grows with the angle."""
        self._clear_until = 0.0

    def first_contact(self) -> Impact | None:
        """The first time at which rounding cannot tell the gap from 0."""
        divider = self._advance(self._noise, 0.0, 1.0)
        self._clear_until = divider.time if divider else 1.0
        return self._impact(divider, limit=1.0) if divider else None

    def first_block(self) -> Impact | None:
        """The start of the first overlap that is too deep to come from rounding."""
        divider = self._advance(-3 * self._noise, self._clear_until, 1 + _OVERRUN)
        return self._impact(divider, limit=0.0) if divider else None

    def _tree(self, movement: Movement) -> Part:
        shape, motion, spin, pivot = movement
        place, travel = self._offset(pivot, self._a.pivot), self._offset(motion, self._a.motion)
        radius = shape.radius / self._unit
        pieces = []
        for piece in decompose(outline_of(shape)).pieces:
            arms = [self._offset(corner, pivot) for corner in pausing(piece, 2000)]
            # The arms are rounded, which could swing a very short edge a long way round.
            edges = edges_of(piece) if len(piece) > 1 else ()
            normals = [complex(*direction(*edge)) * -1j for edge in edges]
            pieces.append(Part(arms, radius, place, travel, math.radians(spin), normals))
        return bounding_tree(pieces)

    def _offset(self, point: Vec, origin: Vec) -> complex:
        offset = complex(*point) - complex(*origin)
        return (
            offset if cmath.isfinite(offset) else complex(*clamped(point - origin))
        ) / self._unit

    def _advance(self, level: float, start: float, end: float) -> Divider | None:
        """Advance until the gap between two pieces is within rounding of `level`."""
        arrivals = count()  # Breaks ties in the heap, which cannot compare parts.
        queue = [(start, next(arrivals), *self._roots)]
        while queue:
            checkpoint()
            time, _, a, b = heappop(queue)
            divider = widest_divider(a, b, time)
            if divider.gap > level + self._noise:
                step = safe_step(divider, level, end - time)
                if step < end - time:
                    later = max(time + step, math.nextafter(time, math.inf))
                    heappush(queue, (later, next(arrivals), a, b))
            elif a.children or b.children:
                for pair in _opened(a, b):
                    heappush(queue, (time, next(arrivals), *pair))
            else:
                return divider
        return None

    def _impact(self, divider: Divider, limit: float) -> Impact | None:
        """The contact lies close by, towards `limit`: ahead of a gap, and behind an overlap."""
        owner, other = divider.owner, divider.other
        heights = [dot(corner, divider.normal) for corner in other.corners_at(divider.time)]
        corner = heights.index(min(heights))
        time, error = _zero_of(
            lambda time: divider.gap_of(corner, time), divider.time, limit, self._noise
        )
        if time - error > 1:
            return None
        time = min(time, 1.0)

        normal = divider.normal_at(time)
        place = _onto_edge(other.corners_at(time)[corner], divider, normal, time)
        place += normal * owner.radius
        point = self._a.pivot + self._a.motion * time + Vec(place.real, place.imag) * self._unit
        if _descends_from(owner, self._roots[0]):
            normal = -normal
        towards_a = without_negative_zero(Vec(normal.real, normal.imag))
        return Impact(time, towards_a, clamped(point), time_error=error)


def _opened(a: Part, b: Part) -> list[tuple[Part, Part]]:
    """Open the larger bound. The disc about a pivot, which has one child, saves most: keep it."""
    if (len(a.children), a.radius) > (len(b.children), b.radius):
        return [(child, b) for child in a.children]
    return [(a, child) for child in b.children]


def _descends_from(part: Part, root: Part) -> bool:
    return part is root or any(_descends_from(part, child) for child in root.children)


def _onto_edge(point: complex, divider: Divider, normal: complex, time: float) -> complex:
    """The nearest point of the owner's edge or corner. A flush edge can reach beyond that."""
    start = divider.owner.corners_at(time)[divider.corner]
    if not divider.is_edge:
        return start
    length = divider.owner.edge_length(divider.corner)
    along = normal * 1j
    return start + along * min(max(dot(point - start, along), 0.0), length)


def _zero_of(
    gap: Callable[[float], float], start: float, limit: float, noise: float
) -> tuple[float, float]:
    """When a gap that is nearly 0 at `start` is 0, and a bound on the error of that time.

    It lies between `start` and the first time, towards `limit`, when the gap is clear of the noise.
    """
    stride = math.copysign(sys.float_info.epsilon, limit - start)
    while abs(stride) < abs(limit - start) and abs(gap(start + stride)) <= 4 * noise:
        stride *= 2
    end = start + stride if abs(stride) < abs(limit - start) else limit
    before, after = gap(start), gap(end)
    # Interpolate across a change of sign. A graze has none, and lies in the middle.
    fraction = before / (before - after) if before * after < 0 else 0.5
    if end == limit and abs(after) <= noise:
        fraction = 1.0
    return start + (end - start) * fraction, max(abs(end - start), sys.float_info.epsilon)
