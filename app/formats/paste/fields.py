"""Finds points and named fields in the tree of code or log text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.formats.paste.findings import DECIMAL_COMMAS, Findings, Point, RefusalError, quoted
from app.formats.paste.lists import arguments, bare_numbers
from app.formats.paste.numerals import Number, with_decimal_comma
from app.formats.paste.records import POINT_FIELDS, UNCLEAR_ANCHOR, field_named, point_in
from app.formats.paste.signatures import known_call
from app.formats.paste.tree import Entry, Gap, Group, unescaped
from app.formats.paste.vocabulary import Kind, field_of, kind_of

COMPUTED = "this holds arithmetic or a variable, and nothing is evaluated; print the values"


def members(group: Group) -> dict[str, Entry]:
    return {field_of(entry)[1]: entry for entry in group.entries if entry.labels}


def text_of(entry: Entry | None) -> str:
    text = entry.value if entry and isinstance(entry.value, str) else ""
    return "" if text in ("null", "None", "nil", "undefined") else unescaped(text)


def shape_field(entry: Entry) -> str | None:
    """The field of a shape that the entry gives, if its value is of the right sort."""
    if not entry.words:
        return None
    if not entry.labels and not entry.head.endswith((".Set", ".set")):
        # Prose, as in "center (5, 6) radius 2".
        return entry.head.lower() if entry.head.lower() in ("center", "radius") else None
    field = field_named(field_of(entry)[1])
    if field in POINT_FIELDS and not isinstance(entry.value, Group):
        return None
    return field


def tidied(group: Group, findings: Findings) -> list[Entry]:
    """The entries, with `x=1,5` as one number and `player: 1,2 3,4` as one group."""
    entries, result, start = list(map(_unwrapped, group.entries)), [], 0
    while start < len(entries):
        first, end = entries[start], start + 1
        if isinstance(first.value, Number) and (first.labels or not group.opener):
            while end < len(entries) and _continues(entries[end - 1], entries[end]):
                end += 1
        run = entries[start:end]
        ends_line = end == len(entries) or entries[end].row != run[-1].row
        result += run if len(run) == 1 else _as_one(run, ends_line, findings)
        start = end
    return result


def _unwrapped(entry: Entry) -> Entry:
    """Bevy's `circle: Circle { radius: 2.0 }` gives the radius of what holds it."""
    inner = entry.value.entries if isinstance(entry.value, Group) else []
    if entry.labels == ("circle",) and len(inner) == 1 and shape_field(inner[0]) == "radius":
        return replace(inner[0], row=entry.row, gap=entry.gap)
    return entry


def _continues(entry: Entry, following: Entry) -> bool:
    same_line = following.row == entry.row or following.gap is Gap.COMMA
    return same_line and isinstance(following.value, Number) and not following.words


def _as_one(run: list[Entry], ends_line: bool, findings: Findings) -> list[Entry]:
    first, second = run[:2]
    field = field_named(field_of(first)[1]) if first.labels else None
    if field and field not in POINT_FIELDS and len(run) == 2:
        if second.gap is not Gap.TIGHT_COMMA:
            return run
        assert isinstance(first.value, Number) and isinstance(second.value, Number)
        joined = with_decimal_comma(first.value, second.value)
        if joined is None:
            cause = f"{field} has a comma in it; print it with only a decimal point"
            raise RefusalError(cause, first.at)
        findings.remark(DECIMAL_COMMAS)
        return [replace(first, value=joined, computed=second.computed)]
    has_comma = any(entry.gap is not Gap.SPACE for entry in run[1:])
    is_listed = len(run) >= 6 and (not first.words or kind_of(first) is Kind.VERTICES)
    if not ((has_comma or is_listed) and (first.labels or ends_line)):
        return run
    inner = [Entry(first.value, first.at, first.row, Gap.SPACE, computed=first.computed), *run[1:]]
    return [replace(first, value=Group(" ", first.at, inner, len(run)), computed=False)]


