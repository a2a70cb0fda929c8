"""Closed paths: their edges, their area, and how to join loose edges into them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain, count
from math import atan2
from operator import mul, sub
from typing import TypeVar

from geometry.exact.arithmetic import Point, as_integers
from geometry.exact.predicates import orientation, within_corner
from geometry.pacing import pausing
from geometry.results import Loop
from geometry.shapes.box import Box
from geometry.shapes.vector import Vec

Item = TypeVar("Item")
Corner = TypeVar("Corner", bound=Point)


def edges_of(loop: Sequence[Item]) -> Iterable[tuple[Item, Item]]:
    """Each item with the next, and the last with the first."""
    return pausing(zip(loop, [*loop[1:], *loop[:1]], strict=True), 1000)


def corners_of(loop: Sequence[Item]) -> Iterable[tuple[Item, Item, Item]]:
    """Each item between its two neighbours."""
    return pausing(zip([*loop[-1:], *loop[:-1]], loop, [*loop[1:], *loop[:1]], strict=True), 1000)


def edge_box(start: Vec, end: Vec) -> Box:
    (x0, y0), (x1, y1) = start, end
    if x0 > x1:
        x0, x1 = x1, x0
    return Box(x0, y0, x1, y1) if y0 <= y1 else Box(x0, y1, x1, y0)


def from_leftmost(loop: Sequence[Vec]) -> Loop:
    """The same loop from its first vertex in (x, y) order, wherever the user began it."""
    first = loop.index(min(loop))
    return (*loop[first:], *loop[:first])


def normal_angles(xs: list[float], ys: list[float]) -> list[float]:
    """The angle of each edge's normal on its right, for a path given by its columns."""
    return list(map(atan2, map(sub, xs, xs[1:]), map(sub, ys[1:], ys)))


def without_collinear(loop: Sequence[Vec]) -> Loop:
    return tuple(corner[1] for corner in corners_of(loop) if orientation(*corner))


def signed_area(loop: Sequence[Vec]) -> Fraction:
    """The shoelace formula, exactly. Positive for a counter-clockwise loop."""
    numbers, scale = as_integers(list(chain.from_iterable(loop)))
    xs, ys = numbers[::2], numbers[1::2]
    twice_area = sum(map(mul, xs, map(sub, ys[1:] + ys[:1], ys[-1:] + ys[:-1])))
    return Fraction(twice_area, 2 * scale**2)


def trace_loops(edges: Iterable[tuple[Corner, Corner]]) -> list[list[Corner]]:
    """Join the edges around an area, which lies to their left, into loops."""
    exits: dict[Corner, list[Corner]] = defaultdict(list)
    for start, end in pausing(edges, 200):
        exits[start].append(end)
    loops = []
    for first, unused in pausing(exits.items(), 20):
        while unused:
            loop = [first]
            corner = unused.pop()
            for _ in pausing(count(), 200):
                choices = exits[corner] + loop[1:2] if corner == first else exits[corner]
                after = _sharpest_left(loop[-1], corner, choices)
                if corner == first and after == loop[1]:
                    break
                exits[corner].remove(after)
                loop.append(corner)
                corner = after
            loops.append(loop)
    return loops


def _sharpest_left(before: Corner, corner: Corner, choices: list[Corner]) -> Corner:
    """Where several edges leave one vertex, the sharpest left turn stays round the same area."""
    best = choices[0]
    for choice in choices[1:]:
        if within_corner(before, corner, best, choice):
            best = choice
    return best
