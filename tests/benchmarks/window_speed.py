"""Frame times in the real window: from a pointer event to the finished frame on screen."""

import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from unittest.mock import patch

from app.document.samples import OPENING_SCENE
from app.document.scene import Item, Scene
from app.document.shaping import regular_polygon
from geometry import Vec

SIZE = (1280, 800)
FRAMES = 200
IDLE_SECONDS = 2


def octagons(how_many):
    """Scattered so that about as many pairs meet as there are shapes."""
    chance, side = random.Random(1), math.sqrt(how_many) * 2.2
    items = []
    for index in range(how_many):
        center = Vec(chance.uniform(0, side * 1.3), chance.uniform(0, side))
        vertex = center + Vec(1, 0).rotated(chance.random())
        items.append(Item(f"S{index}", regular_polygon(center, vertex, 8)))
    return Scene(tuple(items))


class Bench:
    def __init__(self, folder):
        from app.ui.desktop.options import configure_pyglet

        configure_pyglet()
        from app.ui.desktop.host import DesktopHost
        from app.ui.desktop.window import Window
        from app.ui.workbench import Workbench

        host = DesktopHost(Path(folder))
        self.workbench = Workbench(host, SIZE)
        self.workbench.forgiving = False
        self.window = Window(self.workbench, host, None, fit_screen=False)
        self.session = self.workbench.session

    def show(self, scene):
        from app.ui.state.document import Document

        self.session.switch_to(Document(scene))
        for _ in range(3):
            self.window.draw()
            self.session.host.jobs.wait()
            self.workbench.tick()

    def time(self, frame, frames=FRAMES):
        """The median in milliseconds."""
        from pyglet import gl

        times = []
        for index in range(frames):
            start = time.perf_counter()
            frame(index)
            gl.glFinish()
            times.append(time.perf_counter() - start)
        return 1000 * statistics.median(times)

    def present_only(self):
        def frame(_):
            self.window.presenter.paint(SIZE, 1.0, lambda painter: None)
            self.window.native.flip()

        return self.time(frame)

    def drag(self, point, button=1, reach=70):
        x, y = self.session.camera.to_screen(point)
        y = SIZE[1] - 1 - y

        def frame(index):
            offset = Vec(reach, 0).rotated(index / 12)
            self.window.input.on_mouse_drag(x + offset.x, y + offset.y, 0, 0, button, 0)
            self.window.update()

        self.window.input.on_mouse_press(x, y, button, 0)
        result = self.time(frame)
        self.window.input.on_mouse_release(x, y, button, 0)
        return result

    def profile(self, work):
        """Each part's share of the time that `work` takes. Inner parts do not count twice."""
        frame, solver, spent, inner = self.workbench.frame, self.session.solver, Counter(), [0.0]

        def timed(label, function):
            def call(*arguments):
                inner.append(0.0)
                start = time.perf_counter()
                result = function(*arguments)
                taken = time.perf_counter() - start
                spent[label] += taken - inner.pop()
                inner[-1] += taken
                return result

            return call

        parts = {
            "canvas": [(frame, "draw_canvas")],
            "inspector": [(frame, "draw_inspector")],
            "other panels": [(frame, "draw_canvas_controls"), (frame, "draw_bars")],
            "geometry": [(solver, "solve")],
            "the event": [(self.workbench, "move")],
            "presenting": [(self.window.presenter, "_copy"), (self.window.native, "flip")],
        }
        with ExitStack() as patches:
            for label, places in parts.items():
                for owner, name in places:
                    patches.enter_context(
                        patch.object(owner, name, timed(label, getattr(owner, name)))
                    )
            work()
        return ", ".join(
            f"{label} {taken / spent.total():.0%}" for label, taken in spent.most_common()
        )

    def zoom(self):
        def frame(index):
            self.window.input.on_mouse_scroll(500, 400, 0, 0.25 if index // 20 % 2 == 0 else -0.25)
            self.window.update()

        return self.time(frame)

    def pymunk_frame(self, scene):
        import pyglet
        import pymunk
        import pymunk.pyglet_util

        space, native = pymunk.Space(), self.window.native
        for item in scene.items:
            corners = [tuple(self.session.camera.to_screen(point)) for point in item.shape.points]
            space.add(pymunk.Poly(space.static_body, corners))
        options = pymunk.pyglet_util.DrawOptions()
        pyglet.gl.glBindFramebuffer(pyglet.gl.GL_FRAMEBUFFER, 0)

        def frame(_):
            native.clear()
            space.debug_draw(options)
            native.flip()

        return self.time(frame, frames=7)

    def frames_while_idle(self):
        import pyglet

        drawn, draw = count(), self.window.draw
        self.window.native.dispatch_events()
        self.window.update()
        self.window.draw = lambda: (next(drawn), draw())
        pyglet.clock.schedule_once(lambda _: self.session.host.quit(), IDLE_SECONDS)
        self.window.run()
        return next(drawn)


FIRST_FRAME = """
import os
from app.ui.desktop import options
options.configure_pyglet()
from app.ui.desktop.window import Window
def run(window):
    window.update()
    peak = next(line for line in open("/proc/self/status") if "VmHWM" in line)
    print(peak.split()[1], flush=True)
    os._exit(0)
Window.run = run
from app.cli import main
main([])
"""


def start_up(folder):
    """Seconds from starting Python to the first frame, and peak megabytes by then."""
    times = []
    for _ in range(7):
        start = time.perf_counter()
        environment = os.environ | {"SEPAXIS_STATE": folder}
        output = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=environment)
        times.append(time.perf_counter() - start)
    return statistics.median(times), int(output) / 1024


