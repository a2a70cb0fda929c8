"""The first hit that blocks a shape moving through a level."""

import math
from fractions import Fraction
from random import Random

import pymunk
import pytest

from geometry import Capsule, Circle, Level, Polygon, Segment, Vec, sweep
from tests.geometry.samples import box, regular
from tests.geometry.test_mover import FLOOR, SEEDS, is_free, random_boxes

WALL = box(16, -4, 20, 8)
MOVERS = {
    "box": lambda sunk: box(1, -sunk, 3, 2),
    "ball": lambda sunk: Circle((2, 1 - sunk), 1),
    "capsule": lambda sunk: Capsule((2, 1 - sunk), (2, 3), 1),
    "wedge": lambda sunk: Polygon([(2, -sunk), (3, 2), (1, 2)]),
}


@pytest.mark.parametrize("kind", MOVERS)
@pytest.mark.parametrize("sunk", [0, 1e-16, 0.05])
@pytest.mark.parametrize("turn", [0, 2])
@pytest.mark.parametrize("chain", [False, True])
def test_it_slides_over_a_flush_floor_up_to_the_wall(kind, sunk, turn, chain):
    def placed(shape):
        return shape.with_points(point.rotated(turn) for point in shape.points)

    floor = [Segment(*tile.points[2:]) for tile in FLOOR] if chain else FLOOR
    level, mover = Level(map(placed, [*floor, WALL])), placed(MOVERS[kind](sunk))
    assert level.cast(mover, Vec(12, 0).rotated(turn)).impact is None
    cast = level.cast(mover, Vec(26, 0).rotated(turn))
    assert (cast.shape, cast.impact.time) == (4, pytest.approx(0.5))
    assert cast.impact.normal == pytest.approx(Vec(-1, 0).rotated(turn))


def test_it_says_where_a_sweep_against_one_tile_would_have_stopped():
    passed = Level(FLOOR).cast(box(1, -0.05, 3, 2), Vec(8, 0)).passed
    assert [(one.shape, one.time) for one in passed] == [(0, 0), (1, 0.125), (2, 0.625)]
    assert [one.seam and one.seam.start.x for one in passed] == [None, 4, 8]


@pytest.mark.parametrize("sunk", [0, 0.05])
def test_a_low_step_and_a_ramp_do_block(sunk):
    mover = box(1, -sunk, 3, 2)
    step = Level([FLOOR[0], box(4, -4, 8, 0.01)]).cast(mover, Vec(4, 0))
    assert (step.shape, step.impact.time, step.impact.normal) == (1, 0.25, (-1, 0))
    ramp = Level([FLOOR[0], Polygon([(4, -4), (8, -4), (8, 3), (4, 0)])]).cast(mover, Vec(4, 0))
    assert (ramp.shape, ramp.impact.time) == (1, pytest.approx(0.25))
    assert ramp.impact.normal == pytest.approx((-0.6, 0.8))


def test_a_sunken_box_is_stopped_by_the_wall_of_a_concave_tile():
    corner = Polygon([(4, -4), (10, -4), (10, 5), (8, 5), (8, 0), (4, 0)])
    impact = Level([FLOOR[0], corner]).cast(box(1, -0.05, 3, 2), Vec(10, 0)).impact
    assert (impact.time, impact.normal) == (pytest.approx(0.5), (-1, 0))


@pytest.mark.parametrize("mover", [box(2.02, -0.05, 4.02, 2), box(3.9, -1, 4.1, 2)])
def test_going_deeper_is_blocked_at_once_by_the_surface(mover):
    impact = Level(FLOOR).cast(mover, Vec(3, -1)).impact
    assert (impact.time, impact.normal) == (0, (0, 1))
    assert Level(FLOOR).cast(mover, Vec(3, 1)).impact is None


