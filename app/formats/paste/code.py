"""Reads shapes from source code, debug output and logs, by the kind of each bracketed group."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from app.formats.paste import gis, tiled
from app.formats.paste.arguments import read_known_call, without_style
from app.formats.paste.arrays import read_unnamed_arrays
from app.formats.paste.brackets import parse
from app.formats.paste.calls import read_arguments, read_numbers
from app.formats.paste.engine_files import Section, sections_in
from app.formats.paste.fields import COMPUTED, Points, members, text_of, tidied
from app.formats.paste.findings import CURVES, CUT_SHORT, HOLES, Findings, RefusalError, Source
from app.formats.paste.lists import bare_numbers
from app.formats.paste.numerals import Number
from app.formats.paste.poses import pose_from
from app.formats.paste.signatures import known_call
from app.formats.paste.statements import Statements, is_broken, leave_out, vertex_in
from app.formats.paste.transforms import refuse_bare_transform, transform_origin
from app.formats.paste.tree import Entry, Gap, Group
from app.formats.paste.vocabulary import Kind, kind_of, kind_of_word, name_of

_Y_DOWN = re.compile(
    r"pygame|<Vector2\(|<[rR]ect\(|FRect\(|Rect2|(?:Packed|Pool)Vector2Array|\[P: \(|love\.|"
    r"Shape2D|Bodies\.|Phaser|this\.add\.|DOMRect|ctx\.|SDL_|sf::"
)
_FOLDED = re.compile(r"\[(?:Object|Array)\]|\[object Object\]")


def read_code(text: str, findings: Findings) -> None:
    if folded := _FOLDED.search(text):
        cause = f"the console printed {folded[0]} in place of the numbers; {CUT_SHORT}"
        findings.leave_out(folded[0], RefusalError(cause, folded.start()))
    whole = Entry(parse(text, findings), 0, 0, Gap.SPACE)
    _Reader(findings).read(whole, "")
    findings.y_down |= bool(_Y_DOWN.search(text))


class _Reader:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.points = Points(findings)

    def read(self, entry: Entry, name: str, outer: Kind = Kind.UNKNOWN) -> bool:
        """Reads a group that is not a single point. True if it held a shape."""
        group, findings = entry.value, self.findings
        if not isinstance(group, Group) or not (group.numbers and group.entries):
            return False
        if transform_origin(entry):
            cause = "a transform is not a shape; print the vertices that it places"
            findings.leave_out("transforms", RefusalError(cause, entry.at))
            return False
        kind = Kind.UNKNOWN if known_call(entry) else kind_of(entry)
        if kind is Kind.HOLES:
            raise RefusalError(HOLES, entry.at)
        if kind is Kind.OTHER:
            leave_out(entry, findings)
            return False
        named = members(group) if group.opener else {}
        if kind is Kind.UNKNOWN:
            kind = kind_of_word(text_of(named.get("type") or named.get("shape")))
            kind = outer if kind is Kind.UNKNOWN else kind
        name = text_of(named.get("name")) or name_of(entry) or text_of(named.get("label")) or name
        source = Source(name, "a list of points", group.at)
        before = len(findings.shapes)
        if not (
            gis.read_wkt(entry, source, findings)
            or read_known_call(entry, self.points, source, findings)
            or gis.read_geojson(named, source, findings)
            or tiled.read_tiled(named, self.points, source, findings)
        ):
            self._read_contents(entry, group, kind, source)
        found = len(findings.shapes) > before
        if found and entry.computed:
            raise RefusalError(COMPUTED, entry.at)
        return found

    def _read_contents(self, entry: Entry, group: Group, kind: Kind, source: Source) -> None:
        first = group.entries[0]
        if entry.head and group.opener == "(" and isinstance(first.value, str) and not first.labels:
            group = replace(group, entries=group.entries[1:])  # As in polygon("fill", ...).
        if entry.called and kind in (Kind.RECT, Kind.CIRCLE, Kind.SEGMENT, Kind.VERTICES):
            group = without_style(group, self.findings)
        numbers = bare_numbers(group)
        if numbers is not None and (group.opener or first.row == group.entries[-1].row):
            read_numbers(entry, group, numbers, kind, source, self.findings)
            return
        entries = tidied(group, self.findings)
        if kind is Kind.CURVE and not any(one.labels for one in entries):
            raise RefusalError(CURVES, entry.at)
        if read_unnamed_arrays(entries, source, self.findings):
            return
        if not group.opener:
            for section in sections_in(entries):
                here = source._replace(name=section.name)
                Statements(group, kind, here, self.points, self.findings, self.read).read(section)
        elif any(one.labels or one.gap is Gap.SEMICOLON for one in entries):
            statements = Statements(group, kind, source, self.points, self.findings, self.read)
            statements.read(Section(entries=entries))
        else:
            self._read_list(entry, entries, group, kind, source)

    def _read_list(
        self, entry: Entry, entries: Sequence[Entry], group: Group, kind: Kind, source: Source
    ) -> None:
        """Values without labels: the vertices of one shape, several shapes, or arguments."""
        points = [vertex_in(one, self.points) for one in entries]
        vertices = [point for point in points if point]
        is_call = group.opener == "(" and bool(entry.head)
        if read_arguments(entry, entries, points, kind, source, self.findings):
            return
        before = len(self.findings.shapes)
        found = False
        inner = kind if len(entries) == 1 else Kind.UNKNOWN
        for one, point in zip(entries, points, strict=True):
            if point is None:
                found |= self.read(one, source.name, inner)
        if len(vertices) == len(entries):
            refuse_bare_transform(entry, group, vertices)
            self.findings.add_vertices(vertices, source)
        elif found and is_call and points[0] and len(vertices) == 1 and points[0].z is None:
            self.findings.leave_out("the position")  # As in SAT.Polygon(position, vertices).
            shapes, pose = self.findings.shapes, pose_from(vertices)
            shapes[before:] = [one._replace(pose=pose) for one in shapes[before:]]
        elif vertices and is_call and (found or len(vertices) == 1):
            self.findings.leave_out_point(vertices[0].x.at)
        elif vertices:
            position = points.index(None)
            cause = f"item {position} of the list is not a point of plain numbers; print its value"
            raise RefusalError(cause, entries[position].at)
        elif found and is_call and any(isinstance(one.value, Number) for one in entries):
            self.findings.leave_out("other arguments")
        elif not found and is_broken(entry):
            if kind in (Kind.VERTICES, Kind.RECT, Kind.CIRCLE) or (
                not is_call and group.numbers > 4
            ):
                raise RefusalError(COMPUTED, entry.at)
            self.findings.leave_out("expressions", RefusalError(COMPUTED, entry.at))
