"""A thinned outline looks like the whole one."""

import math
import random
from itertools import pairwise

import pytest

from app.render.thinning import thinned
from geometry import Segment, Vec
from geometry.queries.points import distance_to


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
