import os
import subprocess
import sys
from pathlib import Path

import pytest

from app.formats.files import read_scene, save_scene
from app.render.text import BODY, text_width
from app.ui.popups.export_dialog import KINDS
from app.ui.popups.keys_dialog import KeysDialog
from tests.ui.driver import Driver, scene_of, square
from tests.ui.projecting import texts_on

SCENE = scene_of(square(0, 0), square(1, 1), notes="A note")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


def listed(app):
    app.draw()
    return [spot.id[6:] for spot in app.gui.hotspots if spot.id.startswith("entry:")]


@pytest.mark.parametrize("leave", ["escape", "enter"])
@pytest.mark.parametrize("command", ["notes", "save as", "export", "open", "keys", "find"])
def test_letter_keys_work_after_a_dialog(app, command, leave):
    app.show(SCENE)
    app.keys("ctrl+k")
    app.type(command)
    app.keys("enter")
    app.draw()
    assert app.session.popups.current
    app.keys(leave)
    if app.session.popups.current:
        app.keys("escape")
    app.keys("p")
    assert app.session.toolbox.tool == "polygon"


def test_the_finder_has_the_methods_and_puts_a_match_in_the_title_first(app):
    app.show(SCENE)
    app.keys("ctrl+k")
    app.type("gjk")
    in_title = ["GJK" in title for title in listed(app)]
    assert in_title == sorted(in_title, reverse=True) and not all(in_title)
    app.keys("enter")
    assert app.scene.method == "gjk"


def test_the_list_of_keys_has_no_heading_without_keys(app):
    app.session.popups.open(KeysDialog(app.session, {"Some": [("Fit", "F")], "None": []}))
    assert {"SOME", "NONE"} & {one.text for one in texts_on(app)} == {"SOME"}


def test_the_name_can_be_typed_again_after_a_file_is_refused(app):
    save_scene(SCENE, Path("ab"))
    app.keys("ctrl+o", "a", "enter")
    assert "no such file" in app.session.popups.current.error
    app.keys("end", "b", "enter")
    assert app.scene == SCENE


def test_a_path_in_quotes_is_understood(app):
    file = Path("my scene.json").absolute()
    save_scene(SCENE, file)
    app.keys("ctrl+o")
    app.host.text = f'"{file}"'
    app.keys("ctrl+v", "enter")
    assert app.scene == SCENE
    app.keys("ctrl+shift+s")
    app.type('"other.json"')
    app.keys("enter")
    assert read_scene(Path("other.json")).scene.items == SCENE.items


def test_other_drives_are_listed_at_the_top_of_this_one(app, tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    stick.mkdir()
    save_scene(SCENE, stick / "lesson.json")
    monkeypatch.setattr(app.host.files, "drives", lambda: [Path(tmp_path.anchor), stick])
    app.keys("ctrl+o")
    assert listed(app) == []
    for _ in Path.cwd().parents:
        app.press_control("up")
    assert listed(app)[0] == str(stick)
    app.press_control(f"entry:{stick}")
    assert listed(app) == ["lesson.json"]


@on_windows
def test_windows_names_its_drives(app):
    assert Path(Path(os.environ["SYSTEMROOT"]).anchor) in app.host.files.drives()


@on_windows
def test_hidden_and_system_files_are_not_listed(app):
    for name in ("plain.json", "desktop.ini", "pagefile.sys"):
        Path(name).touch()
    subprocess.run(["attrib", "+h", "desktop.ini"], check=True)
    subprocess.run(["attrib", "+s", "pagefile.sys"], check=True)
    app.keys("ctrl+o")
    assert listed(app) == ["plain.json"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
class TestANameThatIsNotUtf8:
    @pytest.fixture
    def file(self, app):
        file = Path(os.fsdecode(b"d\xe9j\xe0/caf\xe9.json"))
        file.parent.mkdir()
        save_scene(SCENE, file)
        app.bench.drop(file)
        return file

    def test_is_shown_with_a_replacement_character(self, app, file):
        assert app.bench.title == "caf�.json – sepaxis"
        assert text_width(file.name, BODY) == text_width("caf�.json", BODY)

    def test_is_autosaved_saved_and_remembered_under_its_own_bytes(self, app, file):
        app.keys("n", "right")
        app.wait(1)
        [autosave] = app.host.storage.folder.glob("autosave/*.json")
        assert read_scene(autosave).scene.items == app.scene.items
        app.keys("ctrl+s")
        app.draw()
        assert list(file.parent.iterdir()) == [file]
        later = Driver(app.host.storage.folder)
        later.press_control("menu:File")
        later.press_control(f"entry:{file.name}")
        assert later.scene.items == app.scene.items != SCENE.items

    @pytest.mark.parametrize("kind", [label for label, _ in KINDS.values() if label != "GIF"])
    def test_is_exported(self, app, file, kind):
        app.keys("ctrl+e")
        app.press_control(f"kind:{kind}")
        app.keys("enter", "enter")
        app.draw()
        assert app.notice.startswith("Exported")
        assert Path(app.notice.removeprefix("Exported ")).name.startswith((file.stem, "test_"))
