"""Runs any version of the app in a process of its own, and drives it with a real pointer.

It relies only on the command line, the scene file, and pyglet's events and `flip`.
"""

import math
import os
import select
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from app.formats.files import read_scene, save_scene
from tests.benchmarks.memory import peak_megabytes
from tests.benchmarks.release import importing_from
from tests.ui.driver import Driver
from tests.window.display import virtual_display

SIZE = (1280, 800)
QUIET_SECONDS = 0.3
PATIENCE_SECONDS = 60

# Prints the processor time of the whole process, with all its threads, after each frame. A step of
# a drag that changes nothing may need no frame, and then ends when the app waits for the next.
REPORTING_APP = """
import runpy, time
import pyglet.app

unanswered = []

def report():
    unanswered.clear()
    print(time.process_time(), flush=True)

def register(window, register_as_usual=pyglet.app.windows.add):
    events = pyglet.app.platform_event_loop
    def flip(flip_as_usual=window.flip):
        flip_as_usual()
        report()
    def dispatch_event(name, *rest, dispatch_as_usual=window.dispatch_event):
        if name == "on_mouse_drag":
            unanswered.append(name)
        return dispatch_as_usual(name, *rest)
    def step(timeout=None, step_as_usual=events.step):
        if unanswered and timeout != 0:
            report()
        return step_as_usual(timeout)
    window.flip, window.dispatch_event, events.step = flip, dispatch_event, step
    register_as_usual(window)

pyglet.app.windows.add = register
runpy.run_module("app", run_name="__main__")
"""


class Cost(NamedTuple):
    """The mean milliseconds of one step."""

    processor: float
    waited: float
    """From the event until a frame is on screen."""


class RealWindow(ExitStack):
    """It has a display of its own, so that several can be in the middle of a drag at once."""

    def __init__(self, tree, scene, *flags):
        super().__init__()
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        display = self.enter_context(virtual_display(SIZE))
        # The same scene without a window knows where on screen each point is.
        self.twin = Driver(folder / "twin", SIZE)
        self.twin.show(scene)
        self._file = folder / "scene.json"
        save_scene(replace(scene, view=self.twin.session.camera.view), self._file)
        options = importing_from(tree, DISPLAY=display, SEPAXIS_STATE=str(folder / "state"))
        self._xdotool = self._start(["xdotool", "-"], stdin=subprocess.PIPE, **options)
        arguments = [self._file, "--size", "{}x{}".format(*SIZE), *flags]
        command = [sys.executable, "-c", REPORTING_APP, *arguments]
        began = time.perf_counter()
        self._app = self._start(command, stdout=subprocess.PIPE, **options)
        self._next_frame()
        self.seconds_to_first_frame = time.perf_counter() - began
        self._send("search --sync --onlyvisible --name sepaxis windowmove 0 0 windowfocus")
        self.frames_until_quiet()

    def keep_to_one_core(self):
        """Shared cores differ in speed, so windows that are compared must use the same one."""
        os.sched_setaffinity(self._app.pid, {min(os.sched_getaffinity(0))})

    def grab(self, point, reach, button=1):
        """Press at a point of the plane. Returns endless moves round it, `reach` pixels away."""
        x, y = self.twin.at(point).at
        self._send(f"mousemove {x:.0f} {y:.0f} mousedown {button} mousemove_relative 9 9")
        self._next_frame()
        self.frames_until_quiet()
        turns = (step / 6 for step in count())
        path = ((x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn in turns)
        return (f"mousemove {x:.0f} {y:.0f}" for x, y in path)

    def let_go(self, button=1):
        self._send(f"mouseup {button}")
        self.frames_until_quiet()

    def cost_of(self, commands, steps):
        """Send that many of xdotool's commands, each once the one before has been drawn."""
        self.frames_until_quiet(0)
        processor_before, began = self._processor_time, time.perf_counter()
        for command in islice(commands, steps):
            self.frames_until_quiet(0)
            self._send(command)
            self._next_frame()
        totals = self._processor_time - processor_before, time.perf_counter() - began
        return Cost(*(1000 * total / steps for total in totals))

    def saved_scene(self):
        self._file.unlink()
        self._send("key ctrl+s")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._file.exists():
            assert time.monotonic() < deadline, "the scene was not saved"
            self.frames_until_quiet()
        return read_scene(self._file).scene

    def peak_megabytes(self):
        return peak_megabytes(self._app.pid)

    def frames_until_quiet(self, seconds=QUIET_SECONDS):
        frames = 0
        while self._has_frame_within(seconds):
            self._next_frame()
            frames += 1
        return frames

    def _has_frame_within(self, seconds):
        return bool(select.select([self._app.stdout], [], [], seconds)[0])

    def _next_frame(self):
        assert self._has_frame_within(PATIENCE_SECONDS), "the window drew no frame"
        self._processor_time = float(self._app.stdout.readline())

    def _send(self, command):
        self._xdotool.stdin.write(f"{command}\n".encode())

    def _start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, bufsize=0, **options))
        self.callback(process.kill)
        return process
