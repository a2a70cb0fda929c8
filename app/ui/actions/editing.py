"""Changing the selected shapes and annotations from keys, menus and fields."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.document import annotating, edits, shaping
from app.document.annotations import Annotation
from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.explain.switches import TITLES
from app.explain.wording import brief
from app.render.pixels import Pixel
from app.ui.actions import writing
from app.ui.actions.changing import change_each, each, edit, reshape
from app.ui.actions.focus import follow_selection
from app.ui.session import Session
from app.ui.tools.annotation_picking import only_selected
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
    if _names_in_focus(before) != _names_in_focus(after) and not _focus_is_in_sight(session):
        session.viewer.show(None)  # The view went with the step, as it does with a paste.
    if (before.items, before.annotations) == (after.items, after.annotations):
        switched = [f"“{TITLES[overlay]}”" for overlay in before.overlays ^ after.overlays]
        changed = [
            words for key, words in _SETTINGS.items() if getattr(before, key) != getattr(after, key)
        ]
        session.notices.say(f"{verb} {next(iter(switched + changed), 'a change of view')}.")
    elif (notice := session.notices.current) and not notice.is_error:
        session.notices.dismiss()  # It would seem to be about this step.


def _names_in_focus(scene: Scene) -> set[str]:
    return {item.name for item in scene.in_focus}


def _focus_is_in_sight(session: Session) -> bool:
    focus, visible = session.scene.in_focus, session.camera.visible
    return not focus or any(visible.meets(item.shape.bounds) for item in focus)


def add(session: Session, items: list[Item]) -> None:
    """Add shapes as one step, and select them."""
    session.editor.change(edits.added(session.scene, items))
    select_last(session, len(items))


def select_last(session: Session, shapes: int, annotations: int = 0) -> None:
    items, count = session.scene.items, len(session.scene.annotations)
    names = (item.name for item in items[len(items) - shapes :])
    session.editor.select(names, annotations=range(count - annotations, count))
    follow_selection(session)


def place_default_shape(session: Session) -> None:
    middle = shaping.on_grid(session.camera.center, session.camera.grid_step)
    item = new_item(session, edits.spare_name(session.scene), default_shape(session, middle))
    session.editor.change(edits.drawn(session.scene, item))
    select_last(session, 1)
    session.toolbox.choose("select")


def offset_copies(session: Session, items: list[Item]) -> list[Item]:
    return list(map(_copier(session), items))


def copy_offset(session: Session) -> Vec:
    step = session.camera.grid_step
    return session.camera.world_direction(Pixel(step, step))


def selected_annotations(session: Session) -> tuple[Annotation, ...]:
    return tuple(session.scene.annotations[index] for index in session.editor.annotations)


def _copier(session: Session) -> Callable[[Item], Item]:
    offset = copy_offset(session)
    return lambda item: replace(
        edits.with_shape(item, item.shape.moved(offset)), locked=False, body=""
    )


def duplicate(session: Session) -> None:
    items, copy = session.editor.selected, _copier(session)
    annotations = [one.moved(copy_offset(session)) for one in selected_annotations(session)]

    def with_copies(scene: Scene) -> Scene:
        return annotating.added(edits.added(scene, each(items, copy)), annotations)

    edit(
        session,
        "Duplicating",
        with_copies,
        partial(select_last, session, len(items), len(annotations)),
    )


def delete(session: Session) -> None:
    """The selected vertex, or else all that is selected."""
    annotations = session.editor.annotations
    items = session.editor.movable if annotations else _unlocked(session)
    vertex = session.editor.vertex
    if vertex is not None and items[0].shape.closed:
        smaller = shaping.without_vertex(items[0].shape, vertex)
        session.editor.change(edits.with_shapes(session.scene, {items[0].name: smaller}))
        session.editor.select_vertex(None)
    else:
        scene = annotating.removed(session.scene, annotations)
        session.editor.select(session.editor.selection)
        session.editor.change(
            edits.removed(scene, [item.name for item in items]) if items else scene
        )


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
    annotations, vertex = session.editor.annotations, session.editor.vertex
    items = session.editor.movable if annotations else _unlocked(session)
    offset = session.camera.world_direction(direction) * (cells * session.camera.grid_step)
    solid = session.toolbox.solid and len(items) == 1 and items[0].is_solid
    obstacles = Surroundings(session.scene, [items[0].name]) if solid else None

    def moved(shape: Shape) -> Shape:
        if vertex is not None:
            return shaping.with_vertex(shape, vertex, shape.points[vertex] + offset)
        return obstacles.slid(shape, offset) if obstacles else shape.moved(offset)

    def move_all(scene: Scene) -> Scene:
        changed = each(items, lambda item: edits.with_shape(item, moved(item.shape)))
        scene = edits.with_items(scene, changed) if items else scene
        return annotating.moved(scene, annotations, offset)

    edit(session, "Moving", move_all)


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


def recolour_annotations(session: Session, color: str | None) -> None:
    """The selected ones, and those drawn from now on."""
    session.toolbox.choose_color(color)
    if session.toolbox.tool == "select":
        recoloured = partial(replace, color=color)
        session.editor.change(
            annotating.changed(session.scene, session.editor.annotations, recoloured)
        )


def can_edit_text(session: Session) -> bool:
    return only_selected(session, "text") is not None


def edit_text(session: Session) -> None:
    writing.edit(session, session.editor.annotations[0])


def can_place(session: Session) -> bool:
    return session.toolbox.tool in (*DRAWING_TOOLS, "text") or can_edit_text(session)


def place(session: Session) -> None:
    """What Enter does: the tool's shape or a text in the middle, or else edit the selected text."""
    if session.toolbox.tool in DRAWING_TOOLS:
        place_default_shape(session)
    elif session.toolbox.tool == "text":
        writing.start(session, session.camera.viewport.center)
    else:
        edit_text(session)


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
    session.editor.select(session.scene.index_of, None, range(len(session.scene.annotations)))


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
