import json
import math
import sys

import pytest

from app.document.scene import Item, Scene
from geometry import Circle, Polygon, Segment, Vec
from tests.cli.running import refusal, saved, sepaxis
from tests.fixtures.scenes import BOW_TIE, BOXES, CROSS, box, scene_named, scene_of


@pytest.fixture
def solved(tmp_path):
    def solve(scene, *options):
        status, out, err = sepaxis("solve", saved(tmp_path, scene), "--json", *options)
        assert (status, err) == (0, "")
        return json.loads(out, parse_constant=pytest.fail)

    return solve


@pytest.fixture
def printed(tmp_path):
    return lambda scene: sepaxis("solve", saved(tmp_path, scene)).out


def bullet_and_wall(bullet_motion, wall_motion):
    bullet = Item("bullet", box(0, 0, 1, 1), motion=bullet_motion)
    return Scene((bullet, Item("wall", box(5, -9, 6, 9), motion=wall_motion)))


def test_the_json_of_an_overlap(solved, tmp_path):
    pair = {"relation": "overlapping", "depth": 1, "distance": 0, "mtv": [-1, 0], "marginal": False}
    data = solved(BOXES)
    for key in ("closest", "crossings", "normal", "contacts"):
        del data["pairs"][0][key]
    assert data == {
        "file": str(tmp_path / "scene.json"),
        "pairs": [{"a": "A", "b": "B", **pair}],
        "problems": [],
    }


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (((1, -1), (1, 1)), ["overlapping", "crossing", 0.25, 0.5, [[1, 0]]]),
        (((1, 0), (1, 1)), ["touching", "endpoint", 0.25, 0, [[1, 0]]]),
        (((3, 0), (9, 0)), ["touching", "collinear", None, None, [[3, 0], [4, 0]]]),
        (((0, 1), (4, 1)), ["apart", "parallel", None, None, []]),
        (((8, -1), (8, 1)), ["apart", "miss", 2, 0.5, []]),
        (((0, 1), (1e-320, 2)), ["apart", "miss", pytest.approx(0), -1, []]),
    ],
)
def test_segments_add_their_case(solved, other, expected):
    [pair] = solved(scene_of(Segment((0, 0), (4, 0)), Segment(*other)))["pairs"]
    assert [pair[key] for key in ("relation", "case", "r", "s", "points")] == expected


def test_a_parameter_too_large_for_a_double_is_still_strict_json(solved):
    [pair] = solved(scene_of(Segment((0, 0), (1, 5e-324)), Segment((0, 1), (1, 1))))["pairs"]
    assert (pair["case"], pair["r"], pair["distance"]) == ("miss", sys.float_info.max, 1)


def test_the_pair_in_focus_comes_first_then_those_that_meet(solved):
    shapes = box(0, 0, 2, 2), box(1, 1, 3, 3), box(3, 0, 5, 2), Circle((20, 0), 1)

    def names(pair, *options):
        pairs = solved(scene_of(*shapes, pair=pair), *options)["pairs"]
        return " ".join(pair["a"] + pair["b"] for pair in pairs)

    assert names(("D", "A")) == "DA AB BC"
    assert names(("C", "B")) == "CB AB"
    assert names(("D", "A"), "--all") == "DA AB AC BC BD CD"


@pytest.mark.parametrize(
    ("bullet", "wall", "impact"),
    [
        (Vec(16, 0), None, {"time": 0.25, "normal": [-1, 0]}),
        (None, Vec(-8, 0), {"time": 0.5, "normal": [-1, 0]}),
        (Vec(4, 0), Vec(-4, 0), {"time": 0.5, "normal": [-1, 0]}),
        (Vec(16, 0), Vec(16, 0), None),
    ],
)
def test_either_shape_or_both_may_move(solved, bullet, wall, impact):
    found = solved(bullet_and_wall(bullet, wall))["pairs"][0]["impact"]
    assert (found and {"time": found["time"], "normal": found["normal"]}) == impact


def test_a_self_crossing_outline_is_an_answer_and_not_an_error(solved):
    result = solved(scene_of(BOW_TIE, box(0, 0, 1, 1)))
    assert (result["pairs"][0]["relation"], result["pairs"][0]["mtv"]) == ("invalid", None)
    assert [(p["shape"], p["kind"]) for p in result["problems"]] == [("A", "self-crossing")]


def test_a_lone_shape_has_no_pairs_but_may_have_problems(solved, printed):
    lone = scene_of(Polygon([(0, 0), (0, 1), (1, 0)]))
    assert solved(lone)["pairs"] == []
    assert solved(lone)["problems"][0]["kind"] == "clockwise"
    assert "only one shape" in printed(lone)
    assert "A: The vertices run clockwise" in printed(lone)


def test_the_text_gives_the_verdict_and_its_numbers(printed):
    assert printed(BOXES) == "A and B overlap\n  depth     1\n  MTV       (-1, 0) moves A out\n"
    assert "  r         0.5\n  s         0.25\n  at        (2, 2)\n" in printed(CROSS)
    moving = printed(bullet_and_wall(Vec(16, 0), None))
    assert "at time 0.25, normal (-1, 0)" in moving
    assert "Tunnelling" in moving


def test_the_text_never_rounds_a_difference_away(printed):
    hair = printed(scene_of(box(0, 0, 1, 1), box(math.nextafter(1, 2), 0, 2, 1)))
    assert "distance  2.220446049e-16" in hair
    assert "within rounding" in hair
    past = scene_of(Segment((0, 0), (1, 0)), Segment((1 + 1e-12, -1), (1 + 1e-12, 1)))
    assert "r         1.000000000001" in printed(past)


def test_a_name_cannot_drive_the_terminal(printed):
    assert printed(scene_named("a\x1b[2J\nb", "B")).startswith("a\\x1b[2J\\nb and B overlap\n")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_one_bad_file_does_not_stop_the_others(tmp_path, options):
    bad = tmp_path / "bad.json"
    bad.write_text('{"shapes": [')
    first, last = saved(tmp_path, BOXES, "first.json"), saved(tmp_path, CROSS, "last.json")
    status, out, err = sepaxis("solve", first, *options, bad, last)
    assert (status, err) == (2, f"sepaxis: {bad}: line 1, column 13: the JSON is cut short\n")
    assert out.index("first.json") < out.index("last.json")


def test_coordinates_are_read_and_their_rounding_is_mentioned(tmp_path):
    log = tmp_path / "log.txt"
    log.write_text(
        "player=[(0.00, 0.00), (1.25, 0.00), (1.25, 1.25), (0.00, 1.25)]\n"
        "crate=[(1.25, 0.31), (2.77, 0.31), (2.77, 1.13), (1.25, 1.13)]\n"
    )
    [warning] = json.loads(sepaxis("solve", log, "--json").out)["warnings"]
    text = sepaxis("solve", log).out
    assert "player and crate touch" in text
    assert warning in text


def test_what_would_take_too_long_is_refused(tmp_path):
    many = saved(tmp_path, scene_of(*(Circle((3 * x, 0), 1) for x in range(1500))))
    assert "1,124,250 pairs are over the limit" in refusal("solve", many, "--all")
    saw = Polygon([(0, -1), (9000, -1), *((x, 1 + x % 2) for x in range(9000, -1, -1))])
    line = refusal("solve", saved(tmp_path, scene_of(saw, box(3, 0, 7, 9))))
    assert "scene.json: A and B: " in line
