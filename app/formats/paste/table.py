"""Shapes from spreadsheet columns, CSV and printed tables."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import normalize

from app.formats.paste.cells import Row, cell_number, decimal_mark, is_numeric
from app.formats.paste.columns import Table, find_table, header_key, scalar_field
from app.formats.paste.findings import CUT_SHORT, Findings, Point, RefusalError, Source, quoted
from app.formats.paste.records import point_in, read_record
from app.formats.paste.vocabulary import Kind, kind_of_word

_FORM = "a table"
_NAME_HEADERS = [
    "name",
    "shapename",
    "shape",
    "shapeid",
    "polygon",
    "polygonid",
    "poly",
    "object",
    "objectid",
    "body",
    "entity",
    "group",
    "label",
    "id",
]
_INDEX_HEADERS = frozenset({"", "index", "idx", "i", "n", "no", "vertex", "vertexindex", "point"})
_TOTALS = frozenset({"total", "totals", "sum", "mean", "average"})


class _Vertex(NamedTuple):
    point: Point
    row: Row
    after_blank: bool
    title: str | None
    """The line of text just above, if there is one."""


def read_table(text: str, findings: Findings) -> bool:
    """False if the text is not a table."""
    table = find_table(text)
    if table is None:
        return False
    if table.remark:
        findings.remark(table.remark)
    fields = _field_columns(table)
    cells = ((_cell(row, index), row.at) for row in table.rows for index in fields.values())
    mark = decimal_mark(cells, table.delimiter, findings)
    others = [index for index in range(len(table.headers)) if index not in fields.values()]
    name_column = next((table.headers.index(h) for h in _NAME_HEADERS if h in table.headers), None)
    type_column = table.headers.index("type") if "type" in table.headers else None

    vertices = []
    after_blank, title = False, None
    for row in table.rows:
        if not row.cells:
            after_blank = True
        elif _is_title(row, table, fields, findings):
            title = " ".join(filter(None, row.cells))
        elif header_key(row.cells[0]) in _TOTALS:
            findings.leave_out("the totals")
        else:
            if len(row.cells) > len(table.headers):
                cause = f"this row has {len(row.cells)} cells for {len(table.headers)} columns"
                raise RefusalError(f"{cause}; name each column, and use decimal points", row.at)
            values = {
                field: cell_number(_cell(row, index), mark, row.at)
                for field, index in fields.items()
                if _cell(row, index) or field in ("x", "y")
            }
            source = Source(_cell(row, name_column), _FORM, row.at)
            kind = (
                kind_of_word(_cell(row, type_column)[:40])
                if type_column is not None
                else Kind.UNKNOWN
            )
            if len(values) > 2 and read_record(values, kind, source, findings):
                continue
            if (point := point_in(values)) is None:
                raise RefusalError("this row does not make a shape; fill in its cells", row.at)
            vertices.append(_Vertex(point, row, after_blank, title))
            after_blank, title = False, None

    used = {name_column, type_column}
    if vertices:
        used = {_read_vertices(vertices, table, others, findings)}
    for index in others:
        if index not in used and table.headers[index] not in _INDEX_HEADERS:
            findings.leave_out(f"the column {quoted(table.headers[index])}")
    return True


def _cell(row: Row, index: int | None) -> str:
    return row.cells[index] if index is not None and index < len(row.cells) else ""


def _field_columns(table: Table) -> dict[str, int]:
    fields: dict[str, int] = {}
    for index, header in enumerate(table.headers):
        field = scalar_field(header)
        if field in fields:
            cause = f"two columns are both {field}; put the shapes below each other, with names"
            raise RefusalError(cause, table.rows[0].at - 1)
        if field and not (header == "r" and "g" in table.headers):
            fields[field] = index
    return fields


def _is_title(row: Row, table: Table, fields: dict[str, int], findings: Findings) -> bool:
    """Whether a row is text between the data: a heading, the header again, or a footer."""
    filled = [cell for cell in row.cells if cell]
    if any(cell in ("..", "...", "…") for cell in filled):
        raise RefusalError(f"rows were cut from the table; {CUT_SHORT}", row.at)
    if any(is_numeric(_cell(row, index)) for index in fields.values()):
        is_prose = table.delimiter == " " and not is_numeric(filled[0]) and table.headers[0] == "x"
        return is_prose and len(filled) != len(table.headers)
    keys = [header_key(cell) for cell in filled]
    if keys == [header for header in table.headers if header]:
        return True
    if table.delimiter != " " and (len(filled) > 1 or is_numeric(filled[0])):
        return False
    if _names_columns(keys):
        raise RefusalError("the columns change here; paste one table at a time", row.at)
    if sum(char.isdigit() for char in "".join(filled)) > 1:
        findings.leave_out("lines of text")
    return True


def _names_columns(keys: Sequence[str]) -> bool:
    return sum(scalar_field(key) is not None for key in keys) > 1


def _read_vertices(
    vertices: list[_Vertex], table: Table, others: Sequence[int], findings: Findings
) -> int | None:
    """Adds a shape for each run of rows. Returns the column that named them, if one did."""
    column, names = _shape_names(vertices, table, others)
    by_name: dict[str, list[_Vertex]] = {}
    for name, vertex in zip(names, vertices, strict=True):
        by_name.setdefault(name, []).append(vertex)
    index_column = next((i for i in others if table.headers[i] in _INDEX_HEADERS), None)
    for name, run in by_name.items():
        blocks = _by_index(run, index_column) or ([run] if name else _by_layout(run, findings))
        for block in blocks:
            first = block[0]
            if len(block) == 1:
                cause = "this row is a lone point; give a shape two or more rows with one name"
                raise RefusalError(cause, first.row.at)
            heading = first.title or (table.title if len(blocks) > 1 and block is blocks[0] else "")
            if _names_columns([header_key(word) for word in heading.split()]):
                heading = ""
            source = Source(name or heading.rstrip(":"), _FORM, first.row.at)
            findings.add_vertices([vertex.point for vertex in block], source)
    return column


def _shape_names(
    vertices: Sequence[_Vertex], table: Table, others: Sequence[int]
) -> tuple[int | None, list[str]]:
    """The column that tells the shapes apart, and each row's value in it."""
    named = [table.headers.index(header) for header in _NAME_HEADERS if header in table.headers]
    unknown = [i for i in others if i not in named and table.headers[i] not in _INDEX_HEADERS]
    for column in named + unknown:
        names = [""]
        for vertex in vertices:  # A name is often written only on a shape's first row.
            names.append(normalize("NFC", _cell(vertex.row, column)) or names[-1])
        del names[0]
        distinct = len(set(names))
        if distinct == len(names):  # It names the vertices.
            continue
        if column in named:
            return column, names
        sizes = [len(list(rows)) for _, rows in groupby(names)]
        if distinct > 1 and len(sizes) == distinct and min(sizes) > 1:
            cause = f"the column {quoted(table.headers[column])} may tell shapes apart"
            raise RefusalError(f'{cause}; call it "name", or remove it', vertices[sizes[0]].row.at)
    return None, [""] * len(vertices)


