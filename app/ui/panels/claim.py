"""The field for the answer of the user's engine, and what is said about that answer."""

from functools import partial

from app.document.claims import Asked, claim_text
from app.explain.blocks import Section
from app.render.sheet import Sheet
from app.ui.actions import focus
from app.ui.session import Session
from app.ui.widgets.gui import Gui
from app.ui.widgets.text_field import text_field


def draw_claim(gui: Gui, session: Session, sheet: Sheet, section: Section | None) -> None:
    sheet.begin("Your engine's answer", section.aside if section else "")
    claim, asked = session.scene.claim, Asked.of(session.scene)
    text = claim_text(claim, asked) if claim else ""
    enter = partial(focus.set_claim, session)
    text_field(gui, "claim", sheet.take(28), text, enter, placeholder=asked.takes)
    sheet.y += 4
    for block in section.blocks[1:] if section else ():
        sheet.block(block)
