"""The one table of commands. Keys, menus, tooltips, the finder and the help all read it."""

from collections.abc import Callable
from functools import partial

from app.document.scene import FEWEST_FOR_BROAD_PHASE, Overlay
from app.explain.switches import SWITCHES, TITLES
from app.render.pixels import Pixel
from app.ui import menus
from app.ui.actions import asking, focus, methods, pushing, viewing, walking
from app.ui.actions.conditions import (
    can_step,
    has_any_selection,
    has_listing,
    has_motion,
    has_pair,
    has_question,
    has_selection,
    has_shapes,
    has_two_bodies,
    in_lesson,
    in_recording,
    is_solved,
)
from app.ui.command import Command, Groups, by_id
from app.ui.session import Session
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import (
        arrows,
        authoring,
        clipboard,
        editing,
        exporting,
        files,
        joining,
        moments,
        replaying,
        saving,
        teaching,
    )
    from app.ui.popups import choosers
    from app.ui.popups.export_dialog import ExportDialog
    from app.ui.popups.notes_dialog import NotesDialog


def _frames_or_steps(
    frames: Callable[[Session], None], steps: Callable[[Session], None]
) -> Callable[[Session], None]:
    return lambda session: (frames if session.timeline else steps)(session)


def _event(name: str, title: str, key: str, way: int) -> Command:
    show = partial(replaying.show_neighbouring_event, way=way)
    return Command(name, title, key, show, lambda s: replaying.neighbouring_event(s, way))


def _make_worksheets(session: Session) -> None:
    from app.ui.popups.worksheet_dialog import WorksheetDialog  # Most starts never need it.

    session.popups.open(WorksheetDialog(session))


