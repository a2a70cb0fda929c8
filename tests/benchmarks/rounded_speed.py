"""What a radius adds to the cost of a convex pair."""

import time
from collections.abc import Callable

from geometry import Polygon, Segment, Shape, Vec, collide, relate
from geometry.shapes import shape_around
from tests.geometry.samples import box, regular

PAIRS = {
    "boxes": (box(0, 0, 2, 2), box(1.5, 0.7, 4, 3)),
    "octagons": (regular(8), regular(8, (1.5, 0.3), turn=0.2)),
    "64-gons": (regular(64), regular(64, (1.5, 0.3), turn=0.02)),
    "200-gons": (regular(200), regular(200, (1.5, 0.3), turn=0.01)),
    "segments": (Segment((0, 0), (3, 1)), Segment((1, -1), (2, 2))),
    "a segment and a triangle": (Segment((0, 0), (3, 1)), Polygon([(1, 0), (4, 0), (2, 3)])),
}


def _seconds(query: Callable[[Shape, Shape], object], a: Shape, b: Shape) -> float:
    """As in a drag: one shape is new each time."""
    start = time.process_time()
    for step in range(30):
        query(a.moved(Vec(step / 997, 0)), b)
    return time.process_time() - start


def measure():
    rows = []
    for query in (collide, relate):
        for name, sharp in PAIRS.items():
            rounded = [shape_around(shape.points, 0.25) for shape in sharp]
            runs = [(_seconds(query, *rounded), _seconds(query, *sharp)) for _ in range(5)]
            with_radius, without = map(min, zip(*runs, strict=True))
            ratio = with_radius / without
            work = f"`{query.__name__}` of {name}, rounded against sharp"
            rows.append((work, f"{ratio:.2f}×", "2×", ratio <= 2))
    return rows
