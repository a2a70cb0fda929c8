"""Well-known text (OGC Simple Features), parsed into the records of GeoJSON."""

import re

from app.formats.read import geojson
from app.formats.read.data import Items, Record
from app.formats.read.findings import CURVES, PRINT_IN_FULL, Findings, RefusalError, Source
from app.formats.read.numerals import DECIMAL
from geometry.pacing import checkpoint

_CURVED = "circularstring|compoundcurve|curvepolygon|multicurve|multisurface"
_TYPE = rf"(?:multi)?(?:point|linestring|linearring|polygon|triangle)|geometrycollection|{_CURVED}"
_COORDINATE = rf"(?:{DECIMAL}|[-+]?nan|[-+]?inf)"
# A space between x and y tells WKT from a constructor of the same name.
START = (
    rf"(?i:(?:SRID=[0-9]++;)?(?:(?:{_TYPE})[\ ]*+(?:zm?|m)?[\s(]*?\(\s*+){{1,9}}"
    rf"{_COORDINATE}\s++{_COORDINATE})"
)
MARK = re.compile(rf"\A\s*+{START}")

_HEAD = re.compile(rf"\s*+(?:SRID=[0-9]++;)?({_TYPE}) *+(zm?|m)?", re.IGNORECASE)
_ITEM = re.compile(rf"\s*+(?:(\()|EMPTY|({_COORDINATE}(?:\s++{_COORDINATE}){{0,3}}))", re.I)
_AFTER_ITEM = re.compile(r"\s*+([,)])")
_MAX_DEPTH = 16


def read(text: str, findings: Findings) -> str:
    """Only a text that is one geometry. In any other, the log reader calls `parse` for each."""
    try:
        record, end = parse(text, len(text) - len(text.lstrip()))
    except RefusalError:
        return text
    if text[end:].strip():
        return text
    read_geometry(record, "", findings)
    return ""


def read_geometry(record: Record, name: str, findings: Findings) -> None:
    if record.get("measured"):
        findings.leave_out("the measures")
    geojson.read_record(record, Source(name, "WKT", record.at), findings)


def parse(text: str, at: int, depth: int = 0) -> tuple[Record, int]:
    """The geometry that starts at an offset, and where it ends."""
    head = _HEAD.match(text, at)
    if head is None:
        raise _malformed(at)
    kind, measured = head[1].lower(), head[0][-1] in "mM"
    if re.fullmatch(_CURVED, kind):
        raise RefusalError(CURVES, head.start(1))
    items, end = _parse_item(text, head.end(), depth + 1, measured)
    if kind == "multipoint":  # Its points may or may not have brackets of their own.
        items = Items(map(_unwrapped, items), at)
    members = "geometries" if kind == "geometrycollection" else "coordinates"
    value = _unwrapped(items) if kind == "point" else items
    return Record({"type": kind, members: value, "measured": measured}, head.start(1)), end


def _parse_item(text: str, at: int, depth: int, measured: bool) -> tuple[Items, int]:
    """A position, or a list in brackets."""
    checkpoint()
    item = _ITEM.match(text, at)
    if item is None or depth > _MAX_DEPTH:
        raise _malformed(at)
    if not item[1]:
        position = (item[2] or "").split()
        return Items(position[:-1] if measured else position, item.end()), item.end()
    items, at = Items([], item.end()), item.end()
    while True:
        is_geometry = _HEAD.match(text, at)
        inner, at = (
            parse(text, at, depth) if is_geometry else _parse_item(text, at, depth + 1, measured)
        )
        items.append(inner)
        if (after := _AFTER_ITEM.match(text, at)) is None:
            raise _malformed(at)
        at = after.end()
        if after[1] == ")":
            return items, at


def _unwrapped(point: object) -> object:
    return point[0] if isinstance(point, Items) and len(point) == 1 else point


def _malformed(at: int) -> RefusalError:
    return RefusalError(f"the WKT is malformed or cut short; {PRINT_IN_FULL}", at)
