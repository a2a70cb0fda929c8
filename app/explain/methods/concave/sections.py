"""The count of pieces, and how far SAT on the hulls is from the truth."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Formula, Note, Section
from app.explain.methods.concave.run import ConcaveRun
from app.explain.numbers import counted, number, point
from app.explain.pair.contact import shared_area
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from geometry import Form


def sections(story: Story, run: ConcaveRun) -> Iterator[Section]:
    if story.tells_answer:
        drawn = story.stepping or story.shows(Overlay.PIECES) or story.shows(Overlay.HULL)
        yield Section("concave", "Concave", list(_blocks(story, run)), drawn=drawn)


def _blocks(story: Story, run: ConcaveRun) -> Iterator[Block]:
    pair, hulls, collision = run.pair, run.hulls, run.pair.collision
    for tag, diagnosis, pieces, role in zip(
        pair.tags, pair.diagnoses, run.pieces, PAIR_ROLES, strict=True
    ):
        if diagnosis.form is Form.CONCAVE:
            counts = f"{len(diagnosis.reflex)} reflex, {counted(len(pieces), 'piece')}"
            yield Formula(f"{tag}: {counts}", role)
    if area := shared_area(story):
        yield Fact("Shared area", number(area))
    said = point(hulls.mtv) if hulls.mtv else hulls.relation.value
    yield Fact("SAT on the hulls", said, Role.INK if run.hulls_agree else Role.WRONG)
    if run.hulls_agree:
        yield Note("Here the convex hulls happen to give the same verdict.")
    elif collision.mtv is not None:
        depths = f"{number(hulls.depth)}, where {number(collision.depth)} is enough"
        yield Note(f"That is wrong: it pushes by {depths}.")
    else:
        yield Note(f"That is wrong: it is only the hulls that {run.hull_verdict}.")
