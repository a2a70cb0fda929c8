"""Answers the scene's question: at once if that fits in a frame, and otherwise by a job."""

import math
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from app.document.changes import changed_places, ends_differ, is_few
from app.document.scene import Item, Scene
from app.explain.analysis import Analysis, Question
from app.explain.lone import LoneQuestion
from app.explain.meetings import NONE_FOUND, Found, Meetings
from app.explain.questions import question_of
from app.formats.write.options import Progress
from app.render.canvas import CROWD
from app.ui.hold import Hold
from app.ui.host import Jobs
from app.ui.jobs import Job, processor_time, within
from geometry import diagnose
from geometry.lazy import lazily
from geometry.results import Diagnosis

with lazily():
    from app.explain.broad_phase.question import BroadPhaseQuestion
    from app.explain.level import SceneLevel, level_of
    from app.explain.mover.question import MoverQuestion
    from app.explain.unexamined import Unexamined

FRAME_BUDGET = 0.018
VERDICT_BUDGET = 0.04
QUICK_TO_DIAGNOSE = 64
QUICK_TO_EXAMINE = 1000
QUICK_TO_INDEX = 500
NOTHING_KNOWN = LoneQuestion(()).pending()
Input = TypeVar("Input")
Output = TypeVar("Output")


class _LatestRequest(Generic[Input, Output]):
    """Works on one request at a time. A new one cancels the one before."""

    def __init__(self, jobs: Jobs, hold: Hold, on_late_result: Callable[[], None]) -> None:
        self._jobs, self._hold, self._on_late_result = jobs, hold, on_late_result
        self.request: Input | None = None
        self.result: Output | None = None
        self._job: Job[tuple[Output, float]] | None = None
        self._last_took = 0.0

    @property
    def running(self) -> bool:
        return self._job is not None and self._job.active

    def ask(self, request: Input, work: Callable[[], Output], budget: float) -> None:
        """Try for that many seconds here and now, before leaving it to a job."""
        if request == self.request:
            return
        self.cancel()
        self.request = request
        # After a request that took too long the next probably does too, so it gets a shorter try.
        seconds = budget / 5 if self._last_took > budget else budget
        self.result = within(self._hold.share(seconds), work)
        self._last_took = math.inf if self.result is None else 0.0

        def timed(_: Progress) -> tuple[Output, float]:
            began = processor_time()
            return work(), processor_time() - began

        if self.result is None:
            self._job = Job(timed, self._receive)
            self._jobs.start(self._job)

    def expect_slow(self) -> None:
        self._last_took = math.inf

    def take(self) -> Output | None:
        """The result, if there is one. It is then forgotten, and so is its request."""
        result = self.result
        if result is not None:
            self.cancel()
        return result

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self.request = self.result = self._job = None

    def _receive(self, outcome: tuple[Output, float]) -> None:
        self.result, self._last_took = outcome
        self._on_late_result()


