"""Screenshots and exports from the window."""

from __future__ import annotations

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.document.errors import InputError
from app.formats.atomic import write_atomically, write_new
from app.render.figure import CAPTION_HEIGHT, WORKING_WIDTH
from app.ui.actions.files import suggested_stem, working_folder
from app.ui.popups.file_dialog import FileDialog
from app.ui.session import Session
from app.ui.state.error_log import log_unexpected

if TYPE_CHECKING:
    from app.formats.write.export import ExportOptions

Progress = Callable[[int, int], None]


class Look(NamedTuple):
    """How an exported picture should look."""

    theme: str
    scale: float = 2.0
    working: bool = True
    transparent: bool = False
    hide_answers: bool = False


def screenshot(session: Session) -> None:
    from app.formats.write.export import render

    look = Look(session.theme.name, 2.0, session.showing_inspector, False, session.hides_answers)
    data = render(session.scene_as_seen, ".png", _options(session, look))
    stem = "sepaxis-" + suggested_stem(session)
    try:
        path = write_new(working_folder(session), stem, ".png", data)
    except InputError:
        path = write_new(Path.home(), stem, ".png", data)
    session.say(f"Screenshot saved as {path}")


def choose_and_export(session: Session, kind: str, look: Look) -> None:
    """`kind` is a suffix, or "handout" for the working step by step on A4 pages."""
    from app.formats.write.export import export

    scene, options, course = session.scene_as_seen, _options(session, look), session.course

    def write(path: Path, progress: Progress) -> None:
        if kind != "handout":
            export(scene, path, options, progress)
        elif course is not None:
            from app.lessons.export import export_lesson

            export_lesson(course.lesson, path, options, progress)
        else:
            from app.formats.write.handout import scene_handout

            write_atomically(path, scene_handout(scene, options, progress))

    stem = suggested_stem(session)
    name = f"test_{stem.replace('-', '_')}.py" if kind == ".py" else stem + kind
    session.popup = FileDialog(
        session,
        "Export",
        working_folder(session),
        lambda path: _in_background(session, path, write),
        suggestion=f"{stem}-handout.pdf" if kind == "handout" else name,
    )


def _options(session: Session, look: Look) -> ExportOptions:
    from app.formats.write.export import ExportOptions

    viewport = session.camera.viewport
    width = viewport.width + (WORKING_WIDTH if look.working else 0)
    height = viewport.height + (CAPTION_HEIGHT if session.scene.step is not None else 0)
    return ExportOptions(size=(round(width), round(height)), **look._asdict())


def _in_background(session: Session, path: Path, write: Callable[[Path, Progress], None]) -> None:
    def tell(text: str, is_error: bool = False) -> None:
        session.say(text, is_error)
        session.host.wake()

    def run() -> None:
        try:
            write(path, lambda done, total: tell(f"Exporting {path.name}: {100 * done // total}%"))
        except InputError as error:
            tell(str(error), is_error=True)
        except Exception as error:
            tell(log_unexpected(error, session.folder), is_error=True)
        else:
            tell(f"Exported {path}")

    session.say(f"Exporting {path.name}…")
    # Not a daemon, so that closing the window lets the file finish.
    threading.Thread(target=run, name="export").start()
