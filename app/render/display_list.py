"""A frame as a list of draw calls. Comparing two frames tells which tiles need painting again."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import chain, groupby
from operator import attrgetter
from typing import Any

from app.render.painter import Align, Arguments, Draw, Font, Ink, Layer, Outlines, Painter, Result
from app.render.pixels import TOP_LEFT, Pixel, Rect
from app.render.text import text_width
from app.render.tiles import TileGrid

SMOOTHING = 1.5
"""How many device pixels a smoothed edge can reach beyond the true one."""

Command = tuple[Any, ...]
"""The name of a painter's method, and then its arguments."""


@dataclass(eq=False, slots=True)
class _Scope:
    """The effect of the `clipped` and `placed` blocks that a call is inside."""

    commands: tuple[Command, ...]
    origin: Pixel
    """In device pixels."""
    scale: float
    tiles: int


@dataclass(eq=False, slots=True)
class _Call:
    """A call that the frame before also made is the same object, so frames compare quickly."""

    scope: _Scope
    command: Command
    tiles: int


def _play_inside(blocks: tuple[Command, ...], calls: Iterable[_Call], painter: Painter) -> None:
    if blocks:
        with getattr(painter, blocks[0][0])(*blocks[0][1:]):
            _play_inside(blocks[1:], calls, painter)
    else:
        for call in calls:
            getattr(painter, call.command[0])(*call.command[1:])


class DisplayList(Painter):
    """A painter that only takes notes. It stands in for `target`, which makes its layers."""

    def __init__(self, target: Painter, grid: TileGrid, previous: DisplayList | None) -> None:
        if previous and previous.scale != target.scale:
            previous = None  # Its calls reached other tiles.
        self._target, self._grid = target, grid
        self.scale: float = target.scale
        self._scope: _Scope = (
            previous._scope if previous else _Scope((), TOP_LEFT, self.scale, grid.everything)
        )
        self._calls: list[_Call] = []
        self._calls_before: list[_Call] = previous._calls if previous else []
        self._known: dict[Hashable, Any] = {}
        """The scopes, calls and parts of this frame, for the next one to find."""
        self._known_before: dict[Hashable, Any] = previous._known if previous else {}

    def changed_tiles(self) -> int:
        """Where this frame can differ from the one before."""
        before, now = set(self._calls_before), set(self._calls)
        order_before = list(filter(now.__contains__, self._calls_before))
        order_now = list(filter(before.__contains__, self._calls))
        if not before or order_before != order_now:
            return self._grid.everything
        tiles = 0
        for call in before ^ now:
            tiles |= call.tiles
        return tiles

    def play(self, painter: Painter, tiles: int) -> None:
        """Make the calls that reach those tiles. Only there is the picture sure to be whole."""
        calls = [call for call in self._calls if call.tiles & tiles]
        for scope, calls_in_scope in groupby(calls, attrgetter("scope")):
            _play_inside(scope.commands, calls_in_scope, painter)

    def part(self, draw: Callable[[Painter, *Arguments], Result], *arguments: *Arguments) -> Result:
        key = self._scope, draw, arguments
        known: tuple[Result, list[_Call]] | None = self._known_before.get(key)
        if known is None:
            first = len(self._calls)
            known = draw(self, *arguments), self._calls[first:]
        else:
            self._calls += known[1]
        self._known[key] = known
        return known[0]

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        self._note(("fill", box, color, alpha), *box, 0)

    def rounded(self, box: Rect, radius: float, ink: Ink) -> None:
        self._note(("rounded", box, radius, ink), *box, 0)

    def line(self, start: Pixel, end: Pixel, ink: Ink) -> None:
        left, right = (start.x, end.x) if start.x < end.x else (end.x, start.x)
        top, bottom = (start.y, end.y) if start.y < end.y else (end.y, start.y)
        self._note(("line", start, end, ink), left, top, right, bottom, ink.width / 2)

    def circle(self, center: Pixel, radius: float, ink: Ink) -> None:
        self._note(("circle", center, radius, ink), *center, *center, radius + ink.width / 2)

    def dots(self, centers: Sequence[Pixel], radius: float, color: int) -> None:
        if centers:
            self._note(("dots", tuple(centers), radius, color), *Rect.around(centers), radius)

    def paths(
        self, loops: Iterable[Sequence[Pixel]], ink: Ink, closed: bool = True, smooth: bool = True
    ) -> None:
        frozen = tuple(map(tuple, loops))
        if any(frozen):
            extent = Rect.around(chain.from_iterable(frozen))
            self._note(("paths", frozen, ink, closed, smooth), *extent, ink.width / 2)

    def outlines(
        self, outlines: Outlines, origin: Pixel, zoom: Pixel, color: int, tint: float
    ) -> None:
        self._note(("outlines", outlines, origin, zoom, color, tint), *origin, *origin, 1e9)

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        if not text:
            return 0.0
        width = text_width(text, font)
        left = x if align == "left" else x - width / (2 if align == "center" else 1)
        # Accents and other scripts can reach much further out than plain letters do.
        rise, reach = font.size * 0.4, font.size * (0.25 if text.isascii() else 0.8)
        self._note(
            ("text", text, left, y, font, color), left, y - rise, left + width, y + rise, reach
        )
        return width

    def record(self, box: Rect, draw: Draw) -> Layer:
        with self._target.placed(TOP_LEFT, self.scale / self._target.scale):
            return self._target.record(box, draw)

    def replay(self, layer: Layer) -> None:
        self._note(("replay", layer), *layer.box, 0)

    def clipped(self, box: Rect) -> AbstractContextManager[None]:
        outer = self._scope
        tiles = self._tiles_under(*box, 0)
        return self._inside(("clipped", box), outer.origin, outer.scale, tiles)

    def placed(self, origin: Pixel, scale: float = 1.0) -> AbstractContextManager[None]:
        if origin == TOP_LEFT and scale == 1:
            return nullcontext()
        outer = self._scope
        moved = outer.origin + origin * outer.scale
        return self._inside(("placed", origin, scale), moved, outer.scale * scale, outer.tiles)

    @contextmanager
    def _inside(self, command: Command, origin: Pixel, scale: float, tiles: int) -> Iterator[None]:
        outer = self._scope
        key = outer, command
        inner = self._known_before.get(key) or _Scope(
            (*outer.commands, command), origin, scale, tiles
        )
        self._scope = self._known.setdefault(key, inner)
        self.scale = scale
        try:
            yield
        finally:
            self._scope, self.scale = outer, outer.scale

    def _note(
        self, command: Command, left: float, top: float, right: float, bottom: float, reach: float
    ) -> None:
        """The command paints no further than `reach` from that rectangle."""
        key = self._scope, command
        call = self._known_before.get(key)
        if call is None:
            call = _Call(self._scope, command, self._tiles_under(left, top, right, bottom, reach))
        self._calls.append(self._known.setdefault(key, call))

    def _tiles_under(
        self, left: float, top: float, right: float, bottom: float, reach: float
    ) -> int:
        scope = self._scope
        (x, y), scale = scope.origin, scope.scale
        reach = reach * scale + SMOOTHING
        return scope.tiles & self._grid.under(
            x + left * scale - reach,
            y + top * scale - reach,
            x + right * scale + reach,
            y + bottom * scale + reach,
        )