def _cut(run: Sequence[_Vertex], starts: Callable[[_Vertex], bool]) -> list[list[_Vertex]]:
    blocks: list[list[_Vertex]] = []
    for vertex in run:
        if not blocks or starts(vertex):
            blocks.append([])
        blocks[-1].append(vertex)
    return blocks


def _by_index(run: Sequence[_Vertex], column: int | None) -> list[list[_Vertex]] | None:
    """A new shape starts where the vertex numbers start again."""
    cells = [_cell(vertex.row, column) for vertex in run]
    if not all(cell.isascii() and cell.isdigit() and len(cell) < 10 for cell in cells):
        return None
    for (before, index), vertex in zip(pairwise(map(int, cells)), run[1:], strict=True):
        if index <= before and index != int(cells[0]):
            raise RefusalError("the rows are out of order; sort them by vertex", vertex.row.at)
    return _cut(run, lambda vertex: int(_cell(vertex.row, column)) == int(cells[0]))


def _by_layout(run: Sequence[_Vertex], findings: Findings) -> list[list[_Vertex]]:
    shapes = []
    for section in _cut(run, lambda vertex: vertex.title is not None):
        blocks = _cut(section, lambda vertex: vertex.after_blank)
        sizes = {len(block) for block in blocks}
        if len(blocks) == 1 or max(sizes) == 1 or len(section) < 4:
            shapes.append(section)
        elif min(sizes) >= 3:
            findings.remark("with a new shape after each blank row")
            shapes += blocks
        else:
            cause = "it is unclear whether the blank row starts a new shape"
            raise RefusalError(f"{cause}; remove it, or add a name column", blocks[1][0].row.at)
    return shapes
