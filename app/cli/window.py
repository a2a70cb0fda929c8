"""`sepaxis [FILE | --lesson ID]`: open the window."""

from __future__ import annotations

import argparse

from app.cli import arguments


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
    # Imported late, so that --help works without the window's libraries.
    from app.ui.desktop import launch

    return launch(args.file, args.lesson, args.renderer, args.theme, args.size)
