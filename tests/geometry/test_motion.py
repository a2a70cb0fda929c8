"""Sweeps, pushing out and sliding."""

import math

import pytest
import shapely
from hypothesis import given

from geometry import (
    Circle,
    Impact,
    Polygon,
    Relation,
    Segment,
    Sweep,
    Vec,
    collide,
    push_out,
    relate,
    sweep,
)
from geometry.queries.points import distance_to
from geometry.queries.pushing import freeing_move
from geometry.queries.sliding import slide
from geometry.queries.sweeps import swept_area
from tests.geometry import oracle
from tests.geometry.samples import (
    BOW_TIE,
    CUP,
    box,
    grid_convex,
    grid_polygon,
    grid_shape,
    mapped,
    randoms,
    regular,
    star,
)

UNIT = box(0, 0, 1, 1)
BALL = Circle((0.5, 0.5), 0.5)
WALL = Segment((5, -20), (5, 20))


@pytest.mark.parametrize("shape", [UNIT, BALL, Segment((0, 0), (1, 0))])
def test_a_fast_shape_tunnels_through_a_thin_wall(shape):
    result = sweep(shape, WALL, Vec(16, 0))
    assert (result.impact.time, result.impact.normal, result.impact.point.x) == (0.25, (-1, 0), 5)
    assert (result.end_relation, result.tunnels) == (Relation.APART, True)


def test_both_may_move():
    assert sweep(BALL, WALL, Vec(4, 0), Vec(-4, 0)).impact == Impact(0.5, (-1, 0), (3, 0.5))
    assert sweep(BALL, WALL, Vec(9, 0), Vec(9, 0)).impact is None


def test_the_ends_of_the_time_range():
    assert sweep(UNIT, WALL, Vec(4, 0)).impact.time == 1
    assert sweep(UNIT, WALL, Vec(3.999, 0)) == Sweep(None, Relation.APART, False)
    resting = sweep(box(2.5, 2, 3.5, 3), CUP, Vec(0, 9))
    assert (resting.impact.time, resting.impact.normal, resting.tunnels) == (0, (0, 1), False)
    assert sweep(BOW_TIE, WALL, Vec(9, 0)) == Sweep(None, Relation.INVALID, False)


def test_a_shape_falls_into_a_hollow_and_not_onto_the_hull():
    assert sweep(Circle((3, 10.5), 0.5), CUP, Vec(0, -16)).impact == Impact(0.5, (0, 1), (3, 2))


@given(randoms)
def test_the_impact_is_the_first_contact(random):
    a, b = grid_shape(random).moved(Vec(-7, 0)), grid_shape(random)
    motion = Vec(random.randint(0, 16), random.randint(-4, 4))
    impact = sweep(a, b, motion).impact
    if impact and impact.time == 0:
        assert oracle.relation(a, b) is not Relation.APART
        return
    until = impact.time * (1 - 1e-6) if impact else 1
    for step in range(17):
        assert relate(a.moved(motion * (until * step / 16)), b) is Relation.APART
    if impact:
        there = motion * impact.time
        assert abs(oracle.gap(a, b, there)) < 1e-12
        assert max(distance_to(a.moved(there), impact.point), distance_to(b, impact.point)) < 1e-12
        assert impact.normal.length == pytest.approx(1)
        assert impact.normal.dot(motion) <= 1e-12


@given(randoms)
def test_the_normal_of_convex_shapes_parts_them_at_impact(random):
    a, b = grid_convex(random, size=2).moved(Vec(-8, 0)), grid_convex(random, size=2)
    motion = Vec(16, random.choice([0, 0, 2]))
    if impact := sweep(a, b, motion).impact:
        for shape, sign in ((a.moved(motion * impact.time), 1), (b, -1)):
            lowest = min((point - impact.point).dot(impact.normal) * sign for point in shape.points)
            assert lowest == pytest.approx(getattr(shape, "radius", 0), abs=1e-9)


@given(randoms)
def test_the_swept_area_holds_the_shape_at_every_time(random):
    polygon, motion = grid_polygon(random), Vec(random.randint(-9, 9), random.randint(-9, 9))
    patches = [shapely.Polygon(patch) for patch in swept_area(polygon, motion)]
    assert all(patch.exterior.is_ccw for patch in patches)
    area = shapely.union_all(patches)
    at_some_time = shapely.Polygon(polygon.moved(motion * random.random()).points)
    assert area.buffer(1e-9).contains(at_some_time)
    inner = Vec(*area.representative_point().coords[0])
    assert relate(Segment(inner, inner - motion), polygon) is not Relation.APART


