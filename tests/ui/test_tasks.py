"""Slow work shows progress, can be cancelled, and never costs the user an edit."""

import gc
import weakref
from pathlib import Path

import pytest

from app.formats.files import read_scene, save_scene
from app.ui.actions import focus, pushing
from app.ui.state import tasks
from app.ui.tools import surroundings
from geometry import Relation, Segment
from geometry.pacing import checkpoint
from tests.ui.driver import scene_of, square
from tests.ui.screen import PlainSurface

WIRE = "wire=[(10, 10), (12, 15)]"


@pytest.fixture
def slow(app):
    app.show(scene_of(square(0, 0), square(1, 0.5)))
    app.host.jobs.slow = True
    app.host.text = WIRE
    return app


def texts_drawn(app, seconds, monkeypatch):
    """In the frame that is due that much later, while the jobs are still running."""
    app.bench.tick()
    app.host.time += seconds
    app.bench.tick()
    painter, texts = PlainSurface(app.screen.size).painter(1.0), []
    draw_text = type(painter).text
    with monkeypatch.context() as patch:
        patch.setattr(
            type(painter),
            "text",
            lambda self, text, *rest, **more: (
                texts.append(text) or draw_text(self, text, *rest, **more)
            ),
        )
        if app.bench.dirty:
            app.bench.draw(painter)
    return texts


def test_quick_work_is_done_at_once_and_shows_no_progress(app):
    app.show(scene_of(square(0, 0), square(1, 0.5)))
    pushing.push(app.session)
    assert app.shape("A") == square(-1, 0)
    app.host.time += 5
    assert app.session.tasks.status == ""


def test_progress_appears_after_a_moment_and_the_window_wakes_for_it(slow, monkeypatch):
    slow.keys("ctrl+shift+t")
    assert slow.bench.tick() == pytest.approx(tasks.QUIET)
    assert not any("Esc cancels" in text for text in texts_drawn(slow, 0, monkeypatch))
    assert "Copying the test… · Esc cancels" in texts_drawn(slow, 0.5, monkeypatch)
    assert "Copying the test… 2 s · Esc cancels" in texts_drawn(slow, 2, monkeypatch)
    slow.finish_jobs()
    assert "def test_" in slow.host.text and slow.session.tasks.status == ""


@pytest.mark.parametrize(
    "keys",
    [
        ["s"],
        ["ctrl+e", "enter", "enter"],
        ["ctrl+shift+t"],
        ["ctrl+shift+c"],
        ["ctrl+v"],
        ["ctrl+c"],
        ["ctrl+x"],
    ],
)
def test_escape_cancels_and_nothing_comes_of_it(slow, keys):
    slow.keys("ctrl+a")
    before = slow.scene
    slow.keys(*keys, "escape")
    assert slow.notice.endswith("was cancelled.")
    slow.draw()
    assert (slow.scene, slow.host.text, list(Path().iterdir())) == (before, WIRE, [])
    assert slow.session.editor.selection == ("A", "B")


def test_a_slow_push_is_applied_to_the_scene_it_was_made_for(slow):
    pushing.push(slow.session)
    assert slow.shape("A") == square(0, 0)
    assert slow.relation is Relation.TOUCHING


def test_a_slow_push_gives_way_to_an_edit(slow):
    pushing.push(slow.session)
    slow.host.jobs.run()
    slow.drag((0.4, 1), (0.4, 1.3), free=True)
    edited = slow.scene
    slow.draw()
    assert slow.scene == edited and slow.shape("A") != square(0, 0)
    assert slow.notice == "Pushing out was cancelled, because the scene changed meanwhile."


def test_a_slow_paste_waits_for_a_drag_and_both_are_kept(slow):
    slow.keys("ctrl+v")
    slow.drag((0.4, 1), (0.4, 1.3), release=False, free=True)
    slow.draw()
    assert len(slow.scene.items) == 2
    slow.bench.release(slow.at((0.4, 1.3), free=True))
    slow.draw()
    assert slow.shape("wire") == Segment((10, 10), (12, 15))
    assert slow.shape("A").points[0] == pytest.approx((0, 0.3), abs=0.02)


def test_a_slow_paste_does_not_go_into_another_document(slow):
    slow.keys("ctrl+v", "ctrl+n")
    slow.draw()
    assert slow.scene.items == ()


