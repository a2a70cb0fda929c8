"""Every kind of shape stays what it is when it is saved, opened and edited."""

import re
from typing import get_args

import pytest

from app.document import shaping
from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.document.schema import scene_from_data, scene_to_data
from geometry import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape, Vec

SEGMENT = Segment((0, 0), (4, 2))
TRIANGLE = Polygon([(0, 0), (4, 2), (0, 3)])
CIRCLE = Circle((1, 1), 5)
CAPSULE = Capsule(*SEGMENT.points, 2)
ROUNDED = RoundedPolygon(TRIANGLE.points, 2)
SAMPLES = {type(shape): shape for shape in (SEGMENT, TRIANGLE, CIRCLE, CAPSULE, ROUNDED)}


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
    assert shaping.with_vertex_after(CAPSULE, 1, Vec(0, 3)) == ROUNDED
    assert shaping.without_vertex(ROUNDED, 2) == CAPSULE
    with pytest.raises(ValueError, match="a circle has no vertices"):
        shaping.with_vertex_after(CIRCLE, 0, Vec(0, 3))


def test_a_radius_rounds_a_sharp_shape_and_0_turns_it_back():
    assert shaping.with_radius(CIRCLE, 0) == Circle((1, 1), 0)
    for sharp, rounded in ((SEGMENT, CAPSULE), (TRIANGLE, ROUNDED)):
        assert shaping.with_radius(sharp, 2) == rounded
        assert shaping.with_radius(rounded, 0) == sharp


@pytest.mark.parametrize(
    ("kind", "count", "rest", "cause"),
    [
        ("capsule", 2, {"radius": -1}, "a radius must be finite and not negative"),
        ("rounded", 3, {"radius": "wide"}, "radius: expected a number"),
        ("rounded", 3, {}, "radius"),
        ("capsule", 3, {"radius": 1}, "a capsule needs 2 points, not 3"),
        ("rounded", 2, {"radius": 1}, "a rounded polygon needs at least 3 vertices, not 2"),
    ],
)
def test_a_bad_one_is_refused_with_its_place_and_cause(kind, count, rest, cause):
    entry = {"type": kind, "points": [[0, 0], [4, 0], [0, 3]][:count], **rest}
    with pytest.raises(InputError, match="shape 1.*" + re.escape(cause)):
        scene_from_data({"version": 2, "shapes": [entry]})
