"""Seeded pairs of shapes, and their answers by the plainest means, without `geometry`'s queries."""

import math
import os
import random
import re

import pytest

from geometry import Circle, Polygon, Segment, Vec

SEEDS = range(int(os.environ.get("SEPAXIS_EXAMPLES", "100")) // 4)
NUMBER = r"(?<![\w.])-?\d+(?:\.\d+)?(?:e-?\d+)?"


def numbers_in(text):
    return [float(number) for number in re.findall(NUMBER, text)]


def printed(*values):
    """Equal to these values, to the two decimals that are shown."""
    return pytest.approx(list(values), abs=0.00501)


def near(point, within=1e-7):
    return pytest.approx(tuple(point), abs=within)


def convex_shape(chance, center):
    """A circle, or a polygon of either winding with its vertices on a circle."""
    radius = chance.uniform(1.5, 3)
    if chance.random() < 0.3:
        return Circle(center, radius)
    count, start, way = chance.randint(3, 6), chance.uniform(0, 7), chance.choice([1, -1])
    angles = [start + way * math.tau * (i + chance.uniform(0, 0.5)) / count for i in range(count)]
    return Polygon([center + Vec(math.cos(t), math.sin(t)) * radius for t in angles])


def convex_pair(seed, overlapping):
    """Overlapping or apart, by enough to see."""
    chance = random.Random(seed)
    while True:
        a, b = (convex_shape(chance, random_point(chance, 3)) for _ in range(2))
        depth = shortest_push(a, b)[0]
        if (depth if overlapping else -depth) > 0.4:
            return a, b


def random_point(chance, reach):
    return Vec(chance.uniform(-reach, reach), chance.uniform(-reach, reach))


def segment_pair(seed):
    """On a small grid, where lines often meet right at an end. They are never parallel."""
    chance = random.Random(seed)
    while True:
        p, q, u, v = (Vec(chance.randint(-2, 2), chance.randint(-2, 2)) for _ in range(4))
        if (q - p).cross(v - u):
            return Segment(p, q), Segment(u, v)


def radius_of(shape):
    return shape.radius if isinstance(shape, Circle) else 0.0


def edges(shape):
    points = shape.points
    return list(zip(points, points[1:] + points[:1], strict=True))


def shadow(shape, axis):
    places = [point.dot(axis) for point in shape.points]
    return min(places) - radius_of(shape), max(places) + radius_of(shape)


def pushes(a, b, axis):
    """How far A must go against the axis, and along it, to clear B."""
    (low_a, high_a), (low_b, high_b) = shadow(a, axis), shadow(b, axis)
    return high_a - low_b, high_b - low_a


def shortest_push(a, b):
    """(depth, direction for A). For shapes that are apart, the depth is minus their distance."""
    ways = [(q - p).perpendicular() for p, q in edges(a) + edges(b) if p != q]
    ways += [q - p for p in a.points for q in b.points]
    axes = [way.unit() * sign for way in ways for sign in (1, -1)]
    return min((pushes(a, b, axis)[1], axis) for axis in axes)


def distance_to_outline(shape, point):
    if isinstance(shape, Circle):
        return abs((point - shape.center).length - shape.radius)

    def nearest(p, q):
        return p.towards(q, min(1, max(0, (point - p).dot(q - p) / (q - p).dot(q - p))))

    return min((point - nearest(p, q)).length for p, q in edges(shape))
