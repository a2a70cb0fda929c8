"""Frame times in the real window, from a pointer event to the finished frame on screen."""

import math
import os
import random
import statistics
import subprocess
import sys
from itertools import cycle

from app.document.samples import OPENING_SCENE
from app.document.scene import Item, Scene
from app.document.shaping import regular_polygon
from geometry import Polygon, Vec
from tests.benchmarks.real_window import SIZE, Cost, RealWindow
from tests.benchmarks.release import THIS_TREE, unpacked_release
from tests.window.display import virtual_display

IDLE_SECONDS = 2
STEPS_A_ROUND = 5

# Reads outlines in pixels, and prints the median milliseconds of a frame.
PYMUNK_DRAWING = """
import ast, statistics, sys, time
import pyglet, pymunk, pymunk.pyglet_util
window, space, times = pyglet.window.Window(*map(int, sys.argv[1:])), pymunk.Space(), []
for corners in ast.literal_eval(sys.stdin.read()):
    space.add(pymunk.Poly(space.static_body, corners))
options = pymunk.pyglet_util.DrawOptions()
for _ in range(7):
    start = time.perf_counter()
    window.clear()
    space.debug_draw(options)
    window.flip()
    pyglet.gl.glFinish()
    times.append(time.perf_counter() - start)
print(1000 * statistics.median(times))
"""


def octagons(how_many):
    """Scattered so that about as many pairs meet as there are shapes."""
    chance, side = random.Random(1), math.sqrt(how_many) * 2.2
    items = []
    for index in range(how_many):
        center = Vec(chance.uniform(0, side * 1.3), chance.uniform(0, side))
        vertex = center + Vec(1, 0).rotated(chance.random())
        items.append(Item(f"S{index}", regular_polygon(center, vertex, 8)))
    return Scene(tuple(items))


def drag_in_turns(windows, point, reach, rounds, steps=STEPS_A_ROUND):
    """Each window's mean cost of a step. Short turns let the machine's load hit all alike."""
    drags = [(window, window.grab(point, reach)) for window in windows]
    costs = [[window.cost_of(moves, steps) for window, moves in drags] for _ in range(rounds)]
    for window in windows:
        window.let_go()
        assert window.saved_scene().items != window.twin.scene.items, "the drag missed"
    return [Cost(*map(statistics.mean, zip(*own, strict=True))) for own in zip(*costs, strict=True)]


def opening_scene_rows(release):
    vertex = OPENING_SCENE.item("B").shape.points[0]
    with RealWindow(release, OPENING_SCENE) as old, RealWindow(THIS_TREE, OPENING_SCENE) as new:
        idle, memory = new.frames_until_quiet(IDLE_SECONDS), new.peak_megabytes()
        old.keep_to_one_core()
        new.keep_to_one_core()
        theirs, ours = drag_in_turns([old, new], vertex, reach=25, rounds=76)
    ratio, seconds = ours.processor / theirs.processor, new.seconds_to_first_frame
    return ours, [
        (
            "A step of a vertex drag, as processor time",
            f"{ours.processor:.1f} ms, {ratio:.2f} of the release's {theirs.processor:.1f} ms",
            "at most 0.6 of the release's",
            ratio <= 0.6,
        ),
        (
            "… from the event to the frame",
            f"{ours.waited:.1f} ms",
            "16.7 ms (60 frames a second)",
            ours.waited <= 1000 / 60,
        ),
        (f"Frames drawn in {IDLE_SECONDS} idle seconds", str(idle), "0", idle == 0),
        ("Start to first frame", f"{seconds:.2f} s", "under 1 s", seconds < 1),
        ("Peak memory at the start", f"{memory:.0f} MB", "under 250 MB", memory < 250),
    ]


def drag_alone(tree, scene, point, rounds):
    with RealWindow(tree, scene) as window:
        return drag_in_turns([window], point, reach=25, rounds=rounds)[0]


def large_outline_rows(release):
    outline = Polygon([Vec(5, 0).rotated(math.tau * index / 5000) for index in range(5000)])
    scene = Scene((Item("A", outline), Item("B", Polygon([(3, -2), (9, -1), (8, 3), (4, 2)]))))
    for what, point in (("", Vec(-2, 0)), ("one vertex of ", outline.points[2500])):
        # One after the other, since the release goes on working out its answer between turns.
        theirs, ours = drag_alone(release, scene, point, 3), drag_alone(THIS_TREE, scene, point, 20)
        yield (
            f"Drag {what}a convex outline of 5,000 vertices",
            f"{1000 / ours.waited:.0f} frames a second (the release: {1000 / theirs.waited:.0f})",
            "30 frames a second",
            ours.waited <= 1000 / 30,
        )


def crowd_rows(opening):
    crowd = octagons(1000)
    with RealWindow(THIS_TREE, crowd) as window:
        camera, marked = window.twin.session.camera, len(window.twin.session.solver.meetings(crowd))
        middle = min(crowd.items, key=lambda item: math.dist(item.shape.points[0], camera.center))
        window.frames_until_quiet(1)  # The meeting pairs are found in the background.
        (drag,) = drag_in_turns([window], middle.shape.bounds.center, reach=70, rounds=16)
        pan = window.cost_of(window.grab(camera.center, reach=70, button=2), 60).waited
        window.let_go(button=2)
        zoom = window.cost_of(cycle(["click 4", "click 5"]), 30).waited
        memory = window.peak_megabytes()
    theirs = pymunk_frame([list(map(tuple, camera.to_pixels(i.shape.points))) for i in crowd.items])
    return [
        (
            f"Drag one of 1,000 octagons, {marked:,} meeting pairs marked",
            f"{drag.waited:.1f} ms, {drag.waited / opening.waited:.1f}× the opening scene",
            "at most 2×",
            drag.waited <= 2 * opening.waited,
        ),
        (
            "… against pymunk's pyglet debug draw",
            f"{theirs / drag.waited:.0f}× faster ({theirs:.0f} ms)",
            "5× faster",
            theirs >= 5 * drag.waited,
        ),
        (
            "Pan, and zoom, that scene",
            f"{pan:.1f} ms, {zoom:.1f} ms",
            "33 ms (30 frames a second)",
            max(pan, zoom) <= 1000 / 30,
        ),
        ("Peak memory with that scene", f"{memory:.0f} MB", "under 250 MB", memory < 250),
    ]


def pymunk_frame(outlines):
    command = [sys.executable, "-c", PYMUNK_DRAWING, *map(str, SIZE)]
    with virtual_display(SIZE) as display:
        environment = os.environ | {"DISPLAY": display}
        return float(subprocess.check_output(command, input=b"%a" % outlines, env=environment))


def measure():
    """Rows of (work, measured, target, met)."""
    with unpacked_release() as release:
        opening, rows = opening_scene_rows(release)
        return [*rows, *large_outline_rows(release), *crowd_rows(opening)]
