"""Samples and a slow, exact oracle for the questions about rays, points and contacts."""

import math
from fractions import Fraction

from geometry import Capsule, Place, Polygon, Ray, RoundedPolygon, Segment, Vec
from tests.geometry import oracle
from tests.geometry.samples import grid_points, grid_shape, star


def maybe_rounded(random, shape):
    if shape.has_radius or random.random() < 0.6:
        return shape
    radius = random.choice([0.5, 1, 1, 1.25, 2])
    if isinstance(shape, Segment):
        return Capsule(*shape.points, radius)
    return RoundedPolygon(shape.points, radius)


def ray_and_shape(random):
    """On a grid, where ties are common; or scaled, so that they become near ties; or neither."""
    origin, tip = (Vec(*point) - Vec(2, 2) for point in grid_points(random, 2, size=10))
    shape = grid_shape(random)
    if isinstance(shape, Polygon) and random.random() < 0.15:
        shape = star(random, random.randint(4, 30), center=origin.towards(tip, 0.7))
    elif random.random() < 0.3:
        tip = origin.towards(random.choice(shape.points), random.choice([1, 2]))
    if random.random() < 0.2 and len(shape.points) < 4:
        origin, tip = origin * 0.1, tip * 0.1
        shape = shape.with_points([point * 0.1 for point in shape.points])
    return Ray(origin, tip, endless=random.random() < 0.3), maybe_rounded(random, shape)


def exact(point):
    return Fraction(point[0]), Fraction(point[1])


def place(point, shape):
    core = oracle.exact_points(shape)
    excess = squared_distance(point, core) - Fraction(shape.radius) ** 2
    if excess < 0 or (oracle.winding(core, point) and not oracle.on_outline(core, point)):
        return Place.INSIDE
    return Place.ON if excess == 0 else Place.OUTSIDE


def squared_distance(point, core):
    return min(oracle.squared(point, oracle.foot(point, *edge)) for edge in oracle.edges(core))


def signed_distance(point, shape):
    """Negative inside. Within a concave rounded shape it is only a bound."""
    point, core = exact(point), oracle.exact_points(shape)
    distance = math.sqrt(squared_distance(point, core))
    return (-distance if oracle.winding(core, point) else distance) - shape.radius


def along(ray, fraction):
    return oracle.between(exact(ray.origin), exact(ray.tip), Fraction(fraction))


def reaches(ray, fraction, shape):
    """Whether the ray has met the shape by this fraction."""
    start, end, core = along(ray, 0), along(ray, fraction), oracle.exact_points(shape)
    limit = Fraction(shape.radius) ** 2
    return (
        any(place(point, shape) is not Place.OUTSIDE for point in (start, end))
        or any(squared_distance(vertex, [start, end]) <= limit for vertex in core)
        or any(oracle.cross_properly(start, end, *edge) for edge in oracle.edges(core))
    )


def feature_points(shape, feature):
    return [exact(shape.points[index]) for index in feature]
