"""GeoJSON (RFC 7946), whose geometries are also those of WKT."""

import re

from app.formats.read.data import Items, Record, as_point, json_record
from app.formats.read.findings import HOLES, Findings, RefusalError, Source

MARK = re.compile(r'"(?:coordinates|features|geometries)"\s*+:')

_GEOMETRY = re.compile("(multi)?(point|linestring|linearring|polygon|triangle)")
_MEMBERS = {"featurecollection": "features", "geometrycollection": "geometries"}


def read(text: str, findings: Findings) -> str:
    record = json_record(text)
    is_read = record and read_record(record, Source(record.text("name"), "GeoJSON", 0), findings)
    return "" if is_read else text


def read_record(record: Record, source: Source, findings: Findings) -> bool:
    """False if the record is not GeoJSON."""
    kind, source = record.text("type").lower(), source._replace(at=record.at)
    if kind == "feature" and "geometry" in record:
        about = record.get("properties")
        name = (about.text("name") if isinstance(about, Record) else "") or record.text("id")
        _read_member(record["geometry"], source._replace(name=name), findings)
    elif kind in _MEMBERS and _MEMBERS[kind] in record:
        if source.form == "GeoJSON":  # The name of a file is not that of its shapes.
            source = source._replace(name="")
        for member in _as_list(record[_MEMBERS[kind]], source):
            _read_member(member, source, findings)
    elif (geometry := _GEOMETRY.fullmatch(kind)) and "coordinates" in record:
        coordinates = _as_list(record["coordinates"], source)
        for part in coordinates if geometry[1] and coordinates else [coordinates]:
            _read_part(geometry[2], _as_list(part, source), source, findings)
    else:
        return False
    return True


def _read_member(member: object, source: Source, findings: Findings) -> None:
    if member is None:
        findings.leave_out("empty geometries")
    elif not (isinstance(member, Record) and read_record(member, source, findings)):
        at = member.at if isinstance(member, Record) else source.at
        raise RefusalError("this is not a GeoJSON geometry; export it again", at)


def _read_part(kind: str, coordinates: Items, source: Source, findings: Findings) -> None:
    if not coordinates:
        findings.leave_out("empty geometries")
        return
    if kind in ("polygon", "triangle"):
        coordinates, *holes = (_as_list(ring, source) for ring in coordinates)
        if holes and coordinates and isinstance(coordinates[0], list):
            raise RefusalError(HOLES, holes[0].at)
    positions = [coordinates] if kind == "point" else coordinates
    points = [as_point(_as_list(position, source), source.at) for position in positions]
    corners, rounding = findings.flatten(points)
    if kind == "point":
        findings.add_point(corners[0], rounding, source)
    elif kind == "linestring":
        findings.add_open_line(corners, rounding, source)
    else:
        if corners and corners[0] == corners[-1]:
            corners.pop()
        else:
            findings.remark("closing a ring that was left open")
        if len(corners) < 3:
            raise RefusalError(
                "a ring needs at least 3 vertices; add the missing ones", coordinates.at
            )
        findings.add_outline(corners, rounding, source)


def _as_list(value: object, source: Source) -> Items:
    if not isinstance(value, Items):
        cause = "the coordinates do not fit the geometry's type; export it again"
        raise RefusalError(cause, source.at)
    return value
