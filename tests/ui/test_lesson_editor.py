"""A lesson is written, tried, saved and recovered with the pointer and the keys alone."""

import gc
import json
import random
import shutil
from pathlib import Path

import pytest

from app.formats.files import save_scene
from app.lessons import built_in, read_lesson
from app.ui.actions import authoring, files, reading
from app.ui.actions.recovery import offer_recovery
from app.ui.commands import COMMANDS
from app.ui.events import Pointer
from app.ui.popups.question import Question
from tests.lessons.helpers import BOXES, lesson_text
from tests.shown import observing
from tests.ui.driver import Driver, scene_of, square
from tests.ui.test_random_use import RandomUser

FILE = Path("mine.json")
CRATE = scene_of(square(0, 0, 4), square(3, -2, 8))
FIXTURES = Path(__file__).parent.parent / "lessons"


def run(app, command):
    with app.bench.handling():
        COMMANDS[command].bound(app.session)()
    app.draw()


def click(app, *names):
    for name in names:
        app.press_control(name)
    app.draw()


def write(app, name, text):
    click(app, name)
    app.keys("ctrl+a")
    app.type(text)
    app.keys("ctrl+enter")


def find(app, words):
    app.draw()
    app.type(words)
    app.keys("enter")
    app.draw()


def save(app, path=FILE):
    app.keys("ctrl+shift+s")
    app.draw()
    find(app, str(path))
    app.draw()
    return path


def saved(app):
    FILE.unlink(missing_ok=True)
    return read_lesson(save(app))


def desk(app):
    return authoring.own_lesson(app.session).desk


def titles(app):
    return [page.text("title") for page in desk(app).draft.pages]


def texts(app):
    app.draw()
    return [text.text for text in observing.painted_in_window(app).texts]


def asked(app):
    return getattr(app.session.popups.current, "title", None)


def edit_file(app, path):
    with app.bench.handling():
        files.edit_lesson(app.session, path)
    app.draw()


@pytest.fixture
def editor(app):
    app.show(CRATE)
    click(app, "menu:Lessons", "entry:New lesson, from this scene")
    return app


def test_pages_are_added_dragged_reordered_copied_and_deleted(editor):
    write(editor, "lesson:title", "One")
    click(editor, "add-page")
    write(editor, "lesson:title", "Two")
    editor.drag((1, 1), (-1, 1))
    click(editor, "editor:Pages", "page:up", "page:duplicate", "page:down")
    assert titles(editor) == ["Two", "One", "Two"]
    click(editor, "page:0", "page:delete")
    one, two = saved(editor).pages
    assert (one.title, one.scene.items) == ("One", CRATE.items)
    assert (two.title, two.scene.item("A").shape) == ("Two", square(-2, 0, 4))


def test_a_page_is_dragged_up_the_list_in_one_step(editor):
    for title in "123":
        write(editor, "lesson:title", title)
        click(editor, "add-page")
    click(editor, "editor:Pages")
    editor.drag_pixels(editor.gui.boxes["page:2"].center, editor.gui.boxes["page:0"].center)
    assert (titles(editor), desk(editor).index) == (["3", "1", "2", ""], 0)
    editor.keys("ctrl+z")
    assert titles(editor) == ["1", "2", "3", ""]


def test_one_history_holds_text_scenes_and_pages_and_goes_to_the_change(editor):
    states = [desk(editor).draft]
    for edit in (
        lambda: write(editor, "lesson:text", "A crate."),
        lambda: click(editor, "add-page"),
        lambda: editor.drag((1, 1), (-1, 1)),
    ):
        edit()
        states.append(desk(editor).draft)
    click(editor, "editor:previous")
    editor.keys("ctrl+z")
    assert (desk(editor).index, editor.scene.items) == (1, CRATE.items)
    editor.keys("ctrl+z", "ctrl+z")
    assert desk(editor).draft == states[0]
    for state in states[1:]:
        editor.keys("ctrl+y")
        assert desk(editor).draft == state


def test_a_value_is_listed_as_it_is_now_and_goes_in_at_the_caret(editor):
    click(editor, "lesson:text")
    editor.type("It is  deep")
    editor.keys(*["left"] * 5)
    click(editor, "lesson:text:value")
    shown = texts(editor)
    assert shown[shown.index("mtv: the shortest way out") - 1] == "(-1, 0)"
    find(editor, "depth")
    editor.type("!")
    assert "Reads: It is 1! deep" in texts(editor)
    assert saved(editor).pages[0].text == "It is {depth}! deep"