def test_a_circle_sweeps_a_capsule():
    (capsule,) = swept_area(Circle((0, 0), 1), Vec(3, 4))
    assert shapely.Polygon(capsule).area == pytest.approx(10 + math.pi, rel=1e-3)


@given(randoms)
def test_pushing_out_survives_rounding_and_stays_close_to_the_mtv(random):
    far = random.choice([0, 2e7])
    a, b = (
        random.choice([star(random, 8, at), regular(5, at, 1, random.random()), Circle(at, 0.7)])
        for at in ((far + random.random(), 0.1), (far, random.random()))
    )
    assert oracle.relation(push_out(a, b), b) is not Relation.OVERLAPPING
    assert math.dist(freeing_move(a, b), collide(a, b).mtv or (0, 0)) < 1e-12 + far * 1e-13


def test_a_peg_is_pushed_into_a_slot_of_its_own_width():
    assert push_out(box(2.25, 3, 4.25, 5), CUP) == box(2, 3, 4, 5)
    assert push_out(Circle((3.1, 4), 1), CUP) == Circle((3, 4), 1)


def test_a_slot_that_no_doubles_fit_is_passed_over():
    def slanted(shape):
        return mapped(shape, lambda p: Vec(3 * p.x - 4 * p.y, 4 * p.x + 3 * p.y), 5)

    for step in range(1, 9):
        peg = slanted(box(2, 3, 4, 5)).moved(Vec(step / 8, 0))
        assert (
            oracle.relation(push_out(peg, slanted(CUP)), slanted(CUP)) is not Relation.OVERLAPPING
        )


@pytest.mark.parametrize("shape", [UNIT, BALL])
class TestSliding:
    def test_it_moves_freely_where_nothing_is_in_the_way(self, shape):
        assert slide(shape, Vec(0.1, 0.3), [WALL, BOW_TIE]) == (0.1, 0.3)

    def test_it_stops_at_a_thin_wall_and_slides_along_it(self, shape):
        assert slide(shape, Vec(100, 3), [WALL]) == (4, 3)

    def test_it_comes_to_rest_in_a_corner(self, shape):
        assert slide(shape, Vec(9, -9), [WALL, box(-9, -3, 9, -2)]) == (4, -2)

    def test_it_does_not_catch_on_the_joints_of_a_floor(self, shape):
        tiles = [box(x, -1, x + 1, 0) for x in range(-2, 12)]
        assert slide(shape, Vec(8, -3), tiles) == (8, 0)

    def test_it_goes_down_a_slot_of_its_own_width(self, shape):
        assert slide(
            shape, Vec(0.5, -9), [box(-1, -5, 0, 1), box(1, -5, 2, 1), box(0, -5, 1, -4)]
        ) == (0, -4)

    def test_it_is_pushed_out_first(self, shape):
        assert slide(shape, Vec(0, 1), [box(0.75, -5, 9, 5)]) == (-0.25, 1)

    def test_it_follows_a_slope(self, shape):
        slope = Polygon([(-9, -10), (30, -10), (30, 29)])
        start = shape.moved(slide(shape, Vec(0, -5), [slope]))
        assert slide(start, Vec(4, 0), [slope]) == pytest.approx((2, 2))

    def test_it_stops_head_on_at_a_circle(self, shape):
        assert slide(shape, Vec(20, 0), [Circle((6, 0.5), 1)]) == (4, 0)


@given(randoms)
def test_a_solid_shape_never_overlaps_and_never_leaves_its_pen(random):
    turn = random.choice([0, random.random()])
    fence = regular(4, (3, 3), 12, turn + math.pi / 4)
    obstacles = [Segment(*edge) for edge in oracle.edges(list(fence.points))]
    obstacles += [grid_shape(random) for _ in range(2)]
    shape = random.choice([UNIT, BALL, star(random, 6)]).moved(Vec(-3.6, 3))
    for _ in range(3):
        motion = Vec(random.uniform(0, 30), 0).rotated(random.uniform(0, math.tau))
        move = slide(shape, motion, obstacles)
        shape = shape.moved(move)
        if move != (0, 0):
            assert all(relate(shape, other) is not Relation.OVERLAPPING for other in obstacles)
        assert relate(shape, fence) is Relation.OVERLAPPING
