"""Cases as JSON, and JSON as answers."""

from __future__ import annotations

import json
from typing import assert_never

from app.check.faults import Fault, Reply, Trouble
from app.check.options import Kind, Options
from app.document.scene import Claim
from geometry import Capsule, RoundedPolygon
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.vector import Vec, without_negative_zero

_WANTED = {
    Kind.MTV: "nothing (None, null) or two finite numbers (dx, dy)",
    Kind.OVERLAP: "true or false",
    Kind.SEGMENTS: "nothing (None, null) or two finite numbers (x, y)",
}
# Beyond this, lengths overflow; no answer about shapes of our size comes near it.
_HUGE = 1e150


def shape_data(shape: Shape) -> object:
    match shape:
        case Circle():
            return {"center": list(shape.center), "radius": shape.radius}
        case Capsule() | RoundedPolygon():
            return {"points": [list(point) for point in shape.points], "radius": shape.radius}
        case Segment() | Polygon():
            return [list(point) for point in shape.points]
        case _:
            assert_never(shape)


def read_answer(value: object, options: Options) -> Reply:
    if options.kind is Kind.OVERLAP:
        if isinstance(value, int | float) and value in (0, 1):
            return Claim(hit=bool(value))
    elif value is None or value is False:
        return Claim(hit=False)
    elif (vector := _vector(value)) is not None:
        if options.kind is Kind.SEGMENTS:
            return Claim(hit=True, point=vector)
        return Claim(hit=True, mtv=-vector if options.moves_b else vector)
    advice = "; for a yes or no, use --kind overlap" if value is True else ""
    return nonsense(json.dumps(value), options.kind, advice)


def answer_data(claim: Claim, options: Options) -> bool | Vec | None:
    """The answer as the function would return it."""
    if options.kind is Kind.OVERLAP:
        return claim.hit
    if claim.mtv is not None:
        return without_negative_zero(-claim.mtv if options.moves_b else claim.mtv)
    return claim.point


def nonsense(shown: str, kind: Kind, advice: str = "") -> Trouble:
    shown = shown if len(shown) <= 80 else shown[:80] + "..."
    return Trouble(Fault.NONSENSE, f"{shown}, which is not {_WANTED[kind]}{advice}")


def _vector(value: object) -> Vec | None:
    if isinstance(value, dict):
        value = [value.get("x"), value.get("y")]
    if not (isinstance(value, list) and len(value) == 2):
        return None
    if all(type(x) in (int, float) and abs(x) < _HUGE for x in value):
        return Vec(float(value[0]), float(value[1]))
    return None
