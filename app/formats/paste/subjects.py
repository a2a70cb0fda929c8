"""Names that a line of a log gives without a label, as in `player pos=(1, 2) verts=[...]`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from app.formats.paste.fields import text_of
from app.formats.paste.gis import wkt_type
from app.formats.paste.tree import Entry, Group
from app.formats.paste.vocabulary import Kind, field_of, is_generic, kind_of_word, name_in

_NOT_A_NAME = re.compile(
    "with|has|was|hits?|for|on|by|as|it|my|got|return"  # Prose.
    "|mut|static|final|public|private|readonly|constexpr|double"  # Declarations.
    "|zm?|linearring|(?:multi)?linestring|multipoint|multipolygon|geometrycollection",  # WKT.
    re.IGNORECASE,
)


def subjects_in(entries: Sequence[Entry]) -> dict[Entry, str]:
    """For each value, whom its line has last spoken of."""
    subjects = {}
    for _, on_row in groupby(entries, key=lambda entry: entry.row):
        line = list(on_row)
        subject = _name_cell(line)
        for entry in line:
            subjects[entry] = subject = _subject(entry) or subject
    return subjects


def without_logger(entry: Entry) -> Entry:
    """In `physics: ball x=1`, the label names who is speaking and not the shape."""
    subject = _subject(entry) if entry.labels else ""
    if subject not in entry.words or subject in entry.labels:
        return entry
    later = entry.words[entry.words.index(subject) :]
    kept = [one for one in entry.labels if one in later or kind_of_word(one) is not Kind.UNKNOWN]
    return replace(entry, labels=tuple(kept))


def _subject(entry: Entry) -> str:
    if entry.labels and field_of(entry)[1] == "name":
        return text_of(entry)
    if not entry.labels and not isinstance(entry.value, Group):
        return ""
    words = entry.words[:-1] if entry.called else entry.words
    if entry.labels and words[-1:] == entry.labels[-1:]:
        words = words[:-1]
    for word in reversed(words):
        if _NOT_A_NAME.fullmatch(word):
            break
        kind = kind_of_word(word)
        is_type = kind is not Kind.UNKNOWN and not word.islower()
        is_field = kind is Kind.OTHER and word == entry.words[-1]
        if not (is_generic(word) or is_type or is_field) or word in ("b", "B"):
            return name_in(word)
    return ""


def _name_cell(line: Sequence[Entry]) -> str:
    """The text in the column beside a WKT geometry."""
    if sum(wkt_type(entry) is not None for entry in line) != 1:
        return ""
    for entry in line:
        if isinstance(entry.value, str) and not entry.words:
            return text_of(entry)
        is_cell = len(entry.words) == 1 or entry is not line[-1]
        if entry.value is None and is_cell and not entry.labels:
            return " ".join(entry.words)
    return ""