class Solver:
    """`solve` does the work. Reading gives only what is known to hold for the scene asked about."""

    def __init__(self, jobs: Jobs, hold: Hold | None = None) -> None:
        self._hold = hold = hold or Hold()
        self._asked = _LatestRequest[Scene, Question](jobs, hold, self._receive_question)
        self._question = _LatestRequest[Question, Analysis](jobs, hold, self._outdate)
        self._all_pairs = _LatestRequest[tuple[Item, ...], Meetings](jobs, hold, self._outdate)
        self._level: _LatestRequest[tuple[Item, ...], SceneLevel] = _LatestRequest(
            jobs, hold, self._outdate
        )
        self._diagnoses = _LatestRequest[list[Item], list[Diagnosis]](jobs, hold, self._outdate)
        self._unexamined: frozenset[str] = frozenset()
        self._known_meetings = Meetings()
        self._previewed: tuple[Question, Analysis | None] | None = None
        self._scene: Scene | None = None
        self._outdated = False
        self._analysis = NOTHING_KNOWN
        self._meetings = NONE_FOUND

    def analysis(self, scene: Scene) -> Analysis:
        """The full analysis if it is ready, and until then the verdict alone."""
        return self._analysis if scene is self._scene else NOTHING_KNOWN

    def meetings(self, scene: Scene) -> Found:
        return self._meetings if scene is self._scene else NONE_FOUND

    @property
    def unexamined(self) -> frozenset[str]:
        """The names of the bystanders whose outlines are still being checked for crossings."""
        return self._unexamined

    @property
    def is_behind(self) -> bool:
        """The answer did not fit in a frame, and a job is working on it."""
        return self._asked.running or self._question.running

    def open(self, scene: Scene) -> None:
        """A document's first frame is its dearest, and has no time for a try that will fail."""
        if sum(len(item.shape.lazy_points) for item in scene.in_focus) > QUICK_TO_EXAMINE:
            self._asked.expect_slow()

    def solve(self, scene: Scene) -> None:
        if scene is self._scene and not self._outdated:
            return
        # Cleared first, so that an error below cannot leave another scene's answer on show.
        self._scene, self._outdated = scene, False
        self._analysis, self._meetings = NOTHING_KNOWN, NONE_FOUND
        deadline = processor_time() + VERDICT_BUDGET
        question, analysis = self._question_of(scene), None
        try:
            if self._level_is_ready(scene):
                analysis = self._analyse(question, deadline)
        finally:
            self._analysis = analysis or question.pending()  # The shapes show even after an error.
        self._meetings = self._find_meetings(scene)
        self._unexamined = self._examine_bystanders(scene)

    def _outdate(self) -> None:
        self._outdated = True

    def _receive_question(self) -> None:
        self._question.expect_slow()  # It was slow even to ask.
        self._outdate()

    def _question_of(self, scene: Scene) -> Question:
        """Even to choose a method takes geometry, which is slow for a very detailed outline."""
        self._asked.ask(scene, partial(question_of, scene), VERDICT_BUDGET / 2)
        return self._asked.result or Unexamined(scene.in_focus)

    def _analyse(self, question: Question, deadline: float) -> Analysis | None:
        if isinstance(question, (MoverQuestion, BroadPhaseQuestion)):
            # These have no quicker verdict to show first, so all the time goes to the one try.
            self._question.ask(question, question.solve, VERDICT_BUDGET)
            return self._question.result
        self._question.ask(question, question.solve, FRAME_BUDGET)
        return self._question.result or self._preview(question, deadline - processor_time())

    def _preview(self, question: Question, seconds: float) -> Analysis | None:
        if self._previewed is None or self._previewed[0] != question:
            self._previewed = question, within(self._hold.share(seconds), question.preview)
        return self._previewed[1]

    def _find_meetings(self, scene: Scene) -> Found:
        items, search = scene.items, self._all_pairs
        self._known_meetings = search.take() or self._known_meetings
        if len(items) <= 2 or scene.focus is None:
            search.cancel()
            return NONE_FOUND  # What is in focus is marked by its own overlays.
        known = self._known_meetings = self._known_meetings.carried_to(items)
        if known.due and not _is_worth_finishing(search, items):
            budget = FRAME_BUDGET if is_few(known.due, len(items)) else FRAME_BUDGET / 5
            search.ask(items, lambda: known.updated(items), budget)
            self._known_meetings = search.take() or known
        return self._known_meetings.found

    def _level_is_ready(self, scene: Scene) -> bool:
        """A ray or a mover needs the tree of the level, which must outlive any one question."""
        building = self._level
        if not scene.probe or len(scene.items) <= QUICK_TO_INDEX:
            building.cancel()
            return True
        if not _is_worth_finishing(building, scene.bodies):
            building.ask(scene.bodies, lambda: level_of(scene.bodies), FRAME_BUDGET)
        return not building.running

    def _examine_bystanders(self, scene: Scene) -> frozenset[str]:
        """A shape keeps its diagnosis, so after this it costs a frame nothing."""
        if len(scene.items) > CROWD:
            self._diagnoses.cancel()
            return frozenset()
        others = [item for item in scene.items if item not in scene.in_focus]
        detailed = [item for item in others if len(item.shape.points) > QUICK_TO_DIAGNOSE]
        self._diagnoses.ask(
            detailed, lambda: [diagnose(item.shape) for item in detailed], FRAME_BUDGET
        )
        return frozenset(item.name for item in detailed if self._diagnoses.running)


def _is_worth_finishing(
    work: _LatestRequest[tuple[Item, ...], Output], items: tuple[Item, ...]
) -> bool:
    """Starting over at every move would mean that a large scene is never finished."""
    begun_for = work.request or ()
    if not work.running or len(begun_for) == len(items):
        return work.running
    if ends_differ(begun_for, items):
        return False
    return is_few(len(changed_places(begun_for, items)), len(items))
