"""An exported web page in Chromium: its size, its start and a drag."""

import math
import statistics
import tempfile
from pathlib import Path

from app.document.samples import OPENING_SCENE
from app.formats.files import save_scene
from tests.browser import visiting

STARTS = 3
FRAMES = 240
MARKS = "Object.fromEntries(performance.getEntriesByType('mark').map(m => [m.name, m.startTime]))"
ORIGIN = "performance.timeOrigin"
# A move comes at every frame of the display, as from a mouse, and the worker's frames are counted.
# Each move is made to draw: one that a snap holds needs no frame, and would pass for a dropped one.
COUNT = """
import js, app.render.canvas_backend.surfaces as s
def counted(*rest, show=s.show): show(*rest); js.frames.push(js.performance.now())
def drawing(pointer, move=bench.move): move(pointer); bench.dirty = True
s.show, bench.move = counted, drawing
"""
DRAG = """async points => {
    for (const [clientX, clientY] of points) {
        await new Promise(requestAnimationFrame);
        const move = new PointerEvent("pointermove", { clientX, clientY, button: -1 });
        document.querySelector("canvas").dispatchEvent(move);
    }
}"""


def start_of(visit):
    """Seconds to Pyodide's start, from there to the first frame, and from opening the page."""
    marks = visit.alive().worker.evaluate(MARKS)
    before_the_worker = visit.worker.evaluate(ORIGIN) - visit.page.evaluate(ORIGIN)
    python, alive = marks["python"], marks["alive"]
    return python / 1000, (alive - python) / 1000, (before_the_worker + alive) / 1000


def frames_a_second(visit):
    page, (x, y) = visit.page, visit.shape("A")
    page.mouse.move(x, y)
    page.mouse.down()
    visit.settle()
    visit.worker.evaluate("globalThis.frames = []")
    visit.run(COUNT)
    circling = [(x + 90 * math.sin(n / 20), y + 60 * math.sin(n / 13)) for n in range(FRAMES)]
    page.evaluate(DRAG, circling)
    times = visit.worker.evaluate("frames")
    page.mouse.up()
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def measure():
    if missing := visiting.what_is_missing():
        return [("The web page", f"not measured: {missing}", "", False)]
    with tempfile.TemporaryDirectory() as name, visiting.chromium() as browser:
        scene = Path(name) / "scene.json"
        save_scene(OPENING_SCENE, scene)
        size = visiting.export(scene.with_name("course.html"), "--course").stat().st_size / 1e6
        path = visiting.export(scene.with_name("page.html"), scene, "--runtime", visiting.PYODIDE)
        starts, rates = [], []
        for _ in range(STARTS):
            visit = visiting.Visit(browser, path)
            starts.append(start_of(visit))
            rates.append(frames_a_second(visit))
            visit.context.close()
    python, alive, total = map(statistics.median, zip(*starts, strict=True))
    rate = statistics.median(rates)
    return [
        ("A web page of the whole course", f"{size:.1f} MB", "under 3 MB", size < 3),
        (
            "The page comes alive, after Pyodide's own start",
            f"{alive:.1f} s, after {python:.1f} s ({total:.1f} s from opening the page)",
            "1.5 s",
            alive <= 1.5,
        ),
        ("A drag in the page", f"{rate:.0f} frames a second", "60", round(rate) >= 59),
    ]
