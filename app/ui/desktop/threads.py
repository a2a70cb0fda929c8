"""Background jobs, each on a thread of its own."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from app.ui.jobs import Job, Report

LONGEST_PAUSE = 0.25
"""A paused job may hold a lock that the window is waiting for, so no pause lasts for ever."""


class ThreadJobs:
    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called from a job's thread when there is a report to take."""
        self._wake = wake
        self._reports: deque[Report] = deque()
        self._threads: list[threading.Thread] = []
        self._idle = threading.Event()
        self._idle.set()
        self._pause_ends = 0.0

    def start(self, job: Job[Any]) -> None:
        thread = threading.Thread(
            target=job.run, args=(self._post, self._pause), daemon=not job.must_finish
        )
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def reports(self) -> Iterator[Report]:
        for _ in range(len(self._reports)):
            yield self._reports.popleft()

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._pause_ends = time.monotonic() + LONGEST_PAUSE
        self._idle.clear()
        try:
            yield
        finally:
            self._idle.set()

    def wait(self) -> None:
        """Until every job has ended."""
        for thread in self._threads:
            thread.join()

    def _post(self, report: Report) -> None:
        self._reports.append(report)
        self._wake()

    def _pause(self) -> None:
        self._idle.wait(max(0.0, self._pause_ends - time.monotonic()))
