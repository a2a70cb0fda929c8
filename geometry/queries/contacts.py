"""The contact manifold: the points at which a physics engine would push two shapes apart."""

from __future__ import annotations

import math
from typing import Literal

from geometry.exact.convex import convex_of
from geometry.exact.edge_clipping import clip_edge, most_opposed
from geometry.exact.float_limits import clamped
from geometry.exact.sat import push_direction
from geometry.lazy import lazily
from geometry.queries.collision import collide
from geometry.queries.location import outward_normal
from geometry.results import AxisTest, Collision, ContactPoint, Edge, Manifold, Relation, rows_of
from geometry.shapes import Shape
from geometry.shapes.features import edge_vertices
from geometry.shapes.vector import Vec, opposite

with lazily():
    from geometry.concave.touches import touching_places

_PARALLEL = 1e-9
"""Unit vectors that differ by less than this count as one direction."""


def contacts(a: Shape, b: Shape) -> Manifold | None:
    """Where two shapes touch or overlap. None if they are apart, or one crosses itself.

    >>> from geometry import Circle
    >>> contacts(Circle((0, 0), 2), Circle((3, 0), 2)).points
    (ContactPoint(on_a=Vec(x=2.0, y=0.0), on_b=Vec(x=1.0, y=0.0), depth=1.0),)
    """
    return manifold_of(collide(a, b))


def manifold_of(collision: Collision) -> Manifold | None:
    """The same, for a pair that has been solved already."""
    if collision.relation in (Relation.APART, Relation.INVALID):
        return None
    if collision.sat is None:
        return touching_places(collision)
    deciding = rows_of(collision.sat)[collision.sat.deciding]
    if clipped := _clipped_manifold(collision, deciding):
        return clipped
    # Two curves or corners meet, so there is no edge to clip to.
    assert collision.witnesses is not None
    point = ContactPoint(*collision.witnesses, collision.depth)
    return Manifold(push_direction(deciding), (point,))


def _clipped_manifold(collision: Collision, deciding: AxisTest) -> Manifold | None:
    """Clip the incident edge to the reference edge, and keep the ends that have sunk in."""
    normal = push_direction(deciding)
    found = _reference_edge(collision, normal, deciding.owner)
    if found is None:
        return None
    owner, reference = found
    shape, other = (collision.a, collision.b) if owner == "a" else (collision.b, collision.a)
    outward = opposite(normal) if owner == "a" else normal
    incident = _incident_edge(other, reference)

    points = []
    for foot, end, depth in clip_edge(incident, reference, shape.radius, other.radius):
        if depth >= 0:
            on_reference = clamped(foot + outward * shape.radius)
            on_incident = clamped(end - outward * other.radius)
            if depth == 0:
                on_reference = on_incident = on_reference if other.radius else on_incident
            ends = (on_reference, on_incident) if owner == "a" else (on_incident, on_reference)
            points.append(ContactPoint(*ends, min(depth, collision.depth)))
    if not points:
        return None
    incident_edge = None if incident[0] == incident[1] else edge_vertices(other, incident)
    points = sorted(set(points))
    return Manifold(normal, tuple(points), owner, edge_vertices(shape, reference), incident_edge)


def _reference_edge(
    collision: Collision, normal: Vec, preferred: Literal["a", "b"]
) -> tuple[Literal["a", "b"], Edge] | None:
    """The edge that the other shape leaves through, and whose it is."""
    best, least_error = None, _PARALLEL
    owners: tuple[Literal["a", "b"], ...] = ("a", "b") if preferred == "a" else ("b", "a")
    for owner in owners:
        shape = collision.a if owner == "a" else collision.b
        outward = opposite(normal) if owner == "a" else normal
        for edge in _edges_facing(shape, outward):
            # Errors as small as rounding are all alike, so that the first of parallel edges wins.
            error = max(math.dist(outward_normal(edge), outward), 1e-15)
            if error < least_error:
                best, least_error = (owner, edge), error
    return best


def _incident_edge(shape: Shape, reference: Edge) -> Edge:
    """The edge that faces the reference edge most squarely. A circle's has no length."""
    inward = opposite(outward_normal(reference))
    edges = _edges_facing(shape, inward)
    if not edges:
        return shape.points[0], shape.points[0]
    cosines = [outward_normal(edge).dot(inward) for edge in edges]
    least = max(cosines) - _PARALLEL
    rivals = [edge for edge, cosine in zip(edges, cosines, strict=True) if cosine >= least]
    return rivals[0] if len(rivals) == 1 else most_opposed(rivals, reference)


def _edges_facing(shape: Shape, outward: Vec) -> list[Edge]:
    """The few edges whose normals are nearest to a direction, found by binary search."""
    convex = convex_of(shape)
    count = len(convex.corners)
    middle = convex.bisect(convex.angles, math.atan2(outward.y, outward.x))
    indexes = sorted({index % count for index in range(middle - 2, middle + 2)})
    return [(convex.corners[i], convex.closed_corners[i + 1]) for i in indexes if count > 1]
