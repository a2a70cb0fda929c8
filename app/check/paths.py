"""Seeded sweeps, rays and gaps. Each lays a path through one of the telling pairs of `cases`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from app.check import cases
from app.check.options import Options
from app.check.question import Case, Question
from geometry import ZERO, Segment, Shape, Vec


def _slanted(random: Random, _target: Shape) -> Vec:
    return Vec(random.choice((-1, 1)) * random.randint(1, 6), random.randint(-6, 6)) * 4


def _any_way(random: Random, _target: Shape) -> Vec:
    return Vec(random.uniform(10, 40), 0).rotated(random.uniform(0, math.tau))


def _upright_or_level(random: Random, _target: Shape) -> Vec:
    return random.choice((Vec(1, 0), Vec(0, 1), Vec(-1, 0), Vec(0, -1))) * 4 * random.randint(3, 8)


def _along_an_edge(random: Random, target: Shape) -> Vec:
    if not target.edges:
        return _upright_or_level(random, target)
    start, end = random.choice(target.edges)
    return (end - start) * random.choice((-4, 4))


class Path(NamedTuple):
    family: str
    motion: Callable[[Random, Shape], Vec]
    time: float
    """When the pair lies as it was made. Motions in fours keep a pair on the grid."""
    aside: float = 0
    """How far to one side the path runs, as a fraction of its length."""

    def start(self, motion: Vec) -> Vec:
        """Where the path starts, from where the pair was made."""
        return motion * -self.time + motion.perpendicular() * self.aside


_PATHS = (
    Path("through", _slanted, 0.5),
    Path("general", _any_way, 0.75),
    Path("fast", lambda random, target: _any_way(random, target) * 20, 0.37),
    Path("upright", _upright_or_level, 0.5),
    Path("passes-by", _upright_or_level, 0.5, aside=0.5),
    Path("along-edge", _along_an_edge, 0.5),
    Path("ends-there", _slanted, 1),
    Path("ends-there", _upright_or_level, 1),
    Path("stops-short", _slanted, 1.5),
    Path("behind", _slanted, -0.5),
    Path("starts-there", _slanted, 0),
)
_STILL = Path("still", lambda _random, _target: ZERO, 0)


def sweeps(options: Options) -> Iterator[Case]:
    random = Random(f"paths {options.seed}")
    for family, (a, b, _) in cases.of_shapes(options):
        path = random.choice((*_PATHS, *_PATHS, _STILL))
        motion = path.motion(random, b)
        yield Case(_name(family, path), Question(a.moved(path.start(motion)), b, motion))


def rays(options: Options) -> Iterator[Case]:
    random = Random(f"paths {options.seed}")
    for family, (a, b, _) in cases.of_shapes(options):
        path = random.choice(_PATHS)
        motion, corner = path.motion(random, b), random.choice(b.points)
        aims = (
            random.choice(a.points),
            corner,
            corner.towards(random.choice(b.points), 0.5),
            b.support(motion.perpendicular()),
        )
        origin = random.choice(aims) + path.start(motion)
        yield Case(_name(family, path), Question(Segment(origin, origin + motion), b))


def drawn_apart(options: Options) -> Iterator[Case]:
    """Most of the pairs overlap as they are made, so half are moved."""
    random = Random(f"paths {options.seed}")
    for family, (a, b, _) in cases.of_shapes(options):
        way = random.choice((_slanted, _upright_or_level))(random, b)
        yield Case(family, Question(a.moved(way * random.choice((0, 0, 0.25, 0.5))), b))


def _name(family: str, path: Path) -> str:
    return family if family in ("concave", "circles", "rounded", "far-off") else path.family
