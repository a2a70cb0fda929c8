"""Gathers points that no bracket holds together, such as one to a log line, into shapes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from app.formats.paste.findings import Findings, Point, RefusalError, Source
from app.formats.paste.numerals import Number
from app.formats.paste.tree import Entry, Gap, Group
from app.formats.paste.vocabulary import (
    LOG_WORDS,
    Kind,
    field_of,
    is_generic,
    kind_of,
    kind_of_word,
    name_in,
    name_of,
    parts_of,
)

_BRACKETS = "put each shape's points in brackets, as in [(x, y), (x, y), ...]"
_OWNER_FIELDS = frozenset({"id", "name", "shape", "poly", "polygon", "body", "entity", "object"})
_NUMBERED_LABEL = re.compile(r"(?<![0-9])[0-9]{1,9}$")
_LETTER = "a letter"
"""Stands for the labels a, b, c, which name the vertices of one shape."""
_PEN = re.compile(r"(?:move|line)_?to$", re.IGNORECASE)


class _Break(IntEnum):
    """What lies between a point and the one before it in its run."""

    NONE = 0
    LINE = 1
    OTHER_TEXT = 2
    BLANK = 3
    HEADING = 4


@dataclass(slots=True)
class _Loose:
    point: Point
    name: str
    index: int | None
    before: _Break
    kind: Kind
    is_vertex: bool
    """Its label says so, as `vs[2]` does and `frame 2` does not."""


class Runs:
    """Points belong together when the same words lead up to them."""

    def __init__(self) -> None:
        self._runs: dict[tuple[str, ...], list[_Loose]] = {}
        self._key: tuple[str, ...] = ()
        self._last_row = -1
        self._row = -1
        self._lead: list[Entry] = []
        """What stands on this line since its start, or since its last point."""
        self._prefix: tuple[str, ...] = ()
        self._between = _Break.NONE
        self._heading = ""

    def other(self, entry: Entry, *, is_shape: bool = False) -> None:
        self._move_to(entry.row)
        if is_shape:
            self._between = _Break.HEADING
        elif len(self._lead) < 32:
            self._lead.append(entry)

    def _move_to(self, row: int) -> None:
        if row == self._row:
            return
        if self._lead and self._row != self._last_row:
            heading = _heading(self._lead)
            kind = _Break.OTHER_TEXT if heading is None else _Break.HEADING
            self._between = max(self._between, kind)
            self._heading = self._heading if heading is None else heading
        if row > self._row + 1:
            self._between = max(self._between, _Break.BLANK)
        self._row, self._lead, self._prefix = row, [], ()

    def point(self, entry: Entry, point: Point, subject: str) -> None:
        self._move_to(entry.row)
        label = entry.labels[-1] if entry.labels else ""
        index = _index(entry, label, self._lead)
        is_letter = len(label) == 1 and label.isalpha() and index is None and label not in "vp"
        words = [word for lead in self._lead for word in _telling_words(lead)]
        words += _telling_words(entry, skip=label)
        self._prefix = tuple(words) or self._prefix
        stem = _LETTER if is_letter else "".join(parts_of(label))
        if is_letter:
            index = ord(label.lower()) - ord("a")

        before = self._between
        if entry.row != self._last_row and entry.gap not in (Gap.COMMA, Gap.TIGHT_COMMA):
            before = max(before, _Break.LINE)
        if entry.head.lower().endswith(("moveto", "move_to")):
            before = _Break.HEADING
        key = (*self._prefix, stem)
        if not words and not label and before < _Break.HEADING and self._runs:
            key = self._key
        elif key != self._key:
            before = max(before, _Break.OTHER_TEXT)

        if is_letter:
            name = next(filter(None, map(name_in, reversed(entry.labels[:-1]))), "")
        else:
            name = name_of(entry) or (name_in(entry.head) if "." in entry.head else "")
            name = _NUMBERED_LABEL.sub("", name).strip("_ ") if index is not None else name
        is_vertex = any(is_generic(word) for word in entry.words[-1:])
        if not (name or _PEN.search(subject)):
            name = subject
        name = "" if _PEN.search(name) else name or self._heading
        self._runs.setdefault(key, []).append(
            _Loose(point, name, index, before, kind_of(entry), is_vertex)
        )
        self._key, self._last_row, self._lead, self._between = key, entry.row, [], _Break.NONE

    def read(self, source: Source, findings: Findings) -> None:
        for key, run in self._runs.items():
            if key[-1:] == (_LETTER,):
                blocks = _cut(run, lambda a, b: b.index != (a.index or 0) + 1)
            else:
                blocks = _by_index(run) or _by_layout(run)
            for block in blocks:
                first = block[0]
                here = source._replace(name=first.name or source.name, at=first.point.x.at)
                if len(block) == 1:
                    findings.leave_out_point(here.at)
                elif len(block) == 2 and first.kind in (Kind.RECT, Kind.BOX, Kind.CIRCLE):
                    cause = "these two points may be corners, or a place and a size"
                    raise RefusalError(f"{cause}; name them, as in min=(...) max=(...)", here.at)
                else:
                    findings.add_vertices([loose.point for loose in block], here)


def _heading(line: Sequence[Entry]) -> str | None:
    """The name on a line such as "player:" or "Enemy". None for any other line."""
    last = line[-1]
    if last.value is None and last.labels and not last.head:
        return name_of(last)
    if len(line) == 1 and last.value is None and len(last.words) == 1 and not last.labels:
        return name_in(last.head)
    return None


def _telling_words(entry: Entry, skip: str = "") -> list[str]:
    """The words that could tell one shape's lines from another's."""
    words = [word for word in entry.words if word != skip and not _PEN.search(word)]
    value = entry.value
    if isinstance(value, Group) and not value.numbers:
        words += [word for inner in value.entries[:4] for word in inner.words]
    telling = [
        word if len(word) == 1 else " ".join(parts_of(word))
        for word in words
        if word.lower() not in LOG_WORDS and not word[0:1].isdigit()
        if word.lower() not in ("new", "to", "from")
        if kind_of_word(word) is not Kind.POINT or not is_generic(word)
    ]
    if field_of(entry)[1] in _OWNER_FIELDS and isinstance(value, str | Number):
        telling.append(value if isinstance(value, str) else value.text)
    return telling


def _index(entry: Entry, label: str, lead: Sequence[Entry]) -> int | None:
    if entry.index is not None:
        return entry.index
    if numbered := _NUMBERED_LABEL.search(label or field_of(entry)[1] * ("." in entry.head)):
        return int(numbered[0])
    if lead and isinstance(count := lead[-1].value, Number) and count.is_count:
        key = field_of(lead[-1])[1]
        if key in ("", "i", "index", "idx") or kind_of_word(key) is Kind.POINT:
            return int(count.text)
    return None


def _cut(run: Sequence[_Loose], between: Callable[[_Loose, _Loose], bool]) -> list[list[_Loose]]:
    blocks = [[run[0]]]
    for one, following in pairwise(run):
        if between(one, following):
            blocks.append([])
        blocks[-1].append(following)
    return blocks


def _by_index(run: Sequence[_Loose]) -> list[list[_Loose]] | None:
    """A new shape starts where the vertex numbers start again."""
    indexes = [loose.index for loose in run if loose.index is not None]
    if len(indexes) < len(run) or len(set(indexes)) == 1:
        return None
    if any(a == b for a, b in pairwise(indexes)):  # They number the shapes, not the vertices.
        return _cut(run, lambda a, b: a.index != b.index) if min(indexes) <= 1 else None
    lowest = min(indexes)
    if lowest > 1 and not (run[0].is_vertex and indexes[0] < 100):
        return None
    blocks = _cut(run, lambda _, following: following.index == lowest)
    for block in blocks:
        for expected, loose in enumerate(block, start=min(indexes[0], 1)):
            if loose.index != expected:
                cause = f"vertex {expected} is missing or out of order; copy every vertex, in order"
                raise RefusalError(cause, loose.point.x.at)
    return blocks


def _by_layout(run: Sequence[_Loose]) -> list[list[_Loose]]:
    shapes = []
    for section in _cut(run, lambda _, following: following.before is _Break.HEADING):
        lines = _cut(section, lambda _, following: following.before >= _Break.LINE)
        if len(lines) < len(section):  # Some line holds several points: a shape to a line.
            shapes += _all_shapes(lines)
            continue
        blocks = _cut(section, lambda _, following: following.before is _Break.BLANK)
        for block in [section] if len(blocks) == len(section) else _all_shapes(blocks):
            pieces = _cut(block, lambda _, following: following.before is _Break.OTHER_TEXT)
            if len(pieces) > 1 and all(len(piece) > 1 for piece in pieces):
                raise _unclear(pieces[1][0])
            shapes.append(block)
    return shapes


def _all_shapes(blocks: list[list[_Loose]]) -> list[list[_Loose]]:
    for block in blocks:
        if len(block) == 1:
            raise _unclear(block[0])
    return blocks


def _unclear(loose: _Loose) -> RefusalError:
    return RefusalError(
        f"it is unclear whether a new shape starts here; {_BRACKETS}", loose.point.x.at
    )
