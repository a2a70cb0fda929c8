"""The real window, under Xvfb, with a real pointer and keyboard."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from app.document.scene import View
from app.formats.files import read_scene, save_scene
from app.render.theme import LIGHT
from app.ui.desktop.options import configure_pyglet
from geometry import Polygon, Relation, Segment, Vec, relate
from tests.ui.driver import Driver, scene_of
from tests.window.display import virtual_display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")

ROOT = Path(__file__).parents[2]
SIZE = (1000, 700)
VIEW = View(Vec(5, 3), 16, 12)
WALL = Polygon([(5, 0), (9, 0), (9, 6), (5, 6)])
TRIANGLE = Polygon([(0, 0), (3, 3), (0, 6)])


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        self.file = folder / "scene.json"

    def connect(self, scale=1, *flags):
        self.scale = scale
        size = [side * scale for side in SIZE]
        self.display = self._stack.enter_context(virtual_display(size, *flags))
        self.environment = os.environ | {
            "DISPLAY": self.display,
            "SEPAXIS_STATE": str(self.folder / "state"),
            "PYTHONPATH": str(ROOT),
        }
        self.run("xrdb", "-nocpp", "-merge", input=f"Xft.dpi: {96 * scale}\n")

    def start(self, scene, *flags):
        save_scene(scene, self.file)
        # The same app without a window knows where on screen each point is.
        self._twin = Driver(self.folder / "twin", SIZE)
        self._twin.show(scene)
        command = [sys.executable, "-m", "app", self.file, "--size", "{}x{}".format(*SIZE), *flags]
        self.process = subprocess.Popen(command, env=self.environment, cwd=self.folder)
        self._stack.callback(self.process.wait)
        self._stack.callback(self.process.kill)
        self.window = self.xdotool(
            "search", "--sync", "--onlyvisible", "--name", "sepaxis"
        ).split()[0]
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
        eventually(lambda: self.color_at((-2.6, 3.3)) != 0)

    def run(self, *command, **options):
        words = list(map(str, command))
        options = {
            "env": self.environment,
            "check": True,
            "timeout": 60,
            "encoding": "utf-8",
            **options,
        }
        return subprocess.run(words, stdout=subprocess.PIPE, **options).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def windows(self):
        return self.run("xdotool", "search", "--name", "sepaxis", check=False)

    def pixel(self, point):
        return [round(value * self.scale) for value in self._twin.at(point).at]

    def color_at(self, point):
        return int.from_bytes(ImageGrab.grab(xdisplay=self.display).getpixel(self.pixel(point))[:3])

    def drag(self, start, end):
        self.xdotool("mousemove", *self.pixel(start), "mousedown", 1)
        self.xdotool("mousemove", *self.pixel(Vec(*start).towards(Vec(*end), 0.5)))
        self.xdotool("mousemove", *self.pixel(end), "mouseup", 1)

    def saved_shapes(self):
        self.file.unlink()
        self.xdotool("key", "ctrl+s")
        eventually(self.file.exists)
        return [item.shape for item in read_scene(self.file).scene.items]


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        yield Desktop(tmp_path, stack)
    assert not (tmp_path / "state" / "errors.log").exists()


@pytest.mark.parametrize(
    ("renderer", "scale", "a", "b"),
    [
        ("cpu", 1, TRIANGLE, WALL),
        ("gl", 1, Segment((0, 0), (3, 3)), Segment((5, 0), (5, 6))),
        ("cpu", 2, TRIANGLE, WALL),
    ],
    ids=["vertex", "endpoint on GL", "vertex on HiDPI"],
)
def test_a_drag_goes_through_apart_touching_and_overlapping(desktop, renderer, scale, a, b):
    desktop.connect(scale)
    desktop.start(scene_of(a, b, view=VIEW), "--renderer", renderer)
    assert desktop.color_at((-2.6, 3.3)) == LIGHT.canvas
    for x, relation in ((4, Relation.APART), (5, Relation.TOUCHING), (7, Relation.OVERLAPPING)):
        desktop.drag(a.points[1], (x, 3))
        a, b = desktop.saved_shapes()
        assert (a.points[1], relate(a, b)) == ((x, 3), relation)
    eventually(lambda: desktop.color_at((7, 3)) == LIGHT.first)
    desktop.xdotool("key", "Escape", "key", "ctrl+q")
    assert desktop.process.wait(60) == 0


@pytest.mark.parametrize("flags", [(), ("-extension", "MIT-SHM")], ids=["shared", "no sharing"])
def test_the_picture_comes_back_whole_after_being_hidden_or_resized(desktop, flags):
    def picture():
        return ImageGrab.grab(xdisplay=desktop.display)

    desktop.connect(1, *flags)
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    desktop.drag((3, 3), (7, 5))
    eventually(lambda: desktop.color_at((7, 5)) == LIGHT.first)
    is_shared = "memfd:sepaxis" in Path(f"/proc/{desktop.process.pid}/maps").read_text()
    assert is_shared == (not flags)
    desktop.xdotool("mousemove", 600, 20, "sleep", 1)
    patched = picture()
    for away, back in (
        (("windowmove", 900, 600), ("windowmove", 0, 0)),
        (("windowsize", 700, 500), ("windowsize", *SIZE)),
    ):
        desktop.xdotool(away[0], "--sync", desktop.window, *away[1:], "sleep", 0.3)
        eventually(lambda: picture() != patched)
        desktop.xdotool(back[0], "--sync", desktop.window, *back[1:])
        eventually(lambda: picture() == patched)


@pytest.mark.parametrize("renderer", ["cpu", "gl"])
def test_opengl_2_shows_the_window_without_shaders(desktop, renderer):
    desktop.connect()
    desktop.environment |= {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW), "--renderer", renderer)
    assert desktop.color_at((-2.6, 3.3)) == LIGHT.canvas
    desktop.drag((3, 3), (7, 5))
    eventually(lambda: desktop.color_at((7, 5)) == LIGHT.first)


def test_with_opengl_1_one_line_says_what_is_needed(desktop):
    desktop.connect()
    desktop.environment["MESA_GL_VERSION_OVERRIDE"] = "1.4"
    said = desktop.run(sys.executable, "-m", "app", check=False, stderr=subprocess.STDOUT)
    (line,) = said.splitlines()
    assert "needs OpenGL 2.0 or later, and this system has 1.4" in line


def test_work_comes_back_after_a_kill(desktop):
    desktop.connect()
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    desktop.drag((3, 3), (7, 3))
    (left,) = eventually(lambda: list((desktop.folder / "state" / "autosave").glob("*.json")))
    desktop.process.kill()
    desktop.process.wait()
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    desktop.xdotool("key", "Return")
    # Until it is restored, the removal of the file below would bring up another question.
    eventually(lambda: not left.exists())
    assert desktop.saved_shapes()[0].points[1] == (7, 3)


@contextmanager
def clipboard_owner(desktop, text):
    command = ["xclip", "-quiet", "-selection", "clipboard"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=desktop.environment, **pipes) as owner:
        owner.stdin.write(text.encode())
        owner.stdin.close()
        owner.stderr.readline()
        try:
            yield owner
        finally:
            owner.kill()


@pytest.mark.parametrize("copykitten_starts", [True, False])
def test_the_clipboard_works_both_ways_with_any_script(desktop, copykitten_starts):
    desktop.connect()
    noise = "frame presented, queue empty\n" * 50_000  # Too long for X11 to send in one piece.
    if not copykitten_starts:
        noise = ""
        (desktop.folder / "copykitten.py").write_text("raise ImportError")
        desktop.environment["PYTHONPATH"] += os.pathsep + str(desktop.folder)
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    with clipboard_owner(desktop, noise + "стена=[(1, 1), (2, 5)]"):
        desktop.xdotool("key", "ctrl+v")
        eventually(lambda: desktop.saved_shapes()[2:] == [Segment((1, 1), (2, 5))])
    desktop.xdotool("key", "ctrl+a", "key", "ctrl+c")
    read = ("xclip", "-o", "-selection", "clipboard", "-t", "UTF8_STRING")
    copied = eventually(lambda: desktop.run(*read, check=False))
    assert "стена" in copied
    assert copied.endswith("}\n")


def test_the_window_goes_on_while_the_owner_of_the_clipboard_is_stopped(desktop):
    desktop.connect()
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    with clipboard_owner(desktop, "wire=[(1, 1), (2, 5)]") as owner:
        owner.send_signal(signal.SIGSTOP)
        desktop.xdotool("key", "ctrl+v")
        desktop.drag((3, 3), (7, 3))
        assert desktop.saved_shapes() == [Polygon([(0, 0), (7, 3), (0, 6)]), WALL]


DRAG_SOURCE = """
package require tkdnd
wm geometry . 40x40+0+650
tkdnd::drag_source register . DND_Files
bind . <<DragInitCmd>> {list copy DND_Files [list $env(DROPPED)]}
bind . <<DragEndCmd>> exit
update
puts ready
flush stdout
"""


def test_a_file_dragged_from_another_program_opens(desktop):
    desktop.connect()
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    dropped, script = desktop.folder / "my scene.json", desktop.folder / "source.tcl"
    save_scene(scene_of(WALL), dropped)
    script.write_text(DRAG_SOURCE)
    environment = desktop.environment | {"DROPPED": str(dropped)}
    with subprocess.Popen(["wish", script], env=environment, stdout=subprocess.PIPE) as source:
        try:
            source.stdout.readline()
            desktop.xdotool("mousemove", 20, 670, "mousedown", 1)
            for x in range(30, 500, 40):
                desktop.xdotool("sleep", 0.1, "mousemove", x, 670 - x // 2)
            desktop.xdotool("sleep", 0.5, "mouseup", 1)
            eventually(lambda: "my scene.json" in desktop.xdotool("getwindowname", desktop.window))
            assert source.wait(60) == 0
        finally:
            source.kill()


def test_shortcuts_work_on_a_russian_layout(desktop):
    desktop.connect()
    desktop.run("setxkbmap", "ru")
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    desktop.xdotool("key", "Cyrillic_te", "Delete")  # On the key of N.
    desktop.file.unlink()
    desktop.xdotool("key", "ctrl+Cyrillic_yeru")  # On the key of S.
    eventually(desktop.file.exists)
    assert len(read_scene(desktop.file).scene.items) == 1


@pytest.mark.parametrize("present_first", [False, True])
def test_dead_keys_make_accents_and_present_keeps_the_size(desktop, present_first):
    def size():
        found = desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "sepaxis").split()[0]
        desktop.xdotool("windowfocus", "--sync", found)
        return desktop.xdotool("getwindowgeometry", found).split()[-1]

    desktop.connect()
    desktop.environment["LC_ALL"] = "C.UTF-8"
    desktop.run("setxkbmap", "de")
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    desktop.xdotool("mousemove", 300, 300)
    if present_first:
        desktop.xdotool("windowsize", "--sync", desktop.window, 801, 603, "sleep", 0.3)
        for expected in ("1000x700", "801x603"):
            shown = desktop.xdotool("getwindowfocus")
            desktop.xdotool("key", "F5")
            eventually(lambda: shown not in desktop.windows())  # noqa: B023
            assert size() == expected
    desktop.xdotool("key", "n", "F2", "dead_acute", "e", "dead_circumflex", "o", "Return")
    desktop.saved_shapes()
    assert read_scene(desktop.file).scene.items[0].name == "éô"


def test_a_dropped_name_that_is_not_utf8_keeps_its_bytes():
    configure_pyglet()
    from app.ui.desktop.systems.x11_drops import paths_in

    paths = paths_in("file:///caf%E9.json\r\nfile:///caf%C3%A9%20x.json\r\n")
    assert list(map(os.fsencode, paths)) == [b"/caf\xe9.json", b"/caf\xc3\xa9 x.json"]


def test_a_file_whose_name_is_not_utf8_opens(desktop):
    desktop.connect()
    desktop.file = desktop.folder / os.fsdecode(b"caf\xe9.json")
    desktop.start(scene_of(TRIANGLE, WALL, view=VIEW))
    assert desktop.saved_shapes() == [TRIANGLE, WALL]


@pytest.mark.parametrize("display", [None, ":9876"])
def test_without_a_display_one_line_says_what_to_do(tmp_path, display):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    environment |= {"SEPAXIS_STATE": str(tmp_path), **({"DISPLAY": display} if display else {})}
    command = [sys.executable, "-m", "app"]
    result = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1
    assert "sepaxis solve" in result.stderr
