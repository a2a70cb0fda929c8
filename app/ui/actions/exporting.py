"""Screenshots and exports from the window."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from app.document.errors import InputError
from app.formats.write.options import ExportOptions, Progress
from app.render.figure import CAPTION_HEIGHT, WORKING_WIDTH
from app.ui.actions.files import suggested_stem, working_folder
from app.ui.jobs import Job
from app.ui.popups.file_dialog import FileDialog
from app.ui.session import Session


class Look(NamedTuple):
    """How an exported picture should look."""

    theme: str
    scale: float = 2.0
    working: bool = True
    transparent: bool = False
    hide_answers: bool = False


def screenshot(session: Session) -> None:
    from app.formats.write.export import render  # Most starts never export.

    look = Look(session.theme.name, 2.0, session.inspection.visible, False, session.hides_answers)
    data = render(session.scene_as_seen(), ".png", _options(session, look))
    files, stem = session.host.files, "sepaxis-" + suggested_stem(session)
    try:
        path = files.write_new(working_folder(session), stem, ".png", data)
    except InputError:
        path = files.write_new(files.home(), stem, ".png", data)
    session.notices.say(f"Screenshot saved as {path}")


def choose_and_export(session: Session, kind: str, look: Look) -> None:
    """`kind` is a suffix, or "handout" for the working step by step on A4 pages."""
    scene, options, course = session.scene_as_seen(), _options(session, look), session.course
    files = session.host.files

    def write(path: Path, progress: Progress) -> None:
        if kind != "handout":
            files.export(scene, path, options, progress)
        elif course is not None:
            from app.lessons.handout import lesson_handout

            files.write(path, lesson_handout(course.lesson, options, progress))
        else:
            from app.formats.write.handout import scene_handout

            files.write(path, scene_handout(scene, options, progress))

    def start(path: Path) -> None:
        say = session.notices.say
        say(f"Exporting {path.name}…")
        job = Job(
            partial(write, path),
            on_done=lambda _: say(f"Exported {path}"),
            on_progress=lambda done, total: say(f"Exporting {path.name}: {100 * done // total}%"),
            must_finish=True,
        )
        session.host.jobs.start(job)

    stem = suggested_stem(session)
    names = {".py": f"test_{stem.replace('-', '_')}.py", "handout": f"{stem}-handout.pdf"}
    suggestion = names.get(kind, stem + kind)
    session.popups.open(FileDialog(session, "Export", working_folder(session), start, suggestion))


def _options(session: Session, look: Look) -> ExportOptions:
    viewport = session.camera.viewport
    width = viewport.width + (WORKING_WIDTH if look.working else 0)
    height = viewport.height + (CAPTION_HEIGHT if session.scene.step is not None else 0)
    return ExportOptions(size=(round(width), round(height)), **look._asdict())
