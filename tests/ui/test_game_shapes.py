"""Capsules, points, rays, spin and one shape against all, as the user handles them."""

import math
from dataclasses import replace

import pytest

from app.document.scene import Claim, Item, Scene, View
from app.document.schema import scene_from_data, scene_to_data
from app.explain.report import working_lines
from app.formats.write.markdown import report
from app.render.pixels import Pixel
from app.ui.actions.focus import follow_selection
from app.ui.events import Pointer
from app.ui.tools.moving import motion_tip, spin_handle
from geometry import Capsule, Circle, Polygon, Relation, RoundedPolygon, Segment, Vec, relate
from tests.fixtures.scenes import box

VIEW = View(Vec(4, 2), 16, 12)
FLOOR = Item("floor", box(-2, -2, 10, 0))
TILES = [Item(f"tile {x}", box(x, -2, x + 2, 0)) for x in (0, 2, 4)]


def show(app, *items, **settings):
    app.show(Scene(items, view=VIEW, **settings))


def told(app):
    return "\n".join(working_lines(app.scene))


def test_a_capsule_is_drawn_from_end_to_end_and_its_rim_sets_the_radius(app):
    show(app, FLOOR)
    app.keys("u")
    app.drag((1, 3), (5, 3))
    assert app.shape("A") == Capsule((1, 3), (5, 3), 0.5)
    app.drag((3, 3.5), (3.2, 5))
    assert app.shape("A") == Capsule((1, 3), (5, 3), 2)


def test_a_radius_rounds_a_segment_or_polygon_and_0_turns_it_back(app):
    for sharp, kind in (Segment((0, 2), (4, 3)), Capsule), (box(0, 2, 2, 4), RoundedPolygon):
        show(app, Item("A", sharp), FLOOR)
        app.fill_in("radius:r", "1/4")
        assert (type(app.shape("A")), app.shape("A").radius) == (kind, 0.25)
        app.fill_in("radius:r", "0")
        assert app.shape("A") == sharp


def test_a_capsule_snaps_onto_the_floor_and_solid_keeps_it_there(app):
    show(app, Item("A", Capsule((2, 3), (2, 5), 0.75)), FLOOR)
    app.drag((2, 4), (2, 1.8))
    assert relate(app.shape("A"), FLOOR.shape) is Relation.TOUCHING
    app.keys("d")
    app.drag((2, 1.75), (5, 0.25))
    assert app.shape("A").points[0] == pytest.approx((5, 0.75), abs=0.03)
    assert app.relation is not Relation.OVERLAPPING


def test_a_point_is_placed_by_a_click_and_dragged_whole(app):
    show(app, FLOOR)
    app.keys("shift+o")
    app.click((3, 3))
    assert app.shape("A") == Circle((3, 3), 0)
    app.drag((3, 3), (4, -1))
    assert app.shape("A") == Circle((4, -1), 0)


def test_a_ray_selected_with_a_shape_is_not_paired_with_it(app):
    show(app, *TILES, Item("ray", Segment((3, 4), (3, -4)), ray=True), pair=("tile 0", "tile 2"))
    app.session.editor.select(["ray", "tile 4"])
    follow_selection(app.session)
    assert (app.scene.probe.name, app.scene.pair) == ("ray", ("tile 0", "tile 2"))
    assert scene_from_data(scene_to_data(app.scene)) == app.scene


def test_a_ray_takes_the_focus_and_keeps_it_while_its_target_is_dragged(app):
    show(app, *TILES)
    app.keys("shift+r")
    app.drag((3, 4), (3, -4))
    assert (app.scene.probe.name, app.scene.probe.ray) == ("A", True)
    assert "tile 2" in working_lines(app.scene)[0]
    app.drag((2.5, -1), (2.5, 1))
    app.drag((3, -4), (3, -3))
    assert (app.scene.probe.name, app.shape("A")) == ("A", Segment((3, 4), (3, -3)))
    app.press_control("question:One pair")
    assert app.scene.focus is not None
    app.press_control("question:Ray")
    app.press_control("shape:endless")
    assert app.scene.probe.endless


def test_a_ray_cannot_lose_its_direction_or_gain_a_vertex(app):
    ray = Item("R", Segment((0, 3), (4, 3)), ray=True)
    show(app, ray, FLOOR)
    app.drag((4, 3), (0, 3))
    assert "a ray needs a direction" in app.notice
    app.click((2, 3))
    app.keys("i", "0")
    assert app.scene.item("R") == ray


@pytest.mark.parametrize("open_to_all", [{"sensor": True}, {"ray": True}])
def test_solid_lets_a_shape_through_a_sensor_or_a_ray(app, open_to_all):
    show(app, Item("A", box(0, 1, 2, 3)), Item("gate", Segment((4, 0), (4, 5)), **open_to_all))
    app.keys("d")
    app.drag((1, 2), (7, 2))
    assert app.shape("A").bounds.center == pytest.approx((7, 2), abs=0.03)


@pytest.mark.parametrize("y_down", [False, True])
def test_circling_the_spin_handle_adds_up_from_x_towards_y(app, y_down):
    show(app, Item("A", box(0, 2, 2, 3), motion=Vec(4, 0)), FLOOR, y_down=y_down)
    item = app.scene.item("A")
    handle = spin_handle(item, app.session.camera)
    arm = app.session.camera.to_world(handle) - motion_tip(item)
    app.bench.press(Pointer(handle))
    for degrees in range(30, 451, 30):
        at = app.at(motion_tip(item) + arm.rotated(math.radians(degrees)))
        app.bench.move(at)
    app.bench.release(at)
    assert app.scene.item("A") == replace(item, spin=450)
    app.drag((1, 2.5), (0, 2))
    assert app.scene.item("A") == replace(item, spin=450, pivot=Vec(0, 2))
    app.keys("ctrl+z", "ctrl+z")
    assert app.scene.item("A") == item


