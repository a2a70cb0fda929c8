"""The list of shapes at the foot of the inspector, for scenes too large to take in at a glance."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from app.document.changes import changed_places
from app.document.scene import Item, Scene
from app.render.painter import Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.sheet import PADDING
from app.render.text import BODY, HEADING, SMALL, elide, text_width
from app.render.theme import Theme
from app.ui.session import Session
from app.ui.widgets.controls import focus_ring
from app.ui.widgets.gui import Gui, Hotspot
from app.ui.widgets.scrolling import Scroller
from app.ui.widgets.text_field import text_field
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import shapes
    from app.ui.state.shape_tree import Group, Row, Rows, grouped, roomy_groups

FEW_SHAPES = 12
"""Up to this many need no list, unless they have groups."""
HEADER, SEARCH, ROW, INDENT = 34, 34, 24, 14
LARGEST_SHARE = 0.36
FIRST_ROWS = 12
"""Groups start unfolded as far as this many rows allow."""
QUICK_TO_LIST = 5000
LIST_TIME = 0.012
"""For the largest scene."""


class ShapeList:
    """It stays in its place while the working above it changes with the selection."""

    def __init__(self) -> None:
        self._open = True
        self._start_on(None)

    def _start_on(self, document: object) -> None:
        self._document, self._scroller = document, Scroller("shapes")
        self._query, self._is_new = "", True
        self._most_rows = 3
        self._unfolded: set[str] = set()
        self._hidden_last: dict[str, set[str]] = {}
        """By group, the names that its eye hid. Those that were hidden before stay so."""
        self._listed: Scene | None = None
        self._root = grouped((), ())
        self._rows = Rows(self._root, None)

    def place(self, session: Session, inspector: Rect) -> Rect:
        """Its part of the inspector, which has no height where it is not wanted."""
        if session.editor.document is not self._document:
            self._start_on(session.editor.document)
            # A recording's events, or a small window's verdict, need the room more.
            self._open = session.timeline is None and inspector.height > 560
        # Not the preview, so that a drag has nothing to list again.
        scene = session.editor.document.history.present
        count = len(scene.items) + len(scene.hidden)
        wanted = count > FEW_SHAPES or scene.hidden or len({i.group for i in scene.items}) > 2
        if not wanted or session.course:
            return inspector._replace(top=inspector.bottom)
        is_long = count > QUICK_TO_LIST and self._listed is not scene
        if not (is_long and session.hold.puts_off("listing", LIST_TIME)):
            self._list(scene)
        most = max(HEADER + SEARCH + 3 * ROW, round(inspector.height * LARGEST_SHARE))
        # It grows as groups unfold but never shrinks, so that it does not jump at every click.
        self._most_rows = max(self._most_rows, self._rows.count)
        height = min(most, HEADER + SEARCH + ROW * self._most_rows + 8) if self._open else HEADER
        return inspector._replace(top=inspector.bottom - height)

    def draw(self, gui: Gui, session: Session, box: Rect) -> bool:
        """True when it has scrolled, and should be drawn again."""
        if not box.height:
            return False
        gui.painter.fill(box, gui.theme.panel)
        gui.block("shapes", box, self._scroller.wheel)
        gui.painter.rule(Pixel(box.left, box.top), Pixel(box.right, box.top), gui.theme.border)
        gui.painter.rule(Pixel(box.left, box.top), Pixel(box.left, box.bottom), gui.theme.border)
        self._draw_header(gui, session.scene, box._replace(bottom=box.top + HEADER))
        if not self._open:
            return False
        top = box.top + HEADER
        field = Rect(box.left + PADDING, top, box.right - PADDING, top + SEARCH - 6)
        text_field(
            gui, "shapes:find", field, self._query, self._find, "", BODY, "Find a shape", live=True
        )
        view, offset = box._replace(top=top + SEARCH), self._scroller.offset
        with gui.clipped(view):
            self._draw_rows(gui, session, view)
        if (focused := gui.focused or "").startswith("shapes:row") and focused in gui.boxes:
            self._scroller.reveal(gui.boxes[focused], view)
        self._scroller.finish(gui, view, self._rows.count * ROW + 8)
        return self._scroller.offset != offset

    def _list(self, scene: Scene) -> None:
        listed, self._listed = self._listed, scene
        if listed is None or not _lists_alike(listed, scene):
            self._root = grouped(scene.items, scene.hidden, self._query)
            if self._is_new:
                self._is_new, self._unfolded = False, roomy_groups(self._root, FIRST_ROWS)
            self._rows = Rows(self._root, None if self._query.strip() else self._unfolded)

    def _draw_header(self, gui: Gui, scene: Scene, box: Rect) -> None:
        tooltip = "Fold the list away" if self._open else "Show the list"
        hovered = gui.add(Hotspot("shapes:fold", box, self._toggle, tooltip))
        color, y = gui.theme.ink if hovered else gui.theme.muted, box.center.y + 1
        width = gui.painter.text("SHAPES", box.left + PADDING, y, HEADING, color)
        _draw_chevron(gui.painter, Pixel(box.left + PADDING + width + 10, y), self._open, color)
        count = f"{len(scene.items):,}" + f", and {len(scene.hidden):,} hidden" * bool(scene.hidden)
        if self._query.strip() and self._open:
            count = f"{self._root.count:,} found"
        gui.painter.text(count, box.right - PADDING, y, SMALL, gui.theme.muted, "right")
        focus_ring(gui, "shapes:fold", box.grown(-5), 4)

    def _draw_rows(self, gui: Gui, session: Session, view: Rect) -> None:
        offset, names = self._scroller.offset, session.scene.index_of
        # One more at each end gives the Tab key a row to scroll to.
        first = max(0, int(offset // ROW) - 1)
        rows = self._rows.between(first, first + int(view.height // ROW) + 4)
        for index, row in enumerate(rows, start=first):
            top = view.top + index * ROW - offset
            box = Rect(view.left + 8, top, view.right - 10, top + ROW)
            # A late frame has the rows of the scene before, of which some may be gone.
            if row.hidden or isinstance(row.subject, Group) or row.subject.name in names:
                self._draw_row(gui, session, f"shapes:row:{index}", row, box)
        if self._listed and not self._rows.count:
            at = view.left + PADDING, view.top + ROW / 2
            gui.painter.text("Nothing matches.", *at, BODY, gui.theme.muted)

    def _draw_row(self, gui: Gui, session: Session, name: str, row: Row, box: Rect) -> None:
        subject, theme = row.subject, gui.theme
        switch = partial(self._switch, session, row)
        color = theme.muted if row.hidden else theme.ink
        click: Callable[[], None]
        if isinstance(subject, Group):
            label, selected = subject.label, False
            click = partial(self._fold, subject.path)
            unfolded: bool | None = subject.path in self._unfolded or bool(self._query.strip())
            aside = f"{subject.count:,}"
            if 0 < subject.shown_count < subject.count:
                aside = f"{subject.shown_count:,} of {aside}"
        else:
            label, unfolded = subject.name, None
            selected = not row.hidden and label in session.editor.selection[:100]
            click = switch if row.hidden else partial(shapes.go_to, session, label)
            aside = "ray" if subject.ray else "sensor" if subject.sensor else ""
            color = color if row.hidden else _color_of(label, session.scene, theme)
        is_cut = text_width(label, BODY) > _label_room(box, row.depth, aside)
        hovered = gui.add(Hotspot(name, box, click, label if is_cut else ""))
        eye = box._replace(left=box.right - 28)
        on_eye = gui.add(Hotspot(f"{name}:eye", eye, switch, "Show" if row.hidden else "Hide"))
        lit = hovered or on_eye or selected
        gui.painter.part(_draw_label, theme, box, row.depth, label, aside, color, unfolded, lit)
        if lit or row.hidden or unfolded is not None or gui.focused == f"{name}:eye":
            ink = theme.ink if on_eye else theme.muted
            gui.painter.part(_draw_eye, eye.center, not row.hidden, ink)
        focus_ring(gui, name, box.grown(-3), 4)
        focus_ring(gui, f"{name}:eye", eye.grown(-3), 4)

    def _switch(self, session: Session, row: Row) -> None:
        """During a search, a group is only the shapes of it that were found."""
        subject = row.subject
        names = {subject.name} if isinstance(subject, Item) else subject.names(hidden=row.hidden)
        if isinstance(subject, Group) and row.hidden:
            names = names & self._hidden_last.pop(subject.path, set()) or names
        elif isinstance(subject, Group):
            self._hidden_last[subject.path] = names
        (shapes.show if row.hidden else shapes.hide)(session, lambda item: item.name in names)

    def _toggle(self) -> None:
        self._open = not self._open

    def _fold(self, path: str) -> None:
        self._unfolded ^= {path}
        self._listed = None

    def _find(self, query: str) -> None:
        if query != self._query:
            self._query, self._listed, self._scroller.offset = query, None, 0


def _lists_alike(before: Scene, after: Scene) -> bool:
    """As two frames of a recording do, in which shapes have only moved."""
    if before.hidden is not after.hidden or len(before.items) != len(after.items):
        return False
    shown = attrgetter("name", "group", "ray", "sensor")
    places = changed_places(before.items, after.items)
    return all(shown(before.items[place]) == shown(after.items[place]) for place in places)


def _color_of(name: str, scene: Scene, theme: Theme) -> int:
    """A shape in focus has its colour on the canvas."""
    if scene.probe:
        return theme.first if name == scene.probe.name else theme.ink
    if any(item.name == name for item in scene.focus or ()):
        return theme.first if scene.has_first_color(name) else theme.second
    return theme.ink


def _label_room(box: Rect, depth: int, aside: str) -> float:
    return box.width - 24 - depth * INDENT - text_width(aside, SMALL) - 38


def _draw_label(
    painter: Painter,
    theme: Theme,
    box: Rect,
    depth: int,
    label: str,
    aside: str,
    color: int,
    unfolded: bool | None,
    lit: bool,
) -> None:
    left, y = box.left + 24 + depth * INDENT, box.center.y
    if lit:
        painter.rounded(box, 6, Ink(theme.raised))
    if unfolded is not None:
        _draw_chevron(painter, Pixel(left - 10, y), unfolded, theme.muted)
    room = _label_room(box, depth, aside)
    painter.text(_shortened(label, room), left, y, BODY, color)
    painter.text(aside, box.right - 32, y, SMALL, theme.muted, "right")


def _shortened(label: str, room: float) -> str:
    """Long names in a level differ at their ends, so the start gives way."""
    return elide(label[::-1], BODY, room)[::-1]


def _draw_chevron(painter: Painter, center: Pixel, unfolded: bool, color: int) -> None:
    corners = [(-3.5, -2), (0, 2), (3.5, -2)] if unfolded else [(-2, -3.5), (2, 0), (-2, 3.5)]
    painter.path([center + Pixel(*at) for at in corners], Ink(color, 1.0, 1.4), closed=False)


def _draw_eye(painter: Painter, center: Pixel, is_open: bool, color: int) -> None:
    line = Ink(color, 1.0, 1.2)
    lid = [Pixel(x, 4.2 * (1 - (x / 7) ** 2)) for x in range(-7, 8)]
    if is_open:
        painter.path([center + at for at in lid] + [center - at for at in lid], line)
        painter.circle(center, 1.9, Ink(color))
    else:
        lashes = [[at, at + Pixel(at.x / 3, 2.8)] for at in lid[2::5]]
        strokes = [[center + at - Pixel(0, 3) for at in stroke] for stroke in (lid, *lashes)]
        painter.paths(strokes, line, False)
