"""Seeded pairs of shapes, from the families in which collision code goes wrong."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from typing import assert_never

from app.check.options import Options
from app.check.question import Case, Pair, Question
from geometry import Capsule, RoundedPolygon, diagnose
from geometry.results import Form
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.hull import hull_of
from geometry.shapes.vector import ZERO, Vec

Family = Callable[[Random], Pair]


def of_shapes(options: Options) -> Iterator[Case]:
    families = [*_POLYGON_FAMILIES]
    if options.concave:
        families += [("concave", _in_a_notch), ("concave", _stars)] * 2
    if options.circles:
        families += [("circles", _circle_at_corner)] * 2
        families += [("circles", _circle_and_polygon), ("circles", _two_circles)]
    if options.rounded:
        families += [("rounded", family) for family in _ROUNDED_FAMILIES]
    if options.rounded and options.circles:
        families.append(("rounded", _circle_and_rounded))
    return _in_turn(families, Random(options.seed))


def of_segments(options: Options) -> Iterator[Case]:
    return _in_turn(_SEGMENT_FAMILIES, Random(options.seed))


def is_fair(shape: Shape, *, concave: bool) -> bool:
    """Whether the function must handle this shape: it is not degenerate, nor wrongly concave."""
    match shape:
        case Circle():
            return shape.radius > 0
        case Segment() | Capsule():
            return shape.start != shape.end
        case Polygon() | RoundedPolygon():
            diagnosis = diagnose(shape)
            return not diagnosis.problems and (concave or diagnosis.form is Form.CONVEX)
        case _:
            assert_never(shape)


def _in_turn(families: list[tuple[str, Family]], random: Random) -> Iterator[Case]:
    """The families take turns without end, and every pair comes in both orders."""
    for name, family in cycle(families):
        a, b = family(random)
        while not all(is_fair(shape, concave=name == "concave") for shape in (a, b)):
            a, b = family(random)
        yield Case(name, Question(a, b))
        yield Case(name, Question(b, a))


def _grid_point(random: Random, reach: int) -> Vec:
    return Vec(random.randint(-reach, reach), random.randint(-reach, reach))


def _random_point(random: Random, reach: float) -> Vec:
    return Vec(random.uniform(-reach, reach), random.uniform(-reach, reach))


def _from_any_vertex(random: Random, points: list[Vec] | tuple[Vec, ...]) -> Polygon:
    """A forgotten first or last edge shows only if any edge can be that one."""
    start = random.randrange(len(points))
    return Polygon([*points[start:], *points[:start]])


def _grid_polygon(random: Random, reach: int = 4) -> Polygon:
    while True:
        hull = hull_of(_grid_point(random, reach) for _ in range(random.randint(3, 6)))
        if len(hull) >= 3:
            return _from_any_vertex(random, hull)


def _around_origin(random: Random, radii: list[float]) -> list[Vec]:
    """One point at each radius, spread unevenly around the origin."""
    step = math.tau / len(radii)
    return [Vec(r, 0).rotated((i + random.uniform(0, 0.7)) * step) for i, r in enumerate(radii)]


def _oval_polygon(random: Random, radius: float) -> Polygon:
    squash, turn = random.uniform(0.4, 1), random.uniform(0, math.tau)
    points = _around_origin(random, [radius] * random.randint(3, 8))
    return Polygon(Vec(x, y * squash).rotated(turn) for x, y in points)


def _box(random: Random, width: float, height: float) -> Polygon:
    return _from_any_vertex(random, [ZERO, Vec(width, 0), Vec(width, height), Vec(0, height)])


def _grid_box(random: Random) -> Polygon:
    return _box(random, random.randint(1, 7), random.randint(1, 7))


def _both_moved(pair: Pair, by: Vec) -> Pair:
    return pair[0].moved(by), pair[1].moved(by)


def _far_off(family: Family) -> Family:
    return lambda random: _both_moved(
        family(random), _grid_point(random, 10 ** random.randint(2, 5))
    )


def _slight_turn(random: Random) -> float:
    return random.choice((-1, 1)) * 10 ** random.uniform(-5, -2)


def _on_the_grid(random: Random) -> Pair:
    return _grid_polygon(random), _grid_polygon(random).moved(_grid_point(random, 3))


def _general(random: Random) -> Pair:
    a, b = (_oval_polygon(random, random.uniform(2, 6)) for _ in range(2))
    return _both_moved((a, b.moved(_random_point(random, 5))), _random_point(random, 10))


def _boxes(random: Random) -> Pair:
    return _grid_box(random), _grid_box(random).moved(_grid_point(random, 3))


def _contained(random: Random) -> Pair:
    inner = _oval_polygon(random, random.uniform(0.5, 2))
    return _oval_polygon(random, random.uniform(6, 10)), inner.moved(_random_point(random, 2))


def _lopsided(random: Random) -> Pair:
    """Deep inside a wedge, where the line between the centres is a poor guide to the MTV."""
    width, turn = random.uniform(2, 5), random.uniform(0, math.tau)
    corners = [Vec(0, 0), Vec(12, 0), Vec(random.uniform(-3, 3), width)]
    target = corners[0].towards(corners[2], 0.5).towards(corners[1], random.uniform(0, 0.4))
    inner = _oval_polygon(random, 0.7).moved(target + _random_point(random, 0.5)).points
    return Polygon(p.rotated(turn) for p in corners), Polygon(p.rotated(turn) for p in inner)


def _near_miss(random: Random) -> Pair:
    """A corner points at an edge, so that often only that edge's normal shows the gap."""
    a, b = _oval_polygon(random, 5), _oval_polygon(random, 3)
    index = random.randrange(len(a.points))
    start, end = a.points[index - 1], a.points[index]
    outward = (start - end).perpendicular().unit()
    target = start.towards(end, random.uniform(0.1, 0.9)) + outward * random.uniform(-0.3, 0.6)
    return a, b.moved(target - b.support(-outward))


