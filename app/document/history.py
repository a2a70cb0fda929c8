"""Undo and redo. A scene or a draft is immutable, so a step is just the one before it."""

from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    def __init__(self, state: State) -> None:
        self.present = state
        """Assign to it for a change that is not worth a step, such as looking at another pair."""
        self._past: list[State] = []
        self._future: list[State] = []
        self._run = ""

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def states(self) -> list[State]:
        """All that undo and redo can reach, the earliest first."""
        return [*self._past, self.present, *reversed(self._future)]

    def record(self, state: State, run: str = "") -> None:
        """Changes in a row with the same `run`, such as the turns of a dial, make one step."""
        if state != self.present:
            if not run or run != self._run:
                self._past.append(self.present)
            self._future.clear()
            self._run = run
        self.present = state

    def undo(self) -> None:
        self._run = ""
        if self._past:
            self._future.append(self.present)
            self.present = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.present)
            self.present = self._future.pop()
