"""Whether a straight motion is blocked, and by which face."""

import math
from fractions import Fraction

import pymunk
import pytest
import shapely
from hypothesis import given

from geometry import (
    Capsule,
    Circle,
    Impact,
    Polygon,
    Relation,
    RoundedPolygon,
    Segment,
    Sweep,
    Vec,
    relate,
    sweep,
)
from geometry.queries.points import distance_to
from geometry.queries.sweeps import swept_area
from tests.geometry import oracle
from tests.geometry.samples import (
    CUP,
    ELL,
    FRAME,
    PINCHED,
    SPIKED,
    box,
    grid_rounded,
    grid_shape,
    randoms,
    regular,
    self_touching,
)

UNIT = box(0, 0, 1, 1)
BALL = Circle((0.5, 0.5), 0.5)


@pytest.mark.parametrize("shape", [UNIT, BALL])
@pytest.mark.parametrize(
    ("other", "motion", "time"),
    [
        (box(-9, -1, 9, 0), (4, 0), 0),  # Along a flush floor.
        (box(-9, -1, 9, 0), (4, 1), 0),  # Away from it.
        (box(3, -1, 4, 0), (8, 0), None),  # Past a flush corner.
        (Segment((3, 0), (3, -5)), (8, 0), None),  # Over the tip of a post.
    ],
)
def test_a_graze_or_a_parting_does_not_block(shape, other, motion, time):
    result = sweep(shape, other, Vec(*motion))
    assert (result.impact.blocking, result.blocked) == (False, None)
    assert (result.impact.time == 0) == (time == 0)


@pytest.mark.parametrize("shape", [UNIT, BALL])
def test_the_slightest_slope_into_a_floor_blocks(shape):
    result = sweep(shape, box(-9, -1, 9, 0), Vec(4, -1e-300))
    assert result.impact.blocking
    assert (result.blocked.time, result.blocked.normal, result.blocked.time_error) == (0, (0, 1), 0)


def test_a_slide_along_the_floor_of_an_ell_is_blocked_by_its_wall():
    result = sweep(box(6, 2, 7, 3), ELL, Vec(-8, 0))
    assert (result.impact.time, result.impact.blocking) == (0.25, False)
    assert (result.blocked.time, result.blocked.normal) == (0.5, (1, 0))


def test_a_peg_goes_down_a_slot_of_its_own_width_to_the_bottom():
    result = sweep(box(2, 8, 4, 9), CUP, Vec(0, -8))
    assert (result.impact.time, result.impact.blocking) == (0.25, False)
    assert (result.blocked.time, result.blocked.normal) == (0.75, (0, 1))


def test_a_contact_at_the_very_end_blocks_if_going_on_would_overlap():
    assert sweep(UNIT, box(3, 0, 4, 1), Vec(2, 0)).blocked.time == 1
    assert sweep(UNIT, box(3, 1, 4, 2), Vec(2, 0)).blocked is None


@pytest.mark.parametrize(
    ("motion", "blocks"), [((3, -1), True), ((3, 0), False), ((3, 1), False), ((0, 0), False)]
)
@pytest.mark.parametrize("floor", [box(-9, -5, 9, 0.25), ELL.moved(Vec(-2.5, -1.75))])
def test_in_an_overlap_only_going_deeper_blocks(floor, motion, blocks):
    result = sweep(UNIT, floor, Vec(*motion))
    assert (result.impact.time, result.impact.blocking) == (0, blocks)
    assert (result.blocked is not None) == blocks


def test_a_box_sunk_in_a_floor_is_still_blocked_by_the_wall():
    result = sweep(box(2.5, 1.875, 3.5, 3), ELL, Vec(-2, 0))
    assert not result.impact.blocking
    assert (result.blocked.time, result.blocked.normal) == (0.25, (1, 0))


@pytest.mark.parametrize("motion", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1)])
def test_from_the_very_middle_every_way_leads_out(motion):
    assert sweep(UNIT, UNIT, Vec(*motion)).blocked is None
    assert sweep(BALL, BALL, Vec(*motion)).blocked is None


def test_results_print_and_compare_by_their_first_three_fields():
    graze = sweep(BALL, Circle((4.5, 1.5), 0.5), Vec(8, 0))
    assert graze.impact == Impact(0.5, Vec(0, -1), Vec(4.5, 1))
    hit = sweep(BALL, Circle((5.5, 0.5), 0.5), Vec(8, 0))
    assert hit == Sweep(Impact(0.5, Vec(-1, 0), Vec(5, 0.5)), Relation.APART, True)
    assert "block" not in repr(hit)


def check_blocking(a, b, motion, overlaps_at):
    result = sweep(a, b, motion)
    blocked = result.blocked
    until = Fraction(blocked.time) - Fraction(1, 2**30) if blocked else Fraction(1)
    assert until < 0 or not overlaps_at(until)
    # Moving by 32nds is exact on the grid, so the quick query will do for these.
    earlier = (a.moved(motion * (step / 32)) for step in range(33) if step / 32 < until)
    assert all(relate(pose, b) is not Relation.OVERLAPPING for pose in earlier)
    if result.impact and not result.impact.blocking:
        assert not overlaps_at(Fraction(result.impact.time) + Fraction(1, 2**30))
    if blocked:
        assert overlaps_at(Fraction(blocked.time) + Fraction(1, 2**30))
        assert blocked.normal.dot(motion) < 0
        stopped = a.moved(motion * blocked.time)
        assert max(distance_to(stopped, blocked.point), distance_to(b, blocked.point)) < 1e-12
        assert result.impact.blocking == (blocked.time == result.impact.time)


