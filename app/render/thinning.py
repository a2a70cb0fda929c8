"""Leaves out the vertices of a dense outline that add nothing to its picture."""

import math
from collections.abc import Sequence

from geometry import Vec


def thinned(points: Sequence[Vec], tolerance: float) -> list[Vec]:
    """Reumann–Witkam: of each run of points that go on along one strip, keep only the last.

    The strip reaches `tolerance` to each side of the run's first edge, so the outline moves by
    at most twice that. A point that turns back starts a new run, which keeps the tips of spikes.
    """
    kept: list[Vec] = []
    previous = points[0]
    start_x, start_y = previous
    along_x = along_y = 0.0
    reached = math.inf
    for point in points:
        x, y = point
        dx, dy = x - start_x, y - start_y
        progress = dx * along_x + dy * along_y
        if progress < reached or not -tolerance <= dx * along_y - dy * along_x <= tolerance:
            if point == previous:
                continue
            start_x, start_y = previous
            progress = math.hypot(x - start_x, y - start_y)
            along_x, along_y = (x - start_x) / progress, (y - start_y) / progress
            kept.append(previous)
        previous, reached = point, progress
    return [*kept, previous]
