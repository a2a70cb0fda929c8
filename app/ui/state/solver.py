"""Runs the geometry for each frame, and moves work that is too slow off the pointer's path."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from app.document.scene import Item, Scene
from app.explain.analysis import Analysis, Question
from app.explain.meetings import Meeting, Meetings
from app.explain.questions import question_of
from geometry import paced

FRAME_BUDGET = 0.014
VERDICT_BUDGET = 0.06
Input = TypeVar("Input")
Output = TypeVar("Output")


class _AbandonedError(Exception):
    pass


def within(seconds: float, work: Callable[[], Output]) -> Output | None:
    """The result of `work`, or None if it takes longer than this."""
    deadline = time.thread_time() + seconds

    def listener() -> None:
        if time.thread_time() > deadline:
            raise _AbandonedError

    try:
        with paced(listener):
            return work()
    except _AbandonedError:
        return None


class _Latest(Generic[Input, Output]):
    """Answers the latest request: at once if it can, and otherwise from a thread."""

    def __init__(
        self, work: Callable[[Input], Output], idle: threading.Event, wake: Callable[[], None]
    ) -> None:
        self._work, self._idle, self._wake = work, idle, wake
        self._request: Input | None = None
        self._result: tuple[Input, Output | Exception] | None = None
        self._thread: threading.Thread | None = None
        self._slow = False

    def get(self, request: Input) -> Output | None:
        if self._request is None or request != self._request:
            self._request = request
            # After one slow request the next is probably slow too, so it gets a shorter try.
            budget = FRAME_BUDGET / 5 if self._slow else FRAME_BUDGET
            output = within(budget, lambda: self._work(request))
            self._slow = output is None
            if output is not None:
                self._result = request, output
            else:
                self._thread = threading.Thread(target=self._run, args=(request,), daemon=True)
                self._thread.start()
        result = self._result
        if result is None or result[0] is not self._request:
            return None
        if isinstance(result[1], Exception):
            self._result = None
            raise result[1]
        return result[1]

    @property
    def in_progress(self) -> Input | None:
        answered = self._result is not None and self._result[0] is self._request
        return None if answered or not (self._thread and self._thread.is_alive()) else self._request

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def _run(self, request: Input) -> None:
        def listener() -> None:
            self._idle.wait()
            if request is not self._request:
                raise _AbandonedError

        output: Output | Exception
        began = time.thread_time()
        try:
            with paced(listener):
                listener()
                output = self._work(request)
        except _AbandonedError:
            return
        except Exception as error:
            output = error
        if request is self._request:
            self._result = request, output
            self._slow = time.thread_time() - began > FRAME_BUDGET
            self._wake()


class Solver:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._idle = threading.Event()
        self._idle.set()
        self._analysis = _Latest[Question, Analysis](
            lambda question: question.solve(), self._idle, wake
        )
        self._meetings = _Latest(self._update_meetings, self._idle, wake)
        self._known = Meetings()
        self._interim: tuple[Question, Analysis] | None = None

    def analysis(self, scene: Scene) -> Analysis:
        """The full analysis if it is ready, and until then the verdict alone."""
        question = question_of(scene)
        if full := self._analysis.get(question):
            return full
        if self._interim is None or self._interim[0] != question:
            verdict = within(VERDICT_BUDGET, question.preview)
            self._interim = question, verdict or question.pending()
        return self._interim[1]

    def meetings(self, scene: Scene) -> tuple[Meeting, ...]:
        if len(scene.items) <= 2:
            return ()  # The pair in focus is marked by its own overlays.
        # Starting over at every move would mean that a large scene is never finished.
        running = self._meetings.in_progress
        patient = running is not None and len(running) == len(scene.items)
        if not patient and (current := self._meetings.get(scene.items)):
            return current.found
        return self._known.still_true_of([item.shape for item in scene.items])

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Hold the threads back, since they would compete for the interpreter."""
        self._idle.clear()
        try:
            yield
        finally:
            self._idle.set()

    def wait(self) -> None:
        """Until all slow work is done."""
        self._analysis.wait()
        self._meetings.wait()

    def _update_meetings(self, items: tuple[Item, ...]) -> Meetings:
        self._known = meetings = self._known.updated(tuple([item.shape for item in items]))
        return meetings
