"""`sepaxis export (FILE | --lesson ID | --course) -o OUT`: write it in another format."""

from __future__ import annotations

import argparse

from app.cli import arguments, console, frames, pasting
from app.cli.export.guards import refuse_to_replace_the_source
from app.cli.export.lessons import export_lesson_source
from app.cli.export.recordings import export_as_page, export_frames
from app.cli.export.scenes import export_opened
from app.cli.export.usage import DEFAULTS, SUFFIXES_FOR, check_usage, size_and_scale
from app.cli.export.usage import configure as configure
from app.document.errors import IsLessonError
from app.formats.plain_text import one_line
from app.formats.write.export import ExportOptions


def run(args: argparse.Namespace) -> int:
    check_usage(args)
    size, scale = size_and_scale(args)
    options = ExportOptions(
        size=size,
        scale=scale,
        theme=args.theme or DEFAULTS.theme,
        step=args.step,
        working=args.working,
        transparent=args.transparent,
        hide_answers=args.hide_answers,
        runtime=args.runtime,
        crop=args.crop,
    )
    options.check(in_pixels=False)
    with console.progress_line(one_line(args.output.name)) as progress:
        if args.file is None:
            export_lesson_source(None, args, options, progress)
            return 0
        if args.frames:
            export_frames(args, options, progress)
            return 0
        try:
            is_picture = args.output.suffix.lower() in SUFFIXES_FOR["hide_answers"]
            opened = frames.open_source(args.file, args, is_picture)
        except IsLessonError as found:
            refuse_to_replace_the_source(args)
            export_lesson_source(found.text, args, options, progress)
        else:
            if opened.is_replay and args.output.suffix.lower() == ".html":
                export_as_page(opened, args, options)
                return 0
            export_opened(arguments.with_question(opened, args), args, options, progress)
            warnings = *pasting.doubts(opened), *pasting.other_warnings(opened)
            for warning in (*warnings, *frames.remarks(opened, args)):
                console.complain(one_line(warning))
    return 0
