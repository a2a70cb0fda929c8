"""A thinned outline looks like the whole one."""

import math
import random
from itertools import pairwise

import pytest

from app.render.camera import Camera
from app.render.pixels import Rect
from app.render.thinning import drawn_pixels, thinned
from geometry import Polygon, Segment, Vec
from geometry.queries.points import distance_to, nearest_on_outline
from tests.geometry.samples import regular


@pytest.mark.parametrize("roughness", [0, 0.02, 0.5])
def test_no_vertex_is_further_than_twice_the_tolerance_from_what_is_kept(roughness):
    chance = random.Random(1)
    radii = (100 + chance.uniform(0, roughness) for _ in range(1500))
    points = [Vec(radius, 0).rotated(math.tau * n / 1500) for n, radius in enumerate(radii)]
    kept = thinned(points, 0.1)
    indices = [points.index(point) for point in kept]
    assert (indices[0], indices[-1]) == (0, 1499)
    for first, last in pairwise(indices):
        chord = Segment(points[first], points[last])
        assert all(distance_to(chord, point) <= 0.2 for point in points[first:last])
    assert roughness or len(kept) < 200


def test_repeats_go_and_the_tip_of_a_spike_stays():
    points = [Vec(x, 0) for x in (0, 0, 1, 2, 2, 9, 3, 2)]
    assert thinned(points, 0.1) == [(0, 0), (9, 0), (2, 0)]


@pytest.mark.parametrize("vertex", [0, 1, 700, 1198, 1199])
def test_a_dense_outline_is_drawn_true_while_it_or_a_vertex_is_dragged(vertex):
    pulled = regular(1200, radius=100).with_vertex(vertex, Vec(9, 9)).with_vertex(vertex, Vec(5, 7))
    for shape in (pulled, pulled.moved(Vec(3, 4))):
        camera = Camera(Rect(0, 0, 800, 600), Vec(20, 10), zoom=2)
        drawn = Polygon(map(camera.to_world, drawn_pixels(shape, camera, 0.1)))
        assert len(drawn.points) < 200
        for index in (*range(0, 1200, 37), vertex - 1, vertex, (vertex + 1) % 1200):
            point = shape.points[index]
            assert math.dist(point, nearest_on_outline(drawn, point)[0]) <= 0.2
        for corner in drawn.points:
            assert min(math.dist(corner, point) for point in shape.points) < 1e-9


@pytest.mark.parametrize(("squash", "furthest"), [(1, 0.11), (0.02, 0.4)])
def test_a_moved_convex_outline_is_drawn_true_with_fewer_corners(squash, furthest):
    first = Polygon((x, y * squash) for x, y in regular(1200, radius=100).points)
    moved, camera = first.moved(Vec(3, 4)), Camera(Rect(0, 0, 800, 600), Vec(20, 10), zoom=1)
    drawn = Polygon(map(camera.to_world, drawn_pixels(moved, camera, 0.1)))
    assert len(drawn.points) < len(drawn_pixels(first, camera, 0.1))
    for point in moved.points[::5]:
        assert math.dist(point, nearest_on_outline(drawn, point)[0]) <= furthest
