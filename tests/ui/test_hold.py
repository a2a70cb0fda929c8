"""An event and its frame share one budget, and what is put off comes in the next frame."""

from dataclasses import replace

import pytest

from app.document.scene import Item, Scene
from app.ui import hold
from app.ui.hold import Hold
from app.ui.panels import shape_list
from app.ui.tools import picking
from app.ui.tools.picking import Target
from geometry import Vec
from tests.shown.observing import frame_on_screen, fresh_frame
from tests.ui.driver import square


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(hold, "processor_time", lambda: now[0])
    monkeypatch.setattr(hold, "SHARED_BUDGET", 30)
    return now


def test_what_an_event_takes_is_missing_in_its_frame_but_not_in_the_next(clock):
    shared = Hold()
    with shared, shared:
        assert shared.share(20) == 20
        clock[0] += 25
    clock[0] += 1000  # The window is idle.
    with shared:
        assert shared.share(20) == 5
        clock[0] += 50
        assert shared.share(20) == 20 * hold.LEAST_SHARE
    shared.end()
    assert shared.share(20) == 20


def test_work_is_put_off_only_once_however_late_the_frames_are(clock):
    shared, answers = Hold(), []
    for _ in range(2):
        with shared:
            clock[0] += 25
            answers.append((shared.puts_off("slow", 10), shared.puts_off("quick", 1)))
        shared.end()
    assert answers == [(True, False), (False, False)]
    assert not shared.owed


@pytest.fixture
def late(app, monkeypatch):
    """Every frame is late."""
    app.show(Scene(tuple(Item(f"S{x}", square(3 * x, 0)) for x in range(14))))
    monkeypatch.setattr(shape_list, "QUICK_TO_LIST", 0)
    monkeypatch.setattr(picking, "QUICK_PICK", -1)
    monkeypatch.setattr(hold, "SHARED_BUDGET", -1)
    return app


def test_a_late_frame_lists_no_deleted_shape_and_the_next_is_whole(late):
    late.bench.move(late.at(Vec(4, 1)))
    late.session.editor.select(["S0"])
    late.bench.key("delete")
    late.screen.show(late.bench.draw)
    assert late.bench.dirty and late.bench.router.hover is None
    assert late.gui.find("shapes:row:1") and not late.gui.find("shapes:row:0")
    late.screen.show(late.bench.draw)
    assert late.bench.router.hover == Target("body", "S1")
    assert late.gui.find("shapes:row:0")
    assert frame_on_screen(late).tobytes() == fresh_frame(late).tobytes()


def test_a_press_never_waits_to_learn_what_is_under_it(late):
    late.session.editor.change(replace(late.scene, notes="Another scene"))
    late.bench.press(late.at(Vec(4, 1)))
    assert late.session.editor.selection == ("S1",)
