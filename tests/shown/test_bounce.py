"""A bounce is a ray like any other, wherever the first ray's tip is."""

from dataclasses import replace

import pytest

from app.document.scene import Item
from app.explain.marks import Arrow
from geometry import Circle
from tests.geometry.samples import box
from tests.shown.observing import shown
from tests.shown.pairs import near, printed
from tests.shown.test_ray_marks import EVERYTHING, ray_scene, row

FLOOR = Item("floor", box(-20, -1, 20, 0))
ROOF = Item("roof", box(-20, 8, 20, 9))


@pytest.mark.parametrize("reach", [0.25, 1, 3], ids=["tip before", "tip on", "tip beyond"])
def test_the_new_direction_is_as_long_as_the_old_one(reach):
    tip = (-4 + 4 * reach, 2 - 2 * reach)
    view = shown(ray_scene((-4, 2), tip, FLOOR, ROOF, endless=True, overlays=EVERYTHING))
    assert row(view, "Direction") == printed(4 * reach, 2 * reach)
    assert row(view, "At") == printed(16, 8)


@pytest.mark.parametrize(
    ("sensor", "name", "at"), [(False, "coin", (3, 3)), (True, "roof", (8, 8))]
)
def test_a_sensor_does_not_stop_the_bounce(sensor, name, at):
    coin = Item("coin", box(3, 2, 5, 5), sensor=sensor)
    view = shown(ray_scene((-2, 2), (1, -1), FLOOR, ROOF, coin, overlays=EVERYTHING))
    (bounce,) = view.find(Arrow, dashed=True)
    assert (bounce.start, bounce.end) == ((0, 0), near(at))
    assert f"Next hit | {name}" in view.inspector


def test_nothing_bounces_off_a_sensor():
    ball = Item("ball", Circle((0, 0), 1))
    for item in (ball, replace(ball, sensor=True)):
        view = shown(ray_scene((-4, 0.5), (4, 0.5), item, overlays=EVERYTHING))
        assert bool(view.find(Arrow, dashed=True)) != item.sensor
