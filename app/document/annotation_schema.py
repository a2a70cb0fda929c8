"""How a scene file stores its annotations, and how much of them it takes."""

from collections.abc import Sequence
from typing import Any

from app.document import fields, limits
from app.document.annotations import Annotation, Kind
from app.document.errors import InputError
from app.document.fields import Fields, at, expected, point_to_data
from geometry import Vec

MAX_ANNOTATIONS = 500
MAX_POINTS = 50_000
"""Of all the annotations of a scene together."""
MAX_STROKE_POINTS = 10_000
MAX_TEXT_LENGTH = 1000
_POINT_COUNTS = {"text": (1, 1), "arrow": (2, 16), "pen": (1, MAX_STROKE_POINTS)}
_KINDS: tuple[Kind, ...] = ("text", "arrow", "pen")


def read_annotations(value: object) -> tuple[Annotation, ...]:
    entries = fields.sequence(value)
    _check_count(len(entries))
    found = tuple(at(_place(index), _read, entry) for index, entry in enumerate(entries))
    check_annotations(found)
    return found


def annotation_to_data(annotation: Annotation) -> dict[str, Any]:
    data: dict[str, Any] = {"type": annotation.kind}
    if annotation.kind == "text":
        data |= {"at": point_to_data(annotation.points[0]), "text": annotation.text}
    else:
        data["points"] = [point_to_data(point) for point in annotation.points]
    if annotation.color:
        data["color"] = annotation.color
    return data | {key: value for key, value in annotation.extra.items() if key not in data}


def check_annotations(
    annotations: Sequence[Annotation], checked: Sequence[Annotation] = ()
) -> None:
    """Raise InputError if they are too many, too long or too far away."""
    _check_count(len(annotations))
    if sum(len(annotation.points) for annotation in annotations) > MAX_POINTS:
        raise InputError(f"the annotations are over the limit of {MAX_POINTS:,} points a scene")
    known = set(map(id, checked))
    for index, annotation in enumerate(annotations):
        try:
            if id(annotation) not in known:
                _check(annotation)
        except InputError as error:
            raise error.within(_place(index)) from None


def _place(index: int) -> str:
    return f"annotation {index + 1}"


def _check_count(count: int) -> None:
    if count > MAX_ANNOTATIONS:
        raise InputError(f"{count:,} annotations are over the limit of {MAX_ANNOTATIONS} a scene")


def _check(annotation: Annotation) -> None:
    fewest, most = _POINT_COUNTS[annotation.kind]
    if not fewest <= (count := len(annotation.points)) <= most:
        raise InputError(f"it needs from {fewest} to {most:,} points, not {count:,}")
    if (length := len(annotation.text)) > MAX_TEXT_LENGTH:
        raise InputError(f"{length:,} characters are over the limit of {MAX_TEXT_LENGTH:,} a text")
    for corner in annotation.bounds.corners[::2] if annotation.kind == "pen" else annotation.points:
        limits.checked_point(corner)


def _read(data: object) -> Annotation:
    entry = Fields(data)
    kind = entry.required("type", _read_kind)
    points: tuple[Vec, ...]
    if kind == "text":
        points, text = (entry.required("at", fields.point),), entry.required("text", fields.text)
    else:
        points, text = entry.required("points", _read_points), ""
    return Annotation(kind, points, text, entry.optional("color", fields.color), entry.unread())


def _read_kind(value: object) -> Kind:
    for kind in _KINDS:
        if fields.text(value).lower() == kind:
            return kind
    raise expected('"text", "arrow" or "pen"', value)


def _read_points(value: object) -> tuple[Vec, ...]:
    return tuple(map(fields.point, fields.sequence(value)))
