"""Numbers and points as `solve` prints them."""

import math
from collections.abc import Iterable

from app.explain.numbers import exact
from geometry import Vec


def number_text(value: float) -> str:
    """Enough digits to hold against an engine's output, without the noise of the last few."""
    return exact(float(f"{value:.10g}"))


def point_text(point: Vec) -> str:
    return f"({number_text(point.x)}, {number_text(point.y)})"


def fact_lines(facts: Iterable[tuple[str, str]]) -> list[str]:
    return [f"  {label:<9} {value}" for label, value in facts]


def number_data(value: float | None) -> float | None:
    """Strict JSON has no infinity, which r and s can reach. Adding 0.0 turns -0.0 into 0.0."""
    return value + 0.0 if value is not None and math.isfinite(value) else None


def point_data(point: Vec | None) -> list[float | None] | None:
    return None if point is None else [number_data(point.x), number_data(point.y)]
