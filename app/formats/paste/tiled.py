"""Objects from the Tiled map editor, as its JSON and Lua exports give them."""

from __future__ import annotations

from collections.abc import Mapping

from app.formats.paste.affine import Affine, rotation, translation
from app.formats.paste.fields import Points, members, text_of
from app.formats.paste.findings import CURVES, Findings, RefusalError, Source, box_corners
from app.formats.paste.numerals import Number
from app.formats.paste.tree import Entry, Group

Members = Mapping[str, Entry]


def read_tiled(named: Members, points: Points, source: Source, findings: Findings) -> bool:
    """False if these are not the members of a map, a layer or an object."""
    is_map = "layers" in named and ("tilewidth" in named or "tiledversion" in named)
    is_layer = text_of(named.get("type")) in ("objectgroup", "tilelayer")
    if not (is_map or is_layer or _is_object(named)):
        return False
    if text_of(named.get("orientation")) == "isometric":
        findings.remark("without the isometric projection")
    findings.y_down = True
    _read(named, translation(0, 0), points, source._replace(form="Tiled"), findings)
    return True


def _is_object(named: Members) -> bool:
    if "x" not in named or "y" not in named:
        return False
    has_outline = "polygon" in named or "polyline" in named or "ellipse" in named
    return has_outline or {"id", "rotation", "visible", "width", "height"} <= named.keys()


def _number(named: Members, key: str) -> float:
    entry = named.get(key)
    if entry is None:
        return 0.0
    if not isinstance(entry.value, Number) or entry.computed or not abs(entry.value.value) < 1e300:
        raise RefusalError(f"{key} is not a finite number; export the map again", entry.at)
    return entry.value.value


def _children(named: Members, key: str) -> list[Entry]:
    value = named[key].value if key in named else None
    return value.entries if isinstance(value, Group) else []


def _read(
    named: Members, frame: Affine, points: Points, source: Source, findings: Findings
) -> None:
    if "layers" in named or "objects" in named:
        frame = frame @ translation(_number(named, "offsetx"), _number(named, "offsety"))
        for child in _children(named, "layers") + _children(named, "objects"):
            if isinstance(child.value, Group):
                _read(members(child.value), frame, points, source._replace(at=child.at), findings)
    elif text_of(named.get("type")) in ("tilelayer", "imagelayer"):
        findings.leave_out("tile and image layers")
    elif named.keys() & {"gid", "text", "template"}:
        findings.leave_out("tile, text and template objects")
    else:
        frame = frame @ translation(_number(named, "x"), _number(named, "y"))
        frame = frame @ rotation(_number(named, "rotation"))
        _read_object(
            named, frame, points, source._replace(name=text_of(named.get("name"))), findings
        )


def _read_object(
    named: Members, frame: Affine, points: Points, source: Source, findings: Findings
) -> None:
    def is_a(shape: str) -> bool:
        return text_of(named.get(shape)).lower() == "true" or text_of(named.get("shape")) == shape

    width, height = _number(named, "width"), _number(named, "height")
    if outline := _children(named, "polygon") or _children(named, "polyline"):
        vertices = []
        for entry in outline:
            if (vertex := points.of(entry)) is None:
                raise RefusalError("a vertex needs an x and a y; export the map again", entry.at)
            vertices.append(vertex)
        corners, rounding = findings.flatten(vertices)
        add = findings.add_outline if "polygon" in named else findings.add_open_line
        add(frame.all(corners), rounding, source)
    elif is_a("capsule") or (is_a("ellipse") and width != height):
        raise RefusalError(CURVES, source.at)
    elif is_a("ellipse"):
        findings.add_circle(frame.apply((width / 2, height / 2)), width / 2, 0.0, source)
    elif is_a("point") or width == height == 0:
        findings.add_point(frame.apply((0, 0)), 0.0, source)
    else:
        findings.add_outline(frame.all(box_corners(0, 0, width, height)), 0.0, source)
