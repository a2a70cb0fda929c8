"""Nothing is lost when another program changes or deletes the open file."""

import gc
import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from app.formats import scene_json
from app.formats.files import read_scene, save_scene
from app.ui.actions.recovery import offer_recovery
from app.ui.state.autosave import ORIGIN_KEY
from tests.ui.driver import Driver, scene_of, square

FILE = Path("level.json")
ORIGINAL = scene_of(square(0, 0), square(5, 1))
THEIRS = scene_of(square(0, 0), square(5, 3))
CHANGED = "level.json has changed on disk"


def open_and_edit(app):
    save_scene(ORIGINAL, FILE)
    app.bench.drop(FILE)
    app.keys("n", "right")
    assert app.scene.items != ORIGINAL.items
    return app.scene.items


def on_disk(path=FILE):
    return read_scene(Path(path)).scene.items


def asked(app):
    return getattr(app.session.popups.current, "title", None)


@pytest.fixture
def mine(app):
    """The shapes in the window, after the file was changed behind its back."""
    items = open_and_edit(app)
    before = FILE.stat()
    save_scene(THEIRS, FILE)
    os.utime(FILE, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert FILE.stat().st_size == before.st_size
    return items


def test_save_asks_even_when_the_size_and_the_time_are_the_same(app, mine):
    app.keys("ctrl+s")
    assert asked(app) == CHANGED
    app.keys("escape")
    assert (on_disk(), app.scene.items) == (THEIRS.items, mine)


def test_a_file_that_was_only_touched_is_saved_without_a_question(app):
    items = open_and_edit(app)
    os.utime(FILE, (1e9, 1e9))
    app.keys("ctrl+s", "ctrl+s")
    assert (asked(app), on_disk()) == (None, items)


def test_enter_saves_a_copy_and_keeps_both(app, mine):
    app.keys("ctrl+s", "enter", "enter")
    assert (on_disk(), on_disk("level-copy.json")) == (THEIRS.items, mine)
    assert app.bench.title == "level-copy.json – sepaxis"


def test_keep_mine_asks_again_if_the_file_changed_during_the_question(app, mine):
    app.keys("ctrl+s")
    save_scene(scene_of(square(9, 9)), FILE)
    app.press_control("dialog:Keep mine")
    assert (asked(app), len(on_disk())) == (CHANGED, 1)
    app.press_control("dialog:Keep mine")
    assert (asked(app), on_disk()) == (None, mine)


def test_a_reload_can_be_undone(app, mine):
    app.keys("ctrl+s")
    app.press_control("dialog:Reload")
    assert (app.scene.items, app.session.own_document.unsaved) == (THEIRS.items, False)
    app.keys("ctrl+z")
    assert (app.scene.items, app.session.own_document.unsaved) == (mine, True)


@pytest.mark.parametrize("text", ['{"shapes": [{"type": "polygon", "poi', "(0, 0) (4, 0) (2, 3)"])
def test_a_reload_of_what_is_no_scene_changes_nothing(app, mine, text):
    FILE.write_text(text)
    app.keys("ctrl+s")
    app.press_control("dialog:Reload")
    assert app.session.notices.current.is_error
    app.keys("ctrl+s")
    assert (asked(app), app.scene.items, FILE.read_text()) == (CHANGED, mine, text)


@pytest.mark.parametrize(
    ("answer", "quits"),
    [("Reload", False), ("Cancel", False), ("Keep mine", True), ("Save a copy", True)],
)
def test_saving_before_quitting_quits_only_once_the_work_is_on_disk(app, mine, answer, quits):
    app.keys("ctrl+q", "enter")
    assert not app.host.has_quit
    app.press_control(f"dialog:{answer}")
    app.keys("enter")
    assert app.host.has_quit == quits
    assert (mine in map(on_disk, Path().glob("*.json"))) == quits


def test_the_last_copy_of_a_deleted_file_is_not_closed_unasked(app):
    save_scene(ORIGINAL, FILE)
    app.bench.drop(FILE)
    FILE.unlink()
    app.bench.close()
    assert (asked(app), app.host.has_quit) == ("Save level.json again?", False)
    app.keys("enter")
    assert (on_disk(), app.host.has_quit) == (ORIGINAL.items, True)


def restored(folder):
    gc.collect()
    window = Driver(folder)
    assert offer_recovery(window.session)
    window.press_control("dialog:Restore")
    return window


@pytest.mark.parametrize("changed", [False, True])
def test_a_restored_autosave_knows_whether_its_file_has_changed(app, tmp_path, changed):
    crashing = Driver(tmp_path)
    items = open_and_edit(crashing)
    crashing.wait(1)
    del crashing
    if changed:
        save_scene(THEIRS, FILE)
    window = restored(tmp_path)
    window.keys("ctrl+s")
    assert (asked(window), on_disk()) == ((CHANGED, THEIRS.items) if changed else (None, items))


def test_an_autosave_without_a_fingerprint_asks(app, tmp_path):
    save_scene(THEIRS, FILE)
    origin = {ORIGIN_KEY: json.dumps([FILE.name, str(FILE.absolute())])}
    (tmp_path / "autosave").mkdir()
    (tmp_path / "autosave/old.json").write_text(scene_json.dumps(replace(ORIGINAL, extra=origin)))
    window = restored(tmp_path)
    window.keys("ctrl+s")
    assert asked(window) == CHANGED
