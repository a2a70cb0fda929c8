"""What a shape looks like close to a point of its outline, and whether two such places collide."""

from __future__ import annotations

from collections import defaultdict

from geometry.caching import cached_on_argument
from geometry.exact.arithmetic import IntVec, Lattice
from geometry.pacing import pausing
from geometry.shapes.loops import corners_of
from geometry.shapes.outline import Outline
from geometry.shapes.vector import Vec

Wedge = list[IntVec]
"""A convex cone, as the directions that span it. A lone point has none."""


def wedge_along(start: IntVec, end: IntVec, is_bare: bool = False) -> Wedge:
    """At a point within an edge: the half-plane on its left or, for a bare edge, only its line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    line = [(dx, dy), (-dx, -dy)]
    return line if is_bare else [*line, (-dy, dx)]


def wedges_at(outline: Outline, vertex: Vec, lattice: Lattice) -> list[Wedge]:
    """Their union is the shape close to the vertex. A reflex corner makes two half-planes."""
    x, y = lattice.point(vertex)
    wedges = []
    for neighbours in _neighbours(outline)[vertex]:
        arms = [(u - x, v - y) for u, v in map(lattice.point, neighbours)]
        if len(arms) == 2 and _cross(arms[1], arms[0]) <= 0:
            wedges += [wedge_along(arms[0], (0, 0)), wedge_along((0, 0), arms[1])]
        else:
            wedges.append(arms)
    return wedges


def separates(normal: IntVec, mover: Wedge, wall: Wedge) -> bool:
    """Whether the mover is in front of the line with this normal, and the wall behind it."""
    return all(_dot(normal, arm) >= 0 for arm in mover) and all(
        _dot(normal, arm) <= 0 for arm in wall
    )


def runs_into(mover: Wedge, wall: Wedge, motion: IntVec) -> bool:
    """Whether two wedges that share their tip overlap as soon as one moves.

    They stay clear if some line separates them, and the motion does not cross it. Such a line can
    always be turned until it lies along an arm or along the motion, so only those are tried.
    """
    return not any(
        _dot(normal, motion) >= 0 and separates(normal, mover, wall)
        for x, y in (*mover, *wall, motion)
        if x or y
        for normal in ((-y, x), (y, -x))
    )


@cached_on_argument
def _neighbours(outline: Outline) -> dict[Vec, list[tuple[Vec, ...]]]:
    """For each vertex, the two next to it in every loop, and the far end of every bare edge."""
    neighbours: dict[Vec, list[tuple[Vec, ...]]] = defaultdict(list)
    for loop in outline.loops:
        for before, vertex, after in pausing(corners_of(loop), 1000):
            neighbours[vertex].append((before, after))
    for start, end in outline.bare_edges:
        neighbours[start].append((end,))
        neighbours[end].append((start,))
    return neighbours


def _dot(first: IntVec, second: IntVec) -> int:
    return first[0] * second[0] + first[1] * second[1]


def _cross(first: IntVec, second: IntVec) -> int:
    return first[0] * second[1] - first[1] * second[0]
