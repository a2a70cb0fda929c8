"""Slow, plain answers in rational arithmetic. It shares no code and no method with `geometry`."""

import math
from fractions import Fraction
from itertools import combinations, pairwise

from geometry import Polygon, Relation


def exact_points(shape, by=(0, 0)):
    dx, dy = map(Fraction, by)
    return [(Fraction(x) + dx, Fraction(y) + dy) for x, y in shape.points]


def radius(shape):
    return Fraction(shape.radius)


def edges(points):
    return list(zip(points, points[1:] + points[:1], strict=True))


def cross(o, p, q):
    return (p[0] - o[0]) * (q[1] - o[1]) - (p[1] - o[1]) * (q[0] - o[0])


def between(p, q, t):
    return p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t


def area(points):
    return sum(cross((0, 0), p, q) for p, q in edges(points)) / Fraction(2)


def foot(point, p, q):
    dx, dy = q[0] - p[0], q[1] - p[1]
    if dx == dy == 0:
        return p
    t = ((point[0] - p[0]) * dx + (point[1] - p[1]) * dy) / (dx * dx + dy * dy)
    return between(p, q, min(max(t, 0), 1))


def squared(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def cross_properly(p, q, r, s):
    return cross(p, q, r) * cross(p, q, s) < 0 and cross(r, s, p) * cross(r, s, q) < 0


def winding(points, point):
    return sum(
        (p[1] <= point[1] < q[1] and cross(p, q, point) > 0)
        - (q[1] <= point[1] < p[1] and cross(p, q, point) < 0)
        for p, q in edges(points)
    )


def on_outline(points, point):
    return any(cross(p, q, point) == 0 and foot(point, p, q) == point for p, q in edges(points))


def _corners(points):
    distinct = [p for p, q in edges(points) if p != q]
    return [q for (p, q), (_, r) in edges(edges(distinct)) if foot(q, p, r) != q]


def crosses_itself(shape):
    """Two edges cross, or the faces are not all wound once in the same sense."""
    points = _corners(exact_points(shape))
    if any(cross_properly(*e, *f) for e, f in combinations(edges(points), 2)):
        return True
    windings = {0}
    for y0, y1 in pairwise(sorted({y for _, y in points})):
        y = (y0 + y1) / 2
        cut = [(p, q) for p, q in edges(points) if (p[1] < y) != (q[1] < y)]
        xs = sorted({between(p, q, (y - p[1]) / (q[1] - p[1]))[0] for p, q in cut})
        windings |= {winding(points, ((x0 + x1) / 2, y)) for x0, x1 in pairwise(xs)}
    return max(windings) - min(windings) > 1


def shared_area(first, second):
    """Each polygon is a signed sum of triangles, and so is their intersection."""
    total = 0
    for p, q in pairwise(first[1:]):
        for r, s in pairwise(second[1:]):
            window = [second[0], r, s]
            if sense := cross(*window):
                piece = [first[0], p, q]
                for start, end in edges(window if sense > 0 else window[::-1]):
                    piece = _clipped(piece, start, end)
                total += area(piece) if sense > 0 else -area(piece)
    return abs(total)


def _clipped(points, start, end):
    kept = []
    for p, q in edges(points):
        side_p, side_q = cross(start, end, p), cross(start, end, q)
        if side_p >= 0:
            kept.append(p)
        if side_p * side_q < 0:
            kept.append(between(p, q, side_p / (side_p - side_q)))
    return kept


def _enters(path, polygon):
    """Whether some part of a path lies strictly inside a polygon."""
    for p, q in edges(path):
        times = {Fraction(0), Fraction(1)}
        for r, s in edges(polygon):
            if (change := cross(r, s, p) - cross(r, s, q)) and 0 < cross(r, s, p) / change < 1:
                times.add(cross(r, s, p) / change)
        for t0, t1 in pairwise(sorted(times)):
            middle = between(p, q, (t0 + t1) / 2)
            if winding(polygon, middle) and not on_outline(polygon, middle):
                return True
    return False


def _overlap(first, second):
    if area(first) and area(second):
        if any(cross_properly(*e, *f) for e in edges(first) for f in edges(second)):
            return True
        return shared_area(first, second) > 0
    if area(first) or area(second):
        return _enters(second, first) if area(first) else _enters(first, second)
    return cross_properly(min(first), max(first), min(second), max(second))


def _squared_gap(first, second):
    return min(
        squared(point, foot(point, p, q))
        for own, other in ((first, second), (second, first))
        for point in own
        for p, q in edges(other)
    )


def relation(a, b, by=(0, 0)):
    """With `a` moved exactly. For valid shapes without spikes or slits."""
    first, second = exact_points(a, by), exact_points(b)
    if _overlap(first, second):
        return Relation.OVERLAPPING
    excess = _squared_gap(first, second) - (radius(a) + radius(b)) ** 2
    if excess == 0:
        return Relation.TOUCHING
    return Relation.APART if excess > 0 else Relation.OVERLAPPING


def gap(a, b, by=(0, 0)):
    """Between the outlines: 0 for shapes that touch."""
    square = _squared_gap(exact_points(a, by), exact_points(b))
    root = Fraction(math.isqrt(square.numerator * square.denominator << 400), square.denominator)
    return float(root / 2**200 - radius(a) - radius(b))


def nearest_free_place(a, b):
    """The true MTV of two polygons, by trying every place where a contact begins or two meet."""
    first, second = exact_points(a), exact_points(b)

    def minus(p, q):
        return p[0] - q[0], p[1] - q[1]

    contacts = {(minus(p, v), minus(q, v)) for v in first for p, q in edges(second)}
    contacts |= {(minus(v, p), minus(v, q)) for v in second for p, q in edges(first)}
    places = {place for p, q in contacts for place in (p, q, foot((0, 0), p, q))}
    for (p, q), (r, s) in combinations(contacts, 2):
        if cross_properly(p, q, r, s):
            places.add(between(p, q, cross(r, s, p) / (cross(r, s, p) - cross(r, s, q))))
    ordered = sorted(places, key=lambda place: (squared(place, (0, 0)), -place[1], -place[0]))
    return next(by for by in ordered if not _overlap(exact_points(a, by), second))


def is_convex_loop(loop):
    points = exact_points(Polygon(loop))
    return area(points) > 0 and all(cross(p, q, r) >= 0 for p, q in edges(points) for r in points)
