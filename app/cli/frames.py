"""Recordings on the command line: `--frame`, `--level`, and the line that points to them."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli import pasting
from app.document.errors import InputError
from app.document.limits import MAX_FILE_BYTES
from app.document.scene import Scene
from app.explain.numbers import counted
from app.formats.files import Opened, read_scene, source_name
from app.formats.long_recording import is_long_recording

if TYPE_CHECKING:
    from app.document.recording import Recording


def add_level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=Path, metavar="FILE", help="the level of a recording")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--frame", type=int, metavar="N", help="take this frame of a recording")
    add_level(parser)


def level_in(args: argparse.Namespace) -> Scene | None:
    return None if args.level is None else read_scene(args.level, args.layer).scene


def open_source(path: Path, args: argparse.Namespace, as_picture: bool = False) -> Opened:
    """The file, or the frame of it that the options ask for. A picture shows a fault's cause."""
    if args.frame is None and args.level is None and not _is_huge_recording(path):
        opened = read_scene(path, args.layer, pasting.choices_in(args))
        pasting.require_a_unit(opened)
        return opened
    recording, index = _read_up_to(path, args)
    scene = (pictured if as_picture else _movers_first)(recording, index)
    return Opened(scene, "coordinates", recording=recording)


def remarks(opened: Opened, args: argparse.Namespace) -> list[str]:
    if opened.recording is None:
        return []
    if args.frame is not None:
        return list(opened.recording.notes)
    if opened.pasted:
        what = (
            f"This is a recording of {counted(len(opened.recording), 'frame')}, all taken at once"
        )
    else:
        what = f"This is only frame {opened.recording.number_at(0)} of a recording"
    return [f"{what}. Choose a frame with --frame N, or find the faults with sepaxis scan."]


def _is_huge_recording(path: Path) -> bool:
    try:
        if path.stat().st_size <= MAX_FILE_BYTES:
            return False
    except (OSError, ValueError):
        return False
    return is_long_recording(path)


def _read_up_to(path: Path, args: argparse.Namespace) -> tuple[Recording, int]:
    # Imported late: opening a scene file should not pay for the readers of logs.
    from app.formats.feed import Feed

    feed = Feed(path, level_in(args))
    recording = feed.recording
    while True:
        try:
            feed.read_on()
        except InputError:
            if _index(recording, args.frame) is None:
                raise
        index = _index(recording, args.frame)
        # The next frame tells the unit of the velocities.
        if index is not None and (feed.ended or index + 1 < len(recording)):
            return recording, index
        if feed.ended:
            raise recording.no_such_frame(args.frame).from_source(source_name(path))


def _index(recording: Recording, number: int | None) -> int | None:
    if not len(recording):
        return None
    return 0 if number is None else recording.index_of(number)


def _movers_first(recording: Recording, index: int) -> Scene:
    """An MTV moves the first of a pair, which must not be the floor."""
    scene, moving = recording.scene_at(index), set(recording.moving)
    return replace(scene, items=tuple(sorted(scene.items, key=lambda one: one.name not in moving)))


def pictured(recording: Recording, index: int) -> Scene:
    from app.scan import Scanner, replay

    scanner = Scanner(recording)
    scanner.advance(index + 2)
    event = replay.event_at(scanner.events, index)
    scene = replay.frame_scene(recording, index, event)
    view = replay.view_near(scene, replay.CLOSE_UP if event else replay.OVERVIEW)
    return replace(scene, view=view)
