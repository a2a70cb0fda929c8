"""Shapes for the tests: some by name, and strategies that aim at ties."""

import dataclasses
import math
from itertools import combinations

import shapely
from hypothesis import strategies as st

from geometry import Circle, Polygon, Segment, Vec
from geometry.shapes import Shape, shape_around
from tests.geometry import oracle


def box(left, bottom, right, top):
    return Polygon([(left, bottom), (right, bottom), (right, top), (left, top)])


def regular(count, center=(0, 0), radius=1.0, turn=0.0):
    angles = (turn + math.tau * step / count for step in range(count))
    return Polygon(Vec(*center) + Vec(radius, 0).rotated(angle) for angle in angles)


def star(random, count, center=(0, 0), inner=0.4):
    """Vertices in order of angle, at random distances from `inner` to 1."""
    return Polygon(
        Vec(*center)
        + Vec(random.uniform(inner, 1), 0).rotated(math.tau * (step + random.random() / 2) / count)
        for step in range(count)
    )


CUP = Polygon([(0, 0), (6, 0), (6, 6), (4, 6), (4, 2), (2, 2), (2, 6), (0, 6)])
ELL = Polygon([(0, 0), (4, 0), (4, 2), (2, 2), (2, 4), (0, 4)])
BOW_TIE = Polygon([(0, 0), (2, 2), (2, 0), (0, 2)])
FRAME = Polygon([(0, 0), (9, 0), (9, 9), (0, 9), (0, 0), (3, 3), (3, 6), (6, 6), (6, 3), (3, 3)])
"""A keyhole: a square with a square hole, which a slit joins to the outside."""
SPIKED = Polygon([(0, 0), (4, 0), (4, 2), (8, 2), (4, 2), (4, 4), (0, 4)])
PINCHED = Polygon([(0, 0), (8, 0), (8, 4), (4, 0), (0, 4)])

randoms = st.randoms(use_true_random=True)
"""Hypothesis seeds these. Its own floats and lists give too few shapes that really meet."""


def grid_points(random, count, size=6):
    return [(random.randint(0, size), random.randint(0, size)) for _ in range(count)]


def untangled(points):
    points = list(dict.fromkeys(points))
    while True:
        for (i, first), (j, second) in combinations(enumerate(oracle.edges(points)), 2):
            if oracle.cross_properly(*first, *second):
                points[i + 1 : j + 1] = points[j:i:-1]
                break
        else:
            return points


def grid_polygon(random, most=8, size=6):
    """It does not touch itself, and is usually concave."""
    while True:
        points = untangled(grid_points(random, random.randint(3, most), size))
        if len(points) > 2 and shapely.Polygon(points).is_valid:
            return Polygon(points)


def grid_convex(random, size=6):
    kind = random.randrange(7)
    if kind == 0:
        return Segment(*grid_points(random, 2, size))
    if kind == 1:
        return Circle(*grid_points(random, 1, size), random.choice([0, 0.5, 1, 1, 2, 2.5]))
    if kind == 2:
        (left, bottom), (right, top) = grid_points(random, 2, size)
        return box(left, bottom, right, top)
    hull = shapely.MultiPoint(grid_points(random, random.randint(2, 6), size)).convex_hull
    points = shapely.get_coordinates(hull).tolist()
    return Polygon(points if len(points) > 2 else points * 3)


def grid_shape(random):
    shape = grid_polygon(random) if random.random() < 0.5 else grid_convex(random)
    return shape.moved(Vec(random.randint(-2, 2), random.randint(-2, 2)))


def grid_tangle(random):
    """Any closed path at all, on a grid so small that it often touches itself."""
    return Polygon(grid_points(random, random.randint(3, 9), size=random.choice([2, 3, 4])))


def self_touching(random):
    while True:
        polygon = grid_tangle(random)
        if not shapely.Polygon(polygon.points).is_valid and not oracle.crosses_itself(polygon):
            return polygon


def rounded(shape, radius):
    return shape_around(shape.points, radius)


def grid_rounded(random):
    return rounded(grid_shape(random), random.choice([0.25, 0.5, 0.5, 1, 1, 2.5]))


def mapped(shape, change, scale=1.0):
    return shape_around([change(point) for point in shape.points], shape.radius * scale)


def any_pair(random):
    """Two shapes from a grid: as they are, or scaled and turned so that ties become near ties."""
    while True:
        pair = grid_shape(random), grid_shape(random)
        style = random.randrange(5)
        if style == 0:
            return star(random, random.randint(4, 9), (random.uniform(1, 4), 2)), pair[1]
        if style > 2:
            scale = random.choice([0.1, 1 / 3, 1e-7, 1e9])
            turn = random.choice([0, random.random()])
            offset = Vec(2e7, -3e7) * scale * random.choice([0, 0, 1])
            pair = [mapped(s, lambda p: p.rotated(turn) * scale + offset, scale) for s in pair]  # noqa: B023
        if all(map(_is_plain, pair)):
            return tuple(pair)


def _is_plain(shape):
    """Flat, or with an outline that does not touch itself."""
    points = oracle.exact_points(shape)
    if not any(oracle.cross(min(points), max(points), point) for point in points):
        return True
    return shapely.Polygon(shape.points).is_valid and not oracle.crosses_itself(shape)


def rounded_pair(random):
    """The first always has a radius, in proportion to the pair, and the second often has."""
    a, b = any_pair(random)
    unit = 2.0 ** round(math.log2(size_of(a, b) / 6))
    return rounded(a, unit * random.choice([0.1, 0.5, 1])), rounded(
        b, unit * random.choice([0, 0.3, 1])
    )


pairs = randoms.map(any_pair)
rounded_pairs = randoms.map(rounded_pair)


def size_of(*shapes):
    return max(max(shape.bounds.width, shape.bounds.height) for shape in shapes) or 1e-9


def slack(*shapes):
    """How far a constructed point may be off: a billionth of the size, plus its own rounding."""
    return 1e-9 * size_of(*shapes) + 1e-14 * max(abs(n) for shape in shapes for n in shape.bounds)


def numbers_in(value):
    if isinstance(value, float):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from numbers_in(item)
    elif dataclasses.is_dataclass(value) and not isinstance(value, Shape):
        for field in dataclasses.fields(value):
            yield from numbers_in(getattr(value, field.name))