@given(randoms)
def test_the_block_is_where_the_overlap_begins(random):
    a, b = (random.choice([grid_shape, grid_shape, grid_rounded])(random) for _ in range(2))
    a = a.moved(Vec(-7, 0))
    x, y = random.randint(0, 12), random.choice([0, 0, random.randint(-4, 4)])

    def overlaps_at(time):
        return oracle.relation(a, b, (x * time, y * time)) is Relation.OVERLAPPING

    if relate(a, b) is not Relation.OVERLAPPING:
        check_blocking(a, b, Vec(x, y), overlaps_at)


@given(randoms)
def test_a_touch_blocks_if_a_tiny_move_overlaps(random):
    b = random.choice([FRAME, PINCHED, SPIKED, CUP, self_touching(random), grid_shape(random)])
    for _ in range(6):
        a = random.choice([grid_shape(random), self_touching(random), UNIT, Circle((0, 0), 0)])
        a = a.moved(random.choice(b.points) - random.choice(a.points))
        motion = Vec(random.randint(-2, 2), random.randint(-2, 2))
        if relate(a, b) is Relation.TOUCHING:
            overlaps = relate(a.moved(motion / 2**20), b) is Relation.OVERLAPPING
            assert sweep(a, b, motion).impact.blocking == overlaps


@given(randoms)
def test_a_ball_is_cast_as_pymunk_casts_it(random):
    polygon = regular(random.randint(3, 8), (0, 0), 3, random.random())
    start = Vec(9, 0).rotated(random.uniform(0, math.tau))
    end = -start + Vec(random.uniform(-9, 9), random.uniform(-9, 9))
    radius = random.uniform(0.1, 2)
    theirs = pymunk.Poly(pymunk.Body(body_type=pymunk.Body.STATIC), polygon.points)
    theirs.cache_bb()
    cast = theirs.segment_query(start, end, radius)
    blocked = sweep(Circle(start, radius), polygon, end - start).blocked
    assert (blocked is None) == (cast is None or cast.shape is None)
    if blocked:
        found = (blocked.time, *blocked.normal, *blocked.point)
        assert found == pytest.approx((cast.alpha, *cast.normal, *cast.point), abs=1e-9)


def test_a_ball_that_lands_on_a_corner_gets_its_normal_from_the_corner():
    blocked = sweep(Circle((526, 0), 50), box(475, 200, 525, 250), Vec(0, 500)).blocked
    height = math.sqrt(50**2 - 1)
    assert blocked.time == pytest.approx((200 - height) / 500, abs=1e-15)
    assert (*blocked.normal, *blocked.point) == pytest.approx((1 / 50, -height / 50, 525, 200))


def test_a_capsule_that_flies_end_on_into_another_stops_where_their_caps_meet():
    dart, post = Capsule((392, 92), (408, 92), 8), Capsule((300, 92), (300, 108), 8)
    assert sweep(dart, post, Vec(-100, 0)).blocked == Impact(0.76, (1, 0), (308, 92))


def test_a_capsule_slides_on_the_floor_of_a_rounded_ell_up_to_its_wall():
    result = sweep(
        Capsule((3.5, 2.75), (4, 2.75), 0.25), RoundedPolygon(ELL.points, 0.5), Vec(-1, 0)
    )
    assert (result.impact.time, result.impact.normal, result.impact.blocking) == (0, (0, 1), False)
    assert result.blocked == Impact(0.75, (1, 0), (2.5, 2.75))


@pytest.mark.parametrize("shape", [Capsule((0, 0), (3, 1), 0.5), RoundedPolygon(CUP.points, 0.5)])
def test_a_rounded_shape_sweeps_the_path_of_its_core_grown_by_its_radius(shape):
    motion = Vec(0.5, 3)
    core = [shapely.MultiPoint([p, q, p + motion, q + motion]).convex_hull for p, q in shape.edges]
    core += [shapely.Polygon(shape.points)] if shape.closed else []
    area = shapely.union_all([shapely.Polygon(patch) for patch in swept_area(shape, motion)])
    assert area.symmetric_difference(shapely.union_all(core).buffer(0.5, 64)).area < 0.01


def test_boxes_that_part_at_a_corner_do_not_block():
    result = sweep(box(0, 32, 16, 48), box(16, 0, 48, 32), Vec(-4, -4))
    assert (result.impact.time, result.impact.blocking, result.blocked) == (0, False, None)


def test_a_point_passes_a_segment_but_not_a_polygon():
    point = Circle((0, 0), 0)
    assert sweep(point, Segment((1, -1), (1, 1)), Vec(2, 0)).blocked is None
    assert sweep(point, Polygon([(1, 0), (2, -1), (2, 1)]), Vec(2, 0)).blocked.time == 0.5
