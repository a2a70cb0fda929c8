"""The recorded steps of the segment solver and the separating axis test."""

import math

import pytest
from hypothesis import given

from geometry import Circle, Polygon, Relation, Segment, Vec, collide
from geometry.queries.free_axis import try_axis
from tests.geometry.samples import BOW_TIE, CUP, box, grid_convex, grid_points, randoms, regular


@pytest.mark.parametrize(
    ("first", "second", "case", "r", "s", "points"),
    [
        ([(100, 100), (200, 200)], [(200, 100), (100, 200)], "crossing", 0.5, 0.5, [(150, 150)]),
        ([(585, 95), (581, 98)], [(585, 105), (585, 45)], "endpoint", 0, 1 / 6, [(585, 95)]),
        ([(0, 0), (1, 0)], [(3, -1), (3, 1)], "miss", 3, 0.5, []),
        ([(0, 0), (1, 1)], [(0, 1), (2, 3)], "parallel", None, None, []),
        ([(5, 0), (0, 0)], [(1, 0), (6, 0)], "collinear", None, None, [(5, 0), (1, 0)]),
        ([(0, 0), (0, 2)], [(0, 2), (0, 3)], "collinear", None, None, [(0, 2)]),
        ([(0, 0), (1, 0)], [(2, 0), (3, 0)], "collinear", None, None, []),
        ([(1, 1), (1, 1)], [(0, 0), (2, 2)], "endpoint", None, None, [(1, 1)]),
        ([(0, 0), (2, 2)], [(1, 0), (1, 0)], "miss", None, None, []),
    ],
)
def test_segment_cases(first, second, case, r, s, points):
    working = collide(Segment(*first), Segment(*second)).segments
    assert (working.case, working.r, working.s, list(working.points)) == (case, r, s, points)
    assert (working.den == 0) == (r is None) == (working.lines_meet is None)


@pytest.mark.parametrize("r", [-0.25, 0, 0.5, 1, 1.25])
@pytest.mark.parametrize("s", [-0.25, 0, 0.5, 1, 1.25])
def test_r_and_s_are_in_range_from_exactly_0_to_exactly_1(r, s):
    working = collide(Segment((-r, 0), (1 - r, 0)), Segment((0, -s), (0, 1 - s))).segments
    assert (working.r, working.s) == (r, s)
    assert (working.r_in_range, working.s_in_range) == (r in (0, 0.5, 1), s in (0, 0.5, 1))


def test_the_range_test_is_exact_although_r_rounds_to_one():
    working = collide(Segment((-1, 0), (0, 0)), Segment((1e-30, -1), (1e-30, 1))).segments
    assert (working.r, working.r_in_range, working.case) == (1, False, "miss")


def test_a_den_too_small_for_a_double_is_still_not_zero():
    working = collide(Segment((0, 0), (1e-200, 0)), Segment((0, 0), (0, -1e-200))).segments
    assert working.den < 0


@given(randoms)
def test_both_methods_agree_on_two_segments(random):
    scale = random.choice([1, 0.1])
    ends = [Vec(*point) * scale for point in grid_points(random, 4, size=3)]
    collision = collide(Segment(*ends[:2]), Segment(*ends[2:]))
    assert (collision.segments.case == "crossing") == (collision.relation is Relation.OVERLAPPING)
    assert bool(collision.segments.points) == (collision.relation is not Relation.APART)


def axes(a, b):
    return [(test.kind, test.owner, test.vertices) for test in collide(a, b).sat.tests]


def test_axes_come_in_the_order_of_the_users_vertices():
    doubled = Polygon([(0, 0), (0, 4), (0, 4), (4, 0)])
    assert axes(doubled, Segment((9, 0), (9, 1))) == [
        ("edge", "a", (0, 1)),
        ("edge", "a", (2, 3)),
        ("edge", "a", (3, 0)),
        ("edge", "b", (0, 1)),
    ]
    assert collide(doubled, doubled).sat.tests[0].axis == (-1, 0)


