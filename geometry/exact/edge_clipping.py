"""Clipping an incident edge to a reference edge, in integers."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from geometry.exact.arithmetic import IntVec, Lattice, plus_root
from geometry.results import Edge
from geometry.shapes.vector import Vec


class ClippedEnd(NamedTuple):
    foot: Vec
    """The point of the reference edge that lies opposite."""
    end: Vec
    depth: float
    """How far the two edges overlap there, once grown by their radii. Its sign is exact."""


def most_opposed(edges: Sequence[Edge], reference: Edge) -> Edge:
    """The first of the edges that runs most squarely against the reference edge."""
    lattice = Lattice.holding(chain(reference, *edges))
    along = _difference(*map(lattice.point, reference))

    def alignment(edge: Edge) -> Fraction:
        """Rises with the cosine of the angle between the two edges, and needs no square root."""
        step = _difference(*map(lattice.point, edge))
        return Fraction(_dot(step, along) * abs(_dot(step, along)), _dot(step, step))

    return min(edges, key=alignment)


def clip_edge(incident: Edge, reference: Edge, *radii: float) -> Iterator[ClippedEnd]:
    """The ends of the part of the incident edge that lies alongside the reference edge."""
    lattice = Lattice.holding((*incident, *reference), *radii)
    start, stop = map(lattice.point, reference)
    along = _difference(start, stop)
    square, radius = _dot(along, along), sum(map(lattice.to_int, radii))

    # Both are measured from the start of the reference edge, and scaled by its length.
    def position(point: IntVec) -> int:
        return _dot(along, _difference(start, point))

    def height(point: IntVec) -> int:
        return _dot((-along[1], along[0]), _difference(start, point))

    first, last = sorted(map(lattice.point, incident), key=position)
    low, high = max(position(first), 0), min(position(last), square)
    if low > high:
        return
    span = position(last) - position(first)
    if span == 0:  # It stands end on, so only its deeper end counts.
        first, span = max(first, last, key=height), 1
    for limit in {low, high}:
        # The end is the mean of `first` and `last` with these weights, which add up to `span`.
        of_last = limit - position(first)
        of_first = span - of_last
        end = first[0] * of_first + last[0] * of_last, first[1] * of_first + last[1] * of_last
        foot = start[0] * square + along[0] * limit, start[1] * square + along[1] * limit
        sunk = height(first) * of_first + height(last) * of_last
        # The depth is radius + sunk / (span · √square).
        depth = lattice.to_float(plus_root(radius * span * square, sunk, square), span * square)
        yield ClippedEnd(lattice.vec(*foot, square), lattice.vec(*end, span), depth)


def _difference(start: IntVec, end: IntVec) -> IntVec:
    return end[0] - start[0], end[1] - start[1]


def _dot(u: IntVec, v: IntVec) -> int:
    return u[0] * v[0] + u[1] * v[1]
