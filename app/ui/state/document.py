"""A scene being worked on, with its history and its file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.document.edits import work_in
from app.document.history import History
from app.document.scene import Scene
from app.formats import scene_json
from geometry.lazy import lazily

with lazily():
    from app.formats.files import scene_file_bytes

if TYPE_CHECKING:
    from app.ui.state.timeline import Timeline


class Saving(NamedTuple):
    """The work as it was when the user asked to save it."""

    encode: Callable[[Path], bytes]
    """It may be slow, and run in the background."""
    mark_saved: Callable[[Path, str | None], None]
    """Takes the file and its fingerprint."""


class Document:
    def __init__(
        self,
        scene: Scene,
        path: Path | None = None,
        name: str = "Untitled",
        saved: bool = True,
        fingerprint: str | None = None,
        timeline: Timeline | None = None,
    ) -> None:
        self.history = History(scene)
        self.path = path
        """Where Save writes. A picture or a log that was opened is never written over."""
        self.name = path.name if path else name
        self.fingerprint = fingerprint
        """Of the file as this window last read or wrote it."""
        self.timeline = timeline
        """The recording that the scene is a frame of."""
        self._saved = work_in(scene) if saved else None
        self._saved_annotations = scene.annotations

    @property
    def running_timeline(self) -> Timeline | None:
        """None while the frame on show is the user's own scene."""
        parked = self.timeline and self.timeline.is_parked(self.history.present)
        return None if parked else self.timeline

    @property
    def unsaved(self) -> bool:
        scene = self.history.present
        if scene.annotations != self._saved_annotations:
            return True
        return not self.running_timeline and work_in(scene) != self._saved

    @property
    def work(self) -> object:
        """Another object after every change."""
        return self.history.present

    def saving(self, seen: Scene) -> Saving:
        """`seen` is the scene with the window's view."""
        return Saving(partial(scene_file_bytes, seen), partial(self.mark_saved, seen))

    def writer(self, key: str, value: str) -> Callable[[], str]:
        """Makes the text of a file that holds the work as it is now, and one more key."""
        scene = self.history.present
        return partial(scene_json.dumps, replace(scene, extra={**scene.extra, key: value}))

    def mark_saved(self, scene: Scene, path: Path, fingerprint: str | None) -> None:
        self.path, self.name, self.fingerprint = path, path.name, fingerprint
        self._saved, self._saved_annotations = work_in(scene), scene.annotations
        if self.timeline:
            self.timeline.keep()

    def show_frame(self, frame: Scene) -> None:
        """The annotations are the user's own, and stay from frame to frame."""
        assert self.timeline is not None
        frame = replace(frame, annotations=self.history.present.annotations)
        self.history, self._saved = History(frame), work_in(frame)
        self.path, self.name, self.fingerprint = None, self.timeline.name, None
