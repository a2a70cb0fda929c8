"""Capsules and rounded polygons, against exact fractions and against Shapely's buffers."""

import math
from itertools import product
from random import Random

import pytest
import shapely
from hypothesis import given, settings

from geometry import (
    Box,
    Capsule,
    Circle,
    Form,
    Polygon,
    ProblemKind,
    Relation,
    RoundedPolygon,
    Segment,
    Vec,
    collide,
    diagnose,
    minkowski_difference,
    outline_crossings,
    push_out,
    relate,
    shared_region,
)
from geometry.concave.offset import rounded_outline
from geometry.exact.nearest import nearest_pair
from geometry.queries.free_axis import try_axis
from geometry.queries.mtv import general_mtv, mtv_from_all
from geometry.queries.points import centroid, distance_to, nearest_on_outline
from geometry.queries.pushing import corrected_move
from geometry.queries.repairs import repair
from geometry.queries.sliding import slide
from geometry.shapes.arcs import flattened
from geometry.shapes.hull import convex_hull
from geometry.textbook import shape as textbook
from geometry.textbook.concave import concave_mtv
from tests.geometry import oracle
from tests.geometry.samples import (
    CUP,
    ELL,
    box,
    grid_convex,
    grid_points,
    grid_rounded,
    grid_shape,
    mapped,
    randoms,
    rounded,
    rounded_pairs,
    self_touching,
    slack,
)
from tests.geometry.test_collision import LOCK

