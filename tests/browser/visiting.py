"""Opens exported pages in Chromium, from disk and with the network off."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from app.cli import main
from app.formats.write.page import runtime

ROOT = Path(__file__).parents[2]
PYODIDE = Path(os.environ.get("SEPAXIS_PYODIDE") or ROOT / "build/node_modules/pyodide")
NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("SEPAXIS_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
PATIENCE = 240_000


def what_is_missing():
    if CHROMIUM is None:
        return "there is no Chromium on PATH"
    if not (PYODIDE / "pyodide.mjs").exists():
        return f"Pyodide is missing: npm install --prefix build pyodide@{runtime.VERSION}"
    return None


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


def export(path, *arguments):
    assert main(["export", *map(str, arguments), "-o", str(path)]) == 0
    return path


def from_the_package(name):
    return (PYODIDE / name).read_bytes()


class Visit:
    """`serve` gives the bytes of a file of the CDN, or None for no answer. Nothing goes out."""

    def __init__(self, browser, path, serve=from_the_package, size=(1280, 800), **device):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(offline=True, viewport=viewport, **device)
        self.context.set_default_timeout(PATIENCE)
        self.requests, self.errors, self._serve = [], [], serve
        self.context.route(lambda address: address.startswith("http"), self._answer)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(path.as_uri())
        self.frame = self.page.frames[-1]

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def _answer(self, route):
        address = route.request.url
        self.requests.append(address)
        body = (
            self._serve(address.rpartition("/")[2])
            if address.startswith(runtime.ADDRESSES)
            else None
        )
        if body is None:
            route.abort()
        else:
            route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    @property
    def worker(self):
        return self.page.workers[-1]

    def status(self):
        """Empty once the app is alive, or else the line that says why it is not."""
        self.frame.wait_for_selector(".alive, .failed", state="attached")
        return "".join(self.frame.locator(".failed").all_inner_texts())

    def alive(self):
        assert self.status() == "", self.errors
        return self

    def run(self, code):
        """Python, beside the app, with its `tab`, `bench` and `session`."""
        names = "bench = tab.workbench; session = bench.session\n"
        return self.worker.evaluate("code => pyodide.runPython(code)", names + code)

    def ask(self, expression):
        self.settle()
        return json.loads(self.run(f"import json; json.dumps({expression})"))

    def settle(self):
        """Until the worker has had the events so far."""
        self.frame.evaluate("new Promise(done => requestAnimationFrame(done))")
        self.worker.evaluate("new Promise(done => setTimeout(done, 20))")

    def until(self, expression):
        for _ in range(PATIENCE // 800):
            if self.ask(f"bool({expression})"):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never true: {expression}; {self.errors}")

    def place_of(self, pixel):
        """On the screen, of a Python expression for one of the app's pixels."""
        x, y = self.ask(f"({pixel}) * bench.magnification * tab._shrink")
        box = self.frame.locator("canvas").bounding_box()
        return box["x"] + x, box["y"] + y

    def shape(self, name):
        return self.place_of(
            f"session.camera.to_screen(session.scene.item({name!r}).shape.bounds.center)"
        )

    def control(self, name):
        self.until(f"bench.gui.find({name!r})")
        return self.place_of(f"bench.gui.find({name!r}).box.center")

    def download(self, key):
        with self.page.expect_download() as waiting:
            self.page.keyboard.press(key)
        return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()

    def touch(self, *paths, steps=6):
        """A finger for each (start, end)."""
        device = self.context.new_cdp_session(self.page)
        for step in range(steps + 1):
            part = step / steps
            points = [
                {"id": finger, "x": x + (to_x - x) * part, "y": y + (to_y - y) * part}
                for finger, ((x, y), (to_x, to_y)) in enumerate(paths)
            ]
            kind = "touchMove" if step else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
