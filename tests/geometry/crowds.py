"""Many shapes whose bounding boxes nearly all meet."""

import math
import random

from geometry import Circle, Polygon, Segment, Vec
from tests.geometry.samples import regular


def towards(angle):
    return Vec(math.cos(angle), math.sin(angle))


def diagonals(count):
    return [Segment((i, 0), (i + 100_000, 100_000)) for i in range(count)]


def staggered(count, angle=2.0):
    """Parallel, in no order, and shifted along their length by far more than their spacing."""
    rng, along = random.Random(1), towards(angle)
    starts = [Vec(-along.y, along.x) * i + along * rng.uniform(0, 1e5) for i in range(count)]
    rng.shuffle(starts)
    return [Segment(start, start + along * rng.uniform(1e5, 2e5)) for start in starts]


def fan(count):
    rng = random.Random(2)
    spokes = [towards(math.tau * i / count) for i in range(count)]
    return [Segment(spoke, spoke * rng.uniform(1e3, 1e5)) for spoke in spokes]


def pinwheel(count):
    spokes = [towards(math.tau * i / count) for i in range(count)]
    return [Segment(at, at + Vec(-at.y, at.x) * 100) for at in spokes]


def planks(count):
    corners = [Vec(0, 0), Vec(0.5, 0), Vec(70_000.5, 100_000), Vec(70_000, 100_000)]
    return [Polygon(corners).moved(Vec(i, 0)) for i in range(count)]


def beads_between_diagonals(count):
    rng = random.Random(3)
    heights = [rng.uniform(0, 100_000) for _ in range(count // 2)]
    return diagonals(count // 2) + [Circle((i + y + 0.5, y), 0.1) for i, y in enumerate(heights)]


NONE_MEETING = [diagonals, staggered, fan, pinwheel, planks, beads_between_diagonals]


def pile(count):
    """Octagons that all overlap."""
    return [regular(8).moved(Vec(i / count / 2, i % 100 / 200)) for i in range(count)]
