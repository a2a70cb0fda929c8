"""Choosing a file to open or to write, or a folder. pyglet has no dialog of its own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.document.errors import InputError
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
    _placeholder = "Pick a file above, or type its name or path"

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
        self._verb, self._name = verb, suggestion
        self._title, self._about = verb, ""
        self.chosen, self.suggestion = chosen, suggestion
        """For a host that has a file picker of its own, and does not show this one."""
        self._files = session.host.files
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
        room = self.frame(gui, self._title, 580, 500, dismissible=False)
        left, top, right, bottom = room
        field = Rect(left, bottom - BUTTON_HEIGHT - 46, right, bottom - BUTTON_HEIGHT - 14)
        text_field(
            gui, "file-name", field, self._name, self._typed, "", BODY, self._placeholder, live=True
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
            partial(self._enter, self._files.home()),
        )
        path = str(self._folder)
        while text_width(path, SMALL) > room.width - 128 and len(path) > 4:
            path = "…" + path[4:]
        painter.text(path, left + 128, top + 14, SMALL, theme.muted)

        note, color = (self.error, theme.wrong) if self.error else (self._about, theme.muted)
        lines = wrap(note, SMALL, room.width)[:3] if note else ()
        listing = Rect(left, top + 38, right, field.top - 10 - 17 * len(lines))
        painter.rounded(listing, 8, Ink(theme.border, 1.0, 1.0))
        self._list.draw(gui, listing.grown(-4), follow_pointer=False)
        for index, line in enumerate(lines):
            painter.text(line, left, listing.bottom + 13 + 17 * index, SMALL, color)

    def _typed(self, name: str) -> None:
        self._name, self.error = name, ""
        self._list.point_at(None)

    def _enter(self, folder: Path) -> None:
        self.session.popups.request_focus("file-name")
        try:
            found = self._files.listing(folder)
        except InputError as error:
            self.error = str(error)
            return
        self._folder, self.error = folder, ""
        found.sort(key=lambda entry: (not entry.is_folder, entry.name.casefold()))
        drives = self._files.drives() if folder == folder.parent else []
        self._list.show(
            [Entry(str(d), partial(self._enter, d), "drive") for d in drives if d != folder]
            + [
                Entry(name + self._files.separator, partial(self._enter, folder / name), "folder")
                if is_folder
                else Entry(name, partial(self._pick, name))
                for name, is_folder in found
                if is_folder or self._offers(name)
            ]
        )

    def _offers(self, file: str) -> bool:
        return file.lower().endswith(self._suffix)

    def _pick(self, name: str) -> None:
        self._name = name
        self._accept()

    def _accept(self) -> None:
        name = self._name.strip()
        self.session.popups.request_focus("file-name")
        if not name:
            return
        try:
            path, is_folder, exists = self._files.locate(self._folder, name)
            if not is_folder and not path.name.lower().endswith(self._suffix):
                path, _, exists = self._files.locate(self._folder, f"{path}{self._suffix}")
        except InputError as error:
            self.error = str(error)
            return
        if is_folder:
            self._name = f"scene{self._suffix}" if self._suffix else ""
            self._enter(path)
        elif exists and self._suffix:
            back = Choice("Cancel", self._reopen)
            choices = [back, Choice("Replace", partial(self._finish, path))]
            text = f"A file of that name is already in {path.parent}."
            self.session.popups.open(Question(self.session, f"Replace {path.name}?", text, choices))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.close()
        try:
            self.chosen(path)
        except InputError as error:
            self.error = str(error)
            self._reopen()

    def _reopen(self) -> None:
        self.session.popups.open(self)
        self.session.popups.request_focus("file-name")


class FolderDialog(FileDialog):
    """Chooses the folder on show, or the one that is typed."""

    _placeholder = "Open the folder above, or type its path"

    def __init__(
        self, session: Session, title: str, about: str, folder: Path, chosen: Callable[[Path], None]
    ) -> None:
        super().__init__(session, "Choose", folder, chosen)
        self._title, self._about = title, about

    def _offers(self, file: str) -> bool:
        return False

    def _accept(self) -> None:
        self.session.popups.request_focus("file-name")
        try:
            found = self._files.locate(self._folder, self._name.strip())
        except InputError as error:
            self.error = str(error)
            return
        if found.is_folder:
            self._finish(found.path)
        else:
            self.error = f"There is no folder {found.path}."
