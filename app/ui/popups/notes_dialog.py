"""Writing the notes that are saved with a scene."""

from dataclasses import replace

from app.render.text import BODY, SMALL, wrap
from app.ui.popups.dialog import Dialog
from app.ui.session import Session
from app.ui.widgets.gui import Gui
from app.ui.widgets.text_field import text_field

PREVIEW_LINES = 7


class NotesDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._notes = session.scene.notes
        session.popups.request_focus("notes")

    def key(self, key: str) -> bool:
        if key == "enter":
            self._keep()
        return key == "enter"

    def draw(self, gui: Gui) -> None:
        room = self.frame(gui, "Notes", 560, 330, dismissible=False)
        field = room._replace(bottom=room.top + 32)
        placeholder = "What this scene shows"
        text_field(gui, "notes", field, self._notes, self._typed, "", BODY, placeholder, True, True)
        for index, line in enumerate(wrap(self._notes, BODY, room.width - 18)[-PREVIEW_LINES:]):
            gui.painter.text(
                line, room.left + 9, field.bottom + 22 + 20 * index, BODY, gui.theme.muted
            )
        gui.painter.text(
            "Shift+Enter starts a new line.", room.left, room.bottom - 16, SMALL, gui.theme.muted
        )
        self.buttons(gui, room, [("Cancel", self.close), ("Keep", self._keep)])

    def _typed(self, notes: str) -> None:
        self._notes = notes

    def _keep(self) -> None:
        self.session.editor.change(replace(self.session.scene, notes=self._notes))
        self.close()
