"""The true MTV when there is a radius: the nearest point to the origin that is not inside B − A.

The radii add up, and grow the difference of each two pieces. So the search is that of
`polygon_mtv`, on sides and arcs. The nearest point of each curve is a candidate. If a difference
contains a candidate, the points where its curve leaves that difference become candidates, and so do
the difference's own curves. The first candidate that none contains is the answer.
"""

from __future__ import annotations

from decimal import Context, Decimal
from heapq import heappop, heappush

from geometry.concave.grown_piece import GrownPiece
from geometry.concave.piece_differences import PieceDifferences
from geometry.exact.curves import ORIGIN, Curve, LongVec, enough_digits
from geometry.pacing import checkpoint, pausing
from geometry.shapes.vector import ZERO, Vec

_Rank = tuple[Decimal, Decimal, Decimal]


def rounded_mtv(differences: PieceDifferences) -> Vec:
    """The shortest translation that is inside none of the differences, grown by their radii."""
    with enough_digits(differences.largest_coordinate()):
        point = _Search(differences).run()
        return point.in_world(differences.lattice).rounded() if point else ZERO


class _Search:
    def __init__(self, differences: PieceDifferences) -> None:
        self.differences = differences
        self.built: dict[tuple[int, int], GrownPiece] = {}
        self.met: list[GrownPiece] = []
        self.curves: list[Curve] = []
        self.cut_by: list[list[GrownPiece]] = []
        """For each curve, the differences that have ruled out one of its candidates."""
        self.queue: list[tuple[_Rank, LongVec, int]] = []

    def run(self) -> LongVec | None:
        """None if the origin is free already."""
        if self._containing(ORIGIN) is None:
            return None
        while True:
            checkpoint()
            _, point, index = heappop(self.queue)
            if any(piece.contains(point) for piece in self.cut_by[index]):
                continue  # The points that just clear that piece are in the queue already.
            piece = self._containing(point)
            if piece is None:
                return point
            self.cut_by[index].append(piece)
            for crossing in piece.crossings(self.curves[index]):
                self._enqueue(crossing, index)

    def _containing(self, point: LongVec) -> GrownPiece | None:
        """A difference that contains the point: if possible, one that was met before."""
        for piece in pausing(reversed(self.met), 200):
            if piece.contains(point):
                return piece
        x, y = int(point.x), int(point.y)
        for i, j in self.differences.pairs_near((x - 1, y - 1, x + 1, y + 1)):
            if (i, j) not in self.built:
                corners = list(self.differences.corners(i, j))
                self.built[i, j] = GrownPiece(corners, self.differences.radii[j])
            if self.built[i, j].contains(point):
                self._meet(self.built[i, j])
                return self.built[i, j]
        return None

    def _meet(self, piece: GrownPiece) -> None:
        self.met.append(piece)
        for curve in pausing(piece.curves, 50):
            index = len(self.curves)
            self.curves.append(curve)
            self.cut_by.append([])
            nearest = curve.nearest_to_origin()
            for point in (curve.start, curve.end, *filter(curve.holds, [nearest])):
                self._enqueue(point, index)

    def _enqueue(self, point: LongVec, curve: int) -> None:
        # Dropping the noisy digits lets true ties be broken as elsewhere: up, then right.
        shorten = Context(prec=25).plus
        x, y = point.snapped()
        heappush(self.queue, ((shorten(point.square), shorten(-y), -x), point, curve))
