"""Where a point lies with respect to a shape."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction

from geometry.concave.overlay import edges_meeting
from geometry.exact.arithmetic import LARGEST, ExactVec
from geometry.exact.float_limits import clamped
from geometry.exact.predicates import UNDERFLOW, direction, gap_to_edge
from geometry.pacing import pausing
from geometry.queries.collision import collide
from geometry.results import Edge, Location, Place
from geometry.shapes import Circle, Shape
from geometry.shapes.box import Box
from geometry.shapes.features import feature_at
from geometry.shapes.outline import INSIDE, OUTSIDE, Outline, outline_of
from geometry.shapes.vector import Vec, opposite


def locate(point: Sequence[float], shape: Shape) -> Location:
    """Inside, on or outside, exactly, with the nearest point and feature of the outline.

    >>> found = locate((3, 4), Circle((0, 0), 10))
    >>> found.place.value, found.nearest, found.distance
    ('inside', Vec(x=6.0, y=8.0), 5.0)
    """
    dot = Circle(point, 0)
    here, outline = dot.center, outline_of(shape)
    if outline.crossing:
        raise ValueError("an outline that crosses itself has no inside")
    place = place_of(here, outline)
    if place is Place.INSIDE and outline.radius and not outline.is_convex:
        # Beside a reflex vertex, the rounding of one edge covers that of the other.
        way_out = collide(dot, shape)
        assert way_out.mtv is not None
        nearest = clamped(here + way_out.mtv)
        feature = feature_at(shape, *nearest_on_core(nearest, outline))
        return Location(place, nearest, way_out.depth, feature)

    edge, foot = nearest_on_core(here, outline)
    feature = feature_at(shape, edge, foot)
    if place is Place.ON:
        return Location(place, here, 0.0, feature)
    offset = ExactVec.of(here) - foot
    if outline.locate(here) == INSIDE:
        distance = min(gap_to_edge(here, 0.0, *edge) + outline.radius, LARGEST)
        outward = opposite(offset.unit())
    else:
        distance = abs(gap_to_edge(here, outline.radius, *edge))
        outward = outward_normal(edge) if offset.is_zero else offset.unit()
    return Location(place, clamped(foot.rounded() + outward * outline.radius), distance, feature)


def place_of(point: Vec, outline: Outline) -> Place:
    reach = Box(*point, *point).grown(outline.radius)
    if not reach.meets(outline.bounds):
        return Place.OUTSIDE
    in_core = outline.locate(point)
    if in_core == INSIDE:
        return Place.INSIDE
    if not outline.radius:
        return Place.OUTSIDE if in_core == OUTSIDE else Place.ON
    nearby = (outline.edges[index] for index in edges_meeting(outline, reach))
    gap = min((gap_to_edge(point, outline.radius, *edge) for edge in nearby), default=math.inf)
    return Place.INSIDE if gap < 0 else Place.ON if gap == 0 else Place.OUTSIDE


def nearest_on_core(point: Vec, outline: Outline) -> tuple[Edge, ExactVec]:
    """The nearest edge and its nearest point. Of equally near points, the first in (x, y) order."""
    exact = ExactVec.of(point)
    found: list[tuple[Fraction, ExactVec, Edge]] = []
    limit = math.inf
    for lower_bound, index in pausing(outline.edge_index.nearest_first(Box(*point, *point)), 50):
        if lower_bound > limit:
            break
        edge = outline.edges[index]
        # Floats narrow the choice, with room for their rounding, and fractions make it.
        distance = gap_to_edge(point, 0.0, *edge)
        if distance <= limit:
            limit = min(limit, distance * (1 + 1e-6) + UNDERFLOW)
            foot = foot_on_edge(exact, edge)
            found.append(((exact - foot).dot(exact - foot), foot, edge))
    _, foot, edge = min(found)
    return edge, foot


def foot_on_edge(point: ExactVec, edge: Edge) -> ExactVec:
    """The point of the edge that is nearest to `point`."""
    start, end = map(ExactVec.of, edge)
    along = end - start
    reached, square = (point - start).dot(along), along.dot(along)
    if reached <= 0:
        return start
    return end if reached >= square else start + along * (reached / square)


def outward_normal(edge: Edge) -> Vec:
    """The inside of an outline is on the left of its edges, so this points to the right."""
    along = direction(*edge)
    return Vec(along.y + 0.0, 0.0 - along.x)  # Written so that no zero is negative.
