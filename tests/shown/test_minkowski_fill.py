from random import Random

from app.document.scene import Overlay
from app.explain.pair.minkowski import Minkowski
from app.explain.questions import analyse
from geometry import Relation, Vec, relate
from geometry.shapes.loops import edges_of
from tests.geometry.samples import star
from tests.ui.driver import scene_of


def winding(loops, at):
    edges = [(p - at, q - at) for loop in loops for p, q in edges_of(loop)]
    upwards = sum(p.y <= 0 < q.y and p.cross(q) > 0 for p, q in edges)
    return upwards - sum(q.y <= 0 < p.y and p.cross(q) < 0 for p, q in edges)


def test_an_intricate_difference_is_filled_exactly_where_a_move_ends_in_a_hit():
    random = Random(1)
    a, b = star(random, 50), star(random, 50, (0.7, 0))
    view = analyse(scene_of(a, b, overlays=frozenset({Overlay.MINKOWSKI}))).find(Minkowski)
    assert view.inside is view.edge
    moves = [Vec(0.7, 0) + Vec(random.uniform(1.4, 2), 0).rotated(turn) for turn in range(60)]
    hits = [relate(a.moved(move), b) is Relation.OVERLAPPING for move in moves]
    assert [winding(view.inside, move) != 0 for move in moves] == hits
    assert set(hits) == {True, False}
