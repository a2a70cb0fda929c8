"""Writing a lesson: starting, leaving and trying it, and its pages."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.errors import InputError
from app.document.scene import Scene
from app.document.scope import EVERYTHING
from app.formats.files import Opened
from app.ui.actions import files, saving, teaching
from app.ui.popups.entries import Entry
from app.ui.popups.file_dialog import FileDialog
from app.ui.popups.finder import Finder
from app.ui.session import Session
from app.ui.state.document import Document
from app.ui.state.lesson_document import Desk, LessonDocument, Tab
from app.ui.state.tasks import Needs

if TYPE_CHECKING:  # Most starts never open a lesson.
    from app.lessons import Lesson
    from app.lessons.draft import PageDraft
    from app.lessons.proofing import Proof


def own_lesson(session: Session) -> LessonDocument | None:
    """The lesson being written, also while it or another is being taken."""
    document = session.own_document
    return document if isinstance(document, LessonDocument) else None


def is_editing(session: Session) -> bool:
    return isinstance(session.editor.document, LessonDocument)


def _lesson(session: Session) -> LessonDocument:
    document = own_lesson(session)
    assert document is not None
    return document


def new_lesson(session: Session) -> None:
    """The scene on show is its first page."""
    from app.lessons.draft import Draft

    draft, own = Draft({}, (_page_on_show(session),)), session.own_document
    carried_over = not (session.course or own.path or own.timeline or own_lesson(session))
    document = LessonDocument(draft, saved=not (carried_over and own.unsaved))
    if carried_over:
        files.show_editor(session, document)
    else:
        saving.after_asking(session, partial(files.show_editor, session, document))


def choose_lesson(session: Session) -> None:
    def from_a_file() -> None:
        edit = partial(files.edit_lesson, session)
        session.popups.open(FileDialog(session, "Open", saving.working_folder(session), edit))

    def copy_built_in(id: str) -> None:
        from app.lessons import find_lesson

        _edit_copy(session, find_lesson(id))

    course = session.course
    entries = [Entry("A lesson file…", from_a_file)]
    if course and not session.is_trying:
        edit = partial(files.edit_lesson, session, course.file) if course.file else None
        edit_copy = partial(_edit_copy, session, course.lesson)
        entries.insert(0, Entry("The lesson on show", edit or edit_copy, course.lesson.title[:40]))
    entries += [
        Entry(f"{lesson.number}. {lesson.title}", partial(copy_built_in, lesson.id), "a copy")
        for part in teaching.course_parts()
        for lesson in part.lessons
    ]
    session.popups.open(Finder(session, "Edit a lesson", entries))


def _edit_copy(session: Session, lesson: Lesson) -> None:
    document = LessonDocument(lesson.draft, name=f"my-{Path(lesson.id).name}")
    saving.after_asking(session, partial(files.show_editor, session, document))


def close_editor(session: Session) -> None:
    """The page's scene stays, to go on exploring."""
    lesson = _lesson(session)
    scene = lesson.desk.page.scene
    # Unless the lesson was saved, the scene is in no file.
    saving.after_asking(
        session, lambda: session.switch_to(Document(scene, saved=not lesson.unsaved))
    )


def try_lesson(session: Session, presenting: bool = False) -> None:
    """From the page on show. Closing it comes back to the editor."""
    from app.lessons.proofing import proof_of
    from app.lessons.reader import lesson_from, titled

    document = _lesson(session)
    desk, known = document.desk, document.proofs(session.host.jobs)

    def start(proofs: list[Proof]) -> None:
        pages = [titled(proof.page, n) for n, proof in enumerate(proofs, start=1) if proof.page]
        if len(pages) < len(proofs):
            go_to(session, document.desk.index, "Pages")
            raise InputError("The lesson has faults to mend first. Click one to go to it.")
        teaching.start_lesson(session, lesson_from(desk.draft, pages, Path(document.name).stem))
        teaching.go_to_page(session, desk.index)
        if presenting:
            session.classroom.toggle_presenting()

    pairs = list(zip(known, desk.draft.pages, strict=True))
    session.tasks.run(
        "Checking the lesson",
        lambda _: [proof or proof_of(page) for proof, page in pairs],
        start,
        Needs.DOCUMENT,
        slot="trying",
    )


