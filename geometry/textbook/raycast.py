"""Where a ray first meets a polygon, edge by edge.

The ray is origin + t·d, where d leads from its origin to its tip, and an edge is start + s·e. They
meet as any two segments do (see segments.py), and the smallest t of all the edges is the hit.
"""

from geometry.shapes.vector import Vec
from geometry.textbook.shape import Shape, edges


def raycast(ray: Shape, polygon: Shape) -> float | None:
    """How far along the ray the first hit is, from 0 at its origin to 1 at its tip, or None.

    >>> wedge = Shape([Vec(2, -1), Vec(4, 0), Vec(2, 1)])
    >>> raycast(Shape([Vec(0, 0), Vec(8, 0)]), wedge)
    0.25
    """
    origin, tip = ray.points
    d = tip - origin
    if contains(polygon, origin):
        return 0.0
    hits = []
    for start, end in edges(polygon.points):
        t = meet(origin, d, start, end - start)
        if t is not None:
            hits.append(t)
    return min(hits, default=None)


def meet(origin: Vec, d: Vec, start: Vec, e: Vec) -> float | None:
    """Solve origin + t*d = start + s*e. A ray along an edge is caught by the edge before it."""
    den = d.cross(e)
    if den == 0:
        return None  # Parallel.
    t = (start - origin).cross(e) / den
    s = (start - origin).cross(d) / den
    if 0 <= t <= 1 and 0 <= s <= 1:
        return t
    return None


def contains(polygon: Shape, point: Vec) -> bool:
    """Whether the point is on an edge, or has an odd number of edges to its right."""
    inside = False
    for start, end in edges(polygon.points):
        p, q = start - point, end - point
        if p.cross(q) == 0 and p.dot(q) <= 0:
            return True  # On the edge.
        rises = p.y <= 0 < q.y
        falls = q.y <= 0 < p.y
        left = p.cross(q) > 0
        if rises if left else falls:
            inside = not inside
    return inside and len(polygon.points) > 2
