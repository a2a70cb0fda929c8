"""The built-in lessons: complete, solvable, and true to the geometry."""

import json
from dataclasses import replace

import pytest

from app.cli import main
from app.document.errors import InputError
from app.explain.methods.sat.free_axis import FreeAxis
from app.explain.pair.motion import Motion
from app.explain.pair.rivals import MistakenAnswer
from app.explain.pair.verdicts import collision_of
from app.explain.questions import analyse, story_of
from app.lessons import built_in, fill, find_lesson
from app.mistakes import MISTAKES
from app.render.figure import Figure
from app.render.skia_backend import surfaces
from app.render.skia_backend.typefaces import is_bundled
from geometry import Box, Relation, Vec, collide, diagnose, minkowski_difference
from geometry.queries.free_axis import try_axis
from geometry.shapes import Polygon
from geometry.shapes.hull import convex_hull
from tests.lessons.helpers import course_pages, is_done, texts_of

PAGES = course_pages()
TASKS = [name for name, page in PAGES.items() if page.task]
IDS = [
    "lines",
    "r-and-s",
    "special-cases",
    "projection",
    "separating-axis",
    "edge-normals",
    "mtv",
    "overlap-bug",
    "circles",
    "concave",
    "minkowski",
    "tunnelling",
    "floating-point",
]


def test_the_released_ids_stand_in_teaching_order():
    assert [lesson.id for lesson in built_in()] == IDS


@pytest.mark.parametrize("id", IDS)
def test_every_lesson_asks_and_sets_a_task(id):
    pages = find_lesson(id).pages
    assert any(page.question for page in pages)
    assert any(page.task for page in pages)


def test_an_unknown_lesson_lists_the_known_ones():
    with pytest.raises(InputError, match=r'no lesson "sat".*lines, r-and-s, .*floating-point$'):
        find_lesson("sat")


