"""Every kind of shape stays what it is when it is saved, opened and edited."""

from typing import get_args

import pytest

from app.document import shaping
from app.document.scene import Item, Scene
from app.document.schema import scene_from_data, scene_to_data
from geometry import Circle, Polygon, Segment, Shape, Vec

SEGMENT = Segment((0, 0), (4, 2))
TRIANGLE = Polygon([(0, 0), (4, 2), (0, 3)])
CIRCLE = Circle((1, 1), 5)
SAMPLES = {type(shape): shape for shape in (SEGMENT, TRIANGLE, CIRCLE)}


@pytest.fixture(params=get_args(Shape))
def shape(request):
    """A new kind fails here until it has a sample."""
    return SAMPLES[request.param]


def test_it_is_saved_under_its_kind_and_opens_as_itself(shape):
    scene = Scene((Item("A", shape),))
    data = scene_to_data(scene)
    assert data["shapes"][0]["type"] == shape.kind
    assert scene_from_data(data) == scene


def test_edits_keep_its_kind_and_radius(shape):
    turned = shaping.rotated(shape, Vec(1, 0), 90)
    dragged = shaping.with_vertex(shape, 0, Vec(-1, -1))
    doubled = shaping.scaled(shape, Vec(1, 0), Vec(-2, 2))
    assert {type(turned), type(dragged), type(doubled)} == {type(shape)}
    assert turned.radius == dragged.radius == doubled.radius / 2 == shape.radius


def test_a_vertex_more_or_less_changes_between_segment_and_triangle():
    assert shaping.with_vertex_after(SEGMENT, 1, Vec(0, 3)) == TRIANGLE
    assert shaping.without_vertex(TRIANGLE, 2) == SEGMENT
    with pytest.raises(ValueError, match="a circle has no vertices"):
        shaping.with_vertex_after(CIRCLE, 0, Vec(0, 3))


def test_only_a_kind_with_a_radius_takes_one():
    assert shaping.with_radius(CIRCLE, 2) == Circle((1, 1), 2)
    with pytest.raises(ValueError, match="a polygon has no radius"):
        shaping.with_radius(TRIANGLE, 2)
