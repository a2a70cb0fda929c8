"""The one table of commands. Keys, menus, tooltips, the finder and the help all read it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from app.document.scene import Overlay
from app.explain.pair.verdicts import solved_pair
from app.explain.switches import SWITCHES, TITLES
from app.render.pixels import Pixel
from app.ui.actions import clipboard, editing, exporting, files, focus, teaching, viewing
from app.ui.events import key_label
from app.ui.popups import choosers
from app.ui.popups.export_dialog import ExportDialog
from app.ui.popups.notes_dialog import NotesDialog
from app.ui.session import Session

Test = Callable[[Session], object]
NUDGE_CELLS = 1 / 8
PAN_PIXELS = 60


@dataclass(frozen=True)
class Command:
    id: str
    title: str
    keys: str
    """Separated by spaces. The first is the one shown."""
    run: Callable[[Session], object]
    enabled: Test = lambda _: True
    checked: Test = lambda _: False

    @property
    def shortcut(self) -> str:
        return key_label(self.keys.split()[0]) if self.keys else ""

    @property
    def tooltip(self) -> str:
        return f"{self.title}  ({self.shortcut})" if self.keys else self.title


def _has_pair(session: Session) -> bool:
    return session.scene.focus is not None


def _has_selection(session: Session) -> bool:
    return bool(session.selection)


def _has_shapes(session: Session) -> bool:
    return bool(session.scene.items)


def _in_lesson(session: Session) -> bool:
    return session.course is not None


def _is_solved(session: Session) -> bool:
    return solved_pair(session.story) is not None


def _has_motion(session: Session) -> bool:
    return any(item.motion for item in session.selected or session.scene.focus or ())


def _tool(name: str, title: str, keys: str) -> Command:
    return Command(
        name, title, keys, lambda s: setattr(s, "tool", name), checked=lambda s: s.tool == name
    )


def _overlay(overlay: Overlay, keys: str = "") -> Command:
    run = partial(viewing.toggle_overlay, overlay=overlay)
    return Command(
        overlay.value,
        TITLES[overlay],
        keys,
        run,
        checked=lambda s: viewing.overlay_is_on(s, overlay),
    )


def _mode(name: str, title: str, keys: str) -> Command:
    """Switches an attribute of the session."""
    return Command(
        name,
        title,
        keys,
        lambda s: setattr(s, name, not getattr(s, name)),
        checked=lambda s: getattr(s, name),
    )


def _scene_switch(name: str, title: str, keys: str) -> Command:
    def run(session: Session) -> None:
        session.change(replace(session.scene, **{name: not getattr(session.scene, name)}))  # type: ignore[arg-type]

    return Command(name, title, keys, run, checked=lambda s: getattr(s.scene, name))


def _preference(name: str, title: str, keys: str) -> Command:
    def run(session: Session) -> None:
        setattr(session.preferences, name, not getattr(session.preferences, name))
        session.preferences.save(session.folder)

    return Command(name, title, keys, run, checked=lambda s: getattr(s.preferences, name))


def _arrow(key: str, direction: Pixel, far: bool) -> Command:
    def run(session: Session) -> None:
        if session.selection:
            editing.nudge(session, direction, 1 if far else NUDGE_CELLS)
        elif direction.x and (session.presenting or session.scene.step is not None) and not far:
            (teaching.advance if direction.x > 0 else teaching.retreat)(session)
        else:
            viewing.pan(session, direction * -PAN_PIXELS)

    return Command(f"{key}{'-far' * far}", "", f"{'shift+' * far}{key}", run)


def _open(popup: Callable[[Session], ExportDialog | NotesDialog]) -> Callable[[Session], None]:
    return lambda session: setattr(session, "popup", popup(session))


def _turn_axis(degrees: float) -> Callable[[Session], None]:
    return lambda session: viewing.turn_free_axis(session, session.scene.free_axis + degrees)


def _show(what: str) -> Callable[[Session], None]:
    def run(session: Session) -> None:
        from app.ui import menus  # It is built from this table.

        getattr(menus, what)(session)

    return run


# fmt: off
GROUPS: dict[str, list[list[Command]]] = {
    "File": [
        [
            Command("new", "New", "ctrl+n", files.new),
            Command("open", "Open…", "ctrl+o", files.choose_and_open),
            Command("save", "Save", "ctrl+s", files.save),
            Command("save-as", "Save as…", "ctrl+shift+s", files.save_as),
        ],
        [
            Command("screenshot", "Screenshot", "s f12", exporting.screenshot),
            Command("export", "Export…", "ctrl+e", _open(ExportDialog)),
            Command("copy-report", "Copy a bug report", "ctrl+shift+c", clipboard.copy_report,
                    _has_pair),
            Command("copy-test", "Copy a pytest test", "ctrl+shift+t", clipboard.copy_test,
                    _has_pair),
        ],
        [Command("quit", "Quit", "ctrl+q", files.close_window)],
    ],
    "Edit": [
        [
            Command("undo", "Undo", "ctrl+z", editing.undo, lambda s: s.document.history.can_undo),
            Command("redo", "Redo", "ctrl+shift+z ctrl+y", editing.redo,
                    lambda s: s.document.history.can_redo),
        ],
        [
            Command("cut", "Cut", "ctrl+x", clipboard.cut, _has_selection),
            Command("copy", "Copy", "ctrl+c", clipboard.copy, _has_selection),
            Command("paste", "Paste shapes or coordinates", "ctrl+v", clipboard.paste),
            Command("duplicate", "Duplicate", "ctrl+d", editing.duplicate, _has_selection),
            Command("delete", "Delete", "delete backspace", editing.delete, _has_selection),
        ],
        [
            Command("select-all", "Select all", "ctrl+a", editing.select_all, _has_shapes),
            Command("next-shape", "Select the next shape", "n",
                    partial(editing.select_next_shape, step=1), _has_shapes),
            Command("next-vertex", "Select the next vertex", "j",
                    partial(editing.select_next_vertex, step=1), _has_selection),
            Command("insert-vertex", "Insert a vertex", "i", editing.insert_vertex,
                    editing.can_insert_vertex),
        ],
        [
            Command("turn-left", "Turn left", "q", partial(editing.turn, degrees=15),
                    _has_selection),
            Command("turn-right", "Turn right", "e", partial(editing.turn, degrees=-15),
                    _has_selection),
            Command("grow", "Enlarge", "shift+e", partial(editing.scale, factor=1.25),
                    _has_selection),
            Command("shrink", "Shrink", "shift+q", partial(editing.scale, factor=0.8),
                    _has_selection),
            Command("rename", "Rename", "f2", editing.start_renaming, _has_selection),
            Command("lock", "Lock", "ctrl+l", editing.toggle_lock, _has_selection,
                    lambda s: s.selection and not s.movable),
        ],
        [
            _preference("snap", "Snapping", "shift+s"),
            _mode("solid", "Solid shapes: slide along the others", "d"),
            Command("notes", "Notes…", "", _open(NotesDialog)),
        ],
    ],
    "Pair": [
        [
            Command("push-out", "Push the first shape out", "o", focus.push_first_out,
                    focus.can_push_out),
            Command("swap", "Swap the pair", "x", focus.swap, _has_pair),
            _scene_switch("touching_hits", "Touching counts as a hit", "shift+t"),
        ],
        [
            Command("first", "Choose the first shape…", "",
                    partial(choosers.choose_shape, position=0), _has_pair),
            Command("second", "Choose the second shape…", "",
                    partial(choosers.choose_shape, position=1), _has_pair),
            _mode("pair_held", "Hold this pair in focus", "shift+x"),
        ],
        [
            Command("mistake", "Run a classic mistake…", "w", choosers.choose_mistake, _has_pair),
            Command("claim", "Type your engine's answer", "shift+w", focus.ask_for_claim,
                    _has_pair),
            Command("remove-motion", "Remove the motion", "", viewing.remove_motion, _has_motion),
        ],
    ],
    "View": [
        [
            Command("fit", "Fit the shapes", "f", lambda s: s.viewer.show(None)),
            Command("zoom-in", "Zoom in", "+ = ctrl+=", partial(viewing.zoom, factor=2**0.5)),
            Command("zoom-out", "Zoom out", "- ctrl+-", partial(viewing.zoom, factor=2**-0.5)),
            Command("zoom-contact", "Zoom to the gap or overlap", "z", viewing.zoom_to_contact,
                    _is_solved),
        ],
        [
            _scene_switch("y_down", "y points down", "y"),
            Command("theme", "Next theme: light, dark, contrast", "t", viewing.next_theme),
            _mode("showing_inspector", "Inspector", "shift+i"),
            _overlay(Overlay.GRID, "#"),
            _overlay(Overlay.LABELS),
        ],
    ],
    "Overlays": [
        [_overlay(overlay, switch.key) for overlay, switch in SWITCHES.items()],
    ],
    "Teach": [
        [
            Command("present", "Present", "f5", lambda s: s.set_presenting(not s.presenting),
                    checked=lambda s: s.presenting),
            _mode("answers_hidden", "Hide the answers", "h b"),
        ],
        [
            Command("play", "Play the steps", "k", viewing.toggle_play, _has_pair),
            Command("step-forward", "Next step", ".", viewing.step_forward, _has_pair),
            Command("step-back", "Previous step", ",", viewing.step_back, _has_pair),
            Command("copy-code", "Copy the algorithm as Python", "", clipboard.copy_code,
                    _is_solved),
            _preference("animate", "Animate the steps", ""),
            Command("axis-left", "Turn the free axis left", "[", _turn_axis(5), _has_pair),
            Command("axis-right", "Turn the free axis right", "]", _turn_axis(-5), _has_pair),
        ],
        [
            Command("advance", "Onward: answer, step or page", "pagedown", teaching.advance),
            Command("retreat", "Back a step or page", "pageup", teaching.retreat),
            Command("reset-page", "Reset the page", "ctrl+r", teaching.reset_page, _in_lesson),
            Command("close-lesson", "Close the lesson", "ctrl+w", teaching.close_lesson,
                    _in_lesson),
        ],
    ],
    "Tools": [
        [
            _tool("select", "Select and drag", "v"),
            _tool("hand", "Pan", "shift+v"),
            _tool("segment", "Segment", "l"),
            _tool("polygon", "Polygon", "p"),
            _tool("box", "Rect", "r"),
            _tool("regular", "Regular polygon", "g"),
            _tool("circle", "Circle", "c"),
            _tool("motion", "Motion arrow", "m"),
        ],
        [
            Command("place", "Place the tool's shape", "enter", editing.place_default_shape,
                    lambda s: s.tool in editing.DRAWING_TOOLS),
        ],
    ],
    "Help": [
        [
            Command("keys", "Keys", "? f1", _show("show_keys")),
            Command("find", "Find a command…", "ctrl+k /", _show("show_finder")),
            Command("menu", "Open the menus", "f10", _show("open_menu")),
        ],
    ],
}
# fmt: on

_ARROWS = {"left": Pixel(-1, 0), "right": Pixel(1, 0), "up": Pixel(0, -1), "down": Pixel(0, 1)}
COMMANDS = {
    command.id: command
    for command in (
        *(command for blocks in GROUPS.values() for block in blocks for command in block),
        *(_arrow(key, way, far) for key, way in _ARROWS.items() for far in (False, True)),
    )
}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys.split()}


def bound(session: Session, name: str) -> Callable[[], object] | None:
    """The command ready to call, or None while it is disabled."""
    command = COMMANDS[name]
    return partial(command.run, session) if command.enabled(session) else None
