"""The listing on screen is real code, its lit line really runs, and its copy passes `check`."""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from app.explain.blocks import Note
from app.explain.methods import METHODS
from app.explain.questions import story_of
from app.explain.ray.steps import EdgeByEdge
from app.explain.sections import sections
from geometry import Circle, Polygon, Relation, Segment, Vec, relate
from geometry.textbook.shape import Shape
from tests.cli.running import sepaxis
from tests.geometry.samples import grid_points, star
from tests.ui.driver import scene_of, square

LISTINGS = pytest.mark.parametrize(
    "listing",
    [method.listing for method in (*METHODS, EdgeByEdge)],
    ids=lambda listing: listing.file_name,
)


@LISTINGS
def test_the_copy_passes_the_check_that_it_names(listing, tmp_path, monkeypatch):
    if listing.check_command is None:
        pytest.skip("`check` cannot test this listing")
    monkeypatch.chdir(tmp_path)
    (tmp_path / listing.file_name).write_text(listing.standalone, encoding="utf-8")
    assert listing.check_command in listing.standalone
    status, out, _ = sepaxis(*shlex.split(listing.check_command)[1:], "--json")
    assert status == 0, json.loads(out)


def test_the_copy_of_the_ray_listing_runs():
    scope = {}
    exec(EdgeByEdge.listing.standalone, scope)
    wedge = [(2, -1), (4, 0), (2, 1)]
    rays = [(0, 0), (8, 0)], [(3, 0), (8, 0)], [(0, 2), (8, 2)]
    assert [scope["collide"](ray, wedge) for ray in rays] == [0.25, 0, None]


@pytest.mark.skipif(
    sys.platform == "win32" and "WINEPREFIX" in os.environ,
    reason="ruff needs bcryptprimitives.dll, which Wine 8 lacks",
)
@LISTINGS
def test_the_copy_needs_nothing_of_ours_and_imports_nothing_in_vain(listing, tmp_path):
    file = tmp_path / listing.file_name
    file.write_text(listing.standalone, encoding="utf-8")
    assert "import geometry" not in listing.standalone and "from geometry" not in listing.standalone
    lint = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F", file]
    assert subprocess.run(lint, capture_output=True, text=True).stdout == "All checks passed!\n"


def lines_run(listing, a, b):
    """Runs the text on screen. Gives the index of each line that runs, and what it returns."""
    scope, ran = {}, []
    exec(listing.standalone, scope)
    exec(compile("\n".join(listing.lines), "screen", "exec"), scope)

    def trace(frame, event, _):
        if frame.f_code.co_filename == "screen" and event == "line":
            ran.append(frame.f_lineno - 1)
        return trace

    main, before = scope[listing.lines[0].split()[1].partition("(")[0]], sys.gettrace()
    sys.settrace(trace)
    try:
        answer = main(Shape(a.points, a.radius), Shape(b.points, b.radius))
    finally:
        sys.settrace(before)
    return ran, answer


def pairs():
    random = Random(7)
    for _ in range(60):
        yield tuple(Segment(*grid_points(random, 2, size=3)) for _ in range(2))
    yield Segment((0, 0), (1, 1)), Segment((2, 2), (3, 3))
    for _ in range(12):
        at = random.uniform(0, 3), random.uniform(0, 1)
        yield star(random, 6, inner=0.2), star(random, 5, at)
        yield square(0, 0), star(random, 3, at)
        yield Circle((0, 0), 1), random.choice([Circle(at, 1), square(*at)])


def test_every_lit_line_runs_and_the_last_step_lights_the_return():
    for a, b in pairs():
        scene = scene_of(a, b)
        method = story_of(scene).analysis.method
        listing = method.listing
        ran, answer = lines_run(listing, a, b)
        assert (answer is None) == (relate(a, b) is Relation.APART)
        (last,) = method.step(method.step_count - 1).lines
        returns = [index for index in ran if listing.lines[index].lstrip().startswith("return")]
        assert listing.index_of(last) in returns
        if answer is not None:
            for index in range(method.step_count):
                line = listing.index_of(method.step(index).lines[0])
                assert line in ran or listing.lines[line].lstrip().startswith("#")


def code_at(scene, step, hide_answers=False):
    found = sections(story_of(replace(scene, step=step), hide_answers))
    return next(section.blocks for section in found if section.id == "code")


def lit(scene, step, hide_answers=False):
    code = code_at(scene, step, hide_answers)[0]
    return [code.lines[index].strip() for index in code.lit]


def test_the_steps_of_sat_light_the_normal_the_dot_products_and_the_sign():
    scene = scene_of(square(0, 0), square(1.5, 0.25))
    assert [lit(scene, step)[-1] for step in (2, 3, 5, 6, 7, 99)] == [
        "return Vec(edge.y, -edge.x).unit()",
        "dots = [p.dot(n) for p in points]",
        "push = min(back, forward)",
        "mtv = way * push",
        "if push < shortest:",
        "return mtv",
    ]
    assert len({len(code_at(scene, step)[0].lines) for step in range(1, 13)}) == 1


def test_no_line_is_lit_where_it_would_give_a_hidden_answer_away():
    scene = scene_of(square(0, 0), square(5, 0))
    assert [bool(lit(scene, step, hide_answers=True)) for step in (5, 6, 7)] == [True, False, False]


def notes(scene):
    return [block.text for block in code_at(scene, 999) if isinstance(block, Note)]


def test_it_says_when_plain_floats_give_another_verdict():
    wedge, told = Polygon([(0, 0), (9, 0), (9, 3)]), []
    for shift in range(12):
        tip = Vec(3 + shift, 1)
        a, b = wedge.moved(Vec(shift, 0)), Polygon([tip, tip + Vec(0, 3), tip + Vec(-2, 3)])
        assert relate(a, b) is Relation.TOUCHING
        method = story_of(scene_of(a, b)).analysis.method
        misses = lines_run(method.listing, a, b)[1] is None
        said = "Run in plain floats, this code finds no hit here. The steps show exact numbers."
        assert notes(scene_of(a, b)) == [said] * misses
        told.append(misses)
    assert True in told and False in told
