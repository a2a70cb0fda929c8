"""A scene being worked on, with its history and its file."""

from pathlib import Path

from app.document.edits import work_in
from app.document.history import History
from app.document.scene import Scene


class Document:
    def __init__(
        self,
        scene: Scene,
        path: Path | None = None,
        name: str = "Untitled",
        saved: bool = True,
        fingerprint: str | None = None,
    ) -> None:
        self.history = History(scene)
        self.path = path
        """Where Save writes. A picture or a log that was opened is never written over."""
        self.name = path.name if path else name
        self.fingerprint = fingerprint
        """Of the file as this window last read or wrote it."""
        self._saved = work_in(scene) if saved else None

    @property
    def unsaved(self) -> bool:
        return work_in(self.history.present) != self._saved

    def mark_saved(self, scene: Scene, path: Path, fingerprint: str | None) -> None:
        self.path, self.name, self.fingerprint = path, path.name, fingerprint
        self._saved = work_in(scene)
