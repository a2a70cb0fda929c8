"""The pair in focus, and what can be done with it."""

from dataclasses import replace

from app.document import edits
from app.ui.session import Session
from app.ui.tools.surroundings import Surroundings
from geometry.lazy import lazily

with lazily():
    from app.document.claims import Asked, parse_claim


def pair_follows_selection(session: Session) -> bool:
    """An engine's answer belongs to its pair, so it holds that pair in focus."""
    return not session.inspection.pair_held and session.scene.claim is None


def follow_selection(session: Session) -> None:
    """One selected shape is paired with its nearest, and two with each other."""
    scene, names = session.scene, session.editor.selection
    if not pair_follows_selection(session):
        return
    if len(names) == 1:
        session.editor.look(Surroundings(scene, names, session.hold).follow(scene, names[0]))
    elif len(names) == 2 and (rays := [name for name in names if scene.item(name).ray]):
        session.editor.look(edits.probing(scene, rays[-1]))  # A ray is never one of a pair.
    elif len(names) == 2 and set(names) != {item.name for item in scene.focus or ()}:
        session.editor.look(edits.focused(scene, *names))


def choose(session: Session, position: int, name: str) -> None:
    """Make the named shape the first or second of the pair, and hold the pair."""
    pair = [item.name for item in session.scene.focus or ()]
    if name == pair[1 - position]:
        pair.reverse()
    pair[position] = name
    session.editor.change(edits.focused(session.scene, *pair))
    session.inspection.hold_pair(True)


def swap(session: Session) -> None:
    session.editor.change(edits.swapped(session.scene))


def toggle_touching_hits(session: Session) -> None:
    session.editor.change(replace(session.scene, touching_hits=not session.scene.touching_hits))


def ask_for_claim(session: Session) -> None:
    session.inspection.show()
    session.inspection.ask_for_claim(True)
    session.popups.request_focus("claim")


def set_claim(session: Session, text: str) -> None:
    scene, paste = session.scene, session.inspection.paste
    claim = parse_claim(text, Asked.of(scene))
    if (
        claim
        and paste
        and (scene.probe or any(item.name in paste.names for item in scene.in_focus))
    ):
        claim = replace(claim, rounding=paste.rounding)
    elif claim and scene.claim:
        claim = replace(claim, rounding=scene.claim.rounding)
    session.editor.change(replace(session.scene, claim=claim, step=None))
    session.inspection.ask_for_claim(claim is not None)
    session.viewer.refit()


def set_mistake(session: Session, mistake: str | None) -> None:
    session.editor.change(replace(session.scene, mistake=mistake, step=None))
    session.viewer.refit()
