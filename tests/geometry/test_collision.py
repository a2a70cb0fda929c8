import math
from fractions import Fraction

import pytest
from hypothesis import given

from geometry import Circle, Polygon, Relation, Segment, Vec, collide, push_out, relate
from geometry.queries.points import distance_to
from tests.geometry import oracle
from tests.geometry.samples import (
    BOW_TIE,
    CUP,
    ELL,
    FRAME,
    PINCHED,
    SPIKED,
    box,
    grid_polygon,
    grid_shape,
    pairs,
    randoms,
    self_touching,
    size_of,
    slack,
)

APART, TOUCHING, OVERLAPPING = Relation.APART, Relation.TOUCHING, Relation.OVERLAPPING
TEN = box(0, 0, 10, 10)
LOCK = Polygon(
    [(0, 0), (9, 0), (9, 9), (5, 9), (5, 6), (6, 6), (6, 3), (3, 3), (3, 6), (4, 6), (4, 9), (0, 9)]
)

# Each case gives the depth when the shapes overlap, and otherwise the distance.
CASES = {
    "diagonals": (
        Segment((100, 100), (200, 200)),
        Segment((200, 100), (100, 200)),
        OVERLAPPING,
        5000**0.5,
    ),
    "the short way out": (box(1.5, 0, 4.4, 9), box(-2.8, 0, 2, 9), OVERLAPPING, 0.5),
    "one box inside another": (box(1, 4, 3, 5), TEN, OVERLAPPING, 3),
    "flush boxes": (TEN, box(10, 0, 20, 10), TOUCHING, 0),
    "corner to corner": (TEN, box(13, 14, 20, 20), APART, 5),
    "clockwise triangle": (
        Circle((444, 571), 67),
        Polygon(
            [
                (777.8996999701963, 358.2075286985337),
                (785.7492467479015, 227.38174907011106),
                (676.3847747888606, 276.7721557612909),
            ]
        ),
        APART,
        307.9194895180117,
    ),
    "doubled vertex": (
        Polygon([(0, 0), (80, 0), (80, 80), (80, 80)]),
        box(70, 20, 110, 40),
        OVERLAPPING,
        10,
    ),
    "closing vertex": (
        Polygon([(0, 4), (4, 4), (4, 0), (0, 0), (0, 4)]),
        box(1, 3.5, 2, 4.5),
        OVERLAPPING,
        0.5,
    ),
    "endpoint on a segment": (
        Segment((585, 95), (581, 98)),
        Segment((585, 105), (585, 45)),
        TOUCHING,
        0,
    ),
    "shared stretch": (Segment((0, 0), (5, 0)), Segment((1, 0), (6, 0)), TOUCHING, 0),
    "in line but apart": (Segment((0, 0), (3, 4)), Segment((6, 8), (9, 12)), APART, 5),
    "segment of no length": (
        Segment((56.6598662, 34.32530824), (58.18386662, 35.87470824)),
        Segment((58.05, 34.1964), (58.05, 34.1964)),
        APART,
        1.081458296539652,
    ),
    "two points": (Segment((1, 1), (1, 1)), Polygon([(4, 5)] * 3), APART, 5),
    "circle off a corner": (Circle((14, 14), 5), TEN, APART, 32**0.5 - 5),
    "circle on a corner": (Circle((13, 14), 5), TEN, TOUCHING, 0),
    "centre on a corner": (Circle((10, 10), 2), TEN, OVERLAPPING, 2),
    "concentric circles": (Circle((5, 5), 3), Circle((5, 5), 2), OVERLAPPING, 5),
    "path through a thin wall": (
        Segment((0, 0), (20, 0)),
        box(9.5, -10, 10.5, 10),
        OVERLAPPING,
        10,
    ),
    "peg in its slot": (box(2, 3, 4, 5), CUP, TOUCHING, 0),
    "peg beside its slot": (box(2.25, 3, 4.25, 5), CUP, OVERLAPPING, 0.25),
    "peg a last bit too wide": (box(2, 3, math.nextafter(4, 5), 5), CUP, OVERLAPPING, 3),
    "ball in its slot": (Circle((3, 4), 1), CUP, TOUCHING, 0),
    "ball beside its slot": (Circle((3.25, 4), 1), CUP, OVERLAPPING, 0.25),
    "ball a last bit too wide": (Circle((3, 4), 1 + 2**-52), CUP, OVERLAPPING, 2 + 2**-25.5),
    "key beside its lock": (box(3.25, 3.5, 6.25, 6.5), LOCK, OVERLAPPING, math.hypot(0.25, 0.5)),
    "ball beside its lock": (Circle((4.75, 4), 1.5), LOCK, OVERLAPPING, math.hypot(0.25, 0.5)),
    "segment on a seam": (Segment((0.5, 0.5), (1.5, 1.5)), ELL, OVERLAPPING, 1.5),
    "point on a seam": (Circle((1.5, 1.5), 0), ELL, OVERLAPPING, 0.5**0.5),
    "in the hollow": (box(2.5, 3, 3.25, 5), CUP, APART, 0.5),
    "the same concave shape": (ELL, ELL, OVERLAPPING, 8**0.5),
    "in a keyhole": (box(4, 4, 5, 5), FRAME, APART, 1),
    "into a keyhole": (box(2.5, 4, 3.5, 5), FRAME, OVERLAPPING, 0.5),
    "on a keyhole's slit": (Circle((1, 1), 0), FRAME, OVERLAPPING, 1),
    "across a spike": (Segment((7, 0), (7, 4)), SPIKED, OVERLAPPING, 1),
    "along a spike": (box(5, 2, 7, 3), SPIKED, TOUCHING, 0),
    "at a pinch": (Circle((4, 0), 0), PINCHED, TOUCHING, 0),
}


