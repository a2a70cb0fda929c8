"""Opening, saving and leaving, without ever dropping unsaved work unasked."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import InputError
from app.document.scene import Scene
from app.explain.wording import brief
from app.formats.files import Opened
from app.ui.actions import teaching
from app.ui.popups.file_dialog import FileDialog
from app.ui.popups.question import Choice, Question
from app.ui.session import Session
from app.ui.state.document import Document
from app.ui.state.pasting import PasteReport

if TYPE_CHECKING:
    from app.lessons import Lesson


def working_folder(session: Session) -> Path:
    if path := session.own_document.path:
        return path.absolute().parent
    return session.host.files.starting_folder()


def after_asking(session: Session, action: Callable[[], None]) -> None:
    """Run something that replaces the user's scene, once they agree to that."""

    def go_on() -> None:
        teaching.close_lesson(session)
        action()

    def save_first() -> None:
        teaching.close_lesson(session)
        save(session, then=action)

    document = session.own_document
    if document.unsaved:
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


def new(session: Session) -> None:
    after_asking(session, lambda: session.switch_to(Document(Scene())))


def choose_and_open(session: Session) -> None:
    session.popups.open(
        FileDialog(session, "Open", working_folder(session), lambda p: open_path(session, p))
    )


def open_path(session: Session, path: Path) -> None:
    """The file is read first, so that a bad one leaves the open scene as it was."""
    found, fingerprint = _read(session, path)
    if not isinstance(found, Opened):
        _show(session, path, found, fingerprint)
    elif session.own_document.unsaved and str(path) != "-":
        # The answer may be to save over this very file, which must then be read again.
        after_asking(session, lambda: _show(session, path, *_read(session, path)))
    else:
        after_asking(session, lambda: _show(session, path, found, fingerprint))
    _remember(session, path)


def _read(session: Session, path: Path) -> "tuple[Opened | Lesson, str | None]":
    # In this order, a change between the two steps leads to a needless question and not to a loss.
    fingerprint = session.host.files.fingerprint(path)
    return session.host.files.read(path), fingerprint


def _show(session: Session, path: Path, opened: "Opened | Lesson", fingerprint: str | None) -> None:
    if not isinstance(opened, Opened):
        teaching.start_lesson(session, opened)
        return
    own_file = opened.kind == "scene" and str(path) != "-"
    name = "Untitled" if str(path) == "-" else path.name
    file = path.absolute() if own_file else None
    session.switch_to(Document(opened.scene, file, name, fingerprint=fingerprint))
    if pasted := opened.pasted:
        session.inspection.report_paste(PasteReport.of(pasted, tuple(opened.scene.index_of)))


def save(session: Session, then: Callable[[], None] | None = None) -> None:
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
            lambda path: _write(session, path, then),
            suggestion=f"{suggested_stem(session)}{ending}.json",
        )
    )


def _write_over(
    session: Session, path: Path, expected: str | None, then: Callable[[], None] | None
) -> None:
    """Ask first if the file does not have the `expected` fingerprint."""
    found = session.host.files.fingerprint(path)
    if found is None or found == expected:
        _write(session, path, then)
        return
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
    found, fingerprint = _read(session, path)
    if not isinstance(found, Opened) or found.kind != "scene":
        raise InputError("this is not a scene file any more; save a copy", source=path.name)
    session.editor.change(found.scene)
    session.editor.document.mark_saved(path, fingerprint)
    session.viewer.show(found.scene.view)
    session.notices.say(f"Reloaded {path}. Undo brings your version back.")


def suggested_stem(session: Session) -> str:
    name = session.editor.document.name
    return "scene" if name == "Untitled" else Path(name).stem


def _write(session: Session, path: Path, then: Callable[[], None] | None) -> None:
    fingerprint = session.host.files.save(session.scene_as_seen(), path)
    _remember(session, path)
    if session.course:
        # A lesson's page is not the user's document, so later saves do not go to that file.
        session.notices.say(f"Saved a copy of this page as {path}")
    else:
        session.editor.document.mark_saved(path, fingerprint)
        session.notices.say(f"Saved {path}")
    if then:
        then()


def _remember(session: Session, path: Path) -> None:
    if str(path) != "-":
        session.preferences.remember(path)


def close_window(session: Session) -> None:
    def leave() -> None:
        session.autosave.clear()
        session.host.quit()

    after_asking(session, leave)


def offer_recovery(session: Session) -> bool:
    """Offer back what a window that crashed or was killed had not saved."""
    leftover = session.autosave.leftover()
    if leftover is None:
        return False

    def take_over() -> None:
        session.switch_to(leftover.document)
        session.autosave.write(leftover.document)
        leftover.discard()

    def discard() -> None:
        leftover.discard()
        offer_recovery(session)

    names = [brief(item.name) for item in leftover.document.history.present.items]
    listed = ", ".join(names[:6]) + ("…" if len(names) > 6 else "") or "no shapes"
    session.popups.open(
        Question(
            session,
            "Restore your unsaved work?",
            f"sepaxis closed before {leftover.document.name} was saved. It holds {listed}.",
            [
                Choice("Discard", discard),
                Choice("Later"),
                Choice("Restore", lambda: after_asking(session, take_over)),
            ],
        )
    )
    return True
