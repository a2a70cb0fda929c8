"""The view, the overlays and the step-through."""

from dataclasses import replace

from app.document import edits
from app.document.scene import Overlay, Scene
from app.document.shaping import on_grid
from app.explain.pair.verdicts import collision_of
from app.render.pixels import Pixel
from app.render.theme import THEMES
from app.ui.actions.changing import change_each
from app.ui.session import Session
from app.ui.tools.surroundings import Surroundings
from geometry import Box, Vec
from geometry.queries.points import centroid

CONTACT_PIXELS = 120


def zoom(session: Session, factor: float, about: Pixel | None = None) -> None:
    camera = session.camera
    session.viewer.aim(camera.zoomed(factor, about or camera.viewport.center))


def zoom_to_contact(session: Session) -> None:
    """Close in until the gap or the depth is plain to see."""
    collision = collision_of(session.story)
    assert collision is not None and collision.witnesses is not None
    camera = replace(session.camera, center=Box.around(collision.witnesses).center)
    size = collision.depth or collision.distance
    factor = min(CONTACT_PIXELS / camera.zoom / size, 1e30) if size else 8
    session.viewer.aim(camera.zoomed(factor, camera.viewport.center))


def pan(session: Session, pixels: Pixel) -> None:
    session.viewer.aim(session.camera.panned(pixels))


def next_theme(session: Session) -> None:
    names = list(THEMES)
    name = names[(names.index(session.theme.name) + 1) % len(names)]
    if session.presenting:
        session.classroom.present_in(THEMES[name])
    else:
        session.preferences.choose_theme(name)


def flip_y(session: Session) -> None:
    session.editor.change(replace(session.scene, y_down=not session.scene.y_down))


def overlay_is_on(session: Session, overlay: Overlay) -> bool:
    scene = session.scene
    if overlay is Overlay.SWEEP and not any(item.moves for item in scene.in_focus):
        return False
    return overlay in scene.overlays


def toggle_overlay(session: Session, overlay: Overlay) -> None:
    scene = session.scene
    if overlay is Overlay.SWEEP and _can_be_given_motion(scene):
        _give_motion(session)
        return
    session.editor.change(replace(scene, overlays=scene.overlays ^ {overlay}))
    if overlay in (Overlay.MINKOWSKI, Overlay.FREE_AXIS, Overlay.ALL_AXES):
        session.viewer.refit()


def _can_be_given_motion(scene: Scene) -> bool:
    return scene.chosen_pair is not None and not any(i.moves or i.ray for i in scene.in_focus)


def _give_motion(session: Session) -> None:
    """A sweep needs a motion: start with one towards the other shape."""
    scene, step = session.scene, session.camera.grid_step
    first, *others = sorted(scene.in_focus, key=lambda i: i.name not in session.editor.selection)
    second = others[0] if others else Surroundings(scene, [first.name]).partner_for(first.shape)
    assert second is not None
    way = (centroid(second.shape) - centroid(first.shape)) * 1.5
    motion = on_grid(way, step)
    session.editor.change(
        edits.with_motion(scene, first.name, motion if motion.length else Vec(step, 0))
    )
    session.viewer.refit()
    session.notices.say("Drag the tip of the arrow to change the motion, and ↻ to add a spin.")


def remove_motion(session: Session) -> None:
    items = session.editor.selected or session.scene.in_focus
    change_each(session, "Stopping", items, lambda item: replace(item, motion=None, spin=0.0))


def turn_free_axis(session: Session, degrees: float) -> None:
    scene = session.scene
    overlays = scene.overlays | {Overlay.FREE_AXIS}
    turned = replace(scene, free_axis=degrees % 360, overlays=overlays)
    session.editor.change(turned, run="free axis")


def step_position(session: Session) -> tuple[int, int]:
    """The step on show, and the last that can be reached."""
    last = session.story.steps[-1]
    return min(session.scene.step or last, last), last


def go_to_step(session: Session, step: int | None) -> None:
    """None leaves the step-through, unless a lesson's page stops short of the answer."""
    was_stepping = session.scene.step is not None
    _, count = step_position(session)
    scope = session.scene.scope
    step = scope.last_step if step is None else max(step, session.story.steps[0])
    session.editor.look(replace(session.scene, step=step))
    if step is None:
        session.player.stop()
    else:
        session.player.begin_step(session.host.now())
        if step >= count:
            session.player.pause()
    if was_stepping != (step is not None):
        session.viewer.refit()


def step_forward(session: Session) -> None:
    """From the finished answer, forward starts at the beginning."""
    position, count = step_position(session)
    if not session.scene.scope.shows("steps"):
        return
    if session.scene.step is None:
        go_to_step(session, 1)
    elif position < count or session.scene.scope.last_step is None:
        go_to_step(session, position + 1 if position < count else None)


def step_back(session: Session) -> None:
    if session.scene.scope.shows("steps"):
        go_to_step(session, step_position(session)[0] - 1)
        session.player.stop()


def toggle_play(session: Session) -> None:
    position, count = step_position(session)
    if session.player.playing:
        session.player.pause()
    elif session.scene.scope.shows("steps"):
        session.player.play()
        go_to_step(session, position + 1 if position < count else 1)