@pytest.mark.parametrize("name", CASES)
def test_known_pairs_in_both_orders(name):
    a, b, relation, amount = CASES[name]
    for first, second in ((a, b), (b, a)):
        collision = collide(first, second)
        assert collision.relation is relate(first, second) is relation
        expected = (amount, 0) if relation is OVERLAPPING else (0, amount)
        assert (collision.depth, collision.distance) == pytest.approx(expected, rel=1e-13, abs=0)
        assert (collision.mtv is None) == (relation is not OVERLAPPING)
        assert not collision.marginal


@pytest.mark.parametrize(
    ("name", "mtv"),
    [
        ("diagonals", (50, 50)),
        ("the short way out", (0.5, 0)),
        ("peg beside its slot", (-0.25, 0)),
        ("ball beside its slot", (-0.25, 0)),
        ("key beside its lock", (-0.25, -0.5)),
        ("concentric circles", (0, 5)),
    ],
)
def test_round_numbers_give_a_round_mtv(name, mtv):
    assert collide(*CASES[name][:2]).mtv == mtv


def test_an_outline_that_crosses_itself_gets_no_answer_even_from_afar():
    zigzag = Polygon([(100, 750), (200, 750), (100, 150), (200, 150)])
    for a, b in ((zigzag, Polygon([(77, 695), (91, 695), (84, 681)])), (TEN, BOW_TIE)):
        c = collide(a, b)
        assert c.relation is relate(a, b) is Relation.INVALID
        assert (c.depth, c.distance, c.mtv, c.witnesses, c.sat) == (0, 0, None, None, None)


def test_a_gap_or_depth_within_rounding_is_marginal():
    sum_of_tenths = 0.1 + 0.2
    gap = collide(box(0, 0, 0.3, 1), box(sum_of_tenths, 0, 1, 1))
    depth = collide(box(0, 0, sum_of_tenths, 1), box(0.3, 0, 1, 1))
    assert (gap.relation, gap.distance, gap.marginal) == (APART, sum_of_tenths - 0.3, True)
    assert (depth.relation, depth.depth, depth.marginal) == (OVERLAPPING, gap.distance, True)
    assert not collide(box(0, 0, 1, 1), box(1 + 1e-9, 0, 2, 1)).marginal


@given(pairs)
def test_relation_and_distance_agree_with_rationals(pair):
    collision = collide(*pair)
    assert collision.relation is relate(*pair) is oracle.relation(*pair)
    if collision.relation is APART:
        assert collision.distance == pytest.approx(oracle.gap(*pair), rel=1e-6, abs=0)
        assert abs(collision.distance - oracle.gap(*pair)) <= 1e-9 * size_of(*pair)


