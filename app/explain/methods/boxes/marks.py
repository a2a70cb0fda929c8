"""The boxes with their intervals in x and y, and the bounding circles."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.marks import Area, Body, Dot, Label, Mark, Stroke
from app.explain.methods.boxes.run import BoundsRun, Outcome, Stage
from app.explain.numbers import number
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from geometry import Box, Polygon, Vec

BAR_OFFSET = 0.05
"""From the boxes to the first interval's bar, as a share of the pair's size."""


def shows_boxes(story: Story) -> bool:
    return story.shows(Overlay.BOXES) if story.finished else story.step_index < Stage.CIRCLES


def shows_circles(story: Story) -> bool:
    if story.finished:
        return story.shows(Overlay.BOUNDING_CIRCLES)
    return story.step_index >= Stage.CIRCLES


def marks(story: Story, run: BoundsRun) -> Iterator[Mark]:
    if shows_boxes(story):
        yield from _boxes(story, run)
    if shows_circles(story):
        yield from _circles(story, run)


def _boxes(story: Story, run: BoundsRun) -> Iterator[Mark]:
    for box, role in zip(run.boxes, PAIR_ROLES, strict=True):
        yield Body(Polygon(box.corners), role, 1.3, fill=0.04)
    for axis, stage in enumerate((Stage.X, Stage.Y)):
        if story.step_index >= stage:
            yield from _intervals(story, run, axis)
    if story.tells_answer and run.by_boxes is Outcome.FALSE_ALARM:
        (left, right), (bottom, top) = run.common(0), run.common(1)
        shared = Box(left, bottom, right, top)
        yield Area((shared.corners,), Role.WRONG, 0.13)
        yield Label("false alarm", Vec(right, top), Role.WRONG, "boxed", Vec(1, 1))


def _intervals(story: Story, run: BoundsRun, axis: int) -> Iterator[Mark]:
    """Bars under the boxes for x, and to their left for y."""
    both = Box.enclosing(run.boxes)
    spacing = BAR_OFFSET * both.longer_side

    def at(value: float, lane: float) -> Vec:
        across = both[1 - axis] - lane * spacing
        return Vec(across, value) if axis else Vec(value, across)

    for (low, high), role, lane in zip(run.spans(axis), PAIR_ROLES, (1, 1.4), strict=True):
        yield Stroke((at(low, lane), at(high, lane)), role, 4.0)
    if not story.hide_answers and run.gap(axis) > 0:
        start, end = run.common(axis)
        outwards = Vec(-1, 0) if axis else Vec(0, -1)
        yield Stroke((at(start, 1.2), at(end, 1.2)), Role.GOOD, 2.0, dashed=True)
        text = f"gap {number(run.gap(axis))}"
        yield Label(text, at((start + end) / 2, 1.2), Role.GOOD, "boxed", outwards)


def _circles(story: Story, run: BoundsRun) -> Iterator[Mark]:
    for circle, item, role in zip(run.circles, run.pair.items, PAIR_ROLES, strict=True):
        yield Body(circle, role, 1.3, fill=0.0, dashed=True)
        if not story.finished:
            yield Dot(circle.center, role)
        if story.step_index == Stage.CIRCLES:
            centre = circle.center
            corner = max(item.shape.points, key=lambda point: (point - centre).length)
            way = (corner - centre).unit() if corner != centre else Vec(1, 0)
            yield Stroke((centre, centre + way * circle.radius), role, 1.6)
    if story.step_index == Stage.CENTRES:
        p, q = (circle.center for circle in run.circles)
        yield Stroke((p, q), Role.INK, 1.6)
        if not story.hide_answers:
            text = number(run.between_centres)
            yield Label(text, p.towards(q, 0.5), Role.INK, "boxed", (q - p).perpendicular())


def frame(story: Story, run: BoundsRun, whole: Box) -> Box:
    boxes = [whole]
    if story.stepping or story.shows(Overlay.BOXES):
        both = Box.enclosing(run.boxes)
        room = 2.2 * BAR_OFFSET * both.longer_side
        boxes.append(both._replace(min_x=both.min_x - room, min_y=both.min_y - room))
    if story.stepping or story.shows(Overlay.BOUNDING_CIRCLES):
        boxes += (circle.bounds for circle in run.circles)
    return Box.enclosing(boxes)
