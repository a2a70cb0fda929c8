"""The longest that an event and its frame hold the window, in the largest scenes.

It is processor time, with real background threads and the window's own settings.
"""

import math
import random
import tempfile
import threading
import time
from itertools import accumulate
from pathlib import Path

from app.document.annotation_schema import MAX_ANNOTATIONS, MAX_POINTS, check_annotations
from app.document.annotations import Annotation
from app.document.cells import prepare
from app.document.limits import MAX_SHAPES, check_limits
from app.document.scene import Item, Scene
from app.render.pixels import Pixel
from app.render.skia_backend.screen import CpuSurface
from app.ui.actions import changing
from app.ui.desktop.files import DiskFiles
from app.ui.desktop.storage import DiskStorage
from app.ui.desktop.threads import ThreadJobs
from app.ui.events import Pointer, Wheel
from app.ui.interpreter import tuned_for_a_window
from app.ui.state.document import Document
from app.ui.workbench import Workbench
from geometry import Vec, lazy
from tests.geometry.crowds import diagonals, pile
from tests.geometry.samples import regular, star
from tests.ui.driver import square
from tests.ui.hosts import FakeHost

SIZE = (1280, 800)
TARGET = 0.1
LONGEST_WAIT = 0.1
MOST = MAX_SHAPES - 10
"""With a few to spare for what is drawn."""


