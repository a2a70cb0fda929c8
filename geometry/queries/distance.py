"""The closest points of two shapes that do not overlap. One of the two is always a vertex."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from geometry.exact.arithmetic import LARGEST
from geometry.exact.box_index import box_distance
from geometry.exact.convex import Convex, convex_of
from geometry.exact.predicates import direction, gap_to_edge
from geometry.pacing import pausing
from geometry.queries.points import nearest_on_edge
from geometry.results import Edge
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import ZERO, Vec

_SLACK = 1 + 1e-12
"""Keeps rounding in the distance to a box from hiding the edge within it."""


class Approach(NamedTuple):
    """A vertex of one shape and an edge of the other."""

    gap: float
    vertex_is_bs: bool
    vertex: Vec
    edge: Edge


def closest_approach(a: Shape, b: Shape, shift: Vec = ZERO) -> Approach:
    """The least gap between the outlines, with `a` moved by `shift`."""
    first, second = outline_of(a), outline_of(b)
    if first.ring and second.ring:
        radius = min(first.radius + second.radius, LARGEST)
        return min(
            Approach(gap_to_edge(_seen(vertex, is_bs, shift), radius, *edge), is_bs, vertex, edge)
            for is_bs, vertex, edge in pausing(_facing_pairs(convex_of(a), convex_of(b)), 200)
        )
    best = Approach(math.inf, False, first.vertices[0], second.edges[0])
    best = _nearer(best, first, second, False, shift)
    return _nearer(best, second, first, True, shift)


def closest_points(a: Shape, b: Shape, shift: Vec = ZERO) -> tuple[Vec, Vec]:
    """The points of `a` and `b` that are closest once `a` has moved by `shift`."""
    return points_of(closest_approach(a, b, shift), a, b, shift)


def points_of(approach: Approach, a: Shape, b: Shape, shift: Vec = ZERO) -> tuple[Vec, Vec]:
    gap, vertex_is_bs, vertex, edge = approach
    radius_a, radius_b = outline_of(a).radius, outline_of(b).radius
    seen = _seen(vertex, vertex_is_bs, shift)
    foot = seen if gap == radius_a == radius_b == 0 else nearest_on_edge(seen, *edge)
    on_a, on_b = (foot, vertex) if vertex_is_bs else (vertex, foot)
    towards_b = direction(foot, seen) if vertex_is_bs else direction(seen, foot)
    return on_a + towards_b * radius_a + ZERO, on_b - towards_b * radius_b + ZERO


def _seen(vertex: Vec, is_bs: bool, shift: Vec) -> Vec:
    """Where the vertex lies for the other shape, which is left where it is."""
    if shift is ZERO:
        return vertex
    moved = vertex - shift if is_bs else vertex + shift
    return moved if all(map(math.isfinite, moved)) else vertex


def _facing_pairs(a: Convex, b: Convex) -> Iterator[tuple[bool, Vec, Edge]]:
    """Each edge with the other shape's vertex that faces it: once round, like a pair of gears."""
    # B's normals are turned half round, so its walk starts from its greatest corner.
    greatest = b.ring.index(max(b.ring))
    turned = b.ring[greatest:] + b.ring[: greatest + 1]
    i = j = 0
    while i < len(a.ring) or j < len(b.ring):
        if j < len(b.ring):
            (x0, y0), (x1, y1) = turned[j : j + 2]
            if i == len(a.ring) or math.atan2(x1 - x0, y0 - y1) < a.angles[i]:
                yield False, a.corners[i], (turned[j], turned[j + 1])
                j += 1
                continue
        yield True, turned[j], (a.corners[i], a.corners[i + 1])
        i += 1


def _nearer(best: Approach, owner: Outline, other: Outline, is_bs: bool, shift: Vec) -> Approach:
    """Improve on `best` with a vertex of `owner` and an edge of `other`."""
    radius = min(owner.radius + other.radius, LARGEST)
    places = [(_seen(vertex, is_bs, shift), vertex) for vertex in owner.vertices]
    by_promise = sorted((box_distance(Box(*at, *at), other.bounds), at, v) for at, v in places)
    for at_least, place, vertex in pausing(by_promise, 10):
        if at_least > (best.gap + radius) * _SLACK:
            break
        for at_least, index in pausing(other.edge_index.nearest_first(Box(*place, *place)), 100):
            if at_least > (best.gap + radius) * _SLACK:
                break
            edge = other.edges[index]
            best = min(best, Approach(gap_to_edge(place, radius, *edge), is_bs, vertex, edge))
    return best
