"""Verdicts, names and diagnoses in plain words."""

from app.document.scene import Claim
from app.explain.numbers import counted, number, parameter, point
from geometry import Relation, Shape, diagnose
from geometry.results import Collision, Form, Problem, ProblemKind, SegmentCase

LONGEST_NAME = 16


def brief(name: str) -> str:
    """A user's name for a shape, on one line and short enough for a label."""
    if len(name) > LONGEST_NAME:
        # The end is kept, since that is where a copy's name differs.
        name = f"{name[: LONGEST_NAME - 4]}…{name[-3:]}"
    return name if name.isprintable() else "".join(c if c.isprintable() else " " for c in name)


def verdict(a: str, b: str, relation: Relation, collision: Collision | None = None) -> str:
    """The headline, such as "A and B overlap"."""
    case = collision.segments.case if collision and collision.segments else None
    if relation is Relation.INVALID:
        return f"No answer for {a} and {b}"
    if relation is Relation.OVERLAPPING:
        return f"{a} and {b} {'cross' if case is SegmentCase.CROSSING else 'overlap'}"
    if relation is Relation.TOUCHING:
        return f"{a} and {b} touch"
    return f"{a} and {b} are apart"


def coming_hit(mover: str, other: str) -> str:
    """The headline for two shapes that are apart, but not for long."""
    return f"{mover} will hit {other}"


def marginal_note(collision: Collision) -> str | None:
    if not collision.marginal:
        return None
    if collision.relation is Relation.APART:
        return f"Apart by {number(collision.distance)}: touching, within rounding."
    return f"Overlapping by {number(collision.depth)}: touching, within rounding."


def edge_name(tag: str, vertices: tuple[int, ...]) -> str:
    """By the labels of its ends, such as "A1A2"."""
    return "".join(f"{tag}{index}" for index in vertices)


def feature_name(shape: Shape, tag: str, feature: tuple[int, ...]) -> str | None:
    """Such as "edge A1A2" or "vertex A1". A circle has nothing to name."""
    if not feature or len(shape.points) == 1:
        return None
    vertex, edge = ("arc about", "side along") if shape.radius else ("vertex", "edge")
    return f"{vertex if len(feature) == 1 else edge} {edge_name(tag, feature)}"


def is_hit(relation: Relation | None, touching_hits: bool) -> bool:
    return relation is Relation.OVERLAPPING or (relation is Relation.TOUCHING and touching_hits)


def claim_words(claim: Claim, time_word: str = "t =") -> str:
    parts = [point(claim.mtv)] if claim.mtv else []
    if claim.time is not None:
        parts.append(f"{time_word} {parameter(claim.time, True)}")
    if claim.depth is not None:
        parts.append(f"{'gap' if claim.depth < 0 else 'depth'} {number(abs(claim.depth))}")
    if not parts and (place := claim.point or next(iter(claim.points), None)):
        parts.append(f"at {point(place)}")
    if claim.normal is not None:
        parts.append(f"normal {point(claim.normal)}")
    if parts:
        return ", ".join(parts)
    return "a hit" if claim.hit else "no hit"


def shape_summary(shape: Shape, y_down: bool = False) -> str:
    if not shape.closed:
        return shape.kind if shape.radius or shape.edges else "point"
    diagnosis = diagnose(shape)
    if diagnosis.form in (Form.FLAT, Form.SELF_CROSSING):
        return diagnosis.form.value
    winding = "clockwise" if diagnosis.clockwise else "counter-clockwise"
    rounded = "rounded, " if shape.radius else ""
    return f"{rounded}{diagnosis.form.value}, {winding}{' with y up' * y_down}"


def problem_message(problem: Problem) -> str:
    """One sentence, with vertices counted from 0 as on the canvas."""
    at = problem.vertices
    if problem.kind is ProblemKind.SELF_CROSSING:
        edges = f": edge {at[0]}-{at[1]} meets edge {at[2]}-{at[3]}" if len(at) == 4 else ""
        where = f" at {point(problem.point)}" if problem.point else ""
        return f"The outline crosses itself{edges}{where}, so it has no clear inside."
    listed = ", ".join(map(str, at[:6])) + (f" and {len(at) - 6:,} more" if len(at) > 6 else "")
    subject = f"Vertex {listed} is" if len(at) == 1 else f"Vertices {listed} are"
    return {
        ProblemKind.REPEATED_VERTEX: (
            f"{subject} {'a repeat of its neighbour' if len(at) == 1 else 'on one spot'}, "
            "which makes an edge with no normal."
        ),
        ProblemKind.COLLINEAR_VERTEX: f"{subject} in line with the vertices on both sides.",
        ProblemKind.FLAT: "All vertices lie on one line, so the polygon has no area.",
        ProblemKind.ZERO_LENGTH: "It has no length: its two ends are one point.",
        ProblemKind.CLOCKWISE: "The vertices run clockwise (with y up); many engines expect the "
        "other way.",
    }[problem.kind]


def problems_by_kind(shape: Shape) -> dict[ProblemKind, str]:
    """One message for each kind of problem: the first, and how many more there are."""
    groups: dict[ProblemKind, list[Problem]] = {}
    for problem in diagnose(shape).problems:
        groups.setdefault(problem.kind, []).append(problem)
    return {
        kind: problem_message(first) + (f" ({counted(len(rest), 'more place')})" if rest else "")
        for kind, (first, *rest) in groups.items()
    }


REPAIR_LABELS = {
    ProblemKind.SELF_CROSSING: "Untangle",
    ProblemKind.REPEATED_VERTEX: "Remove repeats",
    ProblemKind.COLLINEAR_VERTEX: "Remove in-line vertices",
    ProblemKind.FLAT: "Make it a segment",
    ProblemKind.ZERO_LENGTH: "Repair",
    ProblemKind.CLOCKWISE: "Reverse the winding",
}
