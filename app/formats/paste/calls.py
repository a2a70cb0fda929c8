"""Shapes from values whose meaning lies in their order: Rect(x, y, w, h), Circle(center, r)."""

from __future__ import annotations

from collections.abc import Sequence

from app.formats.paste.findings import CURVES, Findings, Point, RefusalError, Source, quoted
from app.formats.paste.lists import exactly, is_spaced_in_pairs, paired, read_flat
from app.formats.paste.numerals import Number
from app.formats.paste.records import add_circle, add_rect
from app.formats.paste.tree import Entry, Group
from app.formats.paste.vocabulary import Kind, kind_of_word, parts_of

_NAME_THEM = "write Rect(x, y, width, height), or [(x1, y1), (x2, y2)] for a segment"


def read_numbers(
    entry: Entry,
    group: Group,
    numbers: list[Number],
    kind: Kind,
    source: Source,
    findings: Findings,
) -> None:
    """A group of plain numbers that is not one point."""
    source = source._replace(form="a list of numbers")
    if len(numbers) < 2:
        return
    if kind is Kind.CURVE:
        raise RefusalError(CURVES, group.at)
    if kind is Kind.CIRCLE:
        numbers = exactly(3, group, numbers, findings)
        if len(numbers) != 3:
            raise RefusalError("write a circle as Circle(x, y, radius)", group.at)
        add_circle(Point(*numbers[:2]), numbers[2], source._replace(form="x, y, radius"), findings)
        return
    if kind is Kind.RECT:
        numbers = exactly(4, group, numbers, findings)
    if len(numbers) < 4:
        cause = f"{len(numbers)} numbers do not make a shape; {_NAME_THEM}"
        findings.leave_out("short lists of numbers", RefusalError(cause, group.at))
    elif entry.called and not _fits_its_name(entry, len(numbers)):
        cause = f"it is unclear what the {len(numbers)} numbers of {quoted(entry.head)} mean"
        raise RefusalError(f"{cause}; print its points as [(x, y), (x, y), ...]", group.at)
    elif len(numbers) > 4:
        read_flat(group, numbers, source, findings)
    elif kind is Kind.RECT:
        corner, size = paired(numbers)
        add_rect(corner, size, source._replace(form="x, y, width, height"), findings)
    elif kind is Kind.SEGMENT or _lists_points(entry) or is_spaced_in_pairs(group):
        read_flat(group, numbers, source, findings)
    else:
        cause = f"four numbers may be a rectangle or a segment; {_NAME_THEM}"
        raise RefusalError(cause, group.at)


def _fits_its_name(call: Entry, count: int) -> bool:
    """Whether a call has as many numbers as the points of what it names."""
    kind, parts = kind_of_word(call.head), set(parts_of(call.head))
    if parts & {"ray", "regular"}:
        return False
    if kind in (Kind.SEGMENT, Kind.RECT, Kind.BOX):
        return count == 4
    if kind is Kind.VERTICES and parts & {"triangle", "tri"} and not parts & {"points", "array"}:
        return count in (6, 9)
    return count > 4 or parts_of(call.head)[-1:] not in (("polygon",), ("poly",))


def _lists_points(entry: Entry) -> bool:
    parts = {part for word in entry.words for part in parts_of(word)}
    return bool(parts & {"points", "vertices", "polygon"}) or {"vector", "array"} <= parts


def read_arguments(
    call: Entry,
    entries: Sequence[Entry],
    points: Sequence[Point | None],
    kind: Kind,
    source: Source,
    findings: Findings,
) -> bool:
    """Points whose type name says that they are not simply vertices. False for any others."""
    given = [point for point in points if point]
    flat = [point for point in given if point.z is None] or given  # The others are colours.
    numbers = [e.value for e in entries if isinstance(e.value, Number) and e.is_bare_number]
    only_points = len(given) == len(entries)
    if kind is Kind.CIRCLE and len(flat) == 1:
        if len(numbers) != 1 or any(entry.computed for entry in entries):
            raise RefusalError("write a circle as Circle((x, y), radius)", source.at)
        add_circle(flat[0], numbers[0], source._replace(form="a centre and a radius"), findings)
        return True
    if len(flat) != 2:
        return False
    if kind is Kind.RECT and only_points:
        add_rect(flat[0], flat[1], source._replace(form="a corner and a size"), findings)
        return True
    is_call = bool(call.head) and isinstance(call.value, Group) and call.value.opener == "("
    by_head = kind_of_word(call.head)
    is_ray = "ray" in parts_of(call.head)  # Its second vector is a direction.
    if is_call and by_head is Kind.SEGMENT and not is_ray:
        if any(number.value for number in numbers):
            findings.leave_out("other arguments")
        findings.add_vertices(flat, source)
        return True
    is_unknown = is_call and by_head is Kind.UNKNOWN and not call.head.islower()
    if only_points and (kind in (Kind.BOX, Kind.CIRCLE) or is_unknown or (is_call and is_ray)):
        word = quoted(call.head or (call.labels or ("this",))[-1])
        cause = f"the two points of {word} may be ends, corners, or a place and a size"
        raise RefusalError(f"{cause}; {_NAME_THEM}", source.at)
    return False
