"""The minimum translation vector (MTV) of two shapes that may be concave.

Cut both into convex pieces. For two pieces, the Minkowski difference q − p holds every move that
makes p meet q. A move frees the whole of A when it is inside none of these differences, and the MTV
is the shortest such move. It lies on an edge of a difference: where that edge comes nearest to the
origin, or where another edge crosses it. A radius moves the edges out, and joins them by circles.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product

from geometry.shapes.vector import Vec
from geometry.textbook.hull import hull, turn
from geometry.textbook.rounded import circle_crossings, circles, nearest_on_circle, sides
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
    return Shape(hull(shape.points), shape.radius)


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
        yield Shape(ears[0], shape.radius)
    yield Shape(rest, shape.radius)


def is_ear(corner: tuple[Vec, Vec, Vec], points: list[Vec]) -> bool:
    """Whether the corner turns left, and its triangle holds no other vertex."""
    others = (point for point in points if point not in corner)
    return turn(*corner) > 0 and all(depth_inside(corner, point) < 0 for point in others)


def difference(p: Shape, q: Shape) -> Shape:
    core = hull(on_q - on_p for on_p in p.points for on_q in q.points)
    return Shape(core, p.radius + q.radius)


def nearest_outside(hits: list[Shape]) -> Vec:
    """The point nearest to the origin that is inside none of the convex shapes."""
    moves = sorted(candidates(hits), key=lambda move: move.length)
    # Rounding can put a point of an outline just inside its own shape.
    slack = 1e-11 * moves[-1].length
    return next(move for move in moves if not any(is_inside(hit, move, slack) for hit in hits))


def candidates(hits: list[Shape]) -> Iterator[Vec]:
    straight = [side for hit in hits for side in sides(hit)]
    curved = [circle for hit in hits for circle in circles(hit)]
    yield Vec(0, 0)
    yield from map(nearest_to_origin, straight)
    yield from map(nearest_on_circle, curved)
    yield from filter(None, (intersection(*pair) for pair in combinations(straight, 2)))
    for circle, other in chain(product(curved, straight), combinations(curved, 2)):
        yield from circle_crossings(circle, other)


def is_inside(hit: Shape, point: Vec, slack: float) -> bool:
    depth = depth_inside(hit.points, point) if len(hit.points) > 2 else 0
    if hit.radius and depth <= slack:
        # Outside the core, its nearest point may be a corner.
        seen = (Shape([p - point, q - point]) for p, q in edges(hit.points))
        depth = -min(nearest_to_origin(edge).length for edge in seen)
    return depth + hit.radius > slack


def nearest_to_origin(segment: Shape) -> Vec:
    start, end = segment.points
    edge = end - start
    return start + edge * min(max(-start.dot(edge) / edge.dot(edge), 0), 1)


def depth_inside(convex: Sequence[Vec], point: Vec) -> float:
    """The distance to the nearest edge's line. It is negative outside."""
    return min((q - p).unit().cross(point - p) for p, q in edges(convex))
