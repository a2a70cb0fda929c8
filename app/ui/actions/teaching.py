"""Taking a lesson, and the clicker."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from app.document.scene import Item, Scene
from app.mistakes import Mistake
from app.ui.actions import viewing
from app.ui.session import Session
from app.ui.state.course import Course

if TYPE_CHECKING:
    from app.lessons import Lesson


def course_lessons() -> tuple[Lesson, ...]:
    from app.lessons import built_in  # Most starts never open a lesson.

    return built_in()


def start_lesson(session: Session, lesson: Lesson) -> None:
    view = session.course.shelved_view if session.course else session.camera.view
    untouched = not session.own_document.history.can_undo
    session.classroom.begin_course(
        Course(lesson, session.own_document, None if untouched else view)
    )
    session.inspection.show()
    go_to_page(session, 0)


def close_lesson(session: Session) -> None:
    if course := session.course:
        session.classroom.end_course()
        session.switch_to(course.shelved)
        session.viewer.show(course.shelved_view or session.scene.view)


def go_to_page(session: Session, index: int) -> None:
    course = session.course
    assert course is not None
    session.switch_to(course.turn_to(index))


def reset_page(session: Session) -> None:
    course = session.course
    assert course is not None
    course.forget_page()
    go_to_page(session, course.index)


def reveal(session: Session, guess: int | None = None) -> None:
    assert session.course is not None
    session.course.reveal(guess)


def can_show_solution(session: Session) -> bool:
    course = session.course
    task = course.page.task if course else None
    return bool(course and task and task.solution and course.index not in course.solved)


def show_solution(session: Session) -> None:
    course = session.course
    assert course and course.page.task and course.page.task.solution
    session.editor.change(replace(course.page.task.solution.scene, step=None))
    course.mark_solved()


def finish_lesson(session: Session) -> None:
    close_lesson(session)
    session.notices.say(
        "That was the last page. Your own scene is back: try what you have learnt on it."
    )


def neighbour_lesson(session: Session, step: int) -> Lesson | None:
    lessons = course_lessons()
    if session.course is None or session.course.lesson not in lessons:
        return None
    index = lessons.index(session.course.lesson) + step
    return lessons[index] if 0 <= index < len(lessons) else None


def next_page(session: Session) -> None:
    course = session.course
    assert course is not None
    if not course.on_last_page:
        go_to_page(session, course.index + 1)
    elif following := neighbour_lesson(session, 1):
        start_lesson(session, following)
    else:
        session.notices.say("That was the last page.")


def previous_page(session: Session) -> None:
    course = session.course
    assert course is not None
    if course.index > 0:
        go_to_page(session, course.index - 1)
    elif earlier := neighbour_lesson(session, -1):
        start_lesson(session, earlier)
        go_to_page(session, len(earlier.pages) - 1)


def advance(session: Session) -> None:
    """The clicker: reveal the answer, walk the steps, solve the task, turn the page."""
    position, count = viewing.step_position(session)
    if session.course is None:
        viewing.step_forward(session)
    elif session.course.awaits_guess:
        reveal(session)
    elif position < count:
        viewing.step_forward(session)
    elif can_show_solution(session):
        show_solution(session)
    else:
        next_page(session)


def retreat(session: Session) -> None:
    stepping = session.scene.step is not None and viewing.step_position(session)[0] > 1
    if session.course is None or stepping:
        viewing.step_back(session)
    else:
        previous_page(session)


def show_example(session: Session, mistake: Mistake) -> None:
    """Put a scene on which the mistake fails in place of this one. Undo brings this one back."""
    items = tuple(Item(name, shape) for name, shape in zip("AB", mistake.example, strict=True))
    session.editor.change(replace(Scene(items, mistake=mistake.id), notes=session.scene.notes))
    session.viewer.show(None)
