"""Leaves out the vertices of a dense outline that add nothing to its picture."""

import math
from collections.abc import Sequence
from dataclasses import replace

from app.render.camera import Camera
from app.render.pixels import Pixel
from geometry import Polygon, Vec
from geometry.caching import cached_on_argument
from geometry.exact.predicates import turns_of

DENSE = 1000


def drawn_pixels(polygon: Polygon, camera: Camera, tolerance: float) -> list[Pixel]:
    """A dense outline is thinned once, however it or one of its vertices is then dragged."""
    moved_from = polygon.moved_from
    if moved_from and moved_from.rounding <= tolerance / 100:
        # Moving the camera the other way saves moving each corner.
        polygon, camera = moved_from.shape, replace(camera, center=camera.center - moved_from.by)
        if _turns_one_way(polygon):
            # It then keeps to one side of each strip, so one twice as wide strays no further.
            tolerance *= 2
    return camera.to_pixels(_drawn_corners(polygon, tolerance))


@cached_on_argument
def _turns_one_way(polygon: Polygon) -> bool:
    return abs(sum(turns_of(polygon.points))) == len(polygon.points)


def _drawn_corners(polygon: Polygon, tolerance: float) -> Sequence[Vec]:
    if len(polygon.points) <= DENSE:
        return polygon.points
    if polygon.varied_from is None:
        return _thinned_part(polygon, 0, len(polygon.points), tolerance)
    first, vertex = polygon.varied_from
    before = _thinned_part(first, 0, vertex, tolerance)
    after = _thinned_part(first, vertex + 1, len(first.points), tolerance)
    return [*before, polygon.points[vertex], *after]


@cached_on_argument
def _last_thinned(polygon: Polygon) -> dict[tuple[int, int, float], list[Vec]]:
    return {}


def _thinned_part(polygon: Polygon, start: int, stop: int, tolerance: float) -> list[Vec]:
    """A frame draws an outline several times, and the next one mostly draws it again."""
    if start == stop:
        return []
    known, key = _last_thinned(polygon), (start, stop, tolerance)
    # Chords then stray by half the tolerance from a smooth curve, and by 4 times it at worst.
    points = known.get(key) or thinned(polygon.points[start:stop], 2 * tolerance)
    if len(known) > 7:  # The views of one frame each have their own zoom.
        known.clear()
    known[key] = points
    return points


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
