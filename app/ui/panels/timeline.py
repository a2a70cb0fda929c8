"""A recording's controls: the bar under the canvas, and the list of what the scan found."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from app.explain.numbers import counted
from app.render.caption import draw_caption
from app.render.painter import Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.sheet import Sheet
from app.render.text import BODY, MONO, MONO_SMALL, elide, text_width
from app.render.theme import Theme, blend
from app.ui.actions import replaying
from app.ui.commands import COMMANDS, bound
from app.ui.panels.bars import command_button
from app.ui.panels.rows import button_row
from app.ui.session import Session
from app.ui.state.timeline import SPEEDS, Timeline
from app.ui.widgets.controls import button, focus_ring
from app.ui.widgets.gui import Gui, Hotspot

if TYPE_CHECKING:
    from app.scan import Event

ALL_CLEAR = "No tunnelling, seam, undone push or wrong answer."
NO_TUNNELS = "No tunnelling. Log your engine's answers too, to have its pushes checked."
LISTED_EVENTS = 6
MOST_MARKED = 400


def draw_timeline(gui: Gui, session: Session, timeline: Timeline, box: Rect) -> None:
    painter, theme, (left, top, right, _), y = gui.painter, gui.theme, box, box.top + 28
    painter.fill(box, theme.panel)
    painter.rule(Pixel(left, top), Pixel(right, top), theme.border)
    gui.block("step-bar", box)
    if timeline.index < 0:
        painter.text("Waiting for the first frame…", *box.center, BODY, theme.muted, "center")
        return

    back, play, forward = (Rect(left + x, y - 14, left + x + 28, y + 14) for x in (10, 41, 72))
    command_button(gui, session, "step-back", back, "", "quiet", "back")
    icon = "pause" if timeline.playing else "play"
    button(gui, "play", play, "", bound(session, "play"), "chip on", COMMANDS["play"].tooltip, icon)
    command_button(gui, session, "step-forward", forward, "", "quiet", "forward")

    number, last = (timeline.recording.number_at(i) for i in (timeline.index, timeline.last))
    word = "frame " if box.width > 560 else ""
    painter.text(f"{word}{number}", left + 110, y, MONO, theme.ink)
    start = left + 128 + text_width(word + "0" * len(str(max(number, last))), MONO)

    corner = Rect(right - 58, y - 12, right - 12, y + 12)
    if timeline.growing:
        command_button(gui, session, "live", corner, "Live", "chip on" if timeline.live else "chip")
    else:
        command_button(gui, session, "speed", corner, _speed_text(timeline.speed), "chip")
    end = (
        corner.left
        - 22
        - painter.text(str(last), corner.left - 10, y, MONO_SMALL, theme.muted, "right")
    )
    _draw_track(gui, session, timeline, Rect(start, y - 18, max(end, start + 20), y + 12))

    caption = timeline.event.message if timeline.event else session.story.caption
    caption = session.story.caption if session.hides_answers else caption
    draw_caption(painter, caption, Rect(left + 18, y + 14, right - 12, box.bottom), theme)


def _speed_text(speed: float) -> str:
    ratio = speed / SPEEDS[0]
    return f"{ratio:g}×" if ratio >= 1 else f"1/{1 / ratio:g}"


def _draw_track(gui: Gui, session: Session, timeline: Timeline, box: Rect) -> None:
    def scrub(at: Pixel) -> None:
        replaying.go_to(session, round((at.x - box.left) / box.width * timeline.last))

    def wheel(notches: float) -> None:
        replaying.step(session, -round(notches))

    reach = box._replace(left=box.left - 8, right=box.right + 8)
    gui.add(Hotspot("frames", reach, tooltip="Drag through the frames", drag=scrub, scroll=wheel))
    painter, theme, y = gui.painter, gui.theme, box.top + 18
    knob = Pixel(box.left + box.width * timeline.index / max(timeline.last, 1), y)
    track = Rect(box.left, y - 2.5, box.right, y + 2.5)
    painter.rounded(track, 2.5, Ink(blend(theme.muted, theme.panel, 0.7)))
    painter.rounded(track._replace(right=knob.x), 2.5, Ink(theme.ink))
    if not session.hides_answers:
        marked = timeline.events[:: len(timeline.events) // MOST_MARKED + 1]
        painter.part(_draw_event_marks, theme, track, marked, max(timeline.last, 1))
    painter.circle(knob, 7.5, Ink(theme.panel))
    painter.circle(knob, 7.5, Ink(theme.ink, 1.0, 2.0))


def _draw_event_marks(
    painter: Painter, theme: Theme, track: Rect, events: tuple[Event, ...], last: int
) -> None:
    y = track.top - 11
    for event in events:
        start, end = (track.left + track.width * i / last for i in (event.index, event.last_index))
        painter.rounded(Rect(start - 2.5, y - 2.5, end + 2.5, y + 2.5), 2.5, Ink(theme.wrong))


def draw_events(gui: Gui, session: Session, sheet: Sheet, timeline: Timeline) -> None:
    events, scanner, theme = timeline.events, timeline.scanner, gui.theme
    if session.hides_answers:
        return
    sheet.begin(f"Found in {counted(scanner.scanned, 'frame')}", _status(timeline))
    passed = sum(event.index <= timeline.index for event in events)
    current = events.index(timeline.event) if timeline.event in events else passed
    first = max(0, min(current - LISTED_EVENTS // 2, len(events) - LISTED_EVENTS))
    listed = events[first : first + LISTED_EVENTS]
    indent = max((text_width(event.frames, MONO) for event in listed), default=0) + 12
    for number, event in enumerate(listed, start=first):
        row, name = sheet.take(26), f"event:{number}"
        lit = row._replace(left=row.left - 10, right=row.right + 10)
        show = partial(replaying.show_event, session, event)
        if gui.add(Hotspot(name, lit, show, event.message)) or event == timeline.event:
            gui.painter.rounded(lit, 6, Ink(theme.raised))
        gui.painter.text(event.frames, row.left, row.center.y, MONO, theme.wrong)
        title = elide(event.title, BODY, row.width - indent)
        gui.painter.text(title, row.left + indent, row.center.y, BODY, theme.ink)
        focus_ring(gui, name, lit, 6)
    if len(events) > LISTED_EVENTS:
        ways = ("earlier-event", "Earlier"), ("later-event", "Later")
        button_row(gui, sheet, [(name, label, bound(session, name)) for name, label in ways])
    if not events and not timeline.working:
        sheet.paragraph(ALL_CLEAR if scanner.has_answers else NO_TUNNELS, theme.muted)
    for note in (*list(timeline.recording.notes), *scanner.notes, *timeline.faults):
        sheet.paragraph(note, theme.wrong)
    buttons = [("keep-frame", "Keep as a scene"), ("add-level", "Add a level…")]
    if timeline.halted:
        buttons[1] = "scan-on", "Scan the rest"
    usable = [(name, label, bound(session, name)) for name, label in buttons]
    button_row(gui, sheet, [one for one in usable if one[2]])


def _status(timeline: Timeline) -> str:
    count = len(timeline.events)
    if timeline.halted:
        return "stopped"
    if timeline.growing or not timeline.working:
        return f"{count:,}" if count else ""
    if timeline.feed and timeline.reading:
        return f"reading {timeline.feed.percent}%"
    return f"scanning {100 * timeline.scanner.scanned // len(timeline.recording)}%"
