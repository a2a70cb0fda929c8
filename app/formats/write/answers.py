"""A scene's answers, as `solve` prints them: JSON values, or lines of text."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations, islice
from typing import Any, NamedTuple

import geometry
from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.explain import wording
from app.explain.numbers import exact, parameter
from app.formats.plain_text import one_line
from geometry import ZERO, Relation, Vec
from geometry.exact.shape_index import ShapeIndex
from geometry.results import Collision, SegmentWorking, Sweep

MAX_PAIRS = 1_000_000
MAX_CLOSE_PAIRS = 2_000_000
"""Of those that the broad phase cannot rule out. Testing this many takes minutes."""


class Answer(NamedTuple):
    a: Item
    b: Item
    collision: Collision
    sweep: Sweep | None
    """Present when either shape has a motion."""


def answer_for(a: Item, b: Item) -> Answer:
    moving = a.motion is not None or b.motion is not None
    motions = a.motion or ZERO, b.motion or ZERO
    with _naming(a, b):
        collision = geometry.collide(a.shape, b.shape)
        sweep = geometry.sweep(a.shape, b.shape, *motions) if moving else None
    return Answer(a, b, collision, sweep)


def focus_answer(scene: Scene) -> Answer | None:
    return answer_for(*scene.chosen_pair) if scene.chosen_pair else None


def other_answers(scene: Scene, every_pair: bool = False) -> Iterator[Answer]:
    """The other pairs that meet, or all of them, in the scene's order, found on demand."""
    bodies = scene.bodies
    in_focus = {item.name for item in scene.chosen_pair or ()}
    pairs = _every_pair(bodies) if every_pair else _meeting_pairs(bodies)
    return (answer_for(a, b) for a, b in pairs if {a.name, b.name} != in_focus)


def answer_data(answer: Answer) -> dict[str, Any]:
    collision = answer.collision
    data: dict[str, Any] = {
        "a": answer.a.name,
        "b": answer.b.name,
        "relation": collision.relation.value,
        "depth": _json_number(collision.depth),
        "distance": _json_number(collision.distance),
        "mtv": None if collision.mtv is None else _json_point(collision.mtv),
        "marginal": collision.marginal,
    }
    if work := collision.segments:
        data |= {
            "case": work.case.value,
            "r": _json_number(work.r),
            "s": _json_number(work.s),
            "points": [_json_point(point) for point in work.points],
        }
    if answer.sweep is not None:
        impact = answer.sweep.impact
        data["impact"] = impact and {"time": impact.time, "normal": _json_point(impact.normal)}
    return data


def problems_data(scene: Scene) -> list[dict[str, str]]:
    return [
        {
            "shape": item.name,
            "kind": problem.kind.value,
            "message": wording.problem_message(problem),
        }
        for item in scene.items
        for problem in geometry.diagnose(item.shape).problems
    ]


def answer_lines(answer: Answer) -> list[str]:
    """The verdict, and under it one fact a line."""
    a, b, collision = one_line(answer.a.name), one_line(answer.b.name), answer.collision
    lines = [wording.verdict(a, b, collision.relation, collision)]
    if collision.relation is Relation.INVALID:
        return [*lines, "  An outline crosses itself, so any answer would be a guess."]
    lines += [f"  {label:<9} {value}" for label, value in _facts(answer, a)]
    if note := wording.marginal_note(collision):
        lines.append(f"  {note}")
    if answer.sweep is not None and answer.sweep.tunnels:
        lines.append("  Tunnelling: a test at the end of the motion alone would miss this hit.")
    return lines


def problem_lines(scene: Scene) -> list[str]:
    return [
        f"{one_line(item.name)}: {message}"
        for item in scene.items
        for message in wording.problems_by_kind(item.shape).values()
    ]


def _every_pair(bodies: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    count = math.comb(len(bodies), 2)
    if count > MAX_PAIRS:
        raise InputError(f"{count:,} pairs are over the limit of {MAX_PAIRS:,} for --all")
    return combinations(bodies, 2)


def _meeting_pairs(bodies: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    if len(bodies) <= 2:
        return
    index = ShapeIndex({number: item.shape for number, item in enumerate(bodies)})
    # Listing is quick and testing is not, so a pile is refused before any of it is tested.
    close_pairs = list(islice(index.pairs(), MAX_CLOSE_PAIRS + 1))
    if len(close_pairs) > MAX_CLOSE_PAIRS:
        raise InputError(
            f"more than {MAX_CLOSE_PAIRS:,} pairs of shapes are close enough to meet, which is "
            "over the limit. Give fewer shapes, or add --focus-only for the pair in focus alone"
        )
    for first, second in close_pairs:
        a, b = bodies[first], bodies[second]
        with _naming(a, b):
            relation = geometry.relate(a.shape, b.shape)
        if relation in (Relation.TOUCHING, Relation.OVERLAPPING):
            yield a, b


@contextmanager
def _naming(a: Item, b: Item) -> Iterator[None]:
    """Report a pair that is too complex as bad input, by its names."""
    try:
        yield
    except geometry.TooComplexError as error:
        place = f"{wording.brief(a.name)} and {wording.brief(b.name)}"
        raise InputError(str(error), place) from None


def _facts(answer: Answer, mover: str) -> Iterator[tuple[str, str]]:
    collision = answer.collision
    if collision.segments:
        yield from _segment_facts(collision.segments)
    if collision.mtv is not None:
        yield "depth", _number(collision.depth)
        yield "MTV", f"{_point(collision.mtv)} moves {mover} out"
    elif collision.relation is Relation.APART:
        yield "distance", _number(collision.distance)
    elif collision.witnesses and not collision.segments:
        yield "at", _point(collision.witnesses[0])
    if answer.sweep is not None:
        impact = answer.sweep.impact
        if impact is None:
            yield "impact", "none during the motion"
        else:
            yield "impact", f"at time {_number(impact.time)}, normal {_point(impact.normal)}"


def _segment_facts(work: SegmentWorking) -> Iterator[tuple[str, str]]:
    yield "case", work.case.value
    for name, value, in_range in (("r", work.r, work.r_in_range), ("s", work.s, work.s_in_range)):
        if value is not None:
            # Rounding must not make a value near an end look like the end itself.
            at_an_end = _number(value) in ("0", "1")
            yield name, parameter(value, in_range) if at_an_end else _number(value)
    if work.points:
        label = "at" if len(work.points) == 1 else "shared"
        yield label, " to ".join(map(_point, work.points))


def _number(value: float) -> str:
    """Enough digits to hold against an engine's output, without the noise of the last few."""
    return exact(float(f"{value:.10g}"))


def _point(point: Vec) -> str:
    return f"({_number(point.x)}, {_number(point.y)})"


def _json_number(value: float | None) -> float | None:
    """Strict JSON has no infinity, which r and s can reach. Adding 0.0 turns -0.0 into 0.0."""
    return value + 0.0 if value is not None and math.isfinite(value) else None


def _json_point(point: Vec) -> list[float | None]:
    return [_json_number(point.x), _json_number(point.y)]
