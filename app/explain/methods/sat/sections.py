"""The table of axes, and the working for the one on the canvas."""

from collections.abc import Iterator
from dataclasses import replace

from app.document.scene import Overlay, Scene
from app.explain.blocks import HIDDEN, Block, Fact, Formula, PaperTable, Row, Section, Table
from app.explain.methods.sat.run import SatRun, Stage, axis_name
from app.explain.methods.sat.steps import pushes
from app.explain.numbers import interval, number, point, short_point
from app.explain.pair.contact import Contact
from app.explain.pair.verdicts import solved_pair
from app.explain.roles import Role
from app.explain.story import Story
from geometry import AxisTest, Vec
from geometry.exact.sat_working import row_alone

MOST_AXES_ON_PAPER = 24


def sections(story: Story, run: SatRun) -> Iterator[Section]:
    shown = run.shown_axis(story)
    if shown is None:
        return
    overlaid = story.shows(Overlay.AXIS) or story.shows(Overlay.ALL_AXES)
    drawn = overlaid or story.stepping or story.scene.pinned_axis is not None
    stage, test = run.stage_at(story.step_index), run.tests[shown]
    if stage >= Stage.PUSH and not story.hide_answers:
        yield Section(
            "axes",
            "Axes",
            [_table(story, run, shown)],
            "push" if story.tells("push") else "",
            drawn,
        )

    being_tested = shown == run.axis_at(story.step_index)
    blocks = axis_working(story, run.pair.tags, test, stage if being_tested else Stage.PUSH)
    if test.kind == "edge" and (stage <= Stage.NORMAL or story.scene.scope.asks_for("working")):
        blocks[:0] = _normal_working(story, run, test, stage)
    contact = story.analysis.find(Contact)
    if (
        story.tells_answer
        and story.scene.scope.shows("numbers")
        and contact
        and contact.region.area
    ):
        blocks.append(Fact("Shared area", number(contact.region.area)))
    yield Section("working", "Working", blocks, axis_name(test, run.pair.tags), drawn)


def axis_working(story: Story, tags: tuple[str, str], test: AxisTest, upto: Stage) -> list[Block]:
    def is_known(stage: Stage) -> bool:
        return upto >= stage and not story.hide_answers

    def told(text: str, stage: Stage) -> str:
        return text if is_known(stage) else HIDDEN

    a, b = tags
    shadow_a, shadow_b = (interval(*s[:2], test.push) for s in (test.shadow_a, test.shadow_b))
    lines: list[Block] = [
        Formula(f"n    = {told(point(test.axis), Stage.NORMAL)}"),
        Formula(f"{a + '·n':<4} = {told(shadow_a, Stage.SHADOWS)}", Role.A),
        Formula(f"{b + '·n':<4} = {told(shadow_b, Stage.SHADOWS)}", Role.B),
    ]
    if radii := _radii(story):
        lines.append(Formula(f"radius at each end: {radii}", Role.MUTED))
    gap = number(-test.push) if test.push < 0 else "none"
    if story.tells("push"):
        lines.append(Formula(f"push = min(max{a}-min{b}, max{b}-min{a})"))
        lines.append(Formula(f"     = {told(pushes(test), Stage.PUSH)}", Role.SHARED))
        if test.push < 0 and is_known(Stage.PUSH):
            lines.append(Formula(f"below 0: a gap of {gap}", Role.MUTED))
    elif story.tells("gap"):
        lines.append(Formula(f"gap  = {told(gap, Stage.PUSH)}", Role.GOOD))
    return lines


def _normal_working(story: Story, run: SatRun, test: AxisTest, stage: Stage) -> list[Block]:
    edge, known = run.edge_of(test), not story.hide_answers
    turned = short_point(Vec(edge.y, -edge.x)) if known and stage >= Stage.NORMAL else HIDDEN
    return [
        Formula(f"edge (x, y)    = {short_point(edge) if known else HIDDEN}"),
        Formula(f"normal (y, -x) = {turned}"),
    ]


def _radii(story: Story) -> str:
    """Such as "A 1.00, B 0.50". Empty when both shapes are sharp."""
    pair = solved_pair(story)
    tagged = zip(pair.tags, pair.items, strict=True) if pair else ()
    return ", ".join(
        f"{tag} {number(item.shape.radius)}" for tag, item in tagged if item.shape.radius
    )


def _table(story: Story, run: SatRun, shown: int) -> Table:
    tests, tags = run.tests, run.pair.tags
    current = run.axis_at(story.step_index)
    pinned = story.scene.pinned_axis if story.finished else None

    def row(index: int) -> Row:
        test = row_alone(tests, index)
        role = Role.A if test.owner == "a" else Role.B
        return Row(axis_name(test, tags), role, (test.shadow_a[:2], test.shadow_b[:2]), test.push)

    return Table(
        heads=("axis", f"{tags[0]}·n", f"{tags[1]}·n", "push"),
        noun=("axis", "axes"),
        size=len(tests) if story.finished else current + 1,
        row=row,
        pin=_pin,
        # Hovering does not move the centre, so rows stay under the pointer.
        centre=current if pinned is None else pinned,
        shown=shown,
        best=current if story.finished else tests[current].best,
        pinned=pinned,
        gaps_only=not story.tells("push"),
    )


def _pin(scene: Scene, axis: int | None) -> Scene:
    return replace(scene, pinned_axis=axis, step=None)


def paper_table(run: SatRun, blank: bool) -> PaperTable:
    """A blank one lists every axis too, since stopping early would give a gap away."""
    tests, deciding, (first, second) = run.tests, run.work.deciding, run.pair.tags
    heads = "axis from", "unit axis n", f"shadow of {first}", f"shadow of {second}", "push or gap"
    listed = list(range(min(len(tests), MOST_AXES_ON_PAPER)))
    if not blank and deciding not in listed:
        listed[-1] = deciding
    rows = [_cells(tests[index], run.pair.tags, blank) for index in listed]
    best = None if blank else listed.index(deciding)
    return PaperTable(heads, rows, best, len(tests) - len(listed))


def _cells(test: AxisTest, tags: tuple[str, str], blank: bool) -> list[str]:
    if blank:
        # Which corner is nearest is part of the exercise.
        return ["corner" if test.kind in ("corner", "corners") else axis_name(test, tags)]
    shadows = interval(*test.shadow_a[:2]), interval(*test.shadow_b[:2])
    push = f"gap {number(-test.push)}" if test.push < 0 else number(test.push)
    return [axis_name(test, tags), point(test.axis), *shadows, push]
