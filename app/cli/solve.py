"""`sepaxis solve FILE...`: print the answers."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from app.cli import arguments, console
from app.document.errors import InputError
from app.formats.files import Opened, read_scene, source_name
from app.formats.plain_text import one_line
from app.formats.write import answers


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help='a scene, an exported picture or text with coordinates; "-" is standard input',
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--all", action="store_true", help="include the pairs that are apart")


def run(args: argparse.Namespace) -> int:
    status = 0
    separator = ""
    names = arguments.expand_wildcards(args.files)
    for name in names:
        source = source_name(Path(name))
        try:
            arguments.refuse_unmatched_pattern(name)
            opened = read_scene(Path(name))
            result = _as_json(name, opened, args.all) if args.json else _as_text(opened, args.all)
        except InputError as error:
            console.complain(error.from_source(source))
            status = console.BAD_INPUT
            continue
        if len(names) > 1 and not args.json:
            result = f"{separator}== {one_line(source)}\n{result}"
            separator = "\n"
        console.say(result)
    return status


def _as_json(name: str, opened: Opened, every_pair: bool) -> str:
    data = {
        "file": name,
        "pairs": list(map(answers.answer_data, answers.answers(opened.scene, every_pair))),
        "problems": answers.problems_data(opened.scene),
    }
    if warnings := _warnings(opened):
        data["warnings"] = warnings
    return json.dumps(data, allow_nan=False)


def _as_text(opened: Opened, every_pair: bool) -> str:
    scene = opened.scene
    lines = [one_line(opened.pasted.summary)] if opened.pasted else []
    if scene.focus is None:
        held = "only one shape" if scene.items else "no shapes"
        lines.append(f"No pair to solve: the scene has {held}.")
    for answer in answers.answers(scene, every_pair):
        lines += answers.answer_lines(answer)
    lines += answers.problem_lines(scene)
    return "\n".join([*lines, *map(one_line, _warnings(opened))])


def _warnings(opened: Opened) -> list[str]:
    if opened.pasted is None:
        return []
    from app.formats.read import rounding_warning

    warning = rounding_warning(opened.pasted)
    return [warning] if warning else []
