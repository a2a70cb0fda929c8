"""Drives the whole app with plain events, as a user would, without a window."""

from app.document.scene import Item, Scene
from app.explain.pair.verdicts import relation_of
from app.render.pixels import Pixel
from app.ui.desktop.files import DiskFiles
from app.ui.desktop.storage import DiskStorage
from app.ui.events import Pointer, Wheel
from app.ui.state.document import Document
from app.ui.workbench import Workbench
from geometry import Polygon, Vec
from tests.ui.hosts import FakeHost
from tests.ui.screen import Screen


def square(x, y, side=2):
    return Polygon([(x, y), (x + side, y), (x + side, y + side), (x, y + side)])


def scene_of(*shapes, **settings):
    return Scene(
        tuple(Item(name, s) for name, s in zip("ABCDEFGH", shapes, strict=False)), **settings
    )


class Driver:
    def __init__(self, folder, size=(1280, 800)):
        self.host = FakeHost(DiskFiles(), DiskStorage(folder))
        self.bench = Workbench(self.host, size)
        self.bench.forgiving = False
        self.session, self.gui = self.bench.session, self.bench.gui
        self.screen = Screen(size)
        self.draw()

    @property
    def scene(self):
        return self.session.scene

    @property
    def notice(self):
        return self.session.notices.current.text if self.session.notices.current else ""

    @property
    def relation(self):
        self.draw()
        return relation_of(self.session.story)

    def shape(self, name):
        return self.scene.item(name).shape

    def show(self, scene):
        self.session.switch_to(Document(scene))
        self.draw()

    def draw(self):
        """A frame, once all slow work is done."""
        for _ in range(2):
            self.bench.tick()
            self.screen.show(self.bench.draw)
            self.finish_jobs()

    def finish_jobs(self):
        """Run the background jobs, and those that their results start."""
        while self.host.jobs.waiting:
            self.host.jobs.run()
            self.bench.tick()

    def wait(self, seconds):
        self.bench.tick()
        self.host.time += seconds
        self.draw()

    def at(self, point, **modifiers):
        return Pointer(self.session.camera.to_screen(Vec(*point)), **modifiers)

    def drag(self, start, end, release=True, **modifiers):
        """Between two points of the plane."""
        self.drag_pixels(self.at(start).at, self.at(end).at, release, **modifiers)

    def drag_pixels(self, start, end, release=True, **modifiers):
        self.host.time += 1
        self.bench.move(Pointer(start))
        self.bench.press(Pointer(start))
        for fraction in (0.25, 0.5, 0.75, 1):
            self.bench.move(Pointer(start.towards(end, fraction), **modifiers))
        if release:
            self.bench.release(Pointer(end, **modifiers))

    def click(self, point, times=1, button="left", **modifiers):
        self._click(self.at(point, **modifiers), times, button)

    def press_control(self, name):
        self.draw()
        for _ in range(40):
            spot = self.gui.find(name)
            if spot is not None and spot.box.height > 10:
                break
            # At its edge, since a table in the middle would take the wheel for its own rows.
            edge = self.bench.frame.layout.inspector.corners[3] + Pixel(3, -3)
            self.bench.scroll(Pointer(edge), Wheel(0, -1))
            self.draw()
        assert spot is not None, f"no {name} among {[each.id for each in self.gui.hotspots]}"
        self._click(Pointer(spot.box.center * self.bench.magnification))

    def fill_in(self, name, text):
        self.press_control(name)
        self.type(text)
        self.keys("enter")

    def keys(self, *keys):
        for key in keys:
            plain = key.removeprefix("shift+")
            if len(plain) == 1:
                self.bench.text(plain, shift=plain != key)
            else:
                self.bench.key(key)

    def type(self, text):
        for char in text:
            self.bench.text(char)

    def _click(self, pointer, times=1, button="left"):
        self.host.time += 1
        self.bench.move(pointer)
        for _ in range(times):
            self.bench.press(pointer, button)
            self.bench.release(pointer, button)