def test_the_time_slider_shows_a_moment_and_is_no_edit(app):
    show(app, Item("A", box(0, 2, 2, 3), motion=Vec(0, -4), spin=90), FLOOR)
    app.press_control("sweep-time")
    assert app.scene.sweep_time == 0.5
    slider = app.gui.find("sweep-time").box
    app.drag_pixels(slider.center, slider.center + Pixel(900, 0))
    app.keys("{")
    assert app.scene.sweep_time == 0.95
    app.press_control("sweep-time:close")
    assert app.scene.sweep_time is None and not app.session.editor.document.unsaved


def test_against_all_pushes_out_of_everything_and_leads_back_to_a_pair(app):
    show(app, Item("player", box(1.25, -0.5, 2.25, 1.5)), *TILES, pair=("player", "tile 4"))
    app.press_control("question:Against all")
    assert "seam" in told(app)
    app.press_control("push-out")
    assert app.shape("player") == box(1.25, 0, 2.25, 2)
    app.press_control("question:One pair")
    assert [item.name for item in app.scene.focus] in (["player", "tile 0"], ["player", "tile 2"])


def test_the_key_for_against_all_turns_to_a_shape_that_was_just_drawn_and_then_back_to_a_pair(app):
    show(app, Item("player", box(7, 3, 8, 5)), *TILES, mover="player")
    app.keys("r")
    app.drag((1.5, -0.5), (2.5, 1.5))
    drawn = app.scene.items[-1].name
    app.keys("shift+a")
    assert app.scene.probe.name == drawn != "player"
    app.keys("shift+a")
    assert app.scene.probe is None and drawn in [item.name for item in app.scene.focus]


def test_a_push_that_lands_in_a_third_shape_says_so_until_something_moves(app):
    roof = Item("roof", Polygon([(0, 1.75), (4, 1.75), (4, 4)]))
    show(app, Item("player", box(1, -0.5, 2, 1.5)), FLOOR, roof)
    app.keys("o")
    landing = app.session.inspection.landing_in(app.scene)
    assert landing == "After that push, player is inside roof."
    app.press_control("against-all")
    assert app.scene.mover == "player"
    app.keys("o")
    assert app.session.inspection.landing_in(app.scene) == ""


def test_chips_keep_their_places_when_the_pair_changes(app):
    ell = Polygon([(0, 0), (5, 0), (5, 1), (1, 1), (1, 4), (0, 4)])
    line, places = Segment((0, 0), (3, 3)), {}
    for first, second in (box(0, 0, 2, 2), FLOOR.shape), (ell, line), (line, line.moved(Vec(1, 0))):
        show(app, Item("A", first), Item("B", second))
        for spot in app.gui.hotspots:
            if spot.id.startswith("chip:"):
                assert places.setdefault(spot.id, spot.box) == spot.box, spot.id
    assert {"chip:minkowski", "chip:sweep", "chip:mtv"} <= places.keys()


def test_a_mover_can_be_pushed_and_its_code_copied_during_the_steps(app):
    show(app, Item("player", box(1.25, -0.5, 2.25, 1.5)), *TILES, mover="player", step=2)
    app.press_control("copy-code")
    assert "def " in app.host.clipboard()
    app.press_control("push-out")
    assert app.shape("player") == box(1.25, 0, 2.25, 2)


def test_a_coming_hit_is_the_headline_and_where_the_slider_starts(app):
    show(app, FLOOR, Item("ball", Circle((1, 3), 1), motion=Vec(0, -8)))
    assert working_lines(app.scene)[:3] == [
        "ball will hit floor",
        "Distance at the start: 2.00",
        "Hits at: t = 0.250",
    ]
    assert report(app.scene).startswith("## `ball` will hit `floor`")
    app.keys("}")
    assert app.scene.sweep_time == 0.3


def test_a_ray_that_stops_short_says_what_lies_past_its_tip(app):
    show(app, Item("R", Segment((1, 3), (1, 1)), ray=True), FLOOR)
    assert "Past its tip it would hit floor at t = 1.500." in told(app)


def test_a_pasted_report_keeps_its_mover_and_the_engines_answer(app):
    player, claim = Item("player", box(1.25, -0.5, 2.25, 1.5)), Claim(True, Vec(-0.25, 0))
    app.host.text = report(Scene((*TILES, player), mover="player", claim=claim))
    app.keys("ctrl+v")
    assert (app.scene.probe, app.scene.claim) == (player, claim)


def test_the_copied_test_of_a_seam_does_not_list_the_mover_as_an_obstacle(app):
    player = Item("player", box(1.25, -0.5, 2.25, 1.5))
    show(app, replace(player), *TILES, mover="player")  # An equal scene leaves its level behind.
    show(app, player, *TILES, mover="player")
    app.keys("ctrl+shift+t")
    assert '# "tile 2"' in app.host.clipboard() and '# "player"' not in app.host.clipboard()
    app.keys("ctrl+shift+c")
    assert app.host.clipboard().startswith("## `player` against all")
