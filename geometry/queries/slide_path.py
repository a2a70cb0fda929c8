"""The path of a solid shape: straight on until it would overlap something, then along that.

The path is followed in fractions, so a shape glides along a slanted wall, over the joints of a
tiled floor and into a slot of its own width without catching on rounding.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from geometry.concave.piece_differences import Blocker, Blockers, Line
from geometry.exact.arithmetic import ExactVec
from geometry.pacing import pausing
from geometry.queries.collision import rounding_of
from geometry.shapes import Circle, Shape
from geometry.shapes.box import Box
from geometry.shapes.circle_polygons import without_circles
from geometry.shapes.outline import outline_of
from geometry.shapes.vector import ZERO, Vec

_MOST_LEGS = 12
_NOWHERE = ExactVec.of(ZERO)


def glide(shape: Shape, motion: Vec, obstacles: Sequence[Shape]) -> Vec:
    """Where the path ends. The shape must start free. Circles are taken as fine polygons."""
    course = _Course(shape, obstacles)
    wish = ExactVec.of(motion)
    place = _NOWHERE
    options = [wish]
    followed: set[ExactVec] = set()
    for _ in range(_MOST_LEGS):
        if not options:
            break
        # At a corner there are several walls to follow. Try the one that leads furthest first.
        leg = max(options, key=lambda option: (option.dot(option), option.y, option.x))
        options.remove(leg)
        time, walls = course.first_stop(place, leg)
        if time > 0:
            place += leg * time
            options, followed = [], set()
        rest = leg * (1 - time)
        slides = [wall * (rest.dot(wall) / wall.dot(wall)) for wall in set(walls) - followed]
        options += [slide for slide in set(slides) if slide.dot(wish) > 0]
        followed.update(walls)
    return place.rounded()


class _Course:
    def __init__(self, shape: Shape, obstacles: Sequence[Shape]) -> None:
        self.shape = shape
        self.obstacles = obstacles
        self._prepared: dict[int, tuple[Blockers, ExactVec]] = {}

    def first_stop(self, place: ExactVec, leg: ExactVec) -> tuple[Fraction, list[ExactVec]]:
        """How much of the leg is free, and the directions of the walls that end it."""
        stop = Fraction(1)
        walls: list[ExactVec] = []
        for index in self._within_reach(place.rounded(), (place + leg).rounded()):
            blockers, offset = self._blockers(index)
            line = _line(place + offset, leg, blockers.lattice.scale)
            is_round = Circle in (type(self.shape), type(self.obstacles[index]))
            for blocker in blockers.near(line.box()):
                span = blocker.span(line)
                if span and 0 <= span[0] <= stop and span[0] < 1:
                    if span[0] < stop:
                        stop, walls = span[0], []
                    walls += _walls_at(blocker, line, stop, is_round)
        return stop, walls

    def _within_reach(self, start: Vec, end: Vec) -> Iterator[int]:
        left, bottom, right, top = self.shape.bounds
        way = Box.around((start, end))
        reach = Box(left + way.min_x, bottom + way.min_y, right + way.max_x, top + way.max_y)
        reach = reach.grown(rounding_of(self.shape, Circle(end, 0)))
        for index, obstacle in pausing(enumerate(self.obstacles), 1000):
            if reach.meets(obstacle.bounds) and not outline_of(obstacle).crossing:
                yield index

    def _blockers(self, index: int) -> tuple[Blockers, ExactVec]:
        if index not in self._prepared:
            a, b, place_a, place_b = without_circles(self.shape, self.obstacles[index])
            offset = ExactVec.of(place_a) - ExactVec.of(place_b)
            self._prepared[index] = Blockers(outline_of(a), outline_of(b)), offset
        return self._prepared[index]


def _line(start: ExactVec, way: ExactVec, scale: int) -> Line:
    numbers = (*start, *way)
    w = math.lcm(*(number.denominator for number in numbers))
    x, y, dx, dy = (number.numerator * (w // number.denominator) * scale for number in numbers)
    return Line(x, y, dx, dy, w)


def _walls_at(blocker: Blocker, line: Line, time: Fraction, is_round: bool) -> list[ExactVec]:
    x, y, w = line.at(time)
    walls = [
        ExactVec(Fraction(side.dx), Fraction(side.dy))
        for side in pausing(blocker.sides(), 1000)
        if side.dx * (y - side.y * w) == side.dy * (x - side.x * w)
    ]
    if is_round and len(walls) == 2:
        # This corner stands for a smooth curve, whose tangent lies between the two sides.
        tangent = ExactVec.of(walls[0].unit() + walls[1].unit())
        if walls[0].cross(tangent) * tangent.cross(walls[1]) > 0:
            return [tangent]
    return walls
