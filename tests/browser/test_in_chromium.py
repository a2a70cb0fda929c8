"""Exported pages in a real browser. A start takes seconds, so each test is a whole visit."""

import inspect
import io
import json
import math

import pytest
from PIL import Image, ImageChops, ImageStat

from app.document.scene import Item, Scene
from app.formats.files import open_bytes, save_scene
from app.formats.write.export import render
from app.formats.write.options import ExportOptions
from app.formats.write.page import runtime
from geometry import Polygon, Vec
from geometry.textbook import sat
from tests.browser.visiting import PYODIDE, Visit, export
from tests.fixtures.scenes import box

HOSTILE = '</script><img src="https://example.invalid/x" onerror="document.title=1"> <!-- $ink é'
PHONE = {"size": (390, 780), "has_touch": True, "is_mobile": True, "device_scale_factor": 3}
TWO_BOXES = Scene((Item("A", box(0, 0, 4, 4)), Item("B", box(3, 1, 7, 5))), notes=HOSTILE)
PAIR = [
    {"name": "A", "type": "polygon", "points": [[0, 0], [4, 0], [4, 4], [0, 4]]},
    {"name": "B", "type": "polygon", "points": [[3, 1], [7, 1], [7, 5], [3, 5]]},
]
LESSON = {
    "format": "sepaxis-lesson",
    "version": 2,
    "title": "Boxes </script>",
    "pages": [
        {
            "text": HOSTILE,
            "scene": {"shapes": PAIR},
            "question": {"prompt": "Do they meet?", "choices": ["Yes", "No"], "answer": "Yes"},
        },
        {"text": "Part them.", "task": {"prompt": "Drag.", "done": "distance > 0"}},
    ],
}
FIRST_X = "session.scene.item('A').shape.bounds.center.x"


def scene_page(folder, scene, *options):
    save_scene(scene, folder / "scene.json")
    return export(folder / "page.html", folder / "scene.json", *options)


def drag(page, start, by):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + by[0], start[1] + by[1], steps=4)
    page.mouse.up()


def paste(visit, text):
    visit.frame.evaluate("text => navigator.clipboard.writeText(text)", text)
    visit.page.keyboard.press("Control+v")


def difference(one, other):
    """The mean of two PNGs' differences, from 0 to 255."""
    one, other = (Image.open(io.BytesIO(png)).convert("L") for png in (one, other))
    assert one.size == other.size
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def star(x, points):
    turns = [math.tau * index / points for index in range(points)]
    radii = [2 + index % 2 * 3 + math.sin(index) / 2 for index in range(points)]
    return Polygon(
        tuple(Vec(x + r * math.cos(t), r * math.sin(t)) for t, r in zip(turns, radii, strict=True))
    )


