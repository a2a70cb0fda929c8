"""The Minkowski difference B − A of concave shapes, as a union of convex ones.

Cut both shapes into convex pieces. A piece of A overlaps a piece of B when the translation of A
lies strictly inside the difference of those two pieces. Each difference is an open set, so two that
only abut leave a free line between them: a slot that fits exactly. All coordinates here are
integers on one lattice.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product, starmap

from geometry.caching import cached
from geometry.concave.convex_difference import PieceDifference, RationalPoint
from geometry.concave.integer_pieces import (
    bounds_of,
    convex_sum,
    diagonal_covers,
    integer_pieces,
    mirrored,
)
from geometry.concave.pair_index import PairIndex
from geometry.concave.rounded_sums import rounded_sums
from geometry.exact.arithmetic import LARGEST, IntVec, Lattice
from geometry.exact.box_index import BoxIndex
from geometry.pacing import checkpoint, pausing
from geometry.results import Loop
from geometry.shapes.box import Box
from geometry.shapes.loops import edges_of
from geometry.shapes.outline import Outline

_GRID_CELLS = 32
_FEW_PIECES = _FEW_SEARCHES = 16


class PieceDifferences:
    """The difference of each piece of A and each piece of the obstacles, built on first use.

    The differences are those of the cores. What they are to be grown by is in `radii`.
    """

    def __init__(self, a: Outline, *obstacles: Outline, padding: Loop = ()) -> None:
        """`padding` is added to every difference. It is convex, from its leftmost corner."""
        # A flat piece can lie along a diagonal: inside the other shape, yet strictly inside
        # none of its pieces. Extra pieces that cover the diagonals catch it.
        moving = [integer_pieces(a)]
        fixed = [(integer_pieces(b), b.radius) for b in pausing(obstacles, 50)]
        self._piece_counts = len(moving[0].polygons), sum(len(part.polygons) for part, _ in fixed)
        if any(b.bare_edges for b in obstacles):
            moving.append(diagonal_covers(a))
        if a.bare_edges:
            fixed += [(diagonal_covers(b), b.radius) for b in pausing(obstacles, 50)]

        self.lattice = lattice = max(
            Lattice.holding(padding, a.radius, *(b.radius for b in obstacles)),
            *(part.lattice for part in moving),
            *(part.lattice for part, _ in fixed),
        )
        self._mirrored = [mirrored(polygon) for part in moving for polygon in part.on(lattice)]
        self._fixed = [polygon for part, _ in pausing(fixed, 200) for polygon in part.on(lattice)]
        self.radii = [
            lattice.to_int(a.radius) + lattice.to_int(radius)
            for part, radius in fixed
            for _ in part.polygons
        ]
        """For each piece of the obstacles, its radius plus that of A."""
        pad = lattice.points(padding)
        self.padding_sides = {(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges_of(pad)}
        if pad:
            self._fixed = [list(convex_sum(polygon, pad)) for polygon in pausing(self._fixed, 10)]
        self._mirrored_boxes = [bounds_of(polygon) for polygon in self._mirrored]
        self._fixed_boxes = [
            bounds_of(polygon).grown(radius)
            for polygon, radius in zip(self._fixed, self.radii, strict=True)
        ]
        self._fixed_index = BoxIndex(self._fixed_boxes)
        self._built: dict[tuple[int, int], PieceDifference] = {}
        self._searches = 0
        self._has_many_pairs = min(self._piece_counts) > _FEW_PIECES
        self._remembered: dict[IntVec, dict[PieceDifference, None]] = defaultdict(dict)
        """What has been found so far, under each cell of a grid that its bounds meet."""
        self._cell_size = self._grid_spacing()

    def _grid_spacing(self) -> int:
        """With few pieces there is little to look through, so the cells are as large as can be."""
        if not self._has_many_pairs:
            return self.largest_coordinate() + 1
        parts = self._mirrored_boxes, self._fixed_boxes
        return int(sum(Box.enclosing(boxes).longer_side for boxes in parts)) // _GRID_CELLS + 1

    def largest_coordinate(self) -> int:
        """No difference reaches further from the origin, in x or in y, even when grown."""
        boxes = self._mirrored_boxes + self._fixed_boxes
        return 2 * int(max(abs(side) for box in boxes for side in box))

    def pairs(self) -> Iterable[tuple[int, int]]:
        """Each piece of A with each piece of B."""
        count_a, count_b = self._piece_counts
        return pausing(product(range(count_a), range(count_b)), 10)

    def loops(self) -> Iterable[Loop]:
        """The difference of each of `pairs`, rounded to doubles."""
        lattice, (count_a, count_b) = self.lattice, self._piece_counts
        overflows = lattice.to_float(self.largest_coordinate()) == LARGEST
        if self._has_many_pairs and not (self.padding_sides or overflows):
            return rounded_sums(self._mirrored[:count_a], self._fixed[:count_b], lattice)
        return (tuple(starmap(lattice.vec, self.corners(i, j))) for i, j in self.pairs())

    def corners(self, i: int, j: int) -> Iterable[IntVec]:
        """The corners of the difference of piece i of A and piece j of B."""
        return pausing(convex_sum(self._mirrored[i], self._fixed[j]), 300)

    def difference(self, i: int, j: int) -> PieceDifference:
        if (i, j) not in self._built:
            checkpoint()
            self._built[i, j] = PieceDifference(list(self.corners(i, j)))
        return self._built[i, j]

    def near(self, box: tuple[int, int, int, int]) -> Iterator[PieceDifference]:
        """The differences that may meet `box`, those of large pieces first."""
        return starmap(self.difference, self.pairs_near(box))

    def pairs_near(self, box: tuple[int, int, int, int]) -> Iterator[tuple[int, int]]:
        self._searches += 1
        # The index repays its making only when there are many pieces, and many searches.
        if self._searches > _FEW_SEARCHES and self._has_many_pairs and not any(self.radii):
            return self._pair_index.pairs_near(box)
        return self._pairs_by_boxes(box)

    @cached
    def _pair_index(self) -> PairIndex:
        return PairIndex(self._mirrored, self._fixed)

    def _pairs_by_boxes(self, box: tuple[int, int, int, int]) -> Iterator[tuple[int, int]]:
        left, bottom, right, top = box
        for i, (min_x, min_y, max_x, max_y) in pausing(enumerate(self._mirrored_boxes), 10):
            reach = Box(left - max_x, bottom - max_y, right - min_x, top - min_y)
            for j in pausing(self._fixed_index.query(reach), 100):
                yield i, j

    def is_small(self, box: tuple[int, int, int, int]) -> bool:
        """Whether a search of the box is hardly more work than that of a point."""
        left, bottom, right, top = box
        return self._has_many_pairs and 2 * max(right - left, top - bottom) < self._cell_size

    def containing(self, position: RationalPoint) -> PieceDifference | None:
        """A difference that contains the point: if possible, one that was found before."""
        if known := self.recall(position):
            return known
        x, y = position[0] // position[2], position[1] // position[2]
        for difference in self.near((x, y, x + 1, y + 1)):
            if difference.contains(position):
                self.remember(difference)
                return difference
        return None

    def recall(self, position: RationalPoint) -> PieceDifference | None:
        """A remembered difference that contains the point. The last to be of use is tried first."""
        checkpoint()
        x, y = position[0] // position[2], position[1] // position[2]
        cell = self._remembered[x // self._cell_size, y // self._cell_size]
        for difference in reversed(cell):
            if (
                difference.left <= x <= difference.right
                and difference.bottom <= y <= difference.top
                and difference.contains(position)
            ):
                cell[difference] = cell.pop(difference)
                return difference
        return None

    def remember(self, difference: PieceDifference) -> None:
        size = self._cell_size
        columns = range(difference.left // size, difference.right // size + 1)
        rows = range(difference.bottom // size, difference.top // size + 1)
        for cell in product(columns, rows):
            self._remembered[cell][difference] = None
