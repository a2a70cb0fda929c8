"""The 2D colliders in Unity's scenes and prefabs, whole or in part, in local coordinates."""

import re
from contextlib import suppress

from affine import Affine

from app.formats.long_text import blanked, find_all
from app.formats.read.data import Record, as_point
from app.formats.read.fields import add_shape
from app.formats.read.findings import CURVES, Findings, RefusalError, Source, quoted
from geometry.pacing import checkpoint

MARK = re.compile(r"--- !u!|Collider2D: *+\n")

# A component is a heading and its indented fields. A chat program may have removed the indents.
_COMPONENT = re.compile(
    r"""%(?:YAML|TAG)\ .*+
    | (?: ---\ !u!.*+\n[ \t]*+ | \b(?=\w+Collider2D:\s++\w++:) ) (?P<type>\w++): [ ]*+$
      (?P<fields>(?>(?:
        \n (?![ \t]*+(?:---|\w+Collider2D:|\w++\ =))
        (?: (?:[ \t]|m_|-\ |serializedVersion) .*+ )? $
      )*))""",
    re.VERBOSE | re.MULTILINE,
)
_LIST_OF_POINTS = re.compile(r"^ *+\w++:\n *+- \{x: .*+(?>(?:\n *+-.*+)+)", re.MULTILINE)
_SIZES = {"BoxCollider2D": "size", "CircleCollider2D": "radius"}


def read(text: str, findings: Findings) -> str:
    spans = []
    for component in find_all(_COMPONENT, text):
        kind, (start, end) = component["type"] or "", component.span()
        if kind.endswith("Collider2D"):
            source = Source("", "a scene file", component.start("type"))
            _read_collider(kind, _fields(component), source, findings)
        elif kind == "Transform":
            findings.leave_out("transforms")
        elif kind == "MonoBehaviour":  # A script's own lists are left to the reader of code.
            for listed in find_all(_LIST_OF_POINTS, component[0]):
                spans.append((start, component.start() + listed.start()))
                start = component.start() + listed.end()
        spans.append((start, end))
    return blanked(text, spans)


def _fields(component: re.Match[str]) -> Record:
    import yaml  # Only Unity's files need it.

    def converted(node: yaml.Node) -> object:
        checkpoint()
        if isinstance(node, yaml.MappingNode):
            members = {str(key.value): converted(value) for key, value in node.value}
            return Record(members, start + node.start_mark.index)
        if isinstance(node, yaml.SequenceNode):
            return [converted(item) for item in node.value]
        # A log prints a vector as (1.00, 2.00).
        return node.value.strip("()").split(", ") if node.value.startswith("(") else node.value

    start, text = component.start("fields"), component["fields"]
    # Unity writes no aliases, and a few of them can stand for more than memory holds.
    if "*" not in text:
        with suppress(yaml.YAMLError, RecursionError):
            node = yaml.compose(text.replace("\t", " "), yaml.BaseLoader)
            if isinstance(fields := converted(node) if node else Record({}, start), Record):
                return fields
    raise RefusalError("this collider is malformed or cut short; copy all of it", start)


def _read_collider(kind: str, fields: Record, source: Source, findings: Findings) -> None:
    offset = fields.point("offset", default="0 0")
    if fields.number("edgeradius", default="0").value:
        findings.leave_out("the edge radius")
    if kind in _SIZES:
        if _SIZES[kind] not in fields:
            cause = f"{quoted(kind)} has no size here; copy its size or radius too"
            raise RefusalError(cause, source.at)
        if "offset" not in fields:
            findings.remark("centred on (0, 0)")
        size = fields.point("size") if kind == "BoxCollider2D" else fields.number("radius")
        add_shape({"center": offset, _SIZES[kind]: size}, source, findings)
    elif kind == "CapsuleCollider2D":
        findings.leave_out_shape("capsule", source, CURVES)
    elif paths := _paths(fields):
        # A composite is hollow unless its geometry type is 1.
        is_hollow = fields.get("geometrytype") == "0"
        source = source._replace(frame=Affine.translation(*offset.xy))
        for path in paths:
            points = [as_point(one, source.at) for one in path]
            findings.add_path(points, source, is_open=kind == "EdgeCollider2D", is_hollow=is_hollow)
    else:
        why = f"{quoted(kind)} has no points here; copy them too"
        findings.leave_out_shape(kind[:40], source, why)


def _paths(fields: Record) -> list[list[object]]:
    points = fields.get("points") or fields.get("compositepaths") or fields
    if isinstance(points, Record):
        points = points.get("paths")
    if not isinstance(points, list):
        return []
    return points if all(isinstance(path, list) for path in points) else [points]
