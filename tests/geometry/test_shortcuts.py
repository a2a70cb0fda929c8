"""Each shortcut, for detailed outlines or upright boxes, gives just what the plain method gives."""

import dataclasses
import math
import pickle
from bisect import bisect_left
from itertools import pairwise
from random import Random

import pytest

from geometry import (
    Circle,
    Polygon,
    RoundedPolygon,
    Segment,
    Vec,
    collide,
    contacts,
    diagnose,
    minkowski_difference,
    relate,
    shared_region,
)
from geometry.concave import piece_differences
from geometry.exact import convex, sat_working
from geometry.exact.predicates import orientation
from geometry.exact.upright import is_upright_box
from geometry.mover import casting
from geometry.queries import collision, crossings, distance, mtv, region
from geometry.queries import points as point_queries
from geometry.queries.movement import Movement
from geometry.queries.mtv import general_mtv
from geometry.results import rows_of
from geometry.shapes import features, outline
from tests.geometry.samples import box, grid_polygon, grid_shape, regular, star


def detailed_pair(dice):
    points = list(regular(120, turn=dice.choice([0, dice.random()])).points)
    squash = dice.choice([1, dice.random()])
    points = [(x, y * squash) for x, y in points[: dice.choice([120, 105])]]
    points.insert(7, points[7])
    at = Vec(dice.uniform(-2, 2), dice.choice([0, dice.uniform(-2, 2)]))
    others = regular(7, at), box(0, 0, 1, 1).moved(at), Circle(at, 0.5), Segment(at, (2, 1))
    return dice.sample([Polygon(points[:: dice.choice([1, -1])]), dice.choice(others)], 2)


@pytest.mark.parametrize("seed", range(40))
def test_searching_the_axes_agrees_with_testing_them_all(seed, monkeypatch):
    pair = detailed_pair(Random(seed))
    searched = collide(*pair)
    assert not isinstance(rows_of(searched.sat), tuple)
    indexes = [90, 91, 3, -1, searched.sat.deciding]
    rows, witnesses = [rows_of(searched.sat)[i] for i in indexes], searched.witnesses
    alone = sat_working.row_alone(rows_of(searched.sat), 90)
    assert alone._replace(best=rows[0].best) == rows[0]
    monkeypatch.setattr(sat_working, "_MANY_VERTICES", math.inf)
    monkeypatch.setattr(distance, "_MANY_CORNERS", math.inf)
    plain = collide(*pair)
    assert (rows, witnesses) == ([plain.sat.tests[i] for i in indexes], plain.witnesses)
    assert searched == plain


def test_rows_on_demand_are_a_tuple_to_programs():
    def working():
        return collide(regular(200), box(0.5, 0, 2, 1)).sat

    assert type(working().tests) is tuple
    assert pickle.loads(pickle.dumps(working())) == dataclasses.replace(working()) == working()
    assert hash(working()) == hash(working())


@pytest.mark.parametrize("seed", range(60))
def test_clipping_agrees_with_the_overlay(seed, monkeypatch):
    dice = Random(seed)
    a, b = (
        dice.choice([star(dice, 9), grid_polygon(dice, size=2), regular(110, (dice.random(), 0))])
        for _ in range(2)
    )
    clipped = shared_region(a, b), crossings.outline_crossings(a, b)
    for module in (region, crossings):
        monkeypatch.setattr(module, "clean_crossings", lambda *_: None)
    assert clipped == (shared_region(a, b), crossings.outline_crossings(a, b))


