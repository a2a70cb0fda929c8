"""Web pages, as far as that needs no browser: what they hold, and that they open again."""

import base64
import gzip
import hashlib
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
import uharfbuzz

from app.document.errors import InputError, IsLessonError
from app.document.scene import Item, Scene
from app.formats import page
from app.formats.files import open_bytes, read_scene, save_scene
from app.formats.write.page import runtime
from app.lessons import find_lesson, parse_lesson, read_lesson
from app.ui.popups.export_dialog import ExportDialog
from app.ui.popups.file_dialog import FolderDialog
from app.ui.state.lesson_document import LessonDocument
from tests.cli.running import refusal, sepaxis
from tests.fixtures.scenes import box
from tests.ui.driver import Driver
from tests.ui.projecting import texts_on

FIXTURES = Path(__file__).parents[1] / "fixtures"
HOSTILE = '</script><script>alert(1)</script><!-- "$ink" & שלום'
SCENE = Scene((Item("</script>", box(0, 0, 4, 4)), Item("B", box(3, 1, 7, 5))), notes=HOSTILE)


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def exported(path, *arguments):
    assert sepaxis("export", *arguments, "-o", path).status == 0
    return path


def lesson_in(path):
    with pytest.raises(IsLessonError) as found:
        read_scene(path)
    return parse_lesson(found.value.text, str(path), None)


@pytest.fixture(scope="module")
def scene_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    save_scene(SCENE, folder / "scene.json")
    return exported(folder / "a&b.html", folder / "scene.json")


@pytest.fixture
def run(tmp_path):
    save_scene(Scene((Item("wall", box(10, -5, 10.5, 5)),)), tmp_path / "level.json")
    lines = (f"frame={n} bullet pos=({n * 4}, 0) size=(1, 1)\n" for n in range(1, 7))
    (tmp_path / "run.log").write_text("".join(lines))
    return tmp_path / "run.log", "--level", tmp_path / "level.json"


def test_users_text_stays_text_and_the_page_reopens_as_its_scene(scene_page):
    parsed = Parsed(scene_page)
    assert parsed.tags.count("script") == 3
    assert HOSTILE in parsed.texts and "a&b – sepaxis" in parsed.texts
    opened = read_scene(scene_page)
    assert (opened.scene, opened.kind) == (SCENE, "picture")


def test_a_name_in_focus_cannot_end_the_element_that_holds_it():
    element = page.embed(page.Content("recording", "run.log", b"", focus=(HOSTILE,)))
    assert element.count("</script>") == 1 and "<!--" not in element
    assert page.extract(element).focus == (HOSTILE,)


def test_the_page_carries_the_source_as_it_is_and_the_letters_that_it_needs(scene_page):
    app = json.loads(
        re.search(r'id="sepaxis-app">(.*?)</script>', scene_page.read_text("utf-8"))[1]
    )
    data, files = gzip.decompress(base64.b64decode(app["source"]["data"])), {}
    for name, size in app["source"]["sizes"].items():
        files[name], data = data[:size], memoryview(data)[size:]
    assert files["app/formats/page.py"] == Path(page.__file__).read_bytes()
    assert {"geometry/__init__.py", "yaml/__init__.py", "app/lessons/course/gjk.json"} < set(files)
    letters = {
        face: set(uharfbuzz.Face(gzip.decompress(base64.b64decode(font))).unicodes)
        for face, font in app["fonts"].items()
    }
    assert set(map(ord, "é×≤Жλ")) < letters["regular"] and ord("ש") in letters["fallback"]


def test_the_whole_course_is_under_3_mb_and_reopens_as_its_first_lesson(tmp_path):
    path = exported(tmp_path / "course.html", "--course")
    assert path.stat().st_size < 3_000_000
    assert lesson_in(path).id == "lines"


def test_a_lesson_takes_its_scene_files_along(tmp_path):
    save_scene(SCENE, tmp_path / "two boxes.json")
    data = {"format": "sepaxis-lesson", "pages": ["two boxes.json", {"text": "Again."}]}
    (tmp_path / "mine.json").write_text(json.dumps(data))
    path, lesson = tmp_path / "page.html", read_lesson(tmp_path / "mine.json")
    exported(path, tmp_path / "mine.json")
    (tmp_path / "two boxes.json").unlink()
    assert lesson_in(path) == lesson


def test_a_recording_takes_its_level_along(tmp_path, run):
    path = exported(tmp_path / "page.html", *run, "--frame", 3)
    assert page.extract(path.read_text("utf-8")).frame == 2
    scanned = sepaxis("scan", *run, "--json")
    assert "tunnel" in scanned.out and sepaxis("scan", path, "--json") == scanned
    recording = read_scene(path).recording
    assert (len(recording), list(recording.scene_at(5).index_of)) == (6, ["wall", "bullet"])


