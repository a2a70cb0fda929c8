"""Every handle of every kind of shape: a lock stops it, and a radius keeps the proportions."""

from dataclasses import replace

import pytest

from app.document.scene import Item, Scene, View
from app.render.pixels import Pixel
from app.ui.tools.picking import handles
from geometry import Capsule, Circle, RoundedPolygon, Segment, Vec
from tests.ui.driver import square

VIEW = View(Vec(2, 2), 16, 12)
CAPSULE = Capsule((0, 0), (4, 2), 1)
ROUNDED = RoundedPolygon([(0, 0), (4, 0), (4, 2), (0, 2)], 1)
SHAPES = [Segment((0, 0), (4, 2)), square(0, 0, 4), Circle((2, 2), 2), CAPSULE, ROUNDED]


def select(app, item, **settings):
    app.show(Scene((item, Item("B", square(30, 0))), view=VIEW, **settings))
    app.session.editor.select([item.name])


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.kind)
def test_no_drag_changes_a_locked_shape(app, shape):
    item = Item("A", shape, spin=40, pivot=Vec(-3, 4))
    select(app, item)
    spots = [handle.at for handle in handles(app.session)]
    spots += [app.at(point).at for point in (*shape.points, shape.support(Vec(0, 1)))]
    locked = replace(item, locked=True)
    select(app, locked)
    for spot in spots:
        app.session.editor.select(["A"])
        app.drag_pixels(spot, spot + Pixel(45, 35))
        assert app.scene.item("A") == locked


@pytest.mark.parametrize("shape", [CAPSULE, ROUNDED], ids=lambda shape: shape.kind)
@pytest.mark.parametrize(("pull", "factor"), [((6, 0), 2), ((-3, 1), 0.5)])
def test_a_shape_with_a_radius_is_scaled_in_proportion(app, shape, pull, factor):
    select(app, Item("A", shape))
    top_right = next(h.at for h in handles(app.session) if (h.kind, h.number) == ("scale", 1))
    app.drag_pixels(top_right, top_right + app.at(pull).at - app.at((0, 0)).at)
    scaled = app.shape("A")
    assert scaled.radius == factor
    assert scaled.bounds == (-1, -1, -1 + 6 * factor, -1 + 4 * factor)
