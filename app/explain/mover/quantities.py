"""The live values that a mover has. Those that a pair has too keep their names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.explain.numbers import short_point
from app.explain.quantity import ReadFrom
from app.explain.story import Story
from app.explain.wording import brief
from app.explain.worked import worked_point
from geometry import Impact, Relation
from geometry.lazy import lazily

with lazily():
    from app.explain.mover.slide import MoveAndSlide
    from app.explain.mover.verdicts import MoverVerdict

if TYPE_CHECKING:
    from app.explain.mover.answer import MoverAnswer
    from app.explain.mover.solved import SolvedMover


def _solved(story: Story) -> SolvedMover | None:
    verdict = story.analysis.find(MoverVerdict)
    return verdict.solved if verdict else None


def _answer(story: Story) -> MoverAnswer | None:
    solved = _solved(story)
    return solved.answer if solved else None


def _impact(story: Story) -> Impact | None:
    answer = _answer(story)
    return answer.cast.impact if answer and answer.cast else None


_verdict = ReadFrom(lambda story: story.analysis.find(MoverVerdict))
_mover, _result, _hit = ReadFrom(_solved), ReadFrom(_answer), ReadFrom(_impact)
_slide = ReadFrom(lambda story: story.analysis.find(MoveAndSlide))

QUANTITIES = {
    "casts": _slide.number(lambda slide: len(slide.legs)),
    "moved": _slide.text(lambda slide: worked_point(slide.moved)),
    "relation": _verdict.word(lambda verdict: str(verdict.relation), Relation),
    "depth": _result.number(lambda answer: answer.depth),
    "mtv": _result.text(lambda answer: answer.mtv and short_point(answer.mtv), missing="none"),
    "time": _hit.number(lambda impact: impact.time, missing="none"),
    "normal": _hit.text(lambda impact: short_point(impact.normal), missing="none"),
    "meets": _result.number(lambda answer: len(answer.meets)),
    "seam": _result.either(lambda answer: bool(answer.seams)),
    "stuck": _mover.either(lambda solved: any(one.inside for one in solved.outcomes[:1])),
    "order_matters": _mover.either(lambda solved: len(solved.endings) > 1),
    "blocker": _result.text(
        lambda answer: brief(answer.cast.item.name) if answer.cast else None, missing="nothing"
    ),
}
