"""Reads shapes from source code, debug output and logs, by the kind of each bracketed group."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from app.formats.paste import gis, tiled
from app.formats.paste.brackets import parse
from app.formats.paste.calls import read_arguments, read_numbers
from app.formats.paste.fields import COMPUTED, Points, members, records_in, text_of, tidied
from app.formats.paste.findings import (
    CURVES,
    CUT_SHORT,
    HOLES,
    Findings,
    Point,
    RefusalError,
    Source,
    quoted,
)
from app.formats.paste.lists import bare_numbers
from app.formats.paste.loose import Runs
from app.formats.paste.numerals import Number
from app.formats.paste.records import point_in, read_record
from app.formats.paste.tree import Entry, Gap, Group
from app.formats.paste.vocabulary import Kind, field_of, kind_of, kind_of_word, name_in, name_of

_Y_DOWN = re.compile(
    r"pygame|<Vector2\(|<[rR]ect\(|FRect\(|Rect2|(?:Packed|Pool)Vector2Array|\[P: \(|love\.|"
    r"DOMRect|ctx\.|SDL_|sf::"
)
_FOLDED = re.compile(r"\[(?:Object|Array)\]|\[object Object\]")


def read_code(text: str, findings: Findings) -> None:
    if folded := _FOLDED.search(text):
        cause = f"the console printed {folded[0]} in place of the numbers; {CUT_SHORT}"
        findings.leave_out(folded[0], RefusalError(cause, folded.start()))
    whole = Entry(parse(text, findings), 0, 0, Gap.SPACE)
    _Reader(findings).read(whole, "")
    findings.y_down |= bool(_Y_DOWN.search(text))


class _Reader:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.points = Points(findings)

    def read(self, entry: Entry, name: str, outer: Kind = Kind.UNKNOWN) -> bool:
        """Reads a group that is not a single point. True if it held a shape."""
        group, findings = entry.value, self.findings
        if not isinstance(group, Group) or not (group.numbers and group.entries):
            return False
        kind = kind_of(entry)
        if kind is Kind.HOLES:
            raise RefusalError(HOLES, entry.at)
        if kind is Kind.OTHER:
            self._leave_out(entry)
            return False
        named = members(group) if group.opener else {}
        if kind is Kind.UNKNOWN:
            kind = kind_of_word(text_of(named.get("type") or named.get("shape")))
            kind = outer if kind is Kind.UNKNOWN else kind
        name = text_of(named.get("name")) or name_of(entry) or name
        source = Source(name, "a list of points", group.at)
        before = len(findings.shapes)
        if not (
            gis.read_wkt(entry, source, findings)
            or gis.read_geojson(named, source, findings)
            or tiled.read_tiled(named, self.points, source, findings)
        ):
            self._read_contents(entry, group, kind, source)
        found = len(findings.shapes) > before
        if found and entry.computed:
            raise RefusalError(COMPUTED, entry.at)
        return found

    def _leave_out(self, entry: Entry) -> None:
        if isinstance(entry.value, Group) and entry.value.numbers < 2:
            return
        what = quoted((entry.labels or entry.words)[-1].removesuffix(".Set"))
        cause = f"{what} does not name an outline; list vertices as name = [(x, y), (x, y), ...]"
        self.findings.leave_out(what, RefusalError(cause, entry.at))

    def _read_contents(self, entry: Entry, group: Group, kind: Kind, source: Source) -> None:
        first = group.entries[0]
        if entry.head and group.opener == "(" and isinstance(first.value, str) and not first.labels:
            group = replace(group, entries=group.entries[1:])  # As in polygon("fill", ...).
        numbers = bare_numbers(group)
        if numbers is not None and (group.opener or first.row == group.entries[-1].row):
            read_numbers(entry, group, numbers, kind, source, self.findings)
            return
        entries = tidied(group, self.findings)
        if kind is Kind.CURVE and not any(one.labels for one in entries):
            raise RefusalError(CURVES, entry.at)
        if not group.opener or any(one.labels or one.gap is Gap.SEMICOLON for one in entries):
            self._read_statements(entries, group, kind, source)
        else:
            self._read_list(entry, entries, group, kind, source)

    def _read_list(
        self, entry: Entry, entries: Sequence[Entry], group: Group, kind: Kind, source: Source
    ) -> None:
        """Values without labels: the vertices of one shape, several shapes, or arguments."""
        points = [self._vertex(one) for one in entries]
        vertices = [point for point in points if point]
        is_call = group.opener == "(" and bool(entry.head)
        if read_arguments(entry, entries, points, kind, source, self.findings):
            return
        _refuse_columns(entries)
        found = False
        inner = kind if len(entries) == 1 else Kind.UNKNOWN
        for one, point in zip(entries, points, strict=True):
            if point is None:
                found |= self.read(one, source.name, inner)
        if len(vertices) == len(entries):
            self.findings.add_vertices(vertices, source)
        elif vertices and is_call and (found or len(vertices) == 1):
            self.findings.leave_out_point(vertices[0].x.at)
        elif vertices:
            position = points.index(None)
            cause = f"item {position} of the list is not a point of plain numbers; print its value"
            raise RefusalError(cause, entries[position].at)
        elif found and is_call and any(isinstance(one.value, Number) for one in entries):
            self.findings.leave_out("other arguments")
        elif not found and _is_broken(entry):
            if kind in (Kind.VERTICES, Kind.RECT, Kind.CIRCLE) or (
                not is_call and group.numbers > 4
            ):
                raise RefusalError(COMPUTED, entry.at)
            self.findings.leave_out("expressions", RefusalError(COMPUTED, entry.at))

    def _vertex(self, entry: Entry) -> Point | None:
        if entry.words and (kind_of(entry) is Kind.OTHER or gis.wkt_type(entry)):
            return None
        point = self.points.of(entry)
        if point and entry.computed:
            raise RefusalError(COMPUTED, entry.at)
        return point

    def _read_statements(
        self, entries: Sequence[Entry], group: Group, kind: Kind, source: Source
    ) -> None:
        """Labelled values and loose text."""
        used, loose_points = self._read_records(entries, group, kind, source)
        runs = Runs()
        styles: set[tuple[str, str]] = set()
        broken = []
        on_row = Counter(entry.row for entry in entries)
        for entry in entries:
            if entry in loose_points:
                runs.point(*loose_points[entry])
            elif entry in used:
                continue
            elif point := self._vertex(entry):
                runs.point(entry, point)
                styles.add(_style(entry))
            else:
                found = self.read(entry, source.name)
                runs.other(entry, is_shape=found)
                if not found and _is_broken(entry):
                    broken.append((entry, COMPUTED))
                elif on_row[entry.row] == 1 and _is_half_a_point(entry):
                    broken.append((entry, "this point has one number; give both x and y"))
        for entry, cause in broken:
            if _style(entry) in styles:
                raise RefusalError(cause, entry.at)
        runs.read(source, self.findings)

    def _read_records(
        self, entries: Sequence[Entry], group: Group, kind: Kind, source: Source
    ) -> tuple[set[Entry], dict[Entry, tuple[Entry, Point]]]:
        """Adds the shapes that fields describe. Returns the entries used, and any x, y points."""
        used: set[Entry] = set()
        points = {}
        has_outline = bool(group.opener) and any(map(_is_outline, entries))
        is_colour = {"g", "b"} <= members(group).keys()
        for record in records_in(entries, by_line=not group.opener):
            if is_colour and "radius" in record and field_of(record["radius"])[1] == "r":
                del record["radius"]
            if not record:
                continue
            first = next(iter(record.values()))
            name = name_in(field_of(first)[0]) or name_of(replace(first, labels=first.labels[:-1]))
            here = Source(name or source.name, "named fields", first.at)
            if self._read_columns(record, here):
                used.update((record["x"], record["y"]))
                continue
            values = self.points.values(record)
            said = [kind, *map(kind_of_word, first.words[:-1])]
            here_kind = next((one for one in reversed(said) if one is not Kind.UNKNOWN), kind)
            point = point_in(values)
            if not has_outline and read_record(values, here_kind, here, self.findings):
                used.update(record[field] for field in values)
            elif point and not has_outline:
                used.update(record[field] for field in values)
                owner = field_of(first)[0]
                words = (*first.words[:-1], owner) if owner else first.words[:-1]
                labels = (*first.labels[:-1], owner) if owner else first.labels[:-1]
                as_point = replace(first, value=None, words=words, labels=labels, head="")
                if kind_of(as_point) is Kind.OTHER:
                    self._leave_out(as_point)
                else:
                    points[first] = (as_point, point)
            else:
                self._leave_out_fields(record, values)
        return used, points

    def _leave_out_fields(
        self, record: dict[str, Entry], values: dict[str, Number | Point]
    ) -> None:
        if ("x" in values) != ("y" in values) and len(record) == 1:
            cause = "an x has no y, or a y no x; copy both for every point"
            raise RefusalError(cause, next(iter(record.values())).at)
        for field, value in values.items():
            if isinstance(value, Number) and value.value:
                cause = f"{quoted(field)} alone makes no shape; give x, y and a radius or a size"
                what = '"x", "y"' if field in "xy" else quoted(field)
                self.findings.leave_out(what, RefusalError(cause, value.at))

    def _read_columns(self, record: dict[str, Entry], source: Source) -> bool:
        """x = [...] and y = [...]"""
        xs, ys = (_column(record[field]) if field in record else None for field in "xy")
        if xs is None and ys is None:
            return False
        if xs is None or ys is None or len(xs) != len(ys):
            cause = f"there are {len(xs or ())} x values and {len(ys or ())} y values"
            raise RefusalError(f"{cause}; give one of each for every point", source.at)
        self.findings.add_vertices(list(map(Point, xs, ys)), source)
        return True


def _column(entry: Entry) -> list[Number] | None:
    while isinstance(entry.value, Group) and entry.value.entries and not entry.computed:
        if numbers := bare_numbers(entry.value):
            return numbers
        if any(not other.labels for other in entry.value.entries[1:]):
            break
        entry = entry.value.entries[0]
    return None


def _refuse_columns(entries: Sequence[Entry]) -> None:
    """Two rows of equal length are as likely all the x and all the y as two shapes."""
    if len(entries) == 2 and not any(entry.words for entry in entries):
        xs, ys = (bare_numbers(e.value) if isinstance(e.value, Group) else None for e in entries)
        if xs and ys and len(xs) == len(ys) > 4:
            cause = "these two rows may be two shapes, or the x and the y of one"
            raise RefusalError(f"{cause}; print points as (x, y), or name the rows", entries[0].at)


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


def _is_broken(entry: Entry) -> bool:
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
