"""The step bar: back, play, forward, a scrubber and the caption."""

import math

from app.render.caption import draw_caption
from app.render.painter import Ink
from app.render.pixels import Pixel, Rect
from app.render.text import MONO_SMALL
from app.render.theme import blend
from app.ui.actions import viewing
from app.ui.commands import COMMANDS, bound
from app.ui.panels.bars import command_button
from app.ui.session import Session
from app.ui.widgets.controls import button, width_for
from app.ui.widgets.gui import Gui, Hotspot

MOST_PIPS = 14
SCRUBBER_WIDTH = 126
NARROWEST_CAPTION = 200


def draw_step_bar(gui: Gui, session: Session, box: Rect) -> None:
    if not box.height:
        return
    where = session.story.steps, session.scene.step, session.player.playing
    state = _caption(session), where, session.hides_answers, session.scene.scope, _method(session)
    gui.cached_panel("step-bar", box, state, lambda: _draw(gui, session, box))


def _draw(gui: Gui, session: Session, box: Rect) -> None:
    painter, theme, (left, top, right, bottom) = gui.painter, gui.theme, box
    painter.fill(box, theme.panel)
    painter.rule(Pixel(left, top), Pixel(right, top), theme.border)
    gui.block("step-bar", box)
    x = _draw_controls(gui, session, box) if session.scene.scope.shows("steps") else left + 16
    # The Pair menu leads to the methods too, so the caption comes first.
    if (title := _method(session)) and right - x - width_for(title) >= NARROWEST_CAPTION:
        right -= width_for(title) + 8
        spot = Rect(right, box.center.y - 14, box.right - 8, box.center.y + 14)
        command_button(gui, session, "methods", spot, title, "quiet")
    draw_caption(painter, _caption(session), Rect(x, top, right - 12, bottom), theme)


def _draw_controls(gui: Gui, session: Session, box: Rect) -> float:
    """Returns where they end."""
    left, y = box.left, box.center.y
    command_button(
        gui, session, "step-back", Rect(left + 10, y - 14, left + 38, y + 14), "", "quiet", "back"
    )
    icon = "pause" if session.player.playing else "play"
    play = Rect(left + 41, y - 14, left + 69, y + 14)
    button(gui, "play", play, "", bound(session, "play"), "chip on", COMMANDS["play"].tooltip, icon)
    command_button(
        gui,
        session,
        "step-forward",
        Rect(left + 72, y - 14, left + 100, y + 14),
        "",
        "quiet",
        "forward",
    )

    x = left + 108
    steps = session.story.steps
    position, count = viewing.step_position(session)[0] - steps.start + 1, len(steps)
    if box.width > 680:
        _scrubber(gui, session, Rect(x, y - 12, x + SCRUBBER_WIDTH, y + 12), position, count)
        x += SCRUBBER_WIDTH + 10
    # How many steps there are would give away an early exit.
    counter = f"{position}/{count}"
    if session.hides_answers:
        counter = f"{position if session.scene.step else '–'}/?"
    return x + max(34, gui.painter.text(counter, x, y, MONO_SMALL, gui.theme.muted)) + 10


def _method(session: Session) -> str:
    """The way to the other methods, while the inspector has no tabs for them."""
    scene, method = session.scene, session.story.analysis.method
    if scene.method or scene.step or session.course:
        return ""
    return f"{method.title} ▾" if method and bound(session, "methods") else ""


def _caption(session: Session) -> str:
    return (
        "Predict first: the answers stay hidden until then."
        if session.awaits_prediction
        else session.story.caption
    )


def _scrubber(gui: Gui, session: Session, box: Rect, position: int, count: int) -> None:
    def scrub(at: Pixel) -> None:
        step = max(1, min(count, math.ceil((at.x - box.left) / box.width * count)))
        step += session.story.steps.start - 1
        if step != session.scene.step and count > 1:
            session.player.pause()
            viewing.go_to_step(session, step)

    gui.add(Hotspot("scrubber", box, tooltip="Drag through the steps", drag=scrub))
    painter, theme, y = gui.painter, gui.theme, box.center.y
    ahead = Ink(blend(theme.muted, theme.panel, 0.7))
    if count > MOST_PIPS or session.hides_answers:
        track = Rect(box.left, y - 2.5, box.right, y + 2.5)
        painter.rounded(track, 2.5, ahead)
        painter.rounded(
            track._replace(right=box.left + box.width * position / count), 2.5, Ink(theme.ink)
        )
        return
    pitch = (box.width + 3) / count
    for index in range(count):
        pip = Rect(box.left + index * pitch, y - 2.5, box.left + (index + 1) * pitch - 3, y + 2.5)
        painter.rounded(pip, 2.5, Ink(theme.ink) if index < position else ahead)
