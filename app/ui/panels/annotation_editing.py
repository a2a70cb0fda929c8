"""What the editor shows of annotations: their selection, the caret, and the choice of colour."""

import math
from functools import partial

from app.render.annotations import FONT, draw_line, screen_box, text_size
from app.render.painter import Ink
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.ui.actions import writing
from app.ui.session import Session
from app.ui.state.toolbox import ANNOTATING_TOOLS
from app.ui.tools.picking import Target
from app.ui.widgets.controls import card
from app.ui.widgets.gui import Field, Gui, Hotspot
from app.ui.widgets.swatches import swatch
from geometry.lazy import lazily

with lazily():
    from app.ui.actions.editing import recolour_annotations
    from app.ui.widgets.text_area import TextLayout, draw_selection, lines_of

COLORS = {
    "Ink": None,
    "Red": "#d92d2a",
    "Green": "#1a9b6c",
    "Blue": "#2f80e0",
    "Orange": "#d9730d",
    "Purple": "#8d63dd",
}
SWATCH_PITCH = 24
TEXT_PADDING = 5
WRITING_HINT = "Enter starts a new line · Esc or a click elsewhere finishes"


def is_writing(gui: Gui, session: Session) -> bool:
    has_keyboard = gui.editing is not None and gui.editing.id == writing.FIELD
    return has_keyboard or session.popups.focus_request == writing.FIELD


def draw_selected(gui: Gui, session: Session, hover: Target | None) -> None:
    pen, color = Pen(gui.painter, session.camera), gui.theme.first
    hovered = [hover.number] if hover and hover.kind == "annotation" else []
    for index in {*hovered, *session.editor.annotations}:
        if index >= len(session.scene.annotations):
            continue
        annotation, selected = session.scene.annotations[index], index in session.editor.annotations
        box = screen_box(annotation, session.camera).grown(TEXT_PADDING)
        if not box.meets(pen.bounds):
            continue
        if annotation.kind == "text":
            gui.painter.rounded(box, 5, Ink(color, 0.8 if selected else 0.35, 1.0))
        else:
            draw_line(pen, annotation, Ink(color, 0.3 if selected else 0.18, 8.0), head=False)


def draw_text_box(gui: Gui, session: Session, canvas: Rect) -> None:
    """The canvas draws the letters themselves."""
    draft = session.toolbox.draft
    if draft is None or not is_writing(gui, session):
        return
    editing = gui.editing if gui.editing and gui.editing.id == writing.FIELD else None
    text = editing.editor.text if editing else draft.opened.text
    corner = session.camera.to_screen(draft.opened.points[0])
    box = Rect(*corner, *(corner + text_size(text))).grown(TEXT_PADDING)
    in_sight = Rect(*map(max, box[:2], canvas[:2]), *map(min, box[2:], canvas[2:]))
    layout = TextLayout(lines_of(text, FONT, math.inf), FONT, corner)
    commit = partial(writing.typed, session, draft)
    field = Field(draft.opened.text, commit, layout.index_at, True, layout.caret_after)
    gui.add(Hotspot(writing.FIELD, in_sight, field=field, in_tab_order=False))
    if editing and box.meets(canvas):
        editing.field = field._replace(text=editing.field.text)
        with gui.painter.clipped(canvas):
            gui.painter.rounded(box, 5, Ink(gui.theme.first, 1.0, 1.6))
            for line in layout.lines:
                draw_selection(gui, editing, line, layout.place_of(line.start), FONT)
            x, y = layout.place_of(editing.editor.caret)
            gui.painter.fill(Rect(x - 0.7, y - 10, x + 0.7, y + 10), gui.theme.ink)


def color_bar_box(session: Session, canvas: Rect) -> Rect | None:
    """Above the hint and off the grid's numbers, while annotations are drawn or selected."""
    is_wanted = session.toolbox.tool in ANNOTATING_TOOLS or session.editor.annotations
    if not is_wanted or session.presenting:
        return None
    view, half = session.camera.viewport, SWATCH_PITCH * len(COLORS) // 2 + 4
    x, bottom = round(view.center.x), min(view.bottom - 28, canvas.bottom - 62)
    return Rect(x - half, bottom - 32, x + half, bottom)


def draw_color_bar(gui: Gui, session: Session, canvas: Rect) -> None:
    box = color_bar_box(session, canvas)
    if box is None or session.editor.preview:
        return
    colors = {session.scene.annotations[index].color for index in session.editor.annotations}
    if session.toolbox.tool in ANNOTATING_TOOLS:
        colors = {session.toolbox.color}
    card(gui, box)
    gui.block("color-bar", box)
    for place, (title, color) in enumerate(COLORS.items()):
        at = Pixel(box.left + 4 + (place + 0.5) * SWATCH_PITCH, box.center.y)
        click = partial(recolour_annotations, session, color)
        ink = Ink(gui.theme.color_for(color, gui.theme.ink))
        swatch(gui, f"ink:{title}", at, ink, colors == {color}, click, title)