def records_in(entries: Sequence[Entry], *, by_line: bool) -> Iterator[dict[str, Entry]]:
    """The sets of fields that belong together. In loose text that is mostly those of a line."""
    record: dict[str, Entry] = {}
    owner, last = "", None
    one_to_a_line = True
    for position, entry in enumerate(entries):
        field = shape_field(entry)
        if field is None:
            continue
        if last is not None:
            new_line = entry.row != last.row
            alone = position + 1 == len(entries) or entries[position + 1].row != entry.row
            follows = one_to_a_line and alone and entry.row == last.row + 1
            if field in record or field_of(entry)[0] != owner or (by_line and new_line > follows):
                yield record
                record, one_to_a_line = {}, True
            elif not new_line:
                one_to_a_line = False
        record[field] = last = entry
        owner = field_of(entry)[0]
    if record:
        yield record


class Points:
    """Decides which groups are single points."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._not_points: set[Group] = set()

    def of(self, entry: Entry) -> Point | None:
        group = entry.value
        if not isinstance(group, Group) or group.numbers < 2 or group in self._not_points:
            return None
        is_shape = group.numbers > 2 and kind_of(entry) in (Kind.RECT, Kind.CIRCLE, Kind.CURVE)
        is_shape |= known_call(entry) is not None
        point = None if is_shape else self._read(group)
        if point is None:
            self._not_points.add(group)
        return point

    def _read(self, group: Group) -> Point | None:
        if (numbers := bare_numbers(group)) is not None:
            numbers = arguments(group, numbers, self._findings)
            return Point(*numbers) if len(numbers) in (2, 3) else None
        filled = [entry for entry in group.entries if _has_numbers(entry)]
        if len(filled) == 1:  # A wrapper, as in [[1, 2]] and Add(new Vector2(1, 2)).
            inner = filled[0]
            others = any(not entry.labels for entry in group.entries if entry is not inner)
            if others or inner.computed or kind_of(inner) is Kind.OTHER or "type" in members(group):
                return None
            return self.of(inner)
        if any(isinstance(entry.value, Group) for entry in filled):
            return None
        records = list(records_in(tidied(group, self._findings), by_line=False))
        if len(records) != 1 or not records[0].keys() <= {"x", "y", "z"}:
            return None
        return point_in(self.values(records[0]))

    def values(self, record: dict[str, Entry]) -> dict[str, Number | Point]:
        """The fields that hold a number or a point, as each should."""
        values: dict[str, Number | Point] = {}
        is_placed = "x" in record and "y" in record
        for field, entry in record.items():
            value: Number | Point | None = None
            if field in POINT_FIELDS or (field == "anchor" and isinstance(entry.value, Group)):
                value = self.of(entry) or self._size(entry)
            elif isinstance(entry.value, Number):
                value = entry.value
            if value is not None and entry.computed:
                raise RefusalError(COMPUTED, entry.at)
            if value is not None:
                values[field] = value
            elif field.startswith("anchor"):
                if record.keys() & {"width", "size", "radius"}:
                    raise RefusalError(UNCLEAR_ANCHOR, entry.at)
            elif is_placed and field not in POINT_FIELDS and field != "angle":
                shown = f" ({quoted(entry.value)})" if isinstance(entry.value, str) else ""
                raise RefusalError(f"{field} is not a number{shown}; print its value", entry.at)
        return values

    def _size(self, entry: Entry) -> Point | None:
        if not isinstance(entry.value, Group):
            return None
        inner = {shape_field(one) or "": one.value for one in entry.value.entries[:3]}
        width, height = inner.get("width"), inner.get("height")
        if isinstance(width, Number) and isinstance(height, Number):
            return Point(width, height)
        return None


def _has_numbers(entry: Entry) -> bool:
    value = entry.value
    return isinstance(value, Number) or (isinstance(value, Group) and value.numbers > 0)
