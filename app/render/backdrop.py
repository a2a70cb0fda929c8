"""What stands still behind the shapes in focus. The window keeps it as pixels.

A crowd can take longer to paint than a frame may. It is then painted off screen, a part in each
frame, and until it is whole the last one stands in for it, moved to where the camera looks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, count
from operator import is_not
from typing import TypeVar

from app.document.scene import Item
from app.explain.meetings import Meeting
from app.render.bystanders import draw_meetings
from app.render.camera import Camera
from app.render.crowd import Crowd, SeenBatch
from app.render.grid import draw_grid
from app.render.painter import Draw, Layer, Painter
from app.render.pen import Pen
from app.render.theme import Theme
from geometry import Box

PAINT_BUDGET = 0.02
MOST_STROKES = 60
"""In a frame. A graphics card does its work after the clock has been read."""
DOTS_A_STROKE = 500
DOT_RADIUS = 2.5
OVERHANG = 5
"""How many pixels an outline or a dot can reach beyond its true place."""
FEW_CHANGED = 80
MOST_STRETCH = 16
Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Ground:
    """The background and the grid."""

    camera: Camera
    theme: Theme
    scale: float
    transparent: bool
    grid_from: float | None
    """How far down the grid's numbers start. None is no grid."""

    def draw(self, painter: Painter) -> None:
        if not self.transparent:
            painter.fill(self.camera.viewport.grown(1), self.theme.canvas)
        if self.grid_from is not None:
            draw_grid(painter, self.camera, self.theme, self.grid_from)


@dataclass(frozen=True)
class Still:
    ground: Ground
    items: Sequence[Item] = ()
    meetings: Sequence[Meeting] = ()

    def draw(self, painter: Painter) -> None:
        for stroke in self.strokes(Crowd().seen(self.ground.camera, self.items)):
            stroke(painter)

    def strokes(self, batches: Sequence[SeenBatch], area: Box | None = None) -> Iterator[Draw]:
        """Small steps that paint it, or at least all that is inside `area`."""
        camera, theme = self.ground.camera, self.ground.theme
        near = (area or camera.visible).grown(OVERHANG / camera.zoom)
        yield self.ground.draw
        for seen in batches:
            if seen.batch.bounds.meets(near):
                yield partial(seen.draw, camera=camera, theme=theme)
        # Sorted, since the order in which they were found would show where two dots overlap.
        dots = sorted([met for met in self.meetings if near.contains(met.at)])
        for start in range(0, len(dots), DOTS_A_STROKE):
            yield partial(self._draw_dots, dots[start : start + DOTS_A_STROKE])

    def _draw_dots(self, meetings: Sequence[Meeting], painter: Painter) -> None:
        draw_meetings(Pen(painter, self.ground.camera), meetings, self.ground.theme, DOT_RADIUS)

    def resembles(self, other: Still) -> bool:
        """Whether a picture of one can stand in for the other for a moment."""
        mine, theirs = self.ground, other.ground
        return (
            (mine.theme, mine.camera.y_down) == (theirs.theme, theirs.camera.y_down)
            and 1 / MOST_STRETCH <= mine.camera.zoom / theirs.camera.zoom <= MOST_STRETCH
            and mine.camera.visible.meets(theirs.camera.visible)
            and len(_not_in_both(self.items, other.items)) <= FEW_CHANGED
        )


def _not_in_both(first: Sequence[Thing], second: Sequence[Thing]) -> list[Thing]:
    """By identity, which is quick, since an edit hands on whatever it does not change."""
    # Most of both is usually the same from each end, and that is quicker to skip than to hash.
    start = _alike_at_start(first, second)
    first, second = first[start:][::-1], second[start:][::-1]
    start = _alike_at_start(first, second)
    first, second = first[start:], second[start:]
    differing = set(map(id, first)).symmetric_difference(map(id, second))
    return [thing for thing in (*first, *second) if id(thing) in differing]


def _alike_at_start(first: Sequence[Thing], second: Sequence[Thing]) -> int:
    return next(compress(count(), map(is_not, first, second)), min(len(first), len(second)))


