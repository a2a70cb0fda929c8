"""After a paste: what was read, y-down, and where shapes in local coordinates belong."""

import math
from collections.abc import Callable
from functools import partial

from app.document.scene import Item
from app.explain.numbers import short, short_point
from app.explain.pair.verdicts import collision_of
from app.explain.wording import brief
from app.render.sheet import Sheet
from app.render.text import SMALL
from app.ui.actions import clipboard
from app.ui.commands import COMMANDS
from app.ui.panels.rows import button_row, close_button, number_row, vector_row
from app.ui.session import Session
from app.ui.state.pasting import PasteReport
from app.ui.widgets.controls import switch
from app.ui.widgets.gui import Gui


def draw_paste_card(gui: Gui, session: Session, sheet: Sheet, report: PasteReport) -> None:
    from app.formats.read import could_flip  # Loaded already, by the paste itself.

    scene, theme = session.scene, gui.theme
    pasted = [item for item in scene.in_focus if item.name in report.names]
    if not pasted or scene.step is not None:
        return
    sheet.begin("What was read")
    close_button(
        gui, sheet, "paste:close", partial(session.inspection.report_paste, None), "Dismiss"
    )
    sheet.paragraph(report.summary, theme.ink)
    collision = collision_of(session.story)
    if collision and not session.hides_answers and could_flip(collision, report.rounding):
        warning = (
            f"These numbers look rounded, by up to {report.rounding:g}. That is enough to change "
            "the verdict: print more digits."
        )
        sheet.paragraph(warning, theme.wrong)
    y_down = COMMANDS["y_down"]
    label = "y points down" + (", as in the source" if report.y_down_hint else "")
    switch(
        gui,
        "paste:y-down",
        sheet.take(26),
        label,
        scene.y_down,
        partial(y_down.run, session),
        y_down.tooltip,
    )
    for item in pasted:
        _draw_placement(gui, session, sheet, report, item)


def _draw_placement(
    gui: Gui, session: Session, sheet: Sheet, report: PasteReport, item: Item
) -> None:
    _, position, degrees = report.placement_of(item)
    place, muted = partial(clipboard.place, session, item), gui.theme.muted
    sheet.paragraph(f"If {brief(item.name)} is in local coordinates:", muted, SMALL)
    if pose := report.poses.get(item.name):
        at, angle = pose.position or position, pose.angle
        # A log does not say which unit its angle is in.
        offers = (
            {f"Use {short_point(at)}": degrees}
            if not angle
            else {
                f"Use log, {short(angle)}°": angle,
                f"Use log, {short(angle)} rad": math.degrees(angle),
            }
        )
        button_row(
            gui,
            sheet,
            [
                (f"pose:{item.name}:{label}", label, partial(place, at, turn))
                for label, turn in offers.items()
            ],
        )
        sheet.y += 5
    vector_row(
        gui, sheet, f"position:{item.name}", "move", muted, position, lambda at: place(at, degrees)
    )
    turn = partial(place, position)
    fields: list[tuple[str, float, Callable[[float], None]]] = [
        ("deg", degrees, turn),
        ("rad", math.radians(degrees), lambda angle: turn(math.degrees(angle))),
    ]
    number_row(gui, sheet, f"rotation:{item.name}", "rotate", muted, fields)
