"""The step-through: the recorded working, one captioned step at a time."""

from enum import Enum, auto
from typing import NamedTuple

from app.explain import pseudocode
from app.explain.analysis import Analysis
from app.explain.numbers import counted, interval, number, parameter, point, short, short_point
from app.explain.wording import axis_name, axis_phrase, brief, headline
from geometry import Circle, Relation
from geometry.results import AxisTest, Collision, SatWorking, SegmentCase, SegmentWorking, Sweep


class Stage(Enum):
    FIRST_VECTORS = auto()
    SECOND_VECTORS = auto()
    EQUATION = auto()
    DEN = auto()
    R = auto()
    S = auto()
    EDGE = auto()
    NORMAL = auto()
    DROP = auto()
    SHADOWS = auto()
    PUSH = auto()
    NEXT_AXIS = auto()
    REFLEX = auto()
    HULL = auto()
    PIECES = auto()
    DIFFERENCE = auto()
    ANSWER = auto()


class Step(NamedTuple):
    stage: Stage
    caption: str
    question: str
    """Stands in for the caption while answers are hidden."""
    code: tuple[str, ...] = ()
    line: int = 0
    test: int | None = None
    """The index of the axis that this step is about."""


FIRST_AXIS = (Stage.EDGE, Stage.NORMAL, Stage.DROP, Stage.SHADOWS, Stage.PUSH)


def step_count(analysis: Analysis | None) -> int:
    collision = analysis.collision if analysis else None
    if analysis is None or collision is None or collision.relation is Relation.INVALID:
        return 1
    if collision.segments:
        return len(_segment_steps(analysis, collision.segments))
    if collision.sat:
        return len(FIRST_AXIS) + _axes_tried(collision.sat) if collision.sat.tests else 1
    return len(_concave_steps(analysis, collision))


def telling_steps(analysis: Analysis | None, most: int) -> list[int]:
    """Every step or, of too many, the first ones, the axis that decides and the answer."""
    count = step_count(analysis)
    sat = analysis.collision.sat if analysis and analysis.collision else None
    if count <= most or sat is None:
        return list(range(1, count + 1))
    # The axes that were tried are the steps just before the answer. A gap is the last of them.
    deciding = count - 1 if sat.first_gap is not None else count - len(sat.tests) + sat.deciding
    return sorted({*range(1, most - 1), deciding, count})


def step_at(analysis: Analysis | None, position: int | None) -> Step:
    """The step at `position`, counted from 1. None, or too far, is the finished answer."""
    if analysis is None:
        return _only("Draw two shapes to see how they meet.")
    collision = analysis.collision
    if collision is None:
        return _only(analysis.refusal or "Working out the shortest way out…")
    if collision.relation is Relation.INVALID:
        return _only("An outline crosses itself, so it has no clear inside to test.")
    count = step_count(analysis)
    index = min(position or count, count) - 1
    if collision.segments:
        return _segment_steps(analysis, collision.segments)[index]
    if collision.sat and not collision.sat.tests:
        return _only(f"{headline(analysis)}.")
    if collision.sat and index == count - 1:
        return _sat_answer(analysis, collision, collision.sat)
    if collision.sat and index < len(FIRST_AXIS):
        return _first_axis_step(analysis, collision.sat.tests[0], FIRST_AXIS[index])
    if collision.sat:
        return _later_axis_step(analysis, collision.sat, index - len(FIRST_AXIS) + 1)
    return _concave_steps(analysis, collision)[index]


def free_axis_step(test: AxisTest) -> Step:
    if test.push < 0:
        caption = f"The shadows leave a gap of {number(-test.push)}: this axis proves them apart."
    else:
        caption = f"No gap on this axis: parting the shadows takes a push of {number(test.push)}."
    return Step(Stage.ANSWER, caption, "Turn the axis with the dial. Do the shadows ever part?")


def sweep_step(sweep: Sweep) -> Step:
    if sweep.impact is None:
        caption = "They do not meet at any time during the motion."
    elif sweep.impact.time == 0:
        caption = "They already meet before the motion begins."
    else:
        found = "misses the hit" if sweep.tunnels else "also finds a hit"
        time = parameter(sweep.impact.time, True)
        caption = f"They first touch at t = {time}; a test at the end alone {found}."
    return Step(Stage.ANSWER, caption, "Do they meet during the motion, and when?")


def _only(caption: str) -> Step:
    return Step(Stage.ANSWER, caption, caption)


