import random as seeded

import pytest
import shapely
from hypothesis import given

from geometry import Circle, Form, Polygon, ProblemKind, Segment, diagnose
from geometry.concave.decomposition import convex_pieces
from geometry.queries.repairs import repair
from geometry.shapes.hull import convex_hull
from tests.geometry import oracle
from tests.geometry.samples import (
    BOW_TIE,
    CUP,
    ELL,
    FRAME,
    PINCHED,
    SPIKED,
    box,
    grid_polygon,
    grid_tangle,
    randoms,
    regular,
    self_touching,
    star,
)


def problems(shape):
    return [(problem.kind, problem.vertices) for problem in diagnose(shape).problems]


@pytest.mark.parametrize(
    ("shape", "form", "expected"),
    [
        (box(0, 0, 1, 1), "convex", []),
        (Circle((0, 0), 0), "convex", []),
        (Segment((0, 0), (1, 0)), "flat", []),
        (Segment((1, 1), (1, 1)), "flat", [("zero-length", (0, 1))]),
        (box(1, 0, 0, 1), "convex", [("clockwise", ())]),
        (Polygon([(0, 0), (2, 0), (0, 2), (0, 0)]), "convex", [("repeated-vertex", (3,))]),
        (Polygon([(0, 0), (1, 0), (2, 0), (0, 2)]), "convex", [("collinear-vertex", (1,))]),
        (Polygon([(0, 0), (2, 2), (1, 1)]), "flat", [("flat", ())]),
        (BOW_TIE, "self-crossing", [("self-crossing", (0, 1, 2, 3))]),
        (FRAME, "concave", []),
        (PINCHED, "concave", []),
        (SPIKED, "concave", [("collinear-vertex", (3,))]),
    ],
)
def test_forms_and_problems(shape, form, expected):
    assert (diagnose(shape).form, problems(shape)) == (form, expected)


def test_reflex_vertices_in_either_winding():
    assert diagnose(CUP).reflex == (4, 5)
    assert diagnose(Polygon(CUP.points[::-1])).reflex == (2, 3)


def test_a_pentagram_turns_one_way_and_crosses_itself_five_times():
    pentagram = Polygon((regular(5).points * 2)[::2])
    assert [kind for kind, _ in problems(pentagram)] == ["self-crossing"] * 5


def test_a_crossing_exactly_at_a_vertex_is_found_there():
    eight = Polygon([(0, 0), (1, 1), (2, 2), (2, 0), (1, 1), (0, 2)])
    assert diagnose(eight).problems[0].point == (1, 1)
    assert diagnose(Polygon(ELL.points * 2)).form is Form.SELF_CROSSING


def test_ten_thousand_vertices():
    points = list(star(seeded.Random(1), 10_000).points)
    assert diagnose(Polygon(points)).form is Form.CONCAVE
    points[5000] = points[4000] * 3
    assert diagnose(Polygon(points)).form is Form.SELF_CROSSING


@given(randoms)
def test_self_crossing_agrees_with_rationals(random):
    for polygon in (grid_tangle(random) for _ in range(5)):
        diagnosis = diagnose(polygon)
        assert (diagnosis.form is Form.SELF_CROSSING) == oracle.crosses_itself(polygon)
        if diagnosis.form is not Form.SELF_CROSSING:
            assert diagnosis.clockwise == (oracle.area(oracle.exact_points(polygon)) < 0)
        for problem in diagnosis.problems:
            if problem.kind is ProblemKind.SELF_CROSSING:
                ends = [polygon.points[index] for index in problem.vertices]
                for edge in (ends[:2], ends[2:]):
                    assert shapely.LineString(edge).distance(shapely.Point(problem.point)) < 1e-12


@given(randoms)
def test_a_repair_removes_every_problem_of_its_kind(random):
    polygon = grid_tangle(random)
    present = {kind for kind, _ in problems(polygon)}
    for kind in ProblemKind:
        repaired = repair(polygon, kind)
        if repaired is not None:
            assert kind in present
            assert kind not in {kind for kind, _ in problems(repaired)}
            assert set(repaired.points) <= set(polygon.points)


def test_the_obvious_repairs():
    assert repair(BOW_TIE, ProblemKind.SELF_CROSSING) == box(0, 0, 2, 2)
    assert repair(Polygon([(0, 0), (0, 2), (2, 2), (2, 0)]), ProblemKind.CLOCKWISE) == box(
        0, 0, 2, 2
    )
    assert repair(SPIKED, ProblemKind.COLLINEAR_VERTEX) == box(0, 0, 4, 4)
    assert repair(Polygon([*ELL.points, (0, 0)]), ProblemKind.REPEATED_VERTEX) == ELL
    assert repair(Polygon([(1, 1), (2, 2), (0, 0)]), ProblemKind.FLAT) == Segment((0, 0), (2, 2))
    assert repair(Polygon([(1, 1)] * 3), ProblemKind.FLAT) is None
    assert repair(Segment((1, 1), (1, 1)), ProblemKind.ZERO_LENGTH) is None


@given(randoms)
def test_convex_pieces_tile_the_shape(random):
    polygon = random.choice(
        [grid_polygon(random, most=14), self_touching(random), star(random, 20)]
    )
    pieces = [piece for piece in convex_pieces(polygon) if len(piece) > 2]
    assert all(map(oracle.is_convex_loop, pieces))
    areas = [oracle.area(oracle.exact_points(Polygon(piece))) for piece in pieces]
    assert sum(areas) == abs(oracle.area(oracle.exact_points(polygon)))
    assert shapely.union_all([shapely.Polygon(p) for p in pieces]).area == pytest.approx(sum(areas))
    if shapely.Polygon(polygon.points).is_valid:
        assert len(pieces) <= 2 * len(diagnose(polygon).reflex) + 1


def test_pieces_are_few():
    shapes = (box(0, 0, 1, 1), ELL, CUP, FRAME, BOW_TIE, Circle((0, 0), 1))
    assert [len(convex_pieces(shape)) for shape in shapes] == [1, 2, 3, 4, 0, 0]


def test_hulls():
    assert convex_hull(CUP) == box(0, 0, 6, 6)
    assert convex_hull(BOW_TIE) == box(0, 0, 2, 2)
    for shape in (box(1, 0, 0, 1), Circle((0, 0), 1), Segment((0, 0), (1, 1))):
        assert convex_hull(shape) is shape
