"""Choosing the method that explains the question, and comparing the work that each takes."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from app.document.scene import Scene
from app.explain.questions import question_of
from app.render.pixels import Pixel
from app.ui.session import Session
from geometry.lazy import lazily

with lazily():
    from app.ui.popups.entries import Entry
    from app.ui.popups.menu import Menu


def has_choice(session: Session) -> bool:
    return len(session.story.analysis.question.methods) > 1


def choose(session: Session, method: str) -> None:
    session.player.stop()
    session.editor.look(replace(session.scene, method=method, step=None, pinned_axis=None))
    session.viewer.refit()


def entries(session: Session) -> list[Entry]:
    analysis = session.story.analysis
    return [
        Entry(one.title, partial(choose, session, one.id), "", isinstance(analysis.method, one))
        for one in analysis.question.methods
    ]


def compare(session: Session) -> None:
    """A menu of the methods, each with its work on these shapes."""
    scene, listed = session.scene, entries(session)
    methods = session.story.analysis.question.methods

    def show(works: list[str]) -> None:
        compared = [entry._replace(aside=work) for entry, work in zip(listed, works, strict=True)]
        session.popups.open(_placed(session, compared))

    if session.hides_answers:
        show([""] * len(methods))  # The work is an answer too, or gives one away.
    else:
        session.tasks.run("Comparing", lambda _: [_work(scene, one.id) for one in methods], show)


def _placed(session: Session, entries: list[Entry]) -> Menu:
    """Beside the control that opens it, unless that is where a class or a student is reading."""
    canvas = session.camera.canvas
    if session.presenting or session.course:
        return Menu(session, entries, Pixel(canvas.right, canvas.bottom), within=canvas)
    if session.scene.method or session.scene.step:
        return Menu(session, entries, Pixel(canvas.right + 12, canvas.top + 96))
    return Menu(session, entries, Pixel(canvas.right - 60, canvas.bottom))


def _work(scene: Scene, method: str) -> str:
    run = question_of(replace(scene, method=method, step=None)).solve().method
    return run.work if run else ""
