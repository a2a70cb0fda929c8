"""The `sepaxis` command.

Each subcommand is a module with `configure(parser)` and `run(args) -> int`. Only the one asked
for is imported, so `solve` starts quickly and needs neither Skia nor a display.
"""

from __future__ import annotations

import argparse
import gc
import sys
import traceback
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from app.cli import console
from app.document.errors import InputError

COMMANDS = {
    "solve": "print the answers for the shapes in each file",
    "export": "write a picture, an animation, a handout, a report or a test",
    "scan": "find the frames of a recording where the engine goes wrong",
    "lessons": "list the lessons",
    "worksheet": "make a different exercise sheet for each student, and their key",
    "check": "test your own collision function against the exact answers",
}

_OUR_OWN_FAULT = 70
_INTERRUPTED = 130
_READER_LEFT = 141
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""At Python's 700, a tenth of a start goes to looking for garbage among the imports."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    console.tolerate_any_encoding()
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        console.flush()
    except InputError as error:
        console.complain(error)
        return console.BAD_INPUT
    except BrokenPipeError:
        console.abandon_output()
        return _READER_LEFT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception:
        # Python's own status for this is 1, which would read as "check found a wrong answer".
        traceback.print_exc()
        return _OUR_OWN_FAULT
    finally:
        gc.set_threshold(*thresholds)
    return status


def _dispatch(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = _Parser(prog=f"sepaxis {name}", description=f"{COMMANDS[name].capitalize()}.")
    else:
        _refuse_a_mistyped_command(words[0] if words else "")
        name = "window"
        parser = _top_parser()
    command = import_module(f"app.cli.{name}")
    command.configure(parser)
    try:
        # Intermixed, so that an option may stand between two files.
        args = parser.parse_intermixed_args(words)
    except SystemExit:  # --help and --version have printed their text.
        return 0
    status: int = command.run(args)
    return status


def _refuse_a_mistyped_command(word: str) -> None:
    similar = get_close_matches(word, COMMANDS, n=1, cutoff=0.75) if word.isalpha() else []
    if similar and not Path(word).exists():
        raise InputError(f"no such file or command; did you mean {similar[0]}?", source=word)


def _top_parser() -> _Parser:
    listing = "\n".join(f"  {name:<11}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="sepaxis",
        usage="%(prog)s [FILE | --lesson ID] [options]\n       %(prog)s COMMAND ...",
        description="Explore, teach and debug 2D collision geometry.\n"
        "Without a command, sepaxis opens its window.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="print the version")
    return parser


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a similar option is added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib import metadata

        try:
            print("sepaxis", metadata.version("sepaxis"))
        except metadata.PackageNotFoundError:
            print("sepaxis, run from its source without being installed")
        parser.exit()
