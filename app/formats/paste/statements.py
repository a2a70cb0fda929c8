"""Reads labelled values and loose text: the fields of an object, or the lines of a log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from app.formats.paste.arrays import read_named_arrays
from app.formats.paste.engine_files import Section, read_sized_shape
from app.formats.paste.fields import COMPUTED, Points, members, records_in
from app.formats.paste.findings import Findings, Point, RefusalError, Source, quoted
from app.formats.paste.gis import wkt_type
from app.formats.paste.lists import bare_numbers
from app.formats.paste.loose import Runs
from app.formats.paste.numerals import Number
from app.formats.paste.poses import Poses
from app.formats.paste.records import UNCLEAR_ANCHOR, point_in, read_record
from app.formats.paste.subjects import subjects_in, without_logger
from app.formats.paste.transforms import transform_origin
from app.formats.paste.tree import Entry, Gap, Group
from app.formats.paste.vocabulary import (
    Kind,
    field_of,
    is_generic,
    kind_of,
    kind_of_word,
    name_in,
    name_of,
    parts_of,
)

_BOUNDS = frozenset({"bounds", "aabb", "bb", "bbox", "boundingbox"})


class Statements:
    def __init__(
        self,
        group: Group,
        kind: Kind,
        source: Source,
        points: Points,
        findings: Findings,
        read_group: Callable[[Entry, str], bool],
    ) -> None:
        self.group, self.kind, self.source = group, kind, source
        self.points, self.findings, self.read_group = points, findings, read_group
        self.poses = Poses()
        self.subjects: dict[Entry, str] = {}
        self.outline_rows: set[int] = set()
        self.used: set[Entry] = set()
        self.loose_points: dict[Entry, tuple[Entry, Point]] = {}
        """Those that are given as an x and a y field, by the first of the two."""
        self.rows: dict[int, int | None] = {}
        """The line of each shape that a pose may belong to, by its index in the findings."""

    def read(self, section: Section) -> None:
        findings, before = self.findings, len(self.findings.shapes)
        others = read_sized_shape(section, self.points, findings)
        entries = section.entries if others is None else others
        if not self.group.opener:
            entries = list(map(without_logger, entries))
            self.subjects = subjects_in(entries)
        self.used = read_named_arrays(entries, self._name, findings)
        self._found_since(before, None)
        self.outline_rows = {entry.row for entry in entries if _is_outline(entry)}
        self._read_records([entry for entry in entries if entry not in self.used])
        self._read_values([entry for entry in entries if entry not in self.used])
        self.poses.attach(self.rows, findings)

    def _found_since(self, before: int, row: int | None) -> None:
        self.rows.update(dict.fromkeys(range(before, len(self.findings.shapes)), row))

    def _name(self, entry: Entry) -> str:
        return self.subjects.get(entry) or self.source.name

    def _is_beside_outline(self, entry: Entry) -> bool:
        return bool(self.outline_rows) if self.group.opener else entry.row in self.outline_rows

    def _read_values(self, entries: Sequence[Entry]) -> None:
        runs = Runs()
        styles: set[tuple[str, str]] = set()
        broken = []
        on_row = Counter(entry.row for entry in entries)
        axis_row = -1
        for entry in entries:
            self._note_placing(entry)
            if field_of(entry)[1].startswith("axis"):
                axis_row = entry.row
            is_bounds = field_of(entry)[1] in _BOUNDS and self._is_beside_outline(entry)
            if entry in self.loose_points:
                runs.point(*self.loose_points[entry], self.subjects.get(entry, ""))
            elif is_bounds or (entry.row == axis_row and entry.labels and self.points.of(entry)):
                leave_out(entry, self.findings)  # Derived from a shape: its box, or its shadow.
            elif point := vertex_in(entry, self.points):
                runs.point(entry, point, self.subjects.get(entry, ""))
                styles.add(_style(entry))
            else:
                before = len(self.findings.shapes)
                found = self.read_group(entry, self._name(entry))
                self._found_since(before, entry.row)
                runs.other(entry, is_shape=found)
                if not found and is_broken(entry):
                    broken.append((entry, COMPUTED))
                elif on_row[entry.row] == 1 and _is_half_a_point(entry):
                    broken.append((entry, "this point has one number; give both x and y"))
        for entry, cause in broken:
            if _style(entry) in styles:
                raise RefusalError(cause, entry.at)
        before = len(self.findings.shapes)
        runs.read(self.source, self.findings)
        self._found_since(before, None)

    def _note_placing(self, entry: Entry) -> None:
        """A transform or a scale is not applied, and must not pass unmentioned."""
        if (origin := transform_origin(entry)) and (point := self.points.of(origin)):
            self.poses.see(point, entry.row, self._owner(entry))
        is_factor = isinstance(entry.value, Number) and entry.value.value != 1
        if is_factor and entry.labels and "scale" in parts_of(entry.labels[-1]):
            self.findings.leave_out(quoted(entry.labels[-1]))

    def _owner(self, entry: Entry) -> str:
        return name_in(field_of(entry)[0]) or self.subjects.get(entry, "")

    def _read_records(self, entries: Sequence[Entry]) -> None:
        """Adds the shapes that fields describe, and notes the points and poses that they give."""
        group = self.group
        has_outline = bool(group.opener and self.outline_rows)
        is_colour = {"g", "b"} <= members(group).keys()
        follows_shape = False
        for record in records_in(entries, by_line=not group.opener):
            if is_colour and "radius" in record and field_of(record["radius"])[1] == "r":
                del record["radius"]
            if not record:
                continue
            first = next(iter(record.values()))
            name = name_in(field_of(first)[0]) or name_of(replace(first, labels=first.labels[:-1]))
            here = Source(name or self._name(first), "named fields", first.at)
            values = self.points.values(record)
            said = [self.kind, *map(kind_of_word, first.words[:-1])]
            kind = next((one for one in reversed(said) if one is not Kind.UNKNOWN), self.kind)
            point = point_in(values)
            if follows_shape and all(field.startswith("anchor") for field in record):
                raise RefusalError(UNCLEAR_ANCHOR, first.at)  # Other lines stand between the two.
            follows_shape = not has_outline and read_record(values, kind, here, self.findings)
            if follows_shape:
                self.used.update(record[field] for field in values)
            elif point and not self._is_beside_outline(first):
                self.used.update(record[field] for field in values)
                self._note_point(first, point)
            else:
                self._leave_out_fields(record, values)

    def _note_point(self, first: Entry, point: Point) -> None:
        owner = field_of(first)[0]
        words = (*first.words[:-1], owner) if owner else first.words[:-1]
        labels = (*first.labels[:-1], owner) if owner else first.labels[:-1]
        as_point = replace(first, value=None, words=words, labels=labels, head="")
        if kind_of(as_point) is Kind.OTHER:
            leave_out(as_point, self.findings)
        else:
            self.loose_points[first] = (as_point, point)
            self.used.discard(first)

    def _leave_out_fields(
        self, record: dict[str, Entry], values: dict[str, Number | Point]
    ) -> None:
        first = next(iter(record.values()))
        if ("x" in values) != ("y" in values) and len(record) == 1:
            raise RefusalError("an x has no y, or a y no x; copy both for every point", first.at)
        place = values.get("position") if "position" in record else point_in(values)
        if "position" in record and is_generic(field_of(record["position"])[1]):
            place = None  # A "p" is as likely a vertex.
        for value in filter(None, (place, values.get("angle"))):
            self.poses.see(value, first.row, self._owner(first))
        for field, value in values.items():
            if isinstance(value, Number) and value.value:
                cause = f"{quoted(field)} alone makes no shape; give x, y and a radius or a size"
                what = '"x", "y"' if field in "xy" else quoted(field)
                self.findings.leave_out(what, RefusalError(cause, value.at))


def vertex_in(entry: Entry, points: Points) -> Point | None:
    if entry.words and (kind_of(entry) is Kind.OTHER or wkt_type(entry)):
        return None
    point = points.of(entry)
    if point and entry.computed:
        raise RefusalError(COMPUTED, entry.at)
    return point


def leave_out(entry: Entry, findings: Findings) -> None:
    if isinstance(entry.value, Group) and entry.value.numbers < 2:
        return
    what = quoted((entry.labels or entry.words)[-1].removesuffix(".Set"))
    cause = f"{what} does not name an outline; list vertices as name = [(x, y), (x, y), ...]"
    findings.leave_out(what, RefusalError(cause, entry.at))


def _is_outline(entry: Entry) -> bool:
    listed = isinstance(entry.value, Group) and entry.value.numbers >= 4
    return listed and bool(entry.labels) and kind_of_word(entry.labels[-1]) is Kind.VERTICES


def _style(entry: Entry) -> tuple[str, str]:
    is_typed = kind_of_word(entry.head) is not Kind.UNKNOWN
    opener = entry.value.opener if isinstance(entry.value, Group) else ""
    return (entry.head if is_typed else "", opener)


def _is_half_a_point(entry: Entry) -> bool:
    numbers = bare_numbers(entry.value) if isinstance(entry.value, Group) else None
    return len(numbers or ()) == 1 and (not entry.head or kind_of(entry) is not Kind.UNKNOWN)


def is_broken(entry: Entry) -> bool:
    """Whether a group is laid out like coordinates, but holds more than plain numbers."""
    group = entry.value
    if not isinstance(group, Group) or kind_of(entry) is Kind.OTHER:
        return False
    commas = sum(one.gap in (Gap.COMMA, Gap.TIGHT_COMMA) for one in group.entries)
    if not commas or any(one.labels for one in group.entries):
        return False
    if kind_of_word(entry.head) is Kind.POINT or (entry.head.endswith(".Set") and commas == 1):
        return not any(isinstance(one.value, str) for one in group.entries)
    plain = sum(one.is_bare_number for one in group.entries)
    is_call = bool(entry.head) and kind_of(entry) is Kind.UNKNOWN and group.opener == "("
    has_numbers = any(isinstance(one.value, Number) for one in group.entries)
    return has_numbers and plain < len(group.entries) and (not is_call or commas == 1)
