"""Leaves room in the view for the axes, which are drawn beside the shapes."""

from collections.abc import Iterator
from dataclasses import replace

from app.document.scene import Overlay
from app.explain.marks import reach_across
from app.explain.methods.sat.run import SatRun
from app.explain.story import Story
from geometry import AxisTest, Box, Shape, Vec

MOST_AXES_FRAMED = 24


def frames(story: Story, run: SatRun, whole: Box) -> list[Box]:
    """One for each side that the axis could take."""
    tests, shapes = run.tests, (run.pair.a.shape, run.pair.b.shape)
    all_round = story.shows(Overlay.FREE_AXIS) or story.shows(Overlay.ALL_AXES)
    if all_round or (story.stepping and len(tests) > MOST_AXES_FRAMED):
        pair = Box.enclosing(shape.bounds for shape in shapes)
        around = Box.around([pair.center]).grown(0.55 * Vec(pair.width, pair.height).length)
        return [Box.enclosing((whole, around))]
    if story.stepping:
        for test in tests:
            whole = min(_with_axis(whole, shapes, test), key=lambda b: b.width + 1.4 * b.height)
        return [whole]
    if not story.shows(Overlay.AXIS):
        return [whole]
    # Hovering and hiding the answers must not move the picture.
    shown = run.shown_axis(replace(story, hide_answers=False, hovered_row=None))
    return list(_with_axis(whole, shapes, tests[shown or 0]))


def _with_axis(whole: Box, shapes: tuple[Shape, Shape], test: AxisTest) -> Iterator[Box]:
    pair = Box.enclosing(shape.bounds for shape in shapes)
    across, middle = test.axis.perpendicular(), pair.center
    near, far = reach_across(shapes, across, middle)
    along = [
        (point - middle).dot(test.axis)
        for shadow in (test.shadow_a, test.shadow_b)
        for point in (shadow.low_point, shadow.high_point)
    ]
    clearance = 0.12 * pair.longer_side
    for offset in (far + clearance, near - clearance):
        origin = middle + across * offset
        ends = origin + test.axis * min(along), origin + test.axis * max(along)
        yield Box.around((*whole.corners, *ends))
