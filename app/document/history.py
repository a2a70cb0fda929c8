"""Undo and redo. Scenes are immutable, so a step is just the scene before it."""

from app.document.scene import Scene


class History:
    def __init__(self, scene: Scene) -> None:
        self.present = scene
        """Assign to it for a change that is not worth a step, such as looking at another pair."""
        self._past: list[Scene] = []
        self._future: list[Scene] = []
        self._run = ""

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, scene: Scene, run: str = "") -> None:
        """Changes in a row with the same `run`, such as the turns of a dial, make one step."""
        if scene != self.present:
            if not run or run != self._run:
                self._past.append(self.present)
            self._future.clear()
            self._run = run
        self.present = scene

    def undo(self) -> None:
        self._run = ""
        if self._past:
            self._future.append(self.present)
            self.present = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.present)
            self.present = self._future.pop()
