"""The obvious repair for each of a shape's problems."""

from __future__ import annotations

from geometry.exact.predicates import orientation
from geometry.limits import MAX_CONCAVE_VERTICES
from geometry.queries.diagnosis import diagnose
from geometry.results import Form, Loop, ProblemKind
from geometry.shapes import Shape, shape_around
from geometry.shapes.outline import distinct_indexes, outline_of
from geometry.shapes.vector import Vec

_MOST_REVERSALS = 200


def repair(shape: Shape, kind: ProblemKind) -> Shape | None:
    """The shape without any problem of this kind. None if it has none, or no repair is obvious."""
    if not any(problem.kind == kind for problem in diagnose(shape).problems):
        return None
    points = shape.points
    match kind:
        case ProblemKind.REPEATED_VERTEX:
            return _reduced_to(shape, _distinct(points))
        case ProblemKind.COLLINEAR_VERTEX:
            return _reduced_to(shape, _straightened(points))
        case ProblemKind.CLOCKWISE:
            return _reversed(shape)
        case ProblemKind.FLAT:
            return _reduced_to(shape, (min(points), max(points)))
        case ProblemKind.SELF_CROSSING:
            return _untangled(shape)
    return None


def _distinct(points: Loop) -> Loop:
    return tuple(points[index] for index in distinct_indexes(points))


def _reversed(shape: Shape) -> Shape:
    """The other winding, from the same first vertex."""
    first, *rest = shape.points
    return shape.with_points([first, *reversed(rest)])


def _reduced_to(shape: Shape, points: Loop) -> Shape | None:
    """The shape on fewer points. With only two left it changes kind."""
    if len(points) > 2:
        return shape.with_points(points)
    return shape_around(points, shape.radius) if len(set(points)) == 2 else None


def _straightened(points: Loop) -> Loop:
    """Dropping the tip of a spike can put its neighbours in line, so each is looked at again."""
    kept: list[Vec] = []
    for point in points:
        while len(kept) > 1 and orientation(kept[-2], kept[-1], point) == 0:
            kept.pop()
        if kept[-1:] != [point]:
            kept.append(point)
    while len(kept) > 2:
        if orientation(kept[-2], kept[-1], kept[0]) == 0:
            kept.pop()
        elif orientation(kept[-1], kept[0], kept[1]) == 0:
            kept.pop(0)
        else:
            break
    return tuple(kept)


def _untangled(shape: Shape) -> Shape | None:
    """Reverse the run of vertices between two crossing edges, until no edges cross (2-opt)."""
    points = shape.points
    if len(points) > MAX_CONCAVE_VERTICES:
        return None
    tried: set[Loop] = set()
    while points not in tried and len(tried) < _MOST_REVERSALS:
        tried.add(points)
        polygon = shape.with_points(points)
        outline = outline_of(polygon)
        if outline.form is not Form.SELF_CROSSING:
            return _reversed(polygon) if outline.clockwise else polygon
        first, _, last, _ = diagnose(polygon).problems[0].vertices
        points = (*points[: first + 1], *points[last:first:-1], *points[last + 1 :])
    return None
