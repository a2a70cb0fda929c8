"""One shape against all: the way out, hidden edges and seams."""

import math
import os
from itertools import product
from random import Random

import pytest
import shapely

from geometry import (
    Capsule,
    Circle,
    HiddenEdge,
    Level,
    Polygon,
    Relation,
    RoundedPolygon,
    Segment,
    TooComplexError,
    Vec,
    collide,
)
from geometry.mover import escape
from geometry.textbook import shape as textbook
from geometry.textbook.in_turn import push_in_turn
from tests.geometry import oracle
from tests.geometry.samples import BOW_TIE, box, grid_polygon, mapped, regular

FLOOR = [box(x, -4, x + 4, 0) for x in range(0, 16, 4)]
SEEDS = range(int(os.environ.get("SEPAXIS_EXAMPLES", 120)) // 6)


def random_boxes(random, count, size=10):
    corners = [(random.randrange(size), random.randrange(size)) for _ in range(count)]
    return [box(x, y, x + random.randint(1, 4), y + random.randint(1, 4)) for x, y in corners]


def cells_of(shapes):
    bounds = [tuple(map(int, shape.bounds)) for shape in shapes]
    return {c for x0, y0, x1, y1 in bounds for c in product(range(x0, x1), range(y0, y1))}


def is_free(shape, obstacles):
    return all(oracle.relation(shape, other) != "overlapping" for other in obstacles)


def test_the_push_out_of_one_tile_is_a_seam_and_the_way_out_of_both_is_up():
    slider, level = (
        box(50.02, 70.05, 80.02, 100.05),
        Level([box(80, 100, 110, 150), box(50, 100, 80, 150)]),
    )
    meets = level.meets(slider)
    assert [*meets[0].mtv, *meets[1].mtv] == pytest.approx([-0.02, 0, 0, -0.05])
    assert level.mtv(slider) == pytest.approx((0, -0.05))
    assert level.seam(slider, 0) == HiddenEdge(Vec(80, 150), Vec(80, 100), (1,))
    assert level.seam(slider, 1) is None
    assert level.push_in_turn(slider, [0, 1]).end.points[0] == pytest.approx((50, 70))
    assert level.push_in_turn(slider, [1, 0]).end.points[0] == pytest.approx((50.02, 70))


def test_pushes_in_a_wedge_undo_each_other():
    shapes = [box(0, -4, 40, 0), Polygon([(0, 10), (40, 0), (40, 10)])]
    player, level = box(22, -0.5, 26, 4.5), Level(shapes)
    assert level.push_in_turn(player, [0, 1]).inside == (0,)
    assert level.push_in_turn(player, [1, 0]).inside == (1,)
    assert level.mtv(player) == pytest.approx((-6, 0.5))
    assert is_free(level.push_out(player), shapes)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_way_out_of_boxes_is_the_shortest_free_move_on_the_grid(seed):
    mover, *shapes = random_boxes(Random(seed), 16)
    solid, own, level = cells_of(shapes), cells_of([mover]), Level(shapes)
    moves = product(range(-15, 16), repeat=2)
    free = [(u, v) for u, v in moves if solid.isdisjoint((x + u, y + v) for x, y in own)]
    mtv = level.mtv(mover)
    assert (mtv is None) == ((0, 0) in free)
    assert (mtv or (0, 0)) in free
    assert math.hypot(*mtv or (0, 0)) == min(math.hypot(*move) for move in free)
    assert level.push_out(mover) == mover.moved(mtv or Vec(0, 0))
    met = [i for i, shape in enumerate(shapes) if oracle.relation(mover, shape) != "apart"]
    assert list(level.meets(mover)) == met


def forbidden_moves(mover, obstacles):
    """The union of the Minkowski differences, from Shapely's triangles and hulls."""

    def parts(shape):
        if len(shape.points) < 3:
            return [shape.points]
        triangles = shapely.constrained_delaunay_triangles(shapely.Polygon(shape.points))
        return [triangle.exterior.coords for triangle in triangles.geoms]

    return shapely.union_all(
        [
            shapely.MultiPoint(
                [(u - x, v - y) for x, y in own for u, v in part]
            ).convex_hull.buffer(mover.radius + obstacle.radius + 1e-9, quad_segs=128)
            for obstacle in obstacles
            for part in parts(obstacle)
            for own in parts(mover)
        ]
    )


def any_solid(random):
    at = Vec(random.uniform(0, 8), random.uniform(0, 8))
    polygon = mapped(grid_polygon(random, 5, 4), lambda p: Vec(*p).rotated(at.x) + at)
    radius = random.uniform(0.3, 1.5)
    rounded = [Circle(at, radius), Capsule(*polygon.points[:2], radius)]
    return random.choice([polygon, polygon, *rounded, RoundedPolygon(polygon.points, radius / 2)])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_way_out_of_any_shapes_reaches_the_edge_of_their_differences(seed):
    random = Random(seed)
    mover, *shapes = (any_solid(random) for _ in range(7))
    forbidden, origin, level = forbidden_moves(mover, shapes), shapely.Point(0, 0), Level(shapes)
    depth = forbidden.boundary.distance(origin) if forbidden.contains(origin) else 0
    assert (level.mtv(mover) or Vec(0, 0)).length == pytest.approx(depth, abs=2e-3)
    assert is_free(level.push_out(mover), shapes)


def field(side):
    return Level(box(x, y, x + 1, y + 1) for x in range(side) for y in range(side))


def test_a_box_deep_in_a_field_of_tiles_gets_out():
    assert field(16).mtv(box(5.25, 7.5, 6, 8.25)) == (-6, 0)


def test_a_box_too_deep_is_refused(monkeypatch):
    monkeypatch.setattr(escape, "MOST_OBSTACLES", 30)
    with pytest.raises(TooComplexError, match="buried too deeply"):
        field(16).mtv(box(7.25, 7.5, 8, 8.25))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("turn", [0, 0.3])
def test_an_edge_is_hidden_where_the_next_cell_is_solid(seed, turn):
    """Turned and scaled, the tiles are flush only within rounding."""
    shapes, scale = random_boxes(Random(seed), 10), 0.1 if turn else 1
    level = Level(mapped(shape, lambda p: Vec(*p).rotated(turn) * scale) for shape in shapes)
    others = cells_of(shapes[1:])
    expected = {
        (x + 0.5 + u / 2, y + 0.5 + v / 2)
        for x, y in cells_of(shapes[:1])
        for u, v in ((1, 0), (0, 1), (-1, 0), (0, -1))
        if (x + u, y + v) in others - cells_of(shapes[:1])
    }
    found = set()
    for edge in level.hidden_edges(0):
        start, end = (point.rotated(-turn) / scale for point in (edge.start, edge.end))
        length = round(math.dist(start, end))
        assert math.dist(start, end) == pytest.approx(length)
        middles = (start.towards(end, (step + 0.5) / length) for step in range(length))
        found |= {(round(x, 6), round(y, 6)) for x, y in middles}
    assert found == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_a_push_is_a_seam_when_every_cell_along_the_contact_is_solid(seed):
    mover, *shapes = random_boxes(Random(seed), 16, size=7)
    level = Level(shapes)
    for index, collision in level.meets(mover).items():
        if collision.mtv:
            u, v = collision.mtv.unit()
            pushed, own = cells_of([mover.moved(collision.mtv)]), cells_of([shapes[index]])
            contact = {(x, y) for x, y in pushed if (x - u, y - v) in own}
            assert bool(level.seam(mover, index)) == (contact <= cells_of(shapes))


@pytest.mark.parametrize(
    ("mover", "shapes", "is_seam"),
    [
        (box(2.02, -0.05, 4.02, 2), [box(4, -4, 8, 0), FLOOR[0]], True),
        (box(2.02, -0.05, 4.02, 2), [box(4, -4, 8, 1), FLOOR[0]], False),
        (box(2.02, -0.05, 4.02, 2), [box(4, -4, 8, 0), box(0, -4, 3.999, 0)], False),
        (box(2.02, -0.05, 4.02, 2), [box(4, -4, 8, 1e-15), box(0, -4, 4 - 1e-15, 0)], True),
        (box(2.02, -0.05, 4.02, 2), [Segment((4, 0), (8, 0)), Segment((0, 0), (4, 0))], True),
        (Circle((3.8, 0.9), 1), [box(4, -4, 8, 0), FLOOR[0]], True),
        (Circle((4, 0.9), 1), [box(4, -4, 8, 0), FLOOR[0]], False),
        (Circle((3.8, 0.9), 1), [box(4, -4, 8, 0), box(0, -4, 4, -0.02)], False),
        (Capsule((3.8, 0.9), (3.8, 3), 1), [box(4, -4, 8, 0), FLOOR[0]], True),
        (Circle((3.9, 0.9), 1), [box(4, -4, 8, 0), Polygon([(0, -4), (4, -4), (4, 0)])], False),
    ],
    ids=[
        "flush",
        "step",
        "gap",
        "rounding",
        "chain",
        "ball",
        "ball-on-top",
        "ball-at-step",
        "capsule",
        "crest",
    ],
)
def test_seams(mover, shapes, is_seam):
    assert collide(mover, shapes[0]).mtv
    assert bool(Level(shapes).seam(mover, 0)) == is_seam


def test_ignored_shapes_hide_nothing_and_block_nothing():
    level, mover = Level(FLOOR), box(2.25, -0.5, 4.25, 2)
    assert level.seam(mover, 1) and not level.seam(mover, 1, ignore={0})
    assert [edge.by for edge in level.hidden_edges(1, ignore={0})] == [(2,)]
    assert list(level.meets(mover, ignore={0})) == [1]
    assert level.mtv(mover, ignore={0}) == (-0.25, 0)
    assert level.push_out(mover, ignore={0, 1}) is mover


def test_an_outline_that_crosses_itself_is_reported():
    level = Level([BOW_TIE])
    assert level.meets(box(0, 0, 1, 1))[0].relation is Relation.INVALID
    assert level.mtv(box(0, 0, 1, 1)) is None
    with pytest.raises(ValueError, match="crosses itself"):
        Level(FLOOR).mtv(BOW_TIE)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_listing_ends_where_the_exact_pushes_do(seed):
    random = Random(seed)
    places = [(random.uniform(0, 2), random.uniform(0, 2)) for _ in range(5)]
    mover, *shapes = (regular(random.randint(3, 7), at, 1, random.random()) for at in places)
    plain = push_in_turn(textbook.Shape(mover.points), [textbook.Shape(s.points) for s in shapes])
    assert Level(shapes).push_in_turn(mover, range(4)).end.points[0] == pytest.approx(
        plain.points[0]
    )
