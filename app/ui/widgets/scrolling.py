"""A box that shows part of something taller."""

from app.render.painter import Ink
from app.render.pixels import Pixel, Rect
from app.ui.widgets.gui import Gui, Hotspot

WHEEL_PIXELS = 48


class Scroller:
    def __init__(self, name: str) -> None:
        self._name = name
        self.offset = 0.0
        self._most = 0.0

    def wheel(self, notches: float) -> None:
        self._go_to(self.offset - notches * WHEEL_PIXELS)

    def reveal(self, box: Rect, view: Rect) -> None:
        self.offset += min(0, box.top - 8 - view.top) + max(0, box.bottom + 8 - view.bottom)

    def finish(self, gui: Gui, view: Rect, height: float) -> None:
        """Call after drawing content of this height. It draws the bar."""
        self._most = max(0.0, height - view.height)
        self._go_to(self.offset)
        if not self._most:
            return
        length = max(28.0, view.height**2 / height)
        travel = max(1.0, view.height - length)

        def drag(at: Pixel) -> None:
            self._go_to((at.y - view.top - length / 2) / travel * self._most)

        hovered = gui.add(
            Hotspot(f"{self._name}:bar", view._replace(left=view.right - 9), drag=drag)
        )
        top = view.top + travel * self.offset / self._most
        thumb = Rect(view.right - 7, top + 3, view.right - 3, top + length - 3)
        gui.painter.rounded(thumb, 2, Ink(gui.theme.muted, 0.8 if hovered else 0.45))

    def _go_to(self, offset: float) -> None:
        self.offset = round(max(0.0, min(self._most, offset)))
