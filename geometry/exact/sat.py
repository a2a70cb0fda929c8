"""The separating axis test, made exact and quick. Learn it from the plain one in `textbook/`.

Each shape's projection on an axis is an interval, its shadow. The axis's push is the smaller of
maxA − minB and maxB − minA, and a negative push is a gap. If no axis shows a gap, the shortest push
is the minimum translation vector (MTV). To that, this version adds three things:

- A push that is too near 0 for floats to be trusted is computed again in integers.
- Ties are broken by direction, so the order of the vertices does not change the answer.
- Shadows come from a binary search, so the test takes O(n log n) rather than O(n²).
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from math import atan2, inf, isclose, isfinite

from geometry.exact.convex import (
    Axis,
    Convex,
    Owner,
    exact_pushes,
    smallest_trusted_push,
)
from geometry.exact.nearest import nearest_pair
from geometry.exact.predicates import direction, orientation
from geometry.pacing import pausing
from geometry.results import AxisKind, AxisTest, Relation, SatWorking
from geometry.shapes.vector import Vec, make_tuple, opposite


def try_every_axis(a: Convex, b: Convex, trusted: float) -> SatWorking:
    """A push nearer to 0 than `trusted` is computed exactly, so with `inf` all of them are."""
    tests: list[AxisTest] = []
    best, shortest = 0, inf
    first_gap = None
    for index, (owner, axis) in pausing(enumerate(axes_to_test(a, b)), 50):
        test = project(a, b, owner, axis, trusted, best)
        push = test.push
        if push < shortest or (push == shortest and wins_tie(test, tests[best])):
            best, shortest = index, push
            test = make_tuple(AxisTest, (*test[:-1], best))  # A quicker `_replace(best=best)`.
        if push < 0 and first_gap is None:
            first_gap = index
        tests.append(test)
    deciding = facing_edge(enumerate(tests), best, tests.__getitem__)
    return SatWorking(tuple(tests), deciding, first_gap)


def convex_relation(a: Convex, b: Convex) -> Relation:
    """The verdict alone. It stops at the first gap."""
    trusted = smallest_trusted_push(a, b)
    if len(a.corners) > 2 and len(b.corners) > 2:
        # Most pairs of polygons are nowhere near touching, so plain floats can decide.
        plainly_apart = -trusted - a.radius - b.radius
        push = a.rough_push(b, plainly_apart)
        if push >= plainly_apart:
            push = min(push, b.rough_push(a, plainly_apart))
        if push > trusted:
            return Relation.OVERLAPPING
        if push < plainly_apart:
            return Relation.APART

    relation = Relation.OVERLAPPING
    for owner, axis in pausing(axes_to_test(a, b), 100):
        push = project(a, b, owner, axis, trusted).push
        if push < 0:
            return Relation.APART
        if push == 0:
            relation = Relation.TOUCHING
    return relation


def axes_to_test(a: Convex, b: Convex) -> Iterator[tuple[Owner, Axis]]:
    """The axes among which a gap must show if there is one."""
    # The edge normals of both shapes are enough for two polygons.
    for axis in a.edge_axes:
        yield "a", axis
    for axis in b.edge_axes:
        yield "b", axis
    yield from extra_axes(a, b)


def extra_axes(a: Convex, b: Convex) -> Iterator[tuple[Owner, Axis]]:
    # An arc has a normal in every direction. Only that through the nearest corners can matter.
    if a.is_round or b.is_round or len(a.corners) == len(b.corners) == 1:
        yield _corner_axis(a, b)

    # Two segments on one line have the same shadow on its normal, even when they are apart.
    elif _on_one_line(a, b):
        owner: Owner = "a" if a.edge_axes else "b"
        edge = (a.edge_axes or b.edge_axes)[0]
        yield owner, axis_between("along", edge.vertices, edge.tail, edge.head)


def project(
    a: Convex, b: Convex, owner: Owner, axis: Axis, trusted: float, best: int = 0
) -> AxisTest:
    """Cast both shadows on one axis, and measure the push that would part them."""
    kind, vertices, unit = axis.kind, axis.vertices, axis.unit
    x, y = unit.x, unit.y
    ahead, behind = atan2(y, x), atan2(-y, -x)
    shadow_a = a.shadow(x, y, ahead, behind)
    shadow_b = b.shadow(x, y, ahead, behind)
    push_back = shadow_a.high - shadow_b.low
    push_forward = shadow_b.high - shadow_a.low
    is_clear = (push_back > trusted or push_back < -trusted) and (
        push_forward > trusted or push_forward < -trusted
    )
    # The shadows of two upright boxes are their coordinates, so one subtraction keeps the sign.
    if not is_clear and not (
        a.is_upright_box and b.is_upright_box and isfinite(push_back + push_forward)
    ):
        # Rounding must never decide between a gap, a touch and an overlap.
        push_back, push_forward = exact_pushes(a, b, axis)
    push = push_back if push_back < push_forward else push_forward
    return make_tuple(
        AxisTest,
        (kind, owner, vertices, unit, shadow_a, shadow_b, push_back, push_forward, push, best),
    )


def push_direction(test: AxisTest) -> Vec:
    """The unit vector along which this axis pushes A. Times the push, it is the translation."""
    if test.push_forward < test.push_back:
        return test.axis
    if test.push_back < test.push_forward:
        return opposite(test.axis)
    return max(test.axis, opposite(test.axis), key=_tie_rank)


def _tie_rank(unit: Vec) -> tuple[float, float]:
    """Of equal pushes take the most upward, then the most rightward, whatever the vertex order."""
    return unit.y, unit.x


def wins_tie(test: AxisTest, best: AxisTest) -> bool:
    return test.axis != best.axis and _tie_rank(push_direction(test)) > _tie_rank(
        push_direction(best)
    )


def facing_edge(
    rivals: Iterable[tuple[int, AxisTest]], best: int, test_at: Callable[[int], AxisTest]
) -> int:
    """Opposite edges of a box give the same push. Show the one that faces the other shape."""

    def faces_other(test: AxisTest) -> bool:
        return (test.push_back < test.push_forward) == (test.owner == "a")

    winner = test_at(best)
    if winner.kind != "edge" or faces_other(winner):
        return best
    equal_tests = [
        index
        for index, test in pausing(rivals, 200)
        if isclose(test.push, winner.push, rel_tol=1e-12)
        and (push_direction(test) - push_direction(winner)).length < 1e-14
        and test.kind == "edge"
        and faces_other(test)
    ]
    return min(equal_tests, key=lambda index: test_at(index).push, default=best)


def axis_between(kind: AxisKind, vertices: tuple[int, ...], tail: Vec, head: Vec) -> Axis:
    return Axis(kind, vertices, direction(tail, head), tail, head)


def _corner_axis(a: Convex, b: Convex) -> tuple[Owner, Axis]:
    """Through the nearest two points of the cores. It starts at a circle's centre, or else at A."""
    i, j = nearest_pair(a.points, b.points)
    on_a, on_b = a.points[i], b.points[j]
    if len(a.points) == len(b.points) == 1:
        return "a", axis_between("centres", (), on_a, on_b)
    if len(a.points) == 1:
        return "b", axis_between("corner", (j,), on_a, on_b)
    if len(b.points) == 1 or not (a.is_round or b.is_round):
        return "a", axis_between("corner", (i,), on_b, on_a)
    return "a", axis_between("corners", (i, j), on_a, on_b)


def _on_one_line(a: Convex, b: Convex) -> bool:
    if len(a.corners) > 2 or len(b.corners) > 2:
        return False
    longer, shorter = (a, b) if len(a.corners) == 2 else (b, a)
    start, end, *others = *longer.corners, *shorter.corners
    return all(orientation(start, end, point) == 0 for point in others)
