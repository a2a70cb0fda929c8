"""`solve` on scenes with many pairs."""

import json
from dataclasses import replace

import pytest

import geometry
from app.cli import console
from app.document.scene import Item
from app.formats.write import answers
from geometry import Segment
from tests.cli.running import saved, sepaxis
from tests.fixtures.scenes import BOXES, scene_of
from tests.geometry.crowds import pile


@pytest.fixture
def piled(tmp_path):
    return saved(tmp_path, scene_of(*pile(10)))


def names(line):
    return [pair["a"] + pair["b"] for pair in json.loads(line)["pairs"]]


@pytest.mark.parametrize(("options", "shown"), [((), "A and B overlap"), (("--json",), '"b": "B"')])
def test_the_pair_in_focus_is_out_before_the_search_starts(piled, monkeypatch, options, shown):
    said, before_search = [], []
    index = answers.ShapeIndex
    monkeypatch.setattr(console, "say", lambda text, end: said.append(text))
    monkeypatch.setattr(answers, "ShapeIndex", lambda s: before_search.extend(said) or index(s))
    sepaxis("solve", piled, *options)
    assert shown in "".join(before_search)


def test_a_pile_at_the_limit_is_answered(piled, monkeypatch):
    monkeypatch.setattr(answers, "MAX_CLOSE_PAIRS", 45)
    status, out, _ = sepaxis("solve", piled, "--json")
    assert (status, len(set(names(out)))) == (0, 45)
    assert out == json.dumps(json.loads(out)) + "\n"


def test_a_larger_pile_is_refused_untested_and_its_line_is_whole(piled, tmp_path, monkeypatch):
    monkeypatch.setattr(answers, "MAX_CLOSE_PAIRS", 44)
    monkeypatch.setattr(geometry, "relate", pytest.fail)
    (tmp_path / "next").mkdir()
    status, out, err = sepaxis("solve", piled, saved(tmp_path / "next", BOXES), "--json")
    refused, following = out.splitlines()
    assert (status, names(refused), names(following)) == (2, ["AB"], ["AB"])
    assert "--focus-only" in json.loads(refused)["error"]
    assert "more than 44 pairs" in err
    status, out, _ = sepaxis("solve", piled, "--json", "--focus-only")
    assert (status, names(out)) == (0, ["AB"])


@pytest.mark.parametrize("options", [(), ("--all",)])
def test_a_ray_is_in_no_pair(tmp_path, options):
    scene = scene_of(*pile(3))
    ray = Item("ray", Segment((-5, 0), (5, 0)), ray=True)
    path = saved(tmp_path, replace(scene, items=(ray, *scene.items)))
    assert names(sepaxis("solve", path, "--json", *options).out) == ["AB", "AC", "BC"]
