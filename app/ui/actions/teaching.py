"""Taking a lesson, and the clicker."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.document.entry import parse_number
from app.ui.actions import replaying, viewing
from app.ui.present.screens import LessonBreak
from app.ui.session import Session
from app.ui.state.course import RIGHT_NUMBER, WRONG_NUMBER, Course
from app.ui.state.lesson_document import LessonDocument
from geometry.lazy import lazily

with lazily():
    from app.mistakes import ClassicMistake

if TYPE_CHECKING:
    from app.lessons import Lesson
    from app.lessons.catalogue import Part


def course_parts() -> tuple[Part, ...]:
    from app.lessons.catalogue import parts  # Most starts never open a lesson.

    return parts()


def open_lesson(session: Session, id: str) -> None:
    from app.lessons import find_lesson

    start_lesson(session, find_lesson(id))


def start_lesson(session: Session, lesson: Lesson, file: Path | None = None) -> None:
    view = session.course.shelved_view if session.course else session.camera.view
    untouched = not session.own_document.history.can_undo
    session.classroom.begin_course(
        Course(lesson, session.own_document, None if untouched else view, file=file)
    )
    session.inspection.show()
    go_to_page(session, 0)


def close_lesson(session: Session) -> None:
    if course := session.course:
        view = course.shelved_view
        if session.is_trying and isinstance(written := course.shelved, LessonDocument):
            written.turn_to(course.index)
            view = None
        session.classroom.end_course()
        session.switch_to(course.shelved)
        session.viewer.show(view or session.scene.view)


def go_to_page(session: Session, index: int) -> None:
    course = session.course
    assert course is not None
    session.classroom.mark_read(None)
    session.switch_to(course.turn_to(index))


def reset_page(session: Session) -> None:
    course = session.course
    assert course is not None
    course.forget_page(course.index)
    go_to_page(session, course.index)


def start_over(session: Session) -> None:
    course = session.course
    assert course is not None
    for index in range(len(course.lesson.pages)):
        course.forget_page(index)
    go_to_page(session, 0)


def reveal(session: Session, guess: int | None = None) -> None:
    course = session.course
    assert course and course.page.question
    if guess is not None and course.earns_second_try(guess):
        course.try_again(guess)
        return
    course.reveal(guess)
    if course.page.question.locks_shapes:
        session.editor.look(course.unlocked(session.scene))


def check_number(session: Session) -> None:
    course = session.course
    assert course and course.page.question
    if course.page.question.accepts(parse_number(course.typed.get(course.index, ""))):
        reveal(session, RIGHT_NUMBER)
    else:
        reveal(session, WRONG_NUMBER)


def can_show_solution(session: Session) -> bool:
    course = session.course
    task = course.page.task if course else None
    return bool(course and task and task.solution and course.index not in course.solved)


def show_solution(session: Session) -> None:
    course = session.course
    assert course and course.page.task and course.page.task.solution
    solved = course.page.task.solution.scene
    session.editor.change(replace(solved, step=solved.scope.last_step))
    course.mark_solved()


def finish_lesson(session: Session) -> None:
    trying = session.is_trying
    close_lesson(session)
    if trying:
        return
    session.notices.say(
        "That was the last page. Your own scene is back: try what you have learnt on it."
    )


def lesson_on_show(session: Session) -> Callable[[], Lesson] | None:
    """The one being taken or written. Reading a draft is slow, and raises its faults."""
    course, document = session.course, session.editor.document
    if course:
        return lambda: course.lesson
    if isinstance(document, LessonDocument):
        from app.lessons import parse_lesson

        draft, name = document.work, document.name
        return lambda: parse_lesson(draft.dumps(), name, None)
    return None


def built_in_id(session: Session) -> str | None:
    """That of the open lesson, unless it is the user's own."""
    from app.lessons.catalogue import is_built_in

    lesson = session.course.lesson if session.course else None
    return lesson.id if lesson and is_built_in(lesson) else None


def neighbour_lesson(session: Session, step: int) -> str | None:
    """The ID of the course's next lesson, or of the one before."""
    ids = [entry.id for part in course_parts() for entry in part.lessons]
    current = built_in_id(session)
    index = ids.index(current) + step if current else -1
    return ids[index] if 0 <= index < len(ids) else None


def next_page(session: Session) -> None:
    course = session.course
    assert course is not None
    if not course.on_last_page:
        go_to_page(session, course.index + 1)
    elif following := neighbour_lesson(session, 1):
        from app.lessons import find_lesson

        begin = partial(open_lesson, session, following)
        if session.presenting:
            session.popups.open(LessonBreak(session, course.lesson, find_lesson(following), begin))
        else:
            begin()
    else:
        session.notices.say("That was the last page.")


def previous_page(session: Session) -> None:
    course = session.course
    assert course is not None
    if course.index > 0:
        go_to_page(session, course.index - 1)
    elif earlier := neighbour_lesson(session, -1):
        open_lesson(session, earlier)
        assert session.course is not None
        go_to_page(session, len(session.course.lesson.pages) - 1)


def has_next_step(session: Session) -> bool:
    position, last = viewing.step_position(session)
    return position < last and session.scene.scope.shows("steps")


def has_earlier_step(session: Session) -> bool:
    scene, first = session.scene, session.story.steps[0]
    walking = scene.step is not None and scene.scope.shows("steps")
    return walking and viewing.step_position(session)[0] > first


def advance(session: Session) -> None:
    """The clicker: reveal the answer, walk the steps, solve the task, turn the page."""
    if session.timeline and session.timeline.index >= 0:
        replaying.step(session, 1)
    elif session.course is None:
        viewing.step_forward(session)
    elif session.classroom.working_waits:
        session.classroom.mark_read(session.course.page)
    elif session.course.awaits_guess:
        reveal(session)
    elif has_next_step(session):
        viewing.step_forward(session)
    elif can_show_solution(session):
        show_solution(session)
    else:
        next_page(session)


def retreat(session: Session) -> None:
    if session.timeline and session.timeline.index >= 0:
        replaying.step(session, -1)
    elif session.course is None or has_earlier_step(session):
        viewing.step_back(session)
    elif session.classroom.has_read(session.course.page):
        session.classroom.mark_read(None)
    else:
        previous_page(session)


def show_example(session: Session, mistake: ClassicMistake) -> None:
    """Put a scene on which the mistake fails in place of this one. Undo brings this one back."""
    session.editor.change(replace(mistake.scene, notes=session.scene.notes))
    session.viewer.show(None)
