"""Follows a ray through a tree of boxes, by the slab method."""

from __future__ import annotations

import math
from collections.abc import Iterator

from geometry.exact.box_index import Bounds, BoxIndex
from geometry.exact.predicates import UNDERFLOW
from geometry.shapes.ray import Ray


def boxes_along(ray: Ray, tree: BoxIndex, margin: float = 0.0) -> Iterator[tuple[float, int]]:
    """The boxes that the ray may meet once they are grown by `margin`, as they are asked for.

    Each comes as (fraction, index), in rising order. The ray is not in it before that fraction.
    """
    (x, y), (dx, dy) = ray.origin, ray.tip - ray.origin
    magnitude = max(margin, *map(abs, (*ray.origin, *ray.tip)), tree.magnitude)
    # The boxes grow by more than rounding can amount to, so that none is wrongly missed.
    margin += magnitude * 1e-14 + UNDERFLOW
    if magnitude > 1e300:  # The sums could overflow, so every box counts as met at the start.
        dx, dy, margin = 0.0, 0.0, math.inf
    # Moving the origin both ways is the same as growing every box.
    x_high, x_low, y_high, y_low = x + margin, x - margin, y + margin, y - margin
    last = math.inf if ray.endless else 1.0

    def entry(box: Bounds) -> float | None:
        enter_x, leave_x = _slab(box[0] - x_high, box[2] - x_low, dx)
        enter_y, leave_y = _slab(box[1] - y_high, box[3] - y_low, dy)
        enter = max(enter_x, enter_y, 0.0)
        return enter if enter <= leave_x and enter <= leave_y and enter <= last else None

    return tree.best_first(entry)


def _slab(low: float, high: float, speed: float) -> tuple[float, float]:
    """From when to when t·speed lies between `low` and `high`."""
    if speed > 0:
        return low / speed, high / speed
    if speed < 0:
        return high / speed, low / speed
    return (0.0, math.inf) if low <= 0 <= high else (math.inf, -math.inf)
