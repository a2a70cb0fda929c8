"""Solves a pair: one exact run, and the topics that explain it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

import geometry
from app.document.scene import Claim, Overlay, Scene
from app.explain.analysis import Analysis
from app.explain.dust import shows_rounding
from app.explain.methods import method_among, methods_for
from app.explain.methods.method import Method
from app.explain.pair.contact import Contact
from app.explain.pair.pair import Pair, SolvedPair
from app.explain.pair.point import Located
from app.explain.pair.rounding import rounded_off
from app.explain.pair.switches import FOR_EVERY_PAIR, MINKOWSKI
from app.explain.pair.touching import Touching
from app.explain.pair.verdicts import Answered, Invalid, Refused, Unfinished
from app.explain.problems import Problems
from app.explain.shapes import Bodies, Names
from app.explain.topic import Switch, Topic
from geometry.lazy import lazily

with lazily():
    from app.explain.engine.answer import judge_pair
    from app.explain.methods.sat.free_axis import FreeAxis
    from app.explain.pair.minkowski import Minkowski
    from app.explain.pair.moment import Moment
    from app.explain.pair.motion import Motion
    from app.explain.pair.rivals import run_mistake


@dataclass(frozen=True)
class PairQuestion(Pair):
    method: type[Method]
    methods: tuple[type[Method], ...]
    wants_difference: bool = False
    free_axis: float | None = None
    mistake: str | None = None
    claim: Claim | None = None
    sweep_time: float | None = None
    shows_rounding: bool = False

    @staticmethod
    def of(scene: Scene) -> PairQuestion | None:
        if scene.focus is None:
            return None
        a, b = scene.focus
        methods = methods_for(a.shape, b.shape)
        method = method_among(methods, scene.method)
        overlays = scene.overlays | (method.step_overlays if scene.step else frozenset())
        return PairQuestion(
            a,
            b,
            method,
            methods,
            wants_difference=Overlay.MINKOWSKI in overlays and not method.draws_difference,
            free_axis=scene.free_axis if Overlay.FREE_AXIS in overlays else None,
            mistake=scene.mistake,
            claim=scene.claim,
            sweep_time=scene.sweep_time if a.moves or b.moves else None,
            shows_rounding=shows_rounding(scene),
        )

    @property
    def has_second_view(self) -> bool:
        return self.wants_difference or self.method.draws_difference

    @property
    def switches(self) -> tuple[Switch, ...]:
        """Those that more pairs have come first, so that each chip keeps its place."""
        replaced = MINKOWSKI if self.method.draws_difference else None
        return *(one for one in FOR_EVERY_PAIR if one != replaced), *self.method.switches

    def solve(self) -> Analysis:
        try:
            return self._solve() if self.sweep_time is None else self._solve_at(self.sweep_time)
        except geometry.TooComplexError as error:
            return self._analysis(Refused(self, str(error)))

    def preview(self) -> Analysis:
        return self._analysis(Unfinished(self, geometry.relate(self.a.shape, self.b.shape)))

    def pending(self) -> Analysis:
        return self._analysis(Unfinished(self, None))

    def _solve(self) -> Analysis:
        collision = geometry.collide(self.a.shape, self.b.shape)
        diagnoses = geometry.diagnose(self.a.shape), geometry.diagnose(self.b.shape)
        problems = Problems(self.items, diagnoses)
        if collision.witnesses is None:
            return self._analysis(Invalid(self), problems)

        exact = SolvedPair(self.a, self.b, collision, collision.witnesses, diagnoses)
        pair = exact if self.shows_rounding else rounded_off(exact)
        method, contact = self.method(pair), Contact.of(pair)
        moving = Motion.of(exact) if self.a.moves or self.b.moves else None
        return self._analysis(
            Located.of(pair) or Answered(pair),
            run_mistake(exact, self.mistake) if self.mistake else None,
            judge_pair(self.claim, exact, moving) if self.claim else None,
            moving,
            None if self.free_axis is None else FreeAxis.of(pair, self.free_axis),
            method,
            contact,
            Touching.of(pair, contact.crossings),
            Minkowski.of(pair) if self.wants_difference else None,
            problems,
            method=method,
        )

    def _solve_at(self, time: float) -> Analysis:
        """The answer for the whole motion, with the chosen moment added after its sweep."""
        whole = _remembered_answer(replace(self, sweep_time=None))
        topics: list[Topic] = []
        for topic in whole.topics:
            topics += (topic, Moment.of(self, time)) if isinstance(topic, Motion) else (topic,)
        return Analysis(self, tuple(topics), whole.method)

    def _analysis(self, *topics: Topic | None, method: Method | None = None) -> Analysis:
        shapes = Bodies(self.items), Names(self.items, self.tags)
        return Analysis(self, (*filter(None, topics), *shapes), method)


@lru_cache(maxsize=1)
def _remembered_answer(question: PairQuestion) -> Analysis:
    """Sliding the time asks the same about the whole motion in every frame."""
    return question.solve()
