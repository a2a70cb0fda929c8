"""Shapes whose x and y are held in two separate arrays."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.formats.paste.findings import Findings, Point, RefusalError, Source, quoted
from app.formats.paste.lists import bare_numbers, is_spaced_in_pairs
from app.formats.paste.numerals import Number
from app.formats.paste.records import field_named
from app.formats.paste.tree import Entry, Group
from app.formats.paste.vocabulary import (
    Kind,
    is_generic,
    kind_of_word,
    name_in,
    parts_of,
    split_field,
)

_FORM = "arrays of x and y"
_OWN_WORD = re.compile(r"(?<![A-Za-z])[xy]s?(?![a-z])|(?<![A-Z])[XY]s?(?![a-zY])")
_GLUED = re.compile(r"^[xy]|[xy]s?(?=[0-9]*$)", re.IGNORECASE)


class Axis(NamedTuple):
    letter: str
    stem: str
    """The rest of the name, which the other axis shares."""
    is_sure: bool
    """False for the x of "hitbox", which is an axis only beside a "hitboy"."""

    @property
    def is_place(self) -> bool:
        """False for `vel_x` and `dx`."""
        if parts_of(self.stem)[-1:] in (("pos",), ("position",)):
            return True
        return kind_of_word(self.stem) is not Kind.OTHER and self.stem not in ("d", "n")


def axis_of(name: str) -> Axis | None:
    """
    >>> axis_of("shipXs"), axis_of("verty")[:2], axis_of("wall")
    (Axis(letter='x', stem='ship', is_sure=True), ('y', 'vert'), None)
    """
    owner, key = split_field(name)
    if (field := field_named(key)) in ("x", "y"):
        return Axis(field, owner, is_sure=True)
    words = list(_OWN_WORD.finditer(name))
    mark = words[0] if words else _GLUED.search(name)
    if mark is None or len(words) > 1:
        return None
    stem = (name[: mark.start()] + name[mark.end() :]).strip("_ .")
    return Axis(mark[0][0].lower(), stem, bool(words) or is_generic(stem))


def read_named_arrays(
    entries: Sequence[Entry], name_for: Callable[[Entry], str], findings: Findings
) -> set[Entry]:
    """As in `xs = [...]` and `ys = [...]`. Returns the entries that it used."""
    used: set[Entry] = set()
    waiting: dict[str, tuple[Axis, Entry, list[Number]]] = {}
    for entry in entries:
        is_array = entry.labels and isinstance(entry.value, Group)
        axis = axis_of(entry.labels[-1]) if is_array else None
        column = _column(entry) if axis else None
        if axis is None or column is None:
            continue
        if not axis.is_place:
            findings.leave_out(quoted(entry.labels[-1]))
            used.add(entry)
            continue
        if len(column) < 3 and not is_generic(axis.stem):
            continue
        other = waiting.pop(axis.stem, None)
        if other is None or other[0].letter == axis.letter:
            if other:
                _refuse_lone(*other)
            waiting[axis.stem] = (axis, entry, column)
            continue
        _, first, first_column = other
        xs, ys = (first_column, column) if axis.letter == "y" else (column, first_column)
        _add(xs, ys, Source(name_in(axis.stem) or name_for(first), _FORM, first.at), findings)
        used.update((first, entry))
    for lone in waiting.values():
        _refuse_lone(*lone)
    return used


def _refuse_lone(axis: Axis, entry: Entry, column: Sequence[Number]) -> None:
    if axis.is_sure and (len(column) > 3 or not axis.stem):
        missing = "y" if axis.letter == "x" else "x"
        cause = f"{quoted(entry.labels[-1])} has no {missing} values beside it"
        raise RefusalError(f"{cause}; copy both arrays, named alike", entry.at)


def read_unnamed_arrays(entries: Sequence[Entry], source: Source, findings: Findings) -> bool:
    """Two arrays side by side. Refuses them if they are as likely to be two shapes."""
    arrays = [entry for entry in entries if isinstance(entry.value, Group)]
    if len(arrays) != 2 or not all(map(_is_plain_array, arrays)):
        return False
    xs, ys = map(_column, arrays)
    if xs is None or ys is None or len(xs) != len(ys):
        return False
    last = entries[-1].value
    # Java's Polygon ends with the count of points, and shapely's .xy gives arrays of type "d".
    is_counted = isinstance(last, Number) and last.value == len(xs) and "int" in arrays[0].words
    if is_counted or all(map(_has_type_code, arrays)):
        _add(xs, ys, source._replace(form=_FORM), findings)
        return True
    first = arrays[0].value
    if len(xs) > 4 and isinstance(first, Group) and not _shows_pairs(first):
        cause = "these two rows may be two shapes, or the x and the y of one"
        raise RefusalError(f"{cause}; print points as (x, y), or name the rows", arrays[0].at)
    return False


def _shows_pairs(group: Group) -> bool:
    return len(group.entries) > 4 and is_spaced_in_pairs(group)


def _is_plain_array(entry: Entry) -> bool:
    """Nothing says whose numbers they are, or that they are points."""
    parts = {part for word in entry.words for part in parts_of(word)}
    return parts <= {"new", "int", "float", "double", "np", "numpy", "array", "tensor"}


def _has_type_code(entry: Entry) -> bool:
    return isinstance(entry.value, Group) and entry.value.entries[0].value == "d"


def _add(xs: Sequence[Number], ys: Sequence[Number], source: Source, findings: Findings) -> None:
    if len(xs) != len(ys):
        cause = f"there are {len(xs)} x values and {len(ys)} y values"
        raise RefusalError(f"{cause}; give one of each for every point", source.at)
    findings.add_vertices(list(map(Point, xs, ys)), source)


def _column(entry: Entry) -> list[Number] | None:
    """The numbers of a flat list, inside any wrappers such as `np.array(..., dtype=float)`."""
    while isinstance(entry.value, Group) and not entry.computed:
        if numbers := bare_numbers(entry.value):
            return numbers
        inner = [e for e in entry.value.entries if not (e.labels or isinstance(e.value, str))]
        if len(inner) != 1:
            break
        entry = inner[0]
    return None
