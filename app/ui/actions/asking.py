"""Choosing the question: one pair, one shape against all, a ray, or the broad phase."""

from dataclasses import replace

from app.document import edits
from app.document.scene import Item, Scene
from app.ui.session import Session
from app.ui.tools.surroundings import Surroundings


def mover_of(scene: Scene) -> Item | None:
    return scene.probe if scene.probe and not scene.probe.ray else None


def ask_pair(session: Session) -> None:
    """A mover is paired with the shape that it meets or is nearest to."""
    scene, mover = _without_broad_phase(session.scene), mover_of(session.scene)
    assert scene.chosen_pair is not None
    first, second = scene.chosen_pair
    paired = edits.focused(scene, first.name, second.name)
    if mover and not session.inspection.pair_held:
        paired = Surroundings(scene, [mover.name]).follow(paired, mover.name)
    _ask(session, paired)


def ask_against_all(session: Session) -> None:
    """For the selected shape, or else the scene's mover or the first of its pair."""
    scene = session.scene
    assert scene.chosen_pair is not None
    selected = next((item.name for item in session.editor.selected if not item.ray), None)
    choose_probe(session, selected or scene.mover or scene.chosen_pair[0].name)


def toggle_against_all(session: Session) -> None:
    """With one other shape selected, that shape takes the mover's place."""
    mover, selected = mover_of(session.scene), session.editor.selected
    wants_another = len(selected) == 1 and not selected[0].ray and selected[0] != mover
    (ask_against_all if mover is None or wants_another else ask_pair)(session)


def ask_ray(session: Session) -> None:
    selected = [item for item in session.editor.selected if item.ray]
    choose_probe(session, (selected or session.scene.rays)[0].name)


def choose_probe(session: Session, name: str) -> None:
    _ask(session, edits.probing(_without_broad_phase(session.scene), name))


def ask_broad_phase(session: Session) -> None:
    if not session.scene.asks_broad_phase:
        _ask(session, replace(session.scene, method="grid", claim=None))
        session.viewer.refit()


def _without_broad_phase(scene: Scene) -> Scene:
    return replace(scene, method=None) if scene.asks_broad_phase else scene


def _ask(session: Session, scene: Scene) -> None:
    """An undo step, since the old question's engine's answer goes with it."""
    if scene != session.scene:
        session.editor.change(replace(scene, step=None))