def _tied(random: Random) -> Pair:
    """Equal shapes, a mirror image, or squares along a diagonal: several MTVs are shortest."""
    shape, side = _grid_polygon(random), random.randint(3, 6)
    square, shift = _box(random, side, side), random.randint(1, side - 1)
    mirrored = Polygon((-x, y) for x, y in reversed(shape.points))
    ties = [(shape, shape), (shape, mirrored), (square, square.moved(Vec(shift, shift)))]
    return random.choice(ties)


def _touching(random: Random) -> Pair:
    """Flush edges on one line, or the extreme corners of two shapes at one point."""
    a, b = (random.choice((_grid_box, _grid_polygon))(random) for _ in range(2))
    direction = random.choice((Vec(1, 0), Vec(0, 1), Vec(-1, 0), Vec(0, -1), Vec(1, 1), Vec(2, -1)))
    slide = direction.perpendicular() * random.choice((0, 0, 1, -1))
    return a, b.moved(a.support(direction) - b.support(-direction) + slide)


def _nearly_parallel(random: Random) -> Pair:
    height, tilt, turn = random.uniform(1, 4), _slight_turn(random), random.uniform(0, math.tau)
    lift = Vec(random.uniform(-2, 2), height + random.uniform(-1, 0.3) ** 3)
    below = _box(random, 8, height).points
    above = [point.rotated(tilt) + lift for point in _box(random, 6, 2).points]
    return Polygon(p.rotated(turn) for p in below), Polygon(p.rotated(turn) for p in above)


def _in_a_notch(random: Random) -> Pair:
    outline = [(-6, -4), (6, -4), (6, 4), (4, 4), (3, -2), (-3, -2), (-4, 4), (-6, 4)]
    cup = _from_any_vertex(random, [Vec(x, y) for x, y in outline])
    return cup, _grid_polygon(random, 2).moved(_grid_point(random, 2) + Vec(0, 1))


def _stars(random: Random) -> Pair:
    star = Polygon(_around_origin(random, [6, 2] * random.randint(3, 4)))
    return star, _oval_polygon(random, random.uniform(1, 3)).moved(_random_point(random, 6))


def _circle_at_corner(random: Random) -> Pair:
    polygon, radius = random.choice((_grid_box, _grid_polygon))(random), random.uniform(1, 4)
    direction = Vec(1, 0).rotated(random.uniform(0, math.tau))
    centre = polygon.support(direction) + direction * (radius * random.uniform(0.6, 1.3))
    return Circle(centre, radius), polygon


def _circle_and_polygon(random: Random) -> Pair:
    return Circle(_grid_point(random, 5), random.randint(1, 4)), _grid_polygon(random)