def peak_megabytes():
    status = Path("/proc/self/status").read_text().splitlines()
    return int(next(line for line in status if "VmHWM" in line).split()[1]) / 1024


def measure():
    """Rows of (work, measured, target, met). It needs a display."""
    with tempfile.TemporaryDirectory() as folder:
        seconds, first_memory = start_up(folder)
        bench, crowd = Bench(folder), octagons(1000)
        bench.show(OPENING_SCENE)
        ready = bench.present_only()
        vertex = OPENING_SCENE.item("B").shape.points[0]
        opening = bench.drag(vertex, reach=25)
        bench.show(OPENING_SCENE)
        shares = bench.profile(lambda: bench.drag(vertex, reach=25))
        bench.show(crowd)
        marked = len(bench.session.solver.meetings(crowd))
        middle = min(
            crowd.items, key=lambda i: math.dist(i.shape.points[0], bench.session.camera.center)
        )
        crowded = bench.drag(middle.shape.bounds.center)
        assert bench.session.scene.items != crowd.items
        pan, zoom = bench.drag(bench.session.camera.center, button=2), bench.zoom()
        memory = peak_megabytes()
        bench.show(crowd)
        theirs = bench.pymunk_frame(crowd)
        bench.show(OPENING_SCENE)
        idle = bench.frames_while_idle()
    crowd_drag = f"Drag one of 1,000 octagons, {marked:,} meeting pairs marked"
    return [
        (
            "Drag in the opening scene",
            f"{opening:.1f} ms",
            "16.7 ms (60 frames a second)",
            opening <= 1000 / 60,
        ),
        (
            "… against only presenting a ready frame",
            f"{opening / ready:.1f}× ({ready:.1f} ms). The frame goes to: {shares}",
            "at most 2.5×",
            opening <= 2.5 * ready,
        ),
        (
            crowd_drag,
            f"{crowded:.1f} ms, {crowded / opening:.1f}× the opening scene",
            "at most 2×",
            crowded <= 2 * opening,
        ),
        (
            "… against pymunk's pyglet debug draw",
            f"{theirs / crowded:.0f}× faster ({theirs:.0f} ms)",
            "5× faster",
            theirs >= 5 * crowded,
        ),
        (
            "Pan, and zoom, that scene",
            f"{pan:.1f} ms, {zoom:.1f} ms",
            "33 ms (30 frames a second)",
            max(pan, zoom) <= 1000 / 30,
        ),
        (f"Frames drawn in {IDLE_SECONDS} idle seconds", str(idle), "0", idle == 0),
        ("Start to first frame", f"{seconds:.2f} s", "under 1 s", seconds < 1),
        (
            "Peak memory at the start, and with the octagons",
            f"{first_memory:.0f} MB, {memory:.0f} MB",
            "under 250 MB",
            memory < 250,
        ),
    ]
