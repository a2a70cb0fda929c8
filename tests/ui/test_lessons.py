"""Taking a lesson in the window."""

import re
from pathlib import Path

import pytest

from app.explain.marks import Label
from app.explain.sections import sections
from app.lessons import built_in, read_lesson
from app.lessons.catalogue import parts
from app.render.blind import BlindPainter
from app.render.pen import Pen
from app.render.pixels import Pixel
from app.ui.actions import teaching
from geometry import Segment
from tests.ui.driver import Driver, scene_of

FIXTURES = Path(__file__).parents[1] / "lessons"


def open_page(app, lesson, index=0):
    if isinstance(lesson, int):
        teaching.start_lesson(app.session, read_lesson(FIXTURES / f"version-{lesson}.json"))
    else:
        teaching.open_lesson(app.session, lesson)
    teaching.go_to_page(app.session, index)
    app.draw()
    return app.session.course


def written(app):
    """All the text in the window."""
    texts = []

    class Reader(BlindPainter):
        def text(self, text, *rest, **keys):
            texts.append(text)
            return super().text(text, *rest, **keys)

    app.draw()
    app.bench.draw(Reader())
    if app.scene.scope.has_caption:  # The step bar is kept as a picture.
        texts.append(app.session.story.caption)
    return " ".join(texts)


def labels(app):
    return [mark.text for mark in app.session.story.marks() if isinstance(mark, Label)]


def slide(app, name, value):
    app.draw()
    track = app.gui.find(f"slider:{name}").box.grown(-10)
    app.drag_pixels(track.center, Pixel(track.left + track.width * (value + 0.5) / 2, track.top))
    app.draw()


def test_the_first_page_shows_only_a_and_b(app):
    open_page(app, "lines")
    assert sorted(labels(app)) == ["a", "b", "g0", "g1", "h0", "h1"]
    assert not any(section.blocks for section in sections(app.session.story))
    assert not [spot.id for spot in app.gui.hotspots if spot.id.startswith(("chip:", "step-"))]
    app.keys(".", "k")
    assert app.scene.step is None


@pytest.mark.parametrize("id", ["projection", "separating-axis", "edge-normals"])
def test_no_push_is_shown_before_it_is_taught(app, id):
    course = open_page(app, id)
    while app.session.course is course:
        text = written(app)
        assert course.page.title in text
        assert "push" not in text.lower()
        assert not re.search(r"MTV|faulty code: [(\d]", text)
        app.keys("pagedown")


def test_next_walks_the_steps_that_the_page_asks_for_and_no_key_leaves_them(app):
    course = open_page(app, 2)
    assert [spot.id for spot in app.gui.hotspots if spot.id.startswith("chip:")] == ["chip:axis"]
    app.keys(",")
    assert app.scene.step == 2
    app.press_control("next-page")
    assert (course.index, app.scene.step) == (0, 3)
    app.press_control("previous-page")
    assert (course.index, app.scene.step) == (0, 2)
    app.keys(".", ".", ".", "escape")
    assert app.scene.step == 4
    app.press_control("next-page")
    assert course.index == 1


@pytest.mark.parametrize(("choice", "hint"), [(1, "the way to the left"), (2, "Look again.")])
def test_a_wrong_choice_gets_a_hint_and_one_more_try(app, choice, hint):
    course = open_page(app, 2, 1)
    app.press_control(f"choice:{choice}")
    assert course.awaits_guess
    assert hint in written(app)
    app.press_control(f"choice:{3 - choice}")
    assert "The depth is 1." in written(app)


def test_without_a_hint_a_wrong_choice_reveals_the_answer(app):
    course = open_page(app, 1)
    app.press_control("choice:0")
    assert not course.awaits_guess


def test_a_questions_shapes_unlock_after_the_reveal_and_its_answer_stays(app):
    open_page(app, 2, 1)
    before = app.shape("B")
    app.drag((6, 2.5), (16, 2.5))
    assert app.shape("B") == before
    app.press_control("choice:0")
    app.draw()
    app.drag((6, 2.5), (9, 2.5))
    assert app.relation == "apart"
    assert "The depth is 1." in written(app)
    app.press_control("reset-page")
    assert all(item.locked for item in app.scene.items)


def test_a_slider_walks_a_point_along_the_line_and_can_be_let_go(app):
    app.show(scene_of(Segment((1, 3), (9, 7)), Segment((6, 2), (4, 8))))
    slide(app, "r", 1.25)
    slide(app, "s", -0.5)
    assert {"a + 1.25·b = (11, 8)", "c + (-0.5)·d = (7, -1)"} <= set(labels(app))
    app.press_control("slider:r:close")
    app.draw()
    assert "r = 0.500" in labels(app)
    assert not app.session.editor.document.unsaved


def test_a_task_is_solved_with_its_slider(app):
    course = open_page(app, "lines", 1)
    slide(app, "r", 0.45)
    assert not course.solved
    slide(app, "r", 0.5)
    assert course.solved == {1}


def test_the_menu_shows_every_part_and_lesson_in_a_small_window(tmp_path):
    app = Driver(tmp_path, (800, 560))
    app.press_control("menu:Lessons")
    text = written(app)
    for part in parts():
        assert part.title.upper() in text
        for lesson in part.lessons:
            assert app.gui.find(f"entry:{lesson.number}. {lesson.title}").box.height == 26
    assert app.gui.find("entries:bar") is None


@pytest.mark.parametrize("id", [lesson.id for lesson in built_in()])
def test_on_a_projector_the_shadows_and_the_pages_own_controls_are_in_sight(
    tmp_path, monkeypatch, id
):
    app, draw_line = Driver(tmp_path, (1280, 720)), Pen.pixel_line

    def checked(pen, start, end, ink):
        if ink.width == 5.5:
            assert all(map(app.bench.frame.layout.canvas.contains, (start, end))), course.page.title
        draw_line(pen, start, end, ink)

    app.keys("f5")
    course = open_page(app, id)
    monkeypatch.setattr(Pen, "pixel_line", checked)
    while app.session.course is course and "last page" not in app.notice:
        app.wait(1)
        choices = len(course.page.question.choices) if course.awaits_guess else 0
        names = [f"slider:{name}" for name, _ in course.page.scene.sliders]
        for name in [*names, *(f"choice:{index}" for index in range(choices))]:
            assert app.gui.find(name).box.height >= 20, course.page.title
        app.keys("pagedown")


def test_on_a_small_phone_the_first_slider_is_in_sight_with_its_task(tmp_path):
    app = Driver(tmp_path, (480, 817))
    teaching.open_lesson(app.session, "lines")
    teaching.go_to_page(app.session, 1)
    app.draw()
    assert app.gui.find("slider:r").box.center.y < 817 - 10
