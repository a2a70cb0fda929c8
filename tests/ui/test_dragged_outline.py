"""A frame of a drag reads only a few of a detailed outline's points."""

from dataclasses import replace

import pytest

from geometry import Relation
from geometry.shapes.outline import outline_of
from tests.geometry.samples import regular
from tests.ui.driver import scene_of, square


@pytest.mark.parametrize(("x", "relation"), [(4, Relation.OVERLAPPING), (8, Relation.APART)])
@pytest.mark.parametrize("pair", [("A", "B"), ("B", "A")])
def test_no_frame_makes_all_the_points(app, x, relation, pair):
    app.show(replace(scene_of(regular(1200, radius=5), square(x, 0.3)), pair=pair))
    app.drag((-2, 1), (-1.7, 1.4), release=False)
    assert app.relation is relation
    shape = app.shape("A")
    loop = outline_of(shape).moved
    for points in (shape.moved_points, loop.points, loop.corners, loop.closed_corners):
        assert "columns" not in vars(points)
