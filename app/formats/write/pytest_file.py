"""A pytest file for the pair in focus. It needs nothing but pytest and the user's own function."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, assert_never

import geometry
from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.explain import wording
from app.formats.plain_text import lines_of, one_line
from app.formats.write import pytest_templates as templates
from app.formats.write.answers import Answer, answer_for
from geometry import ZERO, Capsule, Circle, Polygon, Relation, RoundedPolygon, Segment, Shape, Vec
from geometry.results import Collision, Sweep

_LINE_WIDTH = 88


class _Test(NamedTuple):
    contract: str
    """What the user's function is to return."""
    constants: list[str]
    body: str
    parameters: str = "a, b"


def source(scene: Scene) -> str:
    """The test's text. Raises InputError when the scene has no right answer to test for."""
    if scene.focus is None:
        raise InputError("a test needs two shapes")
    answer = answer_for(*scene.focus)
    collision = answer.collision
    if collision.relation is Relation.INVALID:
        raise InputError("an outline crosses itself, so there is no right answer to test for")

    if answer.sweep is not None and collision.relation is Relation.APART:
        test = _impact_test(answer, answer.sweep)
    elif collision.segments:
        test = _segments_test(collision, collision.segments.points, scene.touching_hits)
    else:
        test = _mtv_test(collision)
    verdict = wording.verdict("A", "B", collision.relation, collision)
    data = [
        *(f"# {line}".rstrip() for line in lines_of(scene.notes.strip())),
        *_shape_lines("A", answer.a),
        *_shape_lines("B", answer.b),
        "",
        f"# {verdict}. {wording.marginal_note(collision) or ''}".rstrip(),
        *test.constants,
    ]
    code = templates.FILE.format(
        heading=templates.HEADING,
        imports="import math\n\n" if "math." in test.body else "",
        data="\n".join(data),
        parameters=test.parameters,
        contract=test.contract,
        body=test.body,
    )
    return code + _seal(code)


def is_untouched(text: str) -> bool:
    """Whether the text is an exported test that nobody has changed, and so holds no work."""
    code = text.rpartition("\n\n# Checksum")[0]
    return text == code + _seal(code)


def _seal(code: str) -> str:
    checksum = zlib.crc32(code.encode(errors="replace"))
    return (
        f"\n\n# Checksum as exported, so that sepaxis never overwrites your edits: {checksum:08x}\n"
    )


def _impact_test(answer: Answer, sweep: Sweep) -> _Test:
    constants = [
        f"MOTION_A = {_point(answer.a.motion or ZERO)}",
        f"MOTION_B = {_point(answer.b.motion or ZERO)}",
    ]
    if sweep.impact is not None:
        constants += [f"TIME = {sweep.impact.time!r}", "TOLERANCE = 1e-06"]
    body = templates.NO_IMPACT if sweep.impact is None else templates.IMPACT
    return _Test(templates.IMPACT_CONTRACT, constants, body, "a, b, motion_a, motion_b")


def _segments_test(collision: Collision, shared: Sequence[Vec], touching_hits: bool) -> _Test:
    contract = templates.SEGMENTS_CONTRACT
    constants = []
    if collision.relation is Relation.TOUCHING:
        constants.append(f"# In this test, touching {'is' if touching_hits else 'is not'} a hit.")
    if not (wording.is_hit(collision.relation, touching_hits) or collision.marginal):
        return _Test(contract, constants, templates.NO_HIT)
    if shared:
        constants += _listed("COMMON = ", shared)
    constants.append(_tolerance_line(_tolerance(collision)))
    body = templates.ANY_COMMON_POINT_OR_NONE if collision.marginal else templates.COMMON_POINT
    return _Test(contract, constants, body + templates.DISTANCE_TO_SEGMENT)


def _mtv_test(collision: Collision) -> _Test:
    contract, tolerance = templates.MTV_CONTRACT, _tolerance(collision)
    if collision.relation is Relation.TOUCHING or collision.marginal:
        return _Test(contract, [_tolerance_line(tolerance)], templates.NO_PUSH)
    if collision.mtv is None:
        return _Test(contract, [], templates.NO_HIT)

    constants = [f"DEPTH = {collision.depth!r}"]
    a, b = collision.a, collision.b
    if not (a.is_round or b.is_round):
        constants += _listed("MTVS = ", _shortest_moves(collision, collision.mtv, tolerance))
        body = templates.LISTED_MTV
    else:
        # An arc can tie in endlessly many directions, so the test measures instead of listing.
        constants.append(f"MTV = {_point(collision.mtv)}")
        body = templates.MEASURED_MTV + _gap_after(a, b)
    return _Test(contract, [*constants, _tolerance_line(tolerance)], body)


def _gap_after(a: Shape, b: Shape) -> str:
    """The simplest measure of the gap that suits the pair."""
    if any(shape.has_radius and shape.edges for shape in (a, b)):
        return templates.GAP_OF_CORES + templates.SIGNED_DISTANCE
    if a.is_round and b.is_round:
        return templates.CIRCLE_AND_CIRCLE
    clearance = templates.CIRCLE_IS_A if a.is_round else templates.CIRCLE_IS_B
    return clearance + templates.SIGNED_DISTANCE


def _shortest_moves(collision: Collision, mtv: Vec, tolerance: float) -> list[Vec]:
    """The MTV and every move that ties with it: the difference's nearest points to the origin."""
    origin = Circle(ZERO, 0)
    moves = [mtv]
    for line in geometry.minkowski_difference(collision.a, collision.b).edge:
        for start, end in pairwise((line[0], *line)):
            reach = geometry.collide(origin, Segment(start, end))
            if reach.witnesses and reach.distance <= collision.depth + tolerance:
                move = reach.witnesses[1]
                if all((move - known).length > tolerance / 2 for known in moves):
                    moves.append(move)
    return moves


def _tolerance(collision: Collision) -> float:
    """Loose enough for doubles at these coordinates; tight enough to see a shallow overlap."""
    boxes = collision.a.bounds, collision.b.bounds
    size = max(box.longer_side for box in boxes)
    rounding = 64 * math.ulp(max(abs(side) for box in boxes for side in box))
    wanted = min(size * 1e-6, collision.depth / 100 or math.inf)
    return float(f"{max(wanted, size * 2e-9, rounding):.0e}")


def _tolerance_line(tolerance: float) -> str:
    return f"TOLERANCE = {tolerance!r}"


def _shape_lines(constant: str, item: Item) -> Iterator[str]:
    shape = item.shape
    called = "" if item.name == constant else f' is "{one_line(item.name)}"'
    yield f"# {constant}{called}: {wording.shape_summary(shape)}."
    match shape:
        case Circle(center, radius):
            yield f'{constant} = {{"center": {_point(center)}, "radius": {radius!r}}}'
        case Capsule() | RoundedPolygon():
            points = ", ".join(map(_point, shape.points))
            yield f'{constant} = {{"points": [{points}], "radius": {shape.radius!r}}}'
        case Segment() | Polygon():
            yield from _listed(f"{constant} = ", shape.points)
        case _:
            assert_never(shape)


def _listed(start: str, points: Sequence[Vec]) -> list[str]:
    line = f"{start}[{', '.join(map(_point, points))}]"
    if len(line) <= _LINE_WIDTH:
        return [line]
    return [f"{start}[", *(f"    {_point(point)}," for point in points), "]"]


def _point(point: Vec) -> str:
    return f"({point.x!r}, {point.y!r})"
