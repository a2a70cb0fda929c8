import io
import json
from dataclasses import replace

from pypdf import PdfReader

from app.explain.questions import story_of
from app.lessons import built_in, parse_lesson

SEGMENTS = {
    "shapes": [
        {"type": "segment", "points": [[0, 0], [8, 4]]},
        {"type": "segment", "points": [[2, -1], [2, 5]], "locked": True},
    ]
}
BOXES = {
    "shapes": [
        {"type": "polygon", "points": [[0, 0], [4, 0], [4, 3], [0, 3]]},
        {"type": "polygon", "points": [[3, -2], [9, -2], [9, 6], [3, 6]], "locked": True},
    ]
}


def lesson_text(*pages, **keys):
    return json.dumps({"format": "sepaxis-lesson", "version": 1, "pages": pages, **keys})


def lesson_of(*pages, **keys):
    return parse_lesson(lesson_text(*pages, **keys), "mine.json", None)


def task_of(scene, done, **keys):
    return (
        lesson_of({"scene": scene, "task": {"prompt": "Go.", "done": done, **keys}}).pages[0].task
    )


def is_done(task, scene):
    return task.is_done(story_of(scene))


def with_shape(scene, name, shape):
    items = (replace(item, shape=shape) if item.name == name else item for item in scene.items)
    return replace(scene, items=tuple(items))


def course_pages():
    return {
        f"{lesson.id}-{number}": page
        for lesson in built_in()
        for number, page in enumerate(lesson.pages, start=1)
    }


def texts_of(page):
    question, task = page.question, page.task
    asked = [question.prompt, *question.choices, question.explanation] if question else []
    return [page.text, *asked, *([task.prompt, task.success, task.hint] if task else [])]


def squeezed(text):
    """Without white space, which a PDF does not keep faithfully."""
    return "".join(text.split())


def pdf_pages(data):
    return [squeezed(page.extract_text()) for page in PdfReader(io.BytesIO(data)).pages]
