"""A student's place in each lesson, with their answers and their changes, kept in the browser."""

from __future__ import annotations

import json
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from app.document.errors import InputError
from app.document.schema import scene_from_data, scene_to_data
from app.ui.browser.storage import LocalStorage
from app.ui.session import Session
from app.ui.state.document import Document
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import teaching

if TYPE_CHECKING:
    from app.lessons import Lesson
    from app.ui.state.course import Course

LAST, STILL_OPEN = "last lesson", "lesson is open"
_DAMAGE = InputError, ValueError, TypeError, LookupError
"""A record that raises one of these is passed over."""


class LessonProgress:
    def __init__(self, session: Session, storage: LocalStorage) -> None:
        self._session, self._storage = session, storage
        self._course: Course | None = None
        self._key = ""
        self._kept: object = None

    def reopen(self, even_if_closed: bool) -> bool:
        """Whether there was a lesson from the last visit to open."""
        last = self._storage.get(LAST)
        if last is not None and (even_if_closed or self._storage.get(STILL_OPEN)):
            with suppress(*_DAMAGE):
                teaching.start_lesson(self._session, self._lesson(*json.loads(last)))
                return True
        return False

    def follow(self) -> None:
        """Call after every event. A lesson that has just been opened goes on where it was left."""
        session = self._session
        course = None if session.is_trying else session.course
        if course is self._course:
            return
        self.keep()
        self._course, self._kept = course, None
        self._storage.put(STILL_OPEN, "yes" if course else None)
        if course is None:
            return
        from app.lessons.reader import self_contained

        id = teaching.built_in_id(session)
        lesson = json.dumps(("id", id) if id else ("text", self_contained(course.lesson)))
        self._storage.put(LAST, lesson)
        self._key = f"progress {zlib.crc32(lesson.encode())}"
        if stored := self._storage.get(self._key):
            with suppress(*_DAMAGE):
                self._restore(course, stored)

    def keep(self) -> None:
        """It writes only when something has changed."""
        if (course := self._course) is None:
            return
        marks = {
            "page": course.index,
            "guesses": list(course.guesses.items()),
            "first_tries": list(course.first_tries.items()),
            "typed": list(course.typed.items()),
            "solved": sorted(course.solved),
        }
        scenes = [(page, document.history.present) for page, document in course.documents.items()]
        if (marks, scenes) != self._kept:
            self._kept = marks, scenes
            changed = [
                (page, scene_to_data(scene), scene.sliders)
                for page, scene in scenes
                if scene is not course.lesson.pages[page].scene
            ]
            self._storage.put(self._key, json.dumps({**marks, "scenes": changed}))

    def _lesson(self, kind: str, text: str) -> Lesson:
        from app.lessons import find_lesson, parse_lesson
        from app.lessons.reader import self_contained

        if kind == "id":
            return find_lesson(text)
        own = self._session.classroom.handed_out
        return own if own and self_contained(own) == text else parse_lesson(text, "lesson", None)

    def _restore(self, course: Course, stored: str) -> None:
        record, lesson = json.loads(stored), course.lesson
        # Going back into a lesson opens its last page, wherever it was left.
        index = course.index or range(len(lesson.pages)).index(record["page"])
        course.guesses.update(record["guesses"])
        course.first_tries.update(record["first_tries"])
        course.typed.update(record["typed"])
        course.solved.update(record["solved"])
        for page, data, sliders in record["scenes"]:
            scope = lesson.pages[page].scene.scope
            scene = replace(scene_from_data(data), scope=scope, sliders=tuple(map(tuple, sliders)))
            course.documents[page] = Document(scene, name=lesson.id)
        teaching.go_to_page(self._session, index)
