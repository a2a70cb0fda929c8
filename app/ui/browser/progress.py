"""A student's place in a lesson, with their answers and their changes, kept over a reload."""

from __future__ import annotations

import json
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
    from app.ui.state.course import Course

KEY = "lesson"


class LessonProgress:
    def __init__(self, session: Session, storage: LocalStorage) -> None:
        self._session, self._storage = session, storage
        self._kept: object = None

    def keep(self) -> None:
        """Call after every event. It writes only when something has changed."""
        course = self._session.course
        if course is None:
            self._storage.put(KEY, None)
            self._kept = None
            return
        marks = {
            "page": course.index,
            "guesses": list(course.guesses.items()),
            "first_tries": list(course.first_tries.items()),
            "typed": list(course.typed.items()),
            "solved": sorted(course.solved),
        }
        scenes = [(page, document.history.present) for page, document in course.documents.items()]
        if (state := (course.lesson, marks, scenes)) != self._kept:
            self._kept = state
            changed = [
                (page, scene_to_data(scene), scene.sliders)
                for page, scene in scenes
                if scene is not course.lesson.pages[page].scene
            ]
            record = {**self._lesson(course), **marks, "scenes": changed}
            self._storage.put(KEY, json.dumps(record))

    def resume(self) -> bool:
        """Whether there was a lesson to go on with. A damaged record is passed over."""
        if (stored := self._storage.get(KEY)) is not None:
            with suppress(InputError, ValueError, TypeError, LookupError):
                self._resume(stored)
                return True
        return False

    def _lesson(self, course: Course) -> dict[str, str]:
        from app.lessons.reader import self_contained

        id = teaching.built_in_id(self._session)
        return {"id": id} if id else {"text": self_contained(course.lesson)}

    def _resume(self, stored: str) -> None:
        from app.lessons import find_lesson, parse_lesson

        record = json.loads(stored)
        if "id" in record:
            lesson = find_lesson(record["id"])
        else:
            lesson = parse_lesson(record["text"], "lesson", None)
        teaching.start_lesson(self._session, lesson)
        course = self._session.course
        assert course is not None
        course.guesses.update(record["guesses"])
        course.first_tries.update(record["first_tries"])
        course.typed.update(record["typed"])
        course.solved.update(record["solved"])
        for page, data, sliders in record["scenes"]:
            scope = lesson.pages[page].scene.scope
            scene = replace(scene_from_data(data), scope=scope, sliders=tuple(map(tuple, sliders)))
            course.documents[page] = Document(scene, name=lesson.id)
        teaching.go_to_page(self._session, record["page"])
