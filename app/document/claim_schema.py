"""The "claim" of a scene file."""

from typing import Any

from app.document import fields
from app.document.claims import MOST_DECIMALS
from app.document.fields import Fields, number_to_data, point_to_data
from app.document.scene import Claim
from app.document.versions import new_key
from geometry import Vec


def read_claim(version: int | None, claim: Fields) -> Claim:
    return Claim(
        claim.required("hit", fields.flag),
        claim.optional("mtv", fields.point),
        claim.optional("point", fields.point),
        claim.get("by", fields.text, ""),
        normal=new_key(version, claim, "normal", fields.point, None),
        depth=new_key(version, claim, "depth", fields.number, None),
        points=new_key(version, claim, "points", _read_points, ()),
        time=new_key(version, claim, "time", fields.number, None),
        sweep=new_key(version, claim, "sweep", fields.flag, False),
        # These only refine the judging, so they need no newer version.
        decimals=claim.try_optional("decimals", _read_decimals) or (),
        rounding=claim.try_optional("coordinate_rounding", _read_rounding) or 0.0,
    )


def _read_points(value: object) -> tuple[Vec, ...]:
    return tuple(map(fields.point, fields.sequence(value)))


def _read_rounding(value: object) -> float:
    if (rounding := fields.number(value)) < 0:
        raise fields.expected("a length", value)
    return rounding


def _read_decimals(value: object) -> tuple[tuple[str, int], ...]:
    if not isinstance(value, dict):
        raise fields.expected("an object", value)
    places = fields.whole_number_from(0)
    return tuple(sorted((part, min(places(one), MOST_DECIMALS)) for part, one in value.items()))


def claim_to_data(claim: Claim) -> dict[str, Any]:
    vectors = {"mtv": claim.mtv, "point": claim.point, "normal": claim.normal}
    numbers = {"depth": claim.depth, "time": claim.time}
    others = {
        "points": [point_to_data(point) for point in claim.points],
        "sweep": claim.sweep,
        "decimals": dict(claim.decimals),
        "coordinate_rounding": claim.rounding,
    }
    return {
        "hit": claim.hit,
        **({"by": claim.by} if claim.by else {}),
        **{key: point_to_data(value) for key, value in vectors.items() if value is not None},
        **{key: number_to_data(value) for key, value in numbers.items() if value is not None},
        **{key: value for key, value in others.items() if value},
    }
