"""After a paste: what was read, and the choices about it that are the user's."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from app.document.joining import is_point
from app.explain.numbers import short
from app.explain.pair.verdicts import collision_of
from app.formats.choices import UNITS
from app.render.sheet import Sheet
from app.ui.commands import COMMANDS
from app.ui.panels.rows import close_button, control_row
from app.ui.session import Session
from app.ui.widgets.controls import button, segmented, switch
from app.ui.widgets.gui import Gui
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import pasted

if TYPE_CHECKING:
    from app.formats.read import Pasted
    from app.ui.state.pasting import PasteReport

JOIN_HINT = "To join points into a shape, Shift+click them in order, or drag a box around them."
_LOOKED_AT = 1000
"""Loose points come last in a paste, and there are no more of them than this."""


def draw_doubts(gui: Gui, session: Session, sheet: Sheet) -> None:
    """Right under the verdict: what may change it, and the one answer that would settle it."""
    scene, report = session.scene, session.inspection.paste
    if not scene.doubts or session.course:
        return
    sheet.y += 4
    for doubt in scene.doubts:
        sheet.paragraph(doubt, gui.theme.wrong)
    reading = report.reading_in(scene) if report else None
    if reading and reading.choices.apply_poses and reading.unclear_angles:
        _draw_units(gui, session, sheet, reading)
    else:
        dismiss = partial(pasted.dismiss_doubts, session)
        button(gui, "doubts:dismiss", control_row(sheet, 26), "Dismiss this warning", dismiss)


def draw_paste_card(gui: Gui, session: Session, sheet: Sheet, report: PasteReport) -> None:
    scene, theme = session.scene, gui.theme
    if scene.step is not None or not report.is_about(scene):
        return
    from app.formats.read import could_flip  # Loaded already, by the paste itself.

    reading = report.reading_in(scene)
    sheet.begin("What was read")
    close = partial(session.inspection.report_paste, None)
    close_button(gui, sheet, "paste:close", close, "Dismiss")
    sheet.paragraph(reading.summary, theme.ink)
    collision = collision_of(session.story)
    if collision and not session.hides_answers and could_flip(collision, reading.rounding):
        warning = (
            f"These numbers look rounded, by up to {reading.rounding:g}. That is enough to change "
            "the verdict: print more digits."
        )
        sheet.paragraph(warning, theme.wrong)
    if sum(map(is_point, scene.items[-_LOOKED_AT:])) > 1:
        sheet.paragraph(JOIN_HINT, theme.muted)
    y_down = COMMANDS["y_down"]
    label = "y points down" + (", as in the source" if reading.y_down else "")
    flip = partial(y_down.run, session)
    switch(gui, "paste:y-down", sheet.take(26), label, scene.y_down, flip, y_down.tooltip)
    if reading.poses:
        _draw_poses(gui, session, sheet, reading)


def _draw_poses(gui: Gui, session: Session, sheet: Sheet, reading: Pasted) -> None:
    choices = reading.choices
    toggle = partial(pasted.choose, session, choices._replace(apply_poses=not choices.apply_poses))
    tooltip = (
        "Turn each shape about the origin, then move it. Off for vertices in world coordinates"
    )
    label = "Apply positions and angles"
    switch(gui, "paste:poses", sheet.take(26), label, choices.apply_poses, toggle, tooltip)
    is_asked_above = reading.unclear_angles and session.scene.doubts
    if choices.apply_poses and reading.bare_angles and not is_asked_above:
        _draw_units(gui, session, sheet, reading)


def _draw_units(gui: Gui, session: Session, sheet: Sheet, reading: Pasted) -> None:
    choices = reading.choices
    if choices.unit is None:
        question = f"Is the angle {short(reading.bare_angles[0])} in degrees or in radians?"
        sheet.paragraph(question, gui.theme.ink)
    options = [
        (
            unit.capitalize(),
            unit == choices.unit,
            partial(pasted.choose, session, choices._replace(unit=unit)),
        )
        for unit in UNITS
    ]
    segmented(gui, "paste:unit", control_row(sheet, 26), options)
    sheet.y += 12
