"""Showing what a page holds. Each kind loads only its own reader, since imports are slow here."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from app.document import cells
from app.formats import scene_json
from app.formats.page import Content
from app.ui.session import Session
from app.ui.state.document import Document
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import files, replaying, teaching

if TYPE_CHECKING:
    from app.lessons import Lesson


def show_scene(session: Session, content: Content) -> None:
    scene = scene_json.loads(content.data.decode())
    cells.prepare(scene)
    session.switch_to(Document(scene, name=content.name))


def show_recording(session: Session, content: Content, element: str) -> None:
    """It gets a file, from which it can be read again with another level."""
    path = Path("/tmp") / content.name
    path.write_text(element, encoding="utf-8")
    files.open_before_the_window(session, path)
    if (timeline := session.timeline) and timeline.feed and (opening := timeline.opening):
        while len(timeline.recording) <= opening.frame + 1 and not timeline.feed.ended:
            timeline.feed.read_on()
        replaying.show_opening(session, opening)


def lesson_in(session: Session, content: Content) -> Lesson:
    """It is the one in the Lessons menu, so that the student's progress in it is one record."""
    from app.lessons import parse_lesson
    from app.lessons.catalogue import built_in_with_text

    text = content.data.decode()
    if lesson := built_in_with_text(text):
        return lesson
    lesson = parse_lesson(text, content.name, None)
    session.classroom.hand_out(lesson)
    return lesson


def start_course(session: Session) -> None:
    teaching.open_lesson(session, teaching.course_parts()[0].lessons[0].id)
