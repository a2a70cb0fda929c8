"""Thousands of seeded random events: nothing raises, undo is exact, and saves round-trip."""

import os
import random
from dataclasses import replace

import pytest

from app.document.samples import OPENING_SCENE
from app.formats.files import read_scene, save_scene
from app.ui.commands import BY_KEY
from app.ui.events import Pointer
from app.ui.popups.export_dialog import ExportDialog
from app.ui.popups.file_dialog import FileDialog
from app.ui.popups.question import Question
from app.ui.tools.picking import handles
from geometry import Vec

EVENTS = 900
SEEDS = range(int(os.environ.get("SEPAXIS_EXAMPLES", "100")) // 20)
# These replace the document, or write files. They have tests of their own.
LEFT_OUT = {"new", "quit", "screenshot", "open", "save", "save-as", "export"}
KEYS = [key for key, command in BY_KEY.items() if command.id not in LEFT_OUT]
KEYS += ["escape", "tab", "enter", "shift+tab"] * 6
ENTRIES = ["0", "1/3", "-2,5", "1e-9", "2e7", "1e18", "1e-300", "nan", "", "x", "(1, 2)", "none"]
PASTES = ["[(0, 0), (4, 1), (2, 5)]", "a=[(1, 1), (1, 1)]", "junk", '<circle cx="5" cy="6" r="2"/>']


class RandomUser:
    def __init__(self, app, seed):
        self.app, self.bench, self.random = app, app.bench, random.Random(seed)
        self.pointer = Pointer(Vec(400, 400))

    def act(self):
        actions = {self.move: 8, self.press: 5, self.release: 5, self.key: 6, self.click_control: 3}
        actions |= {self.drag: 4, self.scroll: 1, self.enter: 1, self.paste: 0.2, self.app.draw: 1}
        self.app.host.time += self.random.choice([0.01, 0.01, 0.2, 3])
        self.random.choices(list(actions), list(actions.values()))[0]()
        if isinstance(self.app.session.popup, FileDialog | ExportDialog | Question):
            self.app.keys("escape")
        if self.app.session.course and self.random.random() < 0.02:
            self.app.keys("escape", "ctrl+w")  # Back to the document whose history is checked.

    def somewhere(self):
        """Mostly on a vertex or a handle, where the ties and the collapses are."""
        session, chance = self.app.session, self.random.random()
        points = [point for item in session.scene.items for point in item.shape.points]
        spots = [session.camera.to_screen(point) for point in points]
        spots += [handle.at for handle in handles(session)] * 2
        spots = [spot for spot in spots if session.camera.viewport.contains(spot)]
        if spots and chance < 0.7:
            first, second = self.random.choice(spots), self.random.choice(spots)
            at = first if chance < 0.45 else first.towards(second, 0.5)
            return at * self.bench.magnification
        return Vec(self.random.uniform(-20, 1000), self.random.uniform(50, 820))

    def move(self):
        shift, free = self.random.random() < 0.15, self.random.random() < 0.15
        self.pointer = Pointer(self.somewhere(), shift, free)
        self.bench.move(self.pointer)

    def press(self):
        self.bench.press(self.pointer, self.random.choice(["left"] * 9 + ["right", "middle"]))

    def release(self):
        self.bench.release(self.pointer, self.random.choice(["left"] * 9 + ["right", "middle"]))

    def drag(self):
        for action in (self.move, self.press, self.move, self.move, self.release):
            action()

    def scroll(self):
        self.bench.scroll(self.pointer, Vec(0, self.random.choice([-6, -1, 1, 6])))

    def key(self):
        self.app.keys(self.random.choice(KEYS))

    def click_control(self):
        spot = self.random.choice(self.app.gui.hotspots)
        if spot.id not in LEFT_OUT:
            self.pointer = Pointer(spot.box.center * self.bench.magnification)
            self.bench.press(self.pointer)
            self.bench.release(self.pointer)

    def enter(self):
        if fields := [spot for spot in self.app.gui.hotspots if spot.field and spot.box.height > 0]:
            pointer = Pointer(self.random.choice(fields).box.center * self.bench.magnification)
            self.bench.press(pointer)
            self.bench.release(pointer)
            if self.app.gui.editing:
                self.app.type(self.random.choice(ENTRIES))
                self.app.keys("enter")

    def paste(self):
        self.app.host.text = self.random.choice(PASTES)
        self.app.keys("ctrl+v")


def without_glances(scene):
    """Which pair, step or axis is being looked at is not an undo step."""
    return replace(scene, pair=None, step=None, pinned_axis=None)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_use_loses_nothing(app, tmp_path, seed):
    app.drag((9, 3), (8, 2))  # With unsaved work, File > New has to ask, and is turned down.
    document, user = app.session.document, RandomUser(app, seed)
    for count in range(EVENTS):
        user.act()
        if count % 100 == 99:
            scene = replace(document.history.present, view=app.session.camera.view)
            save_scene(scene, tmp_path / "scene.json")
            assert read_scene(tmp_path / "scene.json").scene == scene

    history = document.history
    end, steps = history.present, 0
    while history.can_undo:
        history.undo()
        steps += 1
    assert steps > 5
    assert without_glances(history.present) == OPENING_SCENE
    for _ in range(steps):
        history.redo()
    assert history.present == end
