"""The whole Minkowski difference B − A, with its boundary, for drawing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from geometry.concave.convex_difference import END, START, PieceDifference, RationalPoint
from geometry.exact.box_index import BoxIndex
from geometry.exact.predicates import gap_to_edge
from geometry.lazy import lazily
from geometry.results import Difference, Edge, Loop
from geometry.shapes import Shape
from geometry.shapes.circle_polygons import radius_polygon
from geometry.shapes.loops import edge_box
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import Vec

with lazily():
    from geometry.concave.piece_differences import PieceDifferences


def minkowski_difference(a: Shape, b: Shape) -> Difference:
    """Every translation of `a` that makes it meet `b`. Empty when an outline crosses itself.

    The shapes overlap when the origin is inside it, and the MTV leads from there to its edge.
    """
    if outline_of(a).crossing or outline_of(b).crossing:
        return Difference((), ())
    first, second = outline_of(a), outline_of(b)
    differences = _piece_differences(a, b)

    def placed(position: RationalPoint) -> Vec:
        return differences.lattice.vec(*position)

    if first.is_convex and second.is_convex:
        (loop,) = differences.loops()
        return Difference((loop,), (loop if len(loop) == 2 else loop + loop[:1],))

    # Unless an outline touches itself, the differences overlap in one connected group. A search
    # from any one of them then reaches the whole boundary.
    seeds = differences.pairs() if first.touches_itself or second.touches_itself else [(0, 0)]
    boundary = _boundary_edges(differences, [differences.difference(*pair) for pair in seeds])
    edges = [(placed(start), placed(end)) for start, end in boundary]
    # There is a patch for each pair of pieces, which can be very many, so they wait until read.
    return Difference(partial(_patches, a, b), _polylines(edges))


def _patches(a: Shape, b: Shape) -> tuple[Loop, ...]:
    return tuple(_piece_differences(a, b).loops())


def _piece_differences(a: Shape, b: Shape) -> PieceDifferences:
    return PieceDifferences(outline_of(a), outline_of(b), padding=radius_polygon(a, b))


def _boundary_edges(
    differences: PieceDifferences, seeds: list[PieceDifference]
) -> Iterator[tuple[RationalPoint, RationalPoint]]:
    """The parts of the differences' edges that are inside no other difference."""
    met = set(seeds)
    sides = [(side, START, END) for seed in seeds for side in seed.sides()]
    while sides:
        side, low, high = sides.pop()
        # One difference that contains the middle is quicker to find than all that are near.
        middle = side.halfway(low, high)
        cover = differences.recall(middle)
        if not (cover or differences.is_small(side.box(low, high))):
            cover = differences.containing(middle)
        parts = [(low, high)]
        for difference in (cover,) if cover else differences.near(side.box(low, high)):
            rest = [left for part in parts for left in difference.outside(side, *part)]
            if rest != parts and difference not in met:
                met.add(difference)
                sides += [(new, START, END) for new in difference.sides()]
                differences.remember(difference)
            if not (parts := rest):
                break
        if cover:
            sides += [(side, *part) for part in parts]
        else:
            yield from ((side.at(start), side.at(end)) for start, end in parts)


def _polylines(edges: list[Edge]) -> tuple[Loop, ...]:
    """Join the edges end to end. A lone point, where A fits with no play, is given twice."""
    lines = sorted({edge for edge in edges if edge[0] != edge[1]})
    onward: dict[Vec, list[Vec]] = defaultdict(list)
    for start, end in lines:
        onward[start].append(end)
    polylines = []
    for first in list(onward):
        while onward[first]:
            polyline = [first]
            while onward[polyline[-1]]:
                polyline.append(onward[polyline[-1]].pop())
            polylines.append(tuple(polyline))

    # A point counts as lone only if it is further from every line than rounding explains.
    index = BoxIndex([edge_box(*line) for line in lines])
    noise = max(abs(number) for start, _ in edges for number in start) * 1e-14
    for point in sorted({start for start, _ in edges} - onward.keys()):
        nearby = index.query(edge_box(point, point).grown(noise))
        if all(gap_to_edge(point, noise, *lines[line]) > 0 for line in nearby):
            polylines.append((point, point))
    return tuple(polylines)
