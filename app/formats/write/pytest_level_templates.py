"""The fixed text of the exported tests of a ray and of a mover."""

from app.formats.write.pytest_templates import CORE_AND_RADIUS, SIGNED_DISTANCE

RAY_CONTRACT = "None if the ray hits no shape, else its first hit: 0 at its origin, 1 at its tip."
PUSH_CONTRACT = "None if the mover is free, else the shortest (dx, dy) out of all the obstacles."
CAST_CONTRACT = "None if nothing blocks the mover, else when, 0 to 1. Sliding along does not block."

ABOUT_DISPUTED = """\
# The ray starts in or on these, grazes them or runs along an edge. Engines disagree there,
# so a hit on one of them is right, and so is going on."""

FIRST_HIT = """\
def test_first_hit():
    assert my_answer(RAY, SHAPES) == pytest.approx(FRACTION, abs=TOLERANCE)
"""

FIRST_OR_DISPUTED_HIT = (
    """\
def test_first_hit():
    fraction = my_answer(RAY, SHAPES)
    if fraction is None or not any(is_early_hit(fraction, shape) for shape in DISPUTED):
        assert fraction == pytest.approx(FRACTION, abs=TOLERANCE)


def is_early_hit(fraction, shape):
    last = 1 if FRACTION is None else FRACTION
    x, y = (start + (end - start) * fraction for start, end in zip(*RAY))
    core, radius = core_and_radius(shape)
    on_it = signed_distance(x, y, core) <= radius + TOLERANCE * math.dist(*RAY)
    return on_it and -TOLERANCE <= fraction <= last + TOLERANCE
"""
    + CORE_AND_RADIUS
    + SIGNED_DISTANCE
)

FREE = """\
def test_nothing_to_push():
    move = my_answer(MOVER, OBSTACLES)
    assert move is None or math.hypot(*move) <= 2 * TOLERANCE
"""

WAY_OUT_OF_ALL = (
    '''\
def test_shortest_way_out_of_all():
    # The order must not matter, so each obstacle takes a turn at being first.
    for first in range(len(OBSTACLES)):
        move = my_answer(MOVER, OBSTACLES[first:] + OBSTACLES[:first])
        problem = f"got {move} with obstacle {first} first; expected {MTV}"
        # Any move that is as short as MTV and frees the mover is right.
        assert move is not None, problem
        assert abs(math.hypot(*move) - DEPTH) <= TOLERANCE, problem
        assert not any(overlaps_after(*move, shape) for shape in OBSTACLES), problem


def overlaps_after(dx, dy, obstacle):
    (moved, radius), (fixed, other_radius) = core_and_radius(MOVER), core_and_radius(obstacle)
    moved = [(x + dx, y + dy) for x, y in moved]
    distances = [signed_distance(*point, fixed) for point in samples(moved)]
    distances += [signed_distance(*point, moved) for point in samples(fixed)]
    return min(distances) < radius + other_radius - TOLERANCE or any(
        straddles(one, other) and straddles(other, one)
        for one in edges_of(moved)
        for other in edges_of(fixed)
    )


def samples(points):
    """Points of a shape. Its corners are not enough, as they may all lie on the other's edges."""
    middles = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in edges_of(points)]
    mean = tuple(sum(values) / len(points) for values in zip(*points))
    return points + middles + ([mean] if signed_distance(*mean, points) < 0 else [])


def edges_of(points):
    return zip(points, points[1:] + points[:1])


def straddles(edge, line):
    """Whether the edge's ends are clearly on opposite sides of the line."""
    (x0, y0), (x1, y1) = line
    sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in edge]
    margin = TOLERANCE * math.dist(*line)
    return min(sides) < -margin and max(sides) > margin
'''
    + CORE_AND_RADIUS
    + SIGNED_DISTANCE
)

BLOCKED = """\
def test_first_hit_that_blocks():
    assert my_answer({arguments}) == pytest.approx(TIME, abs=TOLERANCE)
"""

NOT_BLOCKED = """\
def test_nothing_blocks():
    assert my_answer({arguments}) is None
"""
