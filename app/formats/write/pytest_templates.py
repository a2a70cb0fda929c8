"""The fixed text of an exported test."""

HEADING = '"""A collision test exported from sepaxis.'

FILE = '''\
{heading} Fill in my_answer, then run pytest on this file."""

{imports}import pytest

{data}


def my_answer({parameters}):
    """{contract}"""
    # FILL IN: replace the next line with a call to your own function, and return its answer.
    pytest.fail("my_answer does not call your function yet")


{body}'''

MTV_CONTRACT = "None if a and b do not overlap, else the shortest (dx, dy) that moves a out of b."
SEGMENTS_CONTRACT = "None if the segments a and b do not meet, else a common point (x, y)."
IMPACT_CONTRACT = "None if a and b never meet as they move, else the time of first contact, 0 to 1."
BLOCK_CONTRACT = "None if b never blocks a, else when, 0 to 1. A graze or a parting does not block."

ABOUT_SPIN = "# A spin is in degrees from x towards y, about a pivot that travels with the motion."

NO_HIT = """\
def test_no_hit():
    assert my_answer(A, B) is None
"""

NO_PUSH = """\
def test_nothing_to_push():
    move = my_answer(A, B)
    assert move is None or math.hypot(*move) <= TOLERANCE
"""

LISTED_MTV = """\
def test_shortest_way_out():
    move = my_answer(A, B)
    assert move is not None, f"they overlap by {DEPTH}"
    # Where several moves tie for shortest, each of them is right.
    assert any(math.dist(move, mtv) <= TOLERANCE for mtv in MTVS), f"expected one of {MTVS}"
"""

MEASURED_MTV = """\
def test_shortest_way_out():
    move = my_answer(A, B)
    assert move is not None, f"they overlap by {DEPTH}"
    # Any move that is as short as MTV and frees A is right.
    assert abs(math.hypot(*move) - DEPTH) <= TOLERANCE, f"expected {MTV}"
    assert gap_after(*move) >= -TOLERANCE, f"they still overlap; expected {MTV}"
"""

CIRCLE_AND_CIRCLE = """

def gap_after(dx, dy):
    x, y = A["center"]
    return math.dist((x + dx, y + dy), B["center"]) - A["radius"] - B["radius"]
"""

CIRCLE_IS_A = """

def gap_after(dx, dy):
    x, y = A["center"]
    return signed_distance(x + dx, y + dy, B) - A["radius"]
"""

CIRCLE_IS_B = """

def gap_after(dx, dy):
    x, y = B["center"]
    return signed_distance(x - dx, y - dy, A) - B["radius"]
"""

CORE_AND_RADIUS = """

def core_and_radius(shape):
    if not isinstance(shape, dict):
        return shape, 0
    return shape.get("points") or [shape["center"]], shape["radius"]
"""

GAP_OF_CORES = """

def gap_after(dx, dy):
    (moved, radius_a), (fixed, radius_b) = core_and_radius(A), core_and_radius(B)
    moved = [(x + dx, y + dy) for x, y in moved]
    distances = [signed_distance(*point, fixed) for point in moved]
    distances += [signed_distance(*point, moved) for point in fixed]
    if any(cross(p, q, r, s) for p, q in edges_of(moved) for r, s in edges_of(fixed)):
        distances.append(0)
    return min(distances) - radius_a - radius_b


def edges_of(points):
    return zip(points, points[1:] + points[:1])


def cross(p, q, r, s):
    def side(start, end, point):
        x, y = point[0] - start[0], point[1] - start[1]
        return (end[0] - start[0]) * y - (end[1] - start[1]) * x

    return side(p, q, r) * side(p, q, s) < 0 and side(r, s, p) * side(r, s, q) < 0
"""

DISTANCE_TO_SEGMENT = """

def distance_to_segment(point, start, end):
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(x - along * dx, y - along * dy)
"""

SIGNED_DISTANCE = (
    '''

def signed_distance(x, y, outline):
    """From a point to an outline: negative inside it."""
    edges = list(zip(outline, outline[1:] + outline[:1]))
    crossings = sum(
        (y0 > y) != (y1 > y) and x - x0 < (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
    )
    distance = min(distance_to_segment((x, y), *edge) for edge in edges)
    return -distance if crossings % 2 else distance
'''
    + DISTANCE_TO_SEGMENT
)

COMMON_POINT = """\
def test_common_point():
    point = my_answer(A, B)
    assert point is not None, f"they share {COMMON}"
    assert distance_to_segment(point, *A) <= TOLERANCE, f"not on A; they share {COMMON}"
    assert distance_to_segment(point, *B) <= TOLERANCE, f"not on B; they share {COMMON}"
"""

ANY_COMMON_POINT_OR_NONE = """\
def test_no_hit_or_a_point_on_both():
    point = my_answer(A, B)
    if point is not None:
        assert distance_to_segment(point, *A) <= TOLERANCE, "not on A"
        assert distance_to_segment(point, *B) <= TOLERANCE, "not on B"
"""

IMPACT = """\
def test_time_of_first_{event}():
    time = my_answer({arguments})
    assert time is not None, f"the first {event} is at time {{TIME}}"
    assert abs(time - TIME) <= TOLERANCE
"""

NO_IMPACT = """\
def test_no_{event}():
    assert my_answer({arguments}) is None
"""
