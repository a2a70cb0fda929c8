"""Point queries and the broad phase."""

import math
from itertools import combinations

import pytest
import shapely
from hypothesis import given

from geometry import Box, Circle, Relation, Segment, Vec, collide, meeting_pairs, relate
from geometry.exact.box_index import BoxIndex
from geometry.queries.pairs import nearest_shape
from geometry.queries.points import centroid, distance_to, inner_point, nearest_on_outline
from tests.geometry.samples import BOW_TIE, CUP, box, grid_polygon, grid_shape, randoms


@given(randoms)
def test_point_queries_agree_with_shapely(random):
    polygon = grid_polygon(random)
    point = Vec(random.randint(-4, 16), random.randint(-4, 16)) / 2
    theirs, their_point = shapely.Polygon(polygon.points), shapely.Point(point)
    assert distance_to(polygon, point) == pytest.approx(theirs.distance(their_point))
    nearest, index = nearest_on_outline(polygon, point)
    assert math.dist(nearest, point) == pytest.approx(theirs.exterior.distance(their_point))
    edge = shapely.LineString((polygon.points * 2)[index : index + 2])
    assert edge.distance(shapely.Point(nearest)) < 1e-12
    assert centroid(polygon) == pytest.approx(theirs.centroid.coords[0])
    assert theirs.contains(shapely.Point(inner_point(polygon)))


def test_point_queries_on_other_shapes():
    circle, segment = Circle((1, 1), 2), Segment((0, 0), (4, 0))
    assert (distance_to(circle, Vec(1, 2)), distance_to(circle, Vec(4, 5))) == (0, 3)
    assert nearest_on_outline(circle, Vec(1, 1)) == ((1, 3), 0)
    assert nearest_on_outline(segment, Vec(9, 1)) == ((4, 0), 0)
    assert (inner_point(circle), inner_point(segment)) == ((1, 1), (2, 0))
    assert distance_to(BOW_TIE, Vec(0.25, 1)) == 0 < distance_to(BOW_TIE, Vec(1, 0.25))


def test_a_label_has_room_in_a_cup():
    point = inner_point(CUP)
    assert distance_to(CUP, point) == 0
    assert math.dist(point, nearest_on_outline(CUP, point)[0]) >= 1


def scattered(random, count):
    return [
        grid_shape(random).moved(Vec(random.randint(0, 30), random.randint(0, 30)))
        for _ in range(count)
    ]


@given(randoms)
def test_the_index_finds_what_a_plain_search_does(random):
    corners = [(random.randint(0, 40), random.randint(0, 9)) for _ in range(random.randrange(150))]
    boxes = [Box(x, y, x + random.randint(0, 5), y + random.randint(0, 2)) for x, y in corners]
    probe = Box(10, 3, 10 + random.randint(0, 9), 5)
    assert BoxIndex(boxes).query(probe) == [i for i, b in enumerate(boxes) if b.meets(probe)]


@given(randoms)
def test_meeting_pairs_are_those_of_a_plain_search(random):
    shapes = [*scattered(random, 12), BOW_TIE]
    found = [(i, j, relate(shapes[i], shapes[j])) for i, j in combinations(range(13), 2)]
    assert meeting_pairs(shapes) == [p for p in found if p[2] in ("touching", "overlapping")]


@pytest.mark.parametrize("step", [Vec(2, 0), Vec(0, 2)])
def test_a_long_row_or_column(step):
    row = [Circle(step * index, 1) for index in range(2000)]
    assert meeting_pairs(row) == [(i, i + 1, Relation.TOUCHING) for i in range(1999)]


@given(randoms)
def test_the_nearest_shape_is_nearest(random):
    shape, *others = scattered(random, 6)
    distances = [collide(shape, other).distance for other in others]
    assert distances[nearest_shape(shape, others)] == pytest.approx(min(distances))


def test_overlapping_comes_before_touching_and_invalid_shapes_count():
    unit = box(0, 0, 1, 1)
    assert nearest_shape(unit, []) is None
    assert nearest_shape(unit, [box(1, 0, 2, 1), Circle((0, 0), 0.1)]) == 1
    assert nearest_shape(unit, [Circle((2, 2), 1), box(1, 0, 2, 1)]) == 1
    assert nearest_shape(unit, [box(9, 0, 10, 1), BOW_TIE.moved(Vec(3, 0))]) == 1
    assert nearest_shape(BOW_TIE, [Circle((1, 0), 0.5), Segment((-9, 0.5), (9, 0.5))]) == 1
