"""The user's files, on the disk."""

from __future__ import annotations

import hashlib
import os
import stat
import string
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import InputError, IsLessonError
from app.document.limits import MAX_FILE_BYTES
from app.document.scene import Scene
from app.formats.choices import Choices
from app.formats.long_recording import is_long_recording
from app.formats.write.options import ExportOptions, Progress
from app.ui.host import PLAINLY, FolderEntry, HowToRead, Located
from geometry.lazy import lazily
from geometry.pacing import checkpoint

with lazily():
    from app.formats.atomic import reason, write_atomically, write_new
    from app.formats.files import Opened, read_bytes, read_scene

if TYPE_CHECKING:
    from app.lessons import Lesson


class DiskFiles:
    separator = os.sep

    def home(self) -> Path:
        return Path.home()

    def starting_folder(self) -> Path:
        here = Path.cwd()
        # An app started from a desktop icon often finds itself at the root.
        return self.home() if here == here.parent else here

    def drives(self) -> list[Path]:
        bits = _drive_bits()
        letters = (letter for bit, letter in enumerate(string.ascii_uppercase) if bits >> bit & 1)
        return [Path(f"{letter}:{self.separator}") for letter in letters]

    def listing(self, folder: Path) -> list[FolderEntry]:
        try:
            with os.scandir(folder) as entries:
                visible = (entry for entry in entries if not _is_hidden(entry))
                return [FolderEntry(entry.name, entry.is_dir()) for entry in visible]
        except OSError as error:
            raise InputError(reason(error), source=str(folder)) from None

    def locate(self, folder: Path, typed: str) -> Located:
        try:
            # Explorer's "Copy as path" puts it in quotes.
            if (
                typed.startswith('"')
                and typed.endswith('"')
                and not os.path.lexists(folder / typed)
            ):
                typed = typed[1:-1]
            path = folder / Path(typed).expanduser()
            if path.is_dir():
                return Located(path.resolve(), is_folder=True, exists=True)
            return Located(path, is_folder=False, exists=path.exists())
        except (OSError, RuntimeError, ValueError) as error:
            raise InputError(reason(error), source=typed) from None

    def read(self, path: Path, how: HowToRead = PLAINLY) -> Opened | Lesson:
        if how.level or how.follow or is_long_recording(path):
            from app.formats.feed import Feed  # A scene file needs none of the readers.

            level = read_scene(how.level, how.layers).scene if how.level else None
            feed = Feed(path, level, how.follow)
            if not how.follow:
                feed.read_first_frame()
            return Opened(Scene(), "coordinates", recording=feed.recording, feed=feed)
        try:
            return read_scene(path, how.layers, Choices(keep_points=True))
        except IsLessonError as lesson_file:
            from app.lessons import parse_lesson  # Most starts never open a lesson.

            return parse_lesson(lesson_file.text, str(path), path.parent)

    def named(self, path: Path) -> str:
        return str(path)

    def contents(self, path: Path) -> bytes:
        return read_bytes(path)

    def fingerprint(self, path: Path) -> str | None:
        try:
            if not path.is_file():  # To read a pipe would use it up.
                return None
            with path.open("rb") as file:
                return _digest(file.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            raise InputError(f"cannot be read: {reason(error)}", source=str(path)) from None

    def save(self, data: bytes, path: Path) -> str:
        write_atomically(path, data)
        return _digest(data)

    def export(self, scene: Scene, path: Path, options: ExportOptions, progress: Progress) -> None:
        from app.formats.write.export import export  # Most starts never export.

        export(scene, path, options, progress)

    def write(self, path: Path, data: bytes) -> None:
        checkpoint()  # A job that was cancelled leaves no file.
        write_atomically(path, data)

    def write_new(self, folder: Path, stem: str, suffix: str, data: bytes) -> Path:
        return write_new(folder, stem, suffix, data)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _drive_bits() -> int:
    """Bit 0 is A:. Trying each letter instead could wait a long time for a network drive."""
    if sys.platform == "win32":
        from ctypes import windll

        return int(windll.kernel32.GetLogicalDrives())
    return 0


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        # A folder is also marked as the system's when it merely has an icon of its own.
        is_system_file = attributes & stat.FILE_ATTRIBUTE_SYSTEM and not entry.is_dir()
        if attributes & stat.FILE_ATTRIBUTE_HIDDEN or is_system_file:
            return True
    return entry.name.startswith(".")
