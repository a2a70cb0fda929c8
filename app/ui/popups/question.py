"""A question with a few answers."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.render.text import BODY, wrap
from app.ui.popups.dialog import PADDING, Dialog
from app.ui.session import Session
from app.ui.widgets.gui import Action, Gui

WIDTH = 440


class Choice(NamedTuple):
    label: str
    action: Action | None = None


class Question(Dialog):
    def __init__(self, session: Session, title: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(session)
        self.title, self._text, self._choices = title, text, choices

    def key(self, key: str) -> bool:
        if key == "enter":
            self.close_and_run(self._choices[-1].action)
        return key == "enter"

    def draw(self, gui: Gui) -> None:
        lines = wrap(self._text, BODY, WIDTH - 2 * PADDING)
        room = self.frame(gui, self.title, WIDTH, 124 + 20 * len(lines), dismissible=False)
        for index, line in enumerate(lines):
            gui.painter.text(line, room.left, room.top + 8 + 20 * index, BODY, gui.theme.muted)
        self.buttons(
            gui, room, [(c.label, partial(self.close_and_run, c.action)) for c in self._choices]
        )