def test_a_tip_that_falls_into_a_groove_between_two_shapes_is_stopped():
    sides = [Polygon([(0, 0), (side, 4), (side, -4), (0, -4)]) for side in (-4, 4)]
    impact = Level(sides).cast(Polygon([(0, 2), (1, 6), (-1, 6)]), Vec(0, -8)).impact
    assert impact.time == pytest.approx(0.25)


@pytest.mark.parametrize("order", [1, -1])
def test_a_corner_that_lands_on_a_seam_hits_the_top(order):
    impact = Level(FLOOR[::order]).cast(box(0, 2, 2, 4), Vec(4, -4)).impact
    assert (impact.time, impact.normal) == (0.5, (0, 1))


def test_a_sunken_box_that_touches_the_wall_is_blocked_at_once():
    cast = Level([*FLOOR, WALL]).cast(box(14, -0.5, 16, 2), Vec(1, 0))
    assert (cast.shape, cast.impact.time) == (4, 0)


def test_a_turning_bar_hits_what_its_sweep_does():
    bar, shapes = box(5, 2, 11, 2.5), [*FLOOR, WALL]
    cast = Level(shapes).cast(bar, Vec(1, 0), spin=-200)
    alone = [sweep(bar, shape, Vec(1, 0), spin_a=-200).blocked for shape in shapes]
    assert cast.impact.time == pytest.approx(min(one.time for one in alone if one))
    assert (cast.shape, cast.impact.normal) == (2, pytest.approx((0, 1)))


def time_of_overlap(mover, motion, obstacle):
    """The slab method, on open intervals and in fractions."""
    enter, leave = Fraction(0), Fraction(1)
    for axis, speed in enumerate(motion):
        low = Fraction(obstacle.bounds[axis] - mover.bounds[axis + 2])
        high = Fraction(obstacle.bounds[axis + 2] - mover.bounds[axis])
        if speed:
            first, last = sorted((low / speed, high / speed))
            enter, leave = max(enter, first), min(leave, last)
        elif not low < 0 < high:
            return None
    return enter if enter < leave else None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_free_box_on_the_grid_is_blocked_when_it_would_begin_to_overlap(seed):
    random = Random(seed)
    mover, *shapes = random_boxes(random, 16, size=12)
    shapes = [shape for shape in shapes if is_free(mover, [shape])]
    for _ in range(3):
        motion = Vec(*(random.choice([0, random.randint(-12, 12)]) for _ in "xy"))
        # A little further, since a box that arrives at the very end is blocked from going on.
        times = [time_of_overlap(mover, motion * 2, shape) for shape in shapes]
        first = min((2 * time for time in times if time is not None and time <= 0.5), default=None)
        cast = Level(shapes).cast(mover, motion)
        if first is None:
            assert cast.impact is None
        else:
            assert cast.impact.time == pytest.approx(first)
            assert 2 * times[cast.shape] == first
            assert cast.impact.normal.dot(motion) < 0


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ball_stops_where_pymunk_s_thick_ray_does(seed):
    """Each shape is asked alone, because pymunk's broad phase leaves out the ray's radius."""
    random = Random(seed)
    places = [(random.uniform(4, 20), random.uniform(-8, 8)) for _ in range(10)]
    shapes = [regular(random.randint(3, 6), at, 2, random.random()) for at in places]
    radius, motion = random.uniform(0.2, 1.5), Vec(20, 0).rotated(random.uniform(-1, 1))
    space, hits = pymunk.Space(), []
    for index, shape in enumerate(shapes):
        polygon = pymunk.Poly(space.static_body, shape.points)
        space.add(polygon)
        if (hit := polygon.segment_query((0, 0), motion, radius)) and hit.shape:
            hits.append((hit.alpha, index, hit.normal))
    cast = Level(shapes).cast(Circle((0, 0), radius), motion)
    assert bool(hits) == bool(cast.impact)
    if hits:
        time, index, normal = min(hits)
        assert (cast.shape, cast.impact.time) == (index, pytest.approx(time))
        assert math.dist(cast.impact.normal, normal) < 1e-6