class _Painting:
    """One `Still` on its way to pixels. Where it is like a finished one, those pixels are kept."""

    def __init__(self, still: Still, batches: list[SeenBatch], finished: _Painting | None) -> None:
        self.still, self._batches = still, batches
        self.layer: Layer | None = None
        self._kept: Layer | None = None
        self._area: Box | None = None
        if finished and finished.still.ground == still.ground:
            self._area = self._difference_from(finished)
            self._kept = finished.layer if self._area else None
        self._strokes = still.strokes(batches, self._area)
        self.is_whole = False

    def go_on(self, painter: Painter, has_time: Callable[[], bool]) -> None:
        def draw(target: Painter) -> None:
            if self.layer:
                target.replay(self.layer)
            for done, stroke in enumerate(self._strokes, start=1):
                stroke(target)
                if done == MOST_STROKES or not has_time():
                    return
            self.is_whole = True

        viewport = self.still.ground.camera.viewport
        self.layer = painter.record(viewport, draw)
        if self._kept and self.is_whole:
            self.layer, self._kept = painter.record(viewport, self._draw_patched), None

    def show(self, painter: Painter, ground: Ground) -> None:
        """As far as it has got, in the place where that camera sees it."""
        if self.layer and ground == self.still.ground:
            painter.replay(self.layer)
            return
        ground.draw(painter)
        if self.layer:
            place = ground.camera.screen_box(self.still.ground.camera.visible)
            painter.replay(replace(self.layer, box=place))

    def _draw_patched(self, painter: Painter) -> None:
        # Pixels are copied, because an edge that was drawn under a clip is smoothed differently.
        assert self._kept and self.layer and self._area
        camera = self.still.ground.camera
        painter.replay(self._kept)
        with painter.clipped(camera.screen_box(self._area)):
            painter.replay(self.layer)

    def _difference_from(self, other: _Painting) -> Box | None:
        """The part of the view outside which the two look the same. None is all of it."""
        camera = self.still.ground.camera
        if abs(len(self.still.meetings) - len(other.still.meetings)) > DOTS_A_STROKE:
            return None
        batches = set(self._batches).symmetric_difference(other._batches)
        meetings = _not_in_both(self.still.meetings, other.still.meetings)
        boxes = [seen.batch.bounds for seen in batches]
        boxes += [Box.around([met.at for met in meetings])] if meetings else []
        if not boxes:
            return None
        changed, visible = Box.enclosing(boxes).grown(OVERHANG / camera.zoom), camera.visible
        lows, highs = map(max, changed[:2], visible[:2]), map(min, changed[2:], visible[2:])
        return Box(*lows, *highs) if changed.meets(visible) else None


def _if_like(painting: _Painting | None, still: Still) -> _Painting | None:
    return painting if painting and painting.still.resembles(still) else None


class Backdrop:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._crowd = Crowd()
        self._last_asked: Still | None = None
        self._finished: _Painting | None = None
        self._begun: _Painting | None = None
        self.unsettled = False
        """What was drawn last is not yet the true picture, so another frame is due."""

    def draw(self, painter: Painter, still: Still) -> None:
        is_changing = still != self._last_asked
        self._last_asked, self.unsettled = still, False
        if is_changing and not still.items:
            # The ground alone is quick, and while it changes its pixels are not worth keeping.
            self._finished = self._begun = None
            still.ground.draw(painter)
            return
        if is_changing:
            self._finished, self._begun = (
                _if_like(self._finished, still),
                _if_like(self._begun, still),
            )
        if self._finished and self._finished.still == still:
            self._begun = None
        else:
            self._paint_more(painter, still)
        self.unsettled = self._finished is None or self._finished.still != still
        shown = self._finished or self._begun
        assert shown is not None
        shown.show(painter, still.ground)

    def _paint_more(self, painter: Painter, still: Still) -> None:
        deadline = self._clock() + PAINT_BUDGET
        # One that is a little out of date is finished first, or a long pan would never show more.
        painting = self._begun
        if painting is None:
            batches = self._crowd.seen(still.ground.camera, still.items)
            painting = _Painting(still, batches, self._finished)
        self._begun = None  # After an error, the next frame starts afresh.
        painting.go_on(painter, lambda: self._clock() < deadline)
        if painting.is_whole:
            self._finished = painting
        else:
            self._begun = painting
