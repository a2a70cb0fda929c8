"""The working of the response, and its exercises."""

from collections.abc import Iterator

from app.explain.blocks import HIDDEN, Block, Formula, Note, Section, exercise
from app.explain.methods.response.marks import BOUNCE, INTO, SLIDE, reached
from app.explain.methods.response.steps import QUESTION, Stage
from app.explain.pair.arrival import Arrival
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.worked import worked, worked_point


def working(story: Story, run: Arrival) -> Iterator[Block]:
    rows = [
        ("n", worked_point(run.n), Stage.CONTACT, Role.INK),
        ("v·n", worked(run.speed), Stage.SPEED, Role.INK),
    ]
    if run.goes_in or story.hide_answers:
        rows += [
            ("into", worked_point(run.into), Stage.INTO, INTO),
            ("along", worked_point(run.slide), Stage.ALONG, SLIDE),
            ("bounce", worked_point(run.bounce), Stage.BOUNCE, BOUNCE),
        ]
    yield Formula(f"v      = {worked_point(run.v)}")
    for name, value, stage, role in rows:
        yield Formula(f"{name:<6} = {value if reached(story, stage) else HIDDEN}", role)
    if run.impact.time > 0 and reached(story, Stage.CONTACT):
        yield Note("The arrows show what is left of the frame after the contact.")
    if run.mover.spin or run.wall.spin:
        yield Note("The spin decides where they meet, but is no part of v.")
    if run.mover.sensor or run.wall.sensor:
        yield Note("A sensor blocks nothing. This is what a solid shape would do.")


def exercises() -> Iterator[Section]:
    yield exercise("If they meet, what are the unit normal n and v·n?")
    yield exercise(QUESTION)
