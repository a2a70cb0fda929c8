"""Beside two or more selected points: what they can be joined into, and the line it would take."""

from app.document.cells import items_near
from app.document.joining import is_point
from app.render.painter import Ink
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.text import SMALL, text_width
from app.ui.panels.bars import command_button
from app.ui.session import Session
from app.ui.tools.picking import selection_frame
from app.ui.widgets.controls import card, kept_inside, width_for
from app.ui.widgets.gui import Gui
from geometry import Box
from geometry.lazy import lazily
from geometry.shapes import shape_around

with lazily():
    from app.ui.actions.joining import can_join, can_join_as_ray

LEAD_IN = "Join into a"
HEIGHT = 38
PADDING = 6
BELOW_CHIPS = 40
CLEARANCE = 36
"""From the frame of the selection, so that its handles and the points' names stay free."""


def draw_join_bar(gui: Gui, session: Session, canvas: Rect) -> None:
    if session.presenting or session.editor.preview or not can_join(session):
        return
    points = [item.shape.points[0] for item in session.editor.selected]
    with gui.painter.clipped(canvas):
        outline = Ink(gui.theme.first, 1.0, 2.0, dashed=True)
        Pen(gui.painter, session.camera).shape(shape_around(points, 0), outline, 0.0)

    labels = {"join": "Polygon"}
    if can_join_as_ray(session):
        labels = {"join": "Segment", "join-ray": "Ray"}
    lead_in = round(text_width(LEAD_IN, SMALL)) + 20
    width = lead_in + sum(width_for(label) + PADDING for label in labels.values())
    box = _place(session, width, canvas._replace(top=canvas.top + BELOW_CHIPS))
    card(gui, box)
    gui.block("join-bar", box)
    gui.painter.text(LEAD_IN, box.left + 12, box.center.y, SMALL, gui.theme.muted)
    left = box.left + lead_in
    for command, label in labels.items():
        place = Rect(left, box.top + PADDING, left + width_for(label), box.bottom - PADDING)
        command_button(gui, session, command, place, label)
        left = place.right + PADDING


def _place(session: Session, width: float, room: Rect) -> Rect:
    """Below the selection, above it or in a corner: the first that hides no point."""
    around, camera = selection_frame(session) or room, session.camera
    left = around.center.x - width / 2
    corners = (
        Pixel(left, around.bottom + CLEARANCE),
        Pixel(left, around.top - CLEARANCE - HEIGHT),
        Pixel(room.left, room.top),
        Pixel(room.right, room.bottom),
    )
    boxes = [kept_inside(Rect(x, y, x + width, y + HEIGHT), room) for x, y in corners]

    def hides_a_point(box: Rect) -> bool:
        under = Box.around(map(camera.to_world, box.grown(CLEARANCE).corners))
        return any(map(is_point, items_near(session.scene, under)))

    return min(boxes, key=hides_a_point)