def tiles(count):
    """Rows of platforms."""
    row = round(1.25 * math.sqrt(count))
    return [square(i % row, i // row * 1.5, 1) for i in range(count)]


SCENES = {
    "50,000 piled octagons": lambda: pile(MOST),
    "50,000 diagonal segments": lambda: diagonals(MOST),
    "two outlines of 10,000 vertices": lambda: [regular(10_000), regular(10_000, (0.5, 0.1))],
    "two stars of 512 vertices": lambda: [
        star(random.Random(1), 512),
        star(random.Random(2), 512, (0.5, 0.1)),
    ],
}


class TimedJobs(ThreadJobs):
    waited = 0.0
    """The processor time of other threads while the window waited for them."""

    def start(self, job, patience=0.0):
        began = time.process_time() - time.thread_time()
        super().start(job, patience)
        self.waited += time.process_time() - time.thread_time() - began


class TimedWindow:
    def __init__(self, folder):
        self.folder = folder
        self.host = FakeHost(DiskFiles(), DiskStorage(folder))
        self.host.jobs = TimedJobs(lambda: None)
        self.bench = Workbench(self.host, SIZE)
        self.bench.forgiving = False
        self.session = self.bench.session
        self.holds = {}
        self._surface = CpuSurface(SIZE)
        self._frame()

    def do(self, name, event, *arguments):
        began = self._time_held()
        event(*arguments)
        self._frame()
        held = self._time_held() - began
        self.holds[name] = max(self.holds.get(name, 0), held)
        return held

    def settle(self, name, seconds=LONGEST_WAIT):
        """The frames that follow, while the work in the background ends or is given up on."""
        deadline = time.process_time() + seconds
        self.host.time += 1
        self.do(name, self.bench.tick)
        while (self.bench.dirty or threading.active_count() > 1) and time.process_time() < deadline:
            time.sleep(0 if self.bench.dirty else 0.02)
            self.do(name, self.bench.tick)

    def open(self, scene):
        with self.bench.handling():
            self.session.switch_to(Document(scene))

    def type(self, name, key):
        self.do(name, self.bench.text if len(key) == 1 else self.bench.key, key)
        self.settle(name)

    def drag(self, name, start, way, button="left"):
        self.do(name, self.bench.move, Pointer(start))
        self.do(name, self.bench.press, Pointer(start), button)
        for step in (1, 2, 3):
            self.do(name, self.bench.move, Pointer(start + way * step))
        self.do(name, self.bench.release, Pointer(start + way * 3), button)
        self.settle(name)

    def middle_of(self, item):
        return self.session.camera.to_screen(self.session.scene.item(item.name).shape.bounds.center)

    def _time_held(self):
        return time.thread_time() + self.host.jobs.waited

    def _frame(self):
        self.bench.tick()
        if self.bench.dirty:
            self._surface.update(self.bench.draw, 1.0)


def wait_for_meetings(window, scene):
    """Keeping the tiles' meetings up to date is part of a drag."""
    window.host.jobs.wait()
    window.settle("opening", 15 * LONGEST_WAIT)


def look_and_drag(window, scene):
    item = scene.items[len(scene.items) // 2]
    window.drag("dragging", window.middle_of(item), Pixel(9, 5))
    window.drag("panning", window.middle_of(item), Pixel(-20, 8), "middle")
    for notches in (3, 3, -4):
        window.do(
            "zooming", window.bench.scroll, Pointer(window.middle_of(item)), Wheel(0, notches)
        )
    window.settle("zooming")
    window.type("nudging", "left")
    window.type("Solid", "d")
    window.drag("a Solid drag", window.middle_of(item), Pixel(9, 5))
    window.type("a Solid nudge", "left")
    window.type("Solid", "d")
    window.type("deleting", "delete")
    window.type("undoing", "ctrl+z")


def ask_of_the_level(window, scene):
    middle = window.middle_of(scene.items[len(scene.items) // 2 + 3])
    window.drag("dragging", middle, Pixel(9, 5))
    window.type("against all", "shift+a")
    window.drag("against all", middle + Pixel(27, 15), Pixel(9, 5))
    window.type("a ray", "shift+r")
    window.drag("a ray", middle, Pixel(60, 25))


def land(window, name):
    """However slow the machine, the frame that takes a slow edit in is one of those timed."""
    while window.session.tasks.label_in(changing.SLOT):
        window.settle(name)
    window.settle(name)


def edit_all(window, scene):
    window.type("selecting all", "ctrl+a")
    window.type("turning all", "q")
    land(window, "turning all")
    window.drag("dragging all", window.middle_of(scene.items[-1]), Pixel(9, 5))
    land(window, "dragging all")
    window.type("deleting all", "delete")
    land(window, "deleting all")


def save(window, scene):
    window.session.editor.document.path = window.folder / "scene.json"
    for _ in range(2):  # The second time, the file is there to be compared.
        window.type("saving", "ctrl+s")
        window.host.jobs.wait()
        window.settle("saving")


def strokes():
    """As many as a scene may have, with as many points, all over two shapes."""
    dice = random.Random(1)
    for _ in range(MAX_ANNOTATIONS):
        at, way = Vec(dice.uniform(-1.5, 2), dice.uniform(-1, 1)), Vec(0.005, 0)
        steps = (
            way := way.rotated(dice.uniform(-0.4, 0.5))
            for _ in range(MAX_POINTS // MAX_ANNOTATIONS - 1)
        )
        yield Annotation("pen", tuple(accumulate(steps, initial=at)))


def holds_in(window, shapes, *uses, annotations=()):
    """The scene replaces the one before, whose freeing counts too."""
    items = tuple(Item(f"S{index}", shape) for index, shape in enumerate(shapes))
    scene = Scene(items, annotations=tuple(annotations))
    # As opening a file does, in the background.
    check_limits(scene.items)
    check_annotations(scene.annotations)
    prepare(scene)
    window.holds = {}
    window.do("opening", window.open, scene)
    window.settle("opening", 6 * LONGEST_WAIT)
    for use in uses:
        use(window, scene)
    window.session.tasks.cancel_newest()
    window.do("closing", window.open, Scene())  # This cancels what is still running.
    window.host.jobs.wait()
    return window.holds


def row(work, holds):
    worst = max(holds, key=holds.get)
    measured = f"{holds[worst] * 1000:.0f} ms ({worst})"
    return f"The longest hold: {work}", measured, "100 ms", holds[worst] <= TARGET


def rows_in(window):
    while lazy.is_waiting():  # As the window does in its first idle moments.
        window.do("importing", lazy.load_one)
    yield row("the idle moments after the start", window.holds)
    uses = wait_for_meetings, look_and_drag, save, ask_of_the_level, edit_all
    level = holds_in(window, tiles(MOST), *uses)
    of_all = {name: level.pop(name) for name in list(level) if name.endswith("ing all")}
    yield from (row("50,000 tiles", level), row("editing all of them at once", of_all))
    for name, make in SCENES.items():
        yield row(name, holds_in(window, make(), look_and_drag))
    pair = regular(5), regular(6, (0.5, 0.1))
    yield row("500 pen strokes", holds_in(window, pair, look_and_drag, annotations=strokes()))


def measure():
    """Rows of (work, measured, target, met)."""
    with tempfile.TemporaryDirectory() as folder, tuned_for_a_window():
        return list(rows_in(TimedWindow(Path(folder))))


if __name__ == "__main__":
    for found in measure():
        print(*found, sep=" | ")
