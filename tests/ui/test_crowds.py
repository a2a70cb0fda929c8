"""Scenes too large to paint or to edit within one frame."""

import io
import weakref
from dataclasses import replace
from unittest.mock import Mock, patch

import pytest
from PIL import Image, ImageChops

from app.document.annotations import Annotation
from app.document.scene import Item, Scene, View
from app.explain.meetings import Meetings
from app.explain.questions import story_of
from app.render import bystanders, crowd_map, scribbles
from app.render.camera import Camera
from app.render.canvas import Canvas, Shot
from app.render.crowd import Batch
from app.render.grid import grid_numbers
from app.render.pen import Pen
from app.render.skia_backend import surfaces
from app.render.theme import LIGHT
from app.ui.actions import changing
from app.ui.events import Wheel
from app.ui.state import leftovers
from app.ui.tools import dragging, picking
from geometry import Polygon, Relation, Vec, relate
from tests.geometry.samples import regular
from tests.shown.observing import frame_on_screen, fresh_frame, solving_in_background
from tests.ui.driver import Driver, scene_of, square
from tests.ui.projecting import texts_on
from tests.ui.screen import PlainSurface, picture_on

STROKES = 5


def level(columns=30, rows=24):
    """Tiles that touch in pairs, named by column and row."""
    places = [(x, y) for y in range(rows) for x in range(columns)]
    return Scene(tuple(Item(f"{x},{y}", square(3 * x - x % 2, 3 * y)) for x, y in places))


@pytest.fixture
def painted(monkeypatch):
    """The batches that are drawn. The clock decides nothing."""
    monkeypatch.setattr(crowd_map, "PAINT_BUDGET", 60)
    monkeypatch.setattr(crowd_map, "MOST_STROKES", STROKES)
    batches, draw = [], Batch.draw

    def counted(batch, *arguments, **keywords):
        batches.append(batch)
        draw(batch, *arguments, **keywords)

    monkeypatch.setattr(Batch, "draw", counted)
    return batches


@pytest.fixture
def crowd(app, painted):
    app.show(level())
    frame_on_screen(app)
    painted.clear()
    return app


@pytest.fixture
def slow_edits(app, monkeypatch):
    monkeypatch.setattr(changing, "EDIT_BUDGET", -1)
    app.host.jobs.slow = True


def one_frame(app):
    app.screen.show(app.bench.draw)
    return app.screen.image.convert("RGB")


def color_at(app, picture, point):
    return picture.getpixel(tuple(map(int, app.at(point).at)))


