"""Extreme input, the vertex limit, and computations that are paused or abandoned."""

import copy
import gc
import math
import pickle
import random as seeded
import re
import subprocess
import sys
import threading
from itertools import count

import pytest
from hypothesis import given

from geometry import (
    Circle,
    Polygon,
    ProblemKind,
    Relation,
    RoundedPolygon,
    Segment,
    TooComplexError,
    Vec,
    collide,
    diagnose,
    meeting_pairs,
    minkowski_difference,
    outline_crossings,
    paced,
    push_out,
    relate,
    shared_region,
    sweep,
)
from geometry.concave.decomposition import convex_pieces
from geometry.limits import MAX_CONCAVE_VERTICES
from geometry.queries.free_axis import try_axis
from geometry.queries.pairs import nearest_shape
from geometry.queries.points import centroid, distance_to, inner_point, nearest_on_outline
from geometry.queries.pushing import freeing_move
from geometry.queries.repairs import repair
from geometry.queries.sliding import slide
from geometry.queries.sweeps import swept_area
from geometry.shapes.hull import convex_hull
from tests.geometry import oracle
from tests.geometry.samples import (
    CUP,
    box,
    grid_shape,
    grid_tangle,
    mapped,
    numbers_in,
    randoms,
    regular,
    star,
)

EXTREMES = [0.0, -0.0, 1.0, -1.0, 0.1, 3.0, 5e-324, 1e-300, -1e-300, 1e-160, 1e18, -1e18]


def extreme_shape(random, numbers):
    def point():
        return random.choice(numbers), random.choice(numbers)

    kind = random.randrange(6)
    if kind == 0:
        return Circle(point(), abs(random.choice(numbers)))
    if kind == 1:
        return Segment(point(), point())
    if kind == 2:
        return grid_tangle(random)
    if kind == 3:
        scale = random.choice(numbers) / 8
        return mapped(grid_shape(random), lambda p: p * scale, abs(scale))
    return Polygon(point() for _ in range(random.randint(3, 5)))


def every_answer(a, b, motion):
    for kind in ProblemKind:
        repair(a, kind)
    return [
        collide(a, b),
        shared_region(a, b),
        outline_crossings(a, b),
        minkowski_difference(a, b),
        sweep(a, b, motion),
        swept_area(a, motion),
        freeing_move(a, b),
        slide(a, motion, [b]),
        try_axis(a, b, motion),
        diagnose(a),
        convex_pieces(a),
        convex_hull(a),
        centroid(a),
        inner_point(a),
        distance_to(a, motion),
        nearest_on_outline(a, motion),
        nearest_shape(a, [b]),
        meeting_pairs([a, b]),
    ]


@given(randoms)
def test_extreme_shapes_get_finite_answers_without_negative_zeros(random):
    numbers = random.sample(EXTREMES, random.randint(1, 4))
    a, b = extreme_shape(random, numbers), extreme_shape(random, numbers)
    for answer in every_answer(a, b, Vec(random.choice(numbers), random.choice(numbers))):
        for number in numbers_in(answer):
            assert math.isfinite(number), answer
            assert repr(number) != "-0.0", answer
    assert relate(push_out(a, b), b) is not Relation.OVERLAPPING


@given(randoms)
def test_the_verdict_holds_up_to_the_largest_doubles(random):
    numbers = [0.0, 1.0, 1e200, -1e200, 1.7e308, -1.7e308]
    a, b = extreme_shape(random, numbers), extreme_shape(random, numbers)
    collision, *_ = every_answer(a, b, Vec(random.choice(numbers), random.choice(numbers)))
    assert collision.relation is relate(b, a)
    if len(a.points) < 4 > len(b.points):
        assert collision.relation is oracle.relation(a, b)