def test_one_dragged_vertex_is_classified_as_the_sweep_line_would(monkeypatch):
    dice, shapes = Random(1), []
    for _ in range(300):
        points = [(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (1, 4), (0, 3)]
        points[dice.randrange(8)] = dice.randint(-2, 6), dice.randint(-2, 6)
        shapes.append(Polygon(points[:: dice.choice([1, -1])]))

    def classified():
        outlines = map(outline.Outline, shapes)
        return [(o.form, o.loops, o.bare_edges, o.clockwise, o.touches_itself) for o in outlines]

    quickly = classified()
    monkeypatch.setattr(outline, "_winding_if_nearly_convex", lambda *_: 0)
    assert quickly == classified()


def test_the_index_of_pairs_changes_no_difference_or_mtv(monkeypatch):
    dice = Random(2)
    a, b = star(dice, 44), star(dice, 44, (0.5, 0))
    indexed = minkowski_difference(a, b), collide(a, b).mtv
    monkeypatch.setattr(piece_differences, "_FEW_PIECES", math.inf)
    assert indexed == (minkowski_difference(a, b), collide(a, b).mtv)


def test_a_moved_polygon_is_like_one_made_there():
    moved = star(Random(3), 9).moved(Vec(0.1, 1e9))
    assert (moved, moved.bounds) == (Polygon(moved.points), Polygon(moved.points).bounds)
    with pytest.raises(ValueError, match="not a finite point"):
        box(0, 0, 1e308, 1).moved(Vec(1e308, 0))


@pytest.mark.parametrize("seed", range(12))
def test_a_detailed_polygon_is_like_one_made_afresh_after_any_drags(seed):
    dice = Random(seed)
    shape, vertex = Polygon(regular(300).points[:: dice.choice([1, -1])]), 0
    for _ in range(8):
        vertex = dice.choice([vertex, vertex, 0, 299, dice.randrange(300)])
        here, before = shape.points[vertex], shape.points[vertex - 1]
        to = dice.choice([here * 1.00001, here * 1.2, here * 0.5, before, Vec(-0.0, 0), here * -2])
        wanted = (*shape.points[:vertex], to, *shape.points[vertex + 1 :])
        shape = shape.with_vertex(vertex, to)
        assert shape.points == wanted
        if dice.random() < 0.3:
            shape = shape.moved(Vec(dice.random(), 0))
        afresh = Polygon(shape.points)
        assert (shape.bounds, shape.columns) == (afresh.bounds, afresh.columns)
        assert repr(diagnose(shape)) == repr(diagnose(afresh))
        assert outline.outline_of(shape).loops == outline.outline_of(afresh).loops
        assert "-0.0," not in repr(outline.outline_of(shape).points)
    with pytest.raises(ValueError, match="not a finite point"):
        shape.with_vertex(3, Vec(math.inf, 0))


def test_a_detailed_outline_encloses_the_points_that_a_pass_over_every_edge_finds(monkeypatch):
    dice = Random(4)
    shape = star(dice, 300)
    places = [Vec(dice.uniform(-1, 1), dice.choice(shape.points).y) for _ in range(40)]
    quickly = [point_queries.distance_to(shape, place) for place in places]
    monkeypatch.setattr(point_queries, "DETAILED", math.inf)
    assert quickly == [point_queries.distance_to(shape, place) for place in places]
    assert 0 < quickly.count(0) < 40


def upright_boxes(dice, count):
    """On a coarse grid, so that many are flush, and from any corner in either winding."""
    scale = dice.choice([1, 0.1, -0.3, 5e-324, 1e-300, 1e17, 2e307])
    for _ in range(count):
        (x0, x1), (y0, y1) = (dice.sample(range(-3, 4), 2) for _ in range(2))
        corners = [(x * scale, y * scale) for x, y in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))]
        yield corners[1:] + corners[:1] if dice.random() < 0.5 else corners


@pytest.mark.parametrize("seed", range(10))
def test_upright_boxes_get_the_answers_of_any_polygon(seed, monkeypatch):
    def answers(outlines):
        a, b, *others = map(Polygon, outlines)
        met = collide(a, b)
        return repr((relate(a, b), met, met.sat, shared_region(a, b), general_mtv(a, [b, *others])))

    dice = Random(seed)
    cases = [list(upright_boxes(dice, dice.randint(2, 7))) for _ in range(40)]
    assert all(is_upright_box(Polygon(outline)) for case in cases for outline in case)
    quick = list(map(answers, cases))
    for module in (collision, convex, mtv, region):
        monkeypatch.setattr(module, "is_upright_box", lambda shape: False)
    for case, answer in zip(cases, quick, strict=True):
        assert answer == answers(case)


