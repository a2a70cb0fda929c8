"""Controls are drawn every frame, and leave hotspots behind for the next event to find."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from app.render.blind import BlindPainter
from app.render.painter import Arguments, Layer, Painter
from app.render.pixels import Pixel, Rect
from app.render.theme import LIGHT, Theme
from app.ui.widgets.line_editor import LineEditor

Action = Callable[[], object]


class Field(NamedTuple):
    text: str
    commit: Callable[[str], object]
    """Raises InputError for a bad entry."""
    index_at: Callable[[Pixel], int]
    live: bool = False
    """Commit at every keystroke, as a search box does."""
    caret_after: Callable[[str, Editing], int | None] | None = None
    """Only a field of several lines has it: where Up, Down, Home and End put the caret."""
    submit: Action | None = None
    """What Enter does, once the text is committed."""


class Hotspot(NamedTuple):
    id: str
    box: Rect
    click: Action | None = None
    tooltip: str = ""
    drag: Callable[[Pixel], object] | None = None
    scroll: Callable[[float], object] | None = None
    field: Field | None = None
    hover: Action | None = None
    row: int | None = None
    """The row of the working that the canvas shows while this is hovered."""
    in_tab_order: bool = True


@dataclass
class Editing:
    id: str
    field: Field
    editor: LineEditor
    error: str = ""
    offset: float = 0.0
    """How far the text has scrolled to keep the caret in view."""
    revealed: int | None = None
    """The caret that was last scrolled into view."""
    column: tuple[int, float] | None = None
    """The caret that Up or Down left, and the x that it was heading for."""


class Gui:
    def __init__(self) -> None:
        self.painter: Painter = BlindPainter()
        self.theme: Theme = LIGHT
        self.window = Rect(0, 0, 1, 1)
        self.hovered: str | None = None
        self.focused: str | None = None
        self.editing: Editing | None = None
        self.hotspots: list[Hotspot] = []
        self.boxes: dict[str, Rect] = {}
        """Each hotspot's whole box, also where it is scrolled out of sight."""
        self._clip: Rect | None = None
        self._kept: dict[str, tuple[object, Layer, list[Hotspot]]] = {}

    def begin_frame(self, painter: Painter, theme: Theme, window: Rect) -> None:
        self.painter, self.theme, self.window = painter, theme, window
        self.hotspots, self.boxes = [], {}

    def add(self, hotspot: Hotspot) -> bool:
        """Register a hotspot, and tell whether the pointer is on it."""
        self.boxes[hotspot.id] = box = hotspot.box
        if (clip := self._clip) and (box.top < clip.top or box.bottom > clip.bottom):
            top, bottom = max(box.top, clip.top), min(box.bottom, clip.bottom)
            hotspot = hotspot._replace(box=Rect(box.left, top, box.right, bottom))
        self.hotspots.append(hotspot)
        return hotspot.id == self.hovered

    def block(self, name: str, box: Rect, scroll: Callable[[float], object] | None = None) -> None:
        """Keep the pointer from whatever lies under the box."""
        self.add(Hotspot(name, box, scroll=scroll))

    def take_over(self, outside_click: Action | None) -> None:
        """From here on, what was drawn earlier in the frame takes no input."""
        self.hotspots = []
        self.add(Hotspot("outside", self.window, outside_click, in_tab_order=False))

    def part(self, draw: Callable[[Gui, *Arguments], None], *arguments: *Arguments) -> None:
        """As `Painter.part`, for controls. It is for those that never take typing."""
        state = self.theme, self.hovered, self.focused, self._clip
        hotspots, boxes = self.painter.part(self._draw_part, state, draw, arguments)
        self.hotspots += hotspots
        self.boxes |= boxes

    def _draw_part(
        self,
        painter: Painter,
        state: object,
        draw: Callable[..., None],
        arguments: Sequence[object],
    ) -> tuple[list[Hotspot], dict[str, Rect]]:
        outer = self.painter, self.hotspots, self.boxes
        self.painter, self.hotspots, self.boxes = painter, [], {}
        try:
            draw(self, *arguments)
            return self.hotspots, self.boxes
        finally:
            self.painter, self.hotspots, self.boxes = outer

    def cached_panel(self, name: str, box: Rect, state: object, draw: Callable[[], None]) -> None:
        """An opaque panel that is copied from the last frame for as long as `state` is the same."""
        state = state, box, self.theme, self.hovered, self.focused, self.painter.scale
        painter, kept = self.painter, self._kept.get(name)
        if painter.blind:
            draw()
            return
        if kept is None or kept[0] != state:

            def draw_on(target: Painter) -> None:
                self.painter = target
                draw()

            first = len(self.hotspots)
            try:
                kept = self._kept[name] = state, painter.record(box, draw_on), self.hotspots[first:]
            finally:
                self.painter = painter
        else:
            self.hotspots += kept[2]
        painter.replay(kept[1])

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        self._clip = box
        try:
            with self.painter.clipped(box):
                yield
        finally:
            self._clip = None

    def under(self, pixel: Pixel) -> Iterator[Hotspot]:
        """From the top down."""
        return (spot for spot in reversed(self.hotspots) if spot.box.contains(pixel))

    def find(self, name: str | None) -> Hotspot | None:
        return next((spot for spot in self.hotspots if spot.id == name), None) if name else None
