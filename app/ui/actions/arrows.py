"""The arrow keys, which nudge, step or pan, depending on what is going on."""

from app.render.pixels import Pixel
from app.ui.actions import editing, teaching, viewing
from app.ui.session import Session

NUDGE_CELLS = 1 / 8
PAN_PIXELS = 60


def press(session: Session, direction: Pixel, far: bool) -> None:
    turn = teaching.advance if direction.x + direction.y > 0 else teaching.retreat
    if session.presenting and not far:
        turn(session)  # Clickers send either pair of arrows, and a drag leaves its shape selected.
    elif session.editor.selected_count:
        editing.nudge(session, direction, 1 if far else NUDGE_CELLS)
    elif direction.x and session.scene.step is not None and not far:
        turn(session)
    else:
        viewing.pan(session, direction * -PAN_PIXELS)