def test_the_export_dialog_writes_what_is_open(tmp_path, run):
    from app.ui.actions import files, teaching
    from app.ui.host import HowToRead

    def written(name, *controls):
        app.keys("ctrl+e")
        for control in ("kind:Page", *controls, "dialog:Export…"):
            app.press_control(control)
        app.draw()
        app.keys("ctrl+a")
        app.type(str(tmp_path / name))
        app.keys("enter")
        app.finish_jobs()
        return tmp_path / name

    app = Driver(tmp_path)
    files.open_path(app.session, run[0], HowToRead(run[2]))
    app.finish_jobs()
    assert read_scene(written("run.html")).recording.level.items[0].name == "wall"
    teaching.open_lesson(app.session, "mtv")
    assert lesson_in(written("lesson.html")) == find_lesson("mtv")
    course = written("all.html", "whole_course")
    assert page.extract(course.read_text("utf-8")).kind == "course"

    teaching.close_lesson(app.session)
    editor = LessonDocument(find_lesson("mtv").draft)
    files.show_editor(app.session, editor)
    editor.edit(editor.desk.page.having("title", "Mine"))
    titles = [one.title for one in lesson_in(written("mine.html")).pages]
    assert titles == ["Mine", *(one.title for one in find_lesson("mtv").pages[1:])]
    editor.edit(editor.desk.page.having("text", "{no_such_value}"))
    assert not written("faulty.html").exists()
    assert "no_such_value" in " ".join(one.text for one in texts_on(app))


def test_the_export_dialog_asks_once_for_the_runtime_of_an_offline_page(tmp_path, monkeypatch):
    def switch_on(app):
        app.keys("ctrl+e")
        app.press_control("kind:Page")
        app.press_control("offline")
        app.draw()
        return app.session.popups.current

    def enter(path):
        app.draw()
        app.keys("ctrl+a")
        app.type(str(path))
        app.keys("enter")
        app.draw()
        return app.session.popups.current

    file = tmp_path / "node_modules/pyodide/pyodide.mjs"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"another release")
    pinned = base64.b64encode(hashlib.sha384(b"the runtime").digest()).decode()
    monkeypatch.setattr(runtime, "HASHES", {file.name: pinned})
    app = Driver(tmp_path / "state")
    assert isinstance(switch_on(app), FolderDialog)
    assert "There is no folder" in enter(tmp_path / "missing").error
    assert "Pyodide is not in this folder; `npm install" in enter(tmp_path.parent).error
    assert "pyodide.mjs is not Pyodide" in enter(tmp_path).error
    file.write_bytes(b"the runtime")
    assert isinstance(enter(tmp_path), ExportDialog)

    app = Driver(tmp_path / "state")
    assert isinstance(switch_on(app), ExportDialog)
    app.press_control("dialog:Export…")
    enter(tmp_path / "page.html")
    text = (tmp_path / "page.html").read_text("utf-8")
    assert page.packed(b"the runtime") in text and runtime.ADDRESSES[0] not in text

    file.unlink()
    assert "Pyodide is not in this folder" in switch_on(app).error


def test_a_stored_page_of_version_1_opens():
    """The fixture is a page's head. The rest, which is the app, is never read."""
    stored = read_scene(FIXTURES / "page-version-1.html").scene
    assert stored == read_scene(FIXTURES / "version-1.json").scene


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer sepaxis"),
        ('"data": "H4s', '"data": "H5s', "damaged"),
        ('"scene"', '"other"', "damaged"),
        ("</script>", "", "damaged or cut short"),
    ],
)
def test_a_page_that_cannot_be_read_says_why(old, new, cause):
    text = (FIXTURES / "page-version-1.html").read_text("utf-8").replace(old, new)
    with pytest.raises(InputError, match=cause):
        open_bytes(text.encode(), "page.html")


def test_options_that_do_not_fit_are_refused(tmp_path, run):
    out = tmp_path / "page.html"
    assert "--course is for .html" in refusal("export", "--course", "-o", tmp_path / "a.png")
    assert "neither a FILE" in refusal("export", run[0], "--course", "-o", out)
    assert "would hold a recording" in refusal("export", *run, "--step", 1, "-o", out)
    assert "npm install pyodide@" in refusal("export", "--course", "--runtime", tmp_path, "-o", out)
    (tmp_path / "pyodide.mjs").write_text("another release")
    assert "is not Pyodide" in refusal("export", "--course", "--runtime", tmp_path, "-o", out)
    assert not out.exists()
