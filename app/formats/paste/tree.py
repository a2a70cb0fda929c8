"""Code and log text as a tree: groups in brackets, which hold values with their labels."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from app.formats.paste.numerals import Number


class Gap(IntEnum):
    """What stands between a value and the one before it, weakest first."""

    TIGHT_COMMA = 0
    SPACE = 1
    COMMA = 2
    SEMICOLON = 3


class Token(NamedTuple):
    kind: str
    text: str
    at: int


@dataclass(slots=True, eq=False)
class Group:
    opener: str
    """A bracket or a quote; a space for numbers that stand bare; nothing for the whole text."""
    at: int
    entries: list[Entry]
    numbers: int
    """How many it holds, at any depth."""


@dataclass(slots=True, eq=False)
class Entry:
    """A value and what leads up to it: `b2Vec2 vs[2] = Vec2(1, 2)`."""

    value: Number | Group | str | None
    at: int
    row: int
    """Counts the lines within its group."""
    gap: Gap
    words: tuple[str, ...] = ()
    """Every word before the value, labels and head included."""
    labels: tuple[str, ...] = ()
    """The words that a `=` or `:` follows."""
    head: str = ""
    """The word just before a group, such as its type."""
    called: bool = False
    """The head is a type or a function, as in `Rect(...)`, and no word of a sentence."""
    index: int | None = None
    computed: bool = False
    """Arithmetic is applied to the value, so it is not what was printed."""

    @property
    def is_bare_number(self) -> bool:
        return isinstance(self.value, Number) and not self.words and not self.computed


Node = Token | Number | Group


def unescaped(string: str) -> str:
    """What stood between quotes, as it was meant."""
    if "\\" in string:
        with suppress(ValueError):
            return str(json.loads(f'"{string}"'))
    return string