def toggle_presenting(session: Session) -> None:
    if is_editing(session) and not session.presenting:
        try_lesson(session, presenting=True)
    else:
        session.classroom.toggle_presenting()


def travel(session: Session, step: Callable[[Session], None]) -> None:
    """Undo or redo, which in a lesson may lead to another page."""
    document = session.editor.document
    if not isinstance(document, LessonDocument):
        step(session)
        return
    before = document.desk
    step(session)
    session.notices.dismiss()  # It would speak of the scene, and the change may be to the text.
    follow(session, before)


def go_to(session: Session, index: int, tab: Tab | None = None) -> None:
    document = _lesson(session)
    before = document.desk
    document.turn_to(index, tab)
    follow(session, before)


def follow(session: Session, before: Desk) -> None:
    """Call when another page may have come on show."""
    desk = _lesson(session).desk
    same_place = (desk.index, len(desk.draft.pages)) == (before.index, len(before.draft.pages))
    if not same_place or desk.page.scene.view != before.page.scene.view:
        session.switch_to(session.own_document)
    session.editor.prune_selection()


def add_page(session: Session) -> None:
    """The scene on show, after the page that is being edited."""
    page = _page_on_show(session)
    teaching.close_lesson(session)
    _insert(session, (page,), "Text")


def add_page_from_file(session: Session) -> None:
    from app.lessons.draft import page_of

    def add(path: Path, found: Opened | Lesson) -> None:
        if isinstance(found, Opened) and found.is_replay:
            raise InputError("this is a recording; keep a frame of it as a scene", source=path.name)
        if isinstance(found, Opened):
            _insert(session, (page_of(found.scene).having("title", path.stem),), "Text")
        else:
            _insert(session, found.draft.pages, "Pages")

    def read(path: Path) -> None:
        disk = session.host.files
        session.tasks.run(
            f"Opening {path.name}", lambda _: disk.read(path), partial(add, path), Needs.DOCUMENT
        )

    session.popups.open(FileDialog(session, "Open", saving.working_folder(session), read))


def _page_on_show(session: Session) -> PageDraft:
    from app.lessons.draft import page_of

    scene, course = session.scene, session.course
    if course and course.awaits_guess:
        scene = course.unlocked(scene)
    return page_of(replace(scene, view=session.viewer.chosen, scope=EVERYTHING))


def duplicate_page(session: Session) -> None:
    _insert(session, (_lesson(session).desk.page,), "Pages")


def _insert(session: Session, new: tuple[PageDraft, ...], tab: Tab) -> None:
    from app.lessons.draft import MAX_PAGES

    desk = _lesson(session).desk
    pages, place = desk.draft.pages, desk.index + 1
    if len(pages) + len(new) > MAX_PAGES:
        raise InputError(f"A lesson is limited to {MAX_PAGES} pages.")
    _arrange(session, (*pages[:place], *new, *pages[place:]), place, tab)


def move_page(session: Session, to: int, run: str = "") -> None:
    desk = _lesson(session).desk
    pages = list(desk.draft.pages)
    pages.insert(to, pages.pop(desk.index))
    _arrange(session, tuple(pages), to, desk.tab, run)


def delete_page(session: Session) -> None:
    desk = _lesson(session).desk
    pages = desk.draft.pages[: desk.index] + desk.draft.pages[desk.index + 1 :]
    _arrange(session, pages, min(desk.index, len(pages) - 1), desk.tab)
    session.notices.say(f"Deleted page {desk.index + 1}. Undo brings it back.")


def _arrange(
    session: Session, pages: tuple[PageDraft, ...], index: int, tab: Tab, run: str = ""
) -> None:
    document = _lesson(session)
    before = document.desk
    document.desks.record(Desk(replace(before.draft, pages=pages), index, tab), run)
    follow(session, before)


def toggle_solution(session: Session) -> None:
    """Between the page's scene and the task's solution. A drag changes the one on show."""
    document = _lesson(session)
    desk = document.desk
    solution = None if desk.solution else _solved(desk.page)
    document.desks.present = replace(desk, solution=solution)
    session.editor.prune_selection()


def _solved(page: PageDraft) -> Scene:
    from app.lessons.exercises import read_solution

    try:
        return read_solution(page.start, page.get("task.solution")).scene
    except InputError:  # There is none, or the scene has changed under it.
        return page.start
