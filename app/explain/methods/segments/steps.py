"""The captions, from the vectors to the verdict."""

from collections.abc import Iterator
from enum import IntEnum

from app.explain.methods.method import Step
from app.explain.numbers import parameter, short, short_point
from app.explain.story import Story
from app.explain.topic import Caption
from geometry import ZERO, SegmentCase, SegmentWorking


class Stage(IntEnum):
    """Each is the index of its step. Parallel segments go from DEN straight to the answer."""

    FIRST_VECTORS = 0
    SECOND_VECTORS = 1
    EQUATION = 2
    DEN = 3
    R = 4
    S = 5
    ANSWER = 6


def stage_of(story: Story) -> Stage:
    return Stage.ANSWER if story.finished else Stage(story.step_index)


def steps(work: SegmentWorking, first: str, second: str) -> Iterator[Step]:
    a, b, c, d = map(short_point, (work.a, work.b, work.c, work.d))
    den = short(work.den)
    yield _step(
        f"{first} is a + r·b: go to a = {a}, then r times along b = {b}.",
        f"Write {first} as a + r·b. What are a and b?",
        "a, b =",
    )
    yield _step(
        f"{second} is c + s·d: go to c = {c}, then s times along d = {d}.",
        f"Write {second} as c + s·d. What are c and d?",
        "c, d =",
    )
    yield _step(
        "A point on both lines solves a + r·b = c + s·d: two equations for r and s.",
        "Which equation holds for a point on both lines?",
        "# Solve",
    )
    meaning = "so the lines meet in one point" if work.den else "so no single r and s solve it"
    yield _step(
        f"den = b × d = {den}, {meaning}.",
        "What is den = b × d, and what does it tell you?",
        "den = b",
    )
    if work.r is not None and work.s is not None:
        r, s = parameter(work.r, work.r_in_range), parameter(work.s, work.s_in_range)
        yield _step(
            f"r = {short(work.r_numerator)} / {den} = {r}: how far along {first} they meet.",
            "What is r = (c - a) × d / den?",
            "r =",
        )
        yield _step(
            f"s = {short(work.s_numerator)} / {den} = {s}: how far along {second} they meet.",
            "What is s = (c - a) × b / den?",
            "s =",
        )
    ending = _conclusion(work, first, second)
    yield _step(ending, "Do the segments meet, and where?", _returning_line(work))


def _step(text: str, question: str, line: str) -> Step:
    return Step(Caption(text, question), (line,))


def _returning_line(work: SegmentWorking) -> str:
    if work.den:
        return "return a + r" if work.points else "return a + r > return None"
    if work.r_numerator or work.s_numerator:
        return "if gap > return None"
    return "if start > return start" if work.points else "if start > return None"


def _conclusion(work: SegmentWorking, first: str, second: str) -> str:
    if ZERO in (work.b, work.d):
        dot, other = (first, second) if work.b == ZERO else (second, first)
        where = "on" if work.points else "off"
        return f"{dot} is a single point, so den = 0; it lies {where} {other}."
    if work.case is SegmentCase.PARALLEL:
        return "den = 0 and the lines are not the same line: they are parallel and never meet."
    if work.case is SegmentCase.COLLINEAR:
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
