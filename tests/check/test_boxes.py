"""`--boxes`, for a function that knows only axis-aligned boxes."""

import json

import pytest

from tests.cli.running import refusal, sepaxis

SWEPT_BOXES = """
def sweep(a, b, motion):
    enter, leave = 0.0, 1.0
    for axis, speed in enumerate(motion):
        low, high = b[0][axis] - a[2][axis], b[2][axis] - a[0][axis]
        if speed:
            first, last = sorted((low / speed, high / speed))
            enter, leave = max(enter, first), min(leave, last)
        elif MINDS_A_STILL_AXIS and not low <= 0 <= high:
            return None
    return enter if enter <= leave else None
"""


def checked(folder, right, *options):
    file = folder / "boxes.py"
    file.write_text(f"MINDS_A_STILL_AXIS = {right}\n{SWEPT_BOXES}", encoding="utf-8")
    return sepaxis("check", f"{file}:sweep", "--kind", "sweep", "--cases", 300, *options)


def test_a_right_swept_box_passes_and_a_wrong_one_fails_on_two_boxes(tmp_path):
    assert checked(tmp_path, True, "--boxes").status == 0
    assert checked(tmp_path, False, "--boxes", "-o", tmp_path / "bug.json").status == 1
    for shape in json.loads((tmp_path / "bug.json").read_bytes())["shapes"]:
        assert [len(set(side)) for side in zip(*shape["points"], strict=True)] == [2, 2]


@pytest.mark.parametrize("seed", range(4))
def test_a_short_run_has_level_motions_that_pass_by(tmp_path, seed):
    assert checked(tmp_path, False, "--boxes", "--cases", 100, "--seed", seed).status == 1


def test_boxes_are_not_concave():
    assert "--boxes goes with none of" in refusal("check", "x.py:f", "--boxes", "--concave")
