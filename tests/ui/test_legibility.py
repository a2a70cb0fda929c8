"""Every page and step of the course, and every method, as a projector shows it."""

import re
from dataclasses import replace
from itertools import chain

import pytest

from app.document.samples import OPENING_SCENE
from app.explain.blocks import Code, Table
from app.explain.sections import sections
from app.lessons import built_in, fill, find_lesson
from app.render.labels import LabelBoard
from app.render.pixels import Rect
from app.ui.actions import teaching
from app.ui.present import fitting
from tests.ui.driver import Driver
from tests.ui.projecting import faults_in, texts_on, walk

projectors = pytest.mark.parametrize("size", [(1280, 720), (1024, 768)], ids=["720", "768"])


@pytest.fixture
def unplaced(monkeypatch):
    """The labels that were left out, for want of room or because their point is out of sight."""
    lost, place_all = [], LabelBoard.place_all

    def noting(board, labels):
        placed = place_all(board, labels)
        lost.extend(label.text for label, box in placed if box is None)
        return placed

    monkeypatch.setattr(LabelBoard, "place_all", noting)
    return lost


def presenting(folder, size):
    app = Driver(folder, size)
    app.keys("f5")
    return app


def squeezed(text):
    return re.sub(r"\s", "", text)


def spoken_of(session):
    """The caption, the running lines, and the rows that are on the canvas or decide."""
    story = session.story
    if session.awaits_prediction:
        return
    if story.scene.scope.has_caption:
        yield story.caption
    if session.classroom.working_waits or session.course is None:
        return
    for block in (b for section in sections(story) if section.drawn for b in section.blocks):
        if isinstance(block, Code):
            yield from (block.lines[index] for index in block.lit)
        elif isinstance(block, Table):
            yield from (
                block.row(i).name for i in (block.centre, block.best) if 0 <= i < block.size
            )


def faults_of(app, unplaced, *wanted):
    unplaced.clear()
    texts = texts_on(app)
    canvas = Rect(*(side * app.bench.magnification for side in app.bench.frame.layout.canvas))
    beside = squeezed("".join(one.text for one in texts if not canvas.contains(one.box.center)))
    missing = [text for text in (*wanted, *spoken_of(app.session)) if squeezed(text) not in beside]
    question = app.session.course and app.session.course.page.question
    prompt = fill(question.prompt, app.session.story) if question else ""
    return [
        *faults_in(texts, prompt),
        *(f"the label {text!r} is left out" for text in unplaced),
        *(f"{text!r} is not in sight" for text in missing),
    ]


def faults_in_lesson(app, lesson, unplaced):
    session, found = app.session, []
    for state in walk(app, lesson):
        session.solve()
        page = session.course.page
        if session.popups.current:
            texts = texts_on(app)
            card = texts[next(i for i, one in enumerate(texts) if "That was" in one.text) :]
            faults = faults_in(card)
        else:
            opening = [page.title, fill(page.text, session.story)] * state.endswith("click 0")
            faults = faults_of(app, unplaced, lesson.title, *opening)
        found += (f"{state}: {fault}" for fault in faults)
    return found


@projectors
@pytest.mark.parametrize("id", [lesson.id for lesson in built_in()])
def test_every_state_of_every_page_can_be_read(tmp_path, unplaced, size, id):
    faults = faults_in_lesson(presenting(tmp_path, size), find_lesson(id), unplaced)
    assert not faults, "\n".join(faults)


@projectors
def test_every_step_of_every_method_can_be_read_on_a_plain_scene(tmp_path, unplaced, size):
    app, faults = presenting(tmp_path, size), []
    for method in app.session.story.analysis.question.methods:
        app.show(replace(OPENING_SCENE, method=method.id))
        for step in range(app.session.story.analysis.step_count + 1):
            faults += (f"{method.id} {step}: {fault}" for fault in faults_of(app, unplaced))
            app.keys("pagedown")
    assert not faults, "\n".join(faults)


@projectors
def test_body_text_is_28_pixels_and_the_keys_change_it(tmp_path, size):
    app = presenting(tmp_path, size)
    teaching.open_lesson(app.session, "mtv")

    def size_of_text():
        return next(one.size for one in texts_on(app) if one.text.startswith("A game must"))

    usual = size_of_text()
    assert usual >= 28
    app.keys("ctrl+=")
    assert size_of_text() == pytest.approx(usual * 1.1)
    app.keys("ctrl+-", "ctrl+-")
    assert size_of_text() == pytest.approx(usual * 0.9)


def test_the_check_finds_small_type(tmp_path, unplaced):
    app = presenting(tmp_path, (1280, 720))
    app.keys("ctrl+-")
    assert any("is only" in fault for fault in faults_of(app, unplaced))


def test_the_check_finds_a_slide_that_overflows(tmp_path, unplaced, monkeypatch):
    monkeypatch.setattr(fitting, "MARGIN", -300)
    faults = faults_in_lesson(presenting(tmp_path, (1024, 768)), find_lesson("lines"), unplaced)
    assert any("is cut off" in fault for fault in faults)


@pytest.mark.parametrize(
    ("box", "fault"),
    [(Rect(90, 90, 120, 110), "collides"), (Rect(-9, 9, 9, 20), "cut off"), (None, "left out")],
)
def test_the_check_finds_labels_that_are_misplaced(tmp_path, unplaced, monkeypatch, box, fault):
    app = presenting(tmp_path, (1280, 720))
    monkeypatch.setattr(LabelBoard, "place", lambda *_: box)
    assert any(fault in found for found in faults_of(app, unplaced))


@pytest.mark.parametrize("id", ["mtv", "overlap-bug", "circles"])
def test_enlarged_type_gives_way_where_a_slide_would_scroll(tmp_path, id):
    app, sizes = presenting(tmp_path, (1024, 768)), []
    app.keys("ctrl+=", "ctrl+=")
    app.draw()
    for state in walk(app, find_lesson(id)):
        cut_off = [fault for fault in faults_in(texts_on(app)) if "is cut off" in fault]
        assert (state, cut_off, app.gui.find("inspector:bar"), app.notice) == (state, [], None, "")
        sizes.append(app.session.classroom.type_on_slide)
    assert sizes.count(1.25) > len(sizes) / 2 and 1 <= min(sizes) < 1.25


def test_a_slide_says_when_it_has_no_room_for_larger_type(tmp_path):
    app = presenting(tmp_path, (1024, 768))
    teaching.open_lesson(app.session, "overlap-bug")
    teaching.go_to_page(app.session, 2)
    app.keys("pagedown", "ctrl+=", "ctrl+=")
    app.draw()
    assert "no room for larger type" in app.notice
    squeezed = app.bench.magnification
    app.keys("ctrl+-")
    app.draw()
    assert app.bench.magnification < squeezed


def test_a_phone_has_a_present_button_and_slides_that_stand_upright(tmp_path):
    app = Driver(tmp_path, (480, 960))
    assert app.gui.find("present").box.left > app.gui.find("menu:Help").box.right
    app.press_control("menu:Edit")
    app.draw()
    assert app.gui.find("menu").box.left == app.gui.find("menu:Edit").box.left
    app.keys("escape")
    app.press_control("present")
    for state in chain(["the scene"], walk(app, find_lesson("overlap-bug"))):
        faults = [fault for fault in faults_in(texts_on(app)) if "is cut off" in fault]
        layout = app.bench.frame.layout
        assert (state, faults, layout.canvas.width) == (state, [], layout.window.width)