CHANGES = {
    "pan": lambda app: app.keys("left"),
    "zoom": lambda app: app.bench.scroll(app.at((40, 40)), Wheel(0, 2)),
    "deep zoom": lambda app: [app.bench.scroll(app.at((42, 42)), Wheel(0, 6)) for _ in range(4)],
    "theme": lambda app: app.keys("t"),
    "drag": lambda app: app.drag((43, 43), (47.3, 44.6)),
    "drag in progress": lambda app: app.drag((43, 43), (47.3, 44.6), release=False),
    "delete": lambda app: (app.click((43, 43)), app.keys("delete")),
    "turn all": lambda app: app.keys("ctrl+a", "q"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_crowd_is_painted_a_part_in_each_frame_and_settles_on_the_true_picture(
    crowd, painted, change
):
    before = frame_on_screen(crowd)
    CHANGES[change](crowd)
    one_frame(crowd)
    assert len(painted) <= STROKES
    crowd.finish_jobs()
    settled = frame_on_screen(crowd)
    assert settled.tobytes() != before.tobytes()
    assert settled.tobytes() == fresh_frame(crowd).tobytes()


def test_during_a_zoom_the_last_picture_is_stretched_to_the_view(crowd):
    tile, gap = (79, 67), (77, 68.5)
    before = frame_on_screen(crowd)
    colors = [color_at(crowd, before, point) for point in (tile, gap)]
    crowd.bench.scroll(crowd.at((70, 60)), Wheel(0, 2))
    zoomed = one_frame(crowd)
    assert crowd.bench.dirty and colors[0] != colors[1]
    assert [color_at(crowd, zoomed, point) for point in (tile, gap)] == colors


def test_a_pan_paints_only_what_comes_into_view(crowd, painted):
    crowd.keys("left")
    frame_on_screen(crowd)
    by_the_pan = len(painted)
    fresh_frame(crowd)
    assert by_the_pan < (len(painted) - by_the_pan) / 3


@pytest.mark.parametrize("y_down", [False, True])
@pytest.mark.parametrize("zoom", [8, 64], ids=["hairlines", "bold"])
def test_the_squares_join_up_into_the_picture_that_an_export_draws(app, y_down, zoom):
    app.show(replace(level(), y_down=y_down))
    viewport = app.session.camera.viewport
    on_whole_pixels = Vec(40, 40) + Vec(*(side % 1 / zoom for side in viewport.center))
    with app.bench.handling():
        app.session.viewer.aim(Camera(viewport, on_whole_pixels, zoom, y_down))
    kept, plain = frame_on_screen(app), PlainSurface(app.screen.size)
    app.bench.frame._canvas = Canvas()
    app.bench.draw(plain.painter(1.0))
    difference = ImageChops.difference(kept, picture_on(plain)).convert("L")
    # Where a line is cut by a square's edge, it may be smoothed a little differently.
    assert sum(difference.histogram()[12:]) < 100


def test_another_scene_is_never_shown_in_place_of_a_half_painted_one(crowd):
    tile = color_at(crowd, frame_on_screen(crowd), (79, 67))
    with crowd.bench.handling():
        crowd.session.editor.change(level(rows=21))
    assert color_at(crowd, one_frame(crowd), (79, 67)) != tile
    assert crowd.bench.dirty


def test_an_edit_paints_only_its_own_neighbourhood_again(crowd, painted):
    crowd.click((7, 7))
    crowd.keys("up")
    frame_on_screen(crowd)
    assert 0 < sum(len(batch.items) for batch in set(painted)) < len(crowd.scene.items) / 2


def test_a_still_pointer_is_not_looked_under_again(crowd, monkeypatch):
    pick = Mock(wraps=picking.pick)
    monkeypatch.setattr(picking, "pick", pick)
    crowd.bench.move(crowd.at((43, 43)))
    crowd.draw()
    assert (pick.call_count, crowd.bench.router.hover.name) == (1, "14,14")


def test_meetings_are_not_searched_for_while_a_mover_is_in_focus(crowd, monkeypatch):
    crowd.click((43, 43))
    crowd.keys("shift+a")
    with monkeypatch.context() as patch:
        patch.setattr(Meetings, "updated", lambda *_: pytest.fail("searched"))
        crowd.keys("up")
        crowd.draw()
    crowd.keys("shift+a")
    crowd.draw()
    assert len(crowd.session.solver.meetings(crowd.scene)) >= 360


def test_a_slow_edit_is_one_undo_step_when_it_is_done(crowd, slow_edits):
    before = crowd.scene
    crowd.keys("ctrl+a", "ctrl+d")
    assert crowd.scene.items == before.items
    crowd.finish_jobs()
    assert crowd.session.editor.selected == list(crowd.scene.items[720:]) != []
    crowd.keys("ctrl+z")
    assert crowd.scene.items == before.items


def test_a_slow_edit_is_checked_against_the_limits_by_its_job_alone(crowd, slow_edits, monkeypatch):
    monkeypatch.setattr("app.ui.state.editor.check_limits", lambda _: pytest.fail("checked again"))
    before = crowd.scene
    crowd.keys("ctrl+a", "q")
    crowd.finish_jobs()
    turned = crowd.scene
    assert turned.items != before.items
    monkeypatch.setattr("app.document.limits.MAX_SHAPES", len(turned.items))
    crowd.keys("ctrl+d")
    crowd.finish_jobs()
    assert crowd.scene.items == turned.items and "over the limit" in crowd.notice


def test_a_slow_edit_refuses_a_second_and_is_cancelled_by_escape(crowd, slow_edits):
    before = crowd.scene
    crowd.keys("ctrl+a", "q", "q")
    assert crowd.notice == "Turning was not finished yet, so that change was not made."
    crowd.keys("escape")
    crowd.finish_jobs()
    assert (crowd.notice, crowd.scene.items) == ("Turning was cancelled.", before.items)


def test_many_shapes_are_dragged_by_their_frame_and_follow_on_release(crowd):
    crowd.keys("ctrl+a")
    before, editor = crowd.scene, crowd.session.editor
    crowd.drag((43, 43), (53, 43), release=False, free=True)
    frame = crowd.bench.router.gesture.stand_in.bounds
    assert crowd.scene is before and frame.min_x == pytest.approx(10, abs=0.1)
    beyond = (93, 40.3)
    during = color_at(crowd, frame_on_screen(crowd), beyond)
    crowd.keys("escape")
    assert color_at(crowd, frame_on_screen(crowd), beyond) != during
    crowd.drag((43, 43), (53, 43), free=True)
    assert editor.movable_bounds == frame


def test_a_solid_shape_stays_put_when_there_is_no_time_to_tell_whether_it_is_free(app, monkeypatch):
    app.show(scene_of(square(0, 0), square(3, 0)))
    monkeypatch.setattr(dragging, "within", lambda seconds, work: None)
    app.keys("d")
    app.drag((1, 1), (4, 1), release=False)
    assert app.shape("A") == square(0, 0)
    assert app.bench.router.gesture.hint.startswith("Too intricate")


def test_a_solid_shape_in_a_pile_is_not_slid_but_still_goes_where_it_is_free(app, monkeypatch):
    monkeypatch.setattr(dragging, "MOST_TOUCHED", 1)
    monkeypatch.setattr(dragging, "OVERLAP_BUDGET", 60)
    app.show(scene_of(square(0, 0), square(2, 0), square(2, 2)))
    app.keys("d")
    app.drag((1, 1), (2, 0.5))
    assert app.shape("A") == square(0, 0)
    app.drag((1, 1), (0, 1))
    assert app.shape("A").bounds.max_x == pytest.approx(1, abs=0.05)


def test_a_solid_nudge_out_of_something_large_still_ends_clear_of_all(app):
    app.show(scene_of(square(17, 19, 1), square(0, 0, 40), square(-1.5, 19.5, 1)))
    app.click((17.5, 19.5))
    app.keys("d", "up")
    assert relate(app.shape("A"), app.shape("C")) is not Relation.OVERLAPPING


def test_a_detailed_bystander_is_checked_for_crossings_by_a_job(app, monkeypatch):
    points = regular(200, (9, 0)).points
    crossing = Polygon((points[100], *points[1:100], points[0], *points[101:]))
    diagnose = Mock(wraps=bystanders.diagnose)
    monkeypatch.setattr(bystanders, "diagnose", diagnose)
    with solving_in_background():
        with app.bench.handling():
            app.session.editor.change(scene_of(square(0, 0), square(3, 0), crossing))
        one_frame(app)
        assert not diagnose.called
        app.draw()
    diagnose.assert_called_with(crossing)


def scribbled(count):
    """Level strokes, one above the other, of which the first is long."""
    rows = [
        [Vec(x / 30, 0) for x in range(301)],
        *([Vec(0, y), Vec(10, y)] for y in range(1, count)),
    ]
    strokes = tuple(Annotation("pen", tuple(row), color="#ff0000") for row in rows)
    return replace(scene_of(square(12, 0), square(13, 1)), annotations=strokes)


def test_many_pen_strokes_are_painted_once_and_follow_every_edit(app, painted, monkeypatch):
    def inked_rows():
        picture = frame_on_screen(app).convert("RGB")
        return [
            y for y in range(12) if all(color_at(app, picture, (x, y))[1] < 99 for x in (2.5, 8.5))
        ]

    monkeypatch.setattr(scribbles, "QUICK_TO_DRAW", 100)
    app.show(scene := scribbled(12))
    assert inked_rows() == list(range(12))
    with patch.object(Pen, "stroke", autospec=True, side_effect=Pen.stroke) as stroke:
        app.drag((12.3, 0.3), (12.3, 4.3))
        assert inked_rows() == list(range(12))
    assert all(call.args[2].color != 0xFF0000 for call in stroke.call_args_list)
    _, *middle, highest = scene.annotations
    edited = replace(app.scene, annotations=(*middle[1:], highest.moved(Vec(0, -11))))
    with app.bench.handling():
        app.session.editor.change(edited)
    assert inked_rows() == [0, *range(2, 11)]
    app.keys("ctrl+z")
    assert inked_rows() == list(range(12))


def test_a_stroke_that_is_being_dragged_is_not_kept():
    *still, dragged = kept = scribbled(300).annotations
    assert scribbles.to_keep(kept, ()) == list(kept)
    assert scribbles.to_keep((dragged.moved(Vec(1, 0)), *still), kept) == still
    assert scribbles.to_keep(kept[:9], kept) == []


def test_a_replaced_scene_is_freed_in_parts_once_nothing_else_holds_it(monkeypatch):
    monkeypatch.setattr(leftovers, "FREED_AT_ONCE", 4)
    items, left = tuple(Item(str(x), square(x, 0)) for x in range(10)), leftovers.Leftovers()
    undone = (Item("0", square(0, 5)), *items[1:])
    alive, counts = weakref.WeakSet(items + undone), []
    left.keep([undone, items, items])
    left.keep([()])
    left.free_some()
    del items, undone
    for _ in range(7):
        counts.append(len(alive))
        left.free_some()
    assert counts == [11, 11, 10, 10, 6, 2, 0]


def tiles():
    places = [(x, y) for x in range(-20, 20, 2) for y in range(-20, 20, 2)]
    return tuple(Item(f"tile {x},{y}", square(x, y)) for x, y in places)


def test_no_edge_of_a_level_strikes_through_a_number_of_the_grid(app):
    def numbers_among(items):
        camera, scene = app.session.camera, Scene(items)
        shot = Shot(story_of(scene), camera, LIGHT)
        png = surfaces.png(lambda painter: Canvas().draw(painter, shot), app.bench.size, 1.0)
        picture = Image.open(io.BytesIO(png)).convert("L")
        return [picture.crop(tuple(map(round, box))) for _, box in grid_numbers(camera, 0)]

    pairs = list(zip(numbers_among(tiles()), numbers_among(()), strict=True))
    assert len(pairs) > 10
    assert max(ImageChops.difference(*pair).getextrema()[1] for pair in pairs) < 50


@pytest.mark.parametrize(("x", "side", "stays"), [(4, 2, True), (4, 0.01, False), (60, 2, False)])
def test_a_paste_is_well_seen_in_a_level_and_keeps_the_view_if_it_can(app, x, side, stays):
    app.show(Scene(tiles(), view=View(Vec(5, 5), 20, 14)))
    view = app.session.camera.view
    app.host.set_clipboard(f"ramp = [({x}, 4), ({x + side}, 4), ({x}, {4 + side})]")
    app.keys("ctrl+v")
    app.draw()
    assert "ramp" in app.scene.index_of
    camera, box = app.session.camera, app.shape("ramp").bounds
    assert (camera.view == view) == stays
    assert all(map(camera.visible.contains, box.corners)) and box.width * camera.zoom > 80


def test_one_shape_pasted_into_a_level_takes_the_movers_place(app):
    app.show(Scene((Item("Player", square(0.5, 0.5)), *tiles()), mover="Player"))
    app.host.set_clipboard("foot = [(900, 900), (906, 900), (906, 906)]")
    app.keys("ctrl+v")
    app.draw()
    assert app.scene.mover == "foot" and app.gui.find("paste:close")
    for key, name in ("ctrl+z", "Player"), ("ctrl+shift+z", "foot"):
        app.keys(key)
        app.draw()
        assert app.scene.mover == name and app.session.camera.visible.meets(app.shape(name).bounds)


@pytest.mark.parametrize("size", [(640, 480), (480, 960), (800, 560)])
def test_a_narrow_step_bar_shows_its_whole_caption(tmp_path, size):
    app = Driver(tmp_path, size)
    app.show(Scene((Item("Player", square(0.5, 0.5)), *tiles()[-210:])))
    app.keys("n", "shift+a")
    texts, bar = texts_on(app), app.gui.find("step-bar").box
    inside = [one for one in texts if all(map(bar.contains, one.box.corners))]
    assert app.session.story.caption in " ".join(one.text for one in inside)


def test_a_list_keeps_its_arrow_when_its_name_is_cut_short(app):
    app.show(Scene((Item("Player/Body/CollisionShape2D", square(0.5, 0.5)), *tiles()[-210:])))
    app.keys("n", "shift+a")
    texts, box = texts_on(app), app.gui.find("mover").box
    (label,) = (one.text for one in texts if box.contains(one.box.center))
    assert label.startswith("Player") and label.endswith("… ▾")
