import math
from dataclasses import dataclass

import pytest

from geometry import ZERO, Circle, Polygon, Segment, Vec
from geometry.queries.points import distance_to, nearest_on_outline
from geometry.queries.sweeps import swept_area
from geometry.shapes.loops import signed_area
from geometry.shapes.model import ShapeModel

SEGMENT = Segment((0, 0), (4, 2))
TRIANGLE = Polygon([(0, 0), (4, 0), (0, 3)])
CIRCLE = Circle((1, 1), 5)


@pytest.mark.parametrize(
    ("shape", "kind", "radius", "closed", "filled", "edges"),
    [
        (SEGMENT, "segment", 0, False, False, [((0, 0), (4, 2))]),
        (
            TRIANGLE,
            "polygon",
            0,
            True,
            True,
            [((0, 0), (4, 0)), ((4, 0), (0, 3)), ((0, 3), (0, 0))],
        ),
        (CIRCLE, "circle", 5, False, True, []),
    ],
)
def test_every_shape_describes_itself(shape, kind, radius, closed, filled, edges):
    assert (shape.kind, shape.radius, shape.closed, shape.filled) == (kind, radius, closed, filled)
    assert shape.has_radius == (kind == "circle")
    assert list(shape.edges) == edges


@pytest.mark.parametrize(
    ("shape", "direction", "expected"),
    [
        (SEGMENT, Vec(1, -1), (4, 2)),
        (SEGMENT, Vec(-1, 1), (0, 0)),
        (TRIANGLE, Vec(1, 2), (0, 3)),
        (TRIANGLE, Vec(3, 4), (4, 0)),
        (CIRCLE, Vec(-30, 40), (-2, 5)),
        (CIRCLE, ZERO, (1, 1)),
    ],
)
def test_the_support_point_is_the_first_of_the_furthest(shape, direction, expected):
    assert shape.support(direction) == expected


def test_with_points_keeps_the_kind_and_the_radius():
    square = [(0, 0), (1, 0), (1, 1), (0, 1)]
    assert SEGMENT.with_points(iter(square[:2])) == Segment((0, 0), (1, 0))
    assert TRIANGLE.with_points(iter(square)) == Polygon(square)
    assert CIRCLE.with_points(iter([(7, 8)])) == Circle((7, 8), 5)


@pytest.mark.parametrize(
    ("shape", "count"), [(SEGMENT, 1), (SEGMENT, 3), (TRIANGLE, 2), (CIRCLE, 0), (CIRCLE, 2)]
)
def test_with_points_refuses_the_wrong_number(shape, count):
    with pytest.raises(ValueError, match=f"a {shape.kind} needs .* not {count}"):
        shape.with_points([(i, i * i) for i in range(count)])


@dataclass(frozen=True)
class RoundedSquare(ShapeModel):
    """A kind that the library does not know, for the queries that need only the model."""

    points: tuple = (Vec(0.0, 0.0), Vec(4.0, 0.0), Vec(4.0, 4.0), Vec(0.0, 4.0))
    radius: float = 5.0
    closed = filled = has_radius = True

    def with_points(self, points):
        return RoundedSquare(tuple(Vec(*point) for point in points), self.radius)


def test_points_and_a_radius_are_enough_to_describe_a_new_kind():
    shape = RoundedSquare()
    assert shape.moved(Vec(1, 0)).bounds == (-4, -5, 10, 9)
    assert shape.support(Vec(3, 4)) == (7, 8)
    assert [distance_to(shape, Vec(x, y)) for x, y in [(1, 2), (8, 2), (10, 12)]] == [0, 0, 5]
    assert nearest_on_outline(shape, Vec(10, 12)) == ((7, 8), 1)
    assert nearest_on_outline(shape, Vec(1, 2)) == ((-5, 2), 3)
    (patch,) = swept_area(shape, Vec(10, 0))
    assert signed_area(patch) == pytest.approx(14 * 4 + 36 * 5 + math.pi * 25, rel=1e-3)
