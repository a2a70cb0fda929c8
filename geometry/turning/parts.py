"""A turning shape as a tree: convex pieces at the leaves, and a bounding disc at each branch."""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from geometry.pacing import checkpoint


@dataclass(frozen=True)
class Part:
    """Everything within `radius` of a convex polygon, segment or point, in even motion."""

    arms: Sequence[complex]
    """From the pivot to each corner at time 0, counter-clockwise."""
    radius: float
    pivot: complex
    motion: complex
    spin: float
    """In radians."""
    normals: Sequence[complex] = ()
    """Outward unit normals at time 0. Edge i starts at corner i, and a point has no edges."""
    children: tuple[Part, ...] = ()
    """What it encloses, if it is only a bound."""

    def pivot_at(self, time: float) -> complex:
        return self.pivot + self.motion * time

    def turn_at(self, time: float) -> complex:
        return cmath.rect(1, self.spin * time)

    def corners_at(self, time: float) -> list[complex]:
        pivot, turn = self.pivot_at(time), self.turn_at(time)
        return [pivot + arm * turn for arm in self.arms]

    def edge_length(self, index: int) -> float:
        return abs(self.arms[(index + 1) % len(self.arms)] - self.arms[index])


def bounding_tree(pieces: Sequence[Part]) -> Part:
    """The root, for the pieces of one shape.

    If they turn, it is the disc about the pivot that holds them at every angle. That disc does not
    turn, so a shape that is out of reach costs the same at any spin.
    """
    tree = _branch(pieces)
    if not tree.spin:
        return tree
    return Part([0j], _reach(pieces, 0j), tree.pivot, tree.motion, 0.0, children=(tree,))


def unit(vector: complex) -> complex:
    """Up, for the zero vector."""
    return vector / abs(vector) if vector else 1j


def dot(first: complex, second: complex) -> float:
    return first.real * second.real + first.imag * second.imag


def _branch(pieces: Sequence[Part]) -> Part:
    first = pieces[0]
    if len(pieces) == 1:
        return first
    checkpoint()
    xs = [arm.real for piece in pieces for arm in piece.arms]
    ys = [arm.imag for piece in pieces for arm in piece.arms]
    centre = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    longer_axis = 1 if max(xs) - min(xs) > max(ys) - min(ys) else 1j
    ordered = sorted(pieces, key=lambda piece: dot(sum(piece.arms), longer_axis) / len(piece.arms))
    half = math.ceil(len(ordered) / 2)
    children = _branch(ordered[:half]), _branch(ordered[half:])
    radius = _reach(pieces, centre)
    return Part([centre], radius, first.pivot, first.motion, first.spin, children=children)


def _reach(pieces: Sequence[Part], centre: complex) -> float:
    return max(abs(arm - centre) + piece.radius for piece in pieces for arm in piece.arms)
