"""The transforms that place a shape in a drawing or a level."""

from __future__ import annotations

import math
from typing import NamedTuple

XY = tuple[float, float]

_QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Affine(NamedTuple):
    """(x, y) goes to (a·x + c·y + e, b·x + d·y + f), as in SVG's matrix()."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __matmul__(self, first: Affine) -> Affine:
        linear = self._replace(e=0.0, f=0.0)
        return Affine(*linear.apply(first[0:2]), *linear.apply(first[2:4]), *self.apply(first[4:6]))

    def apply(self, point: XY) -> XY:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def stretch(self) -> float:
        """The most that an error in the coordinates can grow."""
        return max(abs(self.a) + abs(self.c), abs(self.b) + abs(self.d))

    @property
    def uniform_scale(self) -> float | None:
        """How much a circle grows. None if it becomes an ellipse."""
        across, down = math.hypot(self.a, self.b), math.hypot(self.c, self.d)
        skew = abs(self.a * self.c + self.b * self.d)
        # Editors print matrices to about six digits.
        is_round = math.isclose(across, down, rel_tol=1e-5) and skew <= 1e-5 * across * down
        return across if is_round else None


def translation(x: float, y: float = 0.0) -> Affine:
    return Affine(e=x, f=y)


def rotation(degrees: float) -> Affine:
    """Exact for quarter turns, so that flush edges stay flush."""
    quarters, rest = divmod(degrees, 90)
    angle = math.radians(degrees)
    cos, sin = (math.cos(angle), math.sin(angle)) if rest else _QUARTER_TURNS[int(quarters) % 4]
    return Affine(cos, sin, -sin, cos)
