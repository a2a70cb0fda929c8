"""The built-in course: the files in `course`, in the order of their names."""

from functools import cache
from pathlib import Path

from app.document.errors import InputError
from app.document.fields import describe
from app.lessons.model import Lesson
from app.lessons.reader import read_lesson

COURSE = Path(__file__).parent / "course"


@cache
def built_in() -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, sorted(COURSE.glob("[0-9]*.json"))))


def find_lesson(id: str) -> Lesson:
    lessons = {lesson.id: lesson for lesson in built_in()}
    if id not in lessons:
        raise InputError(f"there is no lesson {describe(id)}; the lessons are {', '.join(lessons)}")
    return lessons[id]
