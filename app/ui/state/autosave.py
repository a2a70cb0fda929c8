"""Keeps unsaved work on disk, and finds what a crashed window left behind."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.document.errors import InputError
from app.document.scene import Scene
from app.formats import scene_json
from app.formats.atomic import reason, write_atomically
from app.ui.state.document import Document

if TYPE_CHECKING:
    from filelock import BaseFileLock

DELAY = 0.5
ORIGIN_KEY = "autosave_of"
"""An autosave is an ordinary scene file, with this key added to say whose it is."""


class Leftover(NamedTuple):
    file: Path
    document: Document
    lock: BaseFileLock

    def discard(self) -> None:
        _remove(self.file, self.lock)


class Autosave:
    """Each window has a file of its own, and holds its lock for as long as it lives."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "autosave"
        self._file = self._folder / f"{os.urandom(6).hex()}.json"
        self._lock: BaseFileLock | None = None
        self._written: Scene | None = None
        self.due: float | None = None

    def keep_up(self, document: Document, now: float) -> None:
        """Call after every event. It writes a moment after a change."""
        if not document.unsaved:
            self.clear()
        elif document.history.present is not self._written:
            self.due = self.due or now + DELAY
            if now >= self.due:
                self.write(document)

    def write(self, document: Document) -> None:
        scene = self._written = document.history.present
        self.due = None
        origin = json.dumps([document.name, str(document.path or "")])
        text = scene_json.dumps(replace(scene, extra={**scene.extra, ORIGIN_KEY: origin}))
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or _try_lock(self._file)
        except OSError as error:
            raise InputError(reason(error), source=str(self._folder)) from None
        write_atomically(self._file, text.encode())

    def clear(self) -> None:
        if self._lock is not None:
            _remove(self._file, self._lock)
        self._lock = self._written = self.due = None

    def leftover(self) -> Leftover | None:
        """The newest autosave that no living window owns. One that cannot be read stays put."""
        try:
            files = sorted(self._folder.glob("*.json"), key=lambda file: -file.stat().st_mtime)
        except OSError:
            return None
        for file in files:
            with suppress(OSError, ValueError, InputError):
                if file != self._file and (lock := _try_lock(file)):
                    return Leftover(file, _read(file), lock)
        return None


def _read(file: Path) -> Document:
    scene = scene_json.loads(file.read_text(encoding="utf-8"))
    extra = dict(scene.extra)
    name, path = json.loads(str(extra.pop(ORIGIN_KEY, '["Untitled", ""]')))
    return Document(replace(scene, extra=extra), Path(path) if path else None, name, saved=False)


def _try_lock(file: Path) -> BaseFileLock | None:
    import filelock  # Slow to import, and most starts do not need it.

    lock = filelock.FileLock(file.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        return None
    return lock


def _remove(file: Path, lock: BaseFileLock) -> None:
    with suppress(OSError):
        file.unlink(missing_ok=True)
        lock.release()
        file.with_suffix(".lock").unlink(missing_ok=True)
