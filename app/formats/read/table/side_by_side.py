"""Tables with a pair of columns for each shape: ship_x, ship_y, wall_x, wall_y."""

import re
from collections.abc import Sequence

from app.formats.read.findings import RefusalError
from app.formats.read.names import axis_of
from app.formats.read.table.cells import Row

_NAME_OF_A_POINT = re.compile(
    r"([a-z]|pt|point|pos|vert|vertex|corner|end|endpoint)?[0-9ab]?"
    r"|from|to|start|stop|begin|finish|src|dst|source|dest|origin|target|head|tail|old|new"
)


def column_pairs(headers: Sequence[str]) -> dict[str, tuple[int, int]]:
    """The x and the y column of each name that has both."""
    axes = enumerate(map(axis_of, headers))
    columns = {axis[:2]: index for index, axis in axes if axis and axis.is_place}
    return {
        stem: (index, columns["y", stem])
        for (letter, stem), index in columns.items()
        if letter == "x" and stem != "v" and ("y", stem) in columns
    }


def stacked(headers: Sequence[str], rows: Sequence[Row], delimiter: str) -> list[Row]:
    """The same table as rows of name, x and y."""
    pairs = column_pairs(headers)
    rows = [row for row in rows if row.cells]
    for row in rows:
        if len(row.cells) > len(headers) or (delimiter == " " and len(row.cells) < len(headers)):
            raise row.wrong_width(len(headers))
    shapes = {name: [[row.cell(x), row.cell(y)] for row in rows] for name, (x, y) in pairs.items()}
    first, second, *_ = shapes.values()
    is_chain = first[1:] == second[:-1]  # Each row starts where the last one ends, as edges do.
    others = [header for header in headers if header not in ("", "i", "index", "vertex")]
    has_other_columns = len(others) > 2 * len(pairs) or "c" in pairs
    is_full = all(any(cells) for points in shapes.values() for cells in points)
    may_be_corners = is_full and all(map(_NAME_OF_A_POINT.fullmatch, pairs))
    if len(rows) < 3 or is_chain or has_other_columns or may_be_corners:
        cause = "a shape may be a row here, or a pair of columns"
        advice = "call the columns x1, y1, x2, y2 for a shape to a row, or use name, x, y"
        raise RefusalError(f"{cause}; {advice}", rows[0].at)
    return [
        Row([name, *cells], row.at)
        for name, points in shapes.items()
        for cells, row in zip(points, rows, strict=True)
        if any(cells)
    ]
