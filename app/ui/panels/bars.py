"""The menu bar and the toolbar."""

from functools import partial

from app.render.painter import Font, Ink
from app.render.pixels import Pixel, Rect
from app.render.text import BODY, elide, text_width
from app.ui import menus
from app.ui.commands import COMMANDS, GROUPS, bound
from app.ui.layout import NARROW
from app.ui.session import Session
from app.ui.widgets.controls import Style, button, focus_ring, width_for
from app.ui.widgets.gui import Gui, Hotspot
from geometry.lazy import lazily

with lazily():
    from app.ui.popups.menu import Menu

TOOLBAR = (
    ("select", "hand", "snap", "solid"),
    ("segment", "point"),
    ("polygon", "regular"),
    ("box",),
    ("circle", "capsule"),
    ("ray", "motion"),
    ("text",),
    ("arrow",),
    ("pen",),
)
"""Each button, with the commands that are folded under it."""
FOLD_WIDTH = 12


def command_button(
    gui: Gui,
    session: Session,
    name: str,
    box: Rect,
    label: str = "",
    style: Style = "outline",
    icon: str = "",
) -> None:
    button(gui, name, box, label, bound(session, name), style, COMMANDS[name].tooltip, icon)


def document_title(session: Session) -> str:
    if session.course:
        return session.course.lesson.title
    return session.editor.document.name + (" •" if session.editor.document.unsaved else "")


def draw_top_bar(gui: Gui, session: Session, box: Rect) -> None:
    state = document_title(session), session.popups.current
    gui.cached_panel("top-bar", box, state, lambda: _draw_top_bar(gui, session, box))


def draw_toolbar(gui: Gui, session: Session, box: Rect) -> None:
    state = session.toolbox.tool, _unusual_modes(session)
    gui.cached_panel("toolbar", box, state, lambda: _draw_toolbar(gui, session, box))


def _draw_top_bar(gui: Gui, session: Session, box: Rect) -> None:
    painter, theme, y = gui.painter, gui.theme, box.center.y
    painter.fill(box, theme.panel)
    painter.rule(Pixel(0, box.bottom - 1), Pixel(box.right, box.bottom - 1), theme.border)
    gui.block("top-bar", box)
    is_narrow = box.width < NARROW  # Then the name makes way for Present.
    if not is_narrow:
        painter.text("sepaxis", 16, y, Font("bold", 15), theme.ink)

    opened = session.popups.current.title if isinstance(session.popups.current, Menu) else ""
    for title, spot in (menus.title_boxes(4) if is_narrow else menus.title_boxes()).items():
        show = partial(menus.open_menu, session, GROUPS, title)
        click = show if title != opened else session.popups.close
        hover = show if opened and title != opened else None
        if gui.add(Hotspot(f"menu:{title}", spot, click, hover=hover)) or title == opened:
            painter.rounded(spot, 6, Ink(theme.raised))
        painter.text(title, *spot.center, BODY, theme.ink, "center")
        focus_ring(gui, f"menu:{title}", spot, 6)

    left, right = spot.right + 6, box.right - (8 if is_narrow else 14)
    buttons: list[tuple[str, str, Style]] = [
        ("present", "Present", "primary"),
        ("screenshot", "Screenshot", "outline"),
    ]
    for name, label, style in buttons:
        width = width_for(label) + 12
        if right - width > left + (90 if name == "screenshot" else 0):
            command_button(
                gui, session, name, Rect(right - width, 8, right, box.bottom - 8), label, style
            )
            right -= width + 8
    mark = " •" if document_title(session).endswith(" •") else ""
    title = elide(document_title(session).removesuffix(mark), BODY, right - left - 20) + mark
    middle = max(box.center.x, left + text_width(title, BODY) / 2)
    if title.removesuffix(mark).strip("…"):  # A lone ellipsis would look like a menu.
        painter.text(title, middle, y, BODY, theme.muted, "center")


def _draw_toolbar(gui: Gui, session: Session, box: Rect) -> None:
    gui.painter.fill(box, gui.theme.panel)
    gui.painter.rule(
        Pixel(box.right - 1, box.top), Pixel(box.right - 1, box.bottom), gui.theme.border
    )
    gui.block("toolbar", box)
    tool, modes = session.toolbox.tool, _unusual_modes(session)
    pitch = min(41, (box.height - 28) // (len(TOOLBAR) + len(modes)))
    y = box.top + 9
    for names in (*TOOLBAR, *((mode,) for mode in modes)):
        if names[0] == "text":
            gui.painter.rule(Pixel(12, y + 3), Pixel(box.right - 13, y + 3), gui.theme.border)
            y += 12
        name = tool if tool in names else names[0]
        style: Style = "chosen" if COMMANDS[name].checked(session) else "quiet"
        spot = Rect(8, y, box.right - 9, y + pitch - 5)
        command_button(gui, session, name, spot, style=style, icon=name)
        if len(names) > 1:
            _draw_fold(gui, session, names, Rect(box.right - FOLD_WIDTH, y, box.right, spot.bottom))
        y += pitch


def _unusual_modes(session: Session) -> list[str]:
    """A mode that changes how a drag behaves gets a button for as long as it does."""
    unusual = {"snap": not session.preferences.snap, "solid": session.toolbox.solid}
    return [name for name, shown in unusual.items() if shown]


def _draw_fold(gui: Gui, session: Session, names: tuple[str, ...], box: Rect) -> None:
    commands, name = [COMMANDS[name] for name in names], f"more:{names[0]}"
    unfold = partial(menus.open_list, session, commands, Pixel(box.right + 2, box.top - 6))
    tooltip = ", ".join(command.title.partition(":")[0] for command in commands)
    color = gui.theme.ink if gui.add(Hotspot(name, box, unfold, tooltip)) else gui.theme.muted
    tip = Pixel(box.right - 4, box.center.y)
    gui.painter.path([tip + Pixel(-3, -3), tip, tip + Pixel(-3, 3)], Ink(color, 0.8, 1.2), False)
    focus_ring(gui, name, box.grown(-3), 3)
