"""Making a failing pair as simple as it can be: few vertices, small whole numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations, product

from app.check.cases import Pair, is_fair
from app.document.shaping import with_radius, with_vertex
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.hull import hull_of
from geometry.shapes.vector import Vec

_GRIDS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, 128, 1024)
_STEPS = tuple(Vec(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y)


def complexity(pair: Pair) -> tuple[bool, int, float, float]:
    """Lower is simpler: whole numbers first, then few vertices, then small numbers."""
    numbers = [x for shape in pair for point in shape.points for x in point]
    numbers += [shape.radius for shape in pair if shape.has_radius]
    # A minus sign costs a little, so that the result settles in the first quadrant.
    sizes = [x if x >= 0 else 0.5 - 2 * x for x in numbers]
    return any(x != round(x) for x in numbers), len(numbers), max(sizes), sum(sizes)


def shrink(pair: Pair, still_fails: Callable[[Pair], bool], *, concave: bool) -> Pair:
    """Take the first simpler neighbour that still fails, until there is none."""
    tried = {pair}
    while True:
        limit = complexity(pair)
        for candidate in _neighbours(pair):
            if candidate in tried or complexity(candidate) >= limit:
                continue
            tried.add(candidate)
            fair = all(is_fair(shape, concave=concave) for shape in candidate)
            if fair and still_fails(candidate):
                pair = candidate
                break
        else:
            return pair


def _neighbours(pair: Pair) -> Iterator[Pair]:
    """Pairs that differ from this one by one change, the largest changes first."""
    a, b = pair
    box = Box.enclosing(shape.bounds for shape in pair)
    corner = Box.around(a.points + b.points).corners[0]
    for grid in _GRIDS:
        scale = grid / box.longer_side
        yield _snapped(a, corner, scale), _snapped(b, corner, scale)
    yield _snapped(a, Vec(0, 0), 1), _snapped(b, Vec(0, 0), 1)
    for shift in (corner, *(_rounded(corner * part) for part in (0.9, 0.5, 0.1)), *_STEPS):
        yield a.moved(-shift), b.moved(-shift)
    for changes in (_fewer_vertices, _nudged):
        yield from ((changed, b) for changed in changes(a))
        yield from ((a, changed) for changed in changes(b))


def _rounded(point: Vec) -> Vec:
    return Vec(round(point.x), round(point.y))


def _snapped(shape: Shape, origin: Vec, scale: float) -> Shape:
    points = [_rounded((point - origin) * scale) for point in shape.points]
    snapped = with_radius(shape.with_points(points), round(shape.radius * scale))
    if snapped.closed and not is_fair(snapped, concave=True):
        # Rounding has merged vertices or lined them up.
        hull = hull_of(points)
        return snapped.with_points(hull) if len(hull) >= 3 else snapped
    return snapped


def _fewer_vertices(shape: Shape) -> Iterator[Shape]:
    count = len(shape.points)
    for kept in sorted({3, 4, count - 1}):
        if 3 <= kept < count:
            yield from map(shape.with_points, combinations(shape.points, kept))


def _nudged(shape: Shape) -> Iterator[Shape]:
    yield from (shape.moved(step) for step in _STEPS)
    if shape.radius > 1:
        smaller = with_radius(shape, shape.radius - 1)
        yield from (smaller.moved(step) for step in (Vec(0, 0), *_STEPS))
    for index, (x, y) in enumerate(shape.points):
        halved = [Vec(x // 2, y), Vec(x, y // 2), Vec(x // 2, y // 2)]
        for point in halved + [Vec(x, y) + step * size for size in (2, 1) for step in _STEPS]:
            yield with_vertex(shape, index, point)
