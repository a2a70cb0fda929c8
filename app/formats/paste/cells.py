"""The cells of a table, and the numbers in them, in any locale."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from typing import NamedTuple

from app.formats.paste.findings import DECIMAL_COMMAS, Findings, RefusalError, quoted
from app.formats.paste.numerals import DECIMAL, Number, number

DELIMITERS = ("\t", ";", "|", ", ", ",", " ")

_NUMERIC = re.compile(
    r"'?[-+]?(?:[.,]?[0-9][0-9.,' ’]*+(?:e[-+]?[0-9]++)?|nan|inf(?:inity)?)(?:f| ?px)?", re.I
)
_PLAIN = re.compile(rf"{DECIMAL}|[-+]?(?:nan|inf|infinity)", re.IGNORECASE)
_GROUPED = {
    mark: re.compile(rf"[-+]?[1-9][0-9]{{0,2}}(?>(?:[{group}' ’][0-9]{{3}})+)(?:[{mark}][0-9]*+)?")
    for mark, group in (".,", ",.")
}
_EITHER = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DRESSING = re.compile(r"^'|(?<=[0-9.])(?:f| ?px)$", re.IGNORECASE)


class Row(NamedTuple):
    cells: list[str]
    at: int


def split(line: str, delimiter: str) -> list[str]:
    if delimiter == " " and '"' not in line:
        return line.split()
    if delimiter == "|":
        line = line.strip().removeprefix("|")
    if '"' in line and delimiter != ", ":
        line = line.strip() if delimiter == " " else line
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            cells = [line]
    else:
        cells = line.split(delimiter)
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def decimal_mark(cells: Iterable[tuple[str, int]], delimiter: str, findings: Findings) -> str:
    """The table's one decimal mark. "1,234" fits either, so other cells must settle it."""
    unsettled: dict[str, tuple[str, int]] = {}
    has_plain = False
    for cell, at in cells:
        last = max(cell.rfind("."), cell.rfind(","))
        if last < 0 or not is_numeric(cell):
            has_plain = True
        elif _EITHER.fullmatch(cell):
            unsettled.setdefault(cell[last], (cell, at))
        else:
            is_comma = (cell[last] == ",") == (cell.count(cell[last]) == 1)
            if is_comma:
                findings.remark(DECIMAL_COMMAS)
            return "," if is_comma else "."
    # Semicolons come from the locales that write a thousand as 1.000.
    doubtful = unsettled.get(",") or (
        unsettled.get(".") if delimiter == ";" and has_plain else None
    )
    if doubtful is None:
        return "."
    if delimiter == ";" and len(unsettled) == 1 and not has_plain:
        findings.remark(DECIMAL_COMMAS)
        return ","
    cause = f"{quoted(doubtful[0])} may have a decimal mark or a thousands separator"
    raise RefusalError(f"{cause}; format the cells with 2 or 4 decimals", doubtful[1])


def cell_number(cell: str, mark: str, at: int) -> Number:
    if mark == "." and _PLAIN.fullmatch(cell):
        return number(cell, at)
    text = _DRESSING.sub("", cell)
    if _GROUPED[mark].fullmatch(text):
        text = re.sub(rf"[^-+0-9{mark}]", "", text)
    if (mark == "," and "." in text) or (mark == "." and "," in text and is_numeric(cell)):
        cause = f"{quoted(cell)} has a different decimal mark from other cells; use one throughout"
        raise RefusalError(cause, at)
    text = text.replace(",", ".")
    if not _PLAIN.fullmatch(text):
        what = f"{quoted(cell)} is not a number" if cell else "a coordinate is missing"
        raise RefusalError(f"{what}; fix the cell or remove the row", at)
    return number(text, at)