def _segment_steps(analysis: Analysis, work: SegmentWorking) -> list[Step]:
    first, second = brief(analysis.a.name), brief(analysis.b.name)
    a, b, c, d = map(short_point, (work.a, work.b, work.c, work.d))
    equation = "A point on both lines solves a + r·b = c + s·d: two equations for r and s."
    turning = "so the lines meet in one point" if work.den else "so no single r and s solve it"
    rows = [
        (
            Stage.FIRST_VECTORS,
            f"{first} is a + r·b: go to a = {a}, then r times along b = {b}.",
            f"Write {first} as a + r·b. What are a and b?",
            0,
        ),
        (
            Stage.SECOND_VECTORS,
            f"{second} is c + s·d: go to c = {c}, then s times along d = {d}.",
            f"Write {second} as c + s·d. What are c and d?",
            1,
        ),
        (Stage.EQUATION, equation, "Which equation holds for a point on both lines?", 2),
        (
            Stage.DEN,
            f"den = b × d = {short(work.den)}, {turning}.",
            "What is den = b × d, and what does it tell you?",
            3,
        ),
    ]
    if work.r is not None and work.s is not None:
        r, s = parameter(work.r, work.r_in_range), parameter(work.s, work.s_in_range)
        den = short(work.den)
        rows += [
            (
                Stage.R,
                f"r = {short(work.r_numerator)} / {den} = {r}: how far along {first} they meet.",
                "What is r = (c - a) × d / den?",
                5,
            ),
            (
                Stage.S,
                f"s = {short(work.s_numerator)} / {den} = {s}: how far along {second} they meet.",
                "What is s = (c - a) × b / den?",
                6,
            ),
        ]
    ending = segment_conclusion(work, first, second)
    rows.append((Stage.ANSWER, ending, "Do the segments meet, and where?", 7 if work.den else 4))
    return [Step(stage, say, ask, pseudocode.SEGMENTS, line) for stage, say, ask, line in rows]


def segment_conclusion(work: SegmentWorking, first: str, second: str) -> str:
    if (0, 0) in (work.b, work.d):
        dot, other = (first, second) if work.b == (0, 0) else (second, first)
        return f"{dot} is a single point, so den = 0; it lies {'on' if work.points else 'off'} " + (
            f"{other}."
        )
    if work.r is None or work.s is None:
        if work.case is SegmentCase.PARALLEL:
            return "den = 0 and the lines are not the same line: they are parallel and never meet."
        shared = ("no point", "one point", "a stretch")[len(work.points)]
        return f"den = 0 and they are collinear: both lie on one line, where they share {shared}."
    if work.case is SegmentCase.CROSSING:
        return "Both r and s lie between 0 and 1, so the point is on both segments."
    if work.case is SegmentCase.ENDPOINT:
        return "r and s lie in [0, 1], one of them right at an end: an endpoint touches."
    if work.r_in_range or work.s_in_range:
        letter, name = ("s", second) if work.r_in_range else ("r", first)
        return f"{letter} lies outside [0, 1]: the lines meet, but not on {name} itself."
    return "r and s both lie outside [0, 1]: the lines meet, but on neither segment."


def _sat_code(analysis: Analysis) -> tuple[str, ...]:
    is_round = any(isinstance(item.shape, Circle) for item in (analysis.a, analysis.b))
    return pseudocode.SAT_WITH_CIRCLE if is_round else pseudocode.SAT


def _axes_tried(sat: SatWorking) -> int:
    return len(sat.tests) if sat.first_gap is None else sat.first_gap + 1


def _first_axis_step(analysis: Analysis, test: AxisTest, stage: Stage) -> Step:
    first, second = analysis.tags
    shadow_a, shadow_b = interval(*test.shadow_a[:2]), interval(*test.shadow_b[:2])
    if test.kind == "edge":
        start = f"Take edge {axis_name(test, analysis.tags)}: might a line along it part them?"
        normal = f"A quarter turn of the edge gives its normal, the axis n = {point(test.axis)}."
    else:
        start = f"With no edge to go by, take {axis_phrase(test, analysis.tags)}."
        normal = f"Scaled to length 1, that direction is the axis n = {point(test.axis)}."
    drop = "Drop both shapes onto the axis: a point p lands at the number p·n."
    pushes = f"min({number(test.push_back)}, {number(test.push_forward)}) = {number(test.push)}"
    if test.push < 0:
        outcome = f"The shadows leave a gap of {number(-test.push)}."
    else:
        outcome = f"No gap: parting the shadows takes a push of {pushes}, the best so far."
    caption, question, line = {
        Stage.EDGE: (start, start, 1),
        Stage.NORMAL: (normal, "What is the unit axis n?", 2),
        Stage.DROP: (drop, drop, 3),
        Stage.SHADOWS: (
            f"The lowest and highest numbers bound each shadow: {first} casts {shadow_a} "
            f"and {second} casts {shadow_b}.",
            "Which interval does each shape cover on the axis?",
            4,
        ),
        Stage.PUSH: (outcome, "Is there a gap? If not, what is the shortest push?", 5),
    }[stage]
    return Step(stage, caption, question, _sat_code(analysis), line, test=0)


