"""A pair's answer as it would be on paper: a gap or depth within rounding is a touch."""

import math
from collections.abc import Sequence
from dataclasses import replace

from app.explain.pair.pair import SolvedPair
from geometry import ZERO, AxisTest, Collision, Relation, SatWorking, SegmentCase, SegmentWorking
from geometry.exact.float_limits import rounding_error
from geometry.exact.sat_working import LazyRows, row_alone
from geometry.results import Shadow, rows_of


def rounded_off(pair: SolvedPair) -> SolvedPair:
    exact = pair.collision
    dust = rounding_error(exact.a, exact.b)
    collision = replace(
        exact,
        sat=exact.sat and _sat(exact.sat, dust),
        segments=exact.segments and _segments(pair, exact.segments, dust),
    )
    return SolvedPair(pair.a, pair.b, as_touch(collision), pair.witnesses, pair.diagnoses, dust)


def as_touch(collision: Collision) -> Collision:
    """Unchanged, unless its gap or depth is within rounding."""
    if collision.marginal:
        collision = replace(
            collision, relation=Relation.TOUCHING, depth=0.0, distance=0.0, mtv=None
        )
    return collision


def is_rounded_touch(collision: Collision) -> bool:
    """Exactly, these shapes are a hair apart or a hair inside each other."""
    return collision.marginal and collision.relation is Relation.TOUCHING


def axis_rounded_off(test: AxisTest, dust: float) -> AxisTest:
    values = (*test.shadow_a[:2], *test.shadow_b[:2], test.push_back, test.push_forward, test.push)
    if min(filter(None, map(abs, values)), default=math.inf) > dust:
        return test

    def clean(value: float) -> float:
        return 0.0 if abs(value) <= dust else value

    def shadow(of: Shadow) -> Shadow:
        return of._replace(low=clean(of.low), high=clean(of.high))

    return test._replace(
        shadow_a=shadow(test.shadow_a),
        shadow_b=shadow(test.shadow_b),
        push_back=clean(test.push_back),
        push_forward=clean(test.push_forward),
        push=clean(test.push),
    )


class _Rows(LazyRows):
    """A detailed outline makes its rows only as they are read."""

    def __init__(self, rows: Sequence[AxisTest], dust: float) -> None:
        self._rows, self._dust = rows, dust

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> AxisTest:  # type: ignore[override]
        return axis_rounded_off(self._rows[index], self._dust)

    def test(self, index: int) -> AxisTest:
        return axis_rounded_off(row_alone(self._rows, index), self._dust)


def _sat(work: SatWorking, dust: float) -> SatWorking:
    rows, first_gap = _Rows(rows_of(work), dust), None
    if work.first_gap is not None and rows[work.deciding].push < 0:
        first_gap = next(i for i in range(work.first_gap, len(rows)) if rows[i].push < 0)
    return SatWorking(rows, work.deciding, first_gap)


def _segments(pair: SolvedPair, work: SegmentWorking, dust: float) -> SegmentWorking:
    marginal = pair.collision.marginal
    if ZERO in (work.b, work.d):
        return replace(work, points=pair.witnesses[:1]) if marginal else work
    area_dust = dust * (work.b.length + work.d.length)
    if abs(work.den) <= area_dust and (work.den or 0 < abs(work.s_numerator) <= area_dust):
        return _parallel(pair, work, area_dust)
    if not marginal:
        return work
    if work.r is None or work.s is None:
        return _parallel(pair, work, area_dust)
    r, s = (min(max(round(value, 12), 0.0), 1.0) + 0.0 for value in (work.r, work.s))
    return replace(
        work,
        case=SegmentCase.ENDPOINT,
        r=r,
        s=s,
        r_numerator=r * work.den + 0.0,
        s_numerator=s * work.den + 0.0,
        r_in_range=True,
        s_in_range=True,
        points=pair.witnesses[:1],
    )


def _parallel(pair: SolvedPair, work: SegmentWorking, area_dust: float) -> SegmentWorking:
    meet = pair.collision.marginal or pair.collision.relation is not Relation.APART
    flat = replace(
        work, den=0.0, r=None, s=None, r_in_range=False, s_in_range=False, lines_meet=None
    )
    if not meet and abs(work.s_numerator) > area_dust:
        return replace(flat, case=SegmentCase.PARALLEL)
    ends = [*pair.a.shape.points, *pair.b.shape.points]
    _, first, last, _ = sorted(ends, key=lambda end: (end - work.a).dot(work.b))
    one_point = (last - first).length * work.b.length <= area_dust
    shared = () if not meet else (first,) if one_point else (first, last)
    return replace(
        flat, case=SegmentCase.COLLINEAR, r_numerator=0.0, s_numerator=0.0, points=shared
    )
