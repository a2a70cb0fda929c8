"""Moving through a recording, and keeping up with what the background finds in it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.document import edits
from app.document.scene import Scene
from app.ui.actions import scanning
from app.ui.session import Session
from app.ui.state.document import Document
from app.ui.state.timeline import Timeline

if TYPE_CHECKING:
    from app.formats.files import Opened
    from app.formats.page import Opening
    from app.scan import Event


def start(session: Session, opened: Opened, name: str, path: Path | None = None) -> None:
    from app.scan import Scanner  # Most starts never open a recording.
    from app.scan.replay import seen_like

    recording = opened.recording
    assert recording is not None
    timeline = Timeline(Scanner(recording), name, opened.feed, path)
    empty = Scene(y_down=recording.y_down, annotations=recording.level.annotations)
    if look := timeline.opening and timeline.opening.look:
        recording.hide_like(look)
        empty, timeline.framed = (
            seen_like(empty, replace(look, annotations=empty.annotations)),
            True,
        )
    session.switch_to(Document(empty, name=name, timeline=timeline))
    _show(session, timeline, 0)
    if look and timeline.opening and timeline.opening.frame == 0:
        session.viewer.show(look.view)
    go_on(session)


def go_to(session: Session, index: int, event: Event | None = None) -> None:
    timeline = _timeline(session)
    timeline.pause()
    _show(session, timeline, max(0, min(index, timeline.last)), event)


def step(session: Session, by: int) -> None:
    go_to(session, _timeline(session).index + by)


def show_event(session: Session, event: Event, index: int | None = None) -> None:
    """At its first frame, unless `index` is another."""
    from app.scan.replay import CLOSE_UP, view_near

    _timeline(session).choose_focus(())
    go_to(session, event.index if index is None else index, event)
    session.viewer.show(view_near(session.scene, CLOSE_UP))


def neighbouring_event(session: Session, way: int) -> Event | None:
    """The one after (1) or before (-1) the event on show, or else the frame on show."""
    if (timeline := session.timeline) is None:
        return None
    events = timeline.events[::way]
    if timeline.event in events and timeline.event.index == timeline.index:
        return next(iter(events[events.index(timeline.event) + 1 :]), None)
    return next((event for event in events if (event.index - timeline.index) * way > 0), None)


def show_neighbouring_event(session: Session, way: int) -> None:
    if event := neighbouring_event(session, way):
        show_event(session, event)


def toggle_play(session: Session) -> None:
    timeline = _timeline(session)
    if timeline.playing:
        go_to(session, timeline.index)
        return
    if timeline.index == timeline.last and not timeline.reading:
        go_to(session, 0)
    timeline.play(session.host.now())


def go_live(session: Session) -> None:
    _timeline(session).go_live()


def next_speed(session: Session) -> None:
    _timeline(session).next_speed(session.host.now())


def toggle_follow(session: Session) -> None:
    timeline = _timeline(session)
    timeline.toggle_follow()
    _follow(session, timeline)


def play_on(session: Session, now: float) -> None:
    timeline = _timeline(session)
    index = timeline.index_due(now)
    if index == timeline.last:
        (timeline.go_live if timeline.growing else timeline.pause)()
    _show(session, timeline, index)


def keep(session: Session) -> None:
    _timeline(session).keep()
    session.notices.say("This frame is now a scene of your own: drag it, step through it, save it.")


def resume(session: Session) -> None:
    """Back from a frame that was kept or edited, whose changes go."""
    timeline = session.editor.document.timeline
    assert timeline is not None
    timeline.note_shown(timeline.index, timeline.shown, timeline.event)
    session.editor.document.show_frame(timeline.shown)
    session.player.stop()
    go_to(session, timeline.index)


def go_on(session: Session) -> None:
    """Read what is left, and scan it."""
    document = session.editor.document
    timeline = document.timeline
    assert timeline is not None
    timeline.go_on()
    _catch_up(session, document)


def rescan_if_stale(session: Session) -> None:
    """What is hidden in one frame is hidden in all of them, and from the scan."""
    scene = session.editor.document.history.present
    if not ((timeline := session.timeline) and timeline.hide_like(scene)):
        return
    # A logged push says nothing once the shape that gave it is hidden.
    if scene.mover and not timeline.recording.scene_at(timeline.index, scene.mover).claim:
        session.editor.look(replace(scene, claim=None))
    go_on(session)


def _catch_up(session: Session, document: Document) -> None:
    """With what has been read and found."""
    timeline = document.timeline
    assert timeline is not None
    timeline.collect_events()
    is_idle = session.timeline is timeline and not session.editor.preview
    if is_idle and not timeline.framed and timeline.recording.mover:
        _show(session, timeline, max(0, timeline.index))  # It is known by now what moves.
    opening = timeline.take_opening()
    if opening and is_idle and session.scene.items == timeline.shown.items:
        show_opening(session, opening)
    scanning.start_jobs(session, document, partial(_catch_up, session, document))


def show_opening(session: Session, opening: Opening) -> None:
    """The frame of a web page, with its event if the scan has found one by now."""
    from app.scan.replay import event_at

    timeline = _timeline(session)
    event = None if timeline.focus_in(session.scene) else event_at(timeline.events, opening.frame)
    was_there, view = opening.frame == timeline.index, session.viewer.chosen
    go_to(session, opening.frame, event)
    if opening.look:
        session.viewer.show(view if was_there else opening.look.view)


def _timeline(session: Session) -> Timeline:
    assert session.timeline is not None
    return session.timeline


def _show(session: Session, timeline: Timeline, index: int, event: Event | None = None) -> None:
    from app.scan.replay import OVERVIEW, event_at, frame_scene, seen_like, view_near

    if not len(timeline.recording):
        return
    rescan_if_stale(session)
    if event and not timeline.recording.hidden.isdisjoint((event.a, event.b)):
        event = None
    before = session.scene
    if event is None:
        timeline.choose_focus(timeline.focus_in(before))
    if event is None and not (timeline.playing or timeline.focus):
        event = event_at(filter(None, (timeline.event, *timeline.events)), index)
    frame = frame_scene(timeline.recording, index, event, next(iter(timeline.focus), None))
    if timeline.framed:
        frame = _focused(seen_like(frame, before), timeline.focus)
    timeline.note_shown(index, frame, event)
    session.editor.document.show_frame(frame)
    session.editor.prune_selection()
    if timeline.framed:
        _follow(session, timeline)
    else:
        view = view_near(frame, OVERVIEW)
        timeline.framed = view is not None
        session.viewer.show(view)


def _follow(session: Session, timeline: Timeline) -> None:
    from app.scan.replay import following

    session.solve()  # A view that was asked for reaches the camera only then.
    camera = session.camera
    center = following(camera.view, session.scene).center
    if timeline.follows and center != camera.center:
        session.viewer.aim(replace(camera, center=center))


def _focused(frame: Scene, names: tuple[str, ...]) -> Scene:
    if not names or not all(name in frame.index_of for name in names):
        return frame
    return edits.probing(frame, names[0]) if len(names) == 1 else edits.focused(frame, *names)
