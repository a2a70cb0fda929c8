"""One step of the separating axis test, on an axis that the caller chooses."""

from __future__ import annotations

from geometry.exact.convex import (
    convex_of,
    smallest_trusted_push,
)
from geometry.exact.sat import axis_between, project
from geometry.results import AxisTest
from geometry.shapes import Shape
from geometry.shapes.hull import convex_hull
from geometry.shapes.vector import ZERO, Vec


def try_axis(a: Shape, b: Shape, direction: Vec) -> AxisTest:
    """Test an axis of your own choice, on any shapes. The zero vector stands for straight up.

    >>> from geometry import Circle
    >>> try_axis(Circle((0, 0), 1), Circle((5, 0), 2), Vec(3, 0)).push
    -2.0
    """
    # A shape casts the same shadow as its hull.
    hull_a, hull_b = convex_of(convex_hull(a)), convex_of(convex_hull(b))
    axis = axis_between("free", (), ZERO, direction)
    return project(hull_a, hull_b, "a", axis, smallest_trusted_push(hull_a, hull_b))
