"""Decides whether text is a table, and what each of its columns holds."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from app.formats.read.findings import RefusalError
from app.formats.read.table import cells
from app.formats.read.table.cells import Row, field_of, header_key, is_numeric, rows_in, split
from app.formats.read.table.side_by_side import column_pairs, stacked
from geometry.pacing import pausing

_CODE = re.compile(r"[(\[{][^()\[\]{}]{0,40}?[0-9][,; ]|[\[{] *$|= ?[-+.0-9\[({]")
_TITLE_LINES = 40


class Table(NamedTuple):
    delimiter: str
    headers: list[str]
    """In lower case, without units or punctuation. Empty where there is none."""
    rows: list[Row]
    title: str = ""
    remark: str = ""


def find_table(text: str) -> Table | None:
    filled = ((line, at) for line, at in cells.placed_lines(text) if line.strip())
    start = list(islice(filled, _TITLE_LINES))
    if len(start) < 2 or any(len(line) > cells.LONGEST_LINE for line, _ in start):
        return None
    for (line, at), (following, _) in pairwise([*start, ("", 0)]):
        for delimiter in cells.DELIMITERS:
            if table := _under_header(text, line, at, delimiter):
                return table
        if _CODE.search(line) and _CODE.search(following):
            return None
    return _without_header(text, [line for line, _ in start])


def _under_header(text: str, line: str, at: int, delimiter: str) -> Table | None:
    headers = [header_key(cell) for cell in split(line, delimiter)]
    is_paired = _is_side_by_side(headers)
    if not (is_paired or _names_coordinates(headers)) or set(line) & set("={};") - {delimiter}:
        return None
    rows = [row for row in rows_in(text, delimiter) if row.at > at]
    counts = [sum(1 for cell in row.cells if is_numeric(cell)) for row in pausing(rows, 500)]
    if max(counts, default=0) < 2:
        return None
    data = (row.cells for row, count in zip(rows, counts, strict=True) if count)
    if delimiter == " " and all(len(row) == len(headers) + 1 and row[0].isdigit() for row in data):
        headers = ["", *headers]  # pandas and R print row numbers that have no header.
    if is_paired:
        rows, remark = stacked(headers, rows, delimiter), "with a shape to two columns"
        return Table(delimiter, ["name", "x", "y"], rows, remark=remark)
    return Table(delimiter, headers, rows)


def _names_coordinates(headers: Sequence[str]) -> bool:
    fields = set(map(field_of, headers))
    pairs = ({"x", "y"}, {"cx", "cy"}, {"x1", "y1"}, {"left", "top"})
    return any(pair <= fields for pair in pairs) and not any(map(str.isdigit, headers))


def _is_side_by_side(headers: Sequence[str]) -> bool:
    pairs = column_pairs(headers[:200])
    if len(pairs) < 2:
        return False
    if "px" in headers and "q" in pairs and "qw" not in headers:
        return True  # Alone, or beside a quaternion, px is simply x.
    named = sum(field_of(headers[x]) is None for x, _ in pairs.values())
    return named > 1 and "x" not in map(field_of, headers)


def _without_header(text: str, lines: Sequence[str]) -> Table | None:
    if any(map(_CODE.search, lines)) or any(line.rstrip()[-1] in ")]" for line in lines[1:]):
        return None
    fitting = {
        one: [line for line in lines if _is_data(split(line, one), one)] for one in cells.DELIMITERS
    }
    chosen, best = max(fitting.items(), key=lambda pair: len(pair[1]))
    if len(best) < 2:
        return None
    rows = rows_in(text, chosen)
    data = [row for row in pausing(rows, 500) if _is_data(row.cells, chosen)]
    if [field_of(row.cells[0]) for row in data] in (["x", "y"], ["y", "x"]):
        if len(data[0].cells) != len(data[1].cells):
            raise data[1].wrong_width(len(data[0].cells))
        headers, *points = map(list, zip(data[0].cells, data[1].cells, strict=True))
        return Table(chosen, headers, [Row(point, data[0].at) for point in points])
    if len(split(best[0], chosen)) > 4 or (chosen == " " and best[0].count(",") > 2):
        return None  # A flat list, or a shape to a line.
    if all(":" in row.cells[0] for row in data):
        return None  # Labels or timestamps.
    first = rows.index(data[0])
    while first and chosen != " " and _is_damaged(rows[first - 1], like=data[0]):
        first -= 1
    title = next((" ".join(row.cells) for row in reversed(rows[:first]) if row.cells), "")
    return Table(chosen, _guess_headers(data), rows[first:], title)


def _is_data(row: Sequence[str], delimiter: str) -> bool:
    """Two or more numbers, after at most a name."""
    filled = [cell for cell in row if cell]
    numbers = filled if filled and is_numeric(filled[0]) else filled[1:]
    if delimiter in (",", " ") and any(" " in cell or cell.endswith(",") for cell in numbers):
        return False
    return len(numbers) >= 2 and all(map(is_numeric, numbers))


def _is_damaged(row: Row, like: Row) -> bool:
    """Whether it is a row of data with a bad cell, which must not pass for a title."""
    return len(row.cells) == len(like.cells) and bool(is_numeric(row.cells[-1]))


def _guess_headers(data: Sequence[Row]) -> list[str]:
    for row in data:
        if len(row.cells) != len(data[0].cells):
            raise row.wrong_width(len(data[0].cells))
    columns = list(zip(*(row.cells for row in data), strict=True))
    headers = []
    while not any(columns[0]):
        headers.append("")
        del columns[0]
    if not all(map(is_numeric, columns[0])):
        headers.append("name")
        del columns[0]
    if len(columns) == 2:
        return [*headers, "x", "y"]
    if len(columns) == 3 and _counts(columns[0]) != (is_level := len(set(columns[2])) == 1):
        return [*headers, "x", "y", "z"] if is_level else [*headers, "index", "x", "y"]
    cause = f"it is unclear which of {len(columns)} columns are x and y"
    raise RefusalError(f"{cause}; add a header row, such as name, x, y", data[0].at)


def _counts(column: Sequence[str]) -> bool:
    """Whether it runs 0, 1, 2... or 1, 2, 3..., perhaps starting again."""
    if column[:2] not in (("0", "1"), ("1", "2")):
        return False
    return all(cell in (column[0], str(int(before) + 1)) for before, cell in pairwise(column))
