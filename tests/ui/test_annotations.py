"""Text, arrows and the pen in the window."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from app.document.annotations import Annotation
from app.render.annotations import screen_box
from app.render.pixels import Pixel
from app.ui.events import Pointer
from app.ui.popups.question import Question
from geometry import Vec
from tests.shown import observing
from tests.ui.driver import Driver, scene_of, square
from tests.ui.projecting import texts_on
from tests.ui.test_timeline import log

TEXT = Annotation("text", (Vec(1, 7),), "Stops here")
ARROW = Annotation("arrow", (Vec(3, 6), Vec(7, 4)))
STROKE = Annotation("pen", (Vec(0, 4), Vec(1, 5), Vec(2, 4)))


@pytest.fixture
def app(app):
    app.show(scene_of(square(0, 0), square(8, 0)))
    return app


@pytest.fixture
def noted(app):
    app.show(replace(app.scene, annotations=(TEXT, ARROW, STROKE)))
    return app


def middle_of(app, index):
    camera = app.session.camera
    return camera.to_world(screen_box(app.scene.annotations[index], camera).center)


def close(points, expected):
    return all((a - Vec(*b)).length < 0.02 for a, b in zip(points, expected, strict=True))


def test_the_pen_draws_a_stroke_a_drag_and_stays_in_hand(app):
    app.keys("shift+z")
    app.drag((3, 0), (6, 2))
    app.press_control("ink:Red")
    app.drag((3, 2), (6, 0))
    first, second = app.scene.annotations
    assert close([first.points[0], first.points[-1]], [(3, 0), (6, 2)])
    assert (first.kind, first.color, second.color) == ("pen", None, "#d92d2a")
    assert app.session.editor.document.unsaved
    app.keys("ctrl+z")
    assert app.scene.annotations == (first,)


def test_a_text_is_typed_in_place_on_several_lines_as_one_step(app):
    app.press_control("text")
    app.click((4, 1))
    app.draw()
    app.type("Stops dead")
    app.keys("enter")
    app.type("here")
    app.keys("up", "home")
    app.type("It ")
    app.keys("escape")
    assert [each.text for each in app.scene.annotations] == ["It Stops dead\nhere"]
    assert {"It Stops dead", "here"} <= {t.text for t in observing.painted_in_window(app).texts}
    app.keys("ctrl+z")
    assert app.scene.annotations == ()


def test_letters_typed_before_the_next_frame_are_not_taken_for_keys(app):
    app.keys('"')
    app.click((4, 1))
    app.type("try")
    assert [each.text for each in app.scene.annotations] == ["try"]


def test_a_text_left_empty_leaves_nothing(app):
    app.keys('"', "enter")
    app.type(" ")
    app.click((4, 1))
    assert not app.session.editor.document.history.can_undo


def test_a_double_click_edits_a_text_and_emptying_it_deletes_it(noted):
    noted.click(middle_of(noted, 0), times=2)
    noted.type("!")
    noted.keys("escape")
    assert noted.scene.annotations[0].text == "Stops here!"
    noted.keys("enter", "ctrl+a", "backspace", "escape")
    assert noted.scene.annotations == (ARROW, STROKE)
    noted.keys("ctrl+z")
    assert noted.scene.annotations[0].text == "Stops here!"


def test_an_arrow_is_drawn_bent_and_made_straight_again(app):
    app.keys("shift+y")
    app.drag((3, 1), (7, 1))
    app.drag((7, 1), (8, 2))  # Onto a vertex, and then off it again.
    app.drag((8, 2), (7, 1))
    app.drag((5, 1), (5, 2))
    assert close(app.scene.annotations[0].points, [(3, 1), (5, 2), (7, 1)])
    app.drag((5, 2), (5, 1))
    assert close(app.scene.annotations[0].points, [(3, 1), (7, 1)])
    assert app.shape("B") == square(8, 0)


@pytest.mark.parametrize("index", range(3))
def test_each_kind_is_moved_coloured_duplicated_and_deleted(noted, index):
    before, grip = noted.scene.annotations, [middle_of(noted, 0), Vec(4, 5.5), Vec(1, 5)][index]
    noted.drag(grip, grip + Vec(1, -1))
    assert close(noted.scene.annotations[index].points, before[index].moved(Vec(1, -1)).points)
    noted.press_control("ink:Green")
    noted.keys("ctrl+d")
    assert noted.scene.annotations[3].color == noted.scene.annotations[index].color == "#1a9b6c"
    noted.keys("left", "delete")
    assert len(noted.scene.annotations) == 3
    noted.keys(*["ctrl+z"] * 5)
    assert noted.scene.annotations == before


def test_a_marquee_takes_shapes_and_annotations_and_they_move_as_one_step(noted):
    before = noted.scene
    noted.drag((-0.3, 5.3), (2.5, -0.3))
    assert (noted.session.editor.selection, noted.session.editor.annotations) == (("A",), (2,))
    noted.drag((1, 5), (2, 5))
    assert noted.shape("A") == square(1, 0)
    assert noted.scene.annotations == (TEXT, ARROW, STROKE.moved(Vec(1, 0)))
    noted.keys("ctrl+z")
    assert noted.scene == before


def test_annotations_are_cut_and_pasted_with_shapes_or_alone(noted):
    noted.keys("ctrl+a", "ctrl+x")
    assert noted.notice == "Copied 2 shapes and 3 annotations."
    assert noted.scene.annotations == noted.scene.items == ()
    noted.keys("ctrl+v")
    assert noted.scene.annotations == (TEXT, ARROW, STROKE)
    noted.keys("escape")
    noted.click((1, 5))
    noted.keys("ctrl+c", "ctrl+v")
    assert noted.session.editor.annotations == (3,)
    assert noted.scene.annotations[3].points[0] != STROKE.points[0]


def test_folded_tools_open_from_their_button_in_a_small_window(app):
    observing.resize(app, (640, 440))
    app.keys("d", "shift+s")
    app.draw()
    buttons = [spot for spot in app.gui.hotspots if spot.click and spot.box.right < 50]
    assert len(buttons) == 11
    assert all(spot.box.bottom < 440 and spot.box.height >= 24 for spot in buttons)
    app.press_control("more:circle")
    app.keys("down", "down", "enter")
    assert app.session.toolbox.tool == "capsule"
    app.draw()
    assert app.gui.find("capsule")
    assert not app.gui.find("circle")


def test_escape_drops_a_stroke_that_is_being_drawn(app):
    app.keys("shift+z")
    app.drag((3, 0), (6, 2), release=False)
    app.keys("escape")
    app.bench.release(Pointer(Pixel(400, 400)))
    assert app.scene.annotations == ()


@pytest.fixture
def recorded(app, tmp_path):
    (tmp_path / "run.jsonl").write_text(log(104))
    app.bench.drop(tmp_path / "run.jsonl")
    app.draw()
    app.keys("shift+z")
    app.press_control("ink:Green")
    app.drag_pixels(Pixel(300, 200), Pixel(500, 250))
    app.keys("escape")
    return app


def test_an_annotation_stays_through_a_recording_and_counts_as_unsaved(recorded):
    drawn = recorded.scene.annotations
    recorded.keys(".", ".")
    assert recorded.session.timeline.index == 2
    assert recorded.scene.annotations == drawn != ()
    recorded.keys("ctrl+n")
    assert isinstance(recorded.session.popups.current, Question)


def test_an_annotation_is_in_every_frame_of_a_recordings_gif(recorded):
    recorded.keys("ctrl+e")
    recorded.press_control("kind:GIF")
    recorded.draw()
    recorded.keys("enter", "enter")
    recorded.finish_jobs()
    (path,) = Path().glob("*.gif")
    frames = [
        one.convert("RGB").getcolors(10**6) for one in ImageSequence.Iterator(Image.open(path))
    ]
    assert len(frames) == 5
    assert all(any(r < 60 and g > 130 and 80 < b < 130 for _, (r, g, b) in one) for one in frames)


def test_labels_keep_clear_of_the_colours(app, monkeypatch):
    shots = []
    monkeypatch.setattr(app.bench.frame._canvas, "draw", lambda _, shot, __: shots.append(shot))
    app.keys("shift+z")
    app.draw()
    assert any(box.meets(app.bench.gui.boxes["ink:Red"]) for box in shots[-1].keep_clear)


@pytest.mark.parametrize("size", [(1280, 800), (800, 560), (480, 960), (693, 320)])
@pytest.mark.parametrize("keys", [(), ("9",)], ids=["one view", "two views"])
def test_the_colours_hide_no_number_of_the_grid_and_no_chip(tmp_path, size, keys):
    app = Driver(tmp_path, size)
    app.keys(*keys, "shift+z")
    texts = texts_on(app)
    assert bool(app.session.camera.beside) == bool(keys)
    bar = app.gui.find("color-bar").box
    assert [one.text for one in texts if one.box.meets(bar)] == []


def test_the_notice_of_one_undo_does_not_stay_for_the_next(app):
    app.drag((1, 1), (1, 3))
    app.keys("y", "ctrl+z")
    assert app.notice.startswith("Undid")
    app.keys("ctrl+z")
    assert app.notice == ""
