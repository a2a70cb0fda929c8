"""One axis in full, with the edge that it comes from."""

from collections.abc import Iterator
from typing import Literal

from app.document.scene import Overlay
from app.explain.marks import Arrow, Dot, Label, Mark, Projection, Stroke, WholeLine
from app.explain.methods.sat.run import SatRun, Stage, axis_name
from app.explain.pair.pair import SolvedPair
from app.explain.roles import Role
from app.explain.story import Story
from geometry import AxisTest

MOST_FAINT_AXES = 48
_SHOWN_AT: dict[Stage, Literal["axis", "drop", "shadows", "numbers", "verdict"]] = {
    Stage.NORMAL: "axis",
    Stage.DROP: "drop",
    Stage.SHADOWS: "numbers",
}


def marks(story: Story, run: SatRun) -> Iterator[Mark]:
    pair, tests = run.pair, run.tests
    stage, shown = run.stage_at(story.step_index), run.shown_axis(story)
    if shown is None:
        return
    if story.shows(Overlay.ALL_AXES) and story.tells_answer:
        for index in range(0, len(tests), len(tests) // MOST_FAINT_AXES + 1):
            if index != shown or not story.shows(Overlay.AXIS):
                name = axis_name(tests[index], pair.tags)
                yield projection(pair, tests[index])._replace(faint=True, name=name)
    asked_for = story.hovered_row is not None or story.scene.pinned_axis is not None
    by_default = story.shows(Overlay.AXIS) and not story.shows(Overlay.FREE_AXIS)
    if story.finished and not (asked_for or by_default):
        return

    test = tests[shown]
    yield from _source(story, pair, test, stage)
    if stage is Stage.EDGE:
        return
    show = _SHOWN_AT.get(stage, "verdict")
    if story.hide_answers and stage >= Stage.SHADOWS:
        show = "shadows"
    dropping = stage in (Stage.DROP, Stage.NEXT_AXIS)
    mark = projection(pair, test)._replace(show=show, progress=story.progress if dropping else 1.0)
    yield from outcome(story, mark, test) if show == "verdict" else (mark,)


def projection(pair: SolvedPair, test: AxisTest) -> Projection:
    shapes, shadows = (pair.a.shape, pair.b.shape), (test.shadow_a, test.shadow_b)
    return Projection(test.axis, shapes, shadows, test.push, test.push_back <= test.push_forward)


def outcome(story: Story, mark: Projection, test: AxisTest) -> Iterator[Mark]:
    """The shadows with their push or gap. Through a gap, a whole line fits between the shapes."""
    taught = story.tells("gap" if test.push < 0 else "push")
    yield mark if taught else mark._replace(show="numbers")
    if taught and test.push < 0:
        lower, upper = sorted((test.shadow_a, test.shadow_b), key=lambda shadow: shadow.low)
        middle = lower.high_point.towards(upper.low_point, 0.5)
        yield WholeLine(middle, test.axis.perpendicular(), Role.GOOD, 0.8)


def _source(story: Story, pair: SolvedPair, test: AxisTest, stage: Stage) -> Iterator[Mark]:
    """The edge, or the line through two corners or centres, that gives the axis."""
    a, b = pair.a.shape, pair.b.shape
    if test.kind == "corners":
        on_a, on_b = a.points[test.vertices[0]], b.points[test.vertices[1]]
        yield Stroke((on_a, on_b), Role.INK, 1.5, dashed=True)
        yield from (Dot(on_a, Role.A), Dot(on_b, Role.B))
        if story.stepping:
            yield Label(
                "corner axis", on_a.towards(on_b, 0.5), Role.INK, "boxed", test.axis.perpendicular()
            )
        return
    owner, other, role = (a, b, Role.A) if test.owner == "a" else (b, a, Role.B)
    ends = [owner.lazy_points[index] for index in test.vertices]
    if test.kind in ("corner", "centres"):
        if len(other.lazy_points) == 1:
            corner = ends[0] if ends else owner.points[0]
            yield Stroke((other.points[0], corner), Role.INK, 1.5, dashed=True)
        return
    start, end = ends
    yield Stroke((start, start.towards(end, story.progress_of(Stage.EDGE))), role, 4.5)
    if stage is Stage.NORMAL:
        yield Arrow(start, end, role, 3.0, stop_short=6)
    if stage in (Stage.NORMAL, Stage.DROP, Stage.NEXT_AXIS):
        middle, edge = start.towards(end, 0.5), end - start
        along = edge / (edge.length or 1)
        turned = along.towards(test.axis, story.progress_of(Stage.NORMAL))
        tip = middle + turned * (owner.bounds.longer_side / 4)
        yield Arrow(middle, tip, Role.INK, 1.8)
        yield Label("n", tip, Role.INK, "symbol", test.axis)
