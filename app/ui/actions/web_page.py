"""What is open in the window, as a web page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.document.errors import InputError
from app.document.scene import Scene
from app.formats.write.options import ExportOptions
from app.ui.actions.teaching import lesson_on_show
from app.ui.popups.file_dialog import FolderDialog
from app.ui.session import Session


def page_writer(
    session: Session, scene: Scene, whole_course: bool
) -> Callable[[ExportOptions], bytes]:
    """Reads the session now, and returns the slow work."""
    from app.formats.write.page import as_page, recording_page  # Most starts never export.
    from app.lessons.page import course_page, lesson_page

    if whole_course:
        return course_page
    if lesson := lesson_on_show(session):
        return lambda options: lesson_page(lesson(), options)
    if (timeline := session.timeline) is None:
        return partial(as_page, scene)
    if timeline.path is None or session.host.files.fingerprint(timeline.path) is None:
        raise InputError(
            "A page holds the whole log, and this one has no file. "
            "To export this frame alone, first keep it as a scene (Shift+K)."
        )
    index, focus = max(0, timeline.index), timeline.focus_in(scene)
    return partial(recording_page, timeline.path, timeline.recording, index, scene, focus=focus)


def with_runtime(session: Session, then: Callable[[], None]) -> None:
    """Asks for Pyodide's folder, unless the one that was chosen before still has it."""
    from app.formats.write.page import runtime

    def take(folder: Path) -> None:
        runtime.files_in(folder)
        session.preferences.choose_runtime(folder)
        then()

    error = ""
    if remembered := session.preferences.runtime:
        try:
            take(Path(remembered))
            return
        except InputError as fault:
            error = str(fault)
    about = (
        "To work offline, a page takes along Pyodide, which runs Python in the browser.\n"
        f"Run “{runtime.INSTALLING}” in any folder, and choose that folder. It is remembered."
    )
    start = session.host.files.starting_folder()
    dialog = FolderDialog(session, "Where is Pyodide?", about, start, take)
    dialog.error = error
    session.popups.open(dialog)
