"""How most engines resolve several collisions: push the shape out of each obstacle in turn.

Every push is right for its pair. But it can put the shape back into an earlier obstacle, or catch
on the seam between two tiles, and another order can end somewhere else.
"""

from collections.abc import Sequence

from geometry.textbook.sat import sat
from geometry.textbook.shape import Shape


def push_in_turn(mover: Shape, obstacles: Sequence[Shape]) -> Shape:
    """The mover after one pass over the obstacles. All the shapes must be convex."""
    for obstacle in obstacles:
        mtv = sat(mover, obstacle)
        if mtv is not None:
            points, r = mover
            points = [p + mtv for p in points]
            mover = Shape(points, r)
    return mover
