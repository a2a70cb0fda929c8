"""Which classic mistakes give one particular wrong answer."""

from __future__ import annotations

from app.document.scene import Claim
from app.mistakes.catalogue import MISTAKES, Mistake
from app.mistakes.judging import judge, opposite, slack_for
from app.mistakes.variants import pairing_of, variants_for
from geometry.results import Collision, Relation


def matching_mistakes(claim: Claim, collision: Collision) -> tuple[Mistake, ...]:
    """The mistakes that give this answer, to the digits that it shows. Empty for a right one."""
    if collision.relation is Relation.INVALID or judge(claim, collision):
        return ()
    if judge(opposite(claim), collision):
        return (MISTAKES["reversed-mtv"],)
    a, b = collision.a, collision.b
    slack = slack_for(claim, collision, None)
    variants = variants_for(pairing_of(a, b))
    return tuple(
        mistake
        for mistake in MISTAKES.values()
        if mistake.applies(a, b)
        and any(
            variant.ids == {mistake.id} and variant.gives(claim, collision, slack, signed=True)
            for variant in variants
        )
    )
