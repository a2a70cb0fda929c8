"""The separating axis test: one axis in full, with the edge that it comes from."""

from collections.abc import Iterator
from typing import Literal

from app.document.scene import Overlay
from app.explain.analysis import Analysis
from app.explain.marks import Arrow, Label, Mark, Projection, Stroke, WholeLine
from app.explain.roles import Role
from app.explain.steps import Stage
from app.explain.story import Story
from app.explain.wording import axis_name
from geometry import Circle
from geometry.results import AxisTest, Collision

MOST_FAINT_AXES = 48
_SHOWN_AT: dict[Stage, Literal["axis", "drop", "shadows", "verdict"]] = {
    Stage.NORMAL: "axis",
    Stage.DROP: "drop",
    Stage.SHADOWS: "shadows",
}


def marks(story: Story, analysis: Analysis, collision: Collision) -> Iterator[Mark]:
    shapes = collision.a, collision.b
    stage, shown = story.step.stage, story.shown_axis
    if free := analysis.free_test:
        yield Projection(free, shapes, "shadows" if story.hide_answers else "verdict")
        if not story.hide_answers:
            yield from _parting_line(free)
    if collision.sat is None or shown is None:
        return
    tests = collision.sat.tests
    if story.shows(Overlay.ALL_AXES) and story.tells_answer:
        for index in range(0, len(tests), len(tests) // MOST_FAINT_AXES + 1):
            if index != shown or not story.shows(Overlay.AXIS):
                name = axis_name(tests[index], analysis.tags)
                yield Projection(tests[index], shapes, faint=True, name=name)
    asked_for = story.hovered_axis is not None or story.scene.pinned_axis is not None
    by_default = story.shows(Overlay.AXIS) and analysis.free_test is None
    if stage is Stage.ANSWER and not (asked_for or by_default):
        return

    test = tests[shown]
    yield from _source(story, collision, test)
    if stage is Stage.EDGE:
        return
    show = _SHOWN_AT.get(stage) or ("shadows" if story.hide_answers else "verdict")
    dropping = stage in (Stage.DROP, Stage.NEXT_AXIS)
    yield Projection(test, shapes, show, story.progress if dropping else 1.0)
    if show == "verdict":
        yield from _parting_line(test)


def _source(story: Story, collision: Collision, test: AxisTest) -> Iterator[Mark]:
    """The edge, or the line from a circle's centre, that gives the axis."""
    owner, other = (collision.a, collision.b)[:: 1 if test.owner == "a" else -1]
    role = Role.A if test.owner == "a" else Role.B
    ends = tuple(owner.points[index] for index in test.vertices)
    if test.kind in ("corner", "centres"):
        start = ends[0] if ends else owner.points[0]
        if isinstance(other, Circle):
            yield Stroke((other.center, start), Role.INK, 1.5, dashed=True)
        return
    if len(ends) != 2:
        return
    yield Stroke((ends[0], ends[0].towards(ends[1], story.progress_of(Stage.EDGE))), role, 4.5)
    if story.step.stage in (Stage.NORMAL, Stage.DROP, Stage.NEXT_AXIS):
        middle, edge = ends[0].towards(ends[1], 0.5), ends[1] - ends[0]
        size = owner.bounds.longer_side / 4
        along = edge / (edge.length or 1)
        tip = middle + along.towards(test.axis, story.progress_of(Stage.NORMAL)) * size
        yield Arrow(middle, tip, Role.INK, 1.8)
        yield Label("n", tip, Role.INK, "symbol", test.axis)


def _parting_line(test: AxisTest) -> Iterator[Mark]:
    """Where the shadows leave a gap, a whole line fits between the shapes."""
    if test.push < 0:
        lower, upper = sorted((test.shadow_a, test.shadow_b), key=lambda shadow: shadow.low)
        middle = lower.high_point.towards(upper.low_point, 0.5)
        yield WholeLine(middle, test.axis.perpendicular(), Role.GOOD, 0.8)
