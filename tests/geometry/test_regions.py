"""Shared regions, outline crossings and Minkowski differences."""

import math

import pytest
import shapely
from hypothesis import given

from geometry import (
    Circle,
    Polygon,
    Region,
    Relation,
    Segment,
    Vec,
    collide,
    minkowski_difference,
    outline_crossings,
    relate,
    shared_region,
)
from geometry.queries.points import nearest_on_outline
from tests.geometry import oracle
from tests.geometry.samples import (
    BOW_TIE,
    CUP,
    FRAME,
    box,
    grid_polygon,
    grid_shape,
    pairs,
    randoms,
    self_touching,
    size_of,
    slack,
)


@given(pairs)
def test_the_shared_area_agrees_with_rationals_or_shapely(pair):
    region = shared_region(*pair)
    size = size_of(*pair)
    if any(isinstance(shape, Circle) for shape in pair):
        first, second = (filled(shape, pair[0].points[0]) for shape in pair)
        assert region.area == pytest.approx(first.intersection(second).area, abs=2e-5 * size**2)
    else:
        exact = oracle.shared_area(*map(oracle.exact_points, pair))
        assert region.area == pytest.approx(exact, abs=slack(*pair) * size)
    areas = [oracle.area(oracle.exact_points(Polygon(patch))) for patch in region.patches]
    assert all(area > 0 for area in areas)
    assert sum(areas) == pytest.approx(region.area, abs=1e-3 * size**2)


def filled(shape, origin):
    points = [point - origin for point in shape.points]
    if isinstance(shape, Circle):
        return shapely.Point(points[0]).buffer(shape.radius, quad_segs=512)
    return shapely.make_valid(shapely.Polygon(points * 2 if len(points) == 2 else points))


@given(randoms)
def test_outlines_that_touch_themselves_share_the_right_area(random):
    a, b = self_touching(random), random.choice([self_touching, grid_polygon])(random)
    exact = oracle.shared_area(oracle.exact_points(a), oracle.exact_points(b))
    assert shared_region(a, b).area == pytest.approx(exact, abs=1e-12)


def test_patches_are_whole_outlines_without_seams():
    region = shared_region(box(-1, 3, 7, 4), CUP)
    assert sorted(map(sorted, region.patches)) == [
        [(0, 3), (0, 4), (2, 3), (2, 4)],
        [(4, 3), (4, 4), (6, 3), (6, 4)],
    ]


def test_a_hole_stays_a_hole():
    region = shared_region(box(1, 1, 8, 8), FRAME)
    (patch,) = region.patches
    assert region.area == oracle.area(oracle.exact_points(Polygon(patch))) == 49 - 9


def test_stretches():
    assert shared_region(box(0, 0, 2, 2), box(2, 1, 3, 5)) == Region((), (((2, 1), (2, 2)),), 0)
    across = shared_region(CUP, Segment((-1, 3), (5, 3)))
    assert across.stretches == (((0, 3), (2, 3)), ((4, 3), (5, 3)))
    (chord,) = shared_region(Circle((0, 0), 5), Segment((-9, 3), (9, 3))).stretches
    assert chord == ((-4, 3), (4, 3))
    assert shared_region(BOW_TIE, CUP) == Region()


@pytest.mark.parametrize("apart", [0, 1, 1.9999])
def test_a_lens_of_any_thickness_has_its_true_area(apart):
    angle = 2 * math.acos(apart / 2)
    region = shared_region(Circle((0, 0), 1), Circle(Vec(apart, 0).rotated(0.3), 1))
    assert region.area == pytest.approx(angle - math.sin(angle), rel=1e-6)


def test_crossings():
    assert outline_crossings(box(0, 0, 2, 2), box(1, 1, 3, 3)) == ((1, 2), (2, 1))
    assert outline_crossings(box(0, 0, 2, 2), box(2, 1, 3, 5)) == ((2, 1), (2, 2))
    assert outline_crossings(Circle((0, 0), 5), Circle((8, 0), 5)) == ((4, -3), (4, 3))
    assert outline_crossings(Circle((0, 0), 5), Circle((6, 8), 5)) == ((3, 4),)
    assert outline_crossings(Circle((0, 0), 5), Circle((0, 0), 5)) == ()
    assert outline_crossings(box(-1, -1, 1, 1), Circle((0, 0), 5)) == ()


@given(pairs)
def test_crossings_lie_on_both_outlines(pair):
    crossings = outline_crossings(*pair)
    for point in crossings:
        for shape in pair:
            assert math.dist(point, nearest_on_outline(shape, point)[0]) <= slack(*pair)
    if relate(*pair) is not Relation.OVERLAPPING:
        assert bool(crossings) == (relate(*pair) is Relation.TOUCHING)


def edge_of(difference):
    return shapely.GeometryCollection(
        [
            shapely.LineString(line) if len(set(line)) > 1 else shapely.Point(line[0])
            for line in difference.edge
        ]
    )


@given(randoms)
def test_the_difference_tells_the_relation_at_every_translation(random):
    a, b = grid_shape(random), random.choice([grid_shape, grid_shape, self_touching])(random)
    difference = minkowski_difference(a, b)
    edge = edge_of(difference)
    patches = [shapely.Polygon(patch) for patch in difference.patches if len(patch) > 2]
    flattening = 1e-9 + 1e-3 * (getattr(a, "radius", 0) + getattr(b, "radius", 0))
    collision = collide(a, b)
    if collision.relation is not Relation.OVERLAPPING or flattening == 1e-9:
        expected = collision.depth + collision.distance
        assert edge.distance(shapely.Point(0, 0)) == pytest.approx(expected, abs=flattening)
    for _ in range(20):
        move = Vec(random.randint(-6, 6), random.randint(-6, 6))
        relation = relate(a.moved(move), b)
        if edge.distance(shapely.Point(move)) > flattening:
            covered = any(patch.intersects(shapely.Point(move)) for patch in patches)
            assert relation is (Relation.OVERLAPPING if covered else Relation.APART)
        elif flattening == 1e-9:
            assert relation is Relation.TOUCHING


@pytest.mark.parametrize("peg", [box(-1, -1, 1, 1), Circle((0, 0), 1)])
def test_the_edge_runs_down_a_slot_of_no_width(peg):
    edge = edge_of(minkowski_difference(peg, CUP))
    assert edge.distance(shapely.Point(3, 4)) == 0
    assert edge.distance(shapely.Point(3, 2.5)) == 0.5


def test_an_invalid_pair_has_no_difference():
    assert minkowski_difference(BOW_TIE, CUP).patches == ()
