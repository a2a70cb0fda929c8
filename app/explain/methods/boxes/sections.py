"""The working of each cheap test."""

from collections.abc import Iterator

from app.explain.blocks import HIDDEN, Block, Fact, Formula, Section
from app.explain.methods.boxes.marks import shows_boxes, shows_circles
from app.explain.methods.boxes.run import BoundsRun, Outcome, Stage
from app.explain.numbers import interval, number, resolved
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story

_SAYS = {
    Outcome.RULED_OUT: ("apart", Role.GOOD),
    Outcome.FALSE_ALARM: ("maybe: a false alarm", Role.WRONG),
    Outcome.HIT: ("maybe: a real hit", Role.SHARED),
    Outcome.MISSED: ("apart, by rounding", Role.WRONG),
}


def sections(story: Story, run: BoundsRun) -> Iterator[Section]:
    if shows_boxes(story):
        yield Section("boxes", "Boxes", list(_boxes(story, run)))
    if shows_circles(story):
        yield Section("circles", "Bounding circles", list(_circles(story, run)))


def _told(story: Story, text: str, stage: Stage) -> str:
    return text if story.step_index >= stage and not story.hide_answers else HIDDEN


def _boxes(story: Story, run: BoundsRun) -> Iterator[Block]:
    for axis, stage in enumerate((Stage.X, Stage.Y)):
        name, gap = "xy"[axis], run.gap(axis)
        for tag, span, role in zip(run.pair.tags, run.spans(axis), PAIR_ROLES, strict=True):
            told = _told(story, interval(*span, gap), Stage.BOXES)
            yield Formula(f"{tag} in {name} = {told}", role)
        yield Fact(f"Gap in {name}", _told(story, number(gap) if gap > 0 else "none", stage))
    if story.tells_answer:
        yield Fact("The boxes say", *_SAYS[run.by_boxes])


def _circles(story: Story, run: BoundsRun) -> Iterator[Block]:
    detail = run.between_centres - run.radii
    for tag, circle, role in zip(run.pair.tags, run.circles, PAIR_ROLES, strict=True):
        yield Fact(f"Radius round {tag}", _told(story, number(circle.radius), Stage.CIRCLES), role)
    for label, value in ("Both radii", run.radii), ("Centre to centre", run.between_centres):
        yield Fact(label, _told(story, resolved(value, detail), Stage.CENTRES))
    if story.tells_answer:
        yield Fact("The circles say", *_SAYS[run.by_circles])
