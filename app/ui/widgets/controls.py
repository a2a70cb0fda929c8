"""Buttons, switches and floating cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from app.render.painter import Font, Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import BODY, SMALL, elide, shrunk, text_width, wrap
from app.render.theme import Theme, blend
from app.ui.widgets.gui import Action, Gui, Hotspot
from app.ui.widgets.icons import draw_icon

Style = Literal["outline", "primary", "quiet", "chosen", "chip", "chip on"]
LABEL = Font("regular", 13)


@lru_cache(maxsize=128)
def columns(row: Rect, count: int, gap: float = 8) -> Sequence[Rect]:
    width = (row.width - gap * (count - 1)) / count
    lefts = (round(row.left + index * (width + gap)) for index in range(count))
    return [Rect(left, row.top, left + round(width), row.bottom) for left in lefts]


def width_for(label: str, font: Font = LABEL) -> int:
    return round(text_width(label, font)) + 24


def button(
    gui: Gui,
    name: str,
    box: Rect,
    label: str,
    click: Action | None,
    style: Style = "outline",
    tooltip: str = "",
    icon: str = "",
) -> None:
    """Without `click` it is disabled."""
    enabled = click is not None
    hovered = gui.add(Hotspot(name, box, click, tooltip)) and enabled
    gui.painter.part(_draw_button, gui.theme, box, label, style, icon, enabled, hovered)
    if gui.focused == name:
        focus_ring(gui, name, box, _corner_radius(box, style))


def _corner_radius(box: Rect, style: Style) -> float:
    return box.height / 2 if style.startswith("chip") else 7


def _draw_button(
    painter: Painter,
    theme: Theme,
    box: Rect,
    label: str,
    style: Style,
    icon: str,
    enabled: bool,
    hovered: bool,
) -> None:
    radius = _corner_radius(box, style)
    color = theme.muted if style == "chip" or (icon and style == "quiet") else theme.ink
    if style in ("primary", "chip on") and enabled:
        softness = (0.14 if style == "chip on" else 0) + (0.14 if hovered else 0)
        painter.rounded(box, radius, Ink(blend(theme.ink, theme.panel, softness)))
        color = theme.panel
    else:
        if hovered or style in ("chosen", "chip"):
            lit = hovered or style == "chosen"
            painter.rounded(box, radius, Ink(theme.raised if lit else theme.panel))
        if style not in ("quiet", "chosen"):
            painter.rounded(box, radius, Ink(theme.border, 1.0, 1.0))
    if not enabled:
        color = blend(theme.muted, theme.panel, 0.45)
    if icon:
        draw_icon(painter, icon, box.center, color)
    else:
        font = shrunk(label, SMALL if style.startswith("chip") else LABEL, box.width - 10, 11)
        words = label.removesuffix(" ▾")
        arrow = label[len(words) :]
        room = box.width - 8 - text_width(arrow, font)
        painter.text(elide(words, font, room) + arrow, *box.center, font, color, "center")


def switch(
    gui: Gui, name: str, box: Rect, label: str, on: bool, click: Action, tooltip: str = ""
) -> None:
    hovered, y = gui.add(Hotspot(name, box, click, tooltip)), box.center.y
    track = Rect(box.right - 30, y - 8.5, box.right, y + 8.5)
    gui.painter.part(_draw_switch, gui.theme, box, track, label, on, hovered)
    focus_ring(gui, name, track, 8.5)


def _draw_switch(
    painter: Painter, theme: Theme, box: Rect, track: Rect, label: str, on: bool, hovered: bool
) -> None:
    y = box.center.y
    label = elide(label, BODY, box.width - 36)
    painter.text(label, box.left, y, BODY, theme.ink if hovered else theme.muted)
    painter.rounded(track, 8.5, Ink(theme.ink if on else blend(theme.muted, theme.panel, 0.55)))
    painter.circle(Pixel(track.right - 8.5 if on else track.left + 8.5, y), 6.2, Ink(theme.panel))


def segmented(gui: Gui, name: str, row: Rect, options: Sequence[tuple[str, bool, Action]]) -> None:
    for box, (label, chosen, click) in zip(columns(row, len(options), 6), options, strict=True):
        button(gui, f"{name}:{label}", box, label, click, "primary" if chosen else "outline")


def tabs(gui: Gui, name: str, row: Rect, options: Sequence[tuple[str, bool, Action]]) -> None:
    """A choice of views, of which one is on show."""
    gui.painter.rounded(row, 8, Ink(gui.theme.raised))
    boxes = columns(row.grown(-2), len(options), 0)
    for box, (label, chosen, click) in zip(boxes, options, strict=True):
        hovered = gui.add(Hotspot(f"{name}:{label}", box, click))
        gui.painter.part(_draw_tab, gui.theme, box, label, chosen, hovered)
        focus_ring(gui, f"{name}:{label}", box, 6)


def _draw_tab(
    painter: Painter, theme: Theme, box: Rect, label: str, chosen: bool, hovered: bool
) -> None:
    if chosen:
        painter.rounded(box, 6, Ink(theme.panel))
        painter.rounded(box, 6, Ink(theme.border, 1.0, 1.0))
    font = Font("bold" if chosen else "regular", 12.5)
    color = theme.ink if chosen or hovered else theme.muted
    painter.text(label, *box.center, shrunk(label, font, box.width - 6, 9), color, "center")


def focus_ring(gui: Gui, name: str, box: Rect, radius: float) -> None:
    if gui.focused == name:
        gui.painter.rounded(box.grown(3), radius + 3, Ink(gui.theme.first, 1.0, 2.0))


def card(gui: Gui, box: Rect, radius: float = 10) -> None:
    """Something that floats over the window."""
    for spread in (6, 3, 1):
        shadow = Rect(box.left, box.top + 2, box.right, box.bottom + 2).grown(spread)
        gui.painter.rounded(shadow, radius + spread, Ink(0, 0.035))
    gui.painter.rounded(box, radius, Ink(gui.theme.panel))
    gui.painter.rounded(box, radius, Ink(gui.theme.border, 1.0, 1.0))


def kept_inside(box: Rect, window: Rect) -> Rect:
    left = round(max(window.left + 6, min(box.left, window.right - 6 - box.width)))
    top = round(max(window.top + 6, min(box.top, window.bottom - 6 - box.height)))
    return Rect(left, top, left + box.width, top + box.height)


def bubble(gui: Gui, text: str, beside: Rect, color: int) -> None:
    """A few words next to a control: a tooltip, or what is wrong with an entry."""
    lines = wrap(text, SMALL, 300)
    width, height = max(text_width(line, SMALL) for line in lines) + 18, 17 * len(lines) + 9
    left, top = beside.center.x - width / 2, beside.bottom + 6
    if beside.right < 60:
        left, top = beside.right + 10, beside.center.y - height / 2
    elif top + height > gui.window.bottom - 6:
        top = beside.top - 6 - height
    box = kept_inside(Rect(left, top, left + width, top + height), gui.window)
    gui.painter.rounded(box, 6, Ink(color))
    for index, line in enumerate(lines):
        gui.painter.text(line, box.left + 9, box.top + 13 + 17 * index, SMALL, gui.theme.panel)
