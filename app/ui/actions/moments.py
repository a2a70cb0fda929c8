"""Choosing the moment of a motion that is on show."""

from dataclasses import replace

from app.explain.mover import quantities as of_mover
from app.explain.pair import quantities as of_pair
from app.ui.session import Session


def set_sweep_time(session: Session, time: float | None) -> None:
    session.editor.look(replace(session.scene, sweep_time=time))


def time_on_show(session: Session) -> float:
    """The chosen moment of the motion, or else that of the first contact."""
    quantities = (of_pair if session.scene.focus else of_mover).QUANTITIES
    first_contact = quantities["time"].value(session.story)
    time = session.scene.sweep_time
    return float(first_contact or 0) if time is None else time


def shift_sweep_time(session: Session, by: float) -> None:
    set_sweep_time(session, min(max(round(time_on_show(session) + by, 3), 0), 1))
