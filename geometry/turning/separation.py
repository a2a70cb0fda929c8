"""The line that best separates two convex parts, and for how long it is sure to go on doing so."""

from __future__ import annotations

import cmath
import math
from itertools import count, repeat
from typing import NamedTuple

from geometry.pacing import pausing
from geometry.turning.parts import Part, dot, unit


class Divider(NamedTuple):
    """A line through a corner of `owner`, with the owner's core behind it and `other` in front."""

    gap: float
    """Between the parts along the normal, radii included. Below 0 it is a depth."""
    time: float
    owner: Part
    corner: int
    other: Part
    normal: complex
    spin: float
    """The line travels with its corner, and turns at this rate."""
    is_edge: bool

    def normal_at(self, time: float) -> complex:
        return self.normal * cmath.rect(1, self.spin * (time - self.time))

    def gap_of(self, corner: int, time: float) -> float:
        """The gap that one corner of `other` leaves at any time."""
        owner, other = self.owner, self.other
        anchor = owner.pivot_at(time) + owner.arms[self.corner] * owner.turn_at(time)
        point = other.pivot_at(time) + other.arms[corner] * other.turn_at(time)
        return dot(point - anchor, self.normal_at(time)) - owner.radius - other.radius


def widest_divider(a: Part, b: Part, time: float) -> Divider:
    """Its gap is the signed distance between the parts.

    The normal is that of an edge, or else runs between the two nearest corners. One walk round the
    Minkowski difference, whose edges are those of both parts in order of angle, visits them all.
    """
    corners_a, corners_b = a.corners_at(time), b.corners_at(time)
    turn_a, turn_b = a.turn_at(time), -b.turn_at(time)  # B's normals are reversed, like A's.
    edges_a, edges_b = _edges_by_angle(a, turn_a, True), _edges_by_angle(b, turn_b, False)
    i, j = (edges[0][2] if edges else 0 for edges in (edges_a, edges_b))
    widest, edge = -math.inf, (True, 0, 1j, 0j)
    offsets = []
    for _, of_a, index, normal in pausing(sorted(edges_a + edges_b), 2000):
        if of_a:
            offset = corners_b[j] - corners_a[index]
            i = index + 1 - len(corners_a)  # A negative index wraps round.
        else:
            offset = corners_b[index] - corners_a[i]
            j = index + 1 - len(corners_b)
        offsets.append(offset)
        # Dividing by the normal gives the gap as the real part, and the way along as the other.
        place = offset / normal
        if place.real > widest:
            widest, edge = place.real, (of_a, index, normal, place)

    of_a, index, normal, place = edge
    owner, other, normal = (a, b, normal) if of_a else (b, a, -normal)
    radii = a.radius + b.radius
    if not 0 < place.imag < owner.edge_length(index):
        towards_b = unit(min(offsets, key=abs, default=corners_b[0] - corners_a[0]))
        heights_a = [(corner / towards_b).real for corner in corners_a]
        gap = min([(corner / towards_b).real for corner in corners_b]) - max(heights_a)
        if gap > widest:
            top = heights_a.index(max(heights_a))
            return Divider(gap - radii, time, a, top, b, towards_b, a.spin, False)
    return Divider(widest - radii, time, owner, index, other, normal, owner.spin, True)


def _edges_by_angle(
    part: Part, turn: complex, of_a: bool
) -> list[tuple[float, bool, int, complex]]:
    normals = [normal * turn for normal in part.normals]
    return sorted(zip(map(cmath.phase, normals), repeat(of_a), count(), normals))


def safe_step(divider: Divider, level: float, horizon: float) -> float:
    """A time, up to `horizon`, for which the gap is sure to stay at `level` or above."""
    time, owner, other, normal = divider.time, divider.owner, divider.other, divider.normal
    height = level + owner.radius + other.radius
    step = _time_in_front(other, divider, height, horizon)
    if divider.is_edge or step >= horizon:
        return step
    # Between two corners the line may as well turn with the other part, or not at all. Where one
    # round corner rolls about another, the gap along one of the three does not change.
    heights = [dot(point, normal) for point in other.corners_at(time)]
    lowest = heights.index(min(heights))
    turning = Divider(divider.gap, time, other, lowest, owner, -normal, other.spin, False)
    step = max(step, _time_in_front(owner, turning, height, horizon))
    if owner.spin and other.spin:
        still = divider._replace(spin=0.0)
        owner_behind = _time_in_front(owner, still._replace(normal=-normal), 0.0, horizon)
        step = max(step, _time_in_front(other, still, height, owner_behind))
    return step


def _time_in_front(part: Part, line: Divider, least: float, horizon: float) -> float:
    """How long every corner of `part` is sure to stay at least `least` in front of the line.

    Take the line's normal as the real axis. Let c and d be the part's pivot and motion relative to
    the owner's, r the corner's arm and s that of the line's corner, and let α, β and ω be the spins
    of the part, the owner and the line. After a time τ the corner's height is

        h(τ) = Re[(c + dτ)·e^(−iωτ) + r·e^(i(α−ω)τ) − s·e^(i(β−ω)τ)].

    Differentiating twice multiplies each wave by minus its frequency squared, and adds a term of
    size 2|ωd|. That gives a bound M on |h″|, so h(τ) ≥ h(0) + h′(0)·τ − Mτ²/2 by Taylor's theorem.
    The corner cannot reach `least` before this parabola does.
    """
    owner, time, omega = line.owner, line.time, line.spin
    to_line = line.normal.conjugate()
    c = (part.pivot_at(time) - owner.pivot_at(time)) * to_line
    d = (part.motion - owner.motion) * to_line
    s = owner.arms[line.corner] * owner.turn_at(time) * to_line
    turn = part.turn_at(time) * to_line
    r_frequency, s_frequency = part.spin - omega, owner.spin - omega

    # The line turns with its owner or not at all, so only one of c and s makes a wave.
    wave, frequency = (c, -omega) if omega else (-s, s_frequency)
    if frequency * r_frequency < 0:
        wave, frequency = wave.conjugate(), -frequency  # The real part stays the same.
    wave *= frequency**2
    drift = abs(r_frequency - frequency) * horizon
    from_motion = abs(d) * (2 * abs(omega) + omega**2 * horizon)
    shared_height = c.real - s.real - least
    shared_rate = d.real + omega * c.imag + s_frequency * s.imag

    step = horizon
    for arm in pausing(part.arms, 2000):
        r = arm * turn
        own_wave = r * r_frequency * r_frequency
        room, rate = shared_height + r.real, shared_rate - r_frequency * r.imag
        bound = abs(wave) + abs(own_wave) + from_motion
        if room + (rate - bound * step / 2) * step < 0:
            # Waves of nearly one frequency can cancel, as they do in a resting contact.
            bound = min(bound, abs(wave + own_wave) + abs(own_wave) * drift + from_motion)
            step = min(step, _first_root(max(room, 0.0), rate, bound))
    return step


def _first_root(room: float, rate: float, bound: float) -> float:
    """Where room + rate·τ − bound·τ²/2 falls below 0, in the form in which no digits cancel."""
    root = math.sqrt(rate * rate + 2 * bound * room)
    if rate < 0:
        return 2 * room / (root - rate)
    return (rate + root) / bound if bound else math.inf
