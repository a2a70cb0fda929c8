"""The time for which an event and its frame may hold the window, shared by all that can wait.

An answer, a crowd's painting and the outline under the pointer each have a budget of their own,
and are finished later if that runs out. Together those budgets would hold the window too long.
"""

import time
from typing import Any

from app.ui.host import Jobs
from app.ui.jobs import Job, processor_time

SHARED_BUDGET = 0.03
"""What is then left of a frame cannot wait, and takes as long again in the largest scenes."""
LEAST_SHARE = 0.1
"""Of its own budget, so that quick work is never put off and slow work always gets on."""


class Hold:
    """Counts the time spent inside `with` blocks since the last frame."""

    def __init__(self) -> None:
        self._depth = 0
        self._spent = self._entered = 0.0
        self._put_off: set[str] = set()
        self.owed: set[str] = set()
        """The work that the last frame put off, for which another frame is due."""

    def __enter__(self) -> None:
        if not self._depth:
            self._entered = processor_time()
        self._depth += 1

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._spent += processor_time() - self._entered

    def end(self) -> None:
        """A frame has been drawn, or none is due."""
        self._spent, self.owed, self._put_off = 0.0, self._put_off, set()

    @property
    def _left(self) -> float:
        running = processor_time() - self._entered if self._depth else 0.0
        return SHARED_BUDGET - self._spent - running

    def share(self, budget: float) -> float:
        """How much of that many seconds may be spent now."""
        return min(budget, max(self._left, budget * LEAST_SHARE))

    def puts_off(self, work: str, seconds: float) -> bool:
        """Whether work that cannot stop half way should wait for the next frame. It waits once."""
        if work not in self.owed and self._left < seconds:
            self._put_off.add(work)
        return work in self._put_off

    def start(self, jobs: Jobs, job: Job[Any], patience: float) -> None:
        """To wait for a job holds the window too, though it takes none of this thread's time."""
        seconds, began = self.share(patience), time.perf_counter()
        jobs.start(job, seconds)
        self._spent += min(seconds, time.perf_counter() - began)
