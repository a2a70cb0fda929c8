"""The separating axis test (SAT), for convex polygons, segments, circles and capsules.

Shine a light across an axis n, and each shape casts a shadow on it: an interval. If the shadows
have a gap between them, the shapes are apart. If not, A can be pushed along n until they do:

    A           min_a ├─────────────┤ max_a
    B                      min_b ├─────────────┤ max_b
                                 ├──┤               back    = max_a − min_b
                      ├────────────────────────┤    forward = max_b − min_a

For convex shapes a few axes are enough. If none of them shows a gap there is none, and the shortest
of their pushes is the minimum translation vector (MTV).
"""

from collections.abc import Iterator
from itertools import product
from math import dist, inf

from geometry.shapes.vector import Vec
from geometry.textbook.shape import Shape, edges


def sat(a: Shape, b: Shape) -> Vec | None:
    """The shortest move of `a` out of `b`: zero if they only touch, and None if they are apart."""
    mtv, shortest = None, inf
    for n in axes(a, b):
        min_a, max_a = shadow(a, n)
        min_b, max_b = shadow(b, n)
        back = max_a - min_b
        forward = max_b - min_a
        push = min(back, forward)
        if push < 0:
            return None  # A gap.
        if push < shortest:
            shortest = push
            way = -n if back < forward else n
            mtv = way * push
    return mtv


def normal(start: Vec, end: Vec) -> Vec:
    """The edge turned a quarter clockwise, which is out of a counter-clockwise polygon."""
    edge = end - start
    return Vec(edge.y, -edge.x).unit()


def shadow(shape: Shape, n: Vec) -> tuple[float, float]:
    points, r = shape
    dots = [p.dot(n) for p in points]
    return min(dots) - r, max(dots) + r


def axes(a: Shape, b: Shape) -> Iterator[Vec]:
    """The edge normals. A radius, or two segments on one line, needs one axis more."""
    for shape in (a, b):
        for edge in edges(shape.points):
            yield normal(*edge)
    if not (is_sharp(a) and is_sharp(b)):
        yield corner_axis(a, b)


def corner_axis(a: Shape, b: Shape) -> Vec:
    """Through the two nearest points. Where those coincide, any axis will do."""
    pairs = product(a.points, b.points)
    p, q = min(pairs, key=lambda pair: dist(*pair))
    return (q - p).unit() if p != q else Vec(0, 1)


def is_sharp(shape: Shape) -> bool:
    return len(shape.points) > 2 and not shape.radius
