from dataclasses import replace
from unittest.mock import Mock

import pytest

from app.document.scene import Item, Scene
from app.explain.pair.question import PairQuestion
from app.explain.pair.verdicts import Refused, collision_of, relation_of
from app.explain.questions import story_of
from app.ui.events import Pointer
from app.ui.panels import shape_editor
from app.ui.state import solver
from geometry import Polygon, Relation, Vec
from geometry.shapes import outline
from tests.shown.observing import solving_at_once, solving_in_background
from tests.ui.driver import scene_of, square


def star(x, points=12):
    return Polygon(
        Vec(x, 0) + Vec(5 - 2 * (i % 2), 0).rotated(6.283 * i / points) for i in range(points)
    )


def stars(x):
    return Scene((Item("A", star(x)), Item("B", star(0))))


def change(app, scene):
    with app.bench.handling():
        app.session.editor.change(scene)


@pytest.fixture
def answer(monkeypatch):
    spy = Mock(wraps=PairQuestion.solve)
    monkeypatch.setattr(PairQuestion, "solve", lambda question: spy(question))
    return spy


def test_a_slow_mtv_gives_the_verdict_at_once_and_only_the_last_is_worked_out(app, answer):
    with solving_in_background():
        for x in (2, 3):
            change(app, stars(x))
            interim = app.session.story
            assert (relation_of(interim), collision_of(interim)) == (Relation.OVERLAPPING, None)
        app.finish_jobs()
    assert answer.call_count == 1
    assert collision_of(app.session.story).mtv == collision_of(story_of(stars(3))).mtv


def test_a_result_that_arrives_after_the_scene_has_changed_is_not_shown(app):
    with solving_in_background():
        change(app, stars(2))
        app.host.jobs.run()
        change(app, stars(3))
        app.bench.tick()
    assert collision_of(app.session.story) is None


def test_reading_the_session_solves_nothing_and_never_gives_an_earlier_answer(app, answer):
    session = app.session
    session.editor.change(stars(2))
    session.viewer.show(None)
    for name, member in vars(type(session)).items():
        if isinstance(member, property):
            getattr(session, name)
    assert (answer.call_count, relation_of(session.story)) == (0, None)


def test_many_moves_between_two_frames_are_solved_once(app, answer):
    app.show(scene_of(square(0, 0), square(1, 1)))
    with solving_at_once():
        app.bench.press(app.at((0.5, 0.5)))
        answer.reset_mock()
        for x in (0.7, 0.9, 1.1, 1.3):
            app.bench.move(Pointer(app.at((x, 0.5)).at, free=True))
        app.draw()
    assert answer.call_count == 1


def test_a_solver_that_fails_leaves_no_answer_on_show_and_says_so(app, answer):
    app.bench.forgiving, answer.side_effect = True, ZeroDivisionError
    change(app, stars(2))
    app.draw()
    assert collision_of(app.session.story) is None
    assert "ZeroDivisionError" in app.notice


def test_meetings_follow_the_last_move_of_a_search_that_was_left_to_finish(app):
    apart = scene_of(square(0, 0), square(5, 0), square(10, 0))
    moved = replace(apart, items=(*apart.items[:2], Item("C", square(6, 1))))
    with solving_in_background():
        change(app, apart)
        change(app, moved)
        app.finish_jobs()
    assert [met[:2] for met in app.session.solver.meetings(moved)] == [(1, 2)]


def test_outlines_too_detailed_for_a_frame_are_shown_and_then_examined_by_a_job(app, monkeypatch):
    for budget in ("FRAME_BUDGET", "VERDICT_BUDGET"):
        monkeypatch.setattr(solver, budget, -1)
    monkeypatch.setattr(shape_editor, "DIAGNOSIS_BUDGET", -1)
    scene = Scene((Item("A", star(2, 1200)), Item("B", square(0, 0))))
    scanned, scan = [], outline.scan
    monkeypatch.setattr(outline, "scan", lambda path: scanned.append(scan(path)) or scanned[-1])
    change(app, scene)
    app.screen.show(app.bench.draw)
    assert scanned == []
    assert app.session.story.caption == "Examining the shapes…"
    assert app.session.story.analysis.question.items == scene.items
    app.finish_jobs()
    assert scanned and app.session.story.analysis.find(Refused)
