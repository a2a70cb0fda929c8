"""When commands are enabled."""

from app.explain.pair.verdicts import solved_pair
from app.ui.session import Session


def has_pair(session: Session) -> bool:
    return session.scene.focus is not None


def has_two_bodies(session: Session) -> bool:
    return session.scene.chosen_pair is not None


def has_question(session: Session) -> bool:
    return session.scene.has_question


def has_selection(session: Session) -> bool:
    return bool(session.editor.selection)


def has_any_selection(session: Session) -> bool:
    return session.editor.selected_count > 0


def has_shapes(session: Session) -> bool:
    return bool(session.scene.items)


def in_lesson(session: Session) -> bool:
    return session.course is not None


def is_solved(session: Session) -> bool:
    return solved_pair(session.story) is not None


def has_listing(session: Session) -> bool:
    method = session.story.analysis.method
    return method is not None and method.listing is not None


def has_motion(session: Session) -> bool:
    return any(item.moves for item in session.editor.selected or session.scene.in_focus)


def in_recording(session: Session) -> bool:
    return session.timeline is not None and session.timeline.index >= 0


def can_step(session: Session) -> bool:
    return in_recording(session) or has_question(session)
