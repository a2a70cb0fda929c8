"""The live values of the axes. Two segments have them too, although another method shows them."""

from app.explain.methods.sat.run import SatRun, axis_name
from app.explain.numbers import short, short_point
from app.explain.pair.verdicts import solved_pair
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from geometry import AxisTest, Shadow
from geometry.lazy import lazily

with lazily():
    from app.explain.methods.sat.free_axis import FreeAxis

_OWNERS = {"a": "first", "b": "second"}


def _run_of(story: Story) -> SatRun | None:
    pair = solved_pair(story)
    return SatRun(pair, pair.collision.sat) if pair and pair.collision.sat else None


def _deciding(run: SatRun) -> AxisTest:
    return run.tests[run.work.deciding]


def _axis_on_show(story: Story) -> AxisTest | None:
    """The free axis, the pinned one or the deciding one."""
    if free := story.analysis.find(FreeAxis):
        return free.test
    run, pinned = _run_of(story), story.scene.pinned_axis
    if run is None:
        return None
    is_pinned = pinned is not None and 0 <= pinned < len(run.tests)
    return run.tests[pinned or 0] if is_pinned else _deciding(run)


def _interval(shadow: Shadow) -> str:
    return f"[{short(shadow.low)}, {short(shadow.high)}]"


_run, _axis = ReadFrom(_run_of), ReadFrom(_axis_on_show)

QUANTITIES = {
    "n": _axis.text(lambda test: short_point(test.axis)),
    "shadow_a": _axis.text(lambda test: _interval(test.shadow_a)),
    "shadow_b": _axis.text(lambda test: _interval(test.shadow_b)),
    "width_a": _axis.number(lambda test: test.shadow_a.high - test.shadow_a.low),
    "width_b": _axis.number(lambda test: test.shadow_b.high - test.shadow_b.low),
    "push": _axis.number(lambda test: test.push),
    "push_back": _axis.number(lambda test: test.push_back),
    "push_forward": _axis.number(lambda test: test.push_forward),
    "gap": _axis.number(lambda test: -test.push if test.push < 0 else None, missing="none"),
    "axes": _run.number(lambda run: len(run.tests)),
    "axis": _run.text(lambda run: axis_name(_deciding(run), run.pair.tags)),
    "axis_kind": _run.word(
        lambda run: _deciding(run).kind, ("edge", "along", "corner", "corners", "centres")
    ),
    "axis_owner": _run.word(lambda run: _OWNERS[_deciding(run).owner], _OWNERS.values()),
}