@given(pairs, randoms)
def test_the_mtv_frees_and_no_shorter_move_does(pair, random):
    a, b = pair
    collision = collide(a, b)
    if collision.mtv is None:
        assert push_out(a, b) is a
        return
    assert collision.mtv.length == pytest.approx(collision.depth, rel=1e-12)
    assert abs(oracle.gap(a, b, collision.mtv)) <= 1e-9 * size_of(a, b)
    assert oracle.relation(push_out(a, b), b) is not OVERLAPPING
    shorter = collision.mtv * 0.99999
    assert oracle.relation(a, b, shorter) is OVERLAPPING
    for _ in range(6):
        move = shorter.rotated(random.uniform(0, math.tau)) * random.choice([1, random.random()])
        assert oracle.relation(a, b, move) is OVERLAPPING


@given(randoms)
def test_the_mtv_is_the_one_that_an_exhaustive_search_finds(random):
    a, b = grid_polygon(random, most=3, size=2), grid_polygon(random, most=6, size=4)
    if random.random() < 0.4:
        a = Segment(*a.points[:2])
    a = a.moved(Vec(random.randint(0, 4), random.randint(0, 4)) / 2)
    if mtv := collide(a, b).mtv:
        assert mtv == tuple(map(float, oracle.nearest_free_place(a, b)))


@given(randoms)
def test_no_place_on_a_finer_grid_beats_the_mtv(random):
    a = random.choice([grid_shape, self_touching])(random)
    b = random.choice([grid_polygon, self_touching])(random)
    collision = collide(a, b)
    moves = [Vec(x, y) / 2 for x in range(-5, 6) for y in range(-5, 6)]
    for move in moves:
        if move.length < collision.depth - 1e-12:
            assert relate(a.moved(move), b) is OVERLAPPING
    assert (collision.depth > 1e-9) == (collision.relation is OVERLAPPING)
    assert relate(push_out(a, b), b) is not OVERLAPPING


@given(pairs)
def test_the_witnesses_lie_on_the_shapes_and_span_the_gap_or_the_mtv(pair):
    collision = collide(*pair)
    on_a, on_b = collision.witnesses
    tolerance = slack(*pair)
    assert distance_to(pair[0], on_a) <= tolerance
    assert distance_to(pair[1], on_b) <= tolerance
    end = on_a + (collision.mtv or Vec(0, 0))
    assert math.dist(end, on_b) == pytest.approx(collision.distance, abs=tolerance)


@given(pairs)
def test_swapping_the_shapes_changes_nothing(pair):
    one, other = collide(*pair), collide(*pair[::-1])
    assert one.relation is other.relation
    assert (one.depth, one.distance) == pytest.approx(
        (other.depth, other.distance), rel=1e-12, abs=0
    )


@given(pairs, randoms)
def test_winding_start_and_repeats_change_nothing(pair, random):
    def rewritten(shape):
        if isinstance(shape, Circle):
            return shape
        points = list(shape.points[:: random.choice([1, -1])])
        if isinstance(shape, Segment):
            return Segment(*points)
        start = random.randrange(len(points))
        return Polygon(points[start:] + points[: start + random.randint(0, 1)])

    one, other = collide(*pair), collide(*map(rewritten, pair))
    for field in ("relation", "depth", "distance", "marginal"):
        assert getattr(one, field) == getattr(other, field)
    assert math.dist(one.mtv or (0, 0), other.mtv or (0, 0)) <= 1e-12 * one.depth


@given(randoms)
def test_ties_break_the_same_way_wherever_the_pair_is(random):
    diamond = Polygon([(3, 0), (0, 2), (-3, 0), (0, -2)])
    offset = Vec(random.randint(-999, 999), random.randint(-999, 999))
    for other in (diamond, Circle((0, 0), 1), Segment((-1, 0), (1, 0)), grid_shape(random)):
        moved = collide(other.moved(offset), diamond.moved(offset))
        assert (moved.mtv or 0) == pytest.approx(collide(other, diamond).mtv or 0)


def test_every_double_near_a_slanted_edge_falls_on_its_true_side():
    wedge = Polygon([(-12, -12), (24, -12), (24, 24)])
    notched = Polygon([(-12, -12), (10, 0), (24, -12), (24, 24)])
    for i in range(12):
        for j in range(12):
            x, y = 0.5 + i * 2**-53, 0.5 + j * 2**-53
            expected = [TOUCHING, OVERLAPPING, APART][(Fraction(x) > y) - (Fraction(x) < y)]
            for shape in (wedge, notched):
                assert collide(Segment((x, y), (-5, 9)), shape).relation is expected
