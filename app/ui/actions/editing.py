"""Changing the selected shapes from keys, menus and fields."""

from collections.abc import Callable
from dataclasses import replace

from app.document import edits, shaping
from app.document.errors import InputError
from app.document.scene import Item
from app.explain.switches import TITLES
from app.explain.wording import brief
from app.render.pixels import Pixel
from app.ui.actions.focus import follow_selection
from app.ui.session import Session
from app.ui.tools.drawing import default_shape
from app.ui.tools.picking import selection_bounds
from geometry import Circle, Polygon, Shape, Vec
from geometry.queries.repairs import repair
from geometry.queries.sliding import slide
from geometry.results import ProblemKind

DRAWING_TOOLS = ("segment", "polygon", "box", "regular", "circle")
_SETTINGS = {
    "y_down": "the flip of the y axis",
    "touching_hits": "“Touching counts as a hit”",
    "notes": "the change to the notes",
    "mistake": "the choice of mistake",
    "claim": "the change to your engine's answer",
    "free_axis": "the turn of the free axis",
    "pair": "the choice of pair",
}


def undo(session: Session) -> None:
    _travel(session, session.document.history.undo, "Undid")


def redo(session: Session) -> None:
    _travel(session, session.document.history.redo, "Redid")


def _travel(session: Session, step: Callable[[], None], verb: str) -> None:
    """A step that moves no shape is easy to miss, so it is named."""
    before = session.scene
    step()
    session.tidy_selection()
    after = session.scene
    if before.items == after.items:
        switched = [f"“{TITLES[overlay]}”" for overlay in before.overlays ^ after.overlays]
        changed = [
            words for key, words in _SETTINGS.items() if getattr(before, key) != getattr(after, key)
        ]
        session.say(f"{verb} {next(iter(switched + changed), 'a change of view')}.")


def add(session: Session, items: list[Item]) -> None:
    """Add shapes as one step, and select them."""
    session.change(edits.added(session.scene, items))
    session.select(item.name for item in session.scene.items[-len(items) :])
    follow_selection(session)


def place_default_shape(session: Session) -> None:
    middle = shaping.on_grid(session.camera.center, session.camera.grid_step)
    add(session, [Item(edits.spare_name(session.scene), default_shape(session, middle))])
    session.tool = "select"


def offset_copies(session: Session, items: list[Item]) -> list[Item]:
    step = session.camera.grid_step
    offset = session.camera.world_direction(Pixel(step, step))
    return [replace(item, shape=item.shape.moved(offset), locked=False) for item in items]


def duplicate(session: Session) -> None:
    add(session, offset_copies(session, session.selected))


def delete(session: Session) -> None:
    """The selected vertex, or else the selected shapes."""
    items = _unlocked(session)
    shape = items[0].shape
    if session.vertex is not None and isinstance(shape, Polygon):
        smaller = shaping.without_vertex(shape, session.vertex)
        session.change(edits.with_shapes(session.scene, {items[0].name: smaller}))
        session.vertex = None
    else:
        session.change(edits.removed(session.scene, [item.name for item in items]))


def can_insert_vertex(session: Session) -> bool:
    return len(session.selection) == 1 and not isinstance(session.selected[0].shape, Circle)


def insert_vertex(session: Session) -> None:
    """In the middle of the edge after the selected vertex."""
    (item,), index = _unlocked(session), session.vertex or 0
    larger = shaping.with_vertex_after(item.shape, index, shaping.edge_middle(item.shape, index))
    session.change(edits.with_shapes(session.scene, {item.name: larger}))
    session.vertex = index + 1


def nudge(session: Session, direction: Pixel, cells: float) -> None:
    items, vertex = _unlocked(session), session.vertex
    offset = session.camera.world_direction(direction) * (cells * session.camera.grid_step)
    if vertex is not None:
        _reshape(session, lambda s: shaping.with_vertex(s, vertex, s.points[vertex] + offset))
        return
    if session.solid and len(items) == 1:
        others = [item.shape for item in session.scene.items if item is not items[0]]
        offset = slide(items[0].shape, offset, others)
    _reshape(session, lambda shape: shape.moved(offset))


def turn(session: Session, degrees: float) -> None:
    """Counter-clockwise as seen on screen."""
    _unlocked(session)
    pivot, degrees = selection_bounds(session).center, -degrees if session.scene.y_down else degrees
    _reshape(session, lambda shape: shaping.rotated(shape, pivot, degrees))


def scale(session: Session, factor: float) -> None:
    _unlocked(session)
    pivot = selection_bounds(session).center
    _reshape(session, lambda shape: shaping.scaled(shape, pivot, Vec(factor, factor)))


def toggle_lock(session: Session) -> None:
    set_locked(session, session.selected, bool(session.movable))


def set_locked(session: Session, items: list[Item], locked: bool) -> None:
    session.change(edits.with_items(session.scene, (replace(i, locked=locked) for i in items)))


def recolour(session: Session, items: list[Item], color: str | None) -> None:
    session.change(edits.with_items(session.scene, (replace(item, color=color) for item in items)))


def start_renaming(session: Session) -> None:
    session.select(session.selection[:1])
    session.showing_inspector, session.focus_request = True, "shape:name"


def rename(session: Session, old: str, new: str) -> None:
    new = new.strip()
    selection = [new if name == old else name for name in session.selection]
    session.change(edits.renamed(session.scene, old, new))
    session.select(selection)


def set_shape(session: Session, name: str, shape: Shape) -> None:
    if session.scene.item(name).locked:
        raise InputError(f"{brief(name)} is locked.")
    session.change(edits.with_shapes(session.scene, {name: shape}))


def mend(session: Session, name: str, kind: ProblemKind) -> None:
    mended = repair(session.scene.item(name).shape, kind)
    if mended is None:
        raise InputError(f"{brief(name)} has no obvious repair. Drag its vertices apart.")
    set_shape(session, name, mended)


def select_all(session: Session) -> None:
    session.select(session.scene.index_of)


def select_next_shape(session: Session, step: int) -> None:
    items = session.scene.items
    index = session.scene.index_of[session.selection[-1]] + step if session.selection else 0
    session.select([items[index % len(items)].name])
    follow_selection(session)


def select_next_vertex(session: Session, step: int) -> None:
    """Round the vertices, and then back to the whole shape."""
    count = len(session.selected[0].shape.points)
    index = ((count if session.vertex is None else session.vertex) + step) % (count + 1)
    session.select(session.selection[:1], None if index == count else index)


def _unlocked(session: Session) -> list[Item]:
    if not session.movable:
        raise InputError(f"{brief(session.selection[0])} is locked.")
    return session.movable


def _reshape(session: Session, change: Callable[[Shape], Shape]) -> None:
    session.change(edits.reshaped(session.scene, (i.name for i in session.movable), change))
