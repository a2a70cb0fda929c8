"""Lists that come from data: lessons, mistakes, recent files and the scene's shapes."""

from functools import partial
from itertools import groupby
from pathlib import Path

from app.explain.wording import brief, shape_summary
from app.mistakes import CATALOGUE
from app.ui.actions import asking, files, focus, teaching
from app.ui.popups.entries import Entry
from app.ui.popups.finder import Finder
from app.ui.session import Session


def lessons(session: Session) -> list[Entry]:
    """Each has its part beside it."""
    current = teaching.built_in_id(session)
    entries = [
        Entry(
            f"{lesson.number}. {lesson.title}",
            partial(teaching.open_lesson, session, lesson.id),
            part.title,
            lesson.id == current,
        )
        for part in teaching.course_parts()
        for lesson in part.lessons
    ]
    if own := session.classroom.handed_out:
        start = partial(teaching.start_lesson, session, own)
        is_open = session.course is not None and session.course.lesson is own
        entries.insert(0, Entry(own.title, start, "This page", is_open))
    return entries


def course(session: Session) -> list[list[Entry]]:
    """For a menu: each part's title, and its lessons under it."""
    return [
        [Entry(part, None, heading=True), *(entry._replace(aside="") for entry in entries)]
        for part, entries in groupby(lessons(session), key=lambda entry: entry.aside)
    ]


def mistakes(session: Session) -> list[Entry]:
    chosen = session.scene.mistake
    return [
        Entry(
            mistake.title,
            partial(focus.set_mistake, session, None if mistake.id == chosen else mistake.id),
            mistake.id,
            mistake.id == chosen,
        )
        for mistake in CATALOGUE.values()
    ]


def recent_files(session: Session) -> list[Entry]:
    return [
        Entry(
            path.name,
            partial(files.open_path, session, path),
            f"recent, in {brief(path.parent.name)}",
        )
        for path in map(Path, session.preferences.recent)
    ]


def choose_mistake(session: Session) -> None:
    session.popups.open(
        Finder(session, "Run a classic mistake beside the right answer", mistakes(session))
    )


def choose_shape(session: Session, position: int) -> None:
    assert session.scene.focus is not None
    current, items = session.scene.focus[position], session.scene.bodies
    entries = [
        Entry(
            item.name,
            partial(focus.choose, session, position, item.name),
            shape_summary(item.shape) if len(items) < 200 else "",
            item is current,
        )
        for item in items
    ]
    title = ("The first shape, which the MTV moves", "The second shape")[position]
    session.popups.open(Finder(session, title, entries))


def choose_mover(session: Session) -> None:
    mover = session.scene.mover
    entries = [
        Entry(item.name, partial(asking.choose_probe, session, item.name), "", item.name == mover)
        for item in session.scene.bodies
    ]
    session.popups.open(Finder(session, "The shape to test against all", entries))
