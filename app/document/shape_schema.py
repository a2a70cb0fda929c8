"""How a scene file stores each kind of shape."""

from __future__ import annotations

from typing import Any, assert_never

from app.document import fields, limits
from app.document.errors import InputError
from app.document.fields import Fields, at, expected, number_to_data, point_to_data
from geometry import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape, Vec


def shape_to_data(shape: Shape) -> dict[str, Any]:
    """A kind that is added here must be added to `read_shape` too."""
    match shape:
        case Segment() | Polygon():
            return {"type": shape.kind, "points": [point_to_data(point) for point in shape.points]}
        case Capsule() | RoundedPolygon():
            points = [point_to_data(point) for point in shape.points]
            return {"type": shape.kind, "points": points, "radius": number_to_data(shape.radius)}
        case Circle():
            center, radius = point_to_data(shape.center), number_to_data(shape.radius)
            return {"type": shape.kind, "center": center, "radius": radius}
        case _:
            assert_never(shape)


def read_shape(kind: str, entry: Fields) -> Shape:
    try:
        match kind.lower():
            case Polygon.kind:
                return Polygon(read_points(entry))
            case Segment.kind:
                return Segment(*_read_ends(Segment.kind, entry))
            case Capsule.kind:
                start, end = _read_ends(Capsule.kind, entry)
                return Capsule(start, end, entry.required("radius", fields.number))
            case RoundedPolygon.kind:
                return RoundedPolygon(read_points(entry), entry.required("radius", fields.number))
            case Circle.kind:
                center = entry.required("center", fields.point)
                return Circle(center, entry.required("radius", fields.number))
    except ValueError as error:
        raise InputError(str(error)) from None
    raise expected('"polygon", "segment", "circle", "capsule", "rounded" or "ray"', kind).within(
        "type"
    )


def _read_ends(kind: str, entry: Fields) -> list[Vec]:
    points = read_points(entry)
    if len(points) != 2:
        raise InputError(f"a {kind} needs 2 points, not {len(points)}")
    return points


def read_points(entry: Fields) -> list[Vec]:
    values = entry.required("points", fields.sequence)
    limits.check_vertex_count(len(values))
    return [at(f"points[{index}]", fields.point, value) for index, value in enumerate(values)]
