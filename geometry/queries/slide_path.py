"""The path of a solid shape: straight on until it would overlap something, then along that.

The path is followed in fractions, so a shape slides along a slanted wall, over the joints of a
tiled floor and into a slot of its own width without catching on rounding.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction

from geometry.concave.convex_difference import Line, PieceDifference
from geometry.concave.piece_differences import PieceDifferences
from geometry.exact.arithmetic import ExactVec, IntVec
from geometry.exact.float_limits import rounding_error
from geometry.queries.pairs import solid_shapes_near
from geometry.shapes import Circle, Shape
from geometry.shapes.box import Box
from geometry.shapes.circle_polygons import radius_polygon
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

_MOST_LEGS = 12
_ORIGIN = ExactVec.of(ZERO)


def follow_path(shape: Shape, motion: Vec, obstacles: Sequence[Shape]) -> Vec:
    """Where the path ends. The shape must start free. Arcs are taken as fine polygons."""
    space = _Obstacles(shape, obstacles)
    wanted = ExactVec.of(motion)
    position = _ORIGIN
    options = [wanted]
    followed: set[ExactVec] = set()
    for _ in range(_MOST_LEGS):
        if not options:
            break
        # At a corner there are several walls to follow. Try the one that leads furthest first.
        leg = max(options, key=lambda option: (option.dot(option), option.y, option.x))
        options.remove(leg)
        time, walls = space.first_stop(position, leg)
        if time > 0:
            position += leg * time
            options, followed = [], set()
        # Project the rest of the move onto each wall. A slide against the motion is not taken.
        rest = leg * (1 - time)
        slides = [wall * (rest.dot(wall) / wall.dot(wall)) for wall in set(walls) - followed]
        options += [slide for slide in set(slides) if slide.dot(wanted) > 0]
        followed.update(walls)
    return position.rounded()


class _Obstacles:
    """The obstacles in configuration space, where the moving shape is a single point."""

    def __init__(self, shape: Shape, obstacles: Sequence[Shape]) -> None:
        self.shape = shape
        self.obstacles = obstacles
        self._prepared: dict[int, PieceDifferences] = {}

    def first_stop(self, position: ExactVec, leg: ExactVec) -> tuple[Fraction, list[ExactVec]]:
        """How much of the leg is free, and the directions of the walls that end it."""
        stop = Fraction(1)
        walls: list[ExactVec] = []
        for index in self._within_reach(position.rounded(), (position + leg).rounded()):
            differences = self._differences(index)
            line = _line(position, leg, differences.lattice.scale)
            for difference in differences.near(line.box()):
                span = difference.span(line)
                if span and 0 <= span[0] <= stop and span[0] < 1:
                    if span[0] < stop:
                        stop, walls = span[0], []
                    walls += _walls_at(difference, line, stop, differences.padding_sides)
        return stop, walls

    def _within_reach(self, start: Vec, end: Vec) -> list[int]:
        left, bottom, right, top = self.shape.bounds
        step = Box.around((start, end))
        reach = Box(left + step.min_x, bottom + step.min_y, right + step.max_x, top + step.max_y)
        reach = reach.grown(rounding_error(self.shape, Circle(end, 0)))
        return solid_shapes_near(reach, self.obstacles)

    def _differences(self, index: int) -> PieceDifferences:
        if index not in self._prepared:
            a, b = self.shape, self.obstacles[index]
            padding = radius_polygon(a, b)
            self._prepared[index] = PieceDifferences(outline_of(a), outline_of(b), padding=padding)
        return self._prepared[index]


def _line(start: ExactVec, step: ExactVec, scale: int) -> Line:
    numbers = (*start, *step)
    w = math.lcm(*(number.denominator for number in numbers))
    x, y, dx, dy = (number.numerator * (w // number.denominator) * scale for number in numbers)
    return Line(x, y, dx, dy, w)


def _walls_at(
    difference: PieceDifference, line: Line, time: Fraction, chords: set[IntVec]
) -> list[ExactVec]:
    """The directions of the edges that the line meets at this time: two at a corner, or one."""
    x, y, w = line.at(time)
    walls = [
        ExactVec(Fraction(side.dx), Fraction(side.dy))
        for side in difference.sides()
        if side.dx * (y - side.y * w) == side.dy * (x - side.x * w)
    ]
    straight = [wall for wall in walls if (int(wall.x), int(wall.y)) not in chords]
    if len(straight) == 1:
        return straight  # Where an arc meets a straight side, that side is its tangent.
    if len(walls) == 2 and not straight:
        # This corner stands for a smooth curve, whose tangent lies between the two sides.
        tangent = ExactVec.of(walls[0].unit() + walls[1].unit())
        if walls[0].cross(tangent) * tangent.cross(walls[1]) > 0:
            return [tangent]
    return walls
