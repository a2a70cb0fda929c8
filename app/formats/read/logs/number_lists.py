"""Groups that hold only numbers, where the spacing tells decimal commas from separators."""

from collections.abc import Sequence
from itertools import pairwise

from app.formats.read.data import paired
from app.formats.read.findings import RefusalError
from app.formats.read.logs.tree import Entry, Gap, Group
from app.formats.read.numerals import Number, Point, with_decimal_comma
from app.formats.read.runs import cut

_COMMAS = "commas may be decimal commas or separators here; print the numbers with a decimal point"


def _chunks(group: Group, weakest: Gap = Gap.SPACE) -> list[list[Number]]:
    """The numbers, cut at each line and at each gap that is at least as strong as `weakest`."""
    chunks = cut(group.entries, lambda before, one: one.gap >= weakest or one.row != before.row)
    return [[entry.number for entry in chunk if entry.number] for chunk in chunks]


def _joined(group: Group) -> list[Number]:
    """The numbers with every tight comma as a decimal comma. Empty if they cannot all be."""
    numbers = []
    for chunk in _chunks(group):
        whole = chunk[0] if len(chunk) == 1 and "." not in chunk[0].text else None
        if (joined := with_decimal_comma(*chunk) if len(chunk) == 2 else whole) is None:
            return []
        numbers.append(joined)
    return numbers


def _has_leading_zero(entries: Sequence[Entry]) -> bool:
    """The "05" of "1,05" and the "000.5" of "1,000.5" are not numbers by themselves."""
    halves = (one.number.text for one in entries if one.number and one.gap is Gap.TIGHT_COMMA)
    return any(text[0] == "0" and text[1:2].isdigit() for text in halves)


def as_point(group: Group, numbers: list[Number]) -> Point | None:
    """`(10,50, 20,00)` has two numbers, as Unity prints in many locales."""
    if 2 < len(numbers) <= 6:
        joined, has_leading_zero = _joined(group), _has_leading_zero(group.entries)
        by_semicolon = len(joined) == 2 and any(one.gap is Gap.SEMICOLON for one in group.entries)
        if len(joined) in (2, 3) and (group.opener == "(" or by_semicolon or has_leading_zero):
            return Point(*joined)
        if has_leading_zero:
            raise RefusalError(_COMMAS, group.at)
    return Point(*numbers) if len(numbers) in (2, 3) else None


def exactly(count: int, group: Group) -> list[Number]:
    """The numbers, with decimal commas joined if that gives the count that a shape needs."""
    return joined if len(joined := _joined(group)) == count else group.numbers


def as_vertices(group: Group) -> list[Point]:
    """x, y, x, y, ... unless the spacing shows that it is something else."""
    numbers, tight = group.numbers, _chunks(group)
    is_uneven = len(set(map(len, tight))) > 1
    if _has_leading_zero(group.entries) or (is_uneven and len(tight) % 2 == 0 and _joined(group)):
        raise RefusalError(_COMMAS, group.at)
    for chunks in (tight, _chunks(group, Gap.COMMA), _chunks(group, Gap.SEMICOLON)):
        if len(chunks) > 1 and all(len(chunk) == 3 for chunk in chunks):
            return [Point(*chunk) for chunk in chunks]
    if len(numbers) % 6 == 0 and len(numbers) > 6 and not any(z.value for z in numbers[2::3]):
        cause = "every third number is 0, so this may be x, y, z; put each point in brackets"
        raise RefusalError(cause, group.at)
    return paired(numbers)


def is_spaced_in_pairs(group: Group) -> bool:
    """As in "0,0 40,45" and "0 0, 40 45"."""
    gaps = [entry.gap for entry in group.entries[1:]]
    return all((a < b) == (i % 2 == 0) and a != b for i, (a, b) in enumerate(pairwise(gaps)))
