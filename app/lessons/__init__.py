"""Lessons: pages of prepared scenes with text, questions and tasks, read from JSON files."""

from app.lessons.catalogue import built_in, find_lesson
from app.lessons.model import Lesson, Page, Question
from app.lessons.placeholders import fill
from app.lessons.reader import parse_lesson, read_lesson
from app.lessons.task import Task

__all__ = [
    "Lesson",
    "Page",
    "Question",
    "Task",
    "built_in",
    "fill",
    "find_lesson",
    "parse_lesson",
    "read_lesson",
]