def _later_axis_step(analysis: Analysis, sat: SatWorking, index: int) -> Step:
    test = sat.tests[index]
    axis = axis_phrase(test, analysis.tags)
    if test.push < 0:
        outcome, line = f"the shadows leave a gap of {number(-test.push)}", 5
    elif test.best == index:
        outcome, line = f"the push is {number(test.push)}, the best so far", 7
    else:
        best = number(sat.tests[test.best].push)
        outcome, line = f"the push is {number(test.push)}, so the best stays {best}", 7
    question = f"On {axis}: a gap, or how long a push?"
    return Step(
        Stage.NEXT_AXIS, f"On {axis} {outcome}.", question, _sat_code(analysis), line, index
    )


def _sat_answer(analysis: Analysis, collision: Collision, sat: SatWorking) -> Step:
    axis = axis_phrase(sat.tests[sat.deciding], analysis.tags)
    if sat.first_gap is not None:
        caption = (
            f"One gap proves them apart, so the test stops at axis {sat.first_gap + 1} of "
            f"{len(sat.tests)}; the widest gap is on {axis}."
        )
    elif collision.relation is Relation.TOUCHING:
        caption = f"No axis has a gap, and on {axis} the push is 0: they only touch."
    else:
        caption = f"No axis has a gap. The shortest push, along {axis}, is the MTV."
    line = 8 if sat.first_gap is None else 6
    question = "Do the shapes overlap? If so, what is the MTV?"
    return Step(Stage.ANSWER, caption, question, _sat_code(analysis), line, sat.deciding)


def hull_answer(hulls: Collision) -> str:
    if hulls.relation is Relation.OVERLAPPING:
        return f"overlap by {number(hulls.depth)}"
    return "touch" if hulls.relation is Relation.TOUCHING else f"are {number(hulls.distance)} apart"


def _concave_steps(analysis: Analysis, collision: Collision) -> list[Step]:
    reflex = sum(len(diagnosis.reflex) for diagnosis in analysis.diagnoses)
    pieces = " and ".join(
        f"{brief(item.name)} into {counted(len(loops), 'convex piece')}"
        for item, loops in zip((analysis.a, analysis.b), analysis.pieces, strict=False)
        if len(loops) > 1
    )
    first, second = analysis.tags
    if collision.relation is Relation.OVERLAPPING:
        ending = f"The shortest move that frees every piece at once is {number(collision.depth)} "
        ending += "long: the true MTV."
    elif collision.relation is Relation.TOUCHING:
        ending = "The outlines meet but nothing overlaps: they touch."
    else:
        ending = f"No two pieces meet: the shapes are {number(collision.distance)} apart."
    rows = [
        (
            Stage.REFLEX,
            f"The outline turns inwards at {counted(reflex, 'reflex vertex', 'reflex vertices')}, "
            "so one SAT cannot be trusted.",
            "Where does the outline turn inwards?",
        ),
        (
            Stage.HULL,
            f"SAT sees only the convex hulls, which {hull_answer(analysis.hulls or collision)}.",
            "What would SAT say about the convex hulls?",
        ),
        (Stage.PIECES, f"Cut {pieces}.", "How can the shapes be cut into convex pieces?"),
        (
            Stage.DIFFERENCE,
            f"Together, the pieces' differences {second} - {first} hold every move of {first} "
            "that ends in a hit.",
            f"Which moves of {first} end in a hit?",
        ),
        (Stage.ANSWER, ending, "Do the shapes overlap? If so, what is the MTV?"),
    ]
    return [Step(*row, pseudocode.CONCAVE, line) for line, row in enumerate(rows)]
