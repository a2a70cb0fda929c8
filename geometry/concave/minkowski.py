"""The Minkowski difference B − A, whole, for showing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from geometry.concave.piece_differences import END, START, Blocker, Blockers, Line, Ring, Spot
from geometry.exact.box_index import BoxIndex
from geometry.exact.predicates import gap_to_edge
from geometry.pacing import pausing
from geometry.results import Difference, Edge, Loop
from geometry.shapes import Shape
from geometry.shapes.circle_polygons import finite, without_circles
from geometry.shapes.loops import edge_box
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec


def minkowski_difference(a: Shape, b: Shape) -> Difference:
    """Every translation of `a` that makes it meet `b`. Empty when an outline crosses itself.

    The shapes overlap when the origin is inside it, and the MTV leads from there to its edge.
    """
    if outline_of(a).crossing or outline_of(b).crossing:
        return Difference((), ())
    a, b, place_a, place_b = without_circles(a, b)
    offset = finite(place_b - place_a)
    first, second = outline_of(a), outline_of(b)
    blockers = Blockers(first, second)

    def placed(spot: Spot) -> Vec:
        point = blockers.lattice.vec(*spot)
        return point if offset == ZERO else finite(point + offset)

    def loop_of(ring: Ring) -> Loop:
        return tuple(placed((x, y, 1)) for x, y in pausing(ring, 300))

    if first.ring and second.ring:
        loop = loop_of(blockers.ring(0, 0))
        return Difference((loop,), (loop if len(loop) == 2 else loop + loop[:1],))

    rings = (blockers.ring(*pair) for pair in pausing(blockers.pairs(), 10))
    patches = tuple(map(loop_of, rings))
    # The blockers of two plain outlines hang together, so one of them leads to all that matter.
    seeds = blockers.pairs() if first.touches_itself or second.touches_itself else [(0, 0)]
    free = _free_stretches(blockers, [blockers.blocker(*pair) for pair in pausing(seeds, 20)])
    return Difference(patches, _polylines([(placed(start), placed(end)) for start, end in free]))


def _free_stretches(blockers: Blockers, seeds: list[Blocker]) -> Iterator[tuple[Spot, Spot]]:
    """The parts of blockers' sides that lie in no other. Each blocker met is explored in turn."""
    met = set(seeds)
    sides = [(side, START, END) for seed in seeds for side in seed.sides()]
    while sides:
        side, low, high = sides.pop()
        blocker = blockers.around(side.at((low + high) / 2)) or _cutting(blockers, side, low, high)
        if blocker is None:
            yield side.at(low), side.at(high)
            continue
        if blocker not in met:
            met.add(blocker)
            sides += [(new, START, END) for new in blocker.sides()]
        sides += [(side, *rest) for rest in blocker.outside(side, low, high)]


def _cutting(blockers: Blockers, side: Line, low: Fraction, high: Fraction) -> Blocker | None:
    for blocker in blockers.near(side.box(low, high)):
        span = blocker.span(side)
        if span and span[0] < high and low < span[1]:
            return blocker
    return None


def _polylines(stretches: list[Edge]) -> tuple[Loop, ...]:
    """Chain the stretches. A lone free point, where a key fits its lock, is given twice."""
    lines = sorted({stretch for stretch in stretches if stretch[0] != stretch[1]})
    onward: dict[Vec, list[Vec]] = defaultdict(list)
    for start, end in lines:
        onward[start].append(end)
    polylines = []
    for first in pausing(list(onward), 300):
        while onward[first]:
            polyline = [first]
            while onward[polyline[-1]]:
                polyline.append(onward[polyline[-1]].pop())
            polylines.append(tuple(polyline))

    index = BoxIndex([edge_box(*line) for line in pausing(lines, 1000)])
    noise = max(abs(number) for start, _ in stretches for number in start) * 1e-14
    for point in pausing(sorted({start for start, _ in stretches} - onward.keys()), 30):
        nearby = index.query(edge_box(point, point).grown(noise))
        if all(gap_to_edge(point, noise, *lines[line]) > 0 for line in nearby):
            polylines.append((point, point))
    return tuple(polylines)
