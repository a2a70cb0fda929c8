"""Changing the selected shapes from keys, menus and fields."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.document import edits, shaping
from app.document.errors import InputError
from app.document.scene import Item
from app.explain.switches import TITLES
from app.explain.wording import brief
from app.render.pixels import Pixel
from app.ui.actions.changing import change_each, each, edit, reshape
from app.ui.actions.focus import follow_selection
from app.ui.session import Session
from app.ui.tools.drawing import default_shape, new_item
from app.ui.tools.surroundings import Surroundings
from geometry import Shape, Vec
from geometry.queries.repairs import repair
from geometry.results import ProblemKind

DRAWING_TOOLS = ("segment", "polygon", "box", "regular", "circle", "capsule", "point", "ray")
_SETTINGS = {
    "y_down": "the flip of the y axis",
    "touching_hits": "“Touching counts as a hit”",
    "notes": "the change to the notes",
    "mistake": "the choice of mistake",
    "claim": "the change to your engine's answer",
    "free_axis": "the turn of the free axis",
    "mover": "the test against all",
    "ray": "the choice of ray",
    "pair": "the choice of pair",
}


def undo(session: Session) -> None:
    _undo_or_redo(session, session.editor.undo, "Undid")


def redo(session: Session) -> None:
    _undo_or_redo(session, session.editor.redo, "Redid")


def _undo_or_redo(session: Session, step: Callable[[], None], verb: str) -> None:
    """A step that moves no shape is easy to miss, so it is named."""
    before = session.scene
    step()
    after = session.scene
    if before.items == after.items:
        switched = [f"“{TITLES[overlay]}”" for overlay in before.overlays ^ after.overlays]
        changed = [
            words for key, words in _SETTINGS.items() if getattr(before, key) != getattr(after, key)
        ]
        session.notices.say(f"{verb} {next(iter(switched + changed), 'a change of view')}.")


def add(session: Session, items: list[Item]) -> None:
    """Add shapes as one step, and select them."""
    session.editor.change(edits.added(session.scene, items))
    _select_last(session, len(items))


def _select_last(session: Session, count: int) -> None:
    session.editor.select(item.name for item in session.scene.items[-count:])
    follow_selection(session)


def place_default_shape(session: Session) -> None:
    middle = shaping.on_grid(session.camera.center, session.camera.grid_step)
    add(
        session,
        [new_item(session, edits.spare_name(session.scene), default_shape(session, middle))],
    )
    session.toolbox.choose("select")


def offset_copies(session: Session, items: list[Item]) -> list[Item]:
    return list(map(_copier(session), items))


def _copier(session: Session) -> Callable[[Item], Item]:
    step = session.camera.grid_step
    offset = session.camera.world_direction(Pixel(step, step))
    return lambda item: replace(edits.with_shape(item, item.shape.moved(offset)), locked=False)


def duplicate(session: Session) -> None:
    items, copy = session.editor.selected, _copier(session)
    select_copies = partial(_select_last, session, len(items))
    edit(session, "Duplicating", lambda scene: edits.added(scene, each(items, copy)), select_copies)


def delete(session: Session) -> None:
    """The selected vertex, or else the selected shapes."""
    items = _unlocked(session)
    vertex = session.editor.vertex
    if vertex is not None and items[0].shape.closed:
        smaller = shaping.without_vertex(items[0].shape, vertex)
        session.editor.change(edits.with_shapes(session.scene, {items[0].name: smaller}))
        session.editor.select_vertex(None)
    else:
        session.editor.change(edits.removed(session.scene, [item.name for item in items]))


def can_insert_vertex(session: Session) -> bool:
    selected = session.editor.selected
    return len(selected) == 1 and len(selected[0].shape.points) > 1 and not selected[0].ray


def insert_vertex(session: Session) -> None:
    """In the middle of the edge after the selected vertex."""
    (item,), index = _unlocked(session), session.editor.vertex or 0
    larger = shaping.with_vertex_after(item.shape, index, shaping.edge_middle(item.shape, index))
    session.editor.change(edits.with_shapes(session.scene, {item.name: larger}))
    session.editor.select_vertex(index + 1)


def nudge(session: Session, direction: Pixel, cells: float) -> None:
    items, vertex = _unlocked(session), session.editor.vertex
    offset = session.camera.world_direction(direction) * (cells * session.camera.grid_step)
    solid = session.toolbox.solid and len(items) == 1 and items[0].is_solid
    obstacles = Surroundings(session.scene, [items[0].name]) if solid else None

    def moved(shape: Shape) -> Shape:
        if vertex is not None:
            return shaping.with_vertex(shape, vertex, shape.points[vertex] + offset)
        return obstacles.slid(shape, offset) if obstacles else shape.moved(offset)

    reshape(session, "Moving", items, moved)


def turn(session: Session, degrees: float) -> None:
    """Counter-clockwise as seen on screen."""
    items, pivot = _unlocked(session), session.editor.movable_bounds.center
    degrees = -degrees if session.scene.y_down else degrees
    reshape(session, "Turning", items, lambda shape: shaping.rotated(shape, pivot, degrees))


def scale(session: Session, factor: float) -> None:
    items, pivot = _unlocked(session), session.editor.movable_bounds.center
    factors = Vec(factor, factor)
    reshape(session, "Scaling", items, lambda shape: shaping.scaled(shape, pivot, factors))


def toggle_lock(session: Session) -> None:
    set_locked(session, session.editor.selected, bool(session.editor.movable))


def set_locked(session: Session, items: list[Item], locked: bool) -> None:
    label = "Locking" if locked else "Unlocking"
    change_each(session, label, items, lambda item: replace(item, locked=locked))


def set_item(session: Session, item: Item) -> None:
    """In place of the one with its name."""
    _refuse_if_locked(item)
    session.editor.change(edits.with_items(session.scene, [item]))


def set_spin(session: Session, item: Item, degrees: float) -> None:
    _refuse_if_locked(item)
    session.editor.change(edits.with_spin(session.scene, item.name, degrees))


def recolour(session: Session, items: list[Item], color: str | None) -> None:
    change_each(session, "Colouring", items, lambda item: replace(item, color=color))


def start_renaming(session: Session) -> None:
    session.editor.select(session.editor.selection[:1])
    session.inspection.show()
    session.popups.request_focus("shape:name")


def rename(session: Session, old: str, new: str) -> None:
    new = new.strip()
    selection = [new if name == old else name for name in session.editor.selection]
    session.editor.change(edits.renamed(session.scene, old, new))
    session.editor.select(selection)


def set_shape(session: Session, name: str, shape: Shape) -> None:
    _refuse_if_locked(session.scene.item(name))
    session.editor.change(edits.with_shapes(session.scene, {name: shape}))


def repair_shape(session: Session, name: str, kind: ProblemKind) -> None:
    item = session.scene.item(name)
    _refuse_if_locked(item)

    def repaired(shape: Shape) -> Shape:
        if (result := repair(shape, kind)) is None:
            raise InputError(f"{brief(name)} has no obvious repair. Drag its vertices apart.")
        return result

    reshape(session, "Repairing", [item], repaired)


def select_all(session: Session) -> None:
    session.editor.select(session.scene.index_of)


def select_next_shape(session: Session, step: int) -> None:
    items = session.scene.items
    index = (
        session.scene.index_of[session.editor.selection[-1]] + step
        if session.editor.selection
        else 0
    )
    session.editor.select([items[index % len(items)].name])
    follow_selection(session)


def select_next_vertex(session: Session, step: int) -> None:
    """Through the vertices in turn, and then back to the whole shape."""
    count = len(session.editor.selected[0].shape.points)
    index = ((count if session.editor.vertex is None else session.editor.vertex) + step) % (
        count + 1
    )
    session.editor.select(session.editor.selection[:1], None if index == count else index)


def _refuse_if_locked(item: Item) -> None:
    if item.locked:
        raise InputError(f"{brief(item.name)} is locked.")


def _unlocked(session: Session) -> list[Item]:
    if not session.editor.movable:
        raise InputError(f"{brief(session.editor.selection[0])} is locked.")
    return session.editor.movable