def test_the_extra_axes():
    assert axes(Circle((5, 5), 1), box(0, 0, 4, 4))[-1] == ("corner", "b", (2,))
    assert axes(Segment((0, 0), (4, 4)), Circle((5, 5), 1))[-1] == ("corner", "a", (1,))
    assert axes(Circle((0, 0), 1), Circle((5, 5), 1)) == [("centres", "a", ())]
    assert axes(Segment((0, 0), (1, 1)), Segment((2, 2), (3, 3)))[-1] == ("along", "a", (0, 1))
    assert len(axes(Segment((0, 0), (1, 1)), Segment((0, 0), (3, 2)))) == 2


@given(randoms)
def test_every_step_matches_the_projection_of_every_vertex(random):
    a, b = grid_convex(random), random.choice([grid_convex(random), regular(17, (3, 3), 2, 0.1)])
    collision = collide(a, b)
    tests = collision.sat.tests
    for index, test in enumerate(tests):
        assert test.axis.length == pytest.approx(1)
        for shape, shadow in ((a, test.shadow_a), (b, test.shadow_b)):
            heights = [point.dot(test.axis) for point in shape.points]
            radius = getattr(shape, "radius", 0)
            ends = pytest.approx((min(heights) - radius, max(heights) + radius), abs=1e-12)
            assert (shadow.low, shadow.high) == ends
            assert (shadow.low_point.dot(test.axis), shadow.high_point.dot(test.axis)) == ends
        back, forward = (
            test.shadow_a.high - test.shadow_b.low,
            test.shadow_b.high - test.shadow_a.low,
        )
        assert (test.push_back, test.push_forward) == pytest.approx((back, forward), abs=1e-12)
        assert test.push == min(test.push_back, test.push_forward)
        assert test.best <= index
        assert tests[test.best].push == min(earlier.push for earlier in tests[: index + 1])
    shortest = tests[tests[-1].best].push
    assert tests[collision.sat.deciding].push == pytest.approx(shortest, rel=1e-12, abs=0)
    assert collision.sat.first_gap == next((i for i, t in enumerate(tests) if t.push < 0), None)
    assert collision.depth == max(tests[collision.sat.deciding].push, 0)


def test_only_convex_pairs_have_axes():
    assert collide(CUP, box(0, 0, 1, 1)).sat is None


def test_a_free_axis_works_on_any_shapes():
    test = try_axis(BOW_TIE, CUP.moved(Vec(5, 5)), Vec(2, 2))
    assert test.kind == "free"
    assert test.push == pytest.approx(-3 * math.sqrt(2))
    assert try_axis(CUP, CUP.moved(Vec(6, 1)), Vec(1e-320, 0)).push == 0
    assert try_axis(CUP, CUP, Vec(0, 0)).axis == (0, 1)


@pytest.mark.parametrize(("x", "y", "edge"), [(3, 1, 1), (-3, 1, 3), (1, 3, 2), (1, -5, 0)])
def test_of_two_parallel_edges_the_one_that_faces_the_other_shape_decides(x, y, edge):
    box = Polygon([(0, 0), (4, 0), (4, 4), (0, 4)])
    sat = collide(box, box.moved(Vec(x, y))).sat
    deciding = sat.tests[sat.deciding]
    assert (deciding.owner, deciding.vertices[0]) == ("a", edge)


@pytest.mark.parametrize("degrees", range(5, 90, 7))
def test_the_near_edge_of_a_turned_box_decides(degrees):
    corners = (Vec(0, 0), Vec(4, 0), Vec(4, 2), Vec(0, 2), Vec(2, 2.7))
    *box, center = (corner.rotated(math.radians(degrees)) for corner in corners)
    sat = collide(Circle(center, 1), Polygon(box)).sat
    assert sat.tests[sat.deciding].vertices == (2, 3)
