import pytest

from app.explain.methods.sat.free_axis import FreeAxis
from app.explain.pair.rivals import Rival
from app.lessons import built_in
from app.mistakes import MISTAKES
from app.ui.actions import teaching
from app.ui.commands import COMMANDS
from app.ui.state.player import SECONDS_A_STEP
from tests.ui.driver import Driver


def test_stepping_goes_forward_and_back_and_survives_a_drag(app):
    app.keys(".", ".", ".", ",")
    assert app.session.story.caption.startswith("A quarter turn of the edge")
    caption = app.session.story.caption
    app.drag((9, 3), (9, 1))
    assert app.session.story.caption.startswith("A quarter turn of the edge")
    assert app.session.story.caption != caption


def test_playing_stops_at_the_answer_and_then_nothing_is_due(app):
    app.keys("k")
    assert app.session.story.progress == 0
    for _ in range(12):
        app.wait(SECONDS_A_STEP + 0.01)
    assert (app.scene.step, app.session.player.playing) == (12, False)
    assert (app.bench.tick(), app.bench.dirty) == (None, False)


def test_moving_over_empty_canvas_asks_for_no_frame(app):
    app.bench.move(app.at((7, 12)))
    app.bench.move(app.at((7, 11)))
    assert not app.bench.dirty


def test_the_dial_turns_the_free_axis(app):
    app.keys("a")
    app.draw()
    dial = app.gui.find("dial").box
    app.drag_pixels(dial.center, dial.corners[0].towards(dial.corners[1], 0.5))
    assert app.session.story.analysis.find(FreeAxis).test.axis == (0, 1)


def test_a_mistake_that_happens_to_be_right_offers_a_scene_where_it_fails(app):
    app.keys("w")
    app.press_control("entry:" + MISTAKES["overlap-nested"].title)
    app.press_control("mistake:example")
    assert not app.session.story.analysis.find(Rival).right


def test_a_clicker_alone_takes_the_whole_course_on_a_projector(tmp_path):
    app = Driver(tmp_path, (1024, 768))
    teaching.start_lesson(app.session, built_in()[0])
    app.keys("f5")
    assert app.host.fullscreen
    seen, solved = set(), set()
    while "last page" not in app.notice:
        course = app.session.course
        if (course.lesson.id, course.index) not in seen:
            seen.add((course.lesson.id, course.index))
            assert app.session.story.hide_answers == (course.page.question is not None)
        if course.page.task and course.index in course.solved:
            solved.add(course.page.task.is_done(app.session.story))
        app.keys("pagedown")
        app.finish_jobs()
    assert len(seen) == sum(len(lesson.pages) for lesson in built_in())
    assert solved == {True}
    app.keys("escape")
    assert not app.host.fullscreen


@pytest.mark.parametrize("leave", ["reset-page", "close-lesson"])
def test_reset_restores_the_page_and_closing_restores_the_users_scene(app, leave):
    app.drag((9, 3), (7, 1))
    own = app.scene
    teaching.start_lesson(app.session, built_in()[0])
    page = app.scene
    app.keys("c", "enter")
    assert app.scene != page
    app.press_control(leave)
    assert app.scene == (page if leave == "reset-page" else own)


def test_starting_over_forgets_every_page(app):
    teaching.start_lesson(app.session, built_in()[0])
    first, course = app.scene, app.session.course
    app.keys("c", "enter", *["pagedown"] * 5)
    assert course.index > 0 and course.guesses and course.solved
    COMMANDS["start-over"].run(app.session)
    assert (course.index, course.guesses, course.solved, app.scene) == (0, {}, set(), first)


def test_a_mistake_is_found_by_its_id(app):
    app.keys("w")
    app.type("reversed")
    app.keys("enter")
    assert app.scene.mistake == "reversed-mtv"


def test_a_run_of_turns_of_the_free_axis_is_one_undo_step(app):
    start = app.scene
    app.keys("[", "[", "[", "ctrl+z")
    assert app.scene == start


def test_the_button_beside_the_listing_copies_a_file_that_runs(app):
    app.keys(".")
    app.press_control("copy-code")
    scope = {}
    exec(app.host.clipboard(), scope)
    mtv = scope["collide"](app.shape("A").points, app.shape("B").points)
    assert mtv == pytest.approx((-1.04, -0.78))
    assert "sepaxis check sat.py:collide" in app.notice
