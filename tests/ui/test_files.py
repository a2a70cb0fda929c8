import errno
import gc
import os
import threading
from pathlib import Path

import pytest

from app.formats.files import read_scene, save_scene
from app.ui.actions import editing
from app.ui.actions.recovery import offer_recovery
from app.ui.desktop.storage import DiskStorage
from app.ui.popups.question import Question
from tests.ui.driver import Driver, scene_of, square


def edit(app):
    app.drag((9, 3), (7, 1))


def save_as(app, name):
    app.keys("ctrl+shift+s")
    app.type(name)
    app.keys("enter")


def test_save_asks_for_a_name_once_and_then_writes_to_the_open_file(app):
    save_as(app, "mine")
    edit(app)
    assert app.bench.title == "mine.json • – sepaxis"
    app.keys("ctrl+s")
    assert read_scene(Path("mine.json")).scene.items == app.scene.items
    assert app.bench.title == "mine.json – sepaxis"


def test_save_as_asks_before_replacing_a_file(app):
    Path("taken.json").write_text("precious")
    save_as(app, "taken.json")
    app.press_control("dialog:Cancel")
    assert Path("taken.json").read_text() == "precious"
    app.keys("enter", "enter")
    assert read_scene(Path("taken.json")).scene.items == app.scene.items


def test_a_failed_save_leaves_the_old_file_whole_and_says_so(app, monkeypatch):
    save_as(app, "mine")
    before = Path("mine.json").read_bytes()
    edit(app)

    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    app.keys("ctrl+s")
    assert "space" in app.notice.lower()
    assert Path("mine.json").read_bytes() == before
    assert app.session.editor.document.unsaved


@pytest.mark.parametrize("key", ["ctrl+n", "ctrl+q"])
def test_unsaved_changes_are_not_discarded_unasked(app, key):
    edit(app)
    scene = app.scene
    app.keys(key, "escape")
    assert (app.scene, app.host.has_quit) == (scene, False)
    app.keys(key, "enter", "enter")
    assert read_scene(Path("scene.json")).scene.items == scene.items
    assert app.host.has_quit or not app.scene.items


def test_a_bad_file_leaves_the_open_scene_as_it_was(app):
    edit(app)
    scene = app.scene
    Path("cut.json").write_text('{"shapes": [{"type": "polygon", "points": [[1, 2], [3')
    app.bench.drop(Path("cut.json"))
    assert (app.scene, app.session.popups.current) == (scene, None)
    assert app.notice.startswith("cut.json: line 1")


def test_a_file_of_coordinates_is_never_saved_over(app):
    Path("log.txt").write_text("player=[(0, 0), (4, 0), (2, 3)]")
    app.bench.drop(Path("log.txt"))
    app.keys("ctrl+s", "enter")
    assert Path("log.txt").read_text().startswith("player=")
    assert read_scene(Path("log.json")).scene.items[0].name == "player"


def test_recent_files_are_offered_in_the_next_window(app):
    scene = scene_of(square(0, 0), square(1, 1))
    save_scene(scene, Path("earlier.json"))
    app.keys("ctrl+o")
    app.press_control("entry:earlier.json")
    later = Driver(app.host.storage.folder)
    later.press_control("menu:File")
    later.press_control("entry:earlier.json")
    assert later.scene == scene


def test_screenshots_never_overwrite_and_reopen_as_the_scene(app):
    app.keys("s", "s")
    pictures = list(Path().glob("*.png"))
    assert len(pictures) == 2
    assert any(str(picture.absolute()) in app.notice for picture in pictures)
    assert read_scene(pictures[0]).scene.items == app.scene.items


@pytest.mark.parametrize(
    ("kind", "name"),
    [("SVG", "scene.svg"), ("Handout", "scene-handout.pdf"), ("Test", "test_scene.py")],
)
def test_the_export_dialog_writes_the_chosen_kind(app, kind, name):
    app.keys("ctrl+e")
    app.press_control(f"kind:{kind}")
    app.keys("enter", "enter")
    app.finish_jobs()
    assert app.notice == f"Exported {Path(name).absolute()}"
    assert Path(name).stat().st_size > 500


def test_autosave_is_offered_back_only_once_its_window_is_gone(tmp_path):
    first = Driver(tmp_path)
    edit(first)
    first.wait(1)
    scene = first.scene
    assert not offer_recovery(Driver(tmp_path).session)
    del first
    gc.collect()

    second = Driver(tmp_path)
    assert offer_recovery(second.session)
    second.press_control("dialog:Restore")
    assert second.scene == scene
    assert second.session.editor.document.unsaved
    second.keys("ctrl+q")
    second.press_control("dialog:Don't save")
    assert not list((tmp_path / "autosave").iterdir())


def test_an_autosave_that_is_under_way_does_not_outlast_its_clearing(tmp_path):
    storage = DiskStorage(tmp_path)
    clearing = threading.Thread(target=storage.clear_autosave)

    def clear_meanwhile():
        clearing.start()
        clearing.join(0.05)
        return True

    storage.write_autosave("{}", clear_meanwhile)
    clearing.join()
    storage.write_autosave("{}", lambda: False)
    assert not list((tmp_path / "autosave").iterdir())


def test_work_behind_a_lesson_is_still_asked_about(app):
    edit(app)
    app.press_control("menu:Lessons")
    app.keys("down", "enter")
    assert app.session.course
    app.bench.close()
    assert isinstance(app.session.popups.current, Question)


def test_an_unexpected_error_is_shown_and_logged_and_the_scene_survives(app, monkeypatch):
    edit(app)
    scene, app.bench.forgiving = app.scene, True
    monkeypatch.setattr(editing, "nudge", lambda *_: 1 / 0)
    app.keys("right")
    assert app.scene == scene
    assert "errors.log" in app.notice
    assert "ZeroDivisionError" in (app.host.storage.folder / "errors.log").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize("content", ["", "[1]", '{"theme": 7, "recent": [3]}', '{"theme": "x"}'])
def test_damaged_preferences_give_the_defaults(tmp_path, content):
    (tmp_path / "preferences.json").write_text(content)
    session = Driver(tmp_path).session
    assert (session.theme.name, session.preferences.recent) == ("light", [])


def test_reopening_the_open_file_after_saving_it_shows_what_was_saved(app):
    save_as(app, "mine")
    edit(app)
    items = app.scene.items
    app.bench.drop(Path("mine.json"))
    app.press_control("dialog:Save")
    assert app.scene.items == items


def test_notes_being_typed_are_kept_when_the_window_is_closed(app):
    app.keys("ctrl+k")
    app.type("notes")
    app.keys("enter")
    app.type("half a thought")
    app.bench.close()
    assert (app.scene.notes, app.host.has_quit) == ("half a thought", False)


def test_a_half_drawn_polygon_is_kept_when_the_window_is_closed(app):
    app.keys("p")
    for corner in ((1, 10), (4, 10), (3, 12)):
        app.click(corner)
    app.bench.close()
    assert (len(app.shape("C").points), app.host.has_quit) == (3, False)


def test_a_failed_export_says_why_and_leaves_the_drag_in_progress_alone(app):
    app.host.jobs.slow = True
    app.keys("ctrl+e", "enter")
    app.type("missing/picture")
    app.keys("enter")
    app.drag((9, 3), (7, 1), release=False)
    app.finish_jobs()
    assert "its folder does not exist" in app.notice
    assert app.bench.router.gesture
