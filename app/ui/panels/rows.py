"""Rows of controls in the inspector's column."""

from collections.abc import Callable, Sequence
from functools import partial

from app.document.entry import parse_number
from app.explain.numbers import exact
from app.render.pixels import Rect
from app.render.sheet import Sheet
from app.render.text import shrunk
from app.ui.widgets.controls import button, columns
from app.ui.widgets.gui import Action, Gui
from app.ui.widgets.text_field import NUMBER_FONT, text_field
from geometry import Vec

NUMBER_ROW = 29
LABEL_WIDTH = 54


def control_row(sheet: Sheet, height: float = 30) -> Rect:
    sheet.y += 6
    return sheet.take(height)


def button_row(gui: Gui, sheet: Sheet, buttons: Sequence[tuple[str, str, Action | None]]) -> None:
    for box, (name, label, click) in zip(
        columns(control_row(sheet, 26), len(buttons)), buttons, strict=True
    ):
        button(gui, name, box, label, click)


def close_button(gui: Gui, sheet: Sheet, name: str, click: Action, tooltip: str) -> None:
    """At the right of the heading that was just written."""
    box = Rect(sheet.right - 18, sheet.y - 26, sheet.right + 6, sheet.y - 2)
    button(gui, name, box, "", click, "quiet", tooltip, "close")


def number_row(
    gui: Gui,
    sheet: Sheet,
    name: str,
    label: str,
    color: int,
    fields: Sequence[tuple[str, float, Callable[[float], object]]],
) -> None:
    """A label, then a field for each (prefix, value, setter)."""
    row = sheet.take(NUMBER_ROW)
    gui.painter.text(
        label, row.left, row.top + 12.5, shrunk(label, NUMBER_FONT, LABEL_WIDTH - 4, 8), color
    )
    boxes = columns(Rect(row.left + LABEL_WIDTH, row.top, row.right, row.bottom - 4), 2, 6)
    for box, (prefix, value, setter) in zip(boxes, fields, strict=False):
        text_field(gui, f"{name}:{prefix}", box, exact(value), partial(_set_number, setter), prefix)


def vector_row(
    gui: Gui,
    sheet: Sheet,
    name: str,
    label: str,
    color: int,
    value: Vec,
    setter: Callable[[Vec], object],
) -> None:
    fields = [
        ("x", value.x, lambda x: setter(Vec(x, value.y))),
        ("y", value.y, lambda y: setter(Vec(value.x, y))),
    ]
    number_row(gui, sheet, name, label, color, fields)


def _set_number(setter: Callable[[float], object], text: str) -> None:
    setter(parse_number(text))
