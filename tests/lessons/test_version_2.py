"""What version 2 of the lesson file added."""

import pkgutil
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from app import explain
from app.document.errors import InputError
from app.document.scope import EVERYTHING
from app.explain.questions import story_of
from app.explain.sections import sections
from app.formats.write.options import ExportOptions
from app.lessons import fill, find_lesson, read_lesson
from app.lessons.handout import lesson_handout
from app.lessons.quantities import TABLES
from tests.lessons.helpers import BOXES, SEGMENTS, lesson_of, pdf_pages, squeezed

FIXTURE = Path(__file__).parent / "version-2.json"
ASKING = {"prompt": "Which?", "choices": ["1", "2"], "answer": "1"}


def printed(lesson, hidden):
    return "".join(pdf_pages(lesson_handout(lesson, ExportOptions(hide_answers=hidden), None)))


def test_version_2_still_reads():
    stepping, asking, sliding = read_lesson(FIXTURE).pages
    story = story_of(stepping.scene)
    assert (stepping.scene.step, list(story.steps)) == (2, [2, 3, 4])
    assert (stepping.scene.method, stepping.scene.items[0].spin) == ("sat", 30)
    assert [section.id for section in sections(story)] == ["verdict", "working"]
    assert fill(stepping.on_screen, story) == "Drag A from (0, 0)."
    assert asking.scene == replace(stepping.scene, scope=EVERYTHING, step=None)
    assert asking.question.hints == ("", "That is the way to the left.", "Look again.")
    assert fill("{slider_point}", story_of(sliding.scene)) == "(4, 2)"


def test_a_scene_in_version_1_keeps_its_unknown_keys_unknown():
    page = {"scene": {**BOXES, "method": "gjk"}}
    assert lesson_of(page).pages[0].scene.method is None
    assert lesson_of(page, version=2).pages[0].scene.method == "gjk"


@pytest.mark.parametrize("page", [{"show": []}, {"question": {**ASKING, "hint": "No."}}])
def test_a_new_key_in_version_1_names_the_version_that_it_needs(page):
    with pytest.raises(InputError, match='needs a lesson with "version": 2'):
        lesson_of({"scene": BOXES, **page})


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ({"show": ["workin"]}, 'show: this scene has no section "workin"; did you mean working?'),
        ({"show": "axes"}, "show: expected a list"),
        ({"chips": ["gost"]}, "did you mean ghost?"),
        ({"hide": ["depth"]}, 'hide: there is no "depth"; there are c-and-d'),
        ({"steps": [3, 2]}, "the last step comes before the first"),
        ({"steps": 3}, "the first and last step"),
        ({"sliders": {"t": 1}}, 'sliders: there is no "t"'),
        ({"question": {**ASKING, "hints": {"1": "No."}}}, '"1" is not one of the wrong choices'),
        ({"question": {"prompt": "Why?", "hint": "No."}}, "a hint is for a wrong choice"),
        (
            {"task": {"prompt": "Go.", "done": "r > 1", "solution": {"slider": "r", "to": 2}}},
            'not one of this page\'s "sliders"',
        ),
    ],
)
def test_a_fault_names_its_cause(page, message):
    with pytest.raises(InputError) as caught:
        lesson_of({"scene": SEGMENTS, **page}, version=2)
    assert message in str(caught.value)


def test_a_range_of_steps_survives_a_run_that_is_shorter():
    [page] = lesson_of({"scene": SEGMENTS, "steps": [20, 30]}, version=2).pages
    assert list(story_of(page.scene).steps) == [7]


def test_quantities_that_share_a_name_are_of_one_kind():
    kinds = {(name, quantity.kind) for table in TABLES for name, quantity in table.items()}
    assert len(kinds) == len(dict(kinds))


def test_paper_has_only_the_pages_steps_and_no_pointer():
    lesson = read_lesson(FIXTURE)
    text = printed(replace(lesson, pages=lesson.pages[:1]), hidden=False)
    assert squeezed("3. Drop both shapes") in text
    for absent in ("1.Take", "push", "Drag"):
        assert absent not in text


@pytest.mark.parametrize("hidden", [False, True])
def test_paper_has_no_push_before_it_is_taught(hidden):
    assert "push" not in printed(find_lesson("edge-normals"), hidden).lower()


def test_the_students_copy_has_the_derivation_but_not_its_result():
    text = printed(find_lesson("r-and-s"), hidden=True)
    assert squeezed("Cross every term with d:") in text
    assert "12/48" not in text


def test_the_bug_is_told_in_numbers_that_no_blank_asks_for():
    lesson = find_lesson("overlap-bug")
    blanks = [
        fill(f"{{{name}}}", story_of(page.scene))
        for page in lesson.pages
        for name in ("depth", "mistake_depth")
        if f"{{{name}}}" in page.text
    ]
    assert "7.2 for 0.5" in lesson.title
    assert blanks
    assert not {"0.5", "7.2"} & set(blanks)


def test_lessons_can_use_every_table_of_quantities():
    modules = (module.name for module in pkgutil.walk_packages(explain.__path__, "app.explain."))
    tables = {
        name: import_module(name).QUANTITIES for name in modules if name.endswith(".quantities")
    }
    assert "app.explain.ray.quantities" in tables
    assert [name for name, table in tables.items() if table not in TABLES] == []
