"""Keeps unsaved work in the host's storage, and finds what a crashed window left behind."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.document.errors import InputError
from app.document.schema import LESSON_FORMAT, scene_from_data
from app.formats import scene_json
from app.ui.hold import Hold
from app.ui.host import Jobs, Storage
from app.ui.jobs import Job
from app.ui.state.document import Document
from geometry.lazy import lazily

with lazily():
    from app.ui.state.lesson_document import LessonDocument

DELAY = 0.5
PATIENCE = 0.01
ORIGIN_KEY = "autosave_of"
"""An autosave is a scene or lesson file, with this key added to name the document and its file."""


class Leftover(NamedTuple):
    document: Document
    discard: Callable[[], None]


class Autosave:
    def __init__(self, storage: Storage, jobs: Jobs, hold: Hold) -> None:
        self._storage, self._jobs, self._hold = storage, jobs, hold
        self._written: object = None
        self._writing: Job[None] | None = None
        self.due: float | None = None

    def update(self, document: Document, now: float) -> None:
        """Call after every event. It writes a moment after a change."""
        if not document.unsaved:
            self.clear()
        elif document.work is not self._written and not self._is_writing():
            self.due = self.due or now + DELAY
            if now >= self.due:
                self._written, self.due = document.work, None
                self._start_writing(_writer(document))

    def _start_writing(self, text: Callable[[], str]) -> None:
        def write(_: object) -> None:
            self._storage.write_autosave(text(), lambda: job.active)

        job = self._writing = Job(write, lambda _: None)
        self._hold.start(self._jobs, job, PATIENCE)

    def write(self, document: Document) -> None:
        """At once, however long it takes."""
        self._abandon()
        self._written = document.work
        self._storage.write_autosave(_writer(document)(), lambda: True)

    def clear(self) -> None:
        self._abandon()
        self._storage.clear_autosave()

    def _is_writing(self) -> bool:
        return self._writing is not None and self._writing.active

    def _abandon(self) -> None:
        if self._writing is not None:
            self._writing.cancel()
        self._written = self._writing = self.due = None

    def leftover(self) -> Leftover | None:
        """The newest autosave that no open window owns. One that cannot be read is left alone."""
        for abandoned in self._storage.abandoned_autosaves():
            with suppress(ValueError, InputError):
                return Leftover(_document_in(abandoned.text), abandoned.discard)
        return None


def _writer(document: Document) -> Callable[[], str]:
    origin = json.dumps([document.name, str(document.path or ""), document.fingerprint])
    return document.writer(ORIGIN_KEY, origin)


def _document_in(text: str) -> Document:
    data = scene_json.parse(text)
    if not isinstance(data, dict):
        raise InputError("this is no autosave")
    # Version 0.1 kept no fingerprint.
    name, path, *rest = json.loads(str(data.pop(ORIGIN_KEY, '["Untitled", ""]')))
    file, fingerprint = Path(path) if path else None, rest[0] if rest else None
    if data.get("format") == LESSON_FORMAT:
        from app.lessons.reader import draft_from_data  # Most starts never open a lesson.

        draft = draft_from_data(data)
        return LessonDocument(draft, file, name, saved=False, fingerprint=fingerprint)
    return Document(scene_from_data(data), file, name, saved=False, fingerprint=fingerprint)
