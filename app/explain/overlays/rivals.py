"""A wrong answer beside the right one: its arrow, its ghost or its point."""

from collections.abc import Iterator

from app.explain.analysis import Analysis
from app.explain.marks import Arrow, Body, Dot, Label, Mark
from app.explain.numbers import number
from app.explain.roles import Role
from app.explain.story import Story
from app.explain.wording import brief, claim_words
from geometry import Vec
from geometry.queries.points import centroid
from geometry.results import Collision


def marks(story: Story, analysis: Analysis, collision: Collision) -> Iterator[Mark]:
    if not story.tells_answer:
        return
    for rival in analysis.rivals:
        claim = rival.claim
        who = "faulty code" if rival.mistake else brief(claim.by) or "your engine"
        sign, role = ("✓", Role.GOOD) if rival.right else ("✗", Role.WRONG)
        who += " agrees" * rival.right
        anchor = centroid(collision.a)
        if claim.mtv is not None:
            yield Body(collision.a.moved(claim.mtv), role, 1.6, fill=0.05, dashed=True)
            yield Arrow(anchor, anchor + claim.mtv, role, 2.5, dashed=True)
            text = f"{sign} {who}: {number(claim.mtv.length)}"
            yield Label(text, anchor + claim.mtv, role, "boxed", claim.mtv)
            continue
        if claim.point is not None:
            anchor = claim.point
            yield Dot(anchor, role, "cross")
        elif collision.witnesses:
            anchor = collision.witnesses[0]
        yield Label(f"{sign} {who}: {claim_words(claim)}", anchor, role, "boxed", Vec(0, -1))
