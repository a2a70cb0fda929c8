"""The points where two outlines meet."""

from __future__ import annotations

from typing import assert_never

from geometry.concave.overlay import edges_meeting, find_cuts
from geometry.exact.arithmetic import Lattice, nearest_vec, plus_root
from geometry.shapes import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape
from geometry.shapes.outline import Outline, outline_of
from geometry.shapes.vector import Vec


def outline_crossings(a: Shape, b: Shape) -> tuple[Vec, ...]:
    """Where the outlines cross or touch, in (x, y) order. A shared stretch gives its two ends.

    >>> outline_crossings(Circle((0, 0), 5), Segment((0, 3), (9, 3)))
    (Vec(x=4.0, y=3.0),)
    """
    if not a.bounds.meets(b.bounds):
        return ()
    circles: list[Circle] = []
    outlines: list[Outline] = []
    for shape in (a, b):
        match shape:
            case Circle():
                circles.append(shape)
            case Segment() | Polygon():
                outlines.append(outline_of(shape))
            case Capsule() | RoundedPolygon():
                raise NotImplementedError("crossings of a rounded shape")
            case _:
                assert_never(shape)
    if not circles:
        cuts, _ = find_cuts(*outlines)
        points = [nearest_vec(point) for on_edge in cuts.values() for point in on_edge]
    elif not outlines:
        # A fixed order makes the rounding the same whichever circle is `a`.
        points = _two_circles(*sorted(circles, key=lambda circle: circle.center))
    else:
        points = _circle_and_outline(circles[0], outlines[0])
    return tuple(sorted(set(points)))


def _circle_and_outline(circle: Circle, outline: Outline) -> list[Vec]:
    nearby = edges_meeting(outline, circle.bounds)
    return [point for i in nearby for point in _circle_and_edge(circle, *outline.edges[i])]


def _circle_and_edge(circle: Circle, start: Vec, end: Vec) -> list[Vec]:
    """Solve |start + t·(end − start) − centre| = radius, a quadratic in t."""
    lattice = Lattice.holding((circle.center, start, end), circle.radius)
    (cx, cy), (sx, sy), (ex, ey) = map(lattice.point, (circle.center, start, end))
    x, y, dx, dy = sx - cx, sy - cy, ex - sx, ey - sy
    square, along = dx * dx + dy * dy, x * dx + y * dy
    excess = x * x + y * y - lattice.to_int(circle.radius) ** 2
    if square == 0:
        return [] if excess else [start]
    discriminant = along * along - square * excess
    if discriminant < 0:
        return []
    return [
        Vec(
            lattice.to_float(plus_root(sx * square - along * dx, sign * dx, discriminant), square),
            lattice.to_float(plus_root(sy * square - along * dy, sign * dy, discriminant), square),
        )
        for sign in (-1, 1)
        # t = (−along ± √discriminant) / square must lie in [0, 1].
        if plus_root(-along, sign, discriminant) >= 0
        and plus_root(-along - square, sign, discriminant) <= 0
    ]


def _two_circles(a: Circle, b: Circle) -> list[Vec]:
    lattice = Lattice.holding((a.center, b.center), a.radius, b.radius)
    (ax, ay), (bx, by) = lattice.point(a.center), lattice.point(b.center)
    dx, dy = bx - ax, by - ay
    square = dx * dx + dy * dy
    if square == 0:
        return [lattice.vec(ax, ay)] if a.radius == b.radius == 0 else []
    # The common chord crosses the line of centres `along / (2·square)` of the way from a to b.
    along = square + lattice.to_int(a.radius) ** 2 - lattice.to_int(b.radius) ** 2
    discriminant = 4 * square * lattice.to_int(a.radius) ** 2 - along * along
    if discriminant < 0:
        return []
    x, y = 2 * square * ax + along * dx, 2 * square * ay + along * dy
    return [
        Vec(
            lattice.to_float(plus_root(x, -sign * dy, discriminant), 2 * square),
            lattice.to_float(plus_root(y, sign * dx, discriminant), 2 * square),
        )
        for sign in (-1, 1)
    ]
