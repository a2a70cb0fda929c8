import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from app.explain.pair.verdicts import collision_of
from app.explain.questions import analyse, story_of
from app.formats.write.export import ExportOptions, render
from app.formats.write.gif import MAX_STEPS
from geometry import Polygon, Vec
from tests.fixtures.scenes import BOXES, CROSS, box, scene_of

SMALL = ExportOptions(size=(400, 260))


def frames_of(scene, progress=None):
    animation = Image.open(io.BytesIO(render(scene, ".gif", SMALL, progress)))
    assert animation.info["loop"] == 0
    return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(animation)]


def stills(frames):
    return [frame for frame, milliseconds in frames if milliseconds >= 1000]


def figure(scene, step):
    return Image.open(io.BytesIO(render(scene, ".png", replace(SMALL, step=step)))).convert("RGB")


def difference(one, other):
    """The share of pixels that differ by more than a palette can explain."""
    strong = ImageChops.difference(one, other).convert("L").point(lambda value: value > 24)
    return ImageStat.Stat(strong).mean[0]


@pytest.mark.parametrize("scene", [BOXES, CROSS])
def test_it_rests_on_each_step_in_order_and_moves_between_them(scene):
    reported = []
    frames = frames_of(scene, lambda *counts: reported.append(counts))
    count = analyse(scene).step_count
    assert len(frames) > len(stills(frames)) == count
    for step, still in enumerate(stills(frames), start=1):
        assert difference(still, figure(scene, step)) < 0.001
    assert reported == [(done, count) for done in range(count + 1)]


def test_a_polygon_with_many_axes_stays_short_and_shows_the_one_that_decides():
    scene = scene_of(Polygon(Vec(5, 0).rotated(i / 16) for i in range(100)), box(-1, -9, 1, -4))
    # The first axis takes five steps, and each later one takes one.
    deciding = 5 + collision_of(story_of(scene)).sat.deciding
    assert deciding > MAX_STEPS
    frames = stills(frames_of(scene))
    assert len(frames) == MAX_STEPS
    assert difference(frames[-2], figure(scene, deciding)) < 0.001
    assert difference(frames[-1], figure(scene, analyse(scene).step_count)) < 0.001


def test_a_scene_without_a_pair_is_one_frame():
    assert len(frames_of(scene_of())) == 1