@given(randoms)
def test_scaling_by_a_power_of_two_scales_the_answer(random):
    pair = grid_shape(random), grid_shape(random)
    scale = 2.0 ** random.choice([-1000, -540, 56])
    plain, scaled = collide(*pair), collide(*(mapped(s, lambda p: p * scale, scale) for s in pair))
    assert scaled.relation is plain.relation
    amounts = scaled.depth / scale, scaled.distance / scale
    assert amounts == pytest.approx((plain.depth, plain.distance))


@pytest.mark.parametrize(
    "work",
    [collide, push_out, shared_region, minkowski_difference, lambda a, b: sweep(a, b, Vec(1, 0))],
)
def test_too_many_concave_vertices_are_refused_by_name(work):
    large = star(seeded.Random(2), MAX_CONCAVE_VERTICES + 1)
    with pytest.raises(TooComplexError, match=f"at most {MAX_CONCAVE_VERTICES} vertices"):
        work(box(0, 0, 1, 1), large)
    assert relate(box(0, 0, 1, 1), large) is Relation.OVERLAPPING


def test_the_largest_shapes_are_solved():
    large = star(seeded.Random(2), MAX_CONCAVE_VERTICES, inner=0.9)
    assert 0.4 < collide(box(0.5, -0.5, 2, 0.5), large).depth < 0.5
    rounds = regular(10_000), regular(10_000, (1.5, 0))
    assert collide(*rounds).depth == pytest.approx(0.5, abs=1e-6)


class AbandonedError(Exception):
    pass


def fresh_pair():
    random = seeded.Random(3)
    return star(random, 14), star(random, 14, (0.5, 0))


def rounded_region(a, b):
    """Sharp outlines this small are clipped too quickly to be interrupted."""
    return shared_region(RoundedPolygon(a.points, 0.05), b)


@pytest.mark.parametrize("work", [collide, rounded_region, minkowski_difference])
def test_abandoned_work_leaves_the_shapes_sound(work):
    pair = fresh_pair()
    for patience in count():
        calls = count()

        def listener(calls=calls, patience=patience):
            if next(calls) >= patience**2:
                raise AbandonedError

        try:
            with paced(listener):
                answer = work(*pair)
            break
        except AbandonedError:
            pass
    assert patience > 1
    assert answer == work(*fresh_pair())


@pytest.mark.parametrize(
    "work",
    [
        collide,
        relate,
        push_out,
        shared_region,
        outline_crossings,
        minkowski_difference,
        lambda a, b: sweep(a, b, Vec(1, 0)),
        lambda a, b: meeting_pairs([a, b] * 10),
    ],
)
def test_long_work_has_checkpoints_and_leaves_the_garbage_collector_on(work):
    collecting = []
    with paced(lambda: collecting.append(gc.isenabled())):
        work(regular(1200), star(seeded.Random(3), 30, (0.5, 0)))
    assert set(collecting) == {True}


def test_no_module_imports_the_garbage_collector(pytestconfig):
    sources = {
        path.name: path.read_text(encoding="utf-8")
        for path in (pytestconfig.rootpath / "geometry").rglob("*.py")
    }
    assert "pairs.py" in sources
    assert [
        name for name, text in sources.items() if re.search(r"\b(import|from) gc\b", text)
    ] == []


def test_a_paused_thread_holds_up_no_other():
    pair = fresh_pair()
    paused, resume = threading.Event(), threading.Event()
    answers = []

    def work():
        with paced(lambda: (paused.set(), resume.wait(30))):
            answers.append(collide(*pair))

    thread = threading.Thread(target=work)
    thread.start()
    assert paused.wait(30)
    answer = collide(*pair)
    assert answers == []
    resume.set()
    thread.join()
    assert answers == [answer]


def test_answers_can_be_copied_and_pickled():
    answer = collide(box(1, 1, 3, 3), CUP)
    assert pickle.loads(pickle.dumps(answer)) == copy.deepcopy(answer) == answer


def test_the_package_needs_only_the_standard_library(pytestconfig):
    command = [sys.executable, "-S", "-E", "-c", "import geometry"]
    assert subprocess.run(command, cwd=pytestconfig.rootpath, check=False).returncode == 0
