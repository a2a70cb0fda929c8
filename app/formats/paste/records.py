"""Shapes from named fields, such as x, y, width and height, or center and radius."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence

from app.formats.paste.findings import (
    CURVES,
    XY,
    Findings,
    Point,
    RefusalError,
    Source,
    box_corners,
)
from app.formats.paste.numerals import Number, rounding_of
from app.formats.paste.vocabulary import Kind

Fields = Mapping[str, Number | Point]

_SPELLINGS = {
    "x": "x posx positionx xpos px coordx xcoord xcoordinate xs lon lng longitude",
    "y": "y posy positiony ypos py coordy ycoord ycoordinate ys lat latitude",
    "z": "z posz positionz zpos pz",
    "cx": "cx centerx centrex",
    "cy": "cy centery centrey",
    "width": "width w",
    "height": "height h",
    "radius": "radius r rad",
    "diameter": "diameter",
    "left": "left minx xmin",
    "right": "right maxx xmax",
    "top": "top miny ymin",
    "bottom": "bottom maxy ymax",
    "angle": "angle rotation rot rotationdegrees",
    "center": "center centre c",
    "position": "position pos p location xy topleft",
    "origin": "origin",
    "anchor": "anchor anchorpoint pivot",
    "anchorx": "anchorx originx",
    "anchory": "anchory originy",
    "halfwidth": "halfwidth halfw hw",
    "halfheight": "halfheight halfh hh",
    "size": "size s",
    "extents": "extents halfextents halfsize",
    "min": "min mins lowerbound",
    "max": "max maxs upperbound",
    "start": "start from begin",
    "end": "end to",
    "x1": "startx",
    "y1": "starty",
    "x2": "endx",
    "y2": "endy",
}
_FIELDS = {word: field for field, words in _SPELLINGS.items() for word in words.split()}
_NUMBERED = re.compile(r"[xy][0-9]{1,2}")
POINT_FIELDS = frozenset(
    {"center", "position", "origin", "size", "extents", "min", "max", "start", "end"}
)
UNCLEAR_ANCHOR = (
    "it is unclear where the origin or anchor puts this shape; "
    "print its corners, or its center with its size or radius"
)


def field_named(key: str) -> str | None:
    """The one spelling of a field that describes a shape, or None for any other."""
    return _FIELDS.get(key) or (key if _NUMBERED.fullmatch(key) else None)


def point_in(fields: Fields, x: str = "x", y: str = "y") -> Point | None:
    across, up, z = fields.get(x), fields.get(y), fields.get("z")
    if isinstance(across, Number) and isinstance(up, Number):
        return Point(across, up, z if isinstance(z, Number) else None)
    return None


def read_record(fields: Fields, kind: Kind, source: Source, findings: Findings) -> bool:
    """Adds the shape that the fields describe. False if they describe none."""
    points = {name: value for name, value in fields.items() if isinstance(value, Point)}
    numbers = {name: value for name, value in fields.items() if isinstance(value, Number)}
    center = points.get("center") or point_in(fields, "cx", "cy")
    place = point_in(fields) or points.get("position") or point_in(fields, "left", "top")
    anchor = _anchor(fields, is_placed=place is not None)
    place = place or points.get("origin")
    extents = points.get("extents") or point_in(fields, "halfwidth", "halfheight")
    size = points.get("size") or point_in(fields, "width", "height")
    radius = numbers.get("radius") or numbers.get("diameter")
    vertices = _vertices(fields, points, source)
    corners = _two_corners(fields, points)
    if vertices and len(vertices) == 2 and kind in (Kind.RECT, Kind.BOX):
        vertices, corners = [], (vertices[0], vertices[1])

    middle = center or place
    if not (vertices or corners or (middle and (size or radius or extents))):
        if place and ("width" in numbers) != ("height" in numbers) and "z" not in numbers:
            raise RefusalError("a rectangle needs both a width and a height; add one", source.at)
        return False
    if kind is Kind.CURVE:
        raise RefusalError(CURVES, source.at)
    if vertices:
        if radius and radius.value:
            findings.leave_out("the radius of an outline")
        findings.add_vertices(vertices, source)
    elif middle and radius and (kind is Kind.CIRCLE or not (size or corners)):
        if anchor not in (None, (0.5, 0.5)) and not center:
            raise RefusalError(UNCLEAR_ANCHOR, source.at)
        scale = 1.0 if "radius" in numbers else 0.5
        add_circle(middle, radius, source, findings, scale)
    elif (radius and radius.value) or kind is Kind.CIRCLE:
        cause = "this could be a circle or a rectangle; give either a radius or a size"
        raise RefusalError(cause, source.at)
    elif "angle" in numbers and numbers["angle"].value:
        cause = "the rectangle is rotated, and engines differ on pivot and unit; print its corners"
        raise RefusalError(cause, numbers["angle"].at)
    elif corners:
        add_box(*corners, source, findings)
    elif place and size:
        add_rect(place, size, source, findings, anchor or (0, 0))
    elif middle and (reach := extents or size):
        scale = 1.0 if extents else 0.5
        (x, y), dx, dy = middle.xy, reach.x.value * scale, reach.y.value * scale
        box = box_corners(x - dx, y - dy, x + dx, y + dy)
        findings.add_outline(box, 2 * _rounding(middle, reach), source)
    return True


def _anchor(fields: Fields, *, is_placed: bool) -> XY | None:
    """Where in the shape its position lies: (0.5, 0.5) is the middle."""
    given = fields.get("anchor") or (fields.get("origin") if is_placed else None)
    if isinstance(given, Point):
        return given.xy
    x, y = fields.get("anchorx", given), fields.get("anchory", given)
    if x is None and y is None:
        return None
    # Engines differ on the half that is not given, and NaN is refused as out of range.
    across, up = (part.value if isinstance(part, Number) else math.nan for part in (x, y))
    return across, up


def _vertices(fields: Fields, points: Mapping[str, Point], source: Source) -> Sequence[Point]:
    if "start" in points and "end" in points:
        return [points["start"], points["end"]]
    numbered = {int(name[1:]) for name in fields if _NUMBERED.fullmatch(name)}
    if len(numbered) < 2:
        return []
    vertices = []
    for index in range(min(*numbered, 1), max(numbered) + 1):
        vertex = point_in(fields, f"x{index}", f"y{index}")
        if vertex is None:
            raise RefusalError(f"x{index} or y{index} is missing; give both", source.at)
        vertices.append(vertex)
    return vertices


def _two_corners(fields: Fields, points: Mapping[str, Point]) -> tuple[Point, Point] | None:
    low = points.get("min") or point_in(fields, "left", "top")
    high = points.get("max") or point_in(fields, "right", "bottom")
    return (low, high) if low and high else None


def _rounding(one: Point, other: Point) -> float:
    return rounding_of([one.x, one.y, other.x, other.y])


def add_rect(
    corner: Point, size: Point, source: Source, findings: Findings, anchor: XY = (0, 0)
) -> None:
    (x, y), (width, height) = corner.xy, size.xy
    if not all(0 <= part <= 1 for part in anchor):  # It may be in pixels.
        raise RefusalError(UNCLEAR_ANCHOR, source.at)
    if any(anchor):
        findings.remark("with origins and anchors as fractions of the size")
        x, y = x - anchor[0] * width, y - anchor[1] * height
    # The far corner is a sum of two rounded numbers.
    rounding = 2 * _rounding(corner, size)
    findings.add_outline(box_corners(x, y, x + width, y + height), rounding, source)


def add_box(one: Point, other: Point, source: Source, findings: Findings) -> None:
    corners, rounding = findings.flatten([one._replace(z=None), other._replace(z=None)])
    (left, right), (low, high) = map(sorted, zip(*corners, strict=True))
    findings.add_outline(box_corners(left, low, right, high), rounding, source)


def add_circle(
    center: Point, radius: Number, source: Source, findings: Findings, scale: float = 1.0
) -> None:
    rounding = rounding_of([center.x, center.y, radius])
    findings.add_circle(center.xy, radius.value * scale, rounding, source)
