"""Groups that hold only numbers: one point, or a flat list of coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from app.formats.paste.findings import DECIMAL_COMMAS, Findings, Point, RefusalError, Source
from app.formats.paste.numerals import Number, with_decimal_comma
from app.formats.paste.tree import Entry, Gap, Group

_COMMAS = "commas may be decimal commas or separators here; print the numbers with a decimal point"


def bare_numbers(group: Group) -> list[Number] | None:
    """The group's numbers, if it holds nothing else."""
    numbers = []
    for entry in group.entries:
        if not isinstance(entry.value, Number) or entry.words or entry.computed:
            return None
        numbers.append(entry.value)
    return numbers


def _chunks(entries: Sequence[Entry], weakest: Gap, *, rows: bool = True) -> list[list[Number]]:
    """The numbers, cut at each gap that is at least as strong as `weakest`."""
    chunks: list[list[Number]] = []
    row = -1
    for entry in entries:
        if not chunks or entry.gap >= weakest or (rows and entry.row != row):
            chunks.append([])
        if isinstance(entry.value, Number):
            chunks[-1].append(entry.value)
        row = entry.row
    return chunks


def _joined(chunks: Sequence[Sequence[Number]]) -> list[Number] | None:
    """Each chunk as one number, if its comma can be a decimal comma."""
    numbers = []
    for chunk in chunks:
        if len(chunk) > 2 or (len(chunk) == 1 and "." in chunk[0].text):
            return None
        joined = chunk[0] if len(chunk) == 1 else with_decimal_comma(*chunk)
        if joined is None:
            return None
        numbers.append(joined)
    return numbers


def _has_leading_zero(entries: Sequence[Entry]) -> bool:
    """The "05" of "1,05" and the "000.5" of "1,000.5" are not numbers by themselves."""
    return any(
        entry.gap is Gap.TIGHT_COMMA
        and isinstance(entry.value, Number)
        and entry.value.text[0] == "0"
        and entry.value.text[1:2].isdigit()
        for entry in entries
    )


def arguments(group: Group, numbers: list[Number], findings: Findings) -> list[Number]:
    """The few numbers of a point: `(10,50, 20,00)` has two, as Unity prints in many locales."""
    if len(numbers) == 2 or len(numbers) > 6:
        return numbers
    chunks = _chunks(group.entries, Gap.SPACE)
    if 2 <= len(chunks) <= 3 and len(chunks) < len(numbers) and (joined := _joined(chunks)):
        by_semicolon = len(chunks) == 2 and group.entries[len(chunks[0])].gap is Gap.SEMICOLON
        if group.opener in ("(", "<") or by_semicolon or _has_leading_zero(group.entries):
            findings.remark(DECIMAL_COMMAS)
            return joined
    if _has_leading_zero(group.entries):
        raise RefusalError(_COMMAS, group.at)
    return numbers


def exactly(count: int, group: Group, numbers: list[Number], findings: Findings) -> list[Number]:
    """The numbers, with decimal commas joined if that gives the count that a shape needs."""
    if len(numbers) > count:
        joined = _joined(_chunks(group.entries, Gap.SPACE))
        if joined and len(joined) == count:
            findings.remark(DECIMAL_COMMAS)
            return joined
    return numbers


def read_flat(group: Group, numbers: list[Number], source: Source, findings: Findings) -> None:
    """x, y, x, y, ... unless the spacing shows that it is something else."""
    tight = _chunks(group.entries, Gap.SPACE)
    uneven = len({len(chunk) for chunk in tight}) > 1
    if _has_leading_zero(group.entries) or (uneven and len(tight) % 2 == 0 and _joined(tight)):
        raise RefusalError(_COMMAS, group.at)
    for weakest in (Gap.SPACE, Gap.COMMA, Gap.SEMICOLON):
        chunks = _chunks(group.entries, weakest)
        if len(chunks) > 1 and all(len(chunk) == 3 for chunk in chunks):
            findings.add_vertices([Point(*chunk) for chunk in chunks], source)
            return
    if len(numbers) % 2:
        cause = f"{len(numbers)} numbers do not make points; each point needs an x and a y"
        raise RefusalError(cause, group.at)
    if len(numbers) % 6 == 0 and len(numbers) > 6 and not any(z.value for z in numbers[2::3]):
        cause = "every third number is 0, so this may be x, y, z; put each point in brackets"
        raise RefusalError(cause, group.at)
    findings.add_vertices(paired(numbers), source)


def paired(numbers: Sequence[Number]) -> list[Point]:
    return [Point(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def is_spaced_in_pairs(group: Group) -> bool:
    """As in "0,0 40,45" and "0 0, 40 45"."""
    gaps = [entry.gap for entry in group.entries[1:]]
    return all((a < b) == (i % 2 == 0) and a != b for i, (a, b) in enumerate(pairwise(gaps)))
