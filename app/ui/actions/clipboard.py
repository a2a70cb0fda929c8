"""Copying shapes and reports out, and pasting shapes and coordinates in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.document import annotating, edits
from app.document.annotations import Annotation
from app.document.errors import InputError
from app.document.samples import OPENING_SCENE
from app.document.scene import Item, Scene
from app.explain.numbers import counted
from app.formats import code, scene_json
from app.formats.choices import Choices
from app.formats.files import Opened, open_text
from app.formats.write.options import Progress
from app.render.canvas import CROWD
from app.render.framing import view_of
from app.ui.actions import editing, teaching
from app.ui.actions.asking import mover_of
from app.ui.actions.clipboard_text import COPYING, put_text
from app.ui.actions.focus import follow_selection
from app.ui.actions.pasted import prepared
from app.ui.popups.entries import Entry
from app.ui.popups.finder import Finder
from app.ui.session import Session
from app.ui.state.pasting import PasteReport
from app.ui.state.tasks import Needs
from geometry import Box

SMALLEST_SEEN = 40
"""In pixels."""
MOST_MEASURED = 500
"""To find the bounds of more pasted shapes than this would hold the window."""


def _selection(session: Session) -> Scene:
    return Scene(tuple(session.editor.selected), annotations=editing.selected_annotations(session))


def _copied(scene: Scene) -> str:
    counts = {"shape": len(scene.items), "annotation": len(scene.annotations)}
    return f"Copied {' and '.join(counted(n, noun) for noun, n in counts.items() if n)}."


def copy(session: Session) -> None:
    selection = _selection(session)
    _copy(session, "Copying", partial(scene_json.dumps, selection), _copied(selection))


def cut(session: Session) -> None:
    selection, annotations = _selection(session), session.editor.annotations

    def remove(text: str) -> None:
        put_text(session, text)
        session.notices.say(_copied(selection))
        session.editor.select(selection.index_of, annotations=annotations)
        editing.delete(session)

    session.tasks.run("Cutting", lambda _: scene_json.dumps(selection), remove, slot=COPYING)


def copy_coordinates(session: Session, language: str) -> None:
    """Of the selected shapes, or else of those that the answer depends on."""
    from app.explain.involved import involved  # Most starts never copy code.

    scene, selected = session.scene, tuple(session.editor.selected)

    def write(_: Progress) -> tuple[str, str]:
        items = selected or involved(scene)
        message = f"Copied {counted(len(items), 'shape')} as {language}"
        message += ", without motion or spin." if any(item.moves for item in items) else "."
        return code.write(items, language, scene.y_down), message

    def put(written: tuple[str, str]) -> None:
        session.host.set_clipboard(written[0])
        session.notices.say(written[1])

    session.tasks.run("Copying", write, put, Needs.NOTHING, COPYING)


def choose_language(session: Session) -> None:
    entries = [Entry(name, partial(copy_coordinates, session, name)) for name in code.LANGUAGES]
    session.popups.open(Finder(session, "Copy the coordinates as", entries))


def copy_report(session: Session) -> None:
    scene = session.scene

    def write() -> str:
        from app.formats.write.markdown import report

        return report(scene, None)

    message = "Copied the report as Markdown. A screenshot (S) goes well with it."
    _copy(session, "Copying the report", write, message)


def copy_test(session: Session) -> None:
    scene = session.scene

    def write() -> str:
        from app.formats.write.pytest_file import source

        return source(scene)

    message = "Copied a pytest test. Fill in the marked call to your function."
    _copy(session, "Copying the test", write, message)


def _copy(session: Session, label: str, write: Callable[[], str], message: str) -> None:
    def finish(text: str) -> None:
        put_text(session, text)
        session.notices.say(message)

    session.tasks.run(label, lambda _: write(), finish, Needs.NOTHING, COPYING)


def copy_code(session: Session) -> None:
    method = session.story.analysis.method
    assert method is not None and method.listing is not None
    listing = method.listing
    put_text(session, listing.standalone)
    test = f", and test it: {listing.check_command}" if listing.check_command else "."
    session.notices.say(f"Copied. Save it as {listing.file_name}{test}")


def paste(session: Session) -> None:
    host = session.host

    def read(_: Progress) -> Opened:
        text = host.clipboard()
        if not text or text.isspace():
            raise InputError("There is no text on the clipboard. Copy some coordinates first.")
        return prepared(open_text(text, "Not pasted", choices=Choices(keep_points=True)))

    session.tasks.run("Pasting", read, partial(_add_pasted, session), Needs.DOCUMENT)


def _add_pasted(session: Session, opened: Opened) -> None:
    source, pasted = opened.scene, opened.pasted
    if source.annotations and not (source.items or source.hidden):
        _add_annotations(session, source.annotations)
        return
    if not (source.items or source.hidden):
        raise InputError("it holds no shapes", source="Not pasted")
    # Coordinates, a report or a whole scene file are imported. Shapes copied here are not.
    imported = opened.kind != "scene" or source != Scene(
        source.items, annotations=source.annotations
    )
    if imported:
        teaching.close_lesson(session)
    scene, items = session.scene, list(source.items)
    if imported and scene.items == OPENING_SCENE.items:
        # The untouched sample is not the user's work, and would only be in the way.
        scene = edits.removed(scene, scene.index_of)
    annotations = source.annotations
    present = {item.shape for item in scene.items}
    while not imported and items[0].shape in present:
        present.discard(items[0].shape)
        items = editing.offset_copies(session, items)
        annotations = _offset(session, annotations)

    hidden = edits.added(Scene(scene.hidden), source.hidden).items
    joined = edits.added(replace(scene, claim=None, hidden=hidden), items)
    names = tuple(item.name for item in joined.items[len(scene.items) :])
    if imported:
        joined = _with_settings(joined, source, names, alone=not scene.items)
    session.editor.change(annotating.added(joined, annotations))
    session.inspection.hold_pair(False)
    session.editor.select(
        names, None, range(len(scene.annotations), len(session.scene.annotations))
    )
    in_a_level = len(scene.items) > CROWD
    if imported and in_a_level and len(names) == 1 and mover_of(session.scene):
        session.editor.look(edits.probing(session.scene, names[0]))
    elif len(names) == 1 or not imported:
        follow_selection(session)
    if imported:
        view_stays = bool(scene.items) and _are_well_seen(session, items)
    else:
        view_stays = session.camera.visible.contains(items[0].shape.bounds.center)
    if not view_stays:
        on_their_own = in_a_level and len(items) <= MOST_MEASURED
        session.viewer.show(view_of(_bounds(items), margin=1.0) if on_their_own else None)
    if imported:
        session.editor.select(())
        session.inspection.report_paste(PasteReport.of(pasted, names) if pasted else None)
        session.inspection.show()
        if pasted is None:
            session.notices.say(f"Pasted a scene of {counted(len(names), 'shape')}.")


def _are_well_seen(session: Session, items: list[Item]) -> bool:
    """Whole, and large enough to read, in a view that the user has chosen."""
    if session.viewer.chosen is None or len(items) > MOST_MEASURED:
        return False
    box = _bounds(items)
    is_whole = all(map(session.camera.visible.contains, box.corners))
    is_large = box.longer_side * session.camera.zoom >= SMALLEST_SEEN
    return is_whole and is_large


def _bounds(items: list[Item]) -> Box:
    return Box.enclosing([item.shape.bounds for item in items])


def _add_annotations(session: Session, annotations: tuple[Annotation, ...]) -> None:
    """Beside their originals or, where those are out of sight, in the middle of the view."""
    camera, middle = session.camera, annotations[0].bounds.center
    if not camera.visible.contains(middle):
        annotations = tuple(each.moved(camera.center - middle) for each in annotations)
    present = set(session.scene.annotations)
    while annotations[0] in present:
        present.discard(annotations[0])
        annotations = _offset(session, annotations)
    session.editor.change(annotating.added(session.scene, annotations))
    editing.select_last(session, 0, len(annotations))


def _offset(session: Session, annotations: tuple[Annotation, ...]) -> tuple[Annotation, ...]:
    return tuple(each.moved(editing.copy_offset(session)) for each in annotations)


def _with_settings(scene: Scene, source: Scene, names: tuple[str, ...], alone: bool) -> Scene:
    """Carry over what gives the pasted shapes their meaning. `names` are their new names."""
    if source.focus:
        first, second = (names[source.index_of[item.name]] for item in source.focus)
        scene = replace(edits.focused(scene, first, second), claim=source.claim)
    elif source.probe:
        probe = names[source.index_of[source.probe.name]]
        scene = replace(edits.probing(scene, probe), claim=source.claim)
    doubts = source.doubts if alone else (*scene.doubts, *source.doubts)
    scene = replace(scene, doubts=tuple(dict.fromkeys(doubts)))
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
