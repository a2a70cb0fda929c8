"""What is wrong with an engine's answer for one shape against all. Each fault is a sentence."""

from collections.abc import Iterator

from app.document.scene import Claim
from app.explain.engine.casting import impact_faults
from app.explain.engine.touching import leeway
from app.explain.mover.solved import SolvedMover
from app.explain.numbers import number
from app.explain.wording import brief
from app.mistakes.judging import printing_error
from geometry import Vec, collide


def mover_faults(claim: Claim, solved: SolvedMover) -> Iterator[str]:
    answer = solved.answer
    loose = leeway(claim, solved.shape)
    if claim.sweep:
        yield from impact_faults(claim, answer.mover, answer.cast, _grazes(solved))
    elif claim.normal or claim.point or claim.points or claim.depth is not None:
        yield "This is a contact, and against all it takes an MTV or a time."
    elif claim.mtv is not None:
        slack = loose + printing_error(claim, "mtv", *claim.mtv)
        yield from _push_faults(claim.mtv, solved, slack)
    elif not claim.hit and answer.depth > loose:
        yield f"The verdict is wrong: it is {number(answer.depth)} deep."
    elif claim.hit and all(meeting.item.sensor for meeting in answer.meets):
        yield "The verdict is wrong: it meets nothing solid."


def _grazes(solved: SolvedMover) -> Iterator[tuple[float, str]]:
    for passed in solved.answer.passed:
        name = brief(passed.item.name)
        if passed.seam:
            yield passed.time, f"It snags on a seam: that edge of {name} is hidden by a neighbour."
        else:
            yield passed.time, f"It only grazes {name} there, which stops nothing."


def _push_faults(push: Vec, solved: SolvedMover, slack: float) -> Iterator[str]:
    answer, moved = solved.answer, solved.shape.moved(push)
    if (push - (answer.mtv or Vec(0, 0))).length <= slack:
        return
    met = solved.around.level.push_in_turn(moved, (), solved.around.not_solid).inside
    inside = [item for item in solved.items(met) if collide(moved, item.shape).depth > slack]
    if not inside and abs(push.length - answer.depth) <= slack:
        return
    if answer.mtv is not None and (push + answer.mtv).length <= slack:
        yield "The sign is wrong: the MTV must move the mover."
        return
    in_turn = any((push - outcome.move).length <= slack for outcome in solved.outcomes)
    for seam in solved.seams:
        if in_turn or (seam.collision.mtv and (push - seam.collision.mtv).length <= slack):
            name = brief(seam.item.name)
            yield f"The push goes through a seam: that edge of {name} is hidden by a neighbour."
            break
    if inside:
        yield f"The push leaves it inside {brief(inside[0].name)}."
    else:
        yield f"The push is {number(push.length)} long, where {number(answer.depth)} is enough."
