"""A drop-down or context menu. One that is too tall for the window gets a second column."""

from collections.abc import Callable, Sequence
from functools import partial

from app.render.pixels import Pixel, Rect
from app.render.text import SMALL, text_width
from app.ui.popups.dialog import Dialog
from app.ui.popups.entries import Entry, EntryList, column_height, height_of
from app.ui.session import Session
from app.ui.widgets.controls import LABEL, card, kept_inside
from app.ui.widgets.gui import Gui


class Menu(Dialog):
    def __init__(
        self,
        session: Session,
        entries: Sequence[Entry],
        at: Pixel,
        title: str = "",
        sideways: Callable[[int], None] | None = None,
        within: Rect | None = None,
    ) -> None:
        """`sideways` opens the neighbouring menu of the menu bar. It stays `within` that part."""
        super().__init__(session)
        self.title, self.at, self._sideways = title, at, sideways
        self._within = within
        self._list = EntryList(self.close_and_run)
        self._list.show(entries)
        widths = (text_width(e.title, LABEL) + text_width(e.aside, SMALL) for e in entries[:500])
        self._width = round(min(460, max(widths, default=0) + 66))

    def key(self, key: str) -> bool:
        if key in ("left", "right") and self._sideways:
            self._sideways(1 if key == "right" else -1)
            return True
        return self._list.key(key)

    def draw(self, gui: Gui) -> None:
        bar = [spot for spot in gui.hotspots if spot.id.startswith("menu:")]
        gui.take_over(self.close)
        gui.hotspots += (spot._replace(in_tab_order=False) for spot in bar)
        area = self._within or gui.window
        left = next((spot.box.left for spot in bar if spot.id == f"menu:{self.title}"), self.at.x)
        room = area.height - (self.at.y + 6 if self.title else 12)
        entries, width = self._list.entries, min(self._width, area.width - 12)
        split = len(entries)
        if height_of(entries) + 12 > room and 2 * width < area.width:
            starts = [index for index, entry in enumerate(entries) if entry.starts_group]
            split = min(starts, key=partial(column_height, entries), default=split)
            width *= 2 if starts else 1
        height = min(column_height(entries, split) + 12, room)
        box = kept_inside(Rect(left, self.at.y, left + width, self.at.y + height), area)
        card(gui, box)
        gui.block("menu", box)
        self._list.draw(gui, box.grown(-6), split=split)
