"""What the user has asked of the inspector."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.document.scene import Item, Scene

if TYPE_CHECKING:
    from app.ui.state.pasting import PasteReport


class Inspection:
    def __init__(self) -> None:
        self.visible = True
        self.pair_held = False
        """The pair in focus stays, rather than following the selection."""
        self.asking_claim = False
        """The field for the engine's answer is on show."""
        self.paste: PasteReport | None = None
        self._landing: tuple[tuple[Item, ...], str] | None = None
        self.hovered_row: int | None = None
        """The row of the working that is under the pointer or has the keyboard."""

    def show(self) -> None:
        self.visible = True

    def toggle(self) -> None:
        self.visible = not self.visible

    def hold_pair(self, on: bool) -> None:
        self.pair_held = on

    def ask_for_claim(self, on: bool) -> None:
        self.asking_claim = on

    def report_paste(self, report: PasteReport | None) -> None:
        self.paste = report

    def report_landing(self, scene: Scene, sentence: str) -> None:
        """A push has left its shape inside a third one."""
        self._landing = scene.items, sentence

    def landing_in(self, scene: Scene) -> str:
        """It holds for as long as the shapes are as the push left them."""
        return self._landing[1] if self._landing and self._landing[0] is scene.items else ""

    def hover(self, row: int | None) -> None:
        self.hovered_row = row

    def forget_document(self) -> None:
        self.pair_held = self.asking_claim = False
        self.paste = None
