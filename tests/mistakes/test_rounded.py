"""The classic mistakes on capsules and rounded polygons."""

import math

import pytest
from hypothesis import given

from app.mistakes.catalogue import MISTAKES
from app.mistakes.float_sat import Recipe, deciding, try_every_axis
from geometry import Capsule, Relation, collide
from tests.geometry.samples import box, grid_convex, grid_rounded, randoms, rounded


@given(randoms)
def test_the_recipe_without_a_mistake_finds_the_true_depth(random):
    a, b = rounded(grid_convex(random), 1), rounded(grid_convex(random), random.choice([0, 0.5]))
    collision = collide(a, b)
    if trials := try_every_axis(a, b, Recipe()):
        assert deciding(trials).push.amount == pytest.approx(collision.depth, abs=1e-9) or (
            collision.relation is Relation.APART and deciding(trials).gap > 0
        )


@given(randoms)
def test_each_mistake_that_applies_gives_an_answer(random):
    a, b = grid_rounded(random), grid_rounded(random)
    for mistake in MISTAKES.values():
        if mistake.applies(a, b):
            mtv = mistake.run(a, b).claim.mtv
            assert mtv is None or math.isfinite(mtv.length)


def test_without_the_corner_axis_two_rounded_corners_hit_falsely():
    a, b = Capsule((5.5, 5.5), (9, 5.5), 1), rounded(box(0, 0, 4, 4), 1)
    (mistake,) = (each for each in MISTAKES.values() if "corner axis" in each.title)
    assert collide(a, b).relation is Relation.APART
    assert mistake.applies(a, b)
    assert mistake.run(a, b).claim.hit
