import math

import pytest
from hypothesis import given

from geometry import (
    Capsule,
    Circle,
    Polygon,
    Relation,
    Segment,
    Vec,
    collide,
    contacts,
    outline_crossings,
)
from tests.geometry import probes
from tests.geometry.samples import BOW_TIE, CUP, ELL, any_pair, box, grid_shape, randoms, slack

FLOOR = box(0, -2, 8, 0)
LOG = Capsule((0, 0), (8, 0), 1)


@pytest.mark.parametrize(
    ("a", "b", "normal", "points"),
    [
        (box(1, -0.5, 3, 2), FLOOR, (0, 1), [((1, 0), 0.5), ((3, 0), 0.5)]),
        (box(6, -0.5, 9, 2), FLOOR, (0, 1), [((6, 0), 0.5), ((8, 0), 0.5)]),
        (box(6, 0, 9, 2), FLOOR, (0, 1), [((6, 0), 0), ((8, 0), 0)]),
        (Polygon([(1, -0.5), (5, -0.25), (2, 3)]), FLOOR, (0, 1), [((1, 0), 0.5), ((5, 0), 0.25)]),
        (Polygon([(1, -0.5), (5, 0.5), (2, 3)]), FLOOR, (0, 1), [((1, 0), 0.5)]),
        (Segment((2, -0.5), (2, 3)), FLOOR, (0, 1), [((2, 0), 0.5)]),
        (Circle((2, 0.5), 1), FLOOR, (0, 1), [((2, 0), 0.5)]),
        (Circle((11, 4), 6), FLOOR, (0.6, 0.8), [((8, 0), 1)]),
        (Capsule((1, 0.5), (5, 0.75), 1), FLOOR, (0, 1), [((1, 0), 0.5), ((5, 0), 0.25)]),
        (Capsule((6, 2), (9, 2), 1), LOG, (0, 1), [((6, 1), 0), ((8, 1), 0)]),
        (box(1, 5.5, 5, 7), CUP, (0, 1), [((x, 6), 0.5) for x in (1, 2, 4, 5)]),
        (Circle((2.5, 2.5), 1), ELL, (0.5**0.5,) * 2, [((2, 3), 0.5**0.5), ((3, 2), 0.5**0.5)]),
        (box(2, 2, 3, 3), ELL, (0.5**0.5,) * 2, [((2, 2), 0), ((2, 3), 0), ((3, 2), 0)]),
        (box(0, 4, 2, 5), ELL, (0, 1), [((0, 4), 0), ((2, 4), 0)]),
    ],
)
def test_the_points_and_their_depths(a, b, normal, points):
    manifold = contacts(a, b)
    assert manifold.normal == pytest.approx(normal)
    assert [(*point.on_b, point.depth) for point in manifold.points] == [
        pytest.approx((*on_b, depth)) for on_b, depth in points
    ]


def test_the_edges_are_named_as_they_were_given():
    wedge = Polygon([(2, 3), (5, -0.25), (1, -0.5)])
    for a, b, owner in ((wedge, FLOOR, "b"), (FLOOR, wedge, "a")):
        manifold = contacts(a, b)
        assert manifold.reference_owner == owner
        assert (manifold.reference_edge, manifold.incident_edge) == ((2, 3), (1, 2))
    assert contacts(Circle((2, 0), 1), FLOOR).incident_edge is None
    assert contacts(Circle((11, 4), 6), FLOOR).reference_edge is None


def test_there_are_none_without_contact():
    assert contacts(box(0, 1, 1, 2), FLOOR) is None
    assert contacts(BOW_TIE, FLOOR) is None


def test_an_upright_pill_touches_a_slab_under_itself_and_not_at_the_slabs_corner():
    manifold = contacts(Capsule((6.0373735, 2.5), (6.0373735, 3), 0.5), box(0, 1, 8, 2))
    assert manifold.normal == (0, 1)
    assert manifold.points == (((6.0373735, 2), (6.0373735, 2), 0),)


def test_a_beam_that_pokes_into_a_tilted_plank():
    corners = [(294.51239, 351.953125), (423.069946, 505.161987), (729.48761, 248.046875)]
    plank, beam = Polygon([*corners, (600.930054, 94.838013)]), Segment((500, 100), (500, 300))
    (point,) = contacts(plank, beam).points
    assert point.on_a == pytest.approx((440.67932924, 229.30442237))
    assert (point.on_b, point.depth) == ((500, 300), pytest.approx(92.28654656))
    assert outline_crossings(plank, beam) == (pytest.approx((500, 179.5284378)),)


def test_a_shot_from_inside_a_room_crosses_its_wall():
    shot, room = Segment((9.009702, 9.002425), (20, 5)), box(0, 0, 10, 10)
    assert outline_crossings(shot, room) == (pytest.approx((10, 8.641780232)),)
    assert [point.depth for point in contacts(shot, room).points] == [pytest.approx(0.990298)]


def solved_pairs(random):
    yield any_pair(random)
    for _ in range(2):
        yield tuple(probes.maybe_rounded(random, grid_shape(random)) for _ in "ab")


@given(randoms)
def test_the_points_lie_on_the_shapes_and_agree_with_the_mtv(random):
    for a, b in solved_pairs(random):
        collision, manifold, error = collide(a, b), contacts(a, b), slack(a, b)
        assert (manifold is None) == (collision.relation is Relation.APART)
        if manifold is None:
            continue
        assert manifold.normal.length == pytest.approx(1)
        assert math.dist(manifold.normal * collision.depth, collision.mtv or Vec(0, 0)) <= error
        assert abs(max(point.depth for point in manifold.points) - collision.depth) <= error
        assert len(manifold.points) <= 2 or collision.sat is None
        for on_a, on_b, depth in manifold.points:
            assert 0 <= depth <= collision.depth
            assert math.dist(on_a + manifold.normal * depth, on_b) <= error
            for point, shape in ((on_a, a), (on_b, b)):
                # A clipped end of a slanted, rounded edge is moved along the normal, not its own.
                least = -shape.radius if depth < collision.depth - error else 0
                assert least - error <= probes.signed_distance(point, shape) <= error


@given(randoms)
def test_sharp_shapes_that_touch_have_their_contacts_where_the_outlines_meet(random):
    for _ in range(5):
        a, b = grid_shape(random), grid_shape(random)
        mtv = collide(a, b).mtv or Vec(0, 0)
        if a.radius or b.radius or not all(n == round(n) for n in mtv):
            continue
        if manifold := contacts(a, b):
            expected = outline_crossings(a.moved(mtv), b)
            deepest = max(point.depth for point in manifold.points)
            found = [point.on_b for point in manifold.points if point.depth == deepest]
            assert sorted(found) == [pytest.approx(point) for point in expected]