def test_a_scene_from_the_cdn_with_mouse_keys_clipboard_and_files(visit, tmp_path):
    permissions = ["clipboard-read", "clipboard-write"]
    seen = visit(scene_page(tmp_path, TWO_BOXES), permissions=permissions)
    page = seen.alive().page
    assert sorted(seen.requests) == sorted(runtime.ADDRESSES[0] + name for name in runtime.HASHES)
    assert page.title() == "page – sepaxis"

    drag(page, seen.shape("A"), (-250, 0))
    name, saved = seen.download("Control+s")
    scene = open_bytes(saved, name).scene
    assert (name, scene.notes) == ("page.json", HOSTILE)
    assert seen.ask("session.notices.current.text") == "Saved page.json (in your downloads)"
    assert scene.item("A").shape.bounds.center.x < 1 and scene.items[1] == TWO_BOXES.items[1]

    name, picture = seen.download("s")
    assert name.endswith(".png") and open_bytes(picture, name).scene.items == scene.items
    size = tuple(side // 2 for side in Image.open(io.BytesIO(picture)).size)
    by_skia = render(open_bytes(picture, name).scene, ".png", ExportOptions(size, 2, working=True))
    assert difference(picture, by_skia) < 1

    page.keyboard.press("Control+Shift+c")
    seen.until("session.notices.current and 'Copied' in session.notices.current.text")
    assert "```json" in page.evaluate("navigator.clipboard.readText()")
    paste(seen, "crate = Rect(20, 0, 3, 3)")
    seen.until("'crate' in session.scene.index_of")
    page.keyboard.press("F10")
    titles = seen.ask("[entry.title for entry in session.popups.current._list.entries]")
    assert "Save" in titles and "Quit" not in titles
    page.keyboard.press("Escape")

    # Slow geometry: the app goes on answering while a job works out the way out.
    seen.download("Control+s")
    save_scene(Scene((Item("A", star(0, 240)), Item("B", star(1, 240)))), tmp_path / "stars.json")
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("Control+o")
    chooser.value.set_files(tmp_path / "stars.json")
    seen.until("session.editor.document.name == 'stars.json' and session.solver._question.running")
    page.keyboard.press("F5")
    seen.until("session.presenting")
    assert seen.ask("session.solver._question.running")
    assert seen.errors == []


def test_a_lesson_on_a_phone_with_no_network_survives_a_reload(visit, tmp_path):
    (tmp_path / "lesson.json").write_text(json.dumps(LESSON))
    path = export(tmp_path / "page.html", tmp_path / "lesson.json", "--runtime", PYODIDE)
    seen = visit(path, **PHONE)
    page = seen.page
    assert HOSTILE in page.locator("article").text_content()
    seen.alive()
    assert page.title() == "Boxes </script> – sepaxis"
    assert seen.ask("bench.size[0] * tab._shrink * tab._pixel_ratio") == pytest.approx(1170)

    page.touchscreen.tap(*seen.control("choice:1"))
    page.touchscreen.tap(*seen.control("next-page"))
    seen.until("session.course.index == 1")

    zoom, (x, y) = seen.ask("session.camera.zoom"), seen.shape("A")
    seen.touch(((x - 60, y), (x - 30, y)), ((x + 60, y), (x + 30, y)))
    assert seen.ask("session.camera.zoom") == pytest.approx(zoom / 2, rel=0.02)
    seen.touch(((x - 30, y), (x - 10, y + 25)), ((x + 30, y), (x + 50, y + 25)))
    assert seen.shape("A") == pytest.approx((x + 20, y + 25), abs=1.5)
    assert seen.ask(FIRST_X) == 2

    x, y = seen.shape("A")
    seen.touch(((x, y), (x - 60, y)))
    seen.until("session.course.solved")
    moved = seen.ask(FIRST_X)

    page.reload()
    seen.alive()
    kept = "session.course.index, session.course.guesses, list(session.course.solved)"
    assert seen.ask(f"[{kept}, {FIRST_X}]") == [1, {"0": 1}, [1], moved]
    page.keyboard.press("Control+r")  # It is the browser's, and must not reset the page.
    assert seen.ask(f"[{kept}, {FIRST_X}]") == [1, {"0": 1}, [1], moved]

    for control in ("present", "retreat", "present-menu", "entry:End"):
        page.touchscreen.tap(*seen.control(control))
    seen.until("session.course.index == 0 and not session.presenting")
    assert (seen.requests, seen.errors) == ([], [])


def test_a_recording_in_an_iframe_where_python_cannot_be_suspended(visit, tmp_path):
    save_scene(Scene((Item("wall", box(10, -5, 10.5, 5)),)), tmp_path / "level.json")
    lines = (f"frame={n} bullet pos=({n * 4}, 0) size=(1, 1)\n" for n in range(1, 7))
    (tmp_path / "run.log").write_text("".join(lines))
    options = "--level", tmp_path / "level.json", "--frame", 3, "--runtime", PYODIDE
    path = export(tmp_path / "page.html", tmp_path / "run.log", *options)
    # As in a browser that lacks JSPI.
    old = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
    path.write_text(path.read_text("utf-8").replace('"worker": "', f'"worker": "{old}'), "utf-8")
    blog = tmp_path / "blog.html"
    blog.write_text('<h1>A post</h1><iframe src="page.html" width="700" height="450"></iframe>')

    seen = visit(blog).alive()
    assert not seen.ask("tab._bridge.can_suspend")
    seen.run("import inspect; from geometry import lazy; from geometry.textbook import sat")
    assert seen.ask("type(sat.__loader__).__name__") == "Importer"
    assert seen.ask("inspect.getsource(sat)") == inspect.getsource(sat)
    seen.until("not lazy.is_waiting()")
    assert seen.ask("session.timeline.index") == 2
    seen.until("session.timeline.event")
    assert seen.ask("[(e.kind, e.b) for e in session.timeline.events]") == [["tunnel", "wall"]]
    seen.page.mouse.click(*seen.place_of("session.camera.viewport.center"))
    seen.page.keyboard.press(".")
    seen.until("session.timeline.index == 3")
    assert (seen.requests, seen.errors) == ([], [])


def test_without_a_sound_runtime_the_picture_stays_and_a_line_says_why(visit, tmp_path):
    path = scene_page(tmp_path, TWO_BOXES)
    seen = visit(path, serve=lambda name: None)
    assert seen.status().split("\n") == [
        "This is only a picture, because the rest could not be downloaded. "
        "Check your internet connection, and reload the page.",
        "Details",
    ]
    assert seen.page.locator("img").is_visible() and not seen.page.locator("canvas").is_visible()
    assert seen.page.locator("img").evaluate("img => img.naturalWidth") > 1000
    assert all(address.startswith(runtime.ADDRESSES) for address in seen.requests)

    # Each file is answered, but with other bytes than were pinned.
    seen = visit(path, serve=lambda name: b"export default 1")
    seen.page.locator("summary").click()
    assert "from cdn.jsdelivr.net" in seen.status() and "integrity check" in seen.status()
    seen.page.wait_for_load_state("networkidle")
    refused = " ".join(error for error in seen.errors if "integrity" in error)
    assert all(name in refused for name in runtime.HASHES)


def test_a_pinch_never_leaves_the_live_page_zoomed(browser, tmp_path):
    class Waiting(Visit):
        def _answer(self, route):
            (held.append if is_held else super()._answer)(route)

    def zoom_after_a_pinch(selector):
        box = seen.page.locator(selector).bounding_box()
        y = box["y"] + box["height"] / 2
        seen.touch(((170, y), (60, y)), ((220, y), (330, y)))
        seen.page.wait_for_timeout(200)
        return seen.page.evaluate("visualViewport.scale")

    held, is_held = [], True
    seen = Waiting(browser, scene_page(tmp_path, TWO_BOXES), **PHONE)
    assert [zoom_after_a_pinch(part) for part in ("picture", "article", "#status")] == [1, 1, 1]

    while not seen.page.locator(".failed").count():
        while held:
            held.pop().abort()
    assert zoom_after_a_pinch("picture") > 2  # A mere picture may be looked at closely.

    is_held = False
    seen.page.reload()
    seen.alive().page.wait_for_function("visualViewport.scale == 1", timeout=10_000)
    seen.context.close()
