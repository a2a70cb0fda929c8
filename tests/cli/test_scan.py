"""`scan`, and a recording's frames in `solve` and `export`."""

import json

import pytest

from app.document.scene import Item, Scene
from app.formats import feed
from app.formats.files import read_scene
from tests.cli.running import in_new_process, refusal, saved, sepaxis
from tests.geometry.samples import box

WALL = "[level] wall=[(400, 0), (408, 0), (408, 200), (400, 200)]\n"
POINTER = "Choose a frame with --frame N, or find the faults with sepaxis scan."


def shots(*places):
    lines = enumerate(places, start=371)
    return "".join(f"[frame {n}] bullet pos=({x}, 100) size=(4, 2) vel=(15, 0)\n" for n, x in lines)


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "play.log"
    path.write_text(WALL + shots(380, 395, 410, 425))
    return path


def test_events_are_listed_and_the_status_is_1(log):
    status, out, _ = sepaxis("scan", log)
    assert status == 1
    assert out.splitlines()[::2] == [
        "frame 373: bullet tunnels through wall",
        "Found 1 event in 4 frames.",
    ]


def test_json_from_standard_input(log):
    done = in_new_process("scan", "-", "--json", input=log.read_bytes(), without=["skia"])
    data = json.loads(done.stdout)
    assert data["events"][0].pop("message").startswith("bullet moves 15.00 in one frame")
    event = {"kind": "tunnel", "frame": 373, "last_frame": 373, "a": "bullet", "b": "wall"}
    assert (done.returncode, data) == (1, {"frames": 4, "events": [event]})


def test_a_sound_log_says_what_was_not_looked_for_or_read(log):
    log.write_text(WALL + shots(380, 395, 410)[:-9])
    status, out, _ = sepaxis("scan", log)
    assert status == 0
    assert out.splitlines() == [
        "Found nothing wrong in 2 frames.",
        "No answers are logged, so only tunnelling was looked for. Log each MTV for more.",
        "Line 4, the last, is cut off and was left out.",
    ]


def test_a_level_from_its_own_file(log, tmp_path):
    log.write_text(shots(380, 395, 410))
    level = saved(tmp_path, Scene((Item("gate", box(398, 0, 408, 200)),)))
    assert sepaxis("scan", log).status == 0
    assert "gate" in sepaxis("solve", log, "--level", level, "--frame", 372).out
    level = saved(tmp_path, Scene((Item("gate", box(400, 0, 408, 200)),)))
    assert "bullet tunnels through gate" in sepaxis("scan", log, "--level", level).out
    assert "this is not a recording" in refusal("scan", level)


def test_a_frame_is_solved_with_the_mover_first(log):
    log.write_text(WALL + shots(382, 397))
    data = json.loads(sepaxis("solve", log, "--frame", 372, "--json").out)
    assert [(pair["a"], pair["mtv"]) for pair in data["pairs"]] == [("bullet", [-1, 0])]
    assert data["mover"]["meets"] == ["wall"]
    assert refusal("solve", log, "--frame", 9).endswith("the frames go from 371 to 372")


def test_a_plain_solve_takes_all_the_shapes_and_points_onwards(log):
    lines = sepaxis("solve", log).out.splitlines()
    assert lines[0].startswith("Read 5 polygons")
    assert lines[-1] == f"This is a recording of 4 frames, all taken at once. {POINTER}"


def test_a_scene_is_the_frame_and_a_picture_is_its_cause(log, tmp_path):
    for name, left in (("frame.json", 410), ("frame.svg", 395)):
        assert sepaxis("export", log, "--frame", 373, "-o", tmp_path / name).status == 0
        assert read_scene(tmp_path / name).scene.item("bullet").shape.bounds.min_x == left
    assert POINTER in sepaxis("export", log, "-o", tmp_path / "all.json").err


def test_hidden_tiles_are_told_of_and_can_be_switched_on_by_number(tmp_path):
    level, log = tmp_path / "map.tmx", tmp_path / "play.log"
    level.write_text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="200">'
        '<layer name="Main" width="2" height="1"><data encoding="csv">7,12</data></layer></map>'
    )
    log.write_text(shots(-20, -5, 10.5, 25))
    status, out, _ = sepaxis("scan", log, "--level", level)
    assert status == 0 and """left out the level's 2 hidden shapes, in "Main".""" in out
    status, out, _ = sepaxis("scan", log, "--level", level, "--layer", "tile 7")
    assert status == 1 and "bullet tunnels through Main 0,0" in out and "1 hidden shape," in out
    assert "Main (2). --layer NAME switches one on.\nFor one tile" in sepaxis("solve", level)[1]


def test_a_logged_shape_replaces_a_hidden_one_of_its_name(log, tmp_path):
    level = tmp_path / "level.json"
    hidden = [{"name": "bullet", "type": "circle", "center": [0, 0], "radius": 1}]
    level.write_text(json.dumps({"version": 2, "shapes": [], "hidden": hidden}))
    assert "bullet tunnels through wall" in sepaxis("scan", log, "--level", level)[1]


@pytest.mark.parametrize("has_rival", [False, True])
def test_a_gif_reads_no_further_than_it_must_and_is_the_same(log, monkeypatch, has_rival):
    """With a rival, only an answer long after the range tells which shape to follow."""
    lines = []
    for n in range(200):
        shapes = [
            {"name": name, "type": "circle", "center": [n, y], "radius": 1}
            for name, y in [("lift", 9)] * has_rival + [("ball", 0)]
        ]
        answers = [{"a": "ball", "b": "lift", "mtv": [0, 1]}] * (has_rival and n == 100)
        lines.append(json.dumps({"frame": n, "shapes": shapes, "answers": answers}) + "\n")
    log.write_text("".join(lines))
    export = "export", log, "--frames", "3-5", "--size", "200x150", "-o"
    assert sepaxis(*export, log.with_name("whole.gif")).status == 0

    read, read_on = [], feed.Feed.read_on
    monkeypatch.setattr(feed, "PIECE_BYTES", 100)
    monkeypatch.setattr(feed.Feed, "read_on", lambda one: read_on(one) or read.append(one.percent))
    assert sepaxis(*export, log.with_name("part.gif")).status == 0
    assert read[-1] < (55 if has_rival else 6)
    assert log.with_name("part.gif").read_bytes() == log.with_name("whole.gif").read_bytes()