@pytest.mark.parametrize(
    "shape",
    [
        Polygon([(0, 0), (1, 0), (1, 0), (0, 0)]),
        Polygon([(0, 0), (1, 1), (1, 0), (0, 1)]),
        Polygon([(0, 0), (1, 0), (1, 1), (1e-300, 1)]),
        RoundedPolygon([(0, 0), (1, 0), (1, 1), (0, 1)], 1),
    ],
)
def test_what_only_resembles_an_upright_box_is_none(shape):
    assert not is_upright_box(shape)


@pytest.mark.parametrize("seed", range(30))
def test_a_moved_outline_is_classified_as_a_new_one_is(seed):
    dice = Random(seed)
    squash, order = dice.choice([1, 1e-3, 1e-9]), dice.choice([1, -1])
    points = [(x, y * squash) for x, y in regular(300, turn=dice.random()).points[::order]]
    points[5] = dice.choice([points[5], points[5], points[4], (0, 0)])
    moved = Polygon(points)
    # Far from the origin, rounding dents the outline, and the dents stay when it comes back.
    far = Vec(dice.random(), dice.random()) * 10 ** dice.randint(0, 15)
    for move in (far, -far):
        moved = moved.moved(move)
        kept, fresh = outline.Outline(moved), outline.Outline(Polygon(moved.points))
        for name in {*vars(kept), *vars(fresh), "bounds", "edges"} - {"moved"}:
            assert getattr(kept, name) == getattr(fresh, name)


def dragged_pair(dice):
    """A detailed convex outline after a move or two, and a shape that often meets it exactly."""
    squash, start = dice.choice([1, 1, 0.01]), dice.randrange(300)
    turn = dice.choice([0, math.pi / 300, dice.random()])  # The second makes its left side upright.
    points = [(x, y * squash) for x, y in regular(300, turn=turn).points]
    shape = Polygon((points[start:] + points[:start])[:: dice.choice([1, -1])])
    for _ in range(dice.randint(1, 3)):
        shape = shape.moved(Vec(dice.uniform(-9, 9), dice.choice([-0.0, dice.random()])))
    middle, (p, q) = shape.bounds.center, dice.choice(Polygon(shape.lazy_points[:]).edges)
    at = middle + Vec(dice.uniform(-2, 2), dice.uniform(-1, 1))
    others = (
        regular(7, at),
        regular(5, middle, radius=dice.choice([0.001, 3])),
        regular(280).moved(at),
        box(0, 0, 1, 1).moved(dice.choice([at, p, shape.bounds.corners[1]])),
        star(dice, 5, at),
        Polygon([p, q, p * 2 - middle]),
        Circle(at, 0.5),
        Segment(at, p),
    )
    return shape, dice.choice(others)


@pytest.mark.parametrize("seed", range(40))
def test_a_dragged_outline_gets_the_answers_of_one_made_there(seed):
    def answers(a, b):
        met = collide(a, b)
        shared = shared_region(a, b), crossings.outline_crossings(a, b), contacts(a, b)
        return repr((relate(a, b), met, met.sat, met.witnesses, shared, diagnose(a), diagnose(b)))

    shape, other = dragged_pair(Random(seed))
    assert outline.outline_of(shape).moved
    order = (-1) ** seed
    quickly = answers(*(shape, other)[::order])
    assert quickly == answers(*(Polygon(shape.points), other.with_points(other.points))[::order])


