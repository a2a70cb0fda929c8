"""Sweeps of shapes that turn."""

import math

import pytest
from hypothesis import given

from geometry import (
    ZERO,
    Capsule,
    Circle,
    Polygon,
    Relation,
    RoundedPolygon,
    Segment,
    Vec,
    collide,
    paced,
    posed,
    relate,
    sweep,
)
from geometry.queries.points import distance_to
from tests.geometry.samples import (
    CUP,
    ELL,
    box,
    grid_rounded,
    grid_shape,
    mapped,
    randoms,
    regular,
    star,
)

BAR = Segment((0, 0), (4, 0))
FLOOR = box(-50, -1, 50, 0)


def counted(*arguments, **options):
    """The sweep, and how many steps it took."""
    steps = []
    with paced(lambda: steps.append(None)):
        return sweep(*arguments, **options), len(steps)


def test_a_pose_turns_about_the_travelling_pivot():
    assert posed(box(0, 0, 4, 2), Vec(10, 0), 90) == Polygon([(13, -1), (13, 3), (11, 3), (11, -1)])
    assert posed(BAR, Vec(0, 2), -180, Vec(4, 0), 0.5) == Segment((4, 5), (4, 1))
    assert posed(Circle((1, 0), 2), ZERO, 60, ZERO).center == pytest.approx((0.5, 0.75**0.5))
    assert posed(CUP, Vec(0.1, 0.2), 33, Vec(0.3, 0.7), 0) == CUP


@pytest.mark.parametrize(
    "bad", [{"spin_a": math.nan}, {"spin_b": -36_001}, {"spin_a": 1, "pivot_a": (0, math.inf)}]
)
def test_a_bad_spin_or_pivot_is_refused(bad):
    with pytest.raises(ValueError, match=r"spin|pivot"):
        sweep(BAR, CUP, ZERO, **bad)


@pytest.mark.parametrize("spin", [*range(10, 401, 30), -400, 36_000])
@pytest.mark.parametrize("radius", [0, 1e-6, 0.25])
def test_a_bar_meets_a_pin_at_the_angle_that_trigonometry_gives(spin, radius):
    for angle in range(15, 350, 33):
        pin = Circle(Vec(3, 0).rotated(math.radians(math.copysign(angle, spin))), radius)
        result = sweep(BAR, pin, ZERO, spin_a=spin, pivot_a=ZERO)
        time = (angle - math.degrees(math.asin(radius / 3))) / abs(spin)
        if time > 1:
            assert result.impact is None
        else:
            assert abs(result.impact.time - time) <= result.impact.time_error < 1e-9
            assert result.impact.blocking == (radius > 0)


def test_a_graze_says_how_well_its_time_is_known():
    result = sweep(BAR, box(-9, 4, 9, 5), ZERO, spin_a=120, pivot_a=ZERO)
    assert abs(result.impact.time - 0.75) <= result.impact.time_error < 1e-6
    assert (result.impact.blocking, result.blocked, result.tunnels) == (False, None, True)
    assert sweep(BAR, box(-9, 4 + 1e-12, 9, 5), ZERO, spin_a=120, pivot_a=ZERO).impact is None
    assert sweep(BAR, box(-9, 4 - 1e-12, 9, 5), ZERO, spin_a=120, pivot_a=ZERO).impact.blocking


def test_a_box_tips_over_its_corner_and_lands_on_its_side():
    tipping = {"pivot_a": Vec(2, 0)}
    result = sweep(box(0, 0, 2, 1), FLOOR, ZERO, spin_a=-120, **tipping)
    assert (result.impact.time, result.impact.blocking) == (0, False)
    assert abs(result.blocked.time - 0.75) <= result.blocked.time_error < 1e-9
    assert (*result.blocked.normal, *result.blocked.point) == pytest.approx((0, 1, 3, 0))
    assert sweep(box(0, 0, 2, 1), FLOOR, ZERO, spin_a=-90, **tipping).blocked.time == 1
    assert sweep(box(0, 0, 2, 1), FLOOR, ZERO, spin_a=-89.9999, **tipping).blocked is None
    assert sweep(box(0, 0, 2, 1), FLOOR, ZERO, spin_a=1, **tipping).impact.blocking


