"""The user has the last word on a paste: joining its points, and placing its shapes."""

import math
import random
from dataclasses import replace

import pytest

from app.document.scene import Item
from app.explain import deepest
from app.explain.deepest import deepest_pair
from app.explain.engine.answer import EngineAnswer
from app.explain.pair.verdicts import collision_of
from app.ui.actions import files
from geometry import Capsule, Circle, Polygon, Relation, Segment, collide, paced
from tests.fixtures import reports
from tests.shown.observing import painted_in_window
from tests.ui.driver import scene_of, square
from tests.ui.test_debugging import paste

TURNING = """\
ship pos=(10, 0) angle=1.5 verts=[(0, -1), (8, 0), (0, 1)]
floor=[(0, -9), (30, -9), (30, -8), (0, -8)]
rock=[(8, 5), (13, 5), (13, 9), (8, 9)]
"""


def select(app, *names):
    for index, name in enumerate(names):
        app.click(app.shape(name).center, shift=index > 0)
        app.draw()


def on_screen(app):
    return " ".join(text.text for text in painted_in_window(app).texts)


def test_six_points_are_joined_into_a_plank_and_a_beam(app):
    paste(app, reports.SIX_POINTS)
    points = app.scene.items
    assert app.gui.find("join") is None
    select(app, "corner_a", "corner_b", "corner_c", "corner_d")
    assert app.gui.find("join-ray") is None
    app.press_control("join")
    select(app, "beam_end_a", "beam_end_b")
    app.press_control("join")
    assert app.shape("beam_end") == Segment((500, 100), (500, 300))
    assert app.shape("corner") == Polygon([item.shape.center for item in points[:4]])
    assert app.relation is Relation.OVERLAPPING
    assert collision_of(app.session.story).depth == pytest.approx(92.28654656)
    app.keys("ctrl+z", "ctrl+z")
    assert app.scene.items == points


def test_a_ray_goes_from_the_first_selected_point_to_the_second(app):
    paste(app, reports.ROOM_AND_TWO_POINTS)
    select(app, "target", "source")
    app.press_control("join-ray")
    assert app.scene.probe.ray
    assert app.scene.probe.shape == Segment((20, 5), (9.009702, 9.002425))
    assert len(app.scene.items) == 2


def test_a_segment_of_two_points_meets_the_room(app):
    paste(app, reports.ROOM_AND_TWO_POINTS)
    select(app, "source", "target")
    app.keys("shift+j")
    assert app.relation is Relation.OVERLAPPING
    assert collision_of(app.session.story).depth == pytest.approx(0.990298)


def test_the_bar_hides_no_point(app):
    paste(app, "left=(0, 9)\nright=(4, 9)\nbelow=(2, 8.2)\nfar=(2, 0)")
    select(app, "left", "right")
    bar = app.gui.find("join-bar").box
    assert not any(bar.contains(app.at(item.shape.center).at) for item in app.scene.items)


def test_points_that_were_wrongly_taken_for_a_polygon_can_be_split(app):
    paste(app, "p1=(0, 0) p2=(4, 4) p3=(0, 4) p4=(4, 0)")
    app.keys("ctrl+a", "/")
    app.type("split into")
    app.keys("enter")
    assert [item.shape.center for item in app.scene.items] == [(0, 0), (4, 4), (0, 4), (4, 0)]


def test_poses_are_applied_and_a_switch_undoes_that(app):
    paste(app, reports.TWO_CAPSULES)
    placed = app.scene
    assert app.shape("upright") == Capsule((300, 92), (300, 108), 8)
    assert (app.scene.item("flat").motion, app.scene.doubts) == ((-100, 0), ())
    app.press_control("paste:poses")
    assert app.shape("upright") == app.shape("flat") == Capsule((-8, 0), (8, 0), 8)
    assert "This may change the verdict" in on_screen(app)
    app.keys("ctrl+z")
    assert app.scene == placed
    app.press_control("paste:poses")  # The switch has followed the undo.
    assert app.shape("upright") == Capsule((-8, 0), (8, 0), 8)
    app.press_control("paste:poses")
    assert (app.scene.items, app.scene.doubts) == (placed.items, ())