def _two_circles(random: Random) -> Pair:
    a, b = (Circle(_grid_point(random, 3), random.randint(1, 4)) for _ in range(2))
    return a, b


def _grid_rounded(random: Random) -> Shape:
    if random.random() < 0.5:
        return Capsule(_grid_point(random, 4), _grid_point(random, 4), random.randint(1, 2))
    core = random.choice((_grid_box, _grid_polygon))(random)
    return RoundedPolygon(core.points, random.randint(1, 2))


def _rounded_on_the_grid(random: Random) -> Pair:
    other = random.choice((_grid_rounded, _grid_polygon))(random)
    return _grid_rounded(random), other.moved(_grid_point(random, 5))


def _corner_to_corner(random: Random) -> Pair:
    """Only the line through two corners shows the gap, or the way out."""
    a, b = _grid_rounded(random), random.choice((_grid_rounded, _grid_box))(random)
    way = Vec(1, 0).rotated(random.uniform(0, math.tau))
    return a, b.moved(a.support(way) - b.support(-way) + way * random.uniform(-0.6, 0.4))


def _capsules(spines: Family) -> Family:
    def family(random: Random) -> Pair:
        a, b = (Capsule(s.points[0], s.points[1], random.randint(1, 2)) for s in spines(random))
        return a, b

    return family


def _circle_and_rounded(random: Random) -> Pair:
    return Circle(_grid_point(random, 6), random.randint(1, 3)), _grid_rounded(random)


def _grid_segments(random: Random) -> Pair:
    a, b = (Segment(_grid_point(random, 5), _grid_point(random, 5)) for _ in range(2))
    return a, b


def _general_segments(random: Random) -> Pair:
    a, b = (Segment(_random_point(random, 10), _random_point(random, 10)) for _ in range(2))
    return a, b


def _collinear(random: Random) -> Pair:
    start, step = _grid_point(random, 5), _grid_point(random, 2)
    p, q, r, s = (start + step * random.randint(-4, 4) for _ in range(4))
    return Segment(p, q), Segment(r, s)


def _parallel(random: Random) -> Pair:
    a, b = _collinear(random)
    return a, b.moved(_grid_point(random, 2))


def _end_on_segment(random: Random) -> Pair:
    start, step, steps = _grid_point(random, 5), _grid_point(random, 2), random.randint(1, 4)
    ends = [start + step * random.randint(0, steps), _grid_point(random, 6)]
    random.shuffle(ends)
    return Segment(start, start + step * steps), Segment(*ends)


def _axis_aligned(random: Random) -> Pair:
    """Vertical and horizontal segments, which break code that works with slopes."""
    upright, level = _grid_point(random, 3), _grid_point(random, 3)
    other = random.choice((level + Vec(random.randint(-8, 8), 0), _grid_point(random, 6)))
    return Segment(upright, upright + Vec(0, random.randint(-8, 8))), Segment(level, other)


def _nearly_parallel_segments(random: Random) -> Pair:
    meeting, direction = _random_point(random, 5), Vec(4, 0).rotated(random.uniform(0, math.tau))
    a, b = (
        Segment(meeting - along * random.uniform(-0.3, 1), meeting + along * random.uniform(1, 2))
        for along in (direction, direction.rotated(_slight_turn(random)))
    )
    return a, b


_POLYGON_FAMILIES: list[tuple[str, Family]] = [
    ("grid", _on_the_grid),
    ("boxes", _boxes),
    ("general", _general),
    ("contained", _contained),
    ("lopsided", _lopsided),
    ("near-miss", _near_miss),
    ("tied", _tied),
    ("touching", _touching),
    ("near-parallel", _nearly_parallel),
    ("far-off", _far_off(_on_the_grid)),
]
_ROUNDED_FAMILIES: list[Family] = [
    _rounded_on_the_grid,
    _corner_to_corner,
    _capsules(_general_segments),
    _capsules(_parallel),
    _capsules(_end_on_segment),
]
_SEGMENT_FAMILIES: list[tuple[str, Family]] = [
    ("grid", _grid_segments),
    ("upright", _axis_aligned),
    ("general", _general_segments),
    ("collinear", _collinear),
    ("parallel", _parallel),
    ("touching", _end_on_segment),
    ("near-parallel", _nearly_parallel_segments),
    ("far-off", _far_off(_grid_segments)),
]
