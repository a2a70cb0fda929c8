"""Making worksheets: the topic, the class, and the seed."""

from functools import partial
from pathlib import Path

from app.document.errors import InputError
from app.explain.numbers import counted
from app.formats.write.options import Progress
from app.render.pixels import Rect
from app.render.text import BODY, SMALL, elide, wrap
from app.ui.actions.saving import working_folder
from app.ui.popups.dialog import Dialog
from app.ui.popups.file_dialog import FileDialog
from app.ui.session import Session
from app.ui.state.tasks import Needs
from app.ui.widgets.controls import button, segmented
from app.ui.widgets.gui import Gui
from app.ui.widgets.text_field import text_field
from app.worksheets import printing, sheets
from app.worksheets.class_list import ClassList, read_class_list
from app.worksheets.topics import TOPICS

_ABOUT = "Each student gets a page of four exercises. The key is saved beside the sheets."


class WorksheetDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._topic, self._students, self._seed = "sat", "30", "1"
        self._class: ClassList | None = None

    def key(self, key: str) -> bool:
        if key == "enter":
            self._choose_file()
        return key == "enter"

    def draw(self, gui: Gui) -> None:
        room = self.frame(gui, "Worksheets", 560, 330)
        left, y, right, _ = room
        topics = [
            (_label(name), name == self._topic, partial(setattr, self, "_topic", name))
            for name in TOPICS
        ]
        segmented(gui, "topic", Rect(left, y, right, y + 32), topics)
        for index, line in enumerate(wrap(TOPICS[self._topic].task, SMALL, room.width)[:2]):
            gui.painter.text(line, left, y + 50 + 17 * index, SMALL, gui.theme.muted)
        self._draw_class(gui, Rect(left, y + 90, right, y + 118))
        field = self._row(gui, Rect(left, y + 128, right, y + 156), "Seed")
        text_field(gui, "seed", field, self._seed, partial(setattr, self, "_seed"), live=True)
        hint = "Another number gives other exercises."
        gui.painter.text(hint, field.right + 12, field.center.y, SMALL, gui.theme.muted)
        warnings = list(self._class.warnings()) if self._class else []
        color = gui.theme.wrong if warnings else gui.theme.muted
        for index, line in enumerate(warnings or [_ABOUT]):
            line = elide(line, SMALL, room.width)
            gui.painter.text(line, left, y + 180 + 17 * index, SMALL, color)
        self.buttons(gui, room, [("Cancel", self.close), ("Save…", self._choose_file)])

    def _row(self, gui: Gui, row: Rect, label: str) -> Rect:
        """Returns the place of its field."""
        gui.painter.text(label, row.left, row.center.y, BODY, gui.theme.muted)
        return row._replace(left=row.left + 84, right=row.left + 164)

    def _draw_class(self, gui: Gui, row: Rect) -> None:
        field = self._row(gui, row, "Students")
        if self._class is None:
            count = partial(setattr, self, "_students")
            text_field(gui, "students", field, self._students, count, live=True)
            box = row._replace(left=field.right + 12, right=field.right + 212)
            button(gui, "class-list", box, "Or choose a class list…", self._choose_class)
            return
        text = elide(self._class.summary, BODY, row.right - field.left - 40)
        gui.painter.text(text, field.left, row.center.y, BODY, gui.theme.ink)
        forget, box = partial(setattr, self, "_class", None), row._replace(left=row.right - 28)
        button(gui, "class-list:close", box, "", forget, "quiet", "Leave the names out", "close")

    def _choose_class(self) -> None:
        session = self.session

        def read(path: Path) -> None:
            session.popups.open(self)
            data = session.host.files.contents(path)
            try:
                self._class = read_class_list(data)
            except InputError as error:
                raise error.from_source(path.name) from None

        session.popups.open(FileDialog(session, "Open", working_folder(session), read))

    def _choose_file(self) -> None:
        session, seed = self.session, _whole_number(self._seed, "The seed")
        count = (
            len(self._class.names)
            if self._class
            else _whole_number(self._students, "The number of students")
        )
        sheets.check_class_size(count)
        save = partial(
            _save, session, self._topic, self._class.names if self._class else [""] * count, seed
        )
        folder, name = working_folder(session), f"{self._topic}-sheets.pdf"
        session.popups.open(FileDialog(session, "Save", folder, save, name))


def _save(session: Session, topic: str, students: list[str], seed: int, path: Path) -> None:
    files = session.host.files

    def write(progress: Progress) -> Path:
        worksheets = sheets.deal(topic, students, seed)
        pages, key = printing.sheets_pdf(worksheets, progress), printing.key_pdf(worksheets)
        files.write(path, pages)
        return files.write_new(path.parent, f"{path.stem}-key", ".pdf", key)

    def tell(key: Path) -> None:
        session.notices.say(
            f"Saved {counted(len(students), 'sheet')} as {path}, and the key as {key.name}"
        )

    session.tasks.run("Making worksheets", write, tell, Needs.NOTHING, must_finish=True)


def _label(topic: str) -> str:
    return topic.upper() if len(topic) == 3 else topic.capitalize()


def _whole_number(text: str, what: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 19):
        raise InputError(f"{what} must be a whole number.")
    return int(text)
