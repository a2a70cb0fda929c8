"""What `solve` and `export` say of contacts, rays, spin and one shape against all."""

import json
from dataclasses import replace

import pytest

from app.document.scene import Item, Scene
from app.formats.files import read_scene
from geometry import Capsule, Circle, Segment, Vec
from tests.cli.running import refusal, saved, sepaxis
from tests.fixtures.scenes import BOXES, box, scene_of

LEVEL = Scene(
    (
        Item("player", box(1.25, -0.5, 2.25, 1.5), motion=Vec(8, 0)),
        Item("left", box(0, -2, 2, 0)),
        Item("right", box(2, -2, 8, 0)),
        Item("coin", Circle((1.75, 2), 1), sensor=True),
        Item("wall", box(6.25, 0, 8, 4)),
    )
)
RAYS = replace(
    LEVEL,
    items=(
        *LEVEL.items,
        Item("down", Segment((1.75, 5.5), (1.75, -2.5)), ray=True),
        Item("short", Segment((4, 1), (5, 1)), ray=True),
        Item("far", Segment((4, 1), (5, 1)), ray=True, endless=True),
        Item("buried", Segment((7, 1), (9, 1)), ray=True),
    ),
)


def solved(folder, scene, *options):
    status, out, _ = sepaxis("solve", saved(folder, scene), "--json", *options)
    assert status == 0
    return json.loads(out)


def test_the_pair_in_focus_has_its_contacts(tmp_path):
    (pair,) = solved(tmp_path, BOXES)["pairs"]
    assert (pair["normal"], pair["crossings"]) == ([-1, 0], [[4, 1], [4, 3]])
    assert pair["contacts"] == [
        {"on_a": [4, 1], "on_b": [3, 1], "depth": 1},
        {"on_a": [4, 3], "on_b": [3, 3], "depth": 1},
    ]
    assert sepaxis("solve", tmp_path / "scene.json", "--contacts").out.splitlines()[3:] == [
        "  normal    (-1, 0)",
        "  contact   (4, 1) to (3, 1), depth 1",
        "  contact   (4, 3) to (3, 3), depth 1",
        "  crossing  (4, 1)",
        "  crossing  (4, 3)",
    ]


def test_a_pair_that_is_apart_has_its_closest_points(tmp_path):
    scene = scene_of(Capsule((0, 0), (0, 2), 1), Circle((5, 1), 1))
    (pair,) = solved(tmp_path, scene)["pairs"]
    assert pair["closest"] == [[1, 1], [4, 1]]
    assert (pair["normal"], pair["contacts"], pair["crossings"]) == (None, [], [])


def test_a_parting_does_not_block_and_a_spin_alone_can_hit(tmp_path):
    parting = Scene((Item("A", box(0, 0, 1, 1), motion=Vec(-1, 0)), Item("B", box(1, 0, 2, 1))))
    impact = solved(tmp_path, parting)["pairs"][0]["impact"]
    assert (impact["time"], impact["blocking"], impact["point"][0]) == (0, False, 1)
    hand = Item("A", Segment((0, 0), (4, 0)), spin=360, pivot=Vec(0, 0))
    impact = solved(tmp_path, Scene((hand, Item("B", box(-1, 2, 0, 3)))))["pairs"][0]["impact"]
    assert (impact["time"], impact["blocking"]) == (pytest.approx(0.25, abs=1e-9), True)


def test_each_ray_has_its_first_solid_hit_and_is_in_no_pair(tmp_path):
    data = solved(tmp_path, RAYS, "--all")
    down, short, far, buried = data["rays"]
    assert down == {
        "ray": "down",
        "hit": {
            "shape": "player",
            "fraction": 0.5,
            "point": [1.75, 1.5],
            "normal": [0, 1],
            "inside": False,
            "case": "enters",
        },
        "sensors": ["coin"],
    }
    assert (short["hit"], far["hit"]["shape"], far["hit"]["fraction"]) == (None, "wall", 2.25)
    assert [buried["hit"][key] for key in ("fraction", "normal", "inside")] == [0, None, True]
    assert len(data["pairs"]) == 10
    assert "buried starts inside wall" in sepaxis("solve", tmp_path / "scene.json").out


def test_the_mover_comes_from_the_option_or_the_scene(tmp_path):
    mover = solved(tmp_path, LEVEL, "--mover", "player")["mover"]
    assert mover == solved(tmp_path, replace(LEVEL, mover="player"))["mover"]
    cast = mover.pop("cast")
    assert mover == {
        "name": "player",
        "meets": ["left", "right", "coin"],
        "depth": 0.5,
        "mtv": [0, 0.5],
        "seams": ["right"],
    }
    assert (cast["shape"], cast["time"], cast["normal"]) == ("wall", 0.5, [-1, 0])
    assert "mover" not in solved(tmp_path, LEVEL)
    text = sepaxis("solve", tmp_path / "scene.json", "--mover", "player").out
    assert "seam      right alone pushes by (-0.25, 0), through an edge that a" in text


@pytest.mark.parametrize(("name", "cause"), [("hero", "is not the name"), ("down", "is a ray")])
def test_a_mover_that_is_no_shape_is_refused(tmp_path, name, cause):
    assert f'--mover: "{name}" {cause}' in refusal("solve", saved(tmp_path, RAYS), "--mover", name)


def test_a_radius_on_a_segment_is_warned_of(tmp_path):
    wall = Item("wall", Segment((0, 0), (1, 0)), extra={"radius": 5})
    (warning,) = solved(tmp_path, Scene((wall, LEVEL.items[0])))["warnings"]
    assert '"capsule"' in warning


@pytest.mark.parametrize("suffix", [".png", ".svg", ".md", ".json", ".pdf", ".gif"])
@pytest.mark.parametrize("options", [(), ("--mover", "player")], ids=["ray", "mover"])
def test_every_export_takes_a_ray_or_a_mover(tmp_path, suffix, options):
    out, size = tmp_path / f"out{suffix}", ("--size", "320x240") * (suffix != ".pdf")
    assert sepaxis("export", saved(tmp_path, RAYS), "-o", out, *size, *options).status == 0
    if suffix in (".pdf", ".gif"):
        assert out.read_bytes()[:3] in (b"%PD", b"GIF")
    else:
        again = read_scene(out).scene
        assert (again.items, again.probe.name) == (RAYS.items, "player" if options else "down")
    if suffix == ".md":
        assert ("player against all" if options else "down hits player") in out.read_text("utf-8")