@pytest.mark.parametrize("needs", tasks.Needs)
@pytest.mark.parametrize("meanwhile", ["nothing", "an edit", "an equal document"])
def test_a_result_is_used_only_while_what_it_needs_is_there(slow, needs, meanwhile):
    used = []
    slow.session.tasks.run("Counting", lambda _: 3, used.append, needs)
    if meanwhile == "an edit":
        slow.keys("ctrl+a", "delete")
    elif meanwhile == "an equal document":
        slow.show(slow.scene)
    slow.draw()
    spoilt_by = {
        tasks.Needs.SCENE: ("an edit", "an equal document"),
        tasks.Needs.DOCUMENT: ("an equal document",),
        tasks.Needs.NOTHING: (),
    }
    assert used == ([] if meanwhile in spoilt_by[needs] else [3])


def test_a_slow_copy_never_replaces_a_later_one(slow):
    slow.keys("ctrl+shift+t")
    slow.host.jobs.slow = False
    slow.keys("ctrl+a", "ctrl+c")
    slow.draw()
    assert slow.host.text.startswith("{")


def test_a_slow_error_is_shown_and_ends_the_progress(slow):
    slow.host.text = ""
    slow.keys("ctrl+v")
    slow.wait(1)
    assert slow.notice.startswith("There is no text") and slow.session.tasks.status == ""


@pytest.mark.parametrize("leaves", [False, True])
def test_a_field_gets_slow_text_only_while_it_is_being_edited(slow, leaves):
    focus.ask_for_claim(slow.session)
    slow.draw()
    slow.keys("ctrl+v")
    assert slow.gui.editing.editor.text == ""
    if leaves:
        slow.click((0.4, 1))
    slow.draw()
    if leaves:
        assert slow.notice.startswith("Not pasted") and len(slow.scene.items) == 2
    else:
        assert slow.gui.editing.editor.text == WIRE


@pytest.fixture
def other_file(tmp_path):
    save_scene(scene_of(square(7, 7)), tmp_path / "other.json")
    return tmp_path / "other.json"


def test_a_slow_file_opens_unless_it_is_cancelled(slow, other_file):
    slow.bench.drop(other_file)
    slow.keys("escape")
    slow.draw()
    assert slow.shape("A") == square(0, 0)
    slow.bench.drop(other_file)
    slow.draw()
    assert slow.shape("A") == square(7, 7)


def test_an_edit_made_while_a_file_opens_is_asked_about(slow, other_file):
    slow.bench.drop(other_file)
    slow.keys("ctrl+a", "delete")
    slow.draw()
    assert slow.scene.items == () and slow.session.popups.current is not None


def test_an_edit_made_during_a_save_stays_unsaved_and_stops_the_quit(slow, other_file):
    slow.bench.drop(other_file)
    slow.draw()
    slow.keys("ctrl+a", "ctrl+d", "ctrl+q", "enter", "ctrl+d")
    slow.draw()
    assert (len(read_scene(other_file).scene.items), len(slow.scene.items)) == (2, 3)
    assert slow.session.own_document.unsaved and not slow.host.has_quit
    slow.keys("enter")
    slow.draw()
    assert len(read_scene(other_file).scene.items) == 3 and slow.host.has_quit


@pytest.mark.parametrize("undone", [False, True])
def test_a_slow_autosave_is_written_unless_its_edit_is_undone(slow, undone, monkeypatch):
    written = []
    monkeypatch.setattr(slow.host.storage, "write_autosave", lambda text, _: written.append(text))
    slow.keys("ctrl+a", "delete")
    for _ in range(2):
        slow.host.time += 1
        slow.bench.tick()
    assert written == []
    if undone:
        slow.keys("ctrl+z")
    slow.draw()
    assert len(written) == (0 if undone else 1)


def test_a_click_in_a_scene_too_intricate_to_search_still_finds_a_partner(app, monkeypatch):
    monkeypatch.setattr(surroundings, "PARTNER_BUDGET", -1)
    monkeypatch.setattr(surroundings, "nearest_shape", lambda *_: checkpoint() or pytest.fail())
    app.show(scene_of(square(0, 0), square(5, 0), square(10, 0), square(13, 0)))
    app.click((14, 1))
    assert [item.name for item in app.scene.focus] == ["D", "C"]


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_task_that_is_over_holds_on_to_nothing(app, cancelled):
    """Python's full collections are put off while a scene is large, so a cycle would stay."""
    app.host.jobs.slow = True
    app.show(scene_of(square(0, 0)))
    document = weakref.ref(app.session.editor.document)
    gc.disable()
    try:
        app.session.tasks.run("Working", lambda progress: 1, lambda result: None)
        if cancelled:
            app.session.tasks.cancel_newest()
        app.finish_jobs()
        app.show(scene_of(square(1, 1)))
        assert document() is None
    finally:
        gc.enable()
