"""The separating axis test, for convex polygons, segments and circles.

Shine a light across an axis, and each shape casts a shadow on it: an interval. If the two shadows
have a gap between them, the shapes are apart. If they overlap, A can be freed by pushing it along
the axis until they no longer do:

    A           minA ├─────────────┤ maxA
    B                      minB ├─────────────┤ maxB
                                ├──┤               push back    = maxA − minB
                     ├────────────────────────┤    push forward = maxB − minA

The axis's push is the smaller of the two, and a negative push is a gap. For convex shapes a few
axes are enough: if none of them shows a gap there is none, and the shortest of their pushes is the
minimum translation vector (MTV).
"""

from __future__ import annotations

from collections.abc import Iterator
from math import inf, isclose

from geometry.exact.convex import (
    Axis,
    Convex,
    Owner,
    exact_pushes,
    is_too_close_to_call,
    smallest_trusted_push,
)
from geometry.exact.predicates import direction, nearest_index, orientation
from geometry.pacing import pausing
from geometry.results import AxisKind, AxisTest, Relation, SatWorking
from geometry.shapes.vector import ZERO, Vec, record


def separating_axis_test(a: Convex, b: Convex) -> SatWorking:
    """Test every axis. A game would stop at the first gap; we go on, to show them all."""
    trusted = smallest_trusted_push(a, b)
    working = _test_every_axis(a, b, trusted)
    if is_too_close_to_call(working, trusted):
        working = _test_every_axis(a, b, trusted=inf)
    return working


def _test_every_axis(a: Convex, b: Convex, trusted: float) -> SatWorking:
    tests: list[AxisTest] = []
    best, shortest = 0, inf
    first_gap = None
    for index, (owner, axis) in pausing(enumerate(axes_to_test(a, b)), 50):
        test = project(a, b, owner, axis, trusted, best)
        if test.push < shortest or (test.push == shortest and _wins_tie(test, tests[best])):
            best, shortest = index, test.push
            test = test._replace(best=best)
        if test.push < 0 and first_gap is None:
            first_gap = index
        tests.append(test)
    return SatWorking(tuple(tests), _near_edge(tests, best), first_gap)


def convex_relation(a: Convex, b: Convex) -> Relation:
    """The verdict alone, as a game finds it: one gap settles the matter."""
    trusted = smallest_trusted_push(a, b)
    if len(a.ring) > 2 and len(b.ring) > 2:
        # Most pairs of polygons are nowhere near touching, and need no careful look.
        push = min(a.rough_push(b), b.rough_push(a))
        if abs(push) > trusted:
            return Relation.OVERLAPPING if push > 0 else Relation.APART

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
    # Where two shapes come closest, one of them usually offers an edge.
    for axis in a.edge_axes:
        yield "a", axis
    for axis in b.edge_axes:
        yield "b", axis

    # A circle has a normal in every direction. Only the one towards the nearest corner can matter.
    if a.is_circle and b.is_circle:
        yield "a", axis_between("centres", (), a.points[0], b.points[0])
    elif a.is_circle:
        yield "b", _corner_axis(a, b)
    elif b.is_circle or len(a.ring) == len(b.ring) == 1:
        yield "a", _corner_axis(b, a)

    # Two segments on one line have the same shadow on its normal, even when they are apart.
    elif _on_one_line(a, b):
        owner: Owner = "a" if a.edge_axes else "b"
        edge = (a.edge_axes or b.edge_axes)[0]
        yield owner, axis_between("along", edge.vertices, edge.tail, edge.head)


def project(
    a: Convex, b: Convex, owner: Owner, axis: Axis, trusted: float, best: int = 0
) -> AxisTest:
    """Cast both shadows on one axis, and measure the push that would part them."""
    kind, vertices, unit, _, _ = axis
    shadow_a = a.shadow(unit)
    shadow_b = b.shadow(unit)
    push_back = shadow_a.high - shadow_b.low
    push_forward = shadow_b.high - shadow_a.low
    if not (abs(push_back) > trusted and abs(push_forward) > trusted):
        # Rounding must never decide between a gap, a touch and an overlap.
        push_back, push_forward = exact_pushes(a, b, axis)
    push = push_back if push_back < push_forward else push_forward
    return record(
        AxisTest,
        (kind, owner, vertices, unit, shadow_a, shadow_b, push_back, push_forward, push, best),
    )


def way_out(test: AxisTest) -> Vec:
    """The unit vector along which this axis pushes A. Times the push, it is the translation."""
    if test.push_forward < test.push_back:
        return test.axis
    if test.push_back < test.push_forward:
        return ZERO - test.axis
    return max(test.axis, ZERO - test.axis, key=_preference)


def _preference(way: Vec) -> tuple[float, float]:
    """Of equal pushes take the most upward, then the most rightward, whatever the vertex order."""
    return way.y, way.x


def _wins_tie(test: AxisTest, best: AxisTest) -> bool:
    return test.axis != best.axis and _preference(way_out(test)) > _preference(way_out(best))


def _near_edge(tests: list[AxisTest], best: int) -> int:
    """Opposite edges of a box give the same push. Show the one that faces the other shape."""

    def is_near(test: AxisTest) -> bool:
        return (test.push_back < test.push_forward) == (test.owner == "a")

    winner = tests[best]
    if winner.kind != "edge" or is_near(winner):
        return best
    twins = [
        index
        for index, test in enumerate(tests)
        if isclose(test.push, winner.push, rel_tol=1e-12)
        and (way_out(test) - way_out(winner)).length < 1e-14
        and test.kind == "edge"
        and is_near(test)
    ]
    return min(twins, key=lambda index: tests[index].push, default=best)


def axis_between(kind: AxisKind, vertices: tuple[int, ...], tail: Vec, head: Vec) -> Axis:
    return Axis(kind, vertices, direction(tail, head), tail, head)


def _corner_axis(circle: Convex, other: Convex) -> Axis:
    center = circle.points[0]
    corner = nearest_index(other.points, center)
    return axis_between("corner", (corner,), center, other.points[corner])


def _on_one_line(a: Convex, b: Convex) -> bool:
    if len(a.ring) > 2 or len(b.ring) > 2:
        return False
    start, end, *others = a.ring + b.ring if len(a.ring) == 2 else b.ring + a.ring
    return all(orientation(start, end, point) == 0 for point in others)
