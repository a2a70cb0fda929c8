"""A painter that shows nothing, for working out where things would go."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from app.render.painter import Align, Draw, Font, Ink, Layer, Outlines, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import text_width


class BlindPainter(Painter):
    scale = 1.0
    blind = True

    def text(
        self, text: str, x: float, y: float, font: Font, color: int, align: Align = "left"
    ) -> float:
        return text_width(text, font)

    def clipped(self, box: Rect) -> AbstractContextManager[None]:
        return nullcontext()

    def placed(self, origin: Pixel, scale: float = 1.0) -> AbstractContextManager[None]:
        return nullcontext()

    def record(self, box: Rect, draw: Draw) -> Layer:
        draw(self)
        return Layer(None, box)

    def replay(self, layer: Layer) -> None:
        pass

    def fill(self, box: Rect, color: int, alpha: float = 1.0) -> None:
        pass

    def rounded(self, box: Rect, radius: float, ink: Ink) -> None:
        pass

    def line(self, start: Pixel, end: Pixel, ink: Ink) -> None:
        pass

    def circle(self, center: Pixel, radius: float, ink: Ink) -> None:
        pass

    def dots(self, centers: Sequence[Pixel], radius: float, color: int) -> None:
        pass

    def paths(
        self, loops: Iterable[Sequence[Pixel]], ink: Ink, closed: bool = True, smooth: bool = True
    ) -> None:
        pass

    def outlines(
        self, outlines: Outlines, origin: Pixel, zoom: Pixel, color: int, tint: float
    ) -> None:
        pass
