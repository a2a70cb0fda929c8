"""Choosing a file to open or to write. pyglet has no dialog of its own."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.document.errors import InputError
from app.formats.atomic import reason
from app.render.painter import Ink
from app.render.pixels import Rect
from app.render.text import BODY, SMALL, text_width, wrap
from app.ui.popups.dialog import BUTTON_HEIGHT, Dialog
from app.ui.popups.entries import Entry, EntryList
from app.ui.popups.question import Choice, Question
from app.ui.session import Session
from app.ui.widgets.controls import button
from app.ui.widgets.gui import Gui
from app.ui.widgets.text_field import text_field


class FileDialog(Dialog):
    def __init__(
        self,
        session: Session,
        verb: str,
        folder: Path,
        chosen: Callable[[Path], None],
        suggestion: str = "",
    ) -> None:
        """With a `suggestion` the file will be written, and gets the suggestion's suffix."""
        super().__init__(session)
        self._verb, self._chosen, self._name = verb, chosen, suggestion
        self._suffix = Path(suggestion).suffix
        self._list = EntryList(lambda action: action())
        self._folder, self.error = folder, ""
        self._enter(folder)

    def key(self, key: str) -> bool:
        if not self._list.key(key) and key == "enter":
            self._accept()
        return key in ("enter", "up", "down")

    def draw(self, gui: Gui) -> None:
        painter, theme = gui.painter, gui.theme
        room = self.frame(gui, self._verb, 580, 500, dismissible=False)
        left, top, right, bottom = room
        field = Rect(left, bottom - BUTTON_HEIGHT - 46, right, bottom - BUTTON_HEIGHT - 14)
        placeholder = "Pick a file above, or type its name or path"
        text_field(
            gui, "file-name", field, self._name, self._typed, "", BODY, placeholder, live=True
        )
        self.buttons(gui, room, [("Cancel", self.close), (self._verb, self._accept)])
        button(
            gui,
            "up",
            Rect(left, top, left + 48, top + 28),
            "Up",
            partial(self._enter, self._folder.parent),
        )
        button(
            gui,
            "home",
            Rect(left + 54, top, left + 116, top + 28),
            "Home",
            partial(self._enter, Path.home()),
        )
        path = str(self._folder)
        while text_width(path, SMALL) > room.width - 128 and len(path) > 4:
            path = "…" + path[4:]
        painter.text(path, left + 128, top + 14, SMALL, theme.muted)

        errors = wrap(self.error, SMALL, room.width)[:3] if self.error else ()
        listing = Rect(left, top + 38, right, field.top - 10 - 17 * len(errors))
        painter.rounded(listing, 8, Ink(theme.border, 1.0, 1.0))
        self._list.draw(gui, listing.grown(-4), follow_pointer=False)
        for index, line in enumerate(errors):
            painter.text(line, left, listing.bottom + 13 + 17 * index, SMALL, theme.wrong)

    def _typed(self, name: str) -> None:
        self._name, self.error, self._list.current = name, "", None

    def _enter(self, folder: Path) -> None:
        self.session.focus_request = "file-name"
        try:
            with os.scandir(folder) as listing:
                found = [(not e.is_dir(), e.name) for e in listing if not e.name.startswith(".")]
        except OSError as error:
            self.error = f"{folder}: {reason(error)}"
            return
        self._folder, self.error = folder, ""
        self._list.show(
            [
                Entry(name, partial(self._pick, name))
                if is_file
                else Entry(name + os.sep, partial(self._enter, folder / name), "folder")
                for is_file, name in sorted(
                    found, key=lambda entry: (entry[0], entry[1].casefold())
                )
                if not is_file or name.lower().endswith(self._suffix)
            ]
        )

    def _pick(self, name: str) -> None:
        self._name = name
        self._accept()

    def _accept(self) -> None:
        name = self._name.strip()
        self.session.focus_request = "file-name"
        if not name:
            return
        try:
            path = self._folder / Path(name).expanduser()
            if path.is_dir():
                self._name = f"scene{self._suffix}" if self._suffix else ""
                self._enter(path.resolve())
                return
            if not path.name.lower().endswith(self._suffix):
                path = path.with_name(path.name + self._suffix)
            replaces = bool(self._suffix) and path.exists()
        except (OSError, RuntimeError, ValueError) as error:
            self.error = f"{name}: {reason(error)}"
            return
        if replaces:
            back = Choice("Cancel", partial(setattr, self.session, "popup", self))
            choices = [back, Choice("Replace", partial(self._finish, path))]
            text = f"A file of that name is already in {path.parent}."
            self.session.popup = Question(self.session, f"Replace {path.name}?", text, choices)
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.close()
        try:
            self._chosen(path)
        except InputError as error:
            self.error, self.session.popup = str(error), self
