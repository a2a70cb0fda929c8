"""Notes where Present's text falls on a projector, without painting it."""

from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple

from app.render.blind import BlindPainter
from app.render.pixels import Pixel, Rect
from app.render.text import text_width
from app.ui.actions import teaching

SMALLEST = 22
LEFT_OF_ANCHOR = {"left": 0, "center": 0.5, "right": 1}


class Text(NamedTuple):
    text: str
    box: Rect
    size: float
    clip: Rect


class TextNoter(BlindPainter):
    """Boxes and sizes are in the screen's own pixels."""

    def __init__(self, size):
        self.texts, self._clip = [], Rect(0, 0, *size)
        self._origin, self._zoom = Pixel(0, 0), 1.0

    def text(self, text, x, y, font, color, align="left"):
        width = text_width(text, font)
        left, half = x - width * LEFT_OF_ANCHOR[align], font.size * 0.42
        if text.strip():
            box = self._on_screen(Rect(left, y - half, left + width, y + half))
            self.texts.append(Text(text, box, font.size * self._zoom, self._clip))
        return width

    @contextmanager
    def clipped(self, box):
        outer, box = self._clip, self._on_screen(box)
        self._clip = Rect(*map(max, outer[:2], box[:2]), *map(min, outer[2:], box[2:]))
        yield
        self._clip = outer

    @contextmanager
    def placed(self, origin, scale=1.0):
        before = self._origin, self._zoom
        self._origin, self._zoom = self._origin + origin * self._zoom, self._zoom * scale
        yield
        self._origin, self._zoom = before

    def _on_screen(self, box):
        (x, y), zoom = self._origin, self._zoom
        return Rect(x + box[0] * zoom, y + box[1] * zoom, x + box[2] * zoom, y + box[3] * zoom)


def texts_on(app):
    app.host.time += 10  # The step's animation is over.
    app.finish_jobs()
    noter = TextNoter(app.bench.size)
    app.bench.draw(noter)
    return noter.texts


def faults_in(texts, whole=""):
    """`whole` is text that may end in an ellipsis of its own."""
    for one in texts:
        if one.size < SMALLEST:
            yield f"{one.text!r} is only {one.size:.1f} pixels"
        if one.text.endswith("…") and one.text not in whole:
            yield f"{one.text!r} is shortened"
        if not all(map(one.clip.grown(1).contains, one.box.corners)):
            yield f"{one.text!r} is cut off"
    for one, other in combinations(texts, 2):
        if one.box.grown(-0.5).meets(other.box.grown(-0.5)):
            yield f"{one.text!r} collides with {other.text!r}"


def walk(app, lesson):
    """Stops at every state of every page: each hint, each step, and each task once solved."""
    session = app.session
    teaching.start_lesson(session, lesson)
    course = session.course
    for index, page in enumerate(lesson.pages):
        name = f"{lesson.id} {index + 1}"
        choices = page.question.choices if page.question else ()
        for wrong in (i for i in range(len(choices)) if i != page.question.answer):
            teaching.go_to_page(session, index)
            for state in ("hint", "wrong"):
                if course.awaits_guess:
                    teaching.reveal(session, wrong)
                    yield f"{name} {state} {wrong}"
            course.forget_page(index)
        teaching.go_to_page(session, index)
        if page.task:
            course.show_hint()
            yield f"{name} hint"
            teaching.reset_page(session)
        click = 0
        while session.course is course and course.index == index and not session.popups.current:
            yield f"{name} click {click}"
            app.keys("pagedown")
            click += 1
            if "last page" in app.notice:
                session.notices.dismiss()
                break
    if session.popups.current:
        yield f"{lesson.id} break"
        session.popups.close()
