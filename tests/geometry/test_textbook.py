"""The plain algorithms give the answers of the exact ones."""

from random import Random

import pytest

from geometry import Circle, Form, Polygon, Relation, Segment, Vec, collide, diagnose, relate
from geometry.textbook import concave, sat, segments
from geometry.textbook.hull import hull
from geometry.textbook.shape import Shape
from tests.geometry.samples import grid_convex, grid_points, star


def plain(shape):
    return Shape(shape.points, shape.radius)


def any_convex(random):
    shift = Vec(random.random(), random.random())
    start, end = grid_points(random, 2)
    kinds = grid_convex(random), Segment(start, end), Circle(start, random.uniform(0, 3))
    return random.choice(kinds).moved(shift)


def assert_is_a_shortest_way_out(mtv, hit):
    assert (mtv is None) == (hit.relation is Relation.APART)
    if mtv is not None:
        assert mtv.length == pytest.approx(hit.depth, abs=1e-9)
        assert collide(hit.a.moved(mtv), hit.b).depth < 1e-9


def test_sat_finds_the_mtv_of_any_two_convex_shapes():
    random, relations = Random(1), set()
    for _ in range(400):
        a, b = any_convex(random), any_convex(random)
        hit = collide(a, b)
        assert_is_a_shortest_way_out(sat.sat(plain(a), plain(b)), hit)
        relations.add(hit.relation)
    assert relations >= {Relation.APART, Relation.OVERLAPPING}


def test_sat_tests_the_axes_that_the_steps_show_in_their_order():
    random = Random(2)
    for _ in range(200):
        a, b = any_convex(random), any_convex(random)
        if min(len(a.points), len(b.points)) > 1 and 2 in (len(a.points), len(b.points)):
            continue  # For a segment it also tries the corner axis, which cannot decide here.
        shown = collide(a, b).sat.tests
        for n, test in zip(sat.axes(plain(a), plain(b)), shown, strict=True):
            assert abs(n.dot(test.axis)) == pytest.approx(1)
            assert sat.shadow(plain(a), test.axis) == pytest.approx(test.shadow_a[:2])
            assert sat.shadow(plain(b), test.axis) == pytest.approx(test.shadow_b[:2])


def test_a_normal_points_out_of_a_counter_clockwise_polygon():
    assert sat.normal(Vec(0, 0), Vec(3, 0)) == (0, -1)


def test_circles_with_one_centre_still_get_an_axis():
    assert sat.sat(Shape([Vec(1, 1)], 2), Shape([Vec(1, 1)], 1)).length == 3


def test_segments_meet_where_the_exact_solution_says_even_on_a_tiny_grid():
    random, cases = Random(3), set()
    for _ in range(1500):
        g, h = (Segment(*grid_points(random, 2, size=3)) for _ in range(2))
        work, found = collide(g, h).segments, segments.intersection(plain(g), plain(h))
        assert (found is None) == (not work.points)
        if found is not None:
            assert min((found - point).length for point in work.points) < 1e-12
        cases.add(work.case)
    assert len(cases) == 5


def test_the_concave_mtv_is_the_true_one():
    random = Random(4)
    for _ in range(25):
        a, b = star(random, 6), star(random, 7, center=(random.uniform(0, 2), 0))
        assert_is_a_shortest_way_out(concave.concave_mtv(plain(a), plain(b)), collide(a, b))
        assert len(concave.reflex(plain(b))) == len(diagnose(b).reflex)


def test_the_hull_is_convex_and_holds_every_point():
    random = Random(5)
    for _ in range(50):
        points = [Vec(*point) for point in grid_points(random, 12)]
        outline = Polygon(hull(points))
        assert (diagnose(outline).form, diagnose(outline).problems) == (Form.CONVEX, ())
        assert all(relate(Circle(point, 0), outline) is not Relation.APART for point in points)
