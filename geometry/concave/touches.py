"""The contacts of a concave pair: each place where the two touch after the MTV.

Outlines that touch without crossing do so at a vertex of one and an edge of the other. A flush
stretch has such a place at each of its ends.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from geometry.concave.overlay import edges_meeting
from geometry.exact.arithmetic import LARGEST
from geometry.exact.float_limits import clamped, rounding_error
from geometry.exact.predicates import direction, gap_to_edge, orientation
from geometry.pacing import pausing
from geometry.queries.distance import Approach, witness_points
from geometry.queries.points import nearest_on_edge
from geometry.results import Collision, ContactPoint, Manifold
from geometry.shapes.box import Box
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import ZERO, Vec, opposite, without_negative_zero


class _Touch(NamedTuple):
    approach: Approach
    edge_is_bare: bool


def touching_places(collision: Collision) -> Manifold:
    """For a pair that touches or overlaps."""
    a, b, mtv = collision.a, collision.b, collision.mtv
    first, second = outline_of(a), outline_of(b)
    size = min(a.bounds.longer_side, b.bounds.longer_side, LARGEST)
    # The MTV has been rounded, so the shapes touch after it only to within that.
    tolerance = 8 * rounding_error(a, b) + 1e-12 * size if mtv else 0.0
    touches = [
        *_touches(first, second, False, mtv or ZERO, tolerance),
        *_touches(second, first, True, mtv or ZERO, tolerance),
    ]
    places = [witness_points(touch.approach, a, b, mtv or ZERO) for touch in touches]
    if not places:
        assert collision.witnesses is not None
        places = [collision.witnesses]
    if mtv is None:  # A point on a curve has been rounded, while a vertex is as it was given.
        places = [(on_b, on_b) if a.radius else (on_a, on_a) for on_a, on_b in places]

    # A curve stays within the tolerance of a tangent for much further than the tolerance.
    apart = 4 * (rounding_error(a, b) + tolerance)
    apart += 4 * math.sqrt(tolerance) * math.sqrt(max(a.radius, b.radius))
    points: list[ContactPoint] = []
    for on_a, on_b in pausing(sorted(set(places)), 20):
        if all(math.dist(on_a, point.on_a) > apart for point in points):
            points.append(ContactPoint(clamped(on_a), clamped(on_b), collision.depth))
    normal = direction(ZERO, mtv) if mtv else _mean_normal(touches, first, second)
    return Manifold(normal, tuple(points))


def _touches(
    owner: Outline, other: Outline, of_b: bool, shift: Vec, tolerance: float
) -> Iterator[_Touch]:
    """Each vertex of `owner` on an edge of `other`, once A has moved by `shift`."""
    radii = min(owner.radius + other.radius, LARGEST)
    if owner.radius and other.radius:
        tolerance += math.ulp(radii)  # Their sum has been rounded.
    for vertex in pausing(owner.vertices, 50):
        place = clamped(vertex - shift if of_b else vertex + shift)
        for index in edges_meeting(other, Box(*place, *place).grown(radii + tolerance)):
            edge = other.edges[index]
            gap = gap_to_edge(place, radii, *edge)
            if gap <= tolerance:
                yield _Touch(Approach(gap, of_b, vertex, edge), other.is_bare(index))


def _mean_normal(touches: list[_Touch], a: Outline, b: Outline) -> Vec:
    """For shapes that only touch. In a corner it points out of both walls."""
    neighbours = _neighbours(a), _neighbours(b)
    distinct: dict[tuple[float, float], Vec] = {}
    for touch in pausing(touches, 100):
        _, of_b, vertex, _ = touch.approach
        for away in _ways_off(touch, neighbours[of_b][vertex], bool(a.radius or b.radius)):
            normal = opposite(away) if of_b else away
            distinct.setdefault((round(normal.x, 9), round(normal.y, 9)), normal)
    normals = sorted(distinct.values())
    total = sum(normals, ZERO)
    if len(normals) > 1 and total.length > 1e-9:
        return without_negative_zero(total.unit())
    return normals[0] if normals else Vec(0.0, 1.0)


def _ways_off(touch: _Touch, neighbours: list[Vec], is_rounded: bool) -> Iterator[Vec]:
    """The directions from the edge to the vertex."""
    _, _, vertex, (start, end) = touch.approach
    if is_rounded:
        yield direction(nearest_on_edge(vertex, start, end), vertex)
    elif start != end:
        # At an end of the edge, its normal counts only if the vertex's own edges stay outside it.
        for tail, head in [(start, end), (end, start)] if touch.edge_is_bare else [(start, end)]:
            if all(orientation(tail, head, neighbour) <= 0 for neighbour in neighbours):
                yield opposite(direction(tail, head).perpendicular())


def _neighbours(outline: Outline) -> dict[Vec, list[Vec]]:
    found = defaultdict(list)
    for start, end in outline.edges:
        found[start].append(end)
        found[end].append(start)
    return found
