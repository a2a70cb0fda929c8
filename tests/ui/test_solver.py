import threading

from app.document.scene import Item, Scene
from app.explain.pair.verdicts import Unfinished
from app.explain.questions import analyse
from app.ui.state import solver
from geometry import Polygon, Relation, Vec


def star(x, points=12):
    return Polygon(
        Vec(x, 0) + Vec(5 - 2 * (i % 2), 0).rotated(6.283 * i / points) for i in range(points)
    )


def test_a_slow_mtv_gives_the_verdict_at_once_and_follows(monkeypatch):
    monkeypatch.setattr(solver, "FRAME_BUDGET", -1)
    monkeypatch.setattr(solver, "VERDICT_BUDGET", 60)
    woken = threading.Event()
    slow = solver.Solver(woken.set)
    scenes = [Scene((Item("A", star(x)), Item("B", star(0)))) for x in (2, 3)]
    with slow.paused():
        for scene in scenes:
            interim = slow.analysis(scene)
            assert interim.find(Unfinished).relation is Relation.OVERLAPPING
    assert woken.wait(60)
    assert slow.analysis(scenes[1]).topics[0] == analyse(scenes[1]).topics[0]
