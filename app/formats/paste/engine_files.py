"""The sections of Godot's scene files and the colliders of Unity's."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from app.formats.paste.fields import Points, members, text_of
from app.formats.paste.findings import CURVES, Findings, Point, RefusalError, Source, quoted
from app.formats.paste.numerals import Number, number
from app.formats.paste.records import read_record
from app.formats.paste.tree import Entry, Group
from app.formats.paste.vocabulary import Kind, field_of

_UNITY_HEADING = re.compile(r"[A-Z][A-Za-z]*(?:2D)?")
_SIZED = re.compile(r"(Rectangle|Circle|Capsule)Shape2D|(Box|Circle|Capsule)Collider2D")
_DEFAULT_NAME = re.compile(r"Collision(?:Shape|Polygon)2D[0-9]*")


@dataclass(slots=True)
class Section:
    type: str = ""
    name: str = ""
    at: int = 0
    entries: list[Entry] = field(default_factory=list)


def sections_in(entries: Sequence[Entry]) -> list[Section]:
    """One section for any other text. A Godot node takes in the shape that it refers to."""
    sections = [Section()]
    resources: dict[str, Section] = {}
    in_use: set[str] = set()
    for entry in entries:
        current, heading = sections[-1], entry.labels[-1] if entry.labels else ""
        if (header := _godot_header(entry)) is not None:
            kind = text_of(header.get("type"))
            sections.append(Section(kind, _node_name(header), entry.at))
            if "id" in header:
                resources[_id(header["id"])] = sections[-1]
        elif (
            entry.value is None
            and _UNITY_HEADING.fullmatch(heading)
            and (heading.endswith("Collider2D") or current.type.endswith("Collider2D"))
        ):
            sections.append(Section(heading, "", entry.at))
        elif heading == "shape" and (key := _reference(entry)) in resources:
            in_use.add(key)
            current.type = resources[key].type
            current.entries += resources[key].entries[:8]
        else:
            current.entries.append(entry)
    for key in in_use:
        resources[key].type, resources[key].entries = "", []
    return sections


def _godot_header(entry: Entry) -> Mapping[str, Entry] | None:
    group = entry.value
    if not (isinstance(group, Group) and group.opener == "[" and group.entries):
        return None
    first = group.entries[0]
    is_header = first.labels and first.words[0] in ("node", "sub_resource")
    return members(group) if is_header else None


def _node_name(header: Mapping[str, Entry]) -> str:
    name = text_of(header.get("name"))
    parent = text_of(header.get("parent")).rpartition("/")[2].strip(".")
    return parent if _DEFAULT_NAME.fullmatch(name) else name


def _id(entry: Entry) -> str:
    return entry.value.text if isinstance(entry.value, Number) else text_of(entry)


def _reference(entry: Entry) -> str:
    inner = entry.value.entries if isinstance(entry.value, Group) else []
    return _id(inner[0]) if inner and entry.head == "SubResource" else "no resource"


def read_sized_shape(section: Section, points: Points, findings: Findings) -> list[Entry] | None:
    """Adds a box or circle given by its size. Returns the other entries, or None if it is none."""
    if section.type == "ConcavePolygonShape2D":
        cause = f"{section.type} lists loose segments; print the outline's vertices"
        raise RefusalError(cause, section.at)
    if not _SIZED.fullmatch(section.type):
        return None
    if section.type.startswith("Capsule"):
        raise RefusalError(CURVES, section.at)
    keys = {"size": "size", "extents": "extents", "radius": "radius", "offset": "center"}
    record = {keys[key]: e for e in section.entries if (key := field_of(e)[1]) in keys}
    fields = points.values(record)
    if "center" not in record:
        findings.remark("centred on (0, 0)")
        fields["center"] = Point(number("0", section.at), number("0", section.at))
    source = Source(section.name, "a scene file", section.at)
    if not read_record(fields, Kind.UNKNOWN, source, findings):
        cause = f"{quoted(section.type)} has no size here; copy its size or radius too"
        raise RefusalError(cause, section.at)
    return [entry for entry in section.entries if entry not in record.values()]