def test_the_answer_and_the_hints_follow_their_choices(editor):
    click(editor, "editor:Question", "question:add")
    editor.type("Which way?")
    write(editor, "choice:1:hint", "Too far.")
    write(editor, "choice:0", "Left")
    write(editor, "choice:1", "Left up")  # On the way, it is the same as the first.
    click(editor, "choice:add")
    editor.type("Down")
    write(editor, "lesson:question.hint", "Count.")
    question = saved(editor).pages[0].question
    assert (question.prompt, question.choices) == ("Which way?", ("Left", "Left up", "Down"))
    assert (question.answer, question.hints) == (0, ("", "Too far.", "Count."))
    click(editor, "choice:2:right", "choice:0:remove")
    question = saved(editor).pages[0].question
    assert (question.answer, question.hints) == (1, ("Too far.", ""))


@pytest.mark.parametrize(("second", "marks"), [("1.005", ["✓ 1"]), ("3", ["✗ 3", "✓ 1"])])
def test_a_typed_number_is_set_from_the_scene_and_tried(editor, second, marks):
    click(editor, "editor:Question", "question:add")
    editor.type("How deep?")
    click(editor, "question:kind:A number", "question:value")
    find(editor, "depth")
    write(editor, "lesson:question.hint", "Count.")
    click(editor, "try-lesson")
    editor.fill_in("number", "one")
    assert editor.session.notices.current.is_error
    editor.fill_in("number", "1.02")
    assert "Not quite. Count. Try again." in texts(editor)
    editor.fill_in("number", second)
    assert [text for text in texts(editor) if text[:1] in ("✓", "✗")] == marks
    click(editor, "chip:close-lesson")
    assert authoring.is_editing(editor.session)
    assert editor.scene == CRATE


def test_a_task_is_picked_and_its_solution_dragged(editor):
    click(editor, "editor:Task", "task:add")
    editor.type("Free it.")
    click(editor, "condition:add")
    find(editor, "relation")
    click(editor, "condition:0:other", "entry:touching", "solution:show")
    editor.drag((1, 1), (-2, 1))
    assert "Solution: it does not meet the conditions" in texts(editor)
    editor.drag((-2, 1), (0, 1))
    assert "✓ One way: slide A by (-1, 0)." in texts(editor)
    editor.keys("delete")
    assert "cannot add, delete" in editor.notice
    page = saved(editor).pages[0]
    assert page.scene.items == CRATE.items
    assert page.task.solution.scene.item("A").shape == square(-1, 0, 4)
    click(editor, "solution:show")
    assert editor.scene.items == CRATE.items


@pytest.mark.parametrize("value", ["relation", "distance", "depth"])
def test_a_condition_picked_after_the_drag_fits_the_solution(editor, value):
    click(editor, "editor:Task", "task:add")
    editor.type("Free it.")
    click(editor, "solution:show")
    editor.drag((1, 1), (-2, 1))
    click(editor, "condition:add")
    find(editor, value)
    assert "✓ One way: slide A by (-3, 0)." in texts(editor)


def test_a_page_without_text_is_listed_by_its_task(editor):
    click(editor, "editor:Task", "task:add")
    editor.type("Free it.")
    click(editor, "editor:Pages")
    assert "Free it." in texts(editor)


def test_what_a_page_shows_is_chosen_with_switches(editor):
    click(editor, "editor:Shows", "shows:steps", "shows:first")
    editor.keys("down", "down", "enter")
    click(editor, "shows:everything", "show:axes", "chips:mtv", "hide:push")
    scope = saved(editor).pages[0].scene.scope
    assert (scope.panels, scope.chips) == ({"verdict", "axes", "steps"}, {"mtv"})
    assert (scope.untaught, scope.first_step, scope.last_step) == ({"push"}, 2, None)


def test_scenes_come_from_files_and_from_other_lessons(editor):
    save_scene(scene_of(square(0, 0), square(7, 7), notes="Far {away}."), Path("far.json"))
    click(editor, "editor:Pages", "add-file")
    find(editor, "far.json")
    run(editor, "find")
    find(editor, "Lesson 1.")
    borrowed = editor.scene.items[0].shape
    run(editor, "add-page")
    _, far, third = saved(editor).pages
    assert (far.title, far.text) == ("far", "Far {{away}}.")
    assert third.scene.items[0].shape == borrowed


def test_every_fault_is_listed_and_leads_to_its_field(app):
    pages = [
        {"scene": BOXES, "text": "{dept}"},
        {"text": "Fine."},
        {"question": {"prompt": "{nope}?"}, "task": {"prompt": "Go."}},
    ]
    FILE.write_text(lesson_text(*pages))
    app.bench.drop(FILE)
    assert asked(app) == "mine.json has 3 faults"
    click(app, "dialog:Open in the editor", "try-lesson")
    assert app.session.course is None
    assert "Page 3. Condition: none has been picked yet" in texts(app)
    click(app, "fault:2:0")
    assert (desk(app).index, app.gui.focused) == (2, "lesson:question.prompt")
    write(app, "lesson:question.prompt", "Well?")
    assert "2 faults in the lesson ›" in texts(app)


