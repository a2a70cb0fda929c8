"""What only the editor draws over the canvas: hover, selection, handles, snaps and messages."""

from app.explain.roles import Role
from app.render.painter import Ink
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.text import BODY, SMALL, shrunk, text_width, wrap
from app.ui.session import Session
from app.ui.tools.gesture import Gesture
from app.ui.tools.picking import TURN_HANDLE_RISE, Target, handles, selection_frame
from app.ui.widgets.gui import Gui, Hotspot

MOST_HIGHLIGHTED = 200


def draw_editing(gui: Gui, session: Session, hover: Target | None, gesture: Gesture | None) -> None:
    painter, theme, camera, scene = gui.painter, gui.theme, session.camera, session.scene
    pen = Pen(painter, camera)
    busy = gesture is not None and gesture.dragging
    if hover and hover.kind in ("body", "rim") and hover.name in scene.index_of:
        pen.shape(scene.item(hover.name).shape, Ink(_color(session, hover.name), 0.25, 7.0))
    if len(session.editor.selection) > 1 or (
        session.editor.selection and not session.editor.movable
    ):
        for item in session.editor.selected[:MOST_HIGHLIGHTED]:
            if camera.screen_box(item.shape.bounds).meets(pen.bounds):
                pen.shape(item.shape, Ink(theme.first, 0.3, 5.0))
    if not busy and session.toolbox.tool == "select":
        _draw_handles(gui, session)
    if session.editor.vertex is not None:
        at = camera.to_screen(session.editor.selected[0].shape.points[session.editor.vertex])
        if pen.bounds.contains(at):
            painter.circle(at, 5.5, Ink(_color(session, session.editor.selection[0])))
    if hover and hover.at and (not hover.name or hover.name in scene.index_of):
        color = _color(session, hover.name) if hover.name else theme.ink
        painter.circle(hover.at, 12, Ink(color, 0.2))
        if hover.kind in ("vertex", "rim"):
            painter.circle(hover.at, 5.5, Ink(color))
    if gesture and gesture.marquee:
        painter.fill(gesture.marquee, theme.first, 0.07)
        painter.rounded(gesture.marquee, 0, Ink(theme.first, 0.7, 1.0))
    if gesture and gesture.snap and gesture.snap.label:
        snap = gesture.snap
        if snap.guide:
            pen.stroke(snap.guide, Ink(theme.good, 0.35, 7.0))
        if pen.bounds.contains(at := camera.to_screen(snap.at)):
            painter.circle(at, 10, Ink(theme.good, 1.0, 1.6))


def _color(session: Session, name: str) -> int:
    pair = [item.name for item in session.scene.in_focus]
    if name in pair:
        return session.theme.palette(session.scene)[(Role.A, Role.B)[pair.index(name)]]
    return session.theme.color_for(session.scene.item(name).color, session.theme.other)


def _draw_handles(gui: Gui, session: Session) -> None:
    painter, theme = gui.painter, gui.theme
    pen, paper, line = Pen(painter, session.camera), Ink(theme.canvas), Ink(theme.muted, 0.45, 1.0)
    if frame := selection_frame(session):
        for index, corner in enumerate(frame.corners):
            pen.pixel_line(frame.corners[index - 1], corner, line)
        top = Pixel(frame.center.x, frame.top)
        pen.pixel_line(top, top - Pixel(0, TURN_HANDLE_RISE), line)
    for handle in handles(session):
        at = handle.at
        if at is None or not session.camera.viewport.contains(at):
            continue
        color = _color(session, handle.name) if handle.name else theme.muted
        if handle.kind == "scale":
            for ink in (paper, Ink(color, 1.0, 1.2)):
                painter.rounded(Rect.centered(at, 4), 2, ink)
        elif handle.kind == "split":
            painter.circle(at, 5.5, paper)
            for arm in (Pixel(3.5, 0), Pixel(0, 3.5)):
                painter.line(at - arm, at + arm, Ink(color, 1.0, 1.3))
        elif handle.kind in ("motion", "pivot"):
            painter.circle(at, 8, Ink(color, 0.6, 1.4))
        elif handle.kind == "spin" and session.camera.viewport.grown(-8).contains(at):
            painter.circle(at, 9, paper)
            painter.text("↻", *at, BODY, color, "center")
            painter.circle(at, 9, Ink(color, 0.6, 1.2))
        else:
            painter.circle(at, 4.6, paper)
            painter.circle(at, 4.6, Ink(color, 1.0, 1.9 if handle.name else 1.2))


def hint_box(hint: str, canvas: Rect) -> Rect:
    half = min(text_width(hint, SMALL) / 2 + 14, canvas.width / 2 - 4)
    return Rect(
        canvas.center.x - half, canvas.bottom - 54, canvas.center.x + half, canvas.bottom - 28
    )


def draw_hint(gui: Gui, hint: str, canvas: Rect) -> None:
    box = hint_box(hint, canvas)
    gui.painter.rounded(box, 13, Ink(gui.theme.raised, 0.94))
    gui.painter.text(
        hint, *box.center, shrunk(hint, SMALL, box.width - 12, 8), gui.theme.muted, "center"
    )


def draw_notice(gui: Gui, session: Session, canvas: Rect) -> None:
    """The latest message, above the progress of slow work."""
    bottom = canvas.bottom - 28
    if status := session.tasks.status:
        bottom = _draw_message(gui, status, gui.theme.ink, canvas, bottom).top - 6
    if notice := session.notices.current:
        color = gui.theme.wrong if notice.is_error else gui.theme.ink
        box = _draw_message(gui, notice.text, color, canvas, bottom)
        gui.add(Hotspot("notice", box, session.notices.dismiss, in_tab_order=False))


def _draw_message(gui: Gui, text: str, color: int, canvas: Rect, bottom: float) -> Rect:
    lines = wrap(text, BODY, min(canvas.width - 56, 680))[:8]
    half = max(text_width(line, BODY) for line in lines) / 2 + 16
    box = Rect(
        canvas.center.x - half, bottom - 19 * len(lines) - 16, canvas.center.x + half, bottom
    )
    gui.painter.rounded(box, 9, Ink(color))
    for index, line in enumerate(lines):
        gui.painter.text(line, box.left + 16, box.top + 17.5 + 19 * index, BODY, gui.theme.panel)
    return box
