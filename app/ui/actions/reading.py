"""Reading a file with its fingerprint. A job does this, so nothing here has the session."""

from pathlib import Path
from typing import TYPE_CHECKING

from app.document import cells
from app.document.errors import FaultsError, InputError
from app.formats.files import Opened
from app.ui.actions.pasted import prepared
from app.ui.host import PLAINLY, Files, HowToRead

if TYPE_CHECKING:
    from app.lessons import Lesson
    from app.lessons.draft import Draft


def read_ready(
    files: Files, path: Path, how: HowToRead = PLAINLY
) -> "tuple[Opened | Lesson, str | None]":
    # In this order, a change between the two steps leads to a needless question and not to a loss.
    fingerprint = files.fingerprint(path)
    found = files.read(path, how)
    if isinstance(found, Opened):
        found = prepared(found)
        cells.prepare(found.scene)
    return found, fingerprint


def read_draft(files: Files, path: Path) -> "tuple[Draft, str | None]":
    fingerprint = files.fingerprint(path)
    try:
        found = files.read(path)
    except FaultsError as error:
        if (draft := mendable(error)) is None:
            raise
        return draft, fingerprint
    if isinstance(found, Opened):
        raise InputError("this is not a lesson", source=path.name)
    return found.draft, fingerprint


def mendable(error: FaultsError) -> "Draft | None":
    from app.lessons.reader import FaultyLessonError

    return error.draft if isinstance(error, FaultyLessonError) else None
