"""WKT and GeoJSON, which describe the same geometries and repeat a ring's first vertex."""

from __future__ import annotations

import re
from collections.abc import Mapping

from app.formats.paste.fields import members, text_of
from app.formats.paste.findings import CURVES, HOLES, Findings, Point, RefusalError, Source
from app.formats.paste.lists import bare_numbers
from app.formats.paste.numerals import Number
from app.formats.paste.tree import Entry, Gap, Group

_TYPE = re.compile(
    r"(multi)?(point|linestring|linearring|polygon|triangle)(?:zm|z|m)?"
    r"|(circularstring|compoundcurve|curvepolygon|multicurve|multisurface)"
)
_MALFORMED = "the coordinates do not fit the geometry's type; export it again"


def wkt_type(entry: Entry) -> re.Match[str] | None:
    if not entry.head or not isinstance(entry.value, Group) or entry.value.opener != "(":
        return None
    has_dimensions = entry.head.lower() in ("z", "m", "zm")
    named = _TYPE.fullmatch("".join(entry.words[-1 - has_dimensions :]).lower())
    return named if named and _is_spaced(entry.value) else None


def read_wkt(entry: Entry, source: Source, findings: Findings) -> bool:
    """False if the entry is not WKT."""
    named = wkt_type(entry)
    if named is None or not isinstance(entry.value, Group):
        return False
    word = named[0]
    if named[3]:
        raise RefusalError(CURVES, entry.at)
    if word.endswith("m"):
        findings.leave_out("the measures")
    reader = _Geometry(source._replace(form="WKT"), findings, measured=word.endswith("m"))
    if named[1] and named[2] == "point" and bare_numbers(entry.value):
        for point in reader.points(entry.value):
            findings.add_point(point.xy, findings.flatten([point])[1], reader.source)
    else:
        reader.read(named[2], bool(named[1]), entry.value)
    return True


def _is_spaced(group: Group) -> bool:
    """WKT has a space between x and y, where a constructor of the same name has a comma."""
    while group.entries and isinstance(group.entries[0].value, Group):
        if group.entries[0].value.opener != "(":
            return False
        group = group.entries[0].value
    pair = group.entries[:2]
    return len(pair) == 2 and pair[0].is_bare_number and pair[1].gap is Gap.SPACE


def read_geojson(named: Mapping[str, Entry], source: Source, findings: Findings) -> bool:
    """False if these are not the members of a GeoJSON object."""
    kind = text_of(named.get("type")).lower()
    source = source._replace(form="GeoJSON")
    if kind == "feature" and "geometry" in named:
        about = named["properties"].value if "properties" in named else None
        name = text_of(members(about).get("name")) if isinstance(about, Group) else ""
        name = name or text_of(named.get("id"))
        _read_member(named["geometry"], source._replace(name=name), findings)
        return True
    listed = named.get({"featurecollection": "features"}.get(kind, "geometries"))
    if kind.endswith("collection") and listed:
        for member in _group(listed).entries:
            _read_member(member, source._replace(name=""), findings)
        return True
    typed = _TYPE.fullmatch(kind)
    if typed is None or not typed[2] or "coordinates" not in named:
        return False
    _Geometry(source, findings).read(typed[2], bool(typed[1]), _group(named["coordinates"]))
    return True


def _read_member(entry: Entry, source: Source, findings: Findings) -> None:
    if not isinstance(entry.value, Group):
        findings.leave_out("empty geometries")
    elif not read_geojson(members(entry.value), source._replace(at=entry.at), findings):
        raise RefusalError("this is not a GeoJSON geometry; export it again", entry.at)


def _group(entry: Entry) -> Group:
    if not isinstance(entry.value, Group) or entry.computed:
        raise RefusalError(_MALFORMED, entry.at)
    return entry.value


class _Geometry:
    def __init__(self, source: Source, findings: Findings, *, measured: bool = False) -> None:
        self.source, self.findings, self.measured = source, findings, measured

    def read(self, kind: str, is_multi: bool, group: Group) -> None:
        findings = self.findings
        if not group.entries:
            findings.leave_out("empty geometries")
        elif is_multi:
            for part in group.entries:
                self.read(kind, False, _group(part))
        elif kind == "point":
            corners, rounding = findings.flatten([self._point(bare_numbers(group), group.at)])
            findings.add_point(corners[0], rounding, self.source)
        elif kind == "linestring":
            findings.add_open_line(*findings.flatten(self.points(group)), self.source)
        elif kind == "linearring":
            self._ring(group)
        elif len(group.entries) > 1 and _group(group.entries[0]).numbers > 3:
            raise RefusalError(HOLES, group.entries[1].at)
        else:
            self._ring(_group(group.entries[0]))

    def _ring(self, group: Group) -> None:
        corners, rounding = self.findings.flatten(self.points(group))
        if corners[0] == corners[-1]:
            corners.pop()
        else:
            self.findings.remark("closing a ring that was left open")
        if len(corners) < 3:
            raise RefusalError("a ring needs at least 3 vertices; add the missing ones", group.at)
        self.findings.add_outline(corners, rounding, self.source)

    def points(self, group: Group) -> list[Point]:
        if not group.entries:
            raise RefusalError(_MALFORMED, group.at)
        if self.source.form == "GeoJSON":
            return [self._point(bare_numbers(_group(one)), one.at) for one in group.entries]
        rows: list[list[Number]] = []
        for entry in group.entries:
            if not isinstance(entry.value, Number) or not entry.is_bare_number:
                raise RefusalError(_MALFORMED, entry.at)
            if not rows or entry.gap is not Gap.SPACE:
                rows.append([])
            rows[-1].append(entry.value)
        return [self._point(row, row[0].at) for row in rows]

    def _point(self, numbers: list[Number] | None, at: int) -> Point:
        if numbers and self.measured:
            numbers = numbers[:-1]
        if numbers is None or len(numbers) not in (2, 3):
            raise RefusalError("each position needs an x and a y, with decimal points", at)
        return Point(*numbers)
