"""The app's own folder on the disk: preferences, autosaves and the error log."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import InputError
from app.formats.atomic import reason, write_atomically
from app.ui.host import Abandoned

if TYPE_CHECKING:
    from filelock import BaseFileLock

LARGEST_LOG = 1_000_000


class DiskStorage:
    """Each window has an autosave of its own, and holds its lock for as long as it lives."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._autosaves = folder / "autosave"
        self._own_autosave = self._autosaves / f"{os.urandom(6).hex()}.json"
        self._lock: BaseFileLock | None = None
        self._one_at_a_time = threading.Lock()

    def load_preferences(self) -> bytes:
        try:
            return (self.folder / "preferences.json").read_bytes()
        except OSError:
            return b""

    def save_preferences(self, data: bytes) -> None:
        with suppress(OSError, InputError):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self.folder / "preferences.json", data)

    def write_autosave(self, text: str, is_wanted: Callable[[], bool]) -> None:
        with self._one_at_a_time:
            if not is_wanted():
                return
            try:
                self._autosaves.mkdir(parents=True, exist_ok=True)
                self._lock = self._lock or _try_lock(self._own_autosave)
            except OSError as error:
                raise InputError(reason(error), source=str(self._autosaves)) from None
            write_atomically(self._own_autosave, text.encode())

    def clear_autosave(self) -> None:
        with self._one_at_a_time:
            if self._lock is not None:
                _remove(self._own_autosave, self._lock)
                self._lock = None

    def abandoned_autosaves(self) -> Iterator[Abandoned]:
        try:
            files = sorted(self._autosaves.glob("*.json"), key=lambda file: -file.stat().st_mtime)
        except OSError:
            return
        for file in files:
            with suppress(OSError, ValueError):
                if file != self._own_autosave and (lock := _try_lock(file)):
                    yield Abandoned(file.read_text(encoding="utf-8"), partial(_remove, file, lock))

    def log_error(self, details: str) -> str:
        file = self.folder / "errors.log"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            full = file.exists() and file.stat().st_size > LARGEST_LOG
            with file.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.now().isoformat(timespec='seconds')}\n{details}\n")
        except OSError:
            print(details, file=sys.stderr)
            return "on the terminal"
        return f"in {file}"


def _try_lock(file: Path) -> BaseFileLock | None:
    import filelock  # Slow to import, and most starts do not need it.

    lock = filelock.FileLock(file.with_suffix(".lock"), thread_local=False)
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
