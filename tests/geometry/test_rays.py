import math
from fractions import Fraction

import pytest
from hypothesis import given

from geometry import (
    Capsule,
    Circle,
    Level,
    Place,
    Polygon,
    Ray,
    RayCase,
    RoundedPolygon,
    Segment,
    Vec,
    collide,
    raycast,
)
from geometry.queries import rays
from geometry.textbook import raycast as textbook
from geometry.textbook.shape import Shape
from tests.geometry import probes
from tests.geometry.samples import (
    BOW_TIE,
    CUP,
    FRAME,
    SPIKED,
    box,
    grid_points,
    grid_polygon,
    grid_shape,
    randoms,
)

CRATE = box(0, 0, 4, 4)
BALL = Circle((0, 0), 5)
PILL = Capsule((0, 0), (4, 0), 5)
STEP = Fraction(1, 10**9)


@pytest.mark.parametrize(
    ("origin", "tip", "shape", "case", "fraction", "normal", "feature"),
    [
        ((-2, 1), (2, 1), CRATE, "enters", 0.5, (-1, 0), (3, 0)),
        ((-2, 1), (0, 1), CRATE, "enters", 1, (-1, 0), (3, 0)),
        ((1, 1), (9, 1), CRATE, "starts-inside", 0, None, ()),
        ((1, 1), (1, 1), CRATE, "starts-inside", 0, None, ()),
        ((4, 1), (9, 1), CRATE, "starts-on", 0, (1, 0), (1, 2)),
        ((-2, -1), (2, 1), CRATE, "vertex", 0.5, (-1, 0), (0,)),
        ((-1, 3), (1, 5), CRATE, "grazes", 0.5, (-1, 0), (3,)),
        ((-2, 4), (6, 4), CRATE, "along-edge", 0.25, (-1, 0), (3,)),
        ((3, 9), (3, 1), CUP, "enters", 0.875, (0, 1), (4, 5)),
        ((3, 4), (5, 0), CUP, "vertex", 0.5, (0, 1), (4,)),
        ((4, 4), (8, 4), FRAME, "enters", 0.5, (-1, 0), (7, 8)),
        ((6, 0), (6, 4), SPIKED, "enters", 0.5, (0, -1), (2, 3)),
        ((1, -1), (1, 1), Polygon([(0, 0), (1, 0), (2, 0), (1, 2)]), "vertex", 0.5, (0, -1), (1,)),
        ((-1, 0.5), (3, 0.5), BOW_TIE, "enters", 0.25, (-1, 0), (3, 0)),
        ((-8, 3), (0, 3), BALL, "enters", 0.5, (-0.8, 0.6), (0,)),
        ((-8, 5), (8, 5), BALL, "grazes", 0.5, (0, 1), (0,)),
        ((3, 4), (0, 0), BALL, "starts-on", 0, (0.6, 0.8), (0,)),
        ((2, 9), (2, 1), PILL, "enters", 0.5, (0, 1), (0, 1)),
        ((-8, 3), (0, 3), PILL, "enters", 0.5, (-0.8, 0.6), (0,)),
        ((-8, 5), (8, 5), PILL, "along-edge", 0.5, (0, 1), (0,)),
        ((9, -4), (9, 4), PILL, "grazes", 0.5, (1, 0), (1,)),
        ((3, 9), (3, 1), RoundedPolygon(CUP.points, 0.5), "enters", 0.8125, (0, 1), (4, 5)),
        ((3, 9), (3, 1), RoundedPolygon(CUP.points, 1), "along-edge", 0.375, (-1, 0), (3,)),
        ((0, 0), (4, 0), Circle((1, 0), 0), "grazes", 0.25, (-1, 0), (0,)),
        ((1, 2), (1, -2), Segment((0, 0), (4, 0)), "enters", 0.5, (0, 1), (0, 1)),
        ((4, 2), (4, -2), Segment((0, 0), (4, 0)), "grazes", 0.5, (0, 1), (1,)),
        ((8, 0), (0, 0), Segment((0, 0), (4, 0)), "along-edge", 0.5, (1, 0), (1,)),
    ],
)
def test_each_way_to_meet_a_shape(origin, tip, shape, case, fraction, normal, feature):
    hit = raycast(Ray(origin, tip), shape)
    assert (hit.case, hit.fraction, hit.normal, hit.feature) == (case, fraction, normal, feature)
    assert hit.point == Vec(*origin).towards(Vec(*tip), fraction)
    assert hit.inside == (normal is None)


def test_one_unit_in_the_last_place_decides():
    for shape, height in ((CRATE, 4), (BALL, 5)):
        above, below = math.nextafter(height, 9), math.nextafter(height, 0)
        assert raycast(Ray((-9, above), (9, above)), shape) is None
        assert raycast(Ray((-9, below), (9, below)), shape).case is RayCase.ENTERS
    assert raycast(Ray((-9, 0), (math.nextafter(-5, -9), 0)), BALL) is None


