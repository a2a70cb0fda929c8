"""A teacher's tools in Present."""

import pytest

from app.lessons import find_lesson
from app.render.pixels import Pixel
from app.ui.actions import teaching
from app.ui.events import Pointer
from app.ui.present import marking
from geometry import Vec
from tests.ui.driver import Driver
from tests.ui.projecting import faults_in, texts_on
from tests.ui.test_timeline import log


@pytest.fixture
def app(tmp_path):
    app = Driver(tmp_path, (1280, 720))
    app.keys("f5")
    app.draw()
    return app


def drag(app, start, end, **options):
    ends = (app.at(point).at * app.bench.magnification for point in (start, end))
    app.drag_pixels(*ends, **options)


def words_on(app):
    return " ".join(one.text for one in texts_on(app))


def open_page(app, lesson, title):
    teaching.open_lesson(app.session, lesson)
    titles = [page.title for page in app.session.course.lesson.pages]
    teaching.go_to_page(app.session, titles.index(title))
    app.draw()


@pytest.mark.parametrize("key", ["b", "."])
def test_a_blank_screen_is_black_and_the_next_key_only_ends_it(app, key):
    scene, before = app.scene, app.screen.image.copy()
    app.keys(key)
    app.draw()
    assert app.screen.image.getextrema() == ((0, 0),) * 3
    app.keys("pagedown")
    app.draw()
    assert (app.scene, app.session.hides_answers) == (scene, False)
    assert app.screen.image == before


def test_h_still_hides_the_answers_and_so_does_b_outside_present(app):
    app.keys("h")
    assert app.session.hides_answers
    app.keys("escape", "b")
    assert not app.session.hides_answers


def test_the_pen_draws_over_a_shape_and_is_wiped_at_once(app):
    items = app.scene.items
    app.keys("ctrl+p")
    drag(app, (9, 3), (7, 1))
    drag(app, (3, 3), (4, 5))
    assert ([one.kind for one in app.scene.annotations], app.scene.items) == (["pen"] * 2, items)
    app.keys("ctrl+e", "escape")
    assert not app.scene.annotations
    assert (app.session.toolbox.tool, app.session.presenting) == ("select", True)


def test_the_pointer_follows_the_mouse(app):
    app.keys("ctrl+l")
    for at in ((60, 40), (90, 50)):
        app.draw()
        app.bench.move(Pointer(Pixel(*at)))
        assert app.bench.dirty
        app.draw()
        assert app.screen.image.getpixel(at) == (0xFF, 0x1F, 0x1F)
    app.keys("escape")
    app.draw()
    assert app.screen.image.getpixel(at) != (0xFF, 0x1F, 0x1F)


def test_a_ghost_stays_where_the_shapes_were(app):
    before = tuple(item.shape for item in app.scene.items)
    app.keys("ctrl+g")
    drag(app, (9, 3), (11, 1))
    app.draw()
    assert marking.ghost_of(app.session) == before != tuple(i.shape for i in app.scene.items)
    with_ghost = app.screen.image.copy()
    app.keys("ctrl+g")
    app.draw()
    assert app.screen.image != with_ghost
    app.keys("ctrl+g")
    teaching.open_lesson(app.session, "mtv")
    assert not marking.ghost_of(app.session)


def test_the_next_lesson_waits_behind_its_title(app):
    open_page(app, "mtv", "Write it yourself")
    while not app.session.popups.current:
        app.keys("pagedown")
    assert find_lesson("overlap-bug").title in words_on(app)
    app.keys("b", "b")
    assert app.session.course.lesson.id == "mtv"
    app.keys("pagedown")
    assert (app.session.course.lesson.id, app.session.course.index) == ("overlap-bug", 0)


def test_working_that_has_no_room_beside_the_text_follows_it(app):
    open_page(app, "mtv", "Write it yourself")
    assert "sat.py" in words_on(app)
    assert "A·n" not in words_on(app)
    app.keys("pagedown")
    assert "A·n" in words_on(app)
    app.keys("pageup")
    assert "sat.py" in words_on(app)


def test_the_picture_holds_still_while_a_drag_solves_the_task(app):
    open_page(app, "mtv", "The winner changes")
    camera = app.session.camera
    drag(app, (2.6, 3.6), Vec(2.6, 6.1), release=False)
    app.draw()
    assert app.session.course.page.task.is_done(app.session.story)
    assert app.session.camera == camera


def test_the_clicker_walks_a_recordings_frames(app, tmp_path):
    (tmp_path / "run.jsonl").write_text(log())
    app.bench.drop(tmp_path / "run.jsonl")
    app.draw()
    start = app.session.timeline.index
    app.keys("pagedown", "pagedown", "pageup")
    assert app.session.timeline.index == start + 1
    app.draw()
    assert not [*faults_in(texts_on(app))]


def test_the_menu_in_the_corner_names_every_tool_and_its_key(app):
    app.press_control("present-menu")
    assert "Ctrl+G Leave a ghost" in words_on(app)
    app.press_control("entry:Pointer")
    assert app.session.classroom.pointing


def test_larger_type_leaves_the_picture_most_of_a_small_screen(tmp_path):
    app = Driver(tmp_path, (1024, 768))
    app.keys("f5", "ctrl+=", "ctrl+=")
    open_page(app, "mtv", "The shortest push wins")
    while app.scene.step != 4:
        app.keys("pagedown")
        app.draw()
    for _ in range(4):
        assert app.session.camera.viewport.width * app.bench.magnification > 0.6 * 1024
        assert not [fault for fault in faults_in(texts_on(app)) if "collides" not in fault]
        app.keys("pagedown")
        app.draw()


@pytest.mark.parametrize("onward, back", [("right", "left"), ("down", "up")])
def test_a_clickers_arrows_turn_the_page_though_a_shape_is_selected(app, onward, back):
    drag(app, (9, 3), (9, 2))
    items = app.scene.items
    assert app.session.editor.selection
    app.keys(onward, onward, onward)
    step = app.scene.step
    app.keys(back)
    assert (app.scene.items, app.scene.step) == (items, step - 1)
    app.keys(f"shift+{onward}")
    assert app.scene.items != items

    open_page(app, "mtv", "Write it yourself")
    for _ in range(6):
        app.keys(onward)
    assert app.session.course.lesson.id == "overlap-bug"


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize(
    "lesson, title", [("mtv", "The shortest push wins"), ("gjk", "Head for the origin")]
)
def test_the_menu_of_methods_stays_on_the_picture(tmp_path, size, lesson, title):
    app = Driver(tmp_path, size)
    app.keys("f5")
    open_page(app, lesson, title)
    app.keys("shift+m")
    words = words_on(app)
    assert all(map(app.bench.frame.layout.canvas.contains, app.gui.find("menu").box.corners))
    assert "4 support points, 28 dot products GJK + EPA" in words
