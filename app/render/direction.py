"""The order on screen of a line with Arabic or Hebrew in it, by Unicode's bidirectional rules."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from bidi import algorithm

from app.render.text import is_right_to_left

_WORD = re.compile(r"[^\W\d_]+")
_OPERATOR = re.compile("[=<>≤≥×·−→←]")
_BRACKET = re.compile(r"[][(){}]")
_BRACKETED = re.compile(r"[(\[][^][()]*[)\]]")
_NUMBER_WITH_SIGNS = re.compile(r"(?<!\w)[-−+][0-9][0-9.]*(e[-−+]?[0-9]+)?|[0-9.]+e[-−+]?[0-9]+")
ENGLISH_WEIGHT = 4


class Run(NamedTuple):
    start: int
    end: int
    right_to_left: bool


def visual_runs(text: str) -> list[Run]:
    """The stretches that each go one way, from the left of the line to its right."""
    base = "R" if _reads_from_the_right(text) else "L"
    storage = algorithm.get_empty_storage()
    storage.update(base_dir=base, base_level=algorithm.PARAGRAPH_LEVELS[base])
    storage["chars"] = [
        {"ch": text[index], "index": index, "level": storage["base_level"], "type": t, "orig": t}
        for index, t in enumerate(_bidi_classes(text, base))
    ]
    # The library's own function returns reordered text, but shaping needs the runs as typed.
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    runs = []
    for level, chars in groupby(storage["chars"], lambda char: char["level"]):
        indices = [char["index"] for char in chars]
        runs.append(Run(min(indices), max(indices) + 1, level % 2 == 1))
    return runs


def _reads_from_the_right(text: str) -> bool:
    """Unicode goes by the first letter, but our English sentences often start with a name.

    So the words are counted, and a lower-case word or an operator outweighs a few names.
    """
    words = _WORD.findall("".join(char for char in text if not unicodedata.combining(char)))
    others = [word for word in words if not is_right_to_left(word)]
    english = sum(not word.isupper() for word in others) + len(_OPERATOR.findall(text))
    return len(words) - len(others) > len(others) + ENGLISH_WEIGHT * english


def _bidi_classes(text: str, base: str) -> list[str]:
    """Unicode's, except that mathematics keeps its order: (1, -2) must never read as (2-, 1)."""
    classes = [unicodedata.bidirectional(char) or "L" for char in text]
    # The library would drop joiners, so they go with the letter before them as an accent does.
    classes = ["NSM" if name == "BN" else name for name in classes]
    for match in (*_BRACKET.finditer(text), *_OPERATOR.finditer(text)):
        classes[match.start()] = base
    for match in (*_BRACKETED.finditer(text), *_NUMBER_WITH_SIGNS.finditer(text)):
        if not is_right_to_left(match[0]):
            classes[match.start() : match.end()] = ["L"] * len(match[0])
    return classes
