"""Whom a line of a log speaks of, as in `player pos=(1, 2) verts=[...]`, and where that one is."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from app.formats.read.findings import Findings, Pose
from app.formats.read.logs.tree import Entry, Group
from app.formats.read.logs.values import kind_of
from app.formats.read.names import Kind, is_generic, kind_of_word, name_in
from app.formats.read.numerals import Number, Point
from geometry import Vec
from geometry.pacing import checkpoint, pausing

_NOT_A_NAME = re.compile(
    "with|has|was|hits?|for|on|by|as|it|my|got|return|zm?"  # Prose.
    "|mut|static|final|public|private|readonly|constexpr|double"  # Declarations.
    "|linearring|linestring|multi(?:point|linestring|polygon)|geometrycollection",  # WKT.
    re.IGNORECASE,
)


def mark_subjects(entries: Sequence[Entry]) -> None:
    for _, on_row in groupby(entries, key=lambda entry: entry.row):
        line = list(on_row)
        subject = _cell_beside_wkt(line)
        for entry in pausing(line, 200):
            _drop_logger(entry)
            entry.subject = subject = _subject(entry) or subject
        checkpoint()


def _drop_logger(entry: Entry) -> None:
    """In `physics: ball x=1`, the first label names who is speaking and not the shape."""
    subject = _subject(entry) if entry.labels else ""
    if subject in entry.words and subject not in entry.labels:
        later = entry.words[entry.words.index(subject) :]
        loggers = {word for word in entry.labels if kind_of_word(word) is Kind.UNKNOWN} - {*later}
        entry.labels = tuple(word for word in entry.labels if word not in loggers)


def _subject(entry: Entry) -> str:
    if entry.labels and entry.key == "name":
        return entry.text
    if not entry.labels and not isinstance(entry.value, Group):
        return ""
    before = entry.words[:-1] if entry.called else entry.words
    for word in reversed(before[:-1] if before[-1:] == (entry.label,) else before):
        if _NOT_A_NAME.fullmatch(word):
            break
        kind = kind_of_word(word)
        is_type = kind is not Kind.UNKNOWN and not word.islower()
        is_field = kind is Kind.OTHER and word == entry.words[-1] and kind_of(entry) is Kind.OTHER
        if not (is_generic(word) or is_type or is_field) or word in ("b", "B"):
            return name_in(word)
    return ""


def _cell_beside_wkt(line: Sequence[Entry]) -> str:
    if sum(entry.group.wkt is not None for entry in line) != 1:
        return ""
    for entry in line:
        if isinstance(entry.value, str) and not entry.words:
            return entry.text
        is_cell = len(entry.words) == 1 or entry is not line[-1]
        if entry.value is None and not entry.labels and is_cell:
            return " ".join(entry.words)
    return ""


class Poses:
    """Those in one group. Where several could belong to a shape, it gets none."""

    def __init__(self) -> None:
        # By line and by owner. None stands for any.
        self._seen: dict[tuple[int | None, str | None], list[Point | Number]] = defaultdict(list)

    def see(self, value: Point | Number, entry: Entry) -> None:
        owner = name_in(entry.owner) or entry.subject
        for key in ((entry.row, owner), (None, owner), (None, None)):
            self._seen[key].append(value)

    def attach(self, rows: Mapping[int, int | None], findings: Findings) -> None:
        """`rows` has the line of each shape, by its index among the findings."""
        on_row = Counter(rows.values())
        named = Counter(findings.shapes[index].source.name for index in rows)
        for index, row in rows.items() if self._seen else ():
            name, is_only = findings.shapes[index].source.name, len(rows) == 1
            choices = [
                ((None, None), is_only and not name),
                ((None, name), name and named[name] == 1),
                ((None, ""), is_only),
                ((row, name), row is not None and name),
                ((row, ""), row is not None and on_row[row] == 1),
            ]
            for key, fits in choices:
                if fits:
                    findings.set_pose(index, pose_from(self._seen.get(key, [])))


def pose_from(values: Sequence[Point | Number]) -> Pose | None:
    places = [value.xy for value in values[:3] if isinstance(value, Point)]
    angles = [value.value for value in values[:3] if isinstance(value, Number)]
    printed = [*angles, *(part for place in places for part in place)]
    is_clear = len(places) <= 1 and len(angles) <= 1 and all(map(math.isfinite, printed))
    if not (is_clear and any(printed)):
        return None
    return Pose(Vec(*places[0]) if places else None, angles[0] if angles else None)
