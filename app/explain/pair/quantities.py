"""The live values that any pair has."""

from __future__ import annotations

from dataclasses import replace

from app.document.scene import Claim
from app.explain.numbers import short_point
from app.explain.pair.contact import Contact
from app.explain.pair.verdicts import VALID_RELATIONS, collision_of, relation_of
from app.explain.problems import Problems
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from app.explain.wording import claim_words
from geometry import Impact, Region, Relation, Vec
from geometry.lazy import lazily

with lazily():
    from app.explain.pair.motion import Motion
    from app.explain.pair.rivals import MistakenAnswer

_ORIGIN = {Relation.OVERLAPPING: "inside", Relation.TOUCHING: "on the edge of"}


def _region(story: Story) -> Region | None:
    contact = story.analysis.find(Contact)
    return contact.region if contact and relation_of(story) is not Relation.APART else None


def _impact(story: Story) -> Impact | None:
    motion = story.analysis.find(Motion)
    return motion.sweep.impact if motion else None


def _travel(story: Story) -> Vec | None:
    return story.scene.focus[0].motion if story.scene.focus else None


def _spin(story: Story) -> float | None:
    return story.scene.focus[0].spin if story.scene.focus else None


def _mistake_as_judged(story: Story) -> MistakenAnswer | None:
    rival = story.analysis.find(MistakenAnswer)
    return replace(rival, right=rival.is_right(story)) if rival else None


def _said(claim: Claim) -> str:
    return claim_words(claim) if claim.mtv is None else short_point(claim.mtv)


_collision = ReadFrom(collision_of)
_motion = ReadFrom(lambda story: story.analysis.find(Motion))
_mistake = ReadFrom(_mistake_as_judged)
_problems = ReadFrom(lambda story: story.analysis.find(Problems) if story.scene.focus else None)

QUANTITIES = {
    "relation": ReadFrom(relation_of).word(str, Relation),
    "depth": _collision.number(lambda hit: hit.depth),
    "distance": _collision.number(lambda hit: hit.distance),
    "mtv": _collision.text(lambda hit: hit.mtv and short_point(hit.mtv), missing="none"),
    "marginal": _collision.either(lambda hit: hit.marginal),
    "origin": _collision.text(lambda hit: _ORIGIN.get(hit.relation, "outside")),
    "area": ReadFrom(_region).number(lambda region: region.area, missing="0"),
    "reflex": _problems.number(lambda both: sum(len(one.reflex) for one in both.diagnoses)),
    "travel": ReadFrom(_travel).number(lambda travel: travel.length, missing="0", given=True),
    "spin": ReadFrom(_spin).number(float, missing="0", given=True),
    "time": ReadFrom(_impact).number(lambda impact: impact.time, missing="none"),
    "normal": ReadFrom(_impact).text(lambda impact: short_point(impact.normal), missing="none"),
    "end_relation": _motion.word(lambda motion: str(motion.sweep.end_relation), VALID_RELATIONS),
    "tunnels": _motion.either(lambda motion: motion.sweep.tunnels),
    "blocking": _motion.either(lambda motion: motion.first_contact_blocks),
    "mistake": _mistake.either(lambda rival: rival.right, "right", "wrong"),
    "mistake_says": _mistake.text(lambda rival: _said(rival.claim), missing="nothing"),
    "mistake_depth": _mistake.number(
        lambda rival: rival.claim.mtv and rival.claim.mtv.length, missing="none"
    ),
}
