"""One geometry run for the pair in focus. Everything on screen reads this frozen result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import geometry
from app.document.scene import Claim, Item, Overlay, Scene
from app.document.shaping import direction_of
from app.mistakes import MISTAKES, Mistake, judge, matching_mistakes
from geometry import ZERO, Polygon, Relation, Vec
from geometry.concave.decomposition import convex_pieces
from geometry.queries.free_axis import try_axis
from geometry.queries.sweeps import swept_area
from geometry.results import (
    AxisTest,
    Collision,
    Diagnosis,
    Difference,
    Form,
    Loop,
    Region,
    Sweep,
)
from geometry.shapes.hull import convex_hull


@dataclass(frozen=True)
class Question:
    """The part of a scene that an analysis depends on."""

    a: Item
    b: Item
    wants_difference: bool = False
    free_axis: float | None = None
    mistake: str | None = None
    claim: Claim | None = None

    @staticmethod
    def of(scene: Scene) -> Question | None:
        if scene.focus is None:
            return None
        stepping_concave = scene.step is not None and any(
            geometry.diagnose(item.shape).form is Form.CONCAVE for item in scene.focus
        )
        return Question(
            *scene.focus,
            wants_difference=Overlay.MINKOWSKI in scene.overlays or stepping_concave,
            free_axis=scene.free_axis if Overlay.FREE_AXIS in scene.overlays else None,
            mistake=scene.mistake,
            claim=scene.claim,
        )


@dataclass(frozen=True)
class Rival:
    """Another answer to hold against the right one: a classic mistake's, or the user's engine's."""

    claim: Claim
    right: bool
    mistake: Mistake | None = None
    working: tuple[str, ...] = ()
    suspects: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class Analysis:
    a: Item
    b: Item
    relation: Relation | None = None
    """None while even the verdict is being worked out, or when the shapes are refused."""
    collision: Collision | None = None
    """None while a slow MTV is being worked out."""
    refusal: str | None = None
    diagnoses: tuple[Diagnosis, ...] = ()
    region: Region | None = None
    crossings: tuple[Vec, ...] = ()
    pieces: tuple[tuple[Loop, ...], ...] = ()
    """Each shape's convex pieces, when one of them is concave."""
    hulls: Collision | None = None
    """What SAT on the convex hulls says, when one of the shapes is concave."""
    difference: Difference | None = None
    sweep: Sweep | None = None
    swept: tuple[tuple[Loop, ...], ...] = ()
    free_test: AxisTest | None = None
    rivals: tuple[Rival, ...] = ()
    idle_mistake: Mistake | None = None
    """The chosen mistake, when it cannot run on these kinds of shape."""

    @property
    def mover(self) -> int:
        """Which of the pair a sweep is told about: the first, unless only the second moves."""
        return int(self.a.motion is None)

    @property
    def impact_normal(self) -> Vec | None:
        """The normal at first contact, turned to face the mover."""
        impact = self.sweep.impact if self.sweep else None
        if impact is None:
            return None
        return ZERO - impact.normal if self.mover else impact.normal

    @cached_property
    def tags(self) -> tuple[str, str]:
        """A letter or two for each shape, for vertex labels and formulas."""
        names = self.a.name, self.b.name
        if all(len(name) <= 2 and name.isalpha() for name in names):
            return names
        first, second = (name[:1].upper() for name in names)
        distinct = first != second and first.isalpha() and second.isalpha()
        return (first, second) if distinct else ("A", "B")


def analyse(scene: Scene) -> Analysis | None:
    """The full analysis of the pair in focus, or None when there is no pair."""
    question = Question.of(scene)
    return _remembered_answer(question) if question else None


@lru_cache(maxsize=2)
def _remembered_answer(question: Question) -> Analysis:
    """The frames of a GIF and the figures of a handout all ask the same question."""
    return answer(question)


def verdict_only(question: Question) -> Analysis:
    """What can be said at once, while the full answer is on its way."""
    a, b = question.a, question.b
    try:
        return Analysis(a, b, geometry.relate(a.shape, b.shape))
    except geometry.TooComplexError as error:
        return Analysis(a, b, refusal=_sentence(error))


def answer(question: Question) -> Analysis:
    try:
        return _answer(question)
    except geometry.TooComplexError as error:
        return Analysis(question.a, question.b, refusal=_sentence(error))


def _sentence(error: Exception) -> str:
    return f"{str(error)[:1].upper()}{str(error)[1:]}."


def _answer(question: Question) -> Analysis:
    a, b = question.a.shape, question.b.shape
    collision = geometry.collide(a, b)
    diagnoses = geometry.diagnose(a), geometry.diagnose(b)
    basic = Analysis(question.a, question.b, collision.relation, collision, diagnoses=diagnoses)
    if collision.relation is Relation.INVALID:
        return basic

    meet = collision.relation is not Relation.APART
    concave = any(diagnosis.form is Form.CONCAVE for diagnosis in diagnoses)
    motions = question.a.motion or ZERO, question.b.motion or ZERO
    moving = question.a.motion is not None or question.b.motion is not None
    mistake = MISTAKES.get(question.mistake or "")
    runs = mistake is not None and mistake.applies(a, b)
    angle = question.free_axis
    return replace(
        basic,
        region=geometry.shared_region(a, b) if meet else None,
        crossings=geometry.outline_crossings(a, b) if meet else (),
        pieces=tuple(convex_pieces(shape) if isinstance(shape, Polygon) else () for shape in (a, b))
        if concave
        else (),
        hulls=geometry.collide(convex_hull(a), convex_hull(b)) if concave else None,
        difference=geometry.minkowski_difference(a, b) if question.wants_difference else None,
        sweep=geometry.sweep(a, b, *motions) if moving else None,
        swept=tuple(
            swept_area(shape, motion) if motion != ZERO else ()
            for shape, motion in zip((a, b), motions, strict=True)
        ),
        free_test=None if angle is None else try_axis(a, b, direction_of(angle)),
        rivals=_rivals(collision, mistake if runs else None, question.claim),
        idle_mistake=None if runs else mistake,
    )


def _rivals(
    collision: Collision, mistake: Mistake | None, claim: Claim | None
) -> tuple[Rival, ...]:
    rivals = []
    if mistake is not None:
        attempt = mistake.run(collision.a, collision.b)
        right = judge(attempt.claim, collision)
        rivals.append(Rival(attempt.claim, right, mistake, attempt.working))
    if claim is not None:
        right = judge(claim, collision)
        rivals.append(
            Rival(claim, right, suspects=() if right else matching_mistakes(claim, collision))
        )
    return tuple(rivals)
