"""Copying shapes and reports out, and pasting shapes and coordinates in."""

from dataclasses import replace

from app.document import edits, shaping
from app.document.errors import InputError
from app.document.samples import OPENING_SCENE
from app.document.scene import Item, Scene
from app.explain.numbers import counted
from app.formats import scene_json
from app.formats.files import open_text
from app.ui.actions import editing, teaching
from app.ui.actions.focus import follow_selection
from app.ui.session import Session
from app.ui.state.pasting import PasteReport, Placement
from geometry import ZERO, Vec


def copy(session: Session) -> None:
    session.host.set_clipboard(scene_json.dumps(Scene(tuple(session.editor.selected))))
    session.notices.say(f"Copied {counted(len(session.editor.selection), 'shape')}.")


def cut(session: Session) -> None:
    copy(session)
    session.editor.select_vertex(None)
    editing.delete(session)


def copy_report(session: Session) -> None:
    from app.formats.write.markdown import report

    session.host.set_clipboard(report(session.scene, None))
    session.notices.say("Copied the report as Markdown. A screenshot (S) goes well with it.")


def copy_test(session: Session) -> None:
    from app.formats.write.pytest_file import source

    session.host.set_clipboard(source(session.scene))
    session.notices.say("Copied a pytest test. Fill in the marked call to your function.")


def copy_code(session: Session) -> None:
    method = session.story.analysis.method
    assert method is not None and method.listing is not None
    listing = method.listing
    session.host.set_clipboard(listing.standalone)
    session.notices.say(
        f"Copied. Save it as {listing.file_name}, and test it: {listing.check_command}"
    )


def paste(session: Session) -> None:
    text = session.host.clipboard()
    if not text.strip():
        raise InputError("There is no text on the clipboard. Copy some coordinates first.")
    opened = open_text(text, "Not pasted")
    source, pasted = opened.scene, opened.pasted
    if not source.items:
        raise InputError("it holds no shapes", source="Not pasted")
    # Coordinates, a report or a whole scene file are imported. Shapes copied here are not.
    imported = opened.kind != "scene" or source != Scene(source.items)
    if imported:
        teaching.close_lesson(session)
    scene, items = session.scene, list(source.items)
    if imported and scene.items == OPENING_SCENE.items:
        # The untouched sample is not the user's work, and would only be in the way.
        scene = edits.removed(scene, scene.index_of)
    present = {item.shape for item in scene.items}
    while not imported and items[0].shape in present:
        present.discard(items[0].shape)
        items = editing.offset_copies(session, items)

    joined = edits.added(replace(scene, claim=None), items)
    names = tuple(item.name for item in joined.items[len(scene.items) :])
    if imported:
        joined = _with_settings(joined, source, names, alone=not scene.items)
    session.editor.change(joined)
    session.inspection.hold_pair(False)
    session.editor.select(names)
    if len(names) == 1 or not imported:
        follow_selection(session)
    if imported or not session.camera.visible.contains(items[0].shape.bounds.center):
        session.viewer.show(None)
    if imported:
        session.editor.select(())
        session.inspection.report_paste(PasteReport.of(pasted, names) if pasted else None)
        session.inspection.show()
        if pasted is None:
            session.notices.say(f"Pasted a scene of {counted(len(names), 'shape')}.")


def _with_settings(scene: Scene, source: Scene, names: tuple[str, ...], alone: bool) -> Scene:
    """Carry over what gives the pasted shapes their meaning. `names` are their new names."""
    if source.focus:
        first, second = (names[source.index_of[item.name]] for item in source.focus)
        scene = replace(edits.focused(scene, first, second), claim=source.claim)
    if not alone:
        return scene
    return replace(
        scene,
        step=None,
        y_down=scene.y_down or source.y_down,
        touching_hits=scene.touching_hits and source.touching_hits,
        mistake=source.mistake or scene.mistake,
        notes=scene.notes or source.notes,
    )


def place(session: Session, item: Item, position: Vec, degrees: float) -> None:
    """Treat the shape's coordinates as local: turn them about the origin, then move them."""
    assert session.inspection.paste is not None
    local = session.inspection.paste.placement_of(item).local
    shape = shaping.rotated(local, ZERO, degrees).moved(position)
    editing.set_shape(session, item.name, shape)
    session.inspection.paste.note_placement(shape, Placement(local, position, degrees))
    session.viewer.show(None)
