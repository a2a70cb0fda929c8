"""A recording in the window: the frame on show, its clock, and what the scan found."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from app.document.scene import Item, Scene
from app.ui.jobs import Job

if TYPE_CHECKING:
    from app.document.recording import Recording
    from app.formats.feed import Feed
    from app.formats.page import Opening
    from app.scan import Event, Scanner

SPEEDS = (60.0, 15.0, 4.0, 240.0)
"""Frames a second, in the order in which the button goes through them."""


class Timeline:
    def __init__(self, scanner: Scanner, name: str, feed: Feed | None, path: Path | None) -> None:
        self.recording: Recording = scanner.recording
        self.scanner, self.feed = scanner, feed
        self.name = name
        self.path = path
        """Where it can be read again, to give it a level."""
        self.index = -1
        """Below 0 until there is a frame to show."""
        self.shown = Scene()
        """The frame as it was put on show, before any edit."""
        self.events: tuple[Event, ...] = ()
        self.event: Event | None = None
        """The one that is on show."""
        self.opening = feed.opening if feed else None
        """What a web page was made to show, until the scan has passed that frame."""
        self.focus: tuple[str, ...] = self.opening.focus if self.opening else ()
        """The mover or the pair that the user chose, in place of the recording's own."""
        self.follows = True
        """The view keeps the mover in sight."""
        self.framed = False
        """The view has been brought to the mover."""
        self.faults: tuple[str, ...] = ()
        self.speed = SPEEDS[0]
        self.live = bool(feed and feed.follow)
        """Each new frame is shown as it arrives."""
        self.kept = False
        self.halted = False
        """The user has stopped the reading and the scan."""
        self.reader_job: Job[None] | None = None
        self.scanner_job: Job[None] | None = None
        self.hidden_seen: tuple[Item, ...] = ()
        """The hidden shapes of the scene on show, when they were last taken into account."""
        self._started: tuple[float, int] | None = None
        self._checked: tuple[Scene, bool] | None = None

    @property
    def last(self) -> int:
        return max(0, len(self.recording) - 1)

    @property
    def reading(self) -> bool:
        return self.feed is not None and not self.feed.ended

    @property
    def growing(self) -> bool:
        return self.feed is not None and self.feed.follow and not self.feed.ended

    @property
    def working(self) -> bool:
        return self.reading or self.scanner.scanned < len(self.recording)

    @property
    def needs_reader(self) -> bool:
        return self.reading and not (self.halted or (self.reader_job and self.reader_job.active))

    @property
    def needs_scanner(self) -> bool:
        """A file is scanned once it is read, and a game as it runs."""
        is_due = self.scanner.scanned < len(self.recording) and (self.growing or not self.reading)
        return is_due and not (self.halted or (self.scanner_job and self.scanner_job.active))

    @property
    def playing(self) -> bool:
        return self._started is not None or (self.live and self.growing)

    def play(self, now: float) -> None:
        self._started, self.live = (now, self.index), False

    def pause(self) -> None:
        self._started, self.live = None, False

    def note_shown(self, index: int, frame: Scene, event: Event | None) -> None:
        self.index, self.shown, self.event, self.kept = index, frame, event, False
        self.hidden_seen = frame.hidden

    def hide_like(self, scene: Scene) -> bool:
        """True if other shapes are hidden now, so that the scan has to start again."""
        if scene.hidden is self.hidden_seen:
            return False
        self.hidden_seen = scene.hidden
        if not self.recording.hide_like(scene):
            return False
        if self.scanner_job:
            self.scanner_job.cancel()
        self.scanner, self.scanner_job = type(self.scanner)(self.recording), None
        self.events, self.event = (), None
        return True

    def collect_events(self) -> None:
        self.events = self.scanner.events
        # A run of frames grows as the scan goes on, and stays the event on show.
        if shown := self.event:
            self.event = next((one for one in self.events if _is_same(one, shown)), None)

    def choose_focus(self, names: tuple[str, ...]) -> None:
        self.focus = names

    def focus_in(self, scene: Scene) -> tuple[str, ...]:
        """The user's, which may have been chosen since the frame was put on show."""
        return self.focus if _focus_of(scene) == _focus_of(self.shown) else _focus_of(scene)

    def toggle_follow(self) -> None:
        self.follows = not self.follows

    def take_opening(self) -> Opening | None:
        """Once, when its event is known, unless the user has gone elsewhere by then."""
        opening = self.opening
        if opening is None or (self.working and self.scanner.scanned <= opening.frame + 1):
            return None
        self.opening = None
        is_left = self.playing or self.focus != opening.focus
        return None if is_left or self.index not in (0, opening.frame) else opening

    def keep(self) -> None:
        self.pause()
        self.kept = True

    def go_on(self) -> None:
        self.halted = False

    def halt(self) -> None:
        """A running game is never cut off."""
        self.halted = self.working and not self.growing

    def go_live(self) -> None:
        self._started, self.live = None, True

    def next_speed(self, now: float) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        if self._started:
            self.play(now)

    def index_due(self, now: float) -> int:
        """Frames are skipped when the window cannot keep up."""
        if self._started is None:
            return self.last if self.live else self.index
        since, first = self._started
        return min(self.last, first + int((now - since) * self.speed + 1e-6))

    def is_due(self, now: float) -> bool:
        has_run_out = self._started is not None and self.index == self.last
        return len(self.recording) > 0 and (self.index_due(now) != self.index or has_run_out)

    @property
    def next_frame_at(self) -> float | None:
        if self._started is None:
            return None
        since, first = self._started
        return since + (self.index + 1 - first) / self.speed

    def is_parked(self, scene: Scene) -> bool:
        """A frame that was kept or edited is the user's scene, and no other may replace it."""
        if self._checked is None or self._checked[0] is not scene:
            self._checked = scene, _is_edited(scene, self.shown)
        return self.kept or self._checked[1]


def _focus_of(scene: Scene) -> tuple[str, ...]:
    name = scene.ray or scene.mover
    return (name,) if name else scene.pair or ()


def _is_same(one: Event, other: Event) -> bool:
    return (one.index, one.kind, one.a, one.b) == (other.index, other.kind, other.a, other.b)


def _is_edited(scene: Scene, frame: Scene) -> bool:
    """To hide shapes, or to ask another question, is no edit."""
    if scene.notes != frame.notes or scene.claim not in (None, frame.claim):
        return True
    if scene.items is frame.items:
        return False
    return {*map(id, scene.items + scene.hidden)} != {*map(id, frame.items + frame.hidden)}
