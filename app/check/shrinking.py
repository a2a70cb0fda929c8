"""Making a failing case as simple as it can be: few vertices, small whole numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations, product

from app.check.cases import is_fair
from app.check.question import Question
from app.document.shaping import with_radius, with_vertex
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.hull import hull_of
from geometry.shapes.vector import Vec

_GRIDS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, 128, 1024)
_STEPS = tuple(Vec(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y)


def complexity(question: Question) -> tuple[bool, int, float, float]:
    """Lower is simpler: whole numbers first, then few vertices, then small numbers."""
    numbers = [x for shape in question.pair for point in shape.points for x in point]
    numbers += [shape.radius for shape in question.pair if shape.has_radius]
    numbers += question.motion or ()
    # A minus sign costs a little, so that the result settles in the first quadrant.
    sizes = [x if x >= 0 else 0.5 - 2 * x for x in numbers]
    return any(x != round(x) for x in numbers), len(numbers), max(sizes), sum(sizes)


def shrink(
    question: Question, still_fails: Callable[[Question], bool], *, concave: bool
) -> Question:
    """Take the first simpler neighbour that still fails, until there is none."""
    tried = {question}
    while True:
        limit = complexity(question)
        for candidate in _neighbours(question):
            if candidate in tried or complexity(candidate) >= limit:
                continue
            tried.add(candidate)
            # A capsule whose radius is rounded to 0 is a segment, which the function may not take.
            fair = all(
                type(shape) is type(before) and is_fair(shape, concave=concave)
                for shape, before in zip(candidate.pair, question.pair, strict=True)
            )
            if fair and still_fails(candidate):
                question = candidate
                break
        else:
            return question


def _neighbours(question: Question) -> Iterator[Question]:
    """Cases that differ from this one by one change, the largest changes first."""
    a, b, motion = question
    box = Box.enclosing((a.bounds, b.bounds))
    corner = Box.around(a.points + b.points).corners[0]
    for origin, scale in (*((corner, grid / box.longer_side) for grid in _GRIDS), (Vec(0, 0), 1)):
        scaled = None if motion is None else _rounded(motion * scale)
        yield Question(_snapped(a, origin, scale), _snapped(b, origin, scale), scaled)
    for shift in (corner, *(_rounded(corner * part) for part in (0.9, 0.5, 0.1)), *_STEPS):
        yield Question(a.moved(-shift), b.moved(-shift), motion)
    if motion is not None:
        for cut in (_rounded(motion * 0.5), _rounded(motion * 0.1), *_STEPS):
            yield Question(a, b, motion - cut)
            yield Question(a.moved(cut), b, motion - cut)
    for changes in (_fewer_vertices, _nudged):
        yield from (Question(changed, b, motion) for changed in changes(a))
        yield from (Question(a, changed, motion) for changed in changes(b))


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
