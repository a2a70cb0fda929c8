"""A ray is a question to ask of shapes. It is not a shape, and nothing collides with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from geometry.shapes.model import Segment
from geometry.shapes.vector import Vec


@dataclass(frozen=True, init=False)
class Ray:
    """From `origin` to `tip`, or on past the tip if it is `endless`.

    With its tip on its origin it has no direction, and meets only what that point meets.
    """

    origin: Vec
    tip: Vec
    endless: bool

    def __init__(
        self, origin: Sequence[float], tip: Sequence[float], endless: bool = False
    ) -> None:
        checked = Segment(origin, tip)
        object.__setattr__(self, "origin", checked.start)
        object.__setattr__(self, "tip", checked.end)
        object.__setattr__(self, "endless", bool(endless))
