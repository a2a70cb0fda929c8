import ast
import math
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.formats.files import open_text
from app.formats.write.pytest_file import source
from geometry import Capsule, Circle, Polygon, Relation, Segment, Vec, collide, relate
from tests.fixtures.scenes import AWKWARD_TEXTS, BOW_TIE, BOXES, CROSS, box, scene_named, scene_of

NOTCHED = Polygon([(0, 0), (6, 0), (6, 6), (4, 6), (4, 2), (2, 2), (2, 6), (0, 6)])
ENDPOINT = scene_of(Segment((0, 0), (4, 0)), Segment((1, 0), (1, 3)))
PILL = Capsule((0, 0), (6, 0), 1)
BULLET = Item("bullet", box(0, 0, 1, 1), motion=Vec(16, 0))


def loaded(scene):
    names = {}
    exec(source(scene), names)
    return names


def judge_for(scene):
    """A function that tells whether the exported test passes for an answer."""
    names = loaded(scene)
    [test] = [value for name, value in names.items() if name.startswith("test_")]

    def passes(answer):
        names["my_answer"] = lambda *_: answer
        try:
            test()
        except AssertionError:
            return False
        return True

    return passes


def test_the_file_stands_alone_and_fails_until_it_is_filled_in(tmp_path):
    empty = source(BOXES)
    placeholder = 'pytest.fail("my_answer does not call your function yet")'
    (tmp_path / "test_empty.py").write_text(empty, encoding="utf-8")
    filled = empty.replace(placeholder, "return b[0][0] - a[1][0], 0")
    (tmp_path / "test_filled.py").write_text(filled, encoding="utf-8")
    command = [sys.executable, "-I", "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "FAILED test_empty.py" in done.stdout
    assert "1 failed, 1 passed" in done.stdout
    assert empty.count("FILL IN") == 1
    imports = [node for node in ast.walk(ast.parse(empty)) if isinstance(node, ast.alias)]
    assert [node.name for node in imports] == ["math", "pytest"]


@pytest.mark.parametrize(
    ("scene", "right", "wrong"),
    [
        (BOXES, [(-1, 0), [-1 + 1e-9, 0]], [None, (1, 0), (-2, 0), (0, -1), (math.nan, 0)]),
        (scene_of(box(0, 0, 2, 2), box(0, 0, 2, 2)), [(2, 0), (0, -2), (-2, 0)], [(1.2, 1.6)]),
        (scene_of(box(0, 0, 1, 1), box(2, 0, 3, 1)), [None], [(0, 0)]),
        (scene_of(box(0, 0, 1, 1), box(1, 0, 3, 1)), [None, (0, 0)], [(-0.1, 0)]),
        (scene_of(box(0, 0, 1, 1), box(1 - 1e-7, 0, 3, 1)), [(-1e-7, 0)], [None, (0, 0)]),
        (scene_of(box(2.5, 3, 4.5, 7), NOTCHED), [(-0.5, 0)], [(0.5, 0), (0, 3)]),
        (scene_of(Circle((1, 1), 2), Circle((1, 1), 3)), [(5, 0), (-3, 4)], [(4, 0), (6, 0)]),
        (scene_of(Circle((0, 0), 5), box(0, 0, 20, 20)), [(-3, -4), (0, -5)], [(3, 4), (-3, 4)]),
        (scene_of(box(0, 0, 20, 20), Circle((0, 0), 5)), [(3, 4), (5, 0)], [(-3, -4)]),
        (scene_of(PILL, PILL), [(0, 2), (0, -2)], [None, (2, 0), (0, 1)]),
        (scene_of(Capsule((1, -2), (1, 3), 0), PILL), [(-2, 0)], [(2, 0), (0, -2)]),
        (scene_of(PILL, box(-9, -9, 9, 0.5)), [(0, 1.5)], [(0, -1.5)]),
        (CROSS, [(2, 2)], [None, (3, 3), (3, 2)]),
        (scene_of(Segment((0, 0), (4, 0)), Segment((2, 0), (9, 0))), [(2, 0), (3, 0)], [(1, 0)]),
        (ENDPOINT, [(1, 0)], [None]),
        (replace(ENDPOINT, touching_hits=False), [None], [(1, 0)]),
        (
            scene_of(Segment((0, 1), (4, 1)), Segment((1, 1 + 2**-52), (1, 3))),
            [None, (1, 1)],
            [(2, 1)],
        ),
        (Scene((BULLET, Item("wall", box(5, 0, 6, 9)))), [0.25], [None, 0.3]),
        (Scene((BULLET, Item("wall", box(5, 2, 6, 9)))), [None], [0.25]),
    ],
)
def test_right_answers_pass_and_wrong_ones_fail(scene, right, wrong):
    passes = judge_for(scene)
    assert [answer for answer in right + wrong if passes(answer)] == right


cells = st.tuples(st.integers(0, 5), st.integers(0, 5))
polygons = st.builds(Polygon, st.lists(cells, min_size=3, max_size=5)) | st.just(NOTCHED)
circles = st.builds(Circle, cells, st.integers(0, 3))


@given(polygons | circles, polygons | circles | st.builds(Segment, cells, cells), st.booleans())
def test_on_a_grid_a_move_passes_exactly_when_it_is_shortest_and_frees(a, b, swap):
    a, b = (b, a) if swap else (a, b)
    assume(relate(a, b) is Relation.OVERLAPPING)
    collision, passes = collide(a, b), judge_for(scene_of(a, b))
    assert passes(collision.mtv)
    for move in (Vec(x / 2, y / 2) for x, y in product(range(-12, 13), repeat=2)):
        if math.isclose(move.length, collision.depth):
            assert passes(move) == (relate(a.moved(move), b) is not Relation.OVERLAPPING)


def test_the_coordinates_are_exact():
    points = [(0.1 + 0.2, 1 / 3), (2e7 + 1e-8, -0.0), (5e-324, 1e18)]
    names = loaded(scene_of(Polygon(points), Circle((1 / 7, 0), 0.1)))
    assert repr(names["A"]) == repr(points)
    assert names["B"] == {"center": (1 / 7, 0), "radius": 0.1}


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_no_name_or_note_changes_the_program(text):
    program = source(scene_named(text, "B", notes=text)).encode()
    assert ast.dump(ast.parse(program)) == ast.dump(ast.parse(source(BOXES)))


def test_an_exported_test_is_not_misread_as_coordinates():
    with pytest.raises(InputError, match="an exported test"):
        open_text(source(BOXES), "test_bug.py")


def test_a_scene_without_a_right_answer_is_refused():
    with pytest.raises(InputError, match="needs two shapes"):
        source(scene_of(BOW_TIE))
    with pytest.raises(InputError, match="crosses itself"):
        source(scene_of(BOW_TIE, box(0, 0, 1, 1)))