def test_the_command_lists_the_lessons(capsys):
    assert main(["lessons", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert listed == [{"id": lesson.id, "title": lesson.title} for lesson in built_in()]
    assert main(["lessons"]) == 0
    lines = [line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines()]
    assert lines == [[entry["id"], entry["title"]] for entry in listed]


def test_every_mistake_is_seen_to_go_wrong():
    scenes = [page.scene for page in PAGES.values()]
    scenes += [PAGES[name].task.solution.scene for name in TASKS]
    rivals = filter(None, (analyse(scene).find(MistakenAnswer) for scene in scenes))
    assert {rival.mistake.id for rival in rivals if not rival.right} == set(MISTAKES)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_the_panel_and_its_shapes_are_sound(name):
    page = PAGES[name]
    assert sum(any(map(str.isalnum, word)) for word in page.text.split()) <= 45
    assert not (page.question and page.task)
    assert all(is_bundled(char, "regular") for char in "".join(texts_of(page)).replace("\n", ""))
    assert not any(diagnose(item.shape).problems for item in page.scene.items)


@pytest.mark.parametrize("name", PAGES)
def test_a_pages_values_are_defined_when_they_are_read(name):
    page = PAGES[name]
    shown = [(page.text, page.scene)]
    if page.question:
        shown += [(page.question.prompt, page.scene), (page.question.explanation, page.scene)]
        asked = fill(page.text, story_of(page.scene, hide_answers=True))
        assert asked == fill(page.text, story_of(page.scene))
    if page.task:
        shown.append((page.task.success, page.task.solution.scene))
    for text, scene in shown:
        filled = fill(text, story_of(scene))
        assert "undefined" not in filled
        assert "{" not in filled


@pytest.mark.parametrize("name", PAGES)
def test_a_page_renders_and_hiding_its_answers_changes_it(name):
    figure = Figure(replace(PAGES[name].scene, step=None), (900, 560), working=True)
    shown = surfaces.rgba(figure.draw, figure.size, 0.4)
    assert len(set(shown)) > 100
    assert shown != surfaces.rgba(replace(figure, hide_answers=True).draw, figure.size, 0.4)


@pytest.mark.parametrize("name", TASKS)
def test_a_task_starts_unsolved_and_its_known_move_solves_it(name):
    page = PAGES[name]
    assert not is_done(page.task, page.scene)
    assert is_done(page.task, page.task.solution.scene)
    assert page.task.hint


@pytest.mark.parametrize("name", [name for name in PAGES if PAGES[name].scene.view])
def test_a_view_holds_the_shapes_before_and_after_the_task(name):
    page = PAGES[name]
    view = page.scene.view
    half = Vec(view.width, view.height) / 2
    visible = Box.around([view.center - half, view.center + half])
    for item in page.scene.items + (page.task.solution.scene.items if page.task else ()):
        for shape in (item.shape, item.shape.moved(item.motion or Vec(0, 0))):
            assert all(map(visible.contains, shape.bounds.corners))


def figure(value):
    return f"{value:.6g}"


def ruled_out_by(found):
    work = collision_of(found).segments
    options = {(False, True): "r", (True, False): "s", (False, False): "Both"}
    return options.get((work.r_in_range, work.s_in_range), "Neither")


def shared_range(found):
    work = collision_of(found).segments
    return " to ".join(
        figure((end - work.a).dot(work.b) / work.b.dot(work.b)) for end in work.points
    )


def stretched_shadow(found):
    lengths = [
        max(values) - min(values)
        for axis in (Vec(4, 3), Vec(0.8, 0.6))
        for values in [[point.dot(axis) for point in collision_of(found).a.points]]
    ]
    return f"{figure(lengths[0] / lengths[1])} times as much"


def proof_from_x_and_y(found):
    pushes = [
        try_axis(collision_of(found).a, collision_of(found).b, axis).push
        for axis in (Vec(1, 0), Vec(0, 1))
    ]
    return "Neither" if min(pushes) > 0 and collision_of(found).relation is Relation.APART else None


def any_gap(found):
    assert collision_of(found).relation is Relation.APART
    return "Yes" if found.analysis.method.run.hulls.relation is Relation.APART else "No"


def depth_after_the_mistake(found):
    after = collide(
        collision_of(found).a.moved(found.analysis.find(MistakenAnswer).claim.mtv),
        collision_of(found).b,
    )
    return {0: "0", 1: "The same", 2: "Doubled"}[after.depth / collision_of(found).depth]


def x_shadows(found):
    test = try_axis(collision_of(found).a, collision_of(found).b, Vec(1, 0))
    return (*test.shadow_a[:2], *test.shadow_b[:2])


def way_of_the_recipe(found):
    min_a, max_a, min_b, max_b = x_shadows(found)
    assert (figure(max_a - min_b), figure(max_b - min_a)) == ("7.2", "0.5")
    return "Left, through B" if max_a > min_b else "Right, out of B"


def push_of_the_fix(found):
    min_a, max_a, min_b, max_b = x_shadows(found)
    assert collision_of(found).depth == 3
    return figure(max_b - min_a if max_a > max_b else max_a - min_b)


def report_of_the_mistake(found):
    rival = found.analysis.find(MistakenAnswer)
    return f"{'A hit' if rival.claim.hit else 'Apart'}, {'rightly' if rival.right else 'wrongly'}"


def edges_of_the_difference(found):
    [loop] = minkowski_difference(collision_of(found).a, collision_of(found).b).patches
    return str(len(convex_hull(Polygon(loop)).points))


def with_a_tolerance(found):
    assert collision_of(found).relation is Relation.OVERLAPPING
    return "No hit" if abs(collision_of(found).segments.den) < 0.001 else "A hit"


ANSWERS = {
    "lines-2": lambda found: figure(collision_of(found).segments.r),
    "r-and-s-2": lambda found: figure(collision_of(found).segments.den),
    "r-and-s-4": ruled_out_by,
    "special-cases-2": lambda found: figure(collision_of(found).segments.den),
    "special-cases-3": shared_range,
    "projection-2": lambda found: figure(
        collision_of(found).a.points[2].dot(found.analysis.find(FreeAxis).test.axis)
    ),
    "projection-4": stretched_shadow,
    "separating-axis-2": proof_from_x_and_y,
    "separating-axis-4": any_gap,
    "edge-normals-3": lambda found: str(len(collision_of(found).sat.tests)),
    "mtv-1": lambda found: figure(found.analysis.find(FreeAxis).test.push_forward),
    "mtv-3": depth_after_the_mistake,
    "overlap-bug-1": way_of_the_recipe,
    "overlap-bug-3": push_of_the_fix,
    "circles-1": lambda found: figure(collision_of(found).depth),
    "circles-3": report_of_the_mistake,
    "concave-3": lambda found: {(0, 2): "2 upwards"}[collision_of(found).mtv],
    "minkowski-2": lambda found: {"overlapping": "Inside B − A"}[collision_of(found).relation],
    "minkowski-4": edges_of_the_difference,
    "tunnelling-1": lambda found: (
        "No hit" if found.analysis.find(Motion).sweep.tunnels else "A hit"
    ),
    "tunnelling-3": lambda found: f"t = {figure(found.analysis.find(Motion).sweep.impact.time)}",
    "floating-point-1": lambda found: {"apart": "No, not quite"}[collision_of(found).relation],
    "floating-point-4": with_a_tolerance,
}


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if page.question])
def test_the_marked_answer_is_what_the_geometry_gives(name):
    page = PAGES[name]
    assert page.question.choices[page.question.answer] == ANSWERS[name](story_of(page.scene))
    # Otherwise a drag could make the marked answer wrong.
    assert all(item.locked for item in page.scene.items)
