"""The menus, the finder and the list of keys, built from the commands that they are given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from app.render.pixels import Pixel, Rect
from app.render.text import BODY, text_width
from app.ui.actions import methods
from app.ui.command import Command, Groups, by_id
from app.ui.session import Session
from geometry.lazy import lazily

with lazily():
    from app.ui.popups import choosers
    from app.ui.popups.entries import Entry
    from app.ui.popups.finder import Finder
    from app.ui.popups.keys_dialog import KeysDialog
    from app.ui.popups.menu import Menu

TITLES = ("File", "Edit", "Pair", "View", "Teach", "Lessons", "Help")
BAR_HEIGHT = 44
_GESTURES = [
    ("Zoom", "Wheel"),
    ("Pan", "Space+drag, right drag"),
    ("Select several", "Drag, Shift+click"),
    ("Insert a vertex", "Double-click an edge"),
    ("Edit a text", "Double-click it"),
    ("Constrain a drag", "Shift"),
    ("Drag without snapping", "Ctrl or Alt"),
    ("Nudge, or pan", "Arrows"),
    ("Nudge by a grid cell", "Shift+arrows"),
    ("Next field or button", "Tab"),
    ("Cancel", "Esc"),
]


def title_boxes(left: float = 84) -> dict[str, Rect]:
    boxes = {}
    for title in TITLES:
        width = round(text_width(title, BODY)) + 20
        boxes[title] = Rect(left, 8, left + width, BAR_HEIGHT - 8)
        left += width
    return boxes


def open_menu(session: Session, groups: Groups, title: str = TITLES[0]) -> None:
    def sideways(step: int) -> None:
        open_menu(session, groups, TITLES[(TITLES.index(title) + step) % len(TITLES)])

    at = Pixel(title_boxes()[title].left, BAR_HEIGHT - 4)
    session.popups.open(Menu(session, _menu_entries(session, groups, title), at, title, sideways))


def open_context_menu(session: Session, groups: Groups, at: Pixel) -> None:
    blocks = (
        [
            ["cut", "copy", "copy-as", "duplicate", "delete"],
            ["insert-vertex", "rename", "lock"],
            ["push-out", "swap"],
        ]
        if session.editor.selection
        else [["paste", "select-all"], ["fit", "screenshot", "copy-picture", "crop"]]
    )
    if session.editor.annotations and not session.editor.selection:
        blocks = [["cut", "copy", "duplicate", "delete"], ["edit-text"]]
    known = by_id(groups)
    if joins := [name for name in ("join", "join-ray", "split") if known[name].bound(session)]:
        blocks.append(joins)
    commands = [[known[name] for name in block] for block in blocks]
    session.popups.open(Menu(session, _grouped(_entries(session, block) for block in commands), at))


def open_list(session: Session, commands: Sequence[Command], at: Pixel) -> None:
    session.popups.open(Menu(session, _entries(session, commands), at))


def show_finder(session: Session, groups: Groups) -> None:
    commands = by_id(groups)
    entries = _entries(session, list(commands.values()))
    for prefix, extra in (
        ("Method: ", methods.entries(session) if commands["methods"].bound(session) else []),
        ("Lesson ", choosers.lessons(session)),
        ("Mistake: ", choosers.mistakes(session)),
        ("Open recent: ", choosers.recent_files(session)),
    ):
        entries += [entry._replace(title=prefix + entry.title) for entry in extra]
    session.popups.open(Finder(session, "Find a command", entries))


def show_keys(session: Session, groups: Groups) -> None:
    keys = {
        title: [
            (c.title.rstrip("…").partition(":")[0], c.shortcut)
            for block in blocks
            for c in block
            if c.shortcut and c.is_offered(session)
        ]
        for title, blocks in groups.items()
    }
    session.popups.open(KeysDialog(session, {"Pointer and arrows": _GESTURES, **keys}))


def _menu_entries(session: Session, groups: Groups, title: str) -> list[Entry]:
    if title == "Lessons":
        starting, writing = groups["Lesson editor"]
        own = [by_id(groups)["close-lesson"], *starting, *(c for c in writing if c.bound(session))]
        return _grouped([*choosers.course(session), _entries(session, own)])
    commands = [*groups[title], *(groups["Overlays"] if title == "View" else [])]
    if title == "File" and session.editor.document.timeline:
        commands[-1:-1] = groups["Recording"]
    blocks = [_entries(session, block) for block in commands]
    if title == "File":
        blocks.insert(1, choosers.recent_files(session))
    return _grouped(blocks)


def _entries(session: Session, commands: Sequence[Command]) -> list[Entry]:
    return [
        Entry(
            command.title,
            command.bound(session),
            command.shortcut,
            bool(command.checked(session)),
        )
        for command in commands
        if command.is_offered(session)
    ]


def _grouped(blocks: Iterable[list[Entry]]) -> list[Entry]:
    entries: list[Entry] = []
    for first, *rest in filter(None, blocks):
        entries += [first._replace(starts_group=bool(entries)), *rest]
    return entries
