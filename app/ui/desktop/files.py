"""The user's files, on the disk."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import InputError
from app.document.scene import Scene
from app.formats.atomic import reason, write_atomically, write_new
from app.formats.files import IsLessonError, Opened, read_scene, save_scene
from app.formats.write.options import ExportOptions, Progress
from app.ui.host import FolderEntry, Located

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

    def listing(self, folder: Path) -> list[FolderEntry]:
        try:
            with os.scandir(folder) as entries:
                visible = (entry for entry in entries if not entry.name.startswith("."))
                return [FolderEntry(entry.name, entry.is_dir()) for entry in visible]
        except OSError as error:
            raise InputError(reason(error), source=str(folder)) from None

    def locate(self, folder: Path, typed: str) -> Located:
        try:
            path = folder / Path(typed).expanduser()
            if path.is_dir():
                return Located(path.resolve(), is_folder=True, exists=True)
            return Located(path, is_folder=False, exists=path.exists())
        except (OSError, RuntimeError, ValueError) as error:
            raise InputError(reason(error), source=typed) from None

    def read(self, path: Path) -> Opened | Lesson:
        try:
            return read_scene(path)
        except IsLessonError as lesson_file:
            from app.lessons import parse_lesson  # Most starts never open a lesson.

            return parse_lesson(lesson_file.text, str(path), path.parent)

    def save(self, scene: Scene, path: Path) -> None:
        save_scene(scene, path)

    def export(self, scene: Scene, path: Path, options: ExportOptions, progress: Progress) -> None:
        from app.formats.write.export import export  # Most starts never export.

        export(scene, path, options, progress)

    def write(self, path: Path, data: bytes) -> None:
        write_atomically(path, data)

    def write_new(self, folder: Path, stem: str, suffix: str, data: bytes) -> Path:
        return write_new(folder, stem, suffix, data)
