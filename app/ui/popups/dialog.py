"""What all dialogs share: a dimmed window, a card with a title, and a row of buttons."""

from collections.abc import Sequence

from app.render.painter import Font
from app.render.pixels import Rect
from app.render.text import elide
from app.ui.session import Session
from app.ui.widgets.controls import button, card, width_for
from app.ui.widgets.gui import Action, Gui

TITLE_FONT = Font("bold", 16)
PADDING = 22
BUTTON_HEIGHT = 32


class Dialog:
    def __init__(self, session: Session) -> None:
        self.session = session

    def close(self) -> None:
        if self.session.popups.current is self:  # type: ignore[comparison-overlap]
            self.session.popups.close()

    def close_and_run(self, action: Action | None) -> None:
        """In this order, since the action may open another popup."""
        self.close()
        if action:
            action()

    def key(self, key: str) -> bool:
        return False

    def frame(
        self, gui: Gui, title: str, width: float, height: float, dismissible: bool = True
    ) -> Rect:
        """Draw the card, and return the room under its title."""
        gui.take_over(self.close if dismissible else None)
        gui.painter.fill(gui.window, 0x000000, 0.32)
        width, height = min(width, gui.window.width - 16), min(height, gui.window.height - 16)
        left, top = (
            round((gui.window.width - width) / 2),
            round((gui.window.height - height) * 0.42),
        )
        box = Rect(left, top, left + width, top + height)
        card(gui, box, 12)
        gui.block("dialog", box)
        inner = box.grown(-PADDING)
        title = elide(title, TITLE_FONT, inner.width)
        gui.painter.text(title, inner.left, inner.top + 8, TITLE_FONT, gui.theme.ink)
        return inner._replace(top=inner.top + 32)

    def buttons(self, gui: Gui, room: Rect, choices: Sequence[tuple[str, Action]]) -> None:
        """Along the bottom right. The last is the one that Enter presses."""
        widths = [max(80, width_for(label)) for label, _ in choices]
        left = room.right - sum(widths) - 8 * (len(widths) - 1)
        for (label, click), width in zip(choices, widths, strict=True):
            box = Rect(left, room.bottom - BUTTON_HEIGHT, left + width, room.bottom)
            button(
                gui,
                f"dialog:{label}",
                box,
                label,
                click,
                "primary" if label == choices[-1][0] else "outline",
            )
            left += width + 8
