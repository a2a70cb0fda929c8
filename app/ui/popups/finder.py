"""Find anything by typing a part of its name."""

from collections.abc import Sequence

from app.render.text import BODY
from app.ui.popups.dialog import Dialog
from app.ui.popups.entries import Entry, EntryList
from app.ui.session import Session
from app.ui.widgets.gui import Gui
from app.ui.widgets.text_field import text_field


class Finder(Dialog):
    def __init__(self, session: Session, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(session)
        self._title = title
        self._all = [entry._replace(starts_group=False) for entry in entries if entry.run]
        self._list = EntryList(self.close_and_run)
        self._search("")
        session.popups.request_focus("finder")

    def key(self, key: str) -> bool:
        return self._list.key(key) or key == "enter"

    def draw(self, gui: Gui) -> None:
        room = self.frame(gui, self._title, 500, 440)
        field = room._replace(bottom=room.top + 32)
        text_field(
            gui, "finder", field, self._query, self._search, "", BODY, "Type to search", live=True
        )
        self._list.draw(gui, room._replace(top=field.bottom + 10))
        if not self._list.entries:
            gui.painter.text(
                "Nothing matches.", room.left + 9, field.bottom + 24, BODY, gui.theme.muted
            )

    def _search(self, query: str) -> None:
        self._query, words = query, query.casefold().split()
        found = [
            e for e in self._all if all(word in f"{e.title} {e.aside}".casefold() for word in words)
        ]

        def closeness(entry: Entry) -> tuple[bool, bool]:
            title = entry.title.casefold()
            return title.startswith(query.casefold()), all(word in title for word in words)

        self._list.show(sorted(found, key=closeness, reverse=True), 0)
