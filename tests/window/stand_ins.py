"""Stand-ins for pyglet's windows. Each does what pyglet 2.1's source does on that system."""

from types import SimpleNamespace

import pyglet

from app.ui.desktop.options import configure_pyglet

configure_pyglet()

# Until they are imported these two are proxies, on which a patch cannot be undone.
import pyglet.app  # noqa: E402
import pyglet.clock  # noqa: E402
from pyglet.window import BaseWindow, key  # noqa: E402

__all__ = ["CocoaApplication", "CocoaWindow", "Screen", "Window", "key"]


class Screen:
    def __init__(self, x, y, width, height, scale=1, task_bar=40):
        self.x, self.y, self.width, self.height = x, y, width, height
        self._scale, self._task_bar = scale, task_bar

    def get_scale(self):
        return self._scale

    def restore_mode(self):
        pass

    def _get_monitor_info(self):
        right, bottom = self.x + self.width, self.y + self.height - self._task_bar
        return SimpleNamespace(
            rcWork=SimpleNamespace(left=self.x, top=self.y, right=right, bottom=bottom)
        )

    def get_nsscreen(self):
        return self

    def isEqual_(self, other):  # noqa: N802
        return self is other

    def frame(self):
        return self.x, self.y, self.width, self.height


class Window(pyglet.event.EventDispatcher):
    """As on X11 and Windows, around pyglet's own `set_fullscreen`."""

    event_types = BaseWindow.event_types
    set_fullscreen = BaseWindow.set_fullscreen
    _set_fullscreen_mode = BaseWindow._set_fullscreen_mode
    screen = BaseWindow.screen

    def __init__(self, screens, size=(1280, 800)):
        self.display = SimpleNamespace(get_screens=lambda: screens)
        for screen in screens:
            screen.display = self.display
        self._screen, self._fullscreen, self._location = screens[0], False, (0, 0)
        self._requested_width, self._requested_height = self._width, self._height = size
        self._recreate([])

    @property
    def scale(self):
        return self._screen.get_scale()

    def get_size(self):
        return self._width, self._height

    def get_framebuffer_size(self):
        return self.get_size()

    def get_location(self):
        return self._location

    def set_location(self, x, y):
        self._location = x, y

    def drag_to(self, x, y, width, height):
        self._location, self._width, self._height = (x, y), width, height

    def _recreate(self, changes):
        if self._fullscreen:
            self._location = self._screen.x, self._screen.y
        else:
            self._width = int(self._requested_width * self.scale)
            self._height = int(self._requested_height * self.scale)


class CocoaWindow(Window):
    """It keeps its size in points, but `get_size` answers in pixels."""

    def get_size(self):
        return self._width * self.scale, self._height * self.scale

    def _recreate(self, changes):
        self._nswindow = SimpleNamespace(
            frame=lambda: (*self._location, self._width, self._height),
            setFrame_display_=lambda frame, _: self.drag_to(*frame),
            screen=lambda: [s for s in self.display.get_screens() if s.x <= self._location[0]][-1],
        )


class CocoaApplication:
    """NSApp, and the class of pyglet's delegate for it."""

    def __init__(self):
        self.key_code, self.terminated, self._methods = None, False, {}

    def method(self, encoding):
        return lambda function: self._methods.update({function.__name__: function})

    def setDelegate_(self, delegate):  # noqa: N802
        self._delegate = delegate

    def currentEvent(self):  # noqa: N802
        return SimpleNamespace(type=lambda: 10, keyCode=lambda: self.key_code)

    def terminate_(self):
        """What pyglet's menu calls for Cmd+Q."""
        should = self._methods.get("applicationShouldTerminate_")
        self.terminated = should is None or should(self._delegate, self) == 1
