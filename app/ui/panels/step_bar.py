"""The step bar: back, play, forward, a scrubber and the caption."""

import math

from app.render.figure import draw_caption
from app.render.painter import Ink
from app.render.pixels import Pixel, Rect
from app.render.text import MONO_SMALL
from app.render.theme import blend
from app.ui.actions import viewing
from app.ui.commands import COMMANDS, bound
from app.ui.panels.bars import command_button
from app.ui.session import Session
from app.ui.widgets.controls import button
from app.ui.widgets.gui import Gui, Hotspot

MOST_PIPS = 14
SCRUBBER_WIDTH = 126


def draw_step_bar(gui: Gui, session: Session, box: Rect) -> None:
    where = viewing.step_position(session), session.scene.step, session.player.playing
    state = _caption(session), where, session.hides_answers
    gui.cached_panel("step-bar", box, state, lambda: _draw(gui, session, box))


def _draw(gui: Gui, session: Session, box: Rect) -> None:
    painter, theme, (left, top, right, _), y = gui.painter, gui.theme, box, box.center.y
    painter.fill(box, theme.panel)
    painter.rule(Pixel(left, top), Pixel(right, top), theme.border)
    gui.block("step-bar", box)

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
    position, count = viewing.step_position(session)
    if box.width > 680:
        _scrubber(gui, session, Rect(x, y - 12, x + SCRUBBER_WIDTH, y + 12), position, count)
        x += SCRUBBER_WIDTH + 10
    # How many steps there are would give away an early exit.
    counter = (
        f"{position}/{count}" if not session.hides_answers else f"{session.scene.step or '–'}/?"
    )
    x += max(34, painter.text(counter, x, y, MONO_SMALL, theme.muted)) + 10
    draw_caption(painter, _caption(session), Rect(x, top, right - 12, box.bottom), theme)


def _caption(session: Session) -> str:
    return (
        "Predict first: the answers stay hidden until then."
        if session.awaits_prediction
        else session.story.caption
    )


def _scrubber(gui: Gui, session: Session, box: Rect, position: int, count: int) -> None:
    def scrub(at: Pixel) -> None:
        step = max(1, min(count, math.ceil((at.x - box.left) / box.width * count)))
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
