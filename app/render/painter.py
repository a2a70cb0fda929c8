"""What a back end must be able to draw. The window and every exported picture go through it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar, TypeVarTuple

from app.render.pixels import Pixel, Rect

Align = Literal["left", "center", "right"]
Face = Literal["regular", "bold", "mono"]
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
CAP_MIDDLE = 0.36
"""From the middle of a capital letter down to the baseline, in ems."""


class Font(NamedTuple):
    face: Face
    size: float


class Ink(NamedTuple):
    """A fill, or a stroke when it has a width."""

    color: int
    alpha: float = 1.0
    width: float = 0.0
    dashed: bool = False


@dataclass(frozen=True, eq=False)
class Layer:
    """Pixels kept from an earlier frame, and the box that they fill."""

    image: object
    """Only the back end that recorded it can read it."""
    box: Rect


class Polyline(NamedTuple):
    points: Sequence[Pixel]
    closed: bool


class Disc(NamedTuple):
    center: Pixel
    radius: float


@dataclass(frozen=True, eq=False)
class Outlines:
    """Many outlines that are drawn together again and again, at any position and scale.

    It is compared by identity, so that a back end can keep its own prepared form of it.
    """

    parts: Iterable[Polyline | Disc]
    """They can be gone through any number of times."""


class Painter(Protocol):
    """Draws in logical pixels with y down. A back end subclasses it, and gets the last three."""

    scale: float
    """Device pixels to a logical pixel."""
    blind: bool = False
    """It shows nothing, and serves only to work out a layout."""

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        """A rectangle with crisp edges."""

    def rounded(self, box: Rect, radius: float, ink: Ink) -> None:
        """A rounded rectangle. A stroke lies inside the box, which keeps it on whole pixels."""

    def line(self, start: Pixel, end: Pixel, ink: Ink) -> None: ...

    def circle(self, center: Pixel, radius: float, ink: Ink) -> None: ...

    def dots(self, centers: Sequence[Pixel], radius: float, color: int) -> None: ...

    def paths(
        self, loops: Iterable[Sequence[Pixel]], ink: Ink, closed: bool = True, smooth: bool = True
    ) -> None:
        """Several outlines as one, so that where they overlap is no darker."""

    def outlines(
        self, outlines: Outlines, origin: Pixel, zoom: Pixel, color: int, tint: float
    ) -> None:
        """Tinted, with hairline edges: several times quicker than strokes with a width."""

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        """Draw one line, centred on the height `y`, and return its width."""

    def clipped(self, box: Rect) -> AbstractContextManager[None]: ...

    def placed(self, origin: Pixel, scale: float = 1.0) -> AbstractContextManager[None]:
        """Draw with the origin moved, and everything `scale` times as large."""

    def record(self, box: Rect, draw: Draw) -> Layer:
        """Paint an opaque box off screen, for `replay` to copy from frame to frame."""

    def replay(self, layer: Layer) -> None:
        """Copy its pixels into its box. Given another box, they are stretched to fit."""

    def part(self, draw: Callable[[Painter, *Arguments], Result], *arguments: *Arguments) -> Result:
        """Draw something that depends on its hashable arguments alone, and changes nothing.

        A painter that remembers the frame before does not call `draw` for the same ones again, but
        returns what it returned then.
        """
        return draw(self, *arguments)

    def rule(self, start: Pixel, end: Pixel, color: int) -> None:
        """A crisp horizontal or vertical line."""
        thickness = max(1, round(self.scale)) / self.scale
        right, bottom = max(end.x, start.x + thickness), max(end.y, start.y + thickness)
        self.fill(Rect(start.x, start.y, right, bottom), color)

    def path(self, points: Sequence[Pixel], ink: Ink, closed: bool = True) -> None:
        self.paths((points,), ink, closed)


Draw = Callable[[Painter], None]