@pytest.mark.parametrize("seed", range(10))
def test_the_searches_of_a_dragged_outline_find_what_a_pass_over_it_finds(seed):
    dice = Random(seed)
    shape, _ = dragged_pair(dice)
    moved, fresh = outline.outline_of(shape).moved, convex.Convex(Polygon(shape.points))
    assert list(moved.angles) == [moved.angles[i] for i in range(300)] == fresh.angles
    for angle in (-math.pi, math.pi, *fresh.angles, *(math.nextafter(a, 4) for a in fresh.angles)):
        assert moved.angles.bisect(angle) == bisect_left(fresh.angles, angle)
    edges = list(pairwise(fresh.closed_corners))
    for start, end in dice.sample(edges, 5):
        assert {shape.points[i] for i in moved.vertices_of(start, end)} == {start, end}
        assert moved.vertices_of(end, start) is None
        for through in (end, dice.choice(edges)[0] * 1.01, start + Vec(1, 0), start + Vec(0, 1)):
            sides = [[orientation(start, through, p) for p in edge] for edge in edges]
            met = {index for index, (one, two) in enumerate(sides) if one * two <= 0}
            assert met <= set(near := moved.near(start, through))
            assert len(near) < 10


def test_moved_points_are_those_of_one_move_after_another():
    shape = plain = regular(300)
    for move in (Vec(0.1, 1e6), Vec(0.7, -1e6), Vec(-0.0, 0.3), Vec(1e-9, 3)):
        before, shape = shape, shape.moved(move)
        plain = Polygon(point + move for point in plain.points)
        lazy = shape.lazy_points
        assert (lazy[-1], lazy[5:99:7]) == (plain.points[-1], plain.points[5:99:7])
        assert shape != before
        assert "points" not in vars(shape)
    assert before.moved(move) == shape
    assert pickle.loads(pickle.dumps(shape)) == shape == plain
    assert (type(shape.points), hash(shape)) == (tuple, hash(plain))


def test_the_turns_of_a_moved_convex_outline_are_not_worked_out_again():
    first = regular(300)
    moved = first.moved(Vec(3.3, 0.1)).moved(Vec(0.1, 7.7))
    assert outline.outline_of(moved).turns is outline.outline_of(first).turns


@pytest.mark.parametrize("seed", range(5))
def test_the_first_block_alone_is_that_of_the_whole_sweep(seed):
    dice, blocks = Random(seed), 0
    for _ in range(60):
        mover = grid_shape(dice).moved(Vec(dice.randint(-6, 0), dice.randint(-2, 2)))
        motion, obstacle = Vec(dice.randint(0, 9), dice.randint(-2, 2)), grid_shape(dice)
        movement = Movement.of(mover, motion, 0, None)
        blocked = casting._sweep(movement, obstacle).blocked
        assert casting._first_block(movement, obstacle) == blocked
        blocks += blocked is not None
    assert blocks > 10


@pytest.mark.parametrize("seed", range(10))
def test_rounded_upright_boxes_get_the_verdict_of_any_rounded_polygon(seed, monkeypatch):
    dice = Random(seed)
    cores = list(upright_boxes(dice, 24))
    unit = min(abs(number) for core in cores for number in core[0] if number)
    shapes = [RoundedPolygon(core, unit * dice.choice([0, 0.5, 1, 2, 2.5])) for core in cores]
    quickly = [relate(a, b) for a in shapes for b in shapes]
    monkeypatch.setattr(collision, "has_upright_core", lambda _: False)
    assert quickly == [relate(a, b) for a in shapes for b in shapes]


@pytest.mark.parametrize("seed", range(8))
def test_the_columns_of_a_detailed_outline_give_what_its_points_give(seed, monkeypatch):
    dice = Random(seed)
    points = [(round(x, 9), y) for x, y in regular(300, turn=math.pi / 300).points]
    start = dice.choice([149, 150, dice.randrange(300)])  # The left side is upright.
    shape = Polygon((points[start:] + points[:start])[:: (-1) ** seed])
    other = regular(5, (dice.uniform(-1, 1), dice.uniform(-1, 1)))

    def answers():
        moved = shape.moved(Vec(0.1, 0.3))
        edges = [features.edge_vertices(moved, edge) for edge in moved.edges[::7]]
        found = outline.outline_of(moved)
        return found.convex_corners, found.closed_columns, edges, collide(moved, other)

    quickly = answers()
    monkeypatch.setattr(outline.Outline, "_follow_move", lambda *_: False)
    assert quickly == answers()
    for module in (outline, features, convex):
        monkeypatch.setattr(module, "DETAILED", math.inf)
    assert quickly == answers()