def test_a_turn_that_ends_in_touch_does_not_tunnel():
    result = sweep(BAR, box(-2, 1, 0, 3), ZERO, spin_a=90, pivot_a=ZERO)
    assert (result.impact.time, result.impact.blocking, result.tunnels) == (1, True, False)
    assert result.end_relation is Relation.TOUCHING


def test_in_an_overlap_a_turn_blocks_if_it_goes_deeper():
    sunk = box(0, -0.125, 2, 1)
    assert sweep(sunk, FLOOR, ZERO, spin_a=10).impact.blocking
    assert sweep(sunk, FLOOR, Vec(0, 5), spin_a=10).blocked is None


RESTING = {
    "a rolling ball": (Circle((0, 1), 1), FLOOR, Vec(9, 0), {"spin_a": -36_000}),
    "a corner that slides": (
        Polygon([(0, 0), (1, 3), (-1, 3)]),
        FLOOR,
        Vec(9, 0),
        {"spin_a": 60, "pivot_a": ZERO},
    ),
    "a ball round a ball": (
        Circle((3, 0), 1),
        Circle((0, 0), 2),
        ZERO,
        {"spin_a": 36_000, "pivot_a": ZERO},
    ),
    "a plank round a ball": (
        box(-5, 2, 5, 3),
        Circle((0, 0), 2),
        ZERO,
        {"spin_a": 36_000, "pivot_a": ZERO},
    ),
    "two that turn as one": (
        box(2, 2, 3, 3),
        ELL,
        ZERO,
        {"spin_a": 36_000, "spin_b": 36_000, "pivot_a": ZERO, "pivot_b": ZERO},
    ),
    "two flippers, hub to hub": (
        Capsule((-1, 0), (-5, 0), 1),
        Capsule((1, 0), (5, 0), 1),
        ZERO,
        {"spin_a": 80, "spin_b": -50, "pivot_a": Vec(-1, 0), "pivot_b": Vec(1, 0)},
    ),
    "parallel cranks": (
        Circle((1, 0), 1),
        Circle((1, 2), 1),
        ZERO,
        {"spin_a": 720, "spin_b": 720, "pivot_a": ZERO, "pivot_b": Vec(0, 2)},
    ),
    "a pin on a slotted lever": (
        Circle((2, 0), 0),
        box(-9, -1, 9, 0),
        ZERO,
        {"spin_a": 720, "spin_b": 360, "pivot_a": Vec(1, 0), "pivot_b": ZERO},
    ),
}


@pytest.mark.parametrize(("a", "b", "motion", "options"), RESTING.values(), ids=RESTING)
def test_a_lasting_contact_does_not_block_and_takes_few_steps(a, b, motion, options):
    result, steps = counted(a, b, motion, **options)
    assert (result.impact.time, result.blocked) == (0, None)
    assert steps < 100


def test_a_near_miss_takes_few_steps_at_any_spin():
    result, steps = counted(regular(8, (0, 1 + 1e-9)), FLOOR, Vec(9, 0), spin_a=36_000)
    assert result.impact is None
    assert 0 < steps < 20


@pytest.mark.parametrize("scale", [1e-200, 1e-7, 1e9, 1e200])
def test_the_time_does_not_depend_on_the_scale(scale):
    a, b = (mapped(shape, lambda p: p * scale, scale) for shape in (BAR, Circle((0, 2), 1)))
    assert sweep(a, b, ZERO, spin_a=240, pivot_a=ZERO).blocked.time == pytest.approx(0.25, 1e-12)


def test_a_turning_crate_that_stays_far_from_a_beam_does_not_hit_it():
    crate = Polygon(
        [(51.7738, -47.1528), (50.3745, -51.953), (55.1748, -53.3523), (56.574, -48.552)]
    )
    beam = Polygon(
        [(49.4947, -59.8521), (0.4096, -50.3309), (-1.4947, -60.1479), (47.5904, -69.6691)]
    )
    motion, spin = Vec(1.121204, -0.830959), 14.957063
    assert sweep(crate, beam, motion, spin_a=spin).impact is None
    # The least gap is 6.818, and would be 7.346 without the turn.
    assert sweep(crate, RoundedPolygon(beam.points, 6.81), motion, spin_a=spin).impact is None
    assert sweep(crate, RoundedPolygon(beam.points, 6.83), motion, spin_a=spin).blocked
    assert sweep(crate, RoundedPolygon(beam.points, 7.34), motion).impact is None


