"""The minimum translation vector (MTV) of two polygons that may be concave.

Cut both into convex pieces. For two pieces, the Minkowski difference q − p holds every move that
makes p meet q. A move frees the whole of A when it is inside none of these differences, and the MTV
is the shortest such move. It lies on an edge of a difference: where that edge comes nearest to the
origin, or where another edge crosses it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from geometry.shapes.vector import Vec
from geometry.textbook.hull import hull, turn
from geometry.textbook.sat import sat
from geometry.textbook.segments import intersection
from geometry.textbook.shape import Shape, edges


def concave_mtv(a: Shape, b: Shape) -> Vec | None:
    """The shortest move of `a` out of `b`, or None if they are apart."""
    if not reflex(a) and not reflex(b):
        return sat(a, b)
    # Only a gap can be trusted here.
    if sat(hull_of(a), hull_of(b)) is None:
        return None
    pairs = [*product(pieces(a), pieces(b))]
    if not any(meet(*p) for p in pairs):
        return None
    hits = [difference(*p) for p in pairs]
    return nearest_outside(hits)


def meet(p: Shape, q: Shape) -> bool:
    return sat(p, q) is not None


def hull_of(shape: Shape) -> Shape:
    return Shape(hull(shape.points))


def reflex(shape: Shape) -> list[Vec]:
    """The vertices at which the outline turns inwards."""
    return [q for p, q, r in corners(counter_clockwise(shape.points)) if turn(p, q, r) < 0]


def counter_clockwise(points: Sequence[Vec]) -> list[Vec]:
    twice_the_area = sum(turn(points[0], p, q) for p, q in edges(points))
    return list(points if twice_the_area >= 0 else reversed(points))


def corners(points: list[Vec]) -> Iterator[tuple[Vec, Vec, Vec]]:
    """Each vertex between its neighbours."""
    return zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)


def pieces(shape: Shape) -> Iterator[Shape]:
    """Convex pieces, by ear clipping: cut off triangles until what is left is convex."""
    rest = counter_clockwise(shape.points)
    while reflex(Shape(rest)):
        ears = [corner for corner in corners(rest) if is_ear(corner, rest)]
        if not ears:
            raise ValueError("the outline must not touch itself")
        rest.remove(ears[0][1])
        yield Shape(ears[0])
    yield Shape(rest)


def is_ear(corner: tuple[Vec, Vec, Vec], points: list[Vec]) -> bool:
    """Whether the corner turns left, and its triangle holds no other vertex."""
    others = (point for point in points if point not in corner)
    return turn(*corner) > 0 and all(depth_inside(corner, point) < 0 for point in others)


def difference(p: Shape, q: Shape) -> list[Vec]:
    return hull(on_q - on_p for on_p in p.points for on_q in q.points)


def nearest_outside(polygons: list[list[Vec]]) -> Vec:
    """The point nearest to the origin that is inside none of the convex polygons."""
    sides = [Shape(edge) for polygon in polygons for edge in edges(polygon)]
    crossings = (intersection(*pair) for pair in combinations(sides, 2))
    moves = [Vec(0, 0), *map(nearest_to_origin, sides), *filter(None, crossings)]
    # Rounding can put a point of an edge just inside its own polygon.
    slack = 1e-11 * max(move.length for move in moves)
    return next(
        move
        for move in sorted(moves, key=lambda move: move.length)
        if all(depth_inside(polygon, move) <= slack for polygon in polygons)
    )


def nearest_to_origin(segment: Shape) -> Vec:
    start, end = segment.points
    edge = end - start
    return start + edge * min(max(-start.dot(edge) / edge.dot(edge), 0), 1)


def depth_inside(convex: Sequence[Vec], point: Vec) -> float:
    """The distance to the nearest edge's line. It is negative outside."""
    return min((q - p).unit().cross(point - p) for p, q in edges(convex))