def _tool(name: str, title: str, keys: str) -> Command:
    return Command(
        name,
        title,
        keys,
        lambda s: s.toolbox.choose(name),
        checked=lambda s: s.toolbox.tool == name,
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


def _arrow(key: str, direction: Pixel, far: bool) -> Command:
    run = partial(arrows.press, direction=direction, far=far)
    return Command(f"{key}-far", "", f"shift+{key}", run) if far else Command(key, "", key, run)


def _walk(name: str, notches: int, key: str) -> Command:
    way = "forward" if notches > 0 else "back"
    run = partial(walking.walk, name=name, notches=notches)
    return Command(
        f"{name}-{way}", f"Slide {name} {way}", key, run, lambda s: bool(walking.slider(s, name))
    )


def _turn_axis(degrees: float) -> Callable[[Session], None]:
    return lambda session: viewing.turn_free_axis(session, session.scene.free_axis + degrees)


# fmt: off
GROUPS: Groups = {
    "File": [
        [
            Command("new", "New", "ctrl+n", files.new),
            Command("open", "Open…", "ctrl+o", files.choose_and_open),
            Command("save", "Save", "ctrl+s", saving.save),
            Command("save-as", "Save as…", "ctrl+shift+s", saving.save_as),
        ],
        [
            Command("screenshot", "Screenshot", "s f12", exporting.screenshot),
            Command("copy-picture", "Copy the picture", "f9 ctrl+p", exporting.copy_picture),
            _tool("crop", "Crop: drag a frame", "f8"),
            Command("uncrop", "Remove the frame", "", lambda s: s.viewer.crop_to(None),
                    lambda s: s.viewer.crop),
            Command("export", "Export…", "ctrl+e", lambda s: s.popups.open(ExportDialog(s))),
            Command("copy-report", "Copy a bug report", "ctrl+shift+c", clipboard.copy_report,
                    has_question),
            Command("copy-test", "Copy a pytest test", "ctrl+shift+t", clipboard.copy_test,
                    has_question),
        ],
        [Command("quit", "Quit", "ctrl+q", files.close_window, needs="quitting")],
    ],
    "Edit": [
        [
            Command("undo", "Undo", "ctrl+z", partial(authoring.travel, step=editing.undo),
                    lambda s: s.editor.document.history.can_undo),
            Command("redo", "Redo", "ctrl+shift+z ctrl+y",
                    partial(authoring.travel, step=editing.redo),
                    lambda s: s.editor.document.history.can_redo),
        ],
        [
            Command("cut", "Cut", "ctrl+x", clipboard.cut, has_any_selection),
            Command("copy", "Copy", "ctrl+c", clipboard.copy, has_any_selection),
            Command("copy-as", "Copy the coordinates as code…", "ctrl+shift+x",
                    clipboard.choose_language, has_shapes),
            Command("paste", "Paste shapes or coordinates", "ctrl+v", clipboard.paste),
            Command("duplicate", "Duplicate", "ctrl+d", editing.duplicate, has_any_selection),
            Command("delete", "Delete", "delete backspace", editing.delete, has_any_selection),
        ],
        [
            Command("select-all", "Select all", "ctrl+a", editing.select_all,
                    lambda s: s.scene.items or s.scene.annotations),
            Command("next-shape", "Select the next shape", "n",
                    partial(editing.select_next_shape, step=1), has_shapes),
            Command("next-vertex", "Select the next vertex", "j",
                    partial(editing.select_next_vertex, step=1), has_selection),
            Command("insert-vertex", "Insert a vertex", "i", editing.insert_vertex,
                    editing.can_insert_vertex),
        ],
        [
            Command("turn-left", "Turn left", "q", partial(editing.turn, degrees=15),
                    has_selection),
            Command("turn-right", "Turn right", "e", partial(editing.turn, degrees=-15),
                    has_selection),
            Command("grow", "Enlarge", "shift+e", partial(editing.scale, factor=1.25),
                    has_selection),
            Command("shrink", "Shrink", "shift+q", partial(editing.scale, factor=0.8),
                    has_selection),
            Command("rename", "Rename", "f2", editing.start_renaming, has_selection),
            Command("lock", "Lock", "ctrl+l", editing.toggle_lock, has_selection,
                    lambda s: s.editor.selection and not s.editor.movable),
        ],
        [
            Command("snap", "Snapping", "shift+s",
                    lambda s: s.preferences.toggle_snap(),
                    checked=lambda s: s.preferences.snap),
            Command("solid", "Solid shapes: slide along the others", "d",
                    lambda s: s.toolbox.toggle_solid(),
                    checked=lambda s: s.toolbox.solid),
            Command("notes", "Notes…", "", lambda s: s.popups.open(NotesDialog(s))),
        ],
    ],
    "Pair": [
        [
            Command("push-out", "Push the first shape out", "o", pushing.push,
                    pushing.can_push_out),
            Command("swap", "Swap the pair", "x", focus.swap, has_pair),
            Command("touching_hits", "Touching counts as a hit", "shift+t",
                    focus.toggle_touching_hits,
                    checked=lambda s: s.scene.touching_hits),
        ],
        [
            Command("first", "Choose the first shape…", "",
                    partial(choosers.choose_shape, position=0), has_pair),
            Command("second", "Choose the second shape…", "",
                    partial(choosers.choose_shape, position=1), has_pair),
            Command("pair_held", "Hold this pair in focus", "shift+x",
                    lambda s: s.inspection.hold_pair(not s.inspection.pair_held),
                    checked=lambda s: s.inspection.pair_held),
        ],
        [
            Command("against-all", "Test one shape against all", "shift+a",
                    asking.toggle_against_all, has_two_bodies, lambda s: asking.mover_of(s.scene)),
            Command("mover", "Choose the shape to test against all…", "", choosers.choose_mover,
                    has_two_bodies),
            Command("broad-phase", "Run the broad phase", "", asking.ask_broad_phase,
                    lambda s: len(s.scene.bodies) >= FEWEST_FOR_BROAD_PHASE),
        ],
        [
            Command("methods", "Choose the method, and compare their work…", "shift+m",
                    methods.compare, methods.has_choice),
            Command("mistake", "Run a classic mistake…", "w", choosers.choose_mistake,
                    lambda session: session.scene.has_question),
            Command("claim", "Type your engine's answer", "shift+w", focus.ask_for_claim,
                    lambda session: bool(session.scene.focus or session.scene.probe)),
            Command("remove-motion", "Remove the motion", "", viewing.remove_motion, has_motion),
            Command("later", "A later moment of the motion", "}",
                    partial(moments.shift_sweep_time, by=0.05), has_motion),
            Command("earlier", "An earlier moment of the motion", "{",
                    partial(moments.shift_sweep_time, by=-0.05), has_motion),
        ],
    ],
    "View": [
        [
            Command("fit", "Fit the shapes", "f", lambda s: s.viewer.show(None)),
            Command("zoom-in", "Zoom in", "+ = ctrl+=", partial(viewing.zoom, factor=2**0.5)),
            Command("zoom-out", "Zoom out", "- ctrl+-", partial(viewing.zoom, factor=2**-0.5)),
            Command("zoom-contact", "Zoom to the gap or overlap", "z", viewing.zoom_to_contact,
                    is_solved),
        ],
        [
            Command("y_down", "y points down", "y",
                    viewing.flip_y,
                    checked=lambda s: s.scene.y_down),
            Command("theme", "Next theme: light, dark, contrast", "t", viewing.next_theme),
            Command("showing_inspector", "Inspector", "shift+i",
                    lambda s: s.inspection.toggle(),
                    checked=lambda s: s.inspection.visible),
            _overlay(Overlay.GRID, "#"),
            _overlay(Overlay.LABELS),
            _overlay(Overlay.ROUNDING),
        ],
    ],
    "Overlays": [
        [_overlay(overlay, switch.key) for overlay, switch in SWITCHES.items()],
    ],
    "Teach": [
        [
            Command("present", "Present", "f5", authoring.toggle_presenting,
                    checked=lambda s: s.presenting),
            Command("answers_hidden", "Hide the answers", "h b",
                    lambda s: s.classroom.toggle_answers(),
                    checked=lambda s: s.classroom.answers_hidden),
        ],
        [
            Command("play", "Play the steps or frames", "k",
                    _frames_or_steps(replaying.toggle_play, viewing.toggle_play), can_step),
            Command("step-forward", "Next step or frame", ".",
                    _frames_or_steps(partial(replaying.step, by=1), viewing.step_forward),
                    can_step),
            Command("step-back", "Previous step or frame", ",",
                    _frames_or_steps(partial(replaying.step, by=-1), viewing.step_back), can_step),
            Command("copy-code", "Copy the algorithm as Python", "", clipboard.copy_code,
                    has_listing),
            Command("animate", "Animate the steps", "",
                    lambda s: s.preferences.toggle_animation(),
                    checked=lambda s: s.preferences.animate),
            Command("axis-left", "Turn the free axis left", "[", _turn_axis(5), has_pair),
            Command("axis-right", "Turn the free axis right", "]", _turn_axis(-5), has_pair),
        ],
        [
            _walk("r", -1, "("), _walk("r", 1, ")"),
            _walk("s", -1, "ctrl+["), _walk("s", 1, "ctrl+]"),
        ],
        [Command("worksheets", "Worksheets…", "", _make_worksheets, needs="publishing")],
        [
            Command("advance", "Onward: answer, step or page", "pagedown", teaching.advance),
            Command("retreat", "Back a step or page", "pageup", teaching.retreat),
            Command("reset-page", "Reset the page", "ctrl+r", teaching.reset_page, in_lesson),
            Command("start-over", "Start the lesson over", "", teaching.start_over, in_lesson),
            Command("close-lesson", "Close the lesson", "ctrl+w", teaching.close_lesson,
                    in_lesson),
        ],
    ],
    "Lesson editor": [
        [
            Command("new-lesson", "New lesson, from this scene", "", authoring.new_lesson),
            Command("edit-lesson", "Edit a lesson…", "", authoring.choose_lesson),
        ],
        [
            Command("add-page", "Add this scene to my lesson", "", authoring.add_page,
                    authoring.own_lesson),
            Command("try-lesson", "Try my lesson as a student", "ctrl+t", authoring.try_lesson,
                    authoring.is_editing),
            Command("close-editor", "Close the lesson editor", "", authoring.close_editor,
                    authoring.own_lesson),
        ],
    ],
    "Recording": [
        [
            _event("later-event", "Next event", ">", 1),
            _event("earlier-event", "Previous event", "<", -1),
            Command("live", "Show the newest frame", "end", replaying.go_live,
                    lambda s: s.timeline and s.timeline.growing),
            Command("speed", "Change the speed of play", "", replaying.next_speed, in_recording),
            Command("follow", "Follow the mover", "shift+f", replaying.toggle_follow, in_recording,
                    lambda s: s.timeline and s.timeline.follows),
            _overlay(Overlay.TRAIL),
            Command("keep-frame", "Keep this frame as a scene", "shift+k", replaying.keep,
                    in_recording),
            Command("resume", "Back to the recording", "", files.back_to_recording,
                    lambda s: s.editor.document.timeline and not s.timeline),
            Command("add-level", "Add a level to the recording…", "", files.choose_level,
                    lambda s: s.timeline and s.timeline.path),
            Command("scan-on", "Scan the rest of the recording", "", replaying.go_on,
                    lambda s: s.timeline and s.timeline.halted),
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
            _tool("capsule", "Capsule", "u"),
            _tool("point", "Point", "shift+o"),
            _tool("ray", "Ray", "shift+r"),
            _tool("motion", "Motion arrow", "m"),
            _tool("text", "Text", '"'),
            _tool("arrow", "Arrow", "shift+y"),
            _tool("pen", "Pen", "shift+z"),
        ],
        [
            Command("place", "Place the tool's shape", "enter", editing.place, editing.can_place),
            Command("edit-text", "Edit the text", "", editing.edit_text, editing.can_edit_text),
            Command("join", "Join the points", "shift+j", joining.join, joining.can_join),
            Command("join-ray", "Join the points into a ray", "",
                    partial(joining.join, ray=True), joining.can_join_as_ray),
            Command("split", "Split into points", "", joining.split, joining.can_split),
        ],
    ],
    "Help": [
        [
            Command("keys", "Keys", "? f1", lambda s: menus.show_keys(s, GROUPS)),
            Command("find", "Find a command…", "ctrl+k /", lambda s: menus.show_finder(s, GROUPS)),
            Command("menu", "Open the menus", "f10", lambda s: menus.open_menu(s, GROUPS)),
        ],
    ],
}
# fmt: on

_ARROWS = {"left": Pixel(-1, 0), "right": Pixel(1, 0), "up": Pixel(0, -1), "down": Pixel(0, 1)}
_ARROW_COMMANDS = [_arrow(key, way, far) for key, way in _ARROWS.items() for far in (False, True)]
COMMANDS = by_id(GROUPS) | {command.id: command for command in _ARROW_COMMANDS}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.usable_keys}


def bound(session: Session, name: str) -> Callable[[], object] | None:
    """The command ready to call, or None while it is disabled."""
    return COMMANDS[name].bound(session)
