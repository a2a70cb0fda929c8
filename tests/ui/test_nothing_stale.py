"""What is kept from one frame to the next gives way to each change that it depends on."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from app.document.scene import Item, Scene, View
from app.render.canvas import CROWD
from app.ui.events import Pointer
from geometry import Vec
from tests.shown import observing
from tests.ui.driver import scene_of, square
from tests.ui.test_solver import change


def assert_fresh(app):
    kept, fresh = observing.frame_on_screen(app), observing.fresh_frame(app)
    # An edge that is smoothed off screen may round the other way.
    assert max(high for _, high in ImageChops.difference(kept, fresh).getextrema()) <= 2


def with_last(scene, *items):
    return replace(scene, items=(*scene.items[:-1], *items))


@pytest.mark.parametrize(
    "last",
    [[Item("D", square(30, 0))], [], [Item("E", square(30, 0)), Item("D", square(11, 1))]],
    ids=["moved", "deleted", "renumbered"],
)
def test_while_meetings_are_being_found_only_true_ones_are_on_show(app, last):
    scene = scene_of(square(0, 0), square(1, 1), square(10, 0), square(11, 1))
    app.show(scene)

    def on_show():
        return {met[:2] for met in app.session.solver.meetings(app.scene)}

    assert on_show() == {(0, 1), (2, 3)}
    with observing.solving_in_background():
        change(app, with_last(scene, *last))
        early = on_show()
        app.finish_jobs()
    assert early <= on_show()
    assert (2, 3) not in early


def test_a_crowd_shows_each_edit_to_a_shape_that_meets_nothing(app):
    tiles = [Item(f"tile{n}", square(n % 8 * 2, n // 8 * 2, 1)) for n in range(CROWD + 2)]
    scene = Scene(tuple(tiles), view=View(Vec(8, 6), 20, 16))
    moved = replace(tiles[-1], shape=square(8, 10, 1))
    observing.resize(app, (700, 520))
    app.show(scene)
    with observing.solving_at_once():
        for last in ([moved], [replace(moved, color="#ff0000")], []):
            app.draw()
            change(app, with_last(scene, *last))
            assert_fresh(app)


def test_the_step_bar_shows_whether_it_is_playing(app):
    observing.resize(app, (700, 520))
    app.show(scene_of(square(0, 0), square(1, 1), step=2))
    for toggle in (app.session.player.play, app.session.player.pause):
        with app.bench.handling():
            app.session.player.begin_step(app.host.time)
            toggle()
        assert_fresh(app)


@pytest.mark.parametrize("grabbed", [(2, 2), (1, 1)], ids=["vertex", "shape"])
def test_a_drag_needs_no_frame_while_a_snap_holds_it(app, grabbed):
    app.show(scene_of(square(0, 0, 2), square(5, 3, 2), view=View(Vec(4, 3), 16, 12)))
    onto_corner = Vec(*grabbed) + Vec(3, 1)
    app.drag(grabbed, onto_corner, release=False)
    app.draw()
    assert app.shape("A").points[2] == (5, 3)
    app.bench.move(app.at(onto_corner + Vec(0.03, 0.03)))
    assert not app.bench.dirty
    assert app.screen.image == observing.fresh_frame(app)
    app.bench.move(app.at(onto_corner + Vec(0.45, 0.45)))
    assert app.bench.dirty


def test_a_chip_follows_the_pointer_the_keyboard_and_its_overlay(app):
    def picture():
        app.draw()
        return app.screen.image.crop(chip.grown(4)).tobytes()

    chip = app.gui.find("chip:contacts").box
    pictures = [picture()]
    app.bench.move(Pointer(chip.center))
    pictures.append(picture())
    app.keys("shift+c")
    pictures.append(picture())
    app.gui.focused = "chip:contacts"
    pictures.append(picture())
    assert len(set(pictures)) == 4
    assert app.gui.boxes["chip:contacts"] == chip