def test_a_level_ray_passes_over_a_post():
    post = box(-0.875, -11.5, 0.875, 11.5)
    ends = (-3.869416, 13.0693407), (0.130584, 13.0693407)
    assert raycast(Ray(*ends, endless=True), post) is None
    assert collide(Segment(*ends), post).distance == pytest.approx(1.5693407)


@pytest.mark.parametrize("scale", [2.0**-1060, 2.0**-500, 2.0**500, 2.0**1020])
def test_the_scale_does_not_matter(scale):
    ray = Ray((-8 * scale, 3 * scale), (8 * scale, 3 * scale))
    shapes = [box(0, 0, 4 * scale, 4 * scale), Circle((0, 0), 5 * scale)]
    assert [(i, hit.fraction) for i, hit in Level(shapes).raycast(ray)] == [(1, 0.25), (0, 0.5)]


def test_a_ray_must_be_finite():
    with pytest.raises(ValueError, match="not a finite point"):
        Ray((0, 0), (math.inf, 0))


@given(randoms)
def test_the_hit_is_the_first_point_in_the_shape(random):
    for _ in range(4):
        ray, shape = probes.ray_and_shape(random)
        hit = raycast(ray, shape)
        assert (hit is not None) == probes.reaches(ray, 10**6 if ray.endless else 1, shape)
        if hit is None:
            continue
        start = probes.place(probes.along(ray, 0), shape)
        assert hit.inside == (start is Place.INSIDE)
        assert (hit.case is RayCase.STARTS_ON) == (start is Place.ON)
        assert (hit.fraction == 0) == (start is not Place.OUTSIDE)
        assert hit.point == pytest.approx(probes.along(ray, hit.fraction), abs=1e-12)
        if hit.fraction:
            assert not probes.reaches(ray, Fraction(hit.fraction) * (1 - STEP), shape)
            assert probes.reaches(ray, Fraction(hit.fraction) * (1 + STEP), shape)
            assert hit.normal.length == pytest.approx(1)
            assert hit.normal.dot(ray.tip - ray.origin) < 1e-12
            on_core = probes.exact(hit.point - hit.normal * shape.radius)
            feature = probes.feature_points(shape, hit.feature)
            assert probes.squared_distance(on_core, feature) < 1e-24


@given(randoms)
def test_the_case_tells_where_the_ray_is_just_after_the_hit(random):
    after = {
        RayCase.ENTERS: Place.INSIDE,
        RayCase.VERTEX: Place.INSIDE,
        RayCase.GRAZES: Place.OUTSIDE,
        RayCase.ALONG_EDGE: Place.ON,
    }
    for _ in range(6):
        ray, shape = probes.ray_and_shape(random)
        hit = raycast(ray, shape)
        on_grid = all(n == round(n) for point in (*shape.points, ray.tip) for n in point)
        has_area = shape.radius or probes.oracle.area(probes.oracle.exact_points(shape))
        if hit and hit.fraction and on_grid and has_area:
            beyond = probes.along(ray, Fraction(hit.fraction) + STEP)
            assert probes.place(beyond, shape) is after[hit.case]
            if not shape.radius:
                assert (hit.case is RayCase.ENTERS) == (hit.point not in shape.points)


@given(randoms)
def test_the_textbook_agrees_on_a_grid(random):
    polygon = grid_polygon(random)
    for _ in range(10):
        ray = Ray(*grid_points(random, 2, size=7))
        hit = raycast(ray, polygon)
        found = textbook.raycast(Shape((ray.origin, ray.tip)), Shape(polygon.points))
        assert found == (hit and hit.fraction)


@given(randoms)
def test_a_level_gives_every_hit_in_order(random):
    def scattered():
        by = Vec(random.randint(-9, 9), random.randint(-9, 9))
        return probes.maybe_rounded(random, grid_shape(random).moved(by))

    shapes = [scattered() for _ in range(random.choice([0, 3, 20]))]
    level = Level(shapes)
    shapes[:2] = [scattered() for _ in shapes[:2]]
    ray, _ = probes.ray_and_shape(random)
    hits = [(index, hit) for index, shape in enumerate(shapes) if (hit := raycast(ray, shape))]
    hits.sort(key=lambda found: found[1].fraction)
    assert list(level.updated(shapes).raycast(ray)) == hits


def test_the_first_hit_in_a_level_tests_few_shapes(monkeypatch):
    tested = []
    monkeypatch.setattr(rays, "raycast", lambda *both: tested.append(both) or raycast(*both))
    level = Level(box(x, y, x + 1, y + 1) for x in range(30) for y in range(30))
    index, hit = next(level.raycast(Ray((-1, 3.5), (0, 3.5), endless=True)))
    assert (index, hit.fraction, len(tested)) == (3, 1, 1)
