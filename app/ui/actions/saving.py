"""Saving, and asking before unsaved work or another program's changes are lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import InputError
from app.formats.files import Opened
from app.ui.actions import teaching
from app.ui.actions.reading import read_draft, read_ready
from app.ui.popups.file_dialog import FileDialog
from app.ui.popups.question import Choice, Question
from app.ui.session import Session
from app.ui.state.document import Document, Saving
from app.ui.state.lesson_document import Desk, LessonDocument
from app.ui.state.tasks import Needs

if TYPE_CHECKING:
    from app.lessons import Lesson
    from app.lessons.draft import Draft


def working_folder(session: Session) -> Path:
    if path := session.own_document.path:
        return path.absolute().parent
    return session.host.files.starting_folder()


def suggested_stem(session: Session) -> str:
    name = session.editor.document.name
    return "scene" if name == "Untitled" else Path(name).stem


def after_asking(session: Session, action: Callable[[], None]) -> None:
    """Run something that replaces the user's scene, once they agree to that."""

    def go_on() -> None:
        teaching.close_lesson(session)
        action()

    def save_first() -> None:
        teaching.close_lesson(session)
        save(session, then=action)

    document = session.own_document
    if document.unsaved and document.path is None and Path(document.name).suffix:
        title = "Save the changes as a new file?"
        text = f"They will be lost if you do not. {document.name} stays as it is."
    elif document.unsaved:
        title, text = f"Save the changes to {document.name}?", "They will be lost if you do not."
    elif _is_gone(session, document):
        title = f"Save {document.name} again?"
        text = "Its file was deleted or moved, so this window may hold the only copy."
    else:
        go_on()
        return
    choices = [Choice("Don't save", go_on), Choice("Cancel"), Choice("Save", save_first)]
    session.popups.open(Question(session, title, text, choices))


def _is_gone(session: Session, document: Document) -> bool:
    if document.path is None or document.fingerprint is None:
        return False
    try:
        return session.host.files.fingerprint(document.path) is None
    except InputError:
        return True


def save(session: Session, then: Callable[[], None] | None = None) -> None:
    if session.is_trying:
        teaching.close_lesson(session)
    document = session.editor.document
    if document.path is None:
        save_as(session, then)
    else:
        _write_over(session, document.path, document.fingerprint, then)


def save_as(session: Session, then: Callable[[], None] | None = None, ending: str = "") -> None:
    session.popups.open(
        FileDialog(
            session,
            "Save",
            working_folder(session),
            lambda path: _encode(session, path, partial(_write, session, path, then)),
            suggestion=f"{suggested_stem(session)}{ending}.json",
        )
    )


def _write_over(
    session: Session, path: Path, expected: str | None, then: Callable[[], None] | None
) -> None:
    """Ask first if the file does not have the `expected` fingerprint."""

    def write_or_ask(saving: Saving, data: bytes) -> None:
        found = session.host.files.fingerprint(path)
        if found is None or found == expected:
            _write(session, path, then, saving, data)
        else:
            _ask_about_change(session, path, found, then)

    _encode(session, path, write_or_ask)


def _ask_about_change(
    session: Session, path: Path, found: str, then: Callable[[], None] | None
) -> None:
    text = (
        "Another program or window changed it. Reload shows that version, and Undo then brings "
        "yours back. Keep mine writes over it. Save a copy keeps both."
    )
    choices = [
        # Without `then`, which would close the only history that holds the user's version.
        Choice("Reload", lambda: _reload(session, path)),
        Choice("Keep mine", lambda: _write_over(session, path, found, then)),
        Choice("Cancel"),
        Choice("Save a copy", lambda: save_as(session, then, ending="-copy")),
    ]
    session.popups.open(Question(session, f"{path.name} has changed on disk", text, choices))


def _reload(session: Session, path: Path) -> None:
    files, document = session.host.files, session.editor.document
    if isinstance(document, LessonDocument):
        show = partial(_show_reloaded_lesson, session, document, path)
        session.tasks.run(f"Reloading {path.name}", lambda _: read_draft(files, path), show)
        return
    session.tasks.run(
        f"Reloading {path.name}",
        lambda _: read_ready(files, path),
        lambda read: _show_reloaded(session, path, *read),
    )


def _show_reloaded(
    session: Session, path: Path, found: "Opened | Lesson", fingerprint: str | None
) -> None:
    if not isinstance(found, Opened) or found.kind != "scene":
        raise InputError("this is not a scene file any more; save a copy", source=path.name)
    session.editor.change(found.scene)
    session.editor.document.mark_saved(found.scene, path, fingerprint)
    session.viewer.show(found.scene.view)
    session.notices.say(f"Reloaded {path}. Undo brings your version back.")


def _show_reloaded_lesson(
    session: Session, document: LessonDocument, path: Path, read: "tuple[Draft, str | None]"
) -> None:
    document.desks.record(Desk(read[0], tab="Pages"))
    document.mark_draft(read[0], path, read[1])
    session.switch_to(document)
    session.notices.say(f"Reloaded {path}. Undo brings your version back.")


def _encode(session: Session, path: Path, write: Callable[[Saving, bytes], None]) -> None:
    """Only this slow part is left to a task, so that two saves can never overtake each other."""
    saving = session.editor.document.saving(session.scene_as_seen())
    session.tasks.run(
        f"Saving {path.name}",
        lambda _: saving.encode(path),
        partial(write, saving),
        Needs.DOCUMENT,
        slot=f"saving {path.absolute()}",
    )


def _write(
    session: Session, path: Path, then: Callable[[], None] | None, saving: Saving, data: bytes
) -> None:
    fingerprint = session.host.files.save(data, path)
    remember(session, path)
    if session.course:
        # A lesson's page is not the user's document, so later saves do not go to that file.
        session.notices.say(f"Saved a copy of this page as {session.host.files.named(path)}")
    else:
        saving.mark_saved(path, fingerprint)
        session.notices.say(f"Saved {session.host.files.named(path)}")
    if then:
        after_asking(session, then)  # It asks again only about edits made during the save.


def remember(session: Session, path: Path) -> None:
    if str(path) != "-":
        session.preferences.remember(path)
