"""Where each part of the window goes."""

from typing import NamedTuple

from app.render.pixels import Rect
from app.ui.menus import BAR_HEIGHT
from app.ui.session import Session

TOOLBAR_WIDTH = 52
STEP_BAR_HEIGHT = 54
TIMELINE_HEIGHT = 92
SMALLEST = (480, 320)
NARROW = 600
"""In an upright window narrower than this, such as a phone's, the inspector goes below."""
PRESENTING_SIZE = (486, 342)
"""When presenting, the window is laid out as if it were this small, and then enlarged.

At 720 pixels high, that makes body text 28 pixels and the smallest type 22. It turns with the
screen.
"""


class Layout(NamedTuple):
    window: Rect
    canvas: Rect
    step_bar: Rect
    top_bar: Rect | None
    toolbar: Rect | None
    inspector: Rect | None


def magnification_for(session: Session, width: float, height: float) -> float:
    if not session.presenting:
        return 1.0
    filling = min(max(width, height) / PRESENTING_SIZE[0], min(width, height) / PRESENTING_SIZE[1])
    return max(1.0, filling * session.classroom.type_on_slide)


def arrange(session: Session, width: float, height: float) -> Layout:
    width, height = max(width, SMALLEST[0]), max(height, SMALLEST[1])
    left, top = TOOLBAR_WIDTH, BAR_HEIGHT
    panel = 336 if width >= 1100 else 296 if width >= 720 else 260
    right, foot, inspector = width, height, None
    if session.inspection.visible and width < min(NARROW, height):
        foot = round(height * (0.53 if session.course else 0.6))
        inspector = Rect(left, foot, width, height)
    elif session.inspection.visible:
        right = round(width) - panel
        inspector = Rect(right, top, width, height)
    bar = TIMELINE_HEIGHT if session.timeline else STEP_BAR_HEIGHT
    bottom = round(foot) - bar - (12 if right - left < 560 else 0)
    if not session.scene.scope.has_caption:
        bottom = round(foot)
    return Layout(
        window=Rect(0, 0, width, height),
        canvas=Rect(left, top, right, bottom),
        step_bar=Rect(left, bottom, right, foot),
        top_bar=Rect(0, 0, width, top),
        toolbar=Rect(0, top, left, height),
        inspector=inspector,
    )
