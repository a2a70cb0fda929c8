"""Names a place on a shape's core by the vertices as they were given.

A feature is one index for a vertex, or two for an edge. An `Outline` has dropped repeated and
collinear vertices and may run the other way round, so its edges have to be looked up.
"""

from __future__ import annotations

from geometry.caching import cached_on_argument
from geometry.exact.arithmetic import Point
from geometry.exact.predicates import on_edge
from geometry.pacing import pausing
from geometry.results import Edge
from geometry.shapes import Shape
from geometry.shapes.model import DETAILED
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec


def feature_at(shape: Shape, edge: Edge, point: Point) -> tuple[int, ...]:
    """The vertex or edge that holds `point`, which lies exactly on this edge of the outline."""
    indexes, count = _indexes(shape), len(shape.points)
    if point in edge:
        return (indexes[edge[edge.index(point)]],)
    first, second = _in_running_order(shape, indexes[edge[0]], indexes[edge[1]])
    if (first + 1) % count == second:
        return first, second
    if point in indexes:
        return (indexes[point],)
    start = next(i for i, given in pausing(enumerate(shape.edges), 200) if on_edge(point, *given))
    return start, (start + 1) % count


def edge_vertices(shape: Shape, edge: Edge) -> tuple[int, int]:
    """The two ends of an edge of the outline, in the order that the shape's vertices run."""
    moved = outline_of(shape).moved if shape.moved_from else None
    if moved and (ends := moved.vertices_of(*edge)):
        return _in_running_order(shape, *ends)
    if len(shape.points) > DETAILED:
        return _in_running_order(shape, *(_index_of(shape, end) for end in edge))
    return _in_running_order(shape, *map(shape.points.index, edge))


def _index_of(shape: Shape, point: Vec) -> int:
    """Several times quicker than `points.index`."""
    xs, ys = shape.columns
    index = xs.index(point.x)
    while ys[index] != point.y:
        index = xs.index(point.x, index + 1)
    return index


def _in_running_order(shape: Shape, *ends: int) -> tuple[int, int]:
    low, high = sorted(ends)
    closes_the_loop = shape.closed and high - low > len(shape.lazy_points) / 2
    return (high, low) if closes_the_loop else (low, high)


@cached_on_argument
def _indexes(shape: Shape) -> dict[Point, int]:
    """Of equal vertices, the first."""
    return dict(zip(reversed(shape.points), reversed(range(len(shape.points))), strict=True))
