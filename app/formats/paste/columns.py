"""Decides whether text is a table, and what each of its columns holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from app.document.limits import MAX_SCENE_VERTICES
from app.formats.paste.cells import DELIMITERS, Row, is_numeric, split
from app.formats.paste.findings import RefusalError
from app.formats.paste.records import POINT_FIELDS, field_named
from app.formats.paste.side_by_side import column_pairs, stacked

_LINE = re.compile(r"^[^\S\n]*+\S.*+", re.MULTILINE)
_UNIT = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|[\W_]")
_CODE = re.compile(r"[(\[{][^()\[\]{}]{0,40}?[0-9][,; ]|[\[{] *$|= ?[-+.0-9\[({]")
_ADD_HEADER = "add a header row, such as name, x, y"
_TITLE_LINES = 40
_LONGEST_LINE = 10_000


class Table(NamedTuple):
    delimiter: str
    headers: list[str]
    """In lower case, without units or punctuation. Empty where there is none."""
    rows: list[Row]
    """A row without cells stands for a blank line, and one that has no number is a title."""
    title: str = ""
    remark: str = ""


def header_key(cell: str) -> str:
    return _UNIT.sub("", cell[:80]).lower()


def scalar_field(key: str) -> str | None:
    field = field_named(key)
    return None if field in POINT_FIELDS else field


def find_table(text: str) -> Table | None:
    start = [(line[0], line.start()) for line in islice(_LINE.finditer(text), _TITLE_LINES)]
    if len(start) < 2 or any(len(line) > _LONGEST_LINE for line, _ in start):
        return None
    for position, (line, at) in enumerate(start):
        for delimiter in DELIMITERS:
            headers = [header_key(cell) for cell in split(line, delimiter)]
            is_paired = _is_side_by_side(headers)
            if (is_paired or _names_coordinates(headers)) and not any(
                char in line for char in "={};" if char != delimiter
            ):
                rows = list(_rows(text, at + len(line), delimiter))
                if not any(sum(map(is_numeric, row.cells)) >= 2 for row in rows):
                    continue
                headers = _with_row_labels(headers, rows, delimiter)
                if not is_paired:
                    return Table(delimiter, headers, rows)
                rows, remark = stacked(headers, rows, delimiter), "with a shape to two columns"
                return Table(delimiter, ["name", "x", "y"], rows, remark=remark)
        if (
            _CODE.search(line)
            and position + 1 < len(start)
            and _CODE.search(start[position + 1][0])
        ):
            return None
    return _without_header(text, start)


def _names_coordinates(headers: Sequence[str]) -> bool:
    fields = set(map(scalar_field, headers))
    pairs = ({"x", "y"}, {"cx", "cy"}, {"x1", "y1"}, {"left", "top"})
    return any(pair <= fields for pair in pairs) and not any(map(str.isdigit, headers))


def _is_side_by_side(headers: Sequence[str]) -> bool:
    pairs = column_pairs(headers[:200])
    if len(pairs) < 2:
        return False
    if "px" in headers and "q" in pairs and "qw" not in headers:
        return True  # Alone, or beside a quaternion, px is simply x.
    named = sum(scalar_field(headers[x]) is None for x, _ in pairs.values())
    return named > 1 and "x" not in map(scalar_field, headers)


def _with_row_labels(headers: list[str], rows: Sequence[Row], delimiter: str) -> list[str]:
    """pandas and R print a column of row numbers that has no header."""
    filled = [row.cells for row in rows if any(map(is_numeric, row.cells))]
    firsts = [cells[0] for cells in filled if len(cells) == len(headers) + 1]
    if delimiter == " " and len(firsts) == len(filled) and all(map(str.isdigit, firsts)):
        return ["", *headers]
    return headers


def _rows(text: str, start: int, delimiter: str) -> Iterator[Row]:
    end = start
    for count, line in enumerate(_LINE.finditer(text, start)):
        if count > 2 * MAX_SCENE_VERTICES or len(line[0]) > _LONGEST_LINE:
            cause = f"the table is too large: the limit is {MAX_SCENE_VERTICES:,} vertices"
            raise RefusalError(f"{cause}; paste only the rows that matter", line.start())
        if line.start() > end + 1:
            yield Row([], end + 1)
        end = line.end()
        if line[0].strip("-=+:| \t") or "--" not in line[0]:  # Markdown rules off its header.
            yield Row(split(line[0], delimiter), line.start())


def _without_header(text: str, start: Sequence[tuple[str, int]]) -> Table | None:
    lines = [line for line, _ in start]
    if any(_CODE.search(line) or line.rstrip().endswith((")", "]")) for line in lines[1:]):
        return None
    if _CODE.search(lines[0]):
        return None
    best: list[str] = []
    chosen = ""
    for delimiter in DELIMITERS:
        fitting = [line for line in lines if _is_data(split(line, delimiter), delimiter)]
        if len(fitting) > len(best):
            best, chosen = fitting, delimiter
    if len(best) < 2:
        return None
    rows = list(_rows(text, 0, chosen))
    data = [row for row in rows if _is_data(row.cells, chosen)]
    if sorted(scalar_field(header_key(row.cells[0])) or "" for row in data) == ["x", "y"]:
        return _transposed(data, chosen)
    if len(split(best[0], chosen)) > 4 or (chosen == " " and best[0].count(",") > 2):
        return None  # A flat list, or a shape to a line.
    if all(not row.cells[0].isalnum() and ":" in row.cells[0] for row in data):
        return None  # Labels or timestamps.
    first = next(index for index, row in enumerate(rows) if row is data[0])
    # A damaged first row must not pass for a title.
    while first and len(rows[first - 1].cells) > 1 and is_numeric(rows[first - 1].cells[-1]):
        if len(rows[first - 1].cells) != len(data[0].cells) or chosen == " ":
            break
        first -= 1
    title = next((" ".join(row.cells) for row in reversed(rows[:first]) if row.cells), "")
    return Table(chosen, _guess_headers(data), rows[first:], title)


def _is_data(cells: Sequence[str], delimiter: str) -> bool:
    """Two or more numbers, after at most a name."""
    filled = [cell for cell in cells if cell]
    numbers = filled if filled and is_numeric(filled[0]) else filled[1:]
    if delimiter in (",", " ") and any(" " in cell or cell.endswith(",") for cell in numbers):
        return False
    return len(numbers) >= 2 and all(map(is_numeric, numbers))


def _transposed(data: Sequence[Row], delimiter: str) -> Table:
    xs, ys = sorted(data, key=lambda row: scalar_field(header_key(row.cells[0])) or "")
    if len(xs.cells) != len(ys.cells):
        raise RefusalError("the x and y rows differ in length; give both for every point", ys.at)
    rows = [Row(list(pair), xs.at) for pair in zip(xs.cells[1:], ys.cells[1:], strict=True)]
    return Table(delimiter, ["x", "y"], rows)


def _guess_headers(data: Sequence[Row]) -> list[str]:
    width = len(data[0].cells)
    for row in data:
        if len(row.cells) != width:
            cause = f"this row has {len(row.cells)} cells where the first has {width}"
            raise RefusalError(f"{cause}; make them alike, with decimal points", row.at)
    columns = [[row.cells[index] for row in data] for index in range(width)]
    headers = []
    while not any(columns[0]):
        headers.append("")
        del columns[0]
    if not all(map(is_numeric, columns[0])):
        headers.append("name")
        del columns[0]
    if len(columns) == 2:
        return [*headers, "x", "y"]
    if len(columns) == 3:
        counts, is_level = _counts(columns[0]), len(set(columns[2])) == 1
        if counts != is_level:
            return [*headers, "index", "x", "y"] if counts else [*headers, "x", "y", "z"]
    cause = f"it is unclear which of {len(columns)} columns are x and y; {_ADD_HEADER}"
    raise RefusalError(cause, data[0].at)


def _counts(column: Sequence[str]) -> bool:
    """Whether it runs 0, 1, 2... or 1, 2, 3..., perhaps starting again."""
    if column[0] not in ("0", "1") or column[1] == column[0]:
        return False
    expected = 0
    for cell in column:
        expected = int(cell) if cell == column[0] else expected + 1
        if cell != str(expected):
            return False
    return True