def test_an_unclear_angle_is_asked_about(app):
    paste(app, TURNING)
    assert app.shape("ship").points[1] == (18, 0)
    assert "Is the angle 1.5 in degrees or in radians?" in on_screen(app)
    app.press_control("paste:unit:Radians")
    assert app.shape("ship").points[1] == pytest.approx((10 + 8 * math.cos(1.5), 8 * math.sin(1.5)))
    assert (app.scene.pair, app.scene.doubts) == (("ship", "rock"), ())
    assert "Is the angle" not in on_screen(app)
    app.press_control("paste:unit:Degrees")
    assert app.shape("ship").points[1].y == pytest.approx(8 * math.sin(math.radians(1.5)))


def test_vertices_in_world_coordinates_are_not_moved_again(app):
    paste(app, "ship pos=(10, 20) verts=[(9, 19), (12, 19), (10, 22)]")
    assert (app.shape("ship").points[0], app.scene.doubts) == ((9, 19), ())
    app.press_control("paste:poses")
    assert app.shape("ship").points[0] == (19, 39)


def test_the_doubt_of_a_saved_scene_is_shown_until_it_is_dismissed(app):
    app.show(scene_of(square(0, 0), square(1, 1), doubts=("A pond is missing.",)))
    assert "A pond is missing." in on_screen(app)
    app.press_control("doubts:dismiss")
    assert "A pond is missing." not in on_screen(app)


def test_the_doubt_of_a_level_can_be_dismissed_after_a_paste(app):
    app.show(scene_of(square(0, 0), square(1, 1), doubts=("A pond is missing.",)))
    paste(app, "crate = [(0, 0), (2, 0), (0, 2)]")
    app.press_control("doubts:dismiss")
    assert app.scene.doubts == ()


CROWD = "a=Rect(0, 0, 4, 4) b=Rect(3.5, 0, 4, 4) c=Rect(20, 0, 4, 4) d=Rect(22, 1, 4, 4) eye=(2, 2)"


def test_a_paste_focuses_on_the_deepest_overlap(app):
    paste(app, CROWD)
    assert app.scene.pair == ("c", "d")
    paste(app, CROWD)
    assert app.scene.pair == ("c 2", "d 2")


def test_an_opened_file_is_read_like_a_paste(app, tmp_path):
    (tmp_path / "crowd.txt").write_text(CROWD + "\n" + TURNING.replace("1.5", "0"))
    files.open_path(app.session, tmp_path / "crowd.txt")
    app.draw()
    assert app.scene.pair == ("c", "d")
    assert (app.shape("eye"), app.shape("ship").points[1]) == (Circle((2, 2), 0), (18, 0))


@pytest.mark.parametrize("seed", range(5))
def test_the_deepest_pair_is_that_of_trying_them_all(seed):
    spot = random.Random(seed).uniform
    items = [
        Item(str(n), Capsule((x := spot(0, 30), y := spot(0, 30)), (x + 3, y + spot(-4, 4)), 1))
        for n in range(30)
    ]
    pairs = [(a, b) for index, a in enumerate(items) for b in items[index + 1 :]]
    a, b = max(pairs, key=lambda pair: collide(pair[0].shape, pair[1].shape).depth)
    assert deepest_pair(items) == (a.name, b.name)
    assert deepest_pair([replace(item, sensor=True) for item in items]) is None


def test_the_search_of_a_pile_is_bounded_and_can_be_stopped(monkeypatch):
    pile = [Item(str(n), Segment((n / 999, 0), (9 + n / 999, 9))) for n in range(600)]
    tried, offers = [], []
    monkeypatch.setattr(deepest, "collide", lambda a, b: tried.append(a) or collide(a, b))
    with paced(lambda: offers.append(None)):
        assert deepest_pair(pile) is None
    assert 0 < len(tried) <= deepest.MOST_STEPS + 1
    assert len(offers) >= len(tried)


def test_an_answer_agrees_within_the_digits_of_the_pasted_shapes(app):
    player = "[(177.21, 132.00), (197.21, 132.00), (197.21, 160.00), (177.21, 160.00)]"
    paste(app, f"player={player} roof=[(96, 96), (256, 96), (256, 160)]")
    app.fill_in("claim", "(-1.547, 3.867)")
    app.draw()
    assert app.session.story.analysis.find(EngineAnswer).right
