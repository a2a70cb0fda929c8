"""What the app shows, as plain values. The tests beside it reach the app's insides only here."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple
from unittest.mock import patch

from app.document.scene import Scene
from app.explain import marks
from app.explain.questions import analyse, story_of
from app.explain.sections import sections
from app.render import backdrop, crowd_map
from app.render.blind import BlindPainter
from app.render.canvas import Canvas
from app.render.figure import Figure
from app.render.pixels import Rect
from app.render.sheet import Sheet
from app.render.theme import LIGHT
from app.ui.state import solver
from geometry import Vec
from tests.ui.screen import PlainSurface, Screen, picture_on

TOO_WIDE_TO_WRAP = 10_000
ROLE_OF_COLOR = {color: role.value for role, color in LIGHT.palette(Scene()).items()}


class Axis(NamedTuple):
    """A projection mark. Each shadow is (low, high), cast by the two points in `casting`."""

    direction: Vec
    shadows: tuple[tuple[float, float], ...]
    casting: tuple[tuple[Vec, Vec], ...]
    push: float
    show: str
    faint: bool
    name: str


class Row(NamedTuple):
    """One line of the inspector, with the role of each piece of text in it."""

    texts: tuple[str, ...]
    roles: tuple[str, ...]


class Shown(NamedTuple):
    caption: str
    marks: list
    rows: list[Row]

    @property
    def inspector(self):
        return [" | ".join(row.texts) for row in self.rows]

    def find(self, kind, **fields):
        """The marks of one class that have these values."""
        found = (mark for mark in self.marks if isinstance(mark, kind))
        return [m for m in found if all(getattr(m, name) == v for name, v in fields.items())]


def steps_of(scene):
    return range(1, analyse(scene).step_count + 1)


def shown(scene, step=None, hide_answers=False):
    """At a step, counted from 1, or in the finished figure. The code listing is left out."""
    scene = replace(scene, step=step)
    story = story_of(scene, hide_answers)
    return Shown(story.caption, [_plain(mark) for mark in story.marks()], _rows(story))


def _plain(mark):
    if not isinstance(mark, marks.Projection):
        return mark
    shadows = mark.shadows
    ends = tuple((shadow.low, shadow.high) for shadow in shadows)
    casting = tuple((shadow.low_point, shadow.high_point) for shadow in shadows)
    return Axis(mark.axis, ends, casting, mark.push, mark.show, mark.faint, mark.name)


def _rows(story):
    painter, palette = Recorder(BlindPainter()), LIGHT.palette(story.scene)
    sheet = Sheet(painter, Rect(0, 0, TOO_WIDE_TO_WRAP, 0), LIGHT, palette)
    sheet.sections(section for section in sections(story) if section.id != "code")
    # A gauge's scale, 0 and 1, is set lower than its row and says nothing.
    texts = [text for text in painter.texts if text.align != "center"]
    rows = (list(row) for _, row in groupby(texts, lambda text: text.at.y))
    return [
        Row(tuple(text.text for text in row), tuple(_role(text.color) for text in row))
        for row in rows
    ]


def _role(color):
    return ROLE_OF_COLOR.get(color, "")


class Text(NamedTuple):
    text: str
    at: Vec
    color: int
    align: str


class Trace(NamedTuple):
    """A line, an outline or a circle's centre, in pixels. A fill has no width."""

    points: tuple[Vec, ...]
    role: str
    width: float
    dashed: bool


class Recorder:
    """Stands in front of a painter, and notes the text and the strokes that reach it."""

    def __init__(self, painter):
        self._painter = painter
        self.texts, self.lines, self.outlines, self.circles = [], [], [], []

    def __getattr__(self, name):
        return getattr(self._painter, name)

    def part(self, draw, *arguments):
        return draw(self, *arguments)

    def text(self, text, x, y, font, color, align="left"):
        if text:
            self.texts.append(Text(text, Vec(x, y), color, align))
        return self._painter.text(text, x, y, font, color, align)

    def line(self, start, end, ink):
        self.lines.append(_trace((start, end), ink))
        self._painter.line(start, end, ink)

    def path(self, points, ink, closed=True):
        self.outlines.append(_trace(points, ink))
        self._painter.path(points, ink, closed)

    def circle(self, center, radius, ink):
        self.circles.append(_trace((center,), ink))
        self._painter.circle(center, radius, ink)


def _trace(points, ink):
    return Trace(tuple(Vec(*point) for point in points), _role(ink.color), ink.width, ink.dashed)


def painted(scene, size):
    """What reaches the painter for an exported figure."""
    painter = Recorder(BlindPainter())
    Figure(scene, size).draw(painter)
    return painter


def painted_in_window(app):
    """What reaches the painter in one frame, without waiting for slow work. Bars are left out."""
    painter = Recorder(PlainSurface(app.screen.size).painter(1.0))
    app.bench.draw(painter)
    return painter


def resize(app, size):
    app.bench.resize(size)
    app.screen = Screen(size)


def frame_on_screen(app):
    """The window's pixels once all is still. As in the window, a frame is drawn only when due."""
    for _ in range(40):
        app.host.time += 0.3  # Any animation runs to its end.
        app.bench.tick()
        if not app.bench.dirty:
            return app.screen.image.copy()
        app.screen.show(app.bench.draw)
    raise AssertionError("the window keeps asking for frames")


def fresh_frame(app):
    """The window's pixels with nothing remembered. The window keeps its own caches for later."""
    _clear_function_caches()
    surface = PlainSurface(app.screen.size)
    with ExitStack() as stack:
        for owner, cache, empty in (
            (app.gui, "_kept", {}),
            (app.bench.frame, "_canvas", Canvas(backdrop.Backdrop(clock=lambda: 0))),
            (crowd_map, "MOST_STROKES", 10**6),
            (app.session, "_story", None),
            (app.session, "solver", solver.Solver(app.host.jobs)),
        ):
            stack.enter_context(patch.object(owner, cache, empty))
        app.bench.draw(surface.painter(1.0))
    return picture_on(surface)


def _clear_function_caches():
    """The unbounded ones stay: they hold files, such as the fonts."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("app.") else ():
            if hasattr(type(value), "cache_clear") and value.cache_info().maxsize:
                value.cache_clear()


def solving_at_once():
    """However busy the machine is, no work goes to the background."""
    return patch.multiple(solver, FRAME_BUDGET=60, VERDICT_BUDGET=60)


def solving_in_background():
    """Every answer comes from a job, as a slow one does."""

    def never_in_time(seconds, work):
        return None if seconds in (solver.FRAME_BUDGET, solver.FRAME_BUDGET / 5) else work()

    return patch.object(solver, "within", never_in_time)


def finish_solving(app):
    app.finish_jobs()
