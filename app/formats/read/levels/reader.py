"""Detects a level's format, and makes a scene of what the reader for that format finds."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from app.document.errors import InputError
from app.formats.long_text import find
from app.formats.read.levels import godot, ldtk, tiled, unity
from app.formats.read.levels.builder import LevelBuilder
from app.formats.read.levels.level import Level, assemble
from app.formats.read.levels.references import TooMuchError


class LevelFormat(NamedTuple):
    name: str
    """To follow the word "from"."""
    mark: re.Pattern[str]
    """Found in every text of this format."""
    words: tuple[str, ...]
    """Every match of the mark holds one. In a long log they are far quicker to rule out."""
    read: Callable[[str, LevelBuilder], bool]
    """Adds the colliders. False if the text is not of this format after all."""


FORMATS = (
    LevelFormat("LDtk", ldtk.MARK, ('"layerInstances"', '"LDtk"'), ldtk.read),
    LevelFormat(
        "Tiled",
        tiled.MARK,
        (
            "tilewidth",
            "<template>",
            "<object",
            '"objectgroup"',
            '"tilelayer"',
            '"template"',
            '"world"',
        ),
        tiled.read,
    ),
    LevelFormat("a Godot scene", godot.MARK, ("[gd_", "[node ", "[sub_resource "), godot.read),
    LevelFormat("a Unity scene", unity.MARK, ("--- !u!", "Collider2D:"), unity.read),
)

_HEADING = re.compile(r"\s*(?:```\w*\n|(?:(?://|#|--)[^\n]*\n\s*){1,20}(?=\{|return))")


def read_level(text: str, path: Path | None = None, layers: Collection[str] = ()) -> Level | None:
    """None if the text is no level. `layers` names hidden groups to switch on."""
    for name, mark, words, read in FORMATS:
        if any(word in text for word in words) and find(mark, text):
            builder = LevelBuilder(path, layers)
            try:
                if read(_unwrapped(text), builder):
                    return assemble(builder, name)
            except TooMuchError as error:
                raise InputError(f"this level is too large: {error}") from None
            except RecursionError:
                raise InputError("this level is nested too deeply") from None
    return None


def _unwrapped(text: str) -> str:
    """Without a Markdown fence around it or a comment above it, and on the same lines."""
    if heading := _HEADING.match(text):
        return "\n" * heading[0].count("\n") + text[heading.end() :].rstrip().removesuffix("```")
    return text