APART, TOUCHING, OVERLAPPING = Relation.APART, Relation.TOUCHING, Relation.OVERLAPPING
PILL = Capsule((0, 0), (6, 0), 1)
slow_oracle = settings(max_examples=max(settings().max_examples // 4, 1))

# Each case gives the MTV when the shapes overlap, and otherwise the distance.
CASES = {
    "spines that cross": (Capsule((1, -2), (1, 3), 0.5), PILL, OVERLAPPING, (-2.5, 0)),
    "spines that coincide": (PILL, PILL, OVERLAPPING, (0, 2)),
    "parallel spines": (Capsule((2, -1), (9, -1), 1), PILL, OVERLAPPING, (0, -1)),
    "spines in line": (Capsule((7, 0), (9, 0), 1), PILL, OVERLAPPING, (1, 0)),
    "spines end to end": (Capsule((6, 0), (9, 0), 1), PILL, OVERLAPPING, (0, 2)),
    "ends that touch": (Capsule((9, 4), (12, 4), 4), PILL, TOUCHING, 0),
    "ends apart": (Capsule((9, 4), (12, 4), 1), PILL, APART, 3),
    "no length": (Capsule((3, 0), (3, 0), 2), PILL, OVERLAPPING, (0, 3)),
    "off a corner": (rounded(box(7, 8, 9, 9), 2), rounded(box(0, 0, 4, 4), 2), APART, 1),
    "a last bit too far": (Capsule((0, 0), (6, 0), 1 - 2**-53), box(0, 1, 1, 2), APART, 2**-53),
    "in its slot": (Capsule((3, 4), (3, 5), 0.75), rounded(CUP, 0.25), TOUCHING, 0),
    "beside its slot": (Capsule((3.25, 4), (3.25, 5), 1), CUP, OVERLAPPING, (-0.25, 0)),
    "over a closed slot": (Circle((3, 6), 0), rounded(CUP, 1.25), OVERLAPPING, (0, 0.75)),
    "into a new hole": (Circle((4.5, 3.5), 0), rounded(LOCK, 1), OVERLAPPING, (0, 0.5)),
    "a hole of one point": (Circle((4.5, 4), 0.5), rounded(LOCK, 1), OVERLAPPING, (0, 0.5)),
}


@pytest.mark.parametrize("name", CASES)
def test_known_pairs_in_both_orders(name):
    a, b, relation, expected = CASES[name]
    collision, swapped = collide(a, b), collide(b, a)
    assert collision.relation is swapped.relation is relate(a, b) is relate(b, a) is relation
    if relation is OVERLAPPING:
        assert collision.mtv == expected
    else:
        assert collision.distance == pytest.approx(expected, rel=1e-13, abs=0)
    assert (swapped.depth, swapped.distance) == (collision.depth, collision.distance)


def core(shape):
    points = list(dict.fromkeys(shape.points))
    if shape.closed and oracle.area(oracle.exact_points(shape)):
        return shapely.make_valid(shapely.Polygon(shape.points))
    return shapely.MultiPoint(points).convex_hull


def body(shape):
    """A union of capsules, since Shapely's buffer smooths small dents away."""
    if not shape.radius:
        return core(shape)
    edges = [shapely.MultiPoint(edge).convex_hull for edge in oracle.edges(list(shape.points))]
    return shapely.union_all([core(shape), *shapely.buffer(edges, shape.radius, quad_segs=128)])


def hits(a, b):
    """A little less than the moves of `a` that make it overlap `b`, so that no slot closes."""
    parts = [
        shapely.MultiPoint([q - p for p in own for q in other]).convex_hull
        for own, other in product(oracle.edges(list(a.points)), oracle.edges(list(b.points)))
    ]
    parts.append(shapely.transform(core(b), lambda points: points - a.points[0]))
    parts.append(shapely.transform(core(a), lambda points: -(points - b.points[0])))
    return shapely.union_all(shapely.buffer(parts, a.radius + b.radius - 1e-6, quad_segs=128))


def assert_is_shortest(mtv, shape, obstacles):
    for obstacle in obstacles:
        assert oracle.gap(shape, obstacle, mtv) >= -1e-12
    blocked = shapely.union_all([hits(shape, obstacle) for obstacle in obstacles])
    assert not blocked.contains(shapely.Point(mtv))
    if blocked.contains(shapely.Point(0, 0)):
        # Where two arcs are tangent, the chords' error grows to its square root.
        assert mtv.length == pytest.approx(blocked.boundary.distance(shapely.Point(0, 0)), abs=0.02)
    else:
        assert mtv.length < 0.02


@given(rounded_pairs)
def test_the_verdict_is_exact_and_the_numbers_fit_it(pair):
    a, b = pair
    collision, swapped, close = collide(a, b), collide(b, a), slack(a, b)
    assert collision.relation is swapped.relation is relate(a, b) is oracle.relation(a, b)
    assert swapped.depth == pytest.approx(collision.depth, abs=close)
    on_a, on_b = collision.witnesses
    assert distance_to(a, on_a) <= close
    assert distance_to(b, on_b) <= close
    if collision.mtv is None:
        assert collision.distance == pytest.approx(oracle.gap(a, b), abs=close)
        assert math.dist(on_a, on_b) == pytest.approx(collision.distance, abs=close)
    else:
        assert oracle.gap(a, b, collision.mtv) == pytest.approx(0, abs=close)
        assert math.dist(on_a + collision.mtv, on_b) <= close
        assert oracle.relation(push_out(a, b), b) is not OVERLAPPING


@slow_oracle
@given(randoms)
def test_the_mtv_is_the_shortest(random):
    a, b = grid_rounded(random), grid_shape(random)
    b = rounded(b, random.choice([0, 0.5, 1]))
    assert_is_shortest(collide(a, b).mtv or Vec(0, 0), a, [b])


@given(randoms)
def test_sat_and_the_general_method_agree_even_on_ties(random):
    a, b = (rounded(grid_convex(random, 3), random.choice([0.5, 1, 2.5])) for _ in range(2))
    assert general_mtv(a, [b]) == pytest.approx(collide(a, b).mtv or (0, 0), abs=1e-12)


@slow_oracle
@given(randoms)
def test_one_move_frees_a_shape_from_all(random):
    shape = grid_rounded(random)
    obstacles = [rounded(grid_convex(random, 9), random.choice([0, 0, 1])) for _ in range(4)]
    mtv = mtv_from_all(shape, obstacles)
    assert_is_shortest(mtv, shape, obstacles)
    freed = shape.moved(corrected_move(shape, obstacles, mtv))
    assert OVERLAPPING not in [oracle.relation(freed, obstacle) for obstacle in obstacles]


@pytest.mark.parametrize("far", [[], [Circle((3, 5), 0.5)]], ids=["sharp", "with a radius"])
def test_flush_tiles_leave_no_gap_for_a_shape_with_area(far):
    tiles = [box(x, y, x + 1, y + 1) for x in range(-9, 9) for y in range(-9, 0)]
    assert mtv_from_all(box(-0.125, -3, 0.125, 5), tiles + far) == (0, 3)
    assert mtv_from_all(Capsule((0, -3), (0, -2), 0.25), tiles + far) == (0, 3.25)
    assert mtv_from_all(box(0, 0, 1, 1), tiles + far) == (0, 0)


def test_sharp_and_round_obstacles_make_one_wedge():
    mtv = mtv_from_all(box(0, -1, 2, 1), [box(-20, -9, 20, 0), Circle((4, 5), 5)])
    assert mtv == (-2, 1)


@given(randoms)
def test_a_radius_of_0_behaves_as_the_sharp_shape(random):
    a, b = grid_shape(random), grid_shape(random)
    twin = {Segment: lambda: Capsule(*a.points, 0), Polygon: lambda: RoundedPolygon(a.points, 0)}
    same = twin.get(type(a), lambda: a)()
    for field in ("relation", "mtv", "depth", "distance", "witnesses", "sat"):
        assert getattr(collide(same, b), field) == getattr(collide(a, b), field)
    for query in (shared_region, outline_crossings, minkowski_difference):
        assert query(same, b) == query(a, b)
    assert (diagnose(same), centroid(same)) == (diagnose(a), centroid(a))


@slow_oracle
@given(randoms)
def test_the_outline_its_centroid_and_its_nearest_point(random):
    shape = grid_rounded(random) if random.random() < 0.8 else rounded(self_touching(random), 0.5)
    expected = body(shape)
    loops = [flattened(loop, 1e-5) for loop in rounded_outline(shape)]
    assert sum(map(oracle.area, loops)) == pytest.approx(expected.area, rel=1e-4)
    assert centroid(shape) == pytest.approx(expected.centroid.coords[0], abs=1e-3)
    point = Vec(*grid_points(random, 1)[0])
    assert distance_to(shape, point) == pytest.approx(
        expected.distance(shapely.Point(point)), abs=1e-3
    )
    nearest, _ = nearest_on_outline(shape, point)
    assert core(shape).distance(shapely.Point(nearest)) == pytest.approx(shape.radius)
    outline = shapely.MultiLineString([[*loop, loop[0]] for loop in loops])
    assert math.dist(point, nearest) == pytest.approx(
        outline.distance(shapely.Point(point)), abs=1e-4
    )


def test_a_radius_can_close_a_slot_and_leave_a_hole():
    def areas(radius):
        loops = rounded_outline(rounded(LOCK, radius))
        return sorted(oracle.area(flattened(loop, 1e-3)) > 0 for loop in loops)

    assert [areas(radius) for radius in (0.25, 0.5, 1, 2)] == [[True], *[[False, True]] * 2, [True]]


@slow_oracle
@given(randoms)
def test_the_shared_region_and_the_crossings(random):
    a, b = grid_rounded(random), rounded(grid_shape(random), random.choice([0, 0, 0.5, 1]))
    if random.random() < 0.3:
        turn = random.random()
        a, b = (mapped(shape, lambda point: point.rotated(turn)) for shape in (a, b))
        if Form.SELF_CROSSING in (diagnose(a).form, diagnose(b).form):
            return
    expected = body(a).intersection(body(b))
    for region in (shared_region(a, b), shared_region(b, a)):
        assert region.area == pytest.approx(expected.area, abs=2e-3)
        assert sum(map(oracle.area, region.patches)) == pytest.approx(region.area, abs=0.05)
    crossings = outline_crossings(a, b)
    assert crossings == outline_crossings(b, a)
    outlines = [body(shape).boundary if body(shape).area else body(shape) for shape in (a, b)]
    for point, shape in product(crossings, (a, b)):
        assert core(shape).distance(shapely.Point(point)) == pytest.approx(shape.radius, abs=1e-9)
    if (
        collide(a, b).depth > 0.01
        and outlines[0].buffer(1e-3).intersection(outlines[1]).length < 0.02
    ):
        for point in shapely.get_coordinates(shapely.intersection(*outlines)):
            assert min(math.dist(point, crossing) for crossing in crossings) < 0.01


def test_flat_sides_share_a_stretch():
    slanted, ramp = Capsule((-3, 4), (5, 10), 5), Polygon([(-4, -3), (12, -3), (12, 9)])
    assert outline_crossings(slanted, ramp) == ((0, 0), (8, 6))
    for pair in ((slanted, ramp), (ramp, slanted)):
        region = shared_region(*pair)
        assert [sorted(ends) for ends in region.stretches] == [[(0, 0), (8, 6)]]
        assert (region.patches, region.area) == ((), 0)
    assert shared_region(PILL, Segment((-9, 0), (3, 0))).stretches == (((-1, 0), (3, 0)),)
    assert shared_region(PILL, PILL).area == pytest.approx(12 + math.pi, rel=1e-15)


@pytest.mark.parametrize("b", [box(1, 1, 2, 3), ELL, rounded(CUP, 0.25)])
def test_the_difference_is_grown_by_both_radii(b):
    a = Capsule((0, 0), (1, 2), 0.5)
    difference = minkowski_difference(a, b)
    union = shapely.union_all([shapely.Polygon(patch) for patch in difference.patches])
    assert union.symmetric_difference(hits(a, b)).area < 0.01
    for line in difference.edge:
        assert all(abs(oracle.gap(a, b, move)) < 1e-3 for move in line[::10])


def test_a_capsule_slides_over_tiles_and_stops_at_a_rounded_wall():
    level = [box(x, -1, x + 1, 0) for x in range(-2, 9)] + [rounded(box(7, 0, 8, 9), 0.25)]
    walker = Capsule((0, 0.5), (0, 1.5), 0.5)
    assert slide(walker, Vec(9, -1), level) == pytest.approx((6.25, 0), abs=1e-12)


@slow_oracle
@given(randoms)
def test_a_solid_rounded_shape_never_ends_inside_anything(random):
    shape = rounded(grid_convex(random, 2), 0.5).moved(Vec(-7, 2))
    obstacles = [grid_rounded(random), grid_shape(random)]
    moved = shape.moved(slide(shape, Vec(12, random.uniform(-3, 3)), obstacles))
    assert OVERLAPPING not in [oracle.relation(moved, obstacle) for obstacle in obstacles]


def test_hulls_repairs_and_free_axes_keep_the_radius():
    assert convex_hull(rounded(CUP, 1)) == rounded(box(0, 0, 6, 6), 1)
    assert repair(RoundedPolygon([(0, 0), (6, 0), (2, 0)], 1), ProblemKind.FLAT) == PILL
    assert diagnose(PILL).form is Form.CONVEX
    assert try_axis(rounded(CUP, 1), PILL, Vec(0, 2)).shadow_a[:2] == (-1, 7)


@pytest.mark.parametrize(("count", "size"), [(5, 4), (40, 60), (510, 9), (510, 9000)])
def test_the_nearest_corners_of_small_and_large_shapes(count, size):
    random = Random(count)
    first, second = ([Vec(*p) for p in grid_points(random, count, size)] for _ in range(2))
    i, j = nearest_pair(first, second)
    expected = min((oracle.squared(p, q), p, q) for p, q in product(first, second))
    assert (first[i], second[j]) == expected[1:]


@slow_oracle
@given(randoms)
def test_the_textbook_finds_a_move_as_short(random):
    a, b = rounded(grid_convex(random, 3), 0.5), rounded(grid_shape(random), random.choice([0, 1]))
    collision = collide(a, b)
    mtv = concave_mtv(*(textbook.Shape(shape.points, shape.radius) for shape in (a, b)))
    if collision.relation is not TOUCHING:
        assert (mtv is None) == (collision.relation is APART)
    if collision.mtv:
        assert mtv.length == pytest.approx(collision.depth, abs=1e-7)
        assert oracle.gap(a, b, mtv) == pytest.approx(0, abs=1e-7)


def test_an_arc_is_flattened_finely_only_where_it_is_seen():
    (loop,) = rounded_outline(Capsule((0, 0), (-9, 0), 5))
    window = Box(3, 4, 3, 4).grown(1e-6)
    points = flattened(loop, 1e-12, window)
    assert len(points) < 100
    assert shapely.LineString(points).distance(shapely.Point(3, 4)) < 2e-12
