"""Work that is too slow for the window's thread. The host decides where and when it runs."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from app.formats.write.options import Progress
from geometry import paced

Result = TypeVar("Result")
Report = Callable[[], None]
"""News from a job. The window's thread calls it, and it raises if the job did."""

# WebAssembly has no clock for a thread's processor time.
processor_time: Callable[[], float] = getattr(time, "thread_time", time.perf_counter)


class _CancelledError(Exception):
    pass


def _nothing(*arguments: object) -> None:
    pass


def within(seconds: float, work: Callable[[], Result]) -> Result | None:
    """The result of some geometry, run here and now, or None if it takes longer than this."""
    deadline = processor_time() + seconds

    def check_time() -> None:
        if processor_time() > deadline:
            raise _CancelledError

    try:
        with paced(check_time):
            return work()
    except _CancelledError:
        return None


@dataclass(eq=False)
class Job(Generic[Result]):
    """`work` must not touch the session. `on_done` and `on_progress` run on the window's thread."""

    work: Callable[[Progress], Result]
    on_done: Callable[[Result], None]
    on_progress: Progress = lambda done, total: None
    must_finish: bool = False
    """It goes on after the window has closed, as the writing of a file should."""
    active: bool = field(default=True, init=False)
    """False once it has been cancelled, or its result or error has been delivered."""

    def cancel(self) -> None:
        """The work stops at its next checkpoint or progress report, and nothing more is heard."""
        self.active = False
        # These often refer to the job, and that cycle would keep a large scene from being freed.
        self.on_done = self.on_progress = _nothing

    def run(self, post: Callable[[Report], None], pause: Callable[[], object]) -> None:
        """For the host. `post` queues a report, and `pause` blocks while the window is busy."""

        def checkpoint() -> None:
            pause()
            if not self.active:
                raise _CancelledError

        def progress(done: int, total: int) -> None:
            checkpoint()
            post(lambda: self.on_progress(done, total) if self.active else None)

        try:
            with paced(checkpoint):
                checkpoint()
                result = self.work(progress)
        except _CancelledError:
            return
        except Exception as error:
            failure = error  # Python unbinds `error` at the end of this block.
            post(lambda: self._fail(failure))
        else:
            post(lambda: self._finish(result))
        finally:
            del self.work

    def _finish(self, result: Result) -> None:
        if self.active:
            on_done = self.on_done
            self.cancel()
            on_done(result)

    def _fail(self, error: Exception) -> None:
        if self.active:
            self.cancel()
            raise error
