"""The shapes in a scene's sections, named after their nodes."""

import re

from app.formats.long_text import find
from app.formats.read.fields import Fields, add_shape
from app.formats.read.findings import CURVES, Findings, Pose, RefusalError, Source, quoted
from app.formats.read.godot.sections import CONSTRUCTOR, Section, parse
from app.formats.read.names import name_in
from app.formats.read.numerals import IS_DECIMAL, Point, number
from geometry import Vec

_FORM = "a scene file"
_PLACING = ("position", "rotation", "rotation_degrees", "scale", "skew", "transform")
_DEFAULT_NAME = re.compile(r"Collision(?:Shape|Polygon)2D[0-9]*")
_COORDINATES = re.compile(r"Vector[23]Array\(\s*+[^\s)]|Rect2\(")


def read(text: str, findings: Findings) -> str:
    sections, rest = parse(text)
    findings.y_down = True
    resources = {one.attributes.get("id"): one for one in sections if one.tag == "sub_resource"}
    unused = dict(resources)
    for section in sections:
        if section.tag == "resource":  # Its type is in the file's first line.
            section.attributes = sections[0].attributes
        if section.tag in ("node", "resource"):
            unused.pop(_read_node(section, resources, findings), None)
    for resource in unused.values():
        if resource is sections[-1] and resource.type.endswith("2D") and not resource.properties:
            cause = f"{quoted(resource.type)} has no size here; copy its size or radius too"
            raise RefusalError(cause, resource.at)
        _read_shapes(resource, Source("", _FORM, resource.at), findings)
    return rest


def _read_node(node: Section, resources: dict[str | None, Section], findings: Findings) -> str:
    """Returns the id of the resource that it used, if it did."""
    name = node.attributes.get("name", "")
    if _DEFAULT_NAME.fullmatch(name):
        name = node.attributes.get("parent", "").rpartition("/")[2].strip(".")
    source = Source(name, _FORM, node.at, pose=_pose(node))
    _read_shapes(node, source, findings)
    link = CONSTRUCTOR.fullmatch(node.get("shape").text)
    used = link[2].strip(' "') if link and link[1] == "SubResource" else ""
    if used in resources:
        _read_shapes(resources[used], source, findings)
    elif "shape" in node.properties or "instance" in node.attributes:
        why = "what this node refers to is not in the text; copy that too"
        findings.leave_out_shape("linked node", source, why)
    for key in _PLACING:
        if key in node.properties:
            findings.leave_out(quoted(key))
    return used


def _pose(node: Section) -> Pose | None:
    is_placed = node.get("position").text.startswith("Vector2(")
    position = Vec(*node.point("position").xy) if is_placed else None
    key = "rotation" if "rotation" in node.properties else "rotation_degrees"
    angle = node.number(key).value if IS_DECIMAL(node.get(key).text) else None
    return Pose(position, angle) if angle or any(position or ()) else None


def _read_shapes(section: Section, source: Source, findings: Findings) -> None:
    match section.type:
        case "CircleShape2D":
            _add_centred({"radius": section.number("radius", "10")}, source, findings)
        case "RectangleShape2D" if "extents" in section.properties:  # Godot 3
            _add_centred({"extents": section.point("extents")}, source, findings)
        case "RectangleShape2D":
            _add_centred({"size": section.point("size", "Vector2(20, 20)")}, source, findings)
        case "SegmentShape2D":
            ends = [section.point("a"), section.point("b", "Vector2(0, 10)")]
            findings.add_vertices(ends, source)
        case "CapsuleShape2D":
            findings.leave_out_shape("capsule", source, CURVES)
        case "TileMap" | "TileMapLayer":
            findings.leave_out_shape("tile map", source, "tiles are not read; copy a collider")
        case "CollisionShape2D" | "ConvexPolygonShape2D":
            _read_outlines(section, source, findings)
        case other if other.endswith("Shape2D"):
            why = f"{quoted(other)} has no outline to show; print an outline's vertices"
            findings.leave_out_shape(other[:40], source, why)
        case _:
            _read_outlines(section, source, findings)


def _add_centred(size: Fields, source: Source, findings: Findings) -> None:
    findings.remark("centred on (0, 0)")
    zero = number("0", source.at)
    add_shape({"center": Point(zero, zero), **size}, source, findings)


def _read_outlines(section: Section, source: Source, findings: Findings) -> None:
    is_hollow = section.get("build_mode").text == "1" or section.get("closed").text == "true"
    is_open = section.type == "Line2D"
    for key, (text, at) in section.properties.items():
        is_array = text.startswith(("PackedVec", "PoolVec")) and "Vector3" not in text[:16]
        if key.rpartition("/")[2] in ("polygon", "points") and is_array:
            named = source._replace(name=name_in(key.replace("/", ".")) or source.name)
            findings.add_path(section.points(key), named, is_open=is_open, is_hollow=is_hollow)
        elif find(_COORDINATES, text) or key == "polygon":
            findings.leave_out(quoted(key), f"{quoted(key)} is not a collider; copy one", at)
