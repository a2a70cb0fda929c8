"""A check's result as text, as JSON data and as a scene."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import assert_never

from app.check.faults import Fault, Trouble
from app.check.options import Kind, Options
from app.check.protocol import answer_data, shape_data
from app.check.runner import Finding, Report
from app.document.scene import Claim, Item, Scene
from app.formats.plain_text import one_line
from app.mistakes import MISTAKES
from app.mistakes.judging import opposite
from geometry import Capsule, RoundedPolygon
from geometry.results import Collision, Relation
from geometry.shapes import Circle, Polygon, Segment, Shape
from geometry.shapes.vector import ZERO, Vec, without_negative_zero

_HEADINGS = {
    Fault.HUNG: "It hangs",
    Fault.EXITED: "It exits",
    Fault.EXTRA_ANSWER: "It answers twice",
    Fault.MISSED_HIT: "A hit is missed",
    Fault.FALSE_HIT: "A hit is reported where there is none",
    Fault.WRONG_MTV: "The MTV is not the shortest way out",
    Fault.OPPOSITE_MTV: "The MTV points the wrong way",
    Fault.WRONG_POINT: "The point is not on both segments",
    Fault.RAISED: "It raises",
    Fault.NONSENSE: "The answer cannot be read",
}


def as_text(report: Report) -> str:
    lines = [_summary(report)]
    for finding in report.findings:
        count = finding.families.total()
        families = ", ".join(name for name, _ in finding.families.most_common())
        lines += ["", f"{_HEADINGS[finding.fault]}: {_count(count, 'case')} ({families})"]
        lines += [f"  {line}" for line in _case_lines(finding, report.options)]
        if finding.fault in (Fault.EXITED, Fault.HUNG) and report.last_printed:
            lines += ["  Its last output:", *(f"    {line}" for line in report.last_printed)]
    for name in report.mistakes:
        mistake = MISTAKES[name]
        lines += ["", f"Its answers match the classic mistake {name}: {mistake.title}"]
        for label, formula in (("wrong", mistake.wrong_formula), ("right", mistake.right_formula)):
            lines.append(f"  {label}  " + " ".join(line.strip() for line in formula))
        lines += textwrap.wrap(mistake.why, 88, initial_indent="  ", subsequent_indent="  ")
    for note in _notes(report):
        lines += ["", note]
    return "\n".join(map(one_line, lines))


def as_data(report: Report) -> dict[str, object]:
    return {
        "ok": not report.findings,
        "cases": report.cases,
        "mistakes": list(report.mistakes),
        "failures": report.failures,
        "kind": report.options.kind,
        "seed": report.options.seed,
        "findings": [_finding_data(finding, report.options) for finding in report.findings],
        "notes": list(_notes(report)),
    }


def as_scene(report: Report) -> Scene:
    """The first finding's smallest case, with the function's answer as the claim."""
    finding = report.findings[0]
    collision, reply = finding.smallest
    notes = [f"{report.name}: {_HEADINGS[finding.fault]}.", *_case_lines(finding, report.options)]
    if report.options.moves_b and report.options.kind is Kind.MTV:
        notes.append("These vectors move B. The arrows are their opposites, which move A.")
    return Scene(
        items=(Item("A", collision.a), Item("B", collision.b)),
        touching_hits=report.options.touching_hits is not False,
        claim=reply if isinstance(reply, Claim) else None,
        notes="\n".join(map(one_line, notes)),
    )


def _summary(report: Report) -> str:
    run = f"{_count(report.cases, 'case')} (kind {report.options.kind}, seed {report.options.seed})"
    if not report.findings:
        return f"OK: {report.name} passed {run}."
    stopped = " The check stopped there." if report.cases < report.options.cases else ""
    return f"FAILED: {report.name} failed {report.failures} of {run}.{stopped}"


def _notes(report: Report) -> Iterator[str]:
    faults = {finding.fault for finding in report.findings}
    if report.passing_tolerance is not None:
        yield (
            "Every error is small, as from 32-bit floats or an iterative method. With "
            f"--tolerance {report.passing_tolerance:g} these answers pass."
        )
    elif "reversed-mtv" in report.mistakes:
        other = "a" if report.options.moves_b else "b"
        yield f"If the vector is meant to move {other}, say so with --moves {other}."
    elif Fault.OPPOSITE_MTV in faults:
        yield (
            "Some MTVs have the right length and the wrong sign. Neither the normal nor the "
            "shapes' centres can give the sign: take it from whichever of maxA − minB and "
            "maxB − minA is smaller."
        )
    elif not report.mistakes and any(
        isinstance(finding.smallest.reply, Claim) for finding in report.findings
    ):
        yield "No classic mistake gives these answers over the whole run."
    if report.printed_lines and not faults & {Fault.EXITED, Fault.HUNG}:
        yield (
            f"It printed {_count(report.printed_lines, 'line')} besides its answers, which does "
            f"no harm here. The first: {report.first_printed}"
        )


def _expected(finding: Finding, options: Options) -> Claim:
    collision, reply = finding.smallest
    if finding.fault is Fault.OPPOSITE_MTV and isinstance(reply, Claim):
        return opposite(reply)  # Of MTVs that tie, this is the one that shows the fault.
    touching = collision.relation is Relation.TOUCHING
    if collision.relation is Relation.APART or (touching and options.touching_hits is False):
        return Claim(hit=False)
    if collision.segments is not None:
        return Claim(hit=True, point=collision.segments.points[0])
    return Claim(hit=True, mtv=collision.mtv or ZERO)


def _finding_data(finding: Finding, options: Options) -> dict[str, object]:
    collision, reply = finding.smallest
    return {
        "fault": finding.fault,
        "count": finding.families.total(),
        "a": shape_data(collision.a),
        "b": shape_data(collision.b),
        "relation": collision.relation,
        "expected": answer_data(_expected(finding, options), options),
        "actual": answer_data(reply, options) if isinstance(reply, Claim) else None,
        "error": reply.text if isinstance(reply, Trouble) else None,
    }


def _case_lines(finding: Finding, options: Options) -> list[str]:
    collision, reply = finding.smallest
    expected = _answer(answer_data(_expected(finding, options), options))
    actual = reply.text if isinstance(reply, Trouble) else _answer(answer_data(reply, options))
    return [
        f"a = {_shape(collision.a)}",
        f"b = {_shape(collision.b)}",
        f"expected  {expected}  ({_situation(collision)})",
        f"actual    {actual}",
    ]


def _situation(collision: Collision) -> str:
    if collision.relation is Relation.APART:
        return f"apart by {collision.distance:.6g}"
    if collision.segments is not None and len(collision.segments.points) == 2:
        return f"or any point from there to {_value(collision.segments.points[1])}"
    if collision.relation is Relation.TOUCHING:
        return "touching"
    return "crossing" if collision.segments else f"overlapping by {collision.depth:.6g}"


def _shape(shape: Shape) -> str:
    """As the function gets it, ready to paste."""
    match shape:
        case Circle():
            return f'{{"center": {_value(shape.center)}, "radius": {_value(shape.radius)}}}'
        case Capsule() | RoundedPolygon():
            points = ", ".join(map(_value, shape.points))
            return f'{{"points": [{points}], "radius": {_value(shape.radius)}}}'
        case Segment() | Polygon():
            return f"[{', '.join(map(_value, shape.points))}]"
        case _:
            assert_never(shape)


def _answer(value: Vec | bool | None) -> str:
    """Without the noise in the last digits: 0.4, not 0.39999999999999997."""
    if not isinstance(value, Vec):
        return str(value)
    x, y = without_negative_zero(value)
    return f"({x:.12g}, {y:.12g})"


def _value(value: Vec | float) -> str:
    if isinstance(value, Vec):
        return f"({_value(value.x)}, {_value(value.y)})"
    return repr(value + 0.0).removesuffix(".0")  # Adding 0.0 turns -0.0 into 0.0.


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
