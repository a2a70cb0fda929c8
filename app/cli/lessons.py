"""`sepaxis lessons`: list the built-in lessons in teaching order."""

from __future__ import annotations

import argparse
import json

from app.cli import console
from app.lessons import built_in


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as one line of JSON")


def run(args: argparse.Namespace) -> int:
    lessons = built_in()
    if args.json:
        console.say(json.dumps([{"id": lesson.id, "title": lesson.title} for lesson in lessons]))
        return 0
    width = max(len(lesson.id) for lesson in lessons)
    for lesson in lessons:
        console.say(f"{lesson.id:<{width}}  {lesson.title}")
    return 0
