"""Exported tests of sweeps, rays and movers, run against right and wrong functions."""

import ast
from dataclasses import replace
from random import Random

import pytest

from app.document.scene import Item, Scene
from app.document.shaping import shape_around
from app.formats.write.pytest_file import source
from geometry import Capsule, Circle, Level, RoundedPolygon, Segment, Vec, collide, sweep
from geometry.textbook.shape import as_shape
from tests.fixtures.scenes import AWKWARD_TEXTS, box
from tests.formats.test_pytest_file import NOTCHED, judge_for, loaded

FLOOR = tuple(Item(f"tile {x}", box(x, -4, x + 4, 0)) for x in range(0, 400, 4))
WALL = Item("wall", box(10, 0, 12, 9))


def on_floor(shape, *others, **moving):
    return Scene((Item("hero", shape, **moving), *FLOOR, *others), mover="hero")


def ray_at(origin, tip, *items, **flags):
    return Scene((Item("ray", Segment(origin, tip), ray=True, **flags), *items))


def shape_of(given):
    return shape_around(*as_shape(given))


def passes(scene, function):
    names = loaded(scene)
    [test] = [value for name, value in names.items() if name.startswith("test_")]
    names["my_answer"] = function
    try:
        test()
    except AssertionError:
        return False
    return True


def out_of_all(mover, obstacles):
    return Level(map(shape_of, obstacles)).mtv(shape_of(mover))


def out_of_each_in_turn(mover, obstacles):
    move = Vec(0, 0)
    for obstacle in obstacles:
        move += collide(shape_of(mover).moved(move), shape_of(obstacle)).mtv or Vec(0, 0)
    return move


@pytest.mark.parametrize("hero", [box(2.25, -0.5, 4.25, 2), box(3.75, -0.5, 5.75, 2)])
def test_a_seam_fails_the_engine_that_snags_whichever_tile_is_first(hero):
    scene = on_floor(hero)
    assert passes(scene, out_of_all) and not passes(scene, out_of_each_in_turn)
    assert len(loaded(scene)["OBSTACLES"]) <= 3


def test_a_move_passes_exactly_when_it_is_shortest_and_frees():
    random = Random(1)
    heroes = box(0, 0, 2, 2), Circle((0, 0), 1), Capsule((0, 0), (0, 2), 1), Segment((0, 0), (3, 0))
    for _ in range(40):
        corners = [Vec(random.randint(-2, 2), random.randint(-2, 2)) for _ in range(3)]
        tiles, hero = [box(0, 0, 2, 2).moved(at) for at in corners], random.choice(heroes)
        items = [Item(str(index), shape) for index, shape in enumerate((hero, *tiles))]
        level, judge = Level(tiles), judge_for(Scene(tuple(items), mover="0"))
        x, y = level.mtv(hero) or (0, 0)
        for move in (x, y), (-x, y), (x, -y), (y, x), (-y, -x):
            depth = max(collide(hero.moved(Vec(*move)), tile).depth for tile in tiles)
            assert judge(move) == (depth < 1e-9)


def test_a_slide_fails_the_engine_that_stops_at_a_joint():
    def first_block(mover, obstacles, motion):
        impact = Level(map(shape_of, obstacles)).cast(shape_of(mover), Vec(*motion)).impact
        return impact and impact.time

    def first_contact_ahead(mover, obstacles, motion):
        impacts = [sweep(shape_of(mover), shape_of(one), Vec(*motion)).impact for one in obstacles]
        return min(impact.time for impact in impacts if impact and impact.time)

    for others in (), (WALL,):
        scene = on_floor(box(0, 0, 2, 2), *others, motion=Vec(16, 0))
        assert passes(scene, first_block) and not passes(scene, first_contact_ahead)


BAR, POST = Item("bar", Segment((0, 0), (4, 0)), spin=180, pivot=Vec(0, 0)), box(-2, 1, 0, 3)


@pytest.mark.parametrize(
    ("scene", "right", "wrong"),
    [
        (Scene((BAR, Item("post", POST))), [0.5], [None, 0.4]),
        (Scene((BAR, Item("post", POST)), mover="bar"), [0.5], [None, 0.4]),
        (Scene((Item("a", box(0, 9, 2, 11), motion=Vec(16, 0)), WALL)), [None], [0.5]),
        (Scene((Item("a", box(8, 1, 10, 2), motion=Vec(-4, 0)), WALL)), [None], [0]),
        (Scene((Item("a", box(8, 1, 10, 2), motion=Vec(4, 0)), WALL)), [0], [None]),
        (
            Scene((Item("a", RoundedPolygon(box(7, 3, 9.5, 5).points, 1)), WALL)),
            [(-0.5, 0)],
            [None],
        ),
        (on_floor(box(1, 0, 3, 2)), [None, (0, 0)], [(0, 1)]),
        (ray_at((0, 1), (20, 1), WALL), [0.5], [None, 0.6, 0]),
        (ray_at((0, 1), (5, 1), WALL), [None], [2, 1]),
        (ray_at((0, 1), (1, 1), WALL, endless=True), [10 / 16], [None]),
        (ray_at((0, 1), (20, 1), replace(WALL, sensor=True)), [None], [0.5]),
        (ray_at((11, 1), (21, 1), WALL), [None, 0, 0.1], [0.5, -0.1]),
        (ray_at((0, 9), (20, 9), WALL), [None, 0.5, 0.6], [0.4]),
        (ray_at((0, 9), (20, 9), WALL, Item("b", Circle((16, 9), 1))), [0.5, 0.75], [None, 0.85]),
        (ray_at((-1, 5), (7, 13), Item("cup", NOTCHED)), [None, 0.125], [0.5]),
    ],
)
def test_right_answers_pass_and_wrong_ones_fail(scene, right, wrong):
    judge = judge_for(scene)
    assert [judge(answer) for answer in right + wrong] == [True] * len(right) + [False] * len(wrong)


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_no_name_changes_the_program(text):
    def programs(name):
        hero, tile = Item(f"a{name}", box(2.25, -0.5, 4.25, 2)), replace(FLOOR[1], name=f"b{name}")
        falling = replace(hero, shape=box(5, 1, 6, 2), motion=Vec(0, -4))
        ray = Item(hero.name, Segment((5, 5), (5, -5)), ray=True)
        scenes = [Scene((one, FLOOR[0], tile), mover=hero.name) for one in (hero, falling)]
        return [ast.dump(ast.parse(source(scene))) for scene in (*scenes, Scene((ray, tile)))]

    assert programs(text) == programs("plain")
