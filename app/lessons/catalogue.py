"""The built-in course. `course/parts.json` has the order, and each lesson is `course/ID.json`."""

import json
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from app.document.errors import InputError
from app.document.fields import describe
from app.lessons.model import Lesson
from app.lessons.reader import read_lesson, self_contained

COURSE = Path(__file__).parent / "course"
_opened: dict[str, Lesson] = {}


class Listed(NamedTuple):
    number: int
    id: str
    title: str


class Part(NamedTuple):
    title: str
    lessons: tuple[Listed, ...]


@cache
def parts() -> tuple[Part, ...]:
    """The table of contents. It is quick, since reading a lesson also solves its tasks."""
    numbers, found = count(1), []
    for title, ids in _data("parts").items():
        written = [id for id in ids if (COURSE / f"{id}.json").exists()]
        if written:
            lessons = [Listed(next(numbers), id, _data(id)["title"]) for id in written]
            found.append(Part(title, tuple(lessons)))
    return tuple(found)


def built_in() -> tuple[Lesson, ...]:
    return tuple(map(find_lesson, _ids()))


def find_lesson(id: str) -> Lesson:
    if id not in _ids():
        raise InputError(f"there is no lesson {describe(id)}; the lessons are {', '.join(_ids())}")
    if id not in _opened:
        _opened[id] = read_lesson(COURSE / f"{id}.json")
    return _opened[id]


def built_in_with_text(text: str) -> Lesson | None:
    """The lesson of the course that this `self_contained` text is an unchanged copy of."""
    id = json.loads(text).get("id")
    lesson = find_lesson(id) if id in _ids() else None
    return lesson if lesson and self_contained(lesson) == text else None


def is_built_in(lesson: Lesson) -> bool:
    """A teacher's copy may have the same ID."""
    return _opened.get(lesson.id) is lesson


def _ids() -> list[str]:
    return [lesson.id for part in parts() for lesson in part.lessons]


def _data(name: str) -> Any:
    return json.loads((COURSE / f"{name}.json").read_bytes())
