"""Run as a script: starts the page's app on the opening scene, and prints what each stage loads."""

import json
import sys
import tempfile
from pathlib import Path
from unittest.mock import Mock


def loaded():
    return sorted(name for name in sys.modules if name.partition(".")[0] in ("app", "geometry"))


def stages(folder, element):
    from app.ui.browser import downloads, host

    downloads.FOLDER = folder
    from app.ui.browser.tab import Tab
    from geometry import lazy

    clock = [0.0]
    host.BrowserHost.now = lambda _: clock[0]
    tab = Tab(Mock(can_suspend=False), Mock(measure=lambda text, face: len(text) / 2), "{}")
    tab.workbench.forgiving, session = False, tab.workbench.session
    tab.open(element)
    tab.step(json.dumps([{"type": "resize", "width": 1280, "height": 800, "pixelRatio": 1}]))
    yield "first frame", loaded()

    before = session.scene.item("A").shape
    for start in (before.bounds.center, session.scene.item("B").shape.points[0]):
        x, y = session.camera.to_screen(start)
        for kind, by in (("move", 0), ("down", 0), ("move", 9), ("move", 18), ("up", 18)):
            event = {"type": f"pointer{kind}", "clientX": x + by, "clientY": y, "pointerId": 1}
            keys = dict.fromkeys(("shiftKey", "ctrlKey", "altKey", "metaKey"), False)
            tab.step(json.dumps([{**event, **keys, "button": -1 if kind == "move" else 0}]))
    assert session.scene.item("A").shape != before
    yield "drags", loaded()

    clock[0] += 1
    while tab.step("[]") == 0:
        pass
    assert not lazy.is_waiting()
    yield "idle", loaded()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(json.dumps(dict(stages(Path(name), sys.stdin.read()))))
