"""The formulas for den, r and s, with the live numbers in them."""

from collections.abc import Iterator

from app.explain.blocks import HIDDEN, Formula, Gauge, Section
from app.explain.methods.segments.steps import Stage, stage_of
from app.explain.numbers import factor, parameter, short, short_point
from app.explain.roles import Role
from app.explain.story import Story
from geometry import ZERO, SegmentWorking


def sections(story: Story, work: SegmentWorking) -> Iterator[Section]:
    gauges = [
        Gauge(name, value, parameter(value, in_range), in_range, role)
        for name, value, in_range, role, stage in (
            ("r", work.r, work.r_in_range, Role.A, Stage.R),
            ("s", work.s, work.s_in_range, Role.B, Stage.S),
        )
        if value is not None and _is_known(story, stage)
    ]
    if gauges:
        yield Section("gauges", "How far along", gauges)
    formulas = [*_vectors(story, work), *_den(story, work), *_solution(story, work)]
    yield Section("working", "Working", formulas)


def _is_known(story: Story, stage: Stage) -> bool:
    return stage_of(story) >= stage and not story.hide_answers


def _told(story: Story, stage: Stage, text: str) -> str:
    return text if _is_known(story, stage) else HIDDEN


def _vectors(story: Story, work: SegmentWorking) -> Iterator[Formula]:
    yield Formula("a + r·b = c + s·d")
    for names, vectors, role, stage in (
        ("ab", (work.a, work.b), Role.A, Stage.FIRST_VECTORS),
        ("cd", (work.c, work.d), Role.B, Stage.SECOND_VECTORS),
    ):
        left, right = (
            f"{name} = {_told(story, stage, short_point(vector))}"
            for name, vector in zip(names, vectors, strict=True)
        )
        lines = [f"{left:<16}{right}"] if len(left) < 16 and len(right) < 18 else [left, right]
        yield from (Formula(line, role) for line in lines)


def _den(story: Story, work: SegmentWorking) -> Iterator[Formula]:
    b, d = work.b, work.d
    products = f"{short(b.x)}·{factor(d.y)} - {factor(b.y)}·{factor(d.x)} = {short(work.den)}"
    yield Formula("")
    yield Formula("den = b × d")
    yield Formula(f"    = {_told(story, Stage.DEN, products)}")
    if not _is_known(story, Stage.DEN):
        return
    if work.den:
        yield Formula("not 0, so not parallel", Role.MUTED)
    elif ZERO in (b, d):
        yield Formula("den = 0: a segment is a point", Role.MUTED)
    else:
        yield Formula("den = 0, so parallel", Role.MUTED)


def _solution(story: Story, work: SegmentWorking) -> Iterator[Formula]:
    if work.den or not _is_known(story, Stage.DEN):
        yield Formula("")
        for name, other, value, numerator, in_range, role, stage in (
            ("r", "d", work.r, work.r_numerator, work.r_in_range, Role.A, Stage.R),
            ("s", "b", work.s, work.s_numerator, work.s_in_range, Role.B, Stage.S),
        ):
            result = f"{short(numerator)} / {short(work.den)} = {parameter(value or 0, in_range)}"
            yield Formula(f"{name} = (c - a) × {other} / den")
            yield Formula(f"  = {_told(story, stage, result)}", role)
    elif ZERO not in (work.b, work.d):
        lines = "the same line" if work.s_numerator == 0 else "two different lines"
        yield Formula("")
        yield Formula(f"(c - a) × b = {short(work.s_numerator)}")
        yield Formula(f"so they lie on {lines}", Role.MUTED)
