import math

import pytest
from hypothesis import given

from geometry import Circle, Form, Place, Polygon, Segment, Vec, diagnose, locate
from tests.geometry import probes
from tests.geometry.samples import BOW_TIE, CUP, FRAME, box, grid_shape, randoms

CRATE = box(0, 0, 4, 4)


@pytest.mark.parametrize(
    ("point", "shape", "place", "nearest", "feature"),
    [
        ((3, 2), CRATE, "inside", (4, 2), (1, 2)),
        ((0, 1), CRATE, "on", (0, 1), (3, 0)),
        ((4, 4), CRATE, "on", (4, 4), (2,)),
        ((7, 8), CRATE, "outside", (4, 4), (2,)),
        ((1.5, 1.5), CUP, "inside", (2, 2), (5,)),
        ((1, 1.25), FRAME, "inside", (0, 1.25), (3, 4)),
        ((3, -1), Polygon([(0, 0), (2, 0), (4, 0), (0, 4)]), "outside", (3, 0), (1, 2)),
        ((1, 1), Segment((3, 3), (0, 0)), "on", (1, 1), (0, 1)),
        ((3, 4), Circle((0, 0), 5), "on", (3, 4), (0,)),
    ],
)
def test_the_place_and_the_nearest_feature(point, shape, place, nearest, feature):
    found = locate(point, shape)
    assert (found.place, found.nearest, found.feature) == (place, nearest, feature)
    assert found.distance == pytest.approx(math.dist(point, nearest))


def test_a_figure_of_eight_has_no_inside():
    with pytest.raises(ValueError, match="crosses itself"):
        locate((0, 0), BOW_TIE)


@given(randoms)
def test_against_the_oracle(random):
    shape = probes.maybe_rounded(random, grid_shape(random))
    for _ in range(4):
        point = Vec(random.randint(-2, 14), random.randint(-2, 14)) * random.choice([0.5, 0.5, 0.3])
        found = locate(point, shape)
        assert found.place is probes.place(probes.exact(point), shape)
        assert (found.distance == 0) == (found.place is Place.ON)
        assert math.dist(point, found.nearest) == pytest.approx(found.distance, abs=1e-9)
        assert probes.signed_distance(found.nearest, shape) == pytest.approx(0, abs=1e-9)
        feature = probes.feature_points(shape, found.feature)
        from_feature = math.sqrt(probes.squared_distance(probes.exact(found.nearest), feature))
        assert from_feature == pytest.approx(shape.radius, abs=1e-9)
        if not (shape.radius and diagnose(shape).form is Form.CONCAVE):
            assert found.distance == pytest.approx(abs(probes.signed_distance(point, shape)))
