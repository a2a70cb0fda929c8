"""Which gesture a press begins."""

from app.document import edits, shaping
from app.explain.wording import brief
from app.ui.actions.focus import follow_selection
from app.ui.events import Pointer
from app.ui.session import Session
from app.ui.tools import dragging
from app.ui.tools.gesture import Gesture
from app.ui.tools.picking import EDGE_REACH, Hovering, Target, body_at
from geometry.lazy import lazily
from geometry.queries.points import nearest_on_outline

with lazily():
    from app.ui.tools import annotating, cropping, drawing, moving

TOOL_HINTS = {
    "hand": "Drag to pan · the wheel zooms",
    "segment": "Drag from one end to the other",
    "polygon": "Click each corner",
    "box": "Drag from corner to corner",
    "regular": "Drag from the centre to a corner",
    "circle": "Drag from the centre to the rim",
    "capsule": "Drag from one end to the other, then drag its rim",
    "point": "Click where it goes",
    "ray": "Drag from its origin to its tip",
    "motion": "Drag from a shape to where it moves in one step",
    "crop": "Drag a frame around what the picture should show",
    "text": "Click where the text starts",
    "arrow": "Drag from the tail to the tip",
    "pen": "Drag to draw · Esc puts the pen down",
}


def begin(session: Session, pointer: Pointer, clicks: int, hovering: Hovering) -> Gesture | None:
    if session.toolbox.tool != "select":
        return _begin_with_tool(session, pointer)
    target = hovering.target(session, pointer.at)
    if target is None:
        return dragging.Marquee(session, pointer)
    if target.kind == "annotation":
        return _begin_on_annotation(session, pointer, target.number, clicks)
    if target.kind == "arrow":
        return annotating.MoveArrowPoint(session, pointer, target.number)
    if clicks == 2 and target.kind in ("body", "split") and _split_edge(session, pointer, target):
        return dragging.MoveVertex(session, pointer, target.name, session.editor.vertex or 0)
    return _begin_on(session, pointer, target)


def _begin_with_tool(session: Session, pointer: Pointer) -> Gesture | None:
    match session.toolbox.tool:
        case "hand":
            return dragging.Pan(session, pointer)
        case "polygon":
            return drawing.DrawPolygon(session, pointer)
        case "text":
            return annotating.Write(session, pointer)
        case "arrow":
            return annotating.DrawArrow(session, pointer)
        case "pen":
            return annotating.DrawStroke(session, pointer)
        case "crop":
            return cropping.DragFrame(session, pointer)
        case "motion":
            item = body_at(session, pointer.at)
            if item is None or item.ray:
                return None
            _grab(session, item.name)
            return moving.SetMotion(session, pointer, item.name, extend=False)
    return drawing.DrawByDragging(session, pointer)


def _begin_on_annotation(
    session: Session, pointer: Pointer, index: int, clicks: int
) -> Gesture | None:
    editor = session.editor
    if clicks == 2 and session.scene.annotations[index].kind == "text":
        return annotating.Write(session, pointer)
    if pointer.shift:
        editor.select(editor.selection, annotations=sorted({*editor.annotations} ^ {index}))
    elif index not in editor.annotations:
        editor.select((), annotations=[index])
    if index not in editor.annotations:
        return None
    if editor.movable:
        return dragging.MoveShapes(session, pointer, None)
    return annotating.MoveAnnotations(session, pointer)


def _begin_on(session: Session, pointer: Pointer, target: Target) -> Gesture | None:
    name = target.name
    if target.kind == "turn":
        return dragging.Turn(session, pointer)
    if target.kind == "scale":
        return dragging.Scale(session, pointer, target.number)
    if target.kind == "motion":
        return moving.SetMotion(session, pointer, name, extend=True)
    if target.kind == "spin":
        return moving.SetSpin(session, pointer, name)
    if target.kind == "pivot":
        return moving.MovePivot(session, pointer, name)
    if target.kind == "split":
        return dragging.MoveVertex(session, pointer, name, target.number, insert=True)
    if target.kind == "vertex":
        _grab(session, name, target.number)
        return dragging.MoveVertex(session, pointer, name, target.number)
    if target.kind == "rim":
        _grab(session, name)
        return dragging.MoveRim(session, pointer, name)

    if name in session.editor.selection and session.editor.selected_count > 1:
        if pointer.shift:
            return dragging.MoveShapes(session, pointer, name, deselects=True)
    else:
        others = (
            [each for each in session.editor.selection if each != name] if pointer.shift else []
        )
        annotations = session.editor.annotations if pointer.shift else ()
        session.editor.select([*others, name], annotations=annotations)
        follow_selection(session)
    if session.scene.item(name).locked:
        session.notices.say(f"{brief(name)} is locked.")
        return None
    return dragging.MoveShapes(session, pointer, name)


def _grab(session: Session, name: str, vertex: int | None = None) -> None:
    session.editor.select([name], vertex)
    follow_selection(session)


def _split_edge(session: Session, pointer: Pointer, target: Target) -> bool:
    """Insert a vertex where an edge was double-clicked."""
    item, camera = session.scene.item(target.name), session.camera
    point, index = nearest_on_outline(
        shaping.with_radius(item.shape, 0), camera.to_world(pointer.at)
    )
    on_edge = (camera.to_screen(point) - pointer.at).length <= EDGE_REACH
    if item.locked or not on_edge or not item.shape.closed:
        return False
    start, end = item.shape.edges[index]
    # A fraction with few bits puts the vertex exactly on the edge, so the shape stays convex.
    fraction = round(256 * (point - start).length / ((end - start).length or 1)) / 256
    shape = shaping.with_vertex_after(item.shape, index, start.towards(end, fraction))
    session.editor.change(edits.with_shapes(session.scene, {item.name: shape}))
    session.editor.select([item.name], index + 1)
    return True
