"""Copying shapes and reports out, and pasting shapes and coordinates in."""

from dataclasses import replace

from app.document import edits, shaping
from app.document.errors import InputError
from app.document.samples import OPENING_SCENE
from app.document.scene import Item, Scene
from app.explain.numbers import counted
from app.formats import scene_json
from app.formats.files import open_text
from app.ui.actions import editing
from app.ui.session import Session
from app.ui.state.pasting import PasteReport, Placement
from geometry import ZERO, Box, Vec


def copy(session: Session) -> None:
    session.host.set_clipboard(scene_json.dumps(Scene(tuple(session.selected))))
    session.say(f"Copied {counted(len(session.selection), 'shape')}.")


def cut(session: Session) -> None:
    copy(session)
    session.vertex = None
    editing.delete(session)


def copy_report(session: Session) -> None:
    from app.formats.markdown import report

    session.host.set_clipboard(report(session.scene, None))
    session.say("Copied the report as Markdown. A screenshot (S) goes well with it.")


def copy_test(session: Session) -> None:
    from app.formats.pytest_file import source

    session.host.set_clipboard(source(session.scene))
    session.say("Copied a pytest test. Fill in the marked call to your function.")


def paste(session: Session) -> None:
    text = session.host.clipboard()
    if not text.strip():
        raise InputError("There is no text on the clipboard. Copy some coordinates first.")
    opened = open_text(text, "Not pasted")
    items, pasted = list(opened.scene.items), opened.pasted
    if not items:
        raise InputError("it holds no shapes", source="Not pasted")
    present = {item.shape for item in session.scene.items}
    while pasted is None and items[0].shape in present:
        present.discard(items[0].shape)
        items = editing.offset_copies(session, items)

    # The untouched sample is not the user's work, and would only be in the way.
    if (pasted and session.scene.items == OPENING_SCENE.items) or not session.scene.items:
        session.change(replace(opened.scene, notes=session.scene.notes or opened.scene.notes))
        session.select(())
        names = tuple(session.scene.index_of)
    else:
        session.pair_held = False
        editing.add(session, items, forget_claim=True)
        names = session.selection
        if len(names) > 2:
            session.look(edits.focused(session.scene, *names[:2]))
    bounds = Box.enclosing(item.shape.bounds for item in items)
    if pasted or not session.camera.visible.contains(bounds.center):
        session.viewer.show(None)
    if pasted:
        session.paste = PasteReport.of(pasted, names)
        session.showing_inspector = True
        session.select(())


def place(session: Session, item: Item, position: Vec, degrees: float) -> None:
    """Treat the shape's coordinates as local: turn them about the origin, then move them."""
    assert session.paste is not None
    local = session.paste.placement_of(item).local
    shape = shaping.rotated(local, ZERO, degrees).moved(position)
    editing.set_shape(session, item.name, shape)
    session.paste.placements[shape] = Placement(local, position, degrees)
    session.viewer.show(None)
