import math

import pytest

from app.document.scene import Claim
from app.mistakes import MISTAKES, judge, matching_mistakes
from geometry import collide
from geometry.shapes import Circle, Polygon, Segment
from geometry.shapes.vector import Vec

SQUARE = Polygon([(0, 0), (4, 0), (4, 4), (0, 4)])
MISS = Claim(hit=False)


def push(x, y):
    return Claim(hit=True, mtv=Vec(x, y))


def at(x, y):
    return Claim(hit=True, point=Vec(x, y))


def test_every_tie_is_right_and_nothing_else():
    collision = collide(SQUARE, SQUARE.moved(Vec(3, 3)))
    assert all(judge(claim, collision) for claim in (push(-1, 0), push(0, -1), Claim(hit=True)))
    wrong = MISS, push(1, 0), push(-0.6, -0.8), push(-2, 0), push(0, 0), push(math.nan, 0)
    assert not any(judge(claim, collision) for claim in wrong)
    assert judge(push(1.8, -2.4), collide(Circle((0, 0), 1), Circle((0, 0), 2)))


@pytest.mark.parametrize("gap", [0, 1e-15, -1e-15])
def test_touching_and_marginal_go_either_way(gap):
    collision = collide(SQUARE, SQUARE.moved(Vec(4 + gap, 1)))
    assert judge(MISS, collision) and judge(push(0, 0), collision)
    assert not judge(push(-1, 0), collision)


def test_an_endpoint_may_be_missed_but_not_a_shared_stretch():
    base = Segment((0, 0), (4, 0))
    assert judge(MISS, collide(base, Segment((2, 0), (2, 3))))
    assert judge(MISS, collide(base, Segment((4, 0), (6, 0))))
    shared = collide(base, Segment((2, 0), (6, 0)))
    assert judge(at(3, 0), shared)
    assert not any(judge(claim, shared) for claim in (MISS, at(1, 0), at(5, 0)))


def test_typed_numbers_count_to_their_own_digits():
    collision = collide(SQUARE, SQUARE.moved(Vec(4 - 1.2345, 0)))
    assert all(judge(push(-x, 0), collision) for x in (1.2, 1.23, 1.2345))
    assert not any(judge(push(-x, 0), collision) for x in (1, 1.3, 1.25, 1.231))
    assert not judge(push(-1.23, 0), collision, tolerance=1e-9)


def test_a_small_error_far_from_the_origin_is_still_wrong():
    far = SQUARE.moved(Vec(2e12, 0))
    assert not judge(push(-0.5, 0), collide(far, far.moved(Vec(3, 0))))


def test_only_mistakes_that_give_the_answer_match():
    collision = collide(*MISTAKES["shared-length"].example)
    expected = {(-3, 0): [], (-2, 0): ["shared-length"], (3, 0): ["reversed-mtv"], (-1, 1): []}
    for mtv, names in expected.items():
        assert [mistake.id for mistake in matching_mistakes(push(*mtv), collision)] == names
