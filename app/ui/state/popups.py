"""The menu or dialog that is open, and the field that is waiting for the keyboard."""

from typing import Protocol

from app.ui.widgets.gui import Gui


class Popup(Protocol):
    def draw(self, gui: Gui) -> None: ...
    def key(self, key: str) -> bool:
        """Whether it used the key. Esc closes a popup that does not."""


class Popups:
    def __init__(self) -> None:
        self.current: Popup | None = None
        self.focus_request: str | None = None
        """The ID of a field that should take the keyboard when it is next drawn."""

    def open(self, popup: Popup) -> None:
        """In place of the one that is open."""
        self.current = popup

    def close(self) -> None:
        self.current = self.focus_request = None

    def request_focus(self, field: str | None) -> None:
        self.focus_request = field
