"""Keeps unsaved work in the host's storage, and finds what a crashed window left behind."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from app.document.errors import InputError
from app.document.scene import Scene
from app.formats import scene_json
from app.ui.host import Jobs, Storage
from app.ui.jobs import Job
from app.ui.state.document import Document

DELAY = 0.5
PATIENCE = 0.01
ORIGIN_KEY = "autosave_of"
"""An autosave is an ordinary scene file, with this key added to name the document and its file."""


class Leftover(NamedTuple):
    document: Document
    discard: Callable[[], None]


class Autosave:
    def __init__(self, storage: Storage, jobs: Jobs) -> None:
        self._storage, self._jobs = storage, jobs
        self._written: Scene | None = None
        self._encoding: Job[str] | None = None
        self._encoded: list[str] = []
        self.due: float | None = None

    def update(self, document: Document, now: float) -> None:
        """Call after every event. It writes a moment after a change."""
        if not document.unsaved:
            self.clear()
        elif document.history.present is not self._written and not self._is_encoding():
            self.due = self.due or now + DELAY
            if now >= self.due:
                self._written, self.due = document.history.present, None
                scene = _marked(document)
                self._encoding = Job(lambda _: scene_json.dumps(scene), self._encoded.append)
                self._jobs.start(self._encoding, PATIENCE)
        # Written here and not by the job, which could put it back after `clear`.
        while self._encoded:
            self._storage.write_autosave(self._encoded.pop(0))

    def write(self, document: Document) -> None:
        """At once, however long it takes."""
        self._abandon()
        self._written = document.history.present
        self._storage.write_autosave(scene_json.dumps(_marked(document)))

    def clear(self) -> None:
        self._abandon()
        self._storage.clear_autosave()

    def _is_encoding(self) -> bool:
        return self._encoding is not None and self._encoding.active

    def _abandon(self) -> None:
        if self._encoding is not None:
            self._encoding.cancel()
        self._encoded.clear()
        self._written = self._encoding = self.due = None

    def leftover(self) -> Leftover | None:
        """The newest autosave that no open window owns. One that cannot be read is left alone."""
        for abandoned in self._storage.abandoned_autosaves():
            with suppress(ValueError, InputError):
                return Leftover(_document_in(abandoned.text), abandoned.discard)
        return None


def _marked(document: Document) -> Scene:
    scene = document.history.present
    origin = json.dumps([document.name, str(document.path or ""), document.fingerprint])
    return replace(scene, extra={**scene.extra, ORIGIN_KEY: origin})


def _document_in(text: str) -> Document:
    scene = scene_json.loads(text)
    extra = dict(scene.extra)
    # Version 0.1 kept no fingerprint.
    name, path, *rest = json.loads(str(extra.pop(ORIGIN_KEY, '["Untitled", ""]')))
    file, fingerprint = Path(path) if path else None, rest[0] if rest else None
    return Document(replace(scene, extra=extra), file, name, saved=False, fingerprint=fingerprint)
