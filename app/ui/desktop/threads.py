"""Background jobs, each on a thread of its own."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from app.ui.jobs import Job, Report

LONGEST_PAUSE = 0.25
"""A paused job may hold a lock that the window is waiting for, so no pause lasts for ever."""


class ThreadJobs:
    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called from a job's thread when there is a report to take."""
        self._wake = wake
        self._reports: deque[tuple[Job[Any], Report]] = deque()
        self._awaited: Job[Any] | None = None
        self._threads: list[threading.Thread] = []
        self._idle = threading.Event()
        self._idle.set()
        self._pause_ends = 0.0

    def start(self, job: Job[Any], patience: float = 0.0) -> None:
        callbacks = partial(self._post, job), partial(self._pause, job)
        thread = threading.Thread(target=job.run, args=callbacks, daemon=not job.must_finish)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        self._awaited = job if patience else None
        thread.start()
        if patience:
            thread.join(patience)
            self._awaited = None
            for entry in self._reports.copy():
                if entry[0] is job:
                    self._reports.remove(entry)
                    entry[1]()

    def reports(self) -> Iterator[Report]:
        for _ in range(len(self._reports)):
            yield self._reports.popleft()[1]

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

    def _post(self, job: Job[Any], report: Report) -> None:
        self._reports.append((job, report))
        self._wake()

    def _pause(self, job: Job[Any]) -> None:
        if job is not self._awaited and not self._idle.is_set():
            self._idle.wait(max(0.0, self._pause_ends - time.monotonic()))
