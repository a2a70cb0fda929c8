"""Where two segments meet.

Write each as a support vector, to its first endpoint, plus a multiple of its direction vector:

    a + r·b        and        c + s·d

The lines meet where the two are equal. The cross product of a vector with itself is 0, so crossing
both sides with d removes s, and crossing them with b removes r:

    r = (c − a) × d / den        s = (c − a) × b / den        den = b × d

The segments are the parts of the lines where r and s lie in [0, 1].
"""

from geometry.shapes.vector import Vec
from geometry.textbook.shape import Shape


def intersection(g: Shape, h: Shape) -> Vec | None:
    """A point that lies on both segments, or None.

    >>> intersection(Shape([Vec(0, 0), Vec(4, 4)]), Shape([Vec(0, 2), Vec(2, 0)]))
    Vec(x=1.0, y=1.0)
    """
    a, b = start_and_direction(g)
    c, d = start_and_direction(h)
    # Solve a + r*b = c + s*d.
    den = b.cross(d)
    if den == 0:
        return parallel(a, b, c, d)
    r = (c - a).cross(d) / den
    s = (c - a).cross(b) / den
    if 0 <= r <= 1 and 0 <= s <= 1:
        return a + r * b
    return None


def start_and_direction(segment: Shape) -> tuple[Vec, Vec]:
    start, end = segment.points
    return start, end - start


def parallel(a: Vec, b: Vec, c: Vec, d: Vec) -> Vec | None:
    """A common point of two parallel segments, of which either may have no length."""
    gap = c - a
    if gap.cross(b) or gap.cross(d):
        return None  # Two lines.
    # One line. Sorting by x, then y,
    # puts points in order along it.
    g = sorted([a, a + b])
    h = sorted([c, c + d])
    start = max(g[0], h[0])
    end = min(g[1], h[1])
    if start > end:
        return None
    return start