def test_a_very_short_edge_far_from_the_pivot_hides_no_hit():
    chipped = Polygon([(1e-18, 0), (4, 0), (4, 4), (0, 4), (0, 1e-18)])
    options = {"spin_a": 40, "pivot_a": Vec(4, 4)}
    for angle in range(0, 360, 30):
        ball = Circle(Vec(2, 2) + Vec(9, 0).rotated(math.radians(angle)), 1)
        motion = Vec(2, 2) - ball.center
        expected = sweep(box(0, 0, 4, 4), ball, ZERO, motion, **options).blocked.time
        assert sweep(chipped, ball, ZERO, motion, **options).blocked.time == pytest.approx(expected)


def random_movements(random):
    """Two (shape, motion, spin, pivot), on a grid or off it. The second may be still."""
    on_grid = random.random() < 0.6
    movements = []
    for x in (-8, 0):
        shape = grid_shape(random) if on_grid or random.random() < 0.5 else star(random, 7, (3, 3))
        shape = (grid_rounded(random) if random.random() < 0.3 else shape).moved(Vec(x, 0))
        motion = Vec(random.randint(0, 2) * -x, random.randint(-2, 2))
        spin = random.choice([-360, -90, 45, 90, 180]) if on_grid else random.uniform(-900, 900)
        pivot = random.choice([None, random.choice(shape.points), Vec(x + 1, 3)])
        movements.append((shape, motion, spin, pivot))
    if random.random() < 0.5:
        movements[1] = (movements[1][0], ZERO, 0, None)
    return random.sample(movements, 2)


def first_time(holds, samples=60):
    """By dense sampling and then bisection. It can miss a brief spell, but never invents one."""
    late = next((step / samples for step in range(samples + 1) if holds(step / samples)), None)
    if not late:
        return late
    early = late - 1 / samples
    for _ in range(26):
        middle = (early + late) / 2
        early, late = (early, middle) if holds(middle) else (middle, late)
    return late


def check_against_sampling(first, second):
    (a, motion_a, spin_a, pivot_a), (b, motion_b, spin_b, pivot_b) = first, second
    options = {"spin_a": spin_a, "spin_b": spin_b, "pivot_a": pivot_a, "pivot_b": pivot_b}
    result = sweep(a, b, motion_a, motion_b, **options)

    def poses(time):
        return posed(*first, time), posed(*second, time)

    def overlaps(time):
        pair = poses(time)
        return relate(*pair) is Relation.OVERLAPPING and collide(*pair).depth > 1e-9

    met = first_time(lambda time: relate(*poses(time)) in (Relation.TOUCHING, Relation.OVERLAPPING))
    if met is not None:
        assert result.impact.time <= met + result.impact.time_error + 1e-9
    if relate(a, b) is Relation.OVERLAPPING:
        return
    free_until = result.blocked.time if result.blocked else 1
    assert not any(overlaps(free_until * step / 40) for step in range(40))
    # Nothing is invented either: they touch at the point, and a block leads into an overlap.
    for impact in filter(None, (result.impact, result.blocked)):
        pair = poses(impact.time)
        assert collide(*pair).depth < 1e-9
        assert max(distance_to(shape, impact.point) for shape in pair) < 1e-6
        assert impact.normal.length == pytest.approx(1)
        assert impact.time_error < 1e-4
    if result.blocked:
        later = [relate(*poses(result.blocked.time + 10.0**-power)) for power in range(4, 10)]
        assert Relation.OVERLAPPING in later or Relation.INVALID in later


@given(randoms)
def test_no_contact_is_stepped_over_or_invented(random):
    check_against_sampling(*random_movements(random))


@given(randoms)
def test_a_fast_bar_that_closes_in_hits_within_a_turn_of_coming_into_reach(random):
    spin, gap = random.uniform(5_000, 36_000), random.uniform(1, 8)
    bar = Segment((-1, 1 + gap), (1, 1 + gap))
    blocked = sweep(bar, FLOOR, Vec(0, -10), spin_a=spin).blocked

    def lowest(time):
        return 1 + gap - 10 * time - abs(math.sin(math.radians(spin * time)))

    in_reach, half_turn = gap / 10, 180 / spin
    fraction = first_time(lambda part: lowest(in_reach + half_turn * part) <= 0, 5000)
    assert blocked.time == pytest.approx(in_reach + half_turn * fraction, abs=1e-9)
    assert blocked.normal == pytest.approx((0, 1))
