"""The controls that lie on the canvas: overlay chips, and the dial of the free axis."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from app.document.scene import Overlay
from app.document.shaping import direction_of
from app.render.painter import Ink
from app.render.pixels import Pixel, Rect
from app.render.text import MONO_SMALL, SMALL
from app.ui.actions import viewing
from app.ui.commands import COMMANDS, bound
from app.ui.session import Session
from app.ui.widgets.controls import button, width_for
from app.ui.widgets.gui import Gui, Hotspot

CHIP_HEIGHT = 26
DIAL_RADIUS = 40
PRESENTING_DIAL_RADIUS = 24


class Chip(NamedTuple):
    id: str
    label: str
    on: bool
    run: Callable[[Session], object] | None
    tooltip: str


@lru_cache(maxsize=32)
def _chip(name: str, label: str, about: str, on: bool, usable: bool) -> Chip:
    """The same object for as long as it looks the same, so that it need not be drawn again."""
    command = COMMANDS[name]
    tooltip = f"{about}  ({command.shortcut})" if about else command.tooltip
    run = command.run if usable else None
    return Chip(f"chip:{name}", label or command.title, on, run, tooltip)


def chips(session: Session) -> list[Chip]:
    def of(name: str, label: str = "", about: str = "") -> Chip:
        command = COMMANDS[name]
        on, usable = bool(command.checked(session)), command.can_run(session)
        return _chip(name, label, about, on, usable)

    if session.toolbox.tool == "regular":
        return [
            Chip("fewer-sides", "−", False, lambda s: s.toolbox.add_sides(-1), "Fewer sides"),
            of("place", f"{session.toolbox.sides} sides")._replace(id="sides", on=True),
            Chip("more-sides", "+", False, lambda s: s.toolbox.add_sides(1), "More sides"),
        ]
    found = []
    if session.is_trying and not session.presenting:
        found.append(of("close-lesson", "‹ Back to the editor"))
    if session.classroom.answers_hidden:
        found.append(of("answers_hidden", "Answers hidden"))
    if not session.presenting:
        switches, offers = session.story.analysis.question.switches, session.scene.scope.offers
        found += [of(one.overlay, about=one.about) for one in switches if offers(one.overlay)]
    if session.timeline and session.timeline.index >= 0:
        found += [of("trail"), of("follow", "Follow")]
    elif bound(session, "resume"):
        found.insert(0, of("resume", "‹ Back to the recording"))
    return found


@lru_cache(maxsize=4)
def place_chips(labels: tuple[str, ...], canvas: Rect) -> list[Rect]:
    boxes, x, y = [], canvas.left + 12, canvas.top + 10
    for label in labels:
        width = width_for(label, SMALL) - (6 if canvas.width < 640 else 0)
        if x + width > canvas.right - 8:
            x, y = canvas.left + 12, y + CHIP_HEIGHT + 4
        boxes.append(Rect(x, y, x + width, y + CHIP_HEIGHT))
        x += width + 5
    return boxes


def draw_chips(gui: Gui, session: Session, found: Sequence[Chip], boxes: Sequence[Rect]) -> None:
    for chip, box in zip(found, boxes, strict=True):
        button(
            gui,
            chip.id,
            box,
            chip.label,
            chip.run and partial(chip.run, session),
            "chip on" if chip.on else "chip",
            chip.tooltip,
        )


def dial_box(session: Session, canvas: Rect, top: float) -> Rect | None:
    if Overlay.FREE_AXIS not in session.scene.overlays or session.scene.focus is None:
        return None
    radius = PRESENTING_DIAL_RADIUS if session.presenting else DIAL_RADIUS
    center = Pixel(canvas.right - radius * 1.55, top + radius * 1.4)
    return Rect.centered(center, radius * 1.25)


def draw_dial(gui: Gui, session: Session, box: Rect) -> None:
    painter, theme, center, camera = gui.painter, gui.theme, box.center, session.camera

    def turn(at: Pixel) -> None:
        x, y = camera.world_direction(at - center)
        viewing.turn_free_axis(session, round(math.degrees(math.atan2(y, x))))

    def wheel(notches: float) -> None:
        viewing.turn_free_axis(session, round(session.scene.free_axis + notches))

    radius = box.width / 2.5
    tooltip = "Drag to turn the free axis  ([ and ])"
    hovered = gui.add(Hotspot("dial", box, tooltip=tooltip, drag=turn, scroll=wheel))
    painter.circle(center, radius, Ink(theme.panel))
    painter.circle(center, radius, Ink(theme.muted, 0.6, 1.5))
    arm = camera.screen_direction(direction_of(session.scene.free_axis))
    for way in (-1, 1):
        painter.line(
            center + arm * (18 * way), center + arm * (radius * way), Ink(theme.ink, 1.0, 1.6)
        )
    painter.circle(center + arm * radius, radius * (0.225 if hovered else 0.1875), Ink(theme.ink))
    painter.text(f"{session.scene.free_axis:.4g}°", *center, MONO_SMALL, theme.ink, "center")
