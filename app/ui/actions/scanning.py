"""The background jobs that read a recording and scan it for faults."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from app.document.errors import InputError
from app.formats.write.options import Progress
from app.ui.jobs import Job
from app.ui.session import Session
from app.ui.state.document import Document
from app.ui.state.timeline import Timeline
from geometry.pacing import checkpoint

FRAMES_A_ROUND = 100


def start_jobs(session: Session, document: Document, on_news: Callable[[], None]) -> None:
    """Those that have work to do. They are cancelled once another document is open."""
    timeline = document.timeline
    assert timeline is not None

    def started(work: Callable[[Timeline, Progress], None]) -> Job[None]:
        def hear(*_: object) -> None:
            if session.own_document is document:
                on_news()
            else:
                job.cancel()

        job = Job(partial(work, timeline), hear, hear)
        session.host.jobs.start(job)
        return job

    if timeline.needs_reader:
        timeline.reader_job = started(_read)
    if timeline.needs_scanner:
        timeline.scanner_job = started(_scan)


def _read(timeline: Timeline, progress: Progress) -> None:
    feed = timeline.feed
    assert feed is not None
    told = None
    try:
        while not (feed.ended or timeline.halted):
            checkpoint()
            feed.read_on()
            news = feed.percent if feed.percent < 100 else (100, len(feed.recording))
            if news != told:
                told = news
                progress(feed.percent, 100)
    except InputError as error:
        # The frames before a bad line are still worth scanning.
        timeline.faults += (f"Reading stopped: {error}",)
        progress(feed.percent, 100)
        feed.drain()


def _scan(timeline: Timeline, progress: Progress) -> None:
    scanner = timeline.scanner
    while scanner.scanned < (count := len(timeline.recording)) and not timeline.halted:
        scanner.advance(max(FRAMES_A_ROUND, count // 100))
        progress(scanner.scanned, count)
