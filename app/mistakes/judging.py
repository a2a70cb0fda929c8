"""Whether some other code's answer is right, allowing for its rounding."""

from __future__ import annotations

import math
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from app.document.scene import Claim
from geometry import collide
from geometry.results import Collision, Relation
from geometry.shapes import Circle
from geometry.shapes.box import Box
from geometry.shapes.vector import Vec


class Slack(NamedTuple):
    """The errors to forgive, as lengths."""

    verdict: float
    """A gap or depth this small may be called a hit or a miss."""
    vector: float
    """How far an MTV or a point may be off."""


def judge(claim: Claim, collision: Collision, tolerance: float | None = None) -> bool:
    """Whether the claim is a right answer. Only the parts that it gives are judged.

    Any MTV that ties for shortest is right, and touching or marginal shapes may go either way,
    except that two segments which share a whole stretch must be a hit. No answer is right for an
    invalid pair. `tolerance` is a fraction of the largest coordinate; without it, the claim's
    numbers are taken as rounded to the digits that they show.
    """
    slack = slack_for(claim, collision, tolerance)
    if collision.relation is Relation.INVALID:
        return False
    if not claim.hit:
        return collision.depth <= slack.verdict and shared_stretch(collision) <= slack.verdict
    return (
        collision.distance <= slack.verdict
        and (claim.mtv is None or _frees_shortest(claim.mtv, collision, slack.vector))
        and (claim.point is None or _is_common(claim.point, collision, slack))
    )


def opposite(claim: Claim) -> Claim:
    return claim if claim.mtv is None else replace(claim, mtv=-claim.mtv)


def shared_stretch(collision: Collision) -> float:
    """The length that two collinear segments have in common."""
    points = collision.segments.points if collision.segments else ()
    return (points[-1] - points[0]).length if points else 0.0


def slack_for(claim: Claim, collision: Collision, tolerance: float | None) -> Slack:
    left, bottom, right, top = Box.enclosing((collision.a.bounds, collision.b.bounds))
    largest_coordinate = max(-left, -bottom, right, top)
    rounding = 16 * math.ulp(largest_coordinate)
    if tolerance is not None:
        return Slack(
            tolerance * largest_coordinate + rounding, tolerance * largest_coordinate + rounding
        )
    size = max(right - left, top - bottom)
    part, given = ("mtv", claim.mtv) if claim.mtv else ("point", claim.point)
    # The last term is for engines that work in 32 bits and print more digits than they have.
    printing = 0.0 if given is None else printing_error(claim, part, *given) + 1e-6 * size
    verdict = 1e-9 * size + rounding + reach_of(claim)
    return Slack(verdict, verdict + printing)


def reach_of(claim: Claim) -> float:
    """Each of two shapes may be off by the rounding of its coordinates, in both x and y."""
    return 2 * math.sqrt(2) * claim.rounding


def printing_error(claim: Claim, part: str, *numbers: float) -> float:
    """How far rounding to the printed digits can have moved a number or a vector of the claim."""
    length, places = math.hypot(*numbers), dict(claim.decimals).get(part, 0)
    if not length < math.inf or not (length or places):
        return 0.0
    exponents = (int(Decimal(repr(x)).normalize().as_tuple().exponent) for x in numbers)
    last_place = min([-places, *exponents])
    if last_place > -2 and length:
        # A bare 3 or 0.5 stands for 3.0 or 0.50, not for anything that rounds to it.
        last_place = min(last_place, math.floor(math.log10(length)) - 1)
    return 0.5 * 10.0**last_place * math.sqrt(max(1, sum(map(bool, numbers))))


def _frees_shortest(mtv: Vec, collision: Collision, slack: float) -> bool:
    if not abs(mtv.length - collision.depth) <= slack:
        return False
    if collision.mtv is None or (mtv - collision.mtv).length <= slack:
        return True
    after = collide(collision.a.moved(mtv), collision.b)
    return after.relation is not Relation.INVALID and after.depth <= slack


def _is_common(point: Vec, collision: Collision, slack: Slack) -> bool:
    if not math.isfinite(point.length):
        return False
    shapes = collision.a, collision.b
    near = [collide(Circle(point, 0), shape).distance <= slack.vector for shape in shapes]
    # Where the segments are collinear but for rounding, floats cannot place the crossing.
    nearly_collinear = 0 < max(collision.depth, collision.distance) <= slack.verdict
    return any(near) if nearly_collinear else all(near)
