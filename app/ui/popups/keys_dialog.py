"""The keys and pointer gestures, at a glance."""

from collections.abc import Mapping, Sequence

from app.render.pixels import Rect
from app.render.text import HEADING, MONO_SMALL, SMALL, elide
from app.ui.popups.dialog import Dialog
from app.ui.session import Session
from app.ui.widgets.controls import button
from app.ui.widgets.gui import Gui
from app.ui.widgets.scrolling import Scroller

ROW = 20
COLUMN = 270


class KeysDialog(Dialog):
    def __init__(self, session: Session, groups: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        super().__init__(session)
        self._groups = {title: rows for title, rows in groups.items() if rows}
        self._scroller = Scroller("keys")

    def key(self, key: str) -> bool:
        if key in ("?", "enter", "f1"):
            self.close()
        self._scroller.wheel({"up": 1, "down": -1, "pageup": 6, "pagedown": -6}.get(key, 0))
        return key != "escape"

    def draw(self, gui: Gui) -> None:
        painter, theme = gui.painter, gui.theme
        room = self.frame(gui, "Keys", 4 * COLUMN + 44, 660)
        corner = Rect(room.right - 26, room.top - 38, room.right + 2, room.top - 10)
        button(gui, "dialog:Close", corner, "", self.close, "quiet", "Close (Esc)", "close")
        gui.block("keys", room, self._scroller.wheel)
        count = max(1, int(room.width // COLUMN))
        width, heights = room.width / count, [0.0] * count
        with gui.clipped(room):
            for title, rows in self._groups.items():
                column = heights.index(min(heights))
                left, y = (
                    room.left + column * width,
                    room.top + heights[column] - self._scroller.offset,
                )
                painter.text(title.upper(), left, y + 10, HEADING, theme.muted)
                for index, (what, keys) in enumerate(rows, start=1):
                    line = y + 12 + ROW * index
                    used = painter.text(
                        keys, left + width - 26, line, MONO_SMALL, theme.first, "right"
                    )
                    painter.text(
                        elide(what, SMALL, width - used - 32), left, line, SMALL, theme.ink
                    )
                heights[column] += ROW * len(rows) + 36
        self._scroller.finish(gui, room, max(heights))