def visit_every_tab(app):
    for index in range(len(titles(app))):
        for tab in ("Text", "Scene", "Shows", "Question", "Task"):
            with app.bench.handling():
                authoring.go_to(app.session, index, tab)
            app.bench.move(Pointer(app.gui.window.center))  # Lays the window out.
        if desk(app).page.get("task"):
            for _ in range(2):
                app.gui.find("solution:show").click()


@pytest.mark.parametrize("lesson", built_in(), ids=lambda lesson: lesson.id)
def test_a_built_in_lesson_goes_through_the_editor_whole(app, lesson):
    run(app, "edit-lesson")
    find(app, f"{built_in().index(lesson) + 1}. {lesson.title}")
    visit_every_tab(app)
    assert not app.session.own_document.unsaved
    assert saved(app) == lesson


@pytest.mark.parametrize("name", ["version-1.json", "version-2.json"])
def test_a_file_of_each_version_goes_through_the_editor_whole(app, name):
    shutil.copy(FIXTURES / name, name)
    edit_file(app, Path(name))
    visit_every_tab(app)
    app.keys("ctrl+s")
    assert json.loads(Path(name).read_bytes())["version"] == 2
    assert read_lesson(Path(name)) == read_lesson(FIXTURES / name)


@pytest.mark.parametrize("command", ["close-editor", "new", "new-lesson", "quit"])
@pytest.mark.parametrize("trying", [False, True])
def test_unsaved_work_is_never_dropped_unasked(editor, command, trying):
    write(editor, "lesson:title", "Mine")
    if trying:
        click(editor, "try-lesson")
    run(editor, command)
    assert asked(editor) == "Save the changes to lesson?"
    click(editor, "dialog:Save", "dialog:Save")
    assert read_lesson(Path("lesson.json")).pages[0].title == "Mine"


@pytest.mark.parametrize("saves", [False, True])
def test_the_scene_that_stays_is_unsaved_unless_its_lesson_was_saved(editor, saves):
    write(editor, "lesson:title", "Mine")
    run(editor, "close-editor")
    click(editor, *(("dialog:Save", "dialog:Save") if saves else ("dialog:Don't save",)))
    assert editor.bench.title == ("Untitled – sepaxis" if saves else "Untitled • – sepaxis")


def test_a_file_that_changed_on_disk_is_not_replaced_in_silence(editor):
    save(editor)
    write(editor, "lesson:title", "Mine")
    theirs = lesson_text({"scene": BOXES, "title": "Theirs"})
    FILE.write_text(theirs)
    editor.keys("ctrl+s")
    assert (asked(editor), FILE.read_text()) == ("mine.json has changed on disk", theirs)
    click(editor, "dialog:Reload")
    assert titles(editor) == ["Theirs"]
    editor.keys("ctrl+z", "ctrl+s")
    assert read_lesson(FILE).pages[0].title == "Mine"


def test_a_half_written_lesson_comes_back_after_a_crash(tmp_path, app):
    first = Driver(tmp_path / "crashed")
    run(first, "new-lesson")
    click(first, "editor:Task", "task:add")
    first.type("Make {dep")
    first.wait(1)
    draft = desk(first).draft
    del first
    gc.collect()
    second = Driver(tmp_path / "crashed")
    assert offer_recovery(second.session)
    click(second, "dialog:Restore")
    assert desk(second).draft == draft
    assert second.session.own_document.unsaved


def test_the_editor_works_while_a_page_is_still_being_checked(editor):
    editor.host.jobs.slow = True
    click(editor, "lesson:text")
    editor.type("{dept}")
    assert "1 fault in the lesson ›" in texts(editor)


@pytest.mark.parametrize("seed", range(2))
def test_random_use_keeps_a_draft_that_saves_and_undoes(app, seed):
    shutil.copy(FIXTURES / "version-2.json", FILE)
    edit_file(app, FILE)
    document, user, dice = app.session.own_document, RandomUser(app, seed), random.Random(seed)
    start = document.work
    for _ in range(150):
        panel = [s for s in app.gui.hotspots if s.click and s.box.left > 930 and s.box.top > 44]
        if panel and dice.random() < 0.5 and not app.session.popups.current:
            pointer = Pointer(dice.choice(panel).box.center)
            app.bench.press(pointer)
            app.bench.release(pointer)
        user.act()
        if app.session.own_document is not document and not isinstance(
            app.session.popups.current, Question
        ):
            app.session.classroom.end_course()
            app.session.switch_to(document)
    FILE.write_text(document.work.dumps())
    again, _ = reading.read_draft(app.host.files, FILE)
    assert json.loads(again.dumps()) == json.loads(FILE.read_text())
    assert document.history.can_undo
    while document.history.can_undo:
        document.history.undo()
    assert [page.scene.items for page in document.work.pages] == [
        p.scene.items for p in start.pages
    ]
