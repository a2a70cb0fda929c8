"""Which parts of a segment a shape covers, in plain floats."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import chain

from geometry.concave.decomposition import convex_pieces
from geometry.exact.predicates import direction
from geometry.results import Loop
from geometry.shapes import Shape
from geometry.shapes.loops import edges_of
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec

Span = tuple[float, float]
"""From one distance along a segment to another."""


def covered_spans(shape: Shape, start: Vec, heading: Vec, length: float) -> Iterator[Span]:
    """They may overlap. A shape with no area covers the single point at which it is crossed."""

    def local(point: Vec) -> Vec:
        """The segment becomes the x axis."""
        return Vec(heading.dot(point - start), heading.cross(point - start))

    outline, radius = outline_of(shape), shape.radius
    pieces = [tuple(map(local, piece)) for piece in convex_pieces(shape)]
    spans = map(_polygon_span, pieces)
    rims: list[Span | None] = []
    if radius:
        rims += [_disc_span(local(vertex), radius) for vertex in outline.vertices]
        rims += [_polygon_span(_band(local(p), local(q), radius)) for p, q in outline.edges]
    for low, high in filter(None, chain(spans, rims)):
        if low <= length and high >= 0:
            yield max(low, 0.0), min(high, length)


def merged(spans: Iterable[Span], sliver: float) -> list[Span]:
    """Their union. Gaps and spans no longer than `sliver` are left out."""
    union: list[Span] = []
    for low, high in sorted(spans):
        if union and low <= union[-1][1] + sliver:
            union[-1] = union[-1][0], max(union[-1][1], high)
        else:
            union.append((low, high))
    return [(low, high) for low, high in union if high - low > sliver]


def _polygon_span(convex: Loop) -> Span | None:
    xs = [p.x for p in convex if p.y == 0]
    xs += [
        p.x + (q.x - p.x) * (p.y / (p.y - q.y))
        for p, q in edges_of(convex)
        if p.y < 0 < q.y or q.y < 0 < p.y
    ]
    return (min(xs), max(xs)) if xs else None


def _disc_span(center: Vec, radius: float) -> Span | None:
    if abs(center.y) > radius:
        return None
    half_chord = math.sqrt(radius - center.y) * math.sqrt(radius + center.y)
    return center.x - half_chord, center.x + half_chord


def _band(start: Vec, end: Vec, radius: float) -> Loop:
    across = direction(start, end).perpendicular() * radius
    return start - across, end - across, end + across, start + across
