"""Rays, contacts and points against Chipmunk2D, which shares no code with ours.

The shapes are convex and in general position, since it decides ties by rounding.
"""

import math
import random

import pymunk
import pytest

from geometry import (
    Capsule,
    Circle,
    Place,
    Ray,
    RoundedPolygon,
    Vec,
    collide,
    contacts,
    locate,
    raycast,
)
from tests.geometry.samples import regular

seeded = pytest.mark.parametrize("seed", range(3))


def anywhere(chance, reach):
    return Vec(chance.uniform(-reach, reach), chance.uniform(-reach, reach))


def any_convex(chance, kinds=("circle", "capsule", "polygon", "rounded")):
    kind, center, radius = chance.choice(kinds), anywhere(chance, 2), chance.uniform(0.3, 1.5)
    if kind == "circle":
        return Circle(center, radius)
    if kind == "capsule":
        return Capsule(center, center + anywhere(chance, 3), radius)
    polygon = regular(chance.randint(3, 7), center, chance.uniform(1, 3), chance.uniform(0, 7))
    return polygon if kind == "polygon" else RoundedPolygon(polygon.points, radius)


def in_pymunk(shape):
    body = pymunk.Body(body_type=pymunk.Body.STATIC)
    if len(shape.points) == 1:
        made = pymunk.Circle(body, shape.radius, shape.points[0])
    elif len(shape.points) == 2:
        made = pymunk.Segment(body, *shape.points, shape.radius)
    else:
        made = pymunk.Poly(body, shape.points, radius=shape.radius)
    made.cache_bb()
    made.kept_body = body  # A shape refers to its body only weakly.
    return made


def near(point):
    return pytest.approx(tuple(point), abs=1e-7)


@seeded
def test_rays(seed):
    chance, hits = random.Random(seed), 0
    for _ in range(200):
        shape, ray = any_convex(chance), Ray(anywhere(chance, 7), anywhere(chance, 4))
        ours, theirs = raycast(ray, shape), in_pymunk(shape).segment_query(ray.origin, ray.tip)
        assert (ours is None) == (theirs is None)
        if ours:
            assert ours.fraction == pytest.approx(theirs.alpha, abs=1e-9)
        # From inside, it gives the tip as the point, and a normal that we do not have.
        if ours and not ours.inside:
            assert (ours.point, ours.normal) == (near(theirs.point), near(theirs.normal))
            hits += 1
    assert hits > 40


@seeded
def test_points(seed):
    chance = random.Random(seed)
    for _ in range(200):
        shape, point = any_convex(chance), anywhere(chance, 4)
        ours, theirs = locate(point, shape), in_pymunk(shape).point_query(point)
        signed = -ours.distance if ours.place is Place.INSIDE else ours.distance
        assert (signed, ours.nearest) == (pytest.approx(theirs.distance), near(theirs.point))


@seeded
def test_contacts(seed):
    chance, compared, doubles = random.Random(seed), 0, 0
    for _ in range(300):
        a, b = any_convex(chance), any_convex(chance)
        ours = contacts(a, b)
        if ours is None:
            continue  # `shapes_collide` fails an assertion of its own for shapes that are apart.
        theirs = in_pymunk(a).shapes_collide(in_pymunk(b))
        assert ours.normal == near(-theirs.normal)
        # The sign of its `distance` depends on the order of the shapes' kinds.
        deepest = max(abs(point.distance) for point in theirs.points)
        assert deepest == pytest.approx(collide(a, b).depth)
        # Only the deepest point is compared where it differs from Box2D: it gives two capsules one
        # point even side by side, and may give two where rounded corners meet.
        corners_meet = ours.reference_edge is None and Circle not in (type(a), type(b))
        if corners_meet or type(a) is type(b) is Capsule:
            on_a = max(ours.points, key=lambda point: point.depth).on_a
            assert any(math.dist(on_a, point.point_a) < 1e-7 for point in theirs.points)
            continue
        assert [(*on_a, *on_b) for on_a, on_b, _ in ours.points] == [
            near(both) for both in sorted((*p.point_a, *p.point_b) for p in theirs.points)
        ]
        compared += 1
        doubles += len(ours.points) == 2
    assert compared > 100 and doubles > 20
