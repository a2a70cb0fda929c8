"""A recording in the window."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from app.cli import main
from app.document import edits, groups
from app.document.errors import InputError
from app.document.scene import Item, Scene, View
from app.explain.marks import Body
from app.formats.feed import Feed
from app.formats.write.options import ExportOptions
from app.render.pixels import Pixel
from app.scan.replay import following, frame_range
from app.ui.actions import files, replaying
from app.ui.actions.web_page import page_writer
from app.ui.host import HowToRead
from geometry import Vec
from tests.ui.driver import Driver, square


def box(name, x, y, width, height, **more):
    points = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
    return {"name": name, "type": "polygon", "points": points, **more}


LEVEL = [box(f"tile_{n}", 32 * n, -32, 32, 32, group="ground") for n in range(60)]
LEVEL.append(box("wall", 1001, 0, 2, 90))


def frame(number):
    """A player flies 20 a frame, and passes through the wall on the way to frame 151."""
    shapes = [box("player", 20 * (number - 100) - 12, 8, 12, 16, motion=[20, 0])]
    return json.dumps({"frame": number, "shapes": shapes}) + "\n"


def log(last=180, level=True):
    start = json.dumps({"frame": 100, "shapes": LEVEL}) + "\n"
    return start * level + "".join(map(frame, range(100, last + 1)))


@pytest.fixture
def replay(app, tmp_path):
    (tmp_path / "run.jsonl").write_text(log())
    app.bench.drop(tmp_path / "run.jsonl")
    app.draw()
    return app


def number(app):
    timeline = app.session.timeline
    return timeline.recording.number_at(timeline.index)


def go_to(app, frame_number):
    with app.bench.handling():
        replaying.go_to(app.session, app.session.timeline.recording.index_of(frame_number))
    app.draw()


def test_a_log_opens_as_one_frame_and_steps_by_frames(replay):
    go_to(replay, 110)
    replay.keys(".", ".", ",")
    assert number(replay) == 111 and len(replay.scene.items) == 62
    assert replay.shape("player").bounds.min_x == 208
    assert not replay.session.editor.document.unsaved


def test_play_keeps_time_skips_frames_and_stops_at_the_end(replay):
    go_to(replay, 110)
    replay.keys("k")
    replay.wait(0.5)
    assert number(replay) == 140
    replay.press_control("speed")  # A click takes the driver a second.
    assert number(replay) == 140 and replay.session.timeline.speed == 15
    replay.wait(5)
    assert number(replay) == 180 and not replay.session.timeline.playing


def test_the_track_scrubs_and_the_view_follows_at_the_same_zoom(replay):
    go_to(replay, 102)
    zoom, track = replay.session.camera.zoom, replay.gui.boxes["frames"]
    replay.drag_pixels(track.center, Pixel(track.right - 1, track.center.y))
    replay.draw()
    assert number(replay) == 180 and replay.session.camera.zoom == zoom
    assert replay.session.camera.visible.contains(replay.shape("player").bounds.center)
    replay.press_control("chip:follow")
    go_to(replay, 101)
    assert not replay.session.camera.visible.contains(replay.shape("player").bounds.center)


def test_the_trail_shows_where_the_mover_was(replay):
    def lefts():
        bodies = (mark for mark in replay.session.story.marks() if isinstance(mark, Body))
        return [body.shape.bounds.min_x for body in bodies if body.shape in replay.scene.trail]

    go_to(replay, 103)
    assert lefts() == [28, 8, -12]
    replay.press_control("chip:trail")
    replay.keys(".")
    replay.draw()
    assert lefts() == []


def test_one_click_goes_to_the_event_and_draws_its_cause(replay):
    replay.press_control("event:0")
    replay.draw()
    assert number(replay) == 151 and replay.session.timeline.event.kind == "tunnel"
    assert replay.scene.pair == ("player", "wall") and replay.shape("player").bounds.max_x == 1000
    assert replay.session.timeline.event.message == (
        "player moves 20.00 in one frame and passes through wall, "
        "which it meets at t = 0.05 but in neither frame."
    )
    assert replay.scene.has_first_color("player")
    replay.keys(".")
    assert replay.scene.mover == "player" and replay.session.timeline.event is None
    replay.keys("<")
    assert number(replay) == 151


def test_an_edited_frame_is_never_replaced_unasked(replay):
    go_to(replay, 110)
    replay.drag((194, 14), (194, 40))
    edited = replay.shape("player")
    replay.keys(".")
    assert replay.session.timeline is None and replay.shape("player") == edited
    replay.press_control("chip:resume")
    assert replay.session.popups.current.title == "Save the changes as a new file?"
    replay.press_control("dialog:Don't save")
    assert number(replay) == 110 and replay.shape("player") != edited


def test_a_kept_frame_steps_through_its_working(replay):
    replay.press_control("event:0")
    replay.press_control("keep-frame")
    replay.keys(".")
    assert replay.scene.step == 1
    replay.press_control("chip:resume")
    assert number(replay) == 151 and replay.scene.step is None


def test_the_way_of_looking_holds_from_frame_to_frame(replay):
    go_to(replay, 110)
    replay.keys("y")
    replay.session.editor.change(groups.hidden(replay.scene, lambda item: item.group == "ground"))
    replay.keys(".")
    assert number(replay) == 111 and replay.scene.y_down
    assert set(replay.scene.index_of) == {"wall", "player"}


def test_the_level_can_come_from_its_own_file(app, tmp_path):
    (tmp_path / "run.jsonl").write_text(log(level=False))
    (tmp_path / "level.json").write_text(json.dumps({"shapes": LEVEL}))
    with app.bench.handling():
        files.open_path(app.session, tmp_path / "run.jsonl", HowToRead(tmp_path / "level.json"))
    app.draw()
    assert [event.frame for event in app.session.timeline.events] == [151]


def test_escape_stops_the_scan_and_it_can_go_on(app, tmp_path):
    (tmp_path / "run.jsonl").write_text(log())
    app.bench.drop(tmp_path / "run.jsonl")
    app.keys("escape")
    app.draw()
    assert app.session.timeline.halted and not app.session.timeline.events
    app.press_control("scan-on")
    app.draw()
    assert len(app.session.timeline.events) == 1


def test_the_frames_before_a_bad_line_are_scanned_and_the_line_is_named(app, tmp_path):
    padding = "".join(map(frame, range(181, 3000)))
    (tmp_path / "run.jsonl").write_text(log() + padding + '{"frame": 3000, "shapes": 7}\n' + log())
    app.bench.drop(tmp_path / "run.jsonl")
    app.draw()
    timeline = app.session.timeline
    assert len(timeline.events) == 1 and "line 2902" in timeline.faults[0]


def test_a_running_game_shows_live_and_can_be_rewound(app, tmp_path):
    path = tmp_path / "run.jsonl"
    path.write_text("")
    with app.bench.handling():
        files.open_path(app.session, path, HowToRead(follow=True))
    app.host.jobs.waiting.clear()  # It would read for ever, so the test reads in its place.
    timeline = app.session.timeline

    def write(text):
        with path.open("a") as file:
            file.write(text)
        timeline.feed.read_on()
        app.draw()

    app.draw()
    write(log(120))
    newest = number(app)
    assert newest >= 119 and timeline.playing
    app.keys(",")
    write(frame(121) + frame(122))
    assert number(app) == newest - 1
    app.press_control("live")
    app.draw()
    assert number(app) == newest + 2


def test_a_followed_file_may_be_written_anew_and_in_half_lines(tmp_path):
    path = tmp_path / "run.jsonl"
    path.write_text(log(103) + frame(104)[:30])
    feed = Feed(path, follow=True)
    feed.read_on()
    with path.open("a") as file:
        file.write(frame(104)[30:])
    feed.read_on()
    path.write_text(" " + log(160))  # Longer than before, so its size alone does not tell.
    for _ in range(3):
        feed.read_on()
    numbers = [feed.recording.number_at(index) for index in range(len(feed.recording))]
    assert numbers[numbers.index(104) + 1] == 100 and numbers[-1] >= 159 and not feed.ended


def test_a_range_exports_as_a_gif_that_lingers_on_the_event(replay, tmp_path):
    replay.keys("ctrl+e")
    replay.press_control("kind:GIF")
    replay.press_control("frames:from")
    replay.type("149")
    replay.fill_in("frames:to", "153")
    replay.draw()
    replay.type(str(tmp_path / "bug.gif"))
    replay.keys("enter")
    replay.draw()
    with Image.open(tmp_path / "bug.gif") as gif:
        pauses = [gif.seek(index) or gif.info["duration"] for index in range(gif.n_frames)]
    assert pauses == [60, 60, 2000, 60, 1000]


def test_a_range_must_start_at_a_frame(replay):
    with pytest.raises(InputError, match="no frame 7; the frames go from 100 to 180"):
        frame_range(replay.session.timeline.recording, 7, 120)


def test_the_command_line_animates_a_range_too(tmp_path):
    (tmp_path / "run.jsonl").write_text(log())
    words = ["export", str(tmp_path / "run.jsonl"), "--frames", "150-152", "--size", "400x300"]
    assert main([*words, "-o", str(tmp_path / "bug.png")]) == 2
    assert main([*words, "-o", str(tmp_path / "bug.gif")]) == 0
    with Image.open(tmp_path / "bug.gif") as gif:
        assert [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)] == [
            60,
            2000,
            1000,
        ]


def change(app, edit, name):
    with app.bench.handling():
        app.session.editor.change(edit(app.scene, lambda item: item.name == name))
    app.wait(0.1)


def test_the_scan_follows_what_is_hidden(replay):
    timeline = replay.session.timeline
    go_to(replay, 151)
    change(replay, groups.hidden, "wall")
    assert timeline.events == () and not timeline.working
    go_to(replay, 152)
    go_to(replay, 151)
    assert "wall" not in replay.scene.index_of
    change(replay, groups.shown, "wall")
    assert [event.title for event in timeline.events] == ["player tunnels through wall"]


def test_a_shape_stays_hidden_through_frames_that_lack_it(app, tmp_path):
    coin = json.dumps({"frame": 181, "shapes": [box("coin", 0, 50, 4, 4, motion=[1, 0])]})
    (tmp_path / "run.jsonl").write_text(log() + coin + "\n")
    app.bench.drop(tmp_path / "run.jsonl")
    go_to(app, 181)
    change(app, groups.hidden, "coin")
    for frame_number in (110, 111, 181):
        go_to(app, frame_number)
    assert [item.name for item in app.scene.hidden] == ["coin"]


@pytest.fixture
def pushed(app, tmp_path):
    lines = (f"frame {n} player=Rect({n}, 9.5, 4, 4)\n hit floor mtv=(0, 0.5)\n" for n in range(9))
    level = "floor=Rect(0, 0, 50, 10)\npost=Rect(40, 10, 2, 9)\n"
    (tmp_path / "run.log").write_text(level + "".join(lines))
    app.bench.drop(tmp_path / "run.log")
    go_to(app, 3)
    assert app.scene.claim.mtv == (0, 0.5)
    return app


def test_a_logged_answer_is_not_held_against_another_question(pushed):
    pushed.session.editor.look(edits.focused(pushed.scene, "player", "post"))
    assert pushed.scene.claim is None
    go_to(pushed, 4)
    assert (pushed.scene.pair, pushed.scene.claim) == (("player", "post"), None)


def test_a_logged_answer_goes_with_the_shape_that_it_is_about(pushed):
    change(pushed, groups.hidden, "floor")
    assert pushed.scene.claim is None
    go_to(pushed, 4)
    assert pushed.scene.claim is None and pushed.session.timeline.events == ()
    change(pushed, groups.shown, "floor")
    go_to(pushed, 5)
    assert pushed.scene.claim.mtv == (0, 0.5)


def test_a_typed_answer_is_not_lost_to_the_next_frame(pushed):
    pushed.keys("k")
    typed = replace(pushed.scene.claim, mtv=Vec(1, 1))
    pushed.session.editor.change(replace(pushed.scene, claim=typed))
    pushed.wait(0.2)
    pushed.keys(".")
    assert pushed.scene.claim == typed


def test_the_view_follows_to_where_the_motion_ends():
    mover = Item("player", square(100, 0), motion=Vec(40, 0))
    view = following(View(Vec(0, 0), 100, 60), Scene((mover,), mover="player"))
    assert view.center == Vec(111, 0)  # The end, at 141, is 30 from the middle.


@pytest.mark.parametrize("frame_number, cause", [(151, "tunnel"), (120, None)])
def test_a_web_page_opens_on_its_frame_and_event(app, tmp_path, frame_number, cause):
    source, page = tmp_path / "run.jsonl", tmp_path / "run.html"
    source.write_text(log())
    assert main(["export", str(source), "--frame", str(frame_number), "-o", str(page)]) == 0
    app.bench.drop(page)
    app.draw()
    event = app.session.timeline.event
    assert (number(app), event and event.kind) == (frame_number, cause)


def test_a_web_page_of_a_recording_keeps_the_annotations(replay, tmp_path):
    replay.keys("shift+y")
    replay.drag_pixels(Pixel(200, 150), Pixel(400, 200))
    drawn = replay.scene.annotations
    write = page_writer(replay.session, replay.scene, whole_course=False)
    (tmp_path / "run.html").write_bytes(write(ExportOptions()))
    reader = Driver(tmp_path / "reader")
    reader.bench.drop(tmp_path / "run.html")
    reader.draw()
    assert len(drawn) == 1 and reader.session.timeline
    assert reader.scene.annotations == drawn
    assert not reader.session.editor.document.unsaved


@pytest.mark.parametrize("frame_number", [100, 151])
@pytest.mark.parametrize("focus", [("tile_3",), ("wall", "player")])
def test_a_web_page_is_seen_as_the_recording_was(replay, tmp_path, frame_number, focus):
    def seen(app):
        scene = app.scene
        hidden = [item.name for item in scene.hidden]
        return number(app), scene.mover or scene.pair, scene.overlays, scene.y_down, hidden

    go_to(replay, frame_number)
    replay.keys("y", "#", "+")
    with replay.bench.handling():
        scene = replay.scene
        hidden, *rest = scene.items
        scene = replace(scene, items=tuple(rest), hidden=(hidden,))
        ask = edits.probing if len(focus) == 1 else edits.focused
        replay.session.editor.change(ask(scene, *focus))
    replay.draw()
    write = page_writer(replay.session, replay.session.scene_as_seen(), whole_course=False)
    (tmp_path / "run.html").write_bytes(write(ExportOptions()))
    reader = Driver(tmp_path / "reader")
    reader.bench.drop(tmp_path / "run.html")
    reader.draw()
    assert seen(reader) == seen(replay) and reader.session.timeline.focus == focus
    assert reader.session.camera.center == pytest.approx(replay.session.camera.center)
    assert reader.session.camera.zoom == pytest.approx(replay.session.camera.zoom)
    for app in (replay, reader):
        app.keys(".")
    assert seen(reader) == seen(replay)
