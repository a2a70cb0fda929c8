"""The closest points of two shapes that do not overlap. One of the two is always a vertex."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from geometry.exact.arithmetic import LARGEST
from geometry.exact.box_index import box_distance
from geometry.exact.convex import Convex, convex_of, smallest_trusted_push
from geometry.exact.predicates import direction, gap_to_edge
from geometry.pacing import pausing
from geometry.queries.points import nearest_on_edge
from geometry.results import Edge
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import ZERO, Vec, without_negative_zero

_MANY_CORNERS = 100
_SLACK = 1 + 1e-12
"""Keeps rounding in the distance to a box from hiding the edge within it."""


class Approach(NamedTuple):
    """A vertex of one shape and an edge of the other."""

    gap: float
    vertex_of_b: bool
    """Whether the vertex belongs to `b` and the edge to `a`, rather than the reverse."""
    vertex: Vec
    edge: Edge


def closest_approach(a: Shape, b: Shape, shift: Vec = ZERO, parting: Vec | None = None) -> Approach:
    """The least gap between the outlines, with `a` moved by `shift`.

    `parting` shortens the search: an axis on which the shadow of `a` then lies beyond that of `b`.
    """
    first, second = outline_of(a), outline_of(b)
    if first.is_convex and second.is_convex:
        radius = min(first.radius + second.radius, LARGEST)
        if parting and len(first.convex_corners) + len(second.convex_corners) > _MANY_CORNERS:
            return min(_downhill(convex_of(a), convex_of(b), radius, shift, parting))
        return min(
            Approach(gap_to_edge(_shifted(vertex, of_b, shift), radius, *edge), of_b, vertex, edge)
            for of_b, vertex, edge in pausing(_facing_pairs(convex_of(a), convex_of(b)), 200)
        )
    best = Approach(math.inf, False, first.vertices[0], second.edges[0])
    best = _nearer(best, first, second, False, shift)
    return _nearer(best, second, first, True, shift)


def closest_points(
    a: Shape, b: Shape, shift: Vec = ZERO, parting: Vec | None = None
) -> tuple[Vec, Vec]:
    """The points of `a` and `b` that are closest once `a` has moved by `shift`."""
    return witness_points(closest_approach(a, b, shift, parting), a, b, shift)


def witness_points(approach: Approach, a: Shape, b: Shape, shift: Vec = ZERO) -> tuple[Vec, Vec]:
    """The closest points of the two cores, each moved out by its radius towards the other."""
    gap, vertex_of_b, vertex, edge = approach
    shifted = _shifted(vertex, vertex_of_b, shift)
    foot = shifted if gap == a.radius == b.radius == 0 else nearest_on_edge(shifted, *edge)
    on_a, on_b = (foot, vertex) if vertex_of_b else (vertex, foot)
    towards_b = direction(foot, shifted) if vertex_of_b else direction(shifted, foot)
    on_a, on_b = on_a + towards_b * a.radius, on_b - towards_b * b.radius
    return without_negative_zero(on_a), without_negative_zero(on_b)


def _shifted(vertex: Vec, of_b: bool, shift: Vec) -> Vec:
    """The vertex as the other shape sees it. Moving A is the same as moving B the other way."""
    if shift is ZERO:
        return vertex
    moved = vertex - shift if of_b else vertex + shift
    return moved if all(map(math.isfinite, moved)) else vertex


def _facing_pairs(a: Convex, b: Convex) -> Iterator[tuple[bool, Vec, Edge]]:
    """Each edge with the other shape's vertex that faces it, by rotating calipers.

    Both outlines are walked once, together, in order of the angles of their edge normals.
    """
    # B's normals are reversed to face A, so its walk starts from its rightmost corner.
    corners_b = tuple(b.corners)
    rightmost = corners_b.index(max(corners_b))
    walk_b = corners_b[rightmost:] + corners_b[: rightmost + 1]
    i = j = 0
    while i < len(a.corners) or j < len(b.corners):
        if j < len(b.corners):
            (x0, y0), (x1, y1) = walk_b[j : j + 2]
            if i == len(a.corners) or math.atan2(x1 - x0, y0 - y1) < a.angles[i]:
                yield False, a.closed_corners[i], (walk_b[j], walk_b[j + 1])
                j += 1
                continue
        yield True, walk_b[j], (a.closed_corners[i], a.closed_corners[i + 1])
        i += 1


def _downhill(a: Convex, b: Convex, radius: float, shift: Vec, parting: Vec) -> Iterator[Approach]:
    """Those of `_facing_pairs` that lie downhill from the pair that faces along `parting`.

    Where the shapes face each other, the gap falls steadily to its least value and then rises.
    """
    edges_b, closed_b = range(len(b.corners)), b.closed_corners
    rightmost = bisect_left(edges_b, True, key=lambda j: closed_b[j] > closed_b[j + 1])

    def corner_b(j: int) -> Vec:
        return closed_b[(rightmost + j) % len(edges_b)]

    def angle_b(j: int) -> float:
        (x0, y0), (x1, y1) = corner_b(j), corner_b(j + 1)
        return math.atan2(x1 - x0, y0 - y1)

    def at_edge_of_a(i: int) -> tuple[bool, Vec, Edge]:
        vertex = corner_b(bisect_left(edges_b, a.angles[i], key=angle_b))
        return True, vertex, (a.closed_corners[i], a.closed_corners[i + 1])

    def at_edge_of_b(j: int) -> tuple[bool, Vec, Edge]:
        vertex = a.closed_corners[a.bisect(a.angles, math.nextafter(angle_b(j), math.inf))]
        return False, vertex, (corner_b(j), corner_b(j + 1))

    angle, rounding = math.atan2(-parting.y, -parting.x), smallest_trusted_push(a, b)
    for pair_at, start, count in (
        (at_edge_of_a, a.bisect(a.angles, angle), len(a.corners)),
        (at_edge_of_b, bisect_left(edges_b, angle, key=angle_b), len(b.corners)),
    ):
        for walk in (range(start, start + count), range(start - 1, start - 1 - count, -1)):
            least = math.inf
            for index in pausing(walk, 100):
                of_b, vertex, edge = pair_at(index % count)
                gap = gap_to_edge(_shifted(vertex, of_b, shift), radius, *edge)
                if gap > least + rounding:
                    break
                least = min(least, gap)
                yield Approach(gap, of_b, vertex, edge)


def _nearer(best: Approach, owner: Outline, other: Outline, of_b: bool, shift: Vec) -> Approach:
    """Improve on `best` with a vertex of `owner` and an edge of `other`.

    The distance between boxes is a lower bound, so the search stops once that exceeds the best gap.
    """
    radius = min(owner.radius + other.radius, LARGEST)
    nearest_first = []
    for vertex in pausing(owner.vertices, 500):
        place = _shifted(vertex, of_b, shift)
        nearest_first.append((box_distance(Box(*place, *place), other.bounds), place, vertex))
    nearest_first.sort()
    for lower_bound, place, vertex in pausing(nearest_first, 10):
        if lower_bound > (best.gap + radius) * _SLACK:
            break
        for lower_bound, index in other.edge_index.nearest_first(Box(*place, *place)):
            if lower_bound > (best.gap + radius) * _SLACK:
                break
            edge = other.edges[index]
            gap = gap_to_edge(place, owner.radius, *edge, other.radius)
            best = min(best, Approach(gap, of_b, vertex, edge))
    return best
