"""Cases as JSON and as Python literals, and the numbers in an answer."""

from __future__ import annotations

from typing import assert_never

from app.check.question import Question
from geometry import Capsule, RoundedPolygon
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.vector import Vec

# Beyond this, lengths overflow; no answer about shapes of our size comes near it.
_HUGE = 1e150


def question_data(question: Question) -> dict[str, object]:
    data = {"a": shape_data(question.a), "b": shape_data(question.b)}
    return data if question.motion is None else {**data, "motion": list(question.motion)}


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


def literal(value: object) -> str:
    """A case's data as a Python function gets it, ready to paste."""
    match value:
        case dict():
            return "{" + ", ".join(f'"{key}": {literal(one)}' for key, one in value.items()) + "}"
        case [int() | float() as x, y]:
            return f"({literal(x)}, {literal(y)})"
        case list():
            return f"[{', '.join(map(literal, value))}]"
    assert isinstance(value, int | float)
    return repr(value + 0.0).removesuffix(".0")  # Adding 0.0 turns -0.0 into 0.0.


def read_number(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if abs(value) < _HUGE else None


def read_vector(value: object) -> Vec | None:
    if isinstance(value, dict):
        value = [value.get("x"), value.get("y")]
    if not (isinstance(value, list) and len(value) == 2):
        return None
    x, y = map(read_number, value)
    return None if x is None or y is None else Vec(x, y)
