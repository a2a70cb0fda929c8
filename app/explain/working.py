"""The verdict and the formulas with the live numbers in them."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.analysis import Analysis
from app.explain.blocks import AxisTable, Block, Fact, Formula, Gauge, Headline, Note, Section
from app.explain.findings import concave_section, rival_sections, sweep_section
from app.explain.numbers import counted, factor, interval, number, parameter, point, short
from app.explain.numbers import short_point as pair
from app.explain.roles import Role
from app.explain.steps import Stage
from app.explain.story import Story
from app.explain.wording import axis_name, brief, headline, is_hit, marginal_note
from geometry import Relation
from geometry.results import AxisTest, Collision, SatWorking, SegmentWorking

HIDDEN = "?"


def sections(story: Story, axis_rows: int = 12, first_row: int | None = None) -> list[Section]:
    """Everything to say about the pair. The axis table lists at most `axis_rows` of its rows."""
    analysis, collision = story.analysis, story.collision
    found = [verdict_section(story)]
    if analysis is None or collision is None or collision.relation is Relation.INVALID:
        return found
    if story.scene.step is not None and story.step.code:
        lines = [
            Formula(text, Role.INK if lit else Role.MUTED, lit)
            for index, text in enumerate(story.step.code)
            for lit in [index == story.step.line and not _gives_away(story)]
        ]
        found.append(Section("code", "Algorithm", lines))
    if story.tells_answer:
        found += rival_sections(analysis)
        found += sweep_section(analysis)
    if analysis.free_test:
        blocks = _axis_working(story, analysis, analysis.free_test, Stage.ANSWER)
        found.append(Section("free", "Free axis", blocks, f"{short(story.scene.free_axis)}°"))
    if collision.segments:
        found += _segment_sections(story, collision.segments)
    elif collision.sat:
        found += _sat_sections(story, analysis, collision.sat, axis_rows, first_row)
    elif story.tells_answer:
        found += concave_section(analysis, collision)
    return found


def verdict_section(story: Story) -> Section:
    if story.analysis is None:
        hint = Note("It takes two shapes to collide. Draw one, open a file or paste coordinates.")
        return Section("verdict", "", [Headline("No pair yet", None), hint])
    return Section("verdict", "", list(_verdict(story, story.analysis)))


def _gives_away(story: Story) -> bool:
    return story.hide_answers and story.step.stage in (Stage.ANSWER, Stage.NEXT_AXIS)


def _verdict(story: Story, analysis: Analysis) -> Iterator[Block]:
    a, b, collision = brief(analysis.a.name), brief(analysis.b.name), analysis.collision
    if not story.tells_answer:
        yield Headline(f"Do {a} and {b} meet?", None)
        return
    yield Headline(headline(analysis), analysis.relation)
    if analysis.refusal:
        yield Note(analysis.refusal, Role.WRONG)
    elif analysis.relation is Relation.INVALID:
        yield Note("An outline crosses itself, so any answer would be a guess.", Role.WRONG)
    elif collision is None:
        yield Fact("Depth" if analysis.relation is Relation.OVERLAPPING else "Distance", "working…")
    else:
        yield from _measures(story, a, collision)
    named = zip(analysis.tags, (a, b), strict=True)
    if legend := [f"{tag} is {name}" for tag, name in named if tag != name]:
        yield Note(", and ".join(legend) + ".")


def _measures(story: Story, mover: str, collision: Collision) -> Iterator[Block]:
    shared = collision.segments.points if collision.segments else ()
    for label, place in zip(("At",) if len(shared) == 1 else ("From", "To"), shared, strict=False):
        yield Fact(label, point(place), Role.SHARED)
    if collision.relation is Relation.APART:
        yield Fact("Distance", number(collision.distance))
    elif collision.mtv is None:
        yield Fact("Depth", "0")
    elif not collision.segments or story.shows(Overlay.MTV):
        yield Fact(f"Move {mover} by", point(collision.mtv), Role.SHARED)
        yield Fact("Depth", number(collision.depth))
    # As many rows for touching or apart as for overlapping, so that the panel holds still.
    if collision.mtv is None:
        hit = is_hit(collision.relation, story.scene.touching_hits)
        yield Fact("Counts as", "a hit" if hit else "no hit", Role.SHARED if hit else Role.INK)
    if note := marginal_note(collision):
        yield Note(note, Role.INK)


def _segment_sections(story: Story, work: SegmentWorking) -> Iterator[Section]:
    def told(text: str, stage: Stage) -> str:
        return text if story.reached(stage) and not story.hide_answers else HIDDEN

    unknowns = (
        ("r", "d", work.r, work.r_numerator, work.r_in_range, Role.A, Stage.R),
        ("s", "b", work.s, work.s_numerator, work.s_in_range, Role.B, Stage.S),
    )
    gauges = [
        Gauge(name, value, parameter(value, in_range), in_range, role)
        for name, _, value, _, in_range, role, stage in unknowns
        if value is not None and story.reached(stage) and not story.hide_answers
    ]
    if gauges:
        yield Section("gauges", "How far along", gauges)

    b, d = work.b, work.d
    products = f"{short(b.x)}·{factor(d.y)} - {factor(b.y)}·{factor(d.x)}"
    lines: list[Block] = [Formula("a + r·b = c + s·d")]
    for names, vectors, role, stage in (
        ("ab", (work.a, b), Role.A, Stage.FIRST_VECTORS),
        ("cd", (work.c, d), Role.B, Stage.SECOND_VECTORS),
    ):
        left, right = (f"{n} = {told(pair(v), stage)}" for n, v in zip(names, vectors, strict=True))
        halves = [f"{left:<16}{right}"] if len(left) < 16 and len(right) < 18 else [left, right]
        lines += [Formula(half, role) for half in halves]
    lines += [Formula(""), Formula("den = b × d")]
    lines.append(Formula(f"    = {told(f'{products} = {short(work.den)}', Stage.DEN)}"))
    if story.reached(Stage.DEN) and not story.hide_answers:
        lines.append(Formula(_den_meaning(work), Role.MUTED))
    if work.den or not story.reached(Stage.DEN) or story.hide_answers:
        lines.append(Formula(""))
        for name, other, value, numerator, in_range, role, stage in unknowns:
            result = f"{short(numerator)} / {short(work.den)} = {parameter(value or 0, in_range)}"
            lines.append(Formula(f"{name} = (c - a) × {other} / den"))
            lines.append(Formula(f"  = {told(result, stage)}", role))
    elif (0, 0) not in (b, d):
        same = "the same line" if work.s_numerator == 0 else "two different lines"
        lines += [Formula(""), Formula(f"(c - a) × b = {short(work.s_numerator)}")]
        lines.append(Formula(f"so they lie on {same}", Role.MUTED))
    yield Section("working", "Working", lines)


def _den_meaning(work: SegmentWorking) -> str:
    if work.den:
        return "not 0, so not parallel"
    return "den = 0: a segment is a point" if (0, 0) in (work.b, work.d) else "den = 0, so parallel"


def _sat_sections(
    story: Story, analysis: Analysis, sat: SatWorking, most_rows: int, first_row: int | None
) -> Iterator[Section]:
    shown, step = story.shown_axis, story.step
    if shown is None:
        return
    finished = step.stage is Stage.ANSWER
    known = len(sat.tests) if finished else (step.test or 0) + story.reached(Stage.PUSH)
    if known and not story.hide_answers:
        best = sat.deciding if finished else sat.tests[known - 1].best
        pinned = story.scene.pinned_axis if finished else None
        if first_row is None:
            # Centred on a row that hovering does not change, so rows stay under the pointer.
            first_row = (pinned if pinned is not None else step.test or 0) - most_rows // 2
        first_row = max(0, min(first_row, known - most_rows))
        rows = range(first_row, min(known, first_row + most_rows))
        partial = f" {rows.start + 1}–{rows.stop} of {known:,}" if len(rows) < known else ""
        table = AxisTable(sat.tests, analysis.tags, rows, shown, best, pinned)
        yield Section("axes", f"Axes{partial}", [table], "push")
    test = sat.tests[shown]
    blocks = _axis_working(story, analysis, test, step.stage if shown == step.test else Stage.PUSH)
    if story.tells_answer and analysis.region and analysis.region.area:
        blocks.append(Fact("Shared area", number(analysis.region.area)))
        blocks.append(Fact("Outlines meet at", counted(len(analysis.crossings), "point")))
    yield Section("working", "Working", blocks, axis_name(test, analysis.tags))


def _axis_working(story: Story, analysis: Analysis, test: AxisTest, upto: Stage) -> list[Block]:
    def told(text: str, stage: Stage) -> str:
        return text if upto.value >= stage.value and not story.hide_answers else HIDDEN

    a, b = analysis.tags
    shadow_a, shadow_b = (interval(*s[:2], test.push) for s in (test.shadow_a, test.shadow_b))
    pushes = f"min({number(test.push_back)}, {number(test.push_forward)}) = {number(test.push)}"
    lines: list[Block] = [
        Formula(f"n    = {told(point(test.axis), Stage.NORMAL)}"),
        Formula(f"{a + '·n':<4} = {told(shadow_a, Stage.SHADOWS)}", Role.A),
        Formula(f"{b + '·n':<4} = {told(shadow_b, Stage.SHADOWS)}", Role.B),
        Formula(f"push = min(max{a}-min{b}, max{b}-min{a})"),
        Formula(f"     = {told(pushes, Stage.PUSH)}", Role.SHARED),
    ]
    if test.push < 0 and told("", Stage.PUSH) != HIDDEN:
        lines.append(Formula(f"below 0: a gap of {number(-test.push)}", Role.MUTED))
    return lines
