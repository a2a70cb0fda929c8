"""Opening a file, starting afresh and leaving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import FaultsError
from app.document.scene import Scene
from app.formats.files import Opened
from app.ui.actions import replaying, teaching
from app.ui.actions.reading import mendable, read_draft, read_ready
from app.ui.actions.saving import after_asking, remember, working_folder
from app.ui.host import PLAINLY, HowToRead
from app.ui.popups.file_dialog import FileDialog
from app.ui.popups.question import Choice, Question
from app.ui.session import Session
from app.ui.state.document import Document
from app.ui.state.lesson_document import LessonDocument
from app.ui.state.pasting import PasteReport
from app.ui.state.tasks import Needs

if TYPE_CHECKING:
    from app.lessons import Lesson
    from app.lessons.draft import Draft


def new(session: Session) -> None:
    after_asking(session, lambda: session.switch_to(Document(Scene())))


def choose_and_open(session: Session) -> None:
    session.popups.open(
        FileDialog(session, "Open", working_folder(session), lambda p: open_path(session, p))
    )


def choose_level(session: Session) -> None:
    """The recording is read again, with the level's shapes in every frame."""
    timeline = session.timeline
    assert timeline is not None and timeline.path is not None
    path, follow = timeline.path, timeline.growing

    def read_with(level: Path) -> None:
        open_path(session, path, HowToRead(level, follow))

    session.popups.open(FileDialog(session, "Open", path.absolute().parent, read_with))


def back_to_recording(session: Session) -> None:
    after_asking(session, lambda: replaying.resume(session))


def open_path(session: Session, path: Path, how: HowToRead = PLAINLY) -> None:
    """The file is read first, so that a bad one leaves the open scene as it was."""
    files = session.host.files

    def read(_: object) -> Callable[[], None]:
        try:
            return partial(_open, session, path, *read_ready(files, path, how))
        except FaultsError as error:
            if mendable(error) is None:
                raise
            return partial(_offer_editor, session, path, error)

    session.tasks.run(f"Opening {path.name}", read, lambda show: show(), Needs.DOCUMENT, "opening")


def _offer_editor(session: Session, path: Path, error: FaultsError) -> None:
    first, *more = error.faults
    title = f"{path.name} has {f'{len(more) + 1} faults' if more else 'a fault'}"
    text = f"{first.from_source('')}"[:300] + ("\nThe editor lists them all." if more else "")
    choices = [Choice("Cancel"), Choice("Open in the editor", partial(edit_lesson, session, path))]
    session.popups.open(Question(session, title, text, choices))


def edit_lesson(session: Session, path: Path) -> None:
    """It is read after the question, whose answer may be to save over this very file."""
    files = session.host.files

    def show(read: "tuple[Draft, str | None]") -> None:
        show_editor(session, LessonDocument(read[0], path.absolute(), fingerprint=read[1]))
        remember(session, path)

    def start() -> None:
        work = session.own_document.work

        def show_or_ask(read: "tuple[Draft, str | None]") -> None:
            if session.own_document.work is work:
                show(read)
            else:
                edit_lesson(session, path)

        label = f"Opening {path.name}"
        session.tasks.run(
            label, lambda _: read_draft(files, path), show_or_ask, Needs.DOCUMENT, "opening"
        )

    after_asking(session, start)


def show_editor(session: Session, document: LessonDocument) -> None:
    session.switch_to(document)
    session.inspection.show()
    if len(document.work.pages) > 1:
        document.turn_to(0, "Pages")


def open_before_the_window(session: Session, path: Path, how: HowToRead = PLAINLY) -> None:
    """However long it takes, so that a bad file is an error on the terminal."""
    _open(session, path, *read_ready(session.host.files, path, how))


def _open(session: Session, path: Path, found: "Opened | Lesson", fingerprint: str | None) -> None:
    show = partial(_show, session, path, found, fingerprint)

    def show_latest() -> None:
        # The answer may have been to save over this very file, which must then be read again.
        if session.host.files.fingerprint(path) == fingerprint:
            show()
        else:
            open_path(session, path)

    if isinstance(found, Opened):
        after_asking(session, show_latest if session.own_document.unsaved else show)
    else:
        show()
    remember(session, path)


def _show(session: Session, path: Path, opened: "Opened | Lesson", fingerprint: str | None) -> None:
    if not isinstance(opened, Opened):
        teaching.start_lesson(session, opened, None if str(path) == "-" else path.absolute())
        return
    own_file = opened.kind == "scene" and str(path) != "-"
    name = "Untitled" if str(path) == "-" else path.name
    if opened.is_replay:
        replaying.start(session, opened, name, None if str(path) == "-" else path)
        return
    file = path.absolute() if own_file else None
    session.switch_to(Document(opened.scene, file, name, fingerprint=fingerprint))
    if opened.kind == "level" and opened.pasted:
        more = " The notes in the inspector say why." if opened.scene.notes else ""
        session.notices.say(opened.pasted.summary + more)
    elif pasted := opened.pasted:
        session.inspection.report_paste(PasteReport.of(pasted, tuple(opened.scene.index_of)))


def close_window(session: Session) -> None:
    def leave() -> None:
        session.autosave.clear()
        session.host.quit()

    after_asking(session, leave)
