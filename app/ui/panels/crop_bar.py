"""The frame that pictures are cropped to, and what can be done with it."""

from app.render.painter import Ink
from app.render.pixels import Rect
from app.ui.commands import COMMANDS
from app.ui.session import Session
from app.ui.widgets.controls import button, card, kept_inside, width_for
from app.ui.widgets.gui import Gui

BUTTONS = {"copy-picture": "Copy", "screenshot": "Save", "export": "Export…", "uncrop": "Remove"}
HEIGHT = 38
PADDING = 6


def draw_crop(gui: Gui, session: Session, canvas: Rect) -> None:
    if (frame := session.viewer.crop_on_screen) is None:
        return
    for outside in (
        canvas._replace(bottom=frame.top),
        canvas._replace(top=frame.bottom),
        frame._replace(left=canvas.left, right=frame.left),
        frame._replace(left=frame.right, right=canvas.right),
    ):
        gui.painter.fill(outside, 0x000000, 0.25)
    gui.painter.rounded(frame, 0, Ink(gui.theme.first, 1.0, 1.5))
    if session.toolbox.tool == "crop":
        return
    width = PADDING + sum(width_for(label) + PADDING for label in BUTTONS.values())
    top = frame.bottom + 8
    box = kept_inside(Rect(frame.right - width, top, frame.right, top + HEIGHT), canvas)
    card(gui, box)
    gui.block("crop-bar", box)
    left = box.left + PADDING
    for name, label in BUTTONS.items():
        place = Rect(left, box.top + PADDING, left + width_for(label), box.bottom - PADDING)
        command = COMMANDS[name]
        button(gui, f"crop:{label}", place, label, command.bound(session), tooltip=command.tooltip)
        left = place.right + PADDING
