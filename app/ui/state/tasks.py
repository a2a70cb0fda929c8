"""Work that the user asked for and that may be slow. The window goes on while it runs."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from app.formats.write.options import Progress
from app.ui.hold import Hold
from app.ui.host import Host
from app.ui.jobs import Job, Result
from app.ui.state.editor import Editor
from app.ui.state.notices import Notices

PATIENCE = 0.03
"""The window waits this long, so that quick work is done before the next event."""
QUIET = 0.25
"""Progress that vanished sooner than this would only flicker."""


class Needs(Enum):
    """What must still be there for a task's result to be used."""

    SCENE = auto()
    """The scene as it was, so that no edit is ever overwritten."""
    DOCUMENT = auto()
    """The same document, for a result that is added to whatever it holds by then."""
    NOTHING = auto()
    """The result does not change the scene."""


@dataclass(eq=False)
class _Task:
    label: str
    needs: Needs
    is_wanted: Callable[[], bool]
    slot: str
    started: float
    job: Job[Any]
    percent: int | None = None
    finish: Callable[[], None] | None = None
    """Uses the result, once there is one."""


class Tasks:
    def __init__(self, host: Host, editor: Editor, notices: Notices, hold: Hold) -> None:
        self._host, self._editor, self._notices, self._hold = host, editor, notices, hold
        self._tasks: list[_Task] = []

    def run(
        self,
        label: str,
        work: Callable[[Progress], Result],
        then: Callable[[Result], None],
        needs: Needs = Needs.SCENE,
        slot: str = "",
        must_finish: bool = False,
        patience: float = PATIENCE,
    ) -> None:
        """Do `work` in the background, and give its result to `then` on the window's thread.

        Quick work is finished when this returns. Slow work shows `label`, such as "Pushing out",
        and Esc stops it at its next checkpoint. `work` must not touch the session, so read what it
        needs beforehand. An error in it is shown like any other, and `then` is not called.

        A task cancels an earlier one in the same `slot`. With `must_finish`, the work goes on after
        the window has closed.
        """
        self.cancel_slot(slot)

        def on_done(result: Result) -> None:
            task.finish = partial(then, result)

        def on_progress(done: int, total: int) -> None:
            task.percent = 100 * done // total

        job = Job(work, on_done, on_progress, must_finish)
        task = _Task(label, needs, self._watch(needs), slot, self._host.now(), job)
        self._tasks.append(task)
        self._hold.start(self._host.jobs, job, patience)
        if task.finish:
            self._settle(task)

    def due(self, user_is_busy: bool) -> list[Callable[[], None]]:
        """What to call for the tasks that have ended, or that have lost what they need.

        A change to the scene waits for a gesture or a dialog, which would go on from the old scene.
        """
        self._tasks = self._live()
        return [
            partial(self._settle, task)
            for task in self._tasks
            if not task.is_wanted()
            or (task.finish and (task.needs is Needs.NOTHING or not user_is_busy))
        ]

    def cancel_newest(self) -> bool:
        """Whether there was one."""
        live = self._live()
        if live:
            self._drop(live[-1])
            self._notices.say(f"{live[-1].label} was cancelled.")
        return bool(live)

    def cancel_slot(self, slot: str) -> None:
        for task in self._live():
            if slot and task.slot == slot:
                self._drop(task)

    def label_in(self, slot: str) -> str:
        """Of the task in that slot, if there is one."""
        return next((task.label for task in self._live() if task.slot == slot), "")

    @property
    def status(self) -> str:
        """The progress of the newest task, or nothing."""
        if (task := self._newest_running()) is None:
            return ""
        seconds = self._host.now() - task.started
        if seconds < QUIET:
            return ""
        elapsed = f" {int(seconds)} s" if seconds >= 1 else ""
        amount = elapsed if task.percent is None else f" {task.percent}%"
        return f"{task.label}…{amount} · Esc cancels"

    @property
    def status_changes_at(self) -> float | None:
        if (task := self._newest_running()) is None:
            return None
        seconds = self._host.now() - task.started
        return task.started + (QUIET if seconds < QUIET else int(seconds) + 1)

    def _newest_running(self) -> _Task | None:
        return next((task for task in reversed(self._tasks) if task.job.active), None)

    def _live(self) -> list[_Task]:
        """Without those that failed."""
        return [task for task in self._tasks if task.job.active or task.finish]

    def _watch(self, needs: Needs) -> Callable[[], bool]:
        editor, document = self._editor, self._editor.document
        scene = document.history.present
        if needs is Needs.NOTHING:
            return lambda: True
        if needs is Needs.DOCUMENT:
            return lambda: editor.document is document
        return lambda: editor.document is document and document.history.present == scene

    def _settle(self, task: _Task) -> None:
        if task not in self._tasks:
            return
        self._drop(task)
        if task.finish and task.is_wanted():
            task.finish()
        else:
            self._notices.say(f"{task.label} was cancelled, because the scene changed meanwhile.")

    def _drop(self, task: _Task) -> None:
        task.job.cancel()
        self._tasks.remove(task)
