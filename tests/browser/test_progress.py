"""What a page keeps of a student's lessons. Only the browser itself is a stand-in here."""

import json
from dataclasses import replace
from unittest.mock import MagicMock, Mock

import pytest

from app.document import edits
from app.document.samples import OPENING_SCENE
from app.formats import page, scene_json
from app.lessons import fill, find_lesson
from app.lessons.reader import self_contained
from app.render.blind import BlindPainter
from app.ui.actions import teaching
from app.ui.browser import downloads, tab
from app.ui.popups import choosers
from geometry import Vec

COURSE = page.Content("course", "course", b"")
OWN_LESSON = page.Content("lesson", "mtv", self_contained(find_lesson("mtv")).encode())
EDITED_LESSON = page.Content("lesson", "mtv", OWN_LESSON.data.replace(b"The winner", b"The leader"))
SCENE = page.Content("scene", "opening", scene_json.dumps(OPENING_SCENE).encode())


class Browser:
    def __init__(self):
        self.stored = {}

    def load(self, content):
        bridge = Mock(can_suspend=False, post=self._receive)
        self.tab = tab.Tab(bridge, Mock(), json.dumps(self.stored))
        self.tab.workbench.forgiving, self.session = False, self.tab.workbench.session
        self.tab.open(page.embed(content))
        self.tab.step("[]")

    def do(self, action, *arguments):
        action(self.session, *arguments)
        self.tab.step("[]")

    def work(self):
        for _ in range(6):
            self.do(teaching.advance)
        assert self.session.course.index > 0 and self.session.course.guesses
        return self.progress

    @property
    def progress(self):
        course = self.session.course
        shapes = {n: one.history.present.items for n, one in course.documents.items()}
        moved = {n: now for n, now in shapes.items() if now != course.lesson.pages[n].scene.items}
        return course.lesson.id, course.index, dict(course.guesses), set(course.solved), moved

    def _receive(self, message):
        action, *rest = json.loads(message)
        if action == "store":
            self.stored = {k: v for k, v in (self.stored | dict([rest])).items() if v is not None}


@pytest.fixture
def browser(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "FOLDER", tmp_path)
    for name in ("paint_on", "surfaces", "tuned_for_a_window"):
        monkeypatch.setattr(tab, name, MagicMock())
    tab.surfaces.show = lambda draw, *_: draw(BlindPainter())
    return Browser()


@pytest.mark.parametrize(
    "content", [COURSE, OWN_LESSON, EDITED_LESSON], ids=["course", "lesson", "edited"]
)
@pytest.mark.parametrize("closing", [False, True])
def test_a_reload_goes_on_where_the_student_was(browser, content, closing):
    browser.load(content)
    if content is COURSE:
        browser.do(teaching.open_lesson, "mtv")
    progress = browser.work()
    if closing:
        browser.do(teaching.close_lesson)
    browser.load(content)
    assert browser.progress == progress


def test_each_lesson_keeps_its_own_progress_until_it_is_started_over(browser):
    browser.load(COURSE)
    first = browser.work()
    browser.do(teaching.open_lesson, "mtv")
    assert browser.session.course.index == 0
    second = browser.work()
    browser.load(COURSE)
    browser.do(teaching.open_lesson, "lines")
    assert browser.progress == first
    browser.do(teaching.start_over)
    browser.load(COURSE)
    assert (browser.session.course.index, browser.session.course.guesses) == (0, {})
    browser.do(teaching.open_lesson, "mtv")
    assert browser.progress == second


def test_a_pages_lesson_is_the_one_in_the_menu_unless_the_teacher_has_changed_it(browser):
    browser.load(OWN_LESSON)
    progress = browser.work()
    browser.do(teaching.open_lesson, "gjk")
    browser.do(teaching.open_lesson, "mtv")
    assert browser.progress == progress
    browser.stored = {}
    browser.load(EDITED_LESSON)
    assert "The leader changes" in [page.title for page in browser.session.course.lesson.pages]


def test_the_menu_leads_back_to_a_teachers_own_lesson(browser):
    browser.load(EDITED_LESSON)
    progress = browser.work()
    browser.do(teaching.open_lesson, "mtv")
    assert browser.session.course.index == 0
    browser.load(EDITED_LESSON)
    heading, entry = choosers.course(browser.session)[0]
    assert (heading.title, entry.title, entry.checked) == (
        "This page",
        "Overlap and the MTV",
        False,
    )
    browser.do(lambda _: entry.run())
    browser.load(EDITED_LESSON)
    assert browser.progress == progress and choosers.lessons(browser.session)[0].checked


def test_an_answer_keeps_the_numbers_of_its_question_over_a_reload(browser):
    browser.load(OWN_LESSON)
    browser.do(teaching.go_to_page, 3)
    browser.do(teaching.reveal)
    scene = browser.session.scene
    moved = replace(scene.items[0], shape=scene.items[0].shape.moved(Vec(-50, 0)))
    browser.do(lambda session: session.editor.change(edits.with_items(scene, [moved])))
    browser.load(OWN_LESSON)
    assert browser.session.scene.items[0].shape == moved.shape
    assert fill("{mtv}", browser.session.course.as_asked(browser.session.story)) == "(-1, 0)"


def test_going_back_into_a_lesson_opens_its_last_page(browser):
    browser.load(COURSE)
    guesses = browser.work()[2]
    browser.do(teaching.open_lesson, "r-and-s")
    browser.do(teaching.previous_page)
    assert browser.session.course.on_last_page and browser.session.course.guesses == guesses


def test_a_scenes_page_shows_its_scene_again_once_the_lesson_is_closed(browser):
    browser.load(SCENE)
    browser.do(teaching.open_lesson, "mtv")
    browser.load(SCENE)
    browser.do(teaching.close_lesson)
    browser.load(SCENE)
    assert browser.session.course is None


@pytest.mark.parametrize("damage", ["{", "[]", '{"page": 99}', '["id", "gone"]'])
def test_a_damaged_record_is_passed_over(browser, damage):
    browser.load(COURSE)
    browser.work()
    browser.stored = dict.fromkeys(browser.stored, damage)
    browser.load(COURSE)
    assert (browser.session.course.lesson.id, browser.session.course.index) == ("lines", 0)
