"""A list to choose from with the pointer or the arrow keys: the body of menus and dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from app.render.painter import Font, Ink
from app.render.pixels import Pixel, Rect
from app.render.text import HEADING, SMALL, elide, text_width, wrap
from app.render.theme import blend
from app.ui.widgets.controls import LABEL
from app.ui.widgets.gui import Action, Gui, Hotspot
from app.ui.widgets.scrolling import Scroller

ROW = 26
RULE = 9
TWO_LINES = Font("regular", 9.5)


class Entry(NamedTuple):
    title: str
    run: Action | None
    """None when it cannot be chosen now."""
    aside: str = ""
    checked: bool = False
    starts_group: bool = False
    heading: bool = False
    """It is the title of the entries under it."""


def height_of(entries: Sequence[Entry]) -> int:
    return sum(ROW + RULE * entry.starts_group for entry in entries)


def column_height(entries: Sequence[Entry], split: int) -> int:
    """Of the taller column. The second starts a group, and needs no rule above it."""
    return max(height_of(entries[:split]), height_of(entries[split:]) - RULE)


class EntryList:
    def __init__(self, choose: Callable[[Action], object]) -> None:
        self._choose = choose
        self._scroller = Scroller("entries")
        self.entries: Sequence[Entry] = ()
        self.current: int | None = None
        self._moved_by_key = False

    def show(self, entries: Sequence[Entry], current: int | None = None) -> None:
        self.entries, self.current, self._scroller.offset = entries, current, 0

    def point_at(self, index: int | None) -> None:
        self.current = index

    def key(self, key: str) -> bool:
        usable = [index for index, entry in enumerate(self.entries) if entry.run]
        if key in ("up", "down") and usable:
            step = 1 if key == "down" else -1
            position = usable.index(self.current) if self.current in usable else min(0, -step)
            self.current, self._moved_by_key = usable[(position + step) % len(usable)], True
            return True
        current = self.entries[self.current] if self.current is not None and usable else None
        if key == "enter" and current and current.run:
            self._choose(current.run)
            return True
        return False

    def draw(
        self, gui: Gui, view: Rect, follow_pointer: bool = True, split: int | None = None
    ) -> None:
        """With a `split`, the entries from that index on stand in a second column."""
        split = split or len(self.entries)
        height = column_height(self.entries, split)
        if self._moved_by_key and self.current is not None:
            above = self.entries[split if self.current >= split else 0 : self.current + 1]
            bottom = view.top + height_of(above) - self._scroller.offset
            self._scroller.reveal(Rect(0, bottom - ROW, 0, bottom), view)
            self._scroller.offset = max(0, min(self._scroller.offset, height - view.height))
            self._moved_by_key = False
        gui.block("entries", view, self._scroller.wheel)
        width = view.width / (2 if split < len(self.entries) else 1)
        left, y = view.left, view.top - self._scroller.offset
        with gui.clipped(view):
            for index, entry in enumerate(self.entries):
                if index == split:
                    left, y = left + width, view.top - self._scroller.offset - RULE
                y += ROW + RULE * entry.starts_group
                if view.top < y < view.bottom + ROW + RULE:
                    self._row(gui, index, Rect(left, y - ROW, left + width, y), follow_pointer)
        self._scroller.finish(gui, view, height)

    def _row(self, gui: Gui, index: int, row: Rect, follow_pointer: bool) -> None:
        entry, painter, theme, y = self.entries[index], gui.painter, gui.theme, row.center.y
        if entry.starts_group:
            painter.rule(Pixel(row.left, row.top - 5), Pixel(row.right, row.top - 5), theme.border)
        if entry.heading:
            title = elide(entry.title.upper(), HEADING, row.width - 36)
            painter.text(title, row.left + 24, y + 2, HEADING, theme.muted)
            return
        click = partial(self._choose, entry.run) if entry.run else None
        hover = partial(self.point_at, index) if follow_pointer else None
        hovered = gui.add(
            Hotspot(f"entry:{entry.title}", row, click, hover=hover, in_tab_order=False)
        )
        if entry.run and (index == self.current or (hovered and not follow_pointer)):
            painter.rounded(row, 6, Ink(theme.raised))
        faded = blend(theme.muted, theme.panel, 0.35)
        if entry.checked:
            painter.text("✓", row.left + 7, y, SMALL, theme.ink)
        aside = _draw_aside(gui, entry, row)
        title = elide(entry.title, LABEL, row.width - aside - 44)
        painter.text(title, row.left + 24, y, LABEL, theme.ink if entry.run else faded)


def _draw_aside(gui: Gui, entry: Entry, row: Rect) -> float:
    """Returns its width. It takes two lines rather than crowd out a short title."""
    room = row.width - 45 - min(text_width(entry.title, LABEL), row.width * 0.4)
    font = SMALL if text_width(entry.aside, SMALL) <= room else TWO_LINES
    first, *rest = wrap(entry.aside, font, room) or [""]
    lines = {-5: first, 5: elide(" ".join(rest), font, room)} if rest else {0: first}
    return max(
        gui.painter.text(line, row.right - 12, row.center.y + down, font, gui.theme.muted, "right")
        for down, line in lines.items()
    )
