"""`sepaxis [FILE | --lesson ID]`: open the window."""

from __future__ import annotations

import argparse
from difflib import get_close_matches
from pathlib import Path

from app.cli import COMMANDS, arguments
from app.document.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_appearance(parser, "the size of the window")
    parser.add_argument(
        "--renderer",
        choices=["gl", "cpu"],
        help="draw on the graphics card or on the processor (default: whichever suits)",
    )


def run(args: argparse.Namespace) -> int:
    arguments.check_one_source(args)
    if args.file is not None:
        _refuse_a_mistyped_command(args.file)
    # Imported late, so that --help works without the window's libraries.
    from app.ui.desktop import launch

    return launch(args.file, args.lesson, args.renderer, args.theme, args.size)


def _refuse_a_mistyped_command(file: Path) -> None:
    similar = get_close_matches(str(file), COMMANDS, n=1, cutoff=0.75)
    if similar and not file.suffix and not file.exists():
        raise InputError(f"no such file or command; did you mean {similar[0]}?", source=str(file))
