"""Exporting more than one frame of a recording."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from app.cli import frames
from app.cli.export.guards import refuse_to_replace_the_source
from app.document.errors import InputError
from app.formats.atomic import write_atomically
from app.formats.files import Opened, source_name
from app.formats.write.export import ExportOptions, Progress

if TYPE_CHECKING:
    from app.document.recording import Recording


def export_frames(args: argparse.Namespace, options: ExportOptions, progress: Progress) -> None:
    from app.formats.feed import Feed
    from app.formats.write.replay_gif import replay_gif
    from app.scan import Scanner
    from app.scan.replay import frame_range

    for option in ("frame", "step", "mover", "method"):
        if getattr(args, option) is not None:
            raise InputError(f"--frames does not go with --{option}")
    refuse_to_replace_the_source(args)
    feed = Feed(args.file, frames.level_in(args))
    while not (feed.ended or _is_enough(feed.recording, *args.frames)):
        feed.read_on()
    indexes, scanner = frame_range(feed.recording, *args.frames), Scanner(feed.recording)
    scanner.advance(indexes.stop + 1)
    gif = replay_gif(feed.recording, indexes, scanner.events, options, progress)
    write_atomically(args.output, gif)


def _is_enough(recording: Recording, first: int, last: int) -> bool:
    """The frames have been read, and two more for the scan, and it is clear whom to follow."""
    start, beyond = recording.index_of(first), len(recording) - 2
    is_past = start is not None and start < beyond and recording.number_at(beyond) > last
    return is_past and recording.is_mover_clear


def export_as_page(opened: Opened, args: argparse.Namespace, options: ExportOptions) -> None:
    """As a web page, which holds all its frames."""
    from app.formats.write.page import recording_page

    for option in ("step", "mover", "method"):
        if getattr(args, option) is not None:
            raise InputError(f"--{option} is for a scene, and this page would hold a recording")
    if not args.file.is_file():
        raise InputError("a page holds the whole log, so save it as a file", source_name(args.file))
    refuse_to_replace_the_source(args)
    recording = opened.recording
    assert recording is not None
    index = 0 if args.frame is None else recording.index_of(args.frame) or 0
    shown = frames.pictured(recording, index)
    write_atomically(args.output, recording_page(args.file, recording, index, shown, options))
