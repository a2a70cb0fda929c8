"""Decides who gets each event: a popup, a control, the gesture in progress, or a command."""

import math
from collections.abc import Callable

from app.render.pixels import TOP_LEFT, Pixel
from app.ui import menus
from app.ui.actions import viewing
from app.ui.actions.clipboard_text import FieldClipboard
from app.ui.actions.focus import follow_selection
from app.ui.commands import GROUPS
from app.ui.events import Button, Cursor, Pointer, Wheel
from app.ui.session import Session
from app.ui.tools import starting
from app.ui.tools.dragging import Pan
from app.ui.tools.gesture import Gesture
from app.ui.tools.picking import Hovering, Target, pick
from app.ui.widgets.gui import Gui, Hotspot
from app.ui.widgets.input import GuiInput
from geometry.lazy import lazily

with lazily():
    from app.ui.present.keys import command_for

DOUBLE_CLICK_SECONDS = 0.4
ZOOM_A_NOTCH = 1.2
PAN_A_NOTCH = 40


class Router:
    def __init__(self, session: Session, gui: Gui, lay_out: Callable[[], None]) -> None:
        """`lay_out` brings the answer and the hotspots up to date with the session."""
        self._session, self._gui, self._lay_out = session, gui, lay_out
        self.controls = GuiInput(gui, FieldClipboard(session))
        self.gesture: Gesture | None = None
        self.hover: Target | None = None
        self.hovered_since = 0.0
        self.pointer = Pointer(Pixel(-1, -1))
        self.space_held = False
        self._hovering = Hovering()
        self._pan: Pan | None = None
        self._pan_button: Button = "middle"
        self._last_press = (-1.0, TOP_LEFT)

    @property
    def busy(self) -> bool:
        return bool(self._pan or self.gesture or self.controls.pressed)

    @property
    def cursor(self) -> Cursor:
        if self._pan or self.space_held:
            return "move"
        if spot := self._gui.find(self._gui.hovered):
            inert = spot.id == "outside" or not (spot.click or spot.drag)
            return "text" if spot.field else "default" if inert else "hand"
        if self._session.toolbox.tool != "select":
            return "move" if self._session.toolbox.tool == "hand" else "crosshair"
        if self.hover is None:
            return "default"
        if self.hover.kind == "annotation":
            return "move"
        scene = self._session.scene
        if self.hover.kind != "body" or self.hover.name not in scene.index_of:
            return "hand"
        return "no" if scene.item(self.hover.name).locked else "move"

    @property
    def hovers_stale_control(self) -> bool:
        if self.gesture or self._pan:
            return False
        spot = next(self._gui.under(self.pointer.at), None)
        return (spot.id if spot else None) != self._gui.hovered

    def move(self, pointer: Pointer) -> bool:
        """True when the picture may have changed."""
        self.pointer = pointer
        if active := self._pan or self.gesture:
            return active.move(pointer) or self._session.classroom.pointing
        if self.controls.pressed:
            self.controls.drag(pointer.at)
            return True
        before = self._gui.hovered, self.hover
        self._lay_out()
        spot = self.update_hover()
        if spot and spot.hover and spot.id != before[0]:
            spot.hover()
        return before != (self._gui.hovered, self.hover) or self._session.classroom.pointing

    def update_hover(self, can_wait: bool = False) -> Hotspot | None:
        session, gui, at = self._session, self._gui, self.pointer.at
        if self.gesture or self._pan:
            gui.hovered = self.hover = None
            session.inspection.hover(None)
            return None
        spot = next(gui.under(at), None)
        if (spot.id if spot else None) != gui.hovered:
            gui.hovered, self.hovered_since = spot.id if spot else None, session.host.now()
        on_canvas = spot is None and session.camera.viewport.contains(at)
        picking = on_canvas and session.toolbox.tool == "select"
        self.hover = self._hovering.target(session, at, can_wait) if picking else None
        pointed = spot if spot and spot.row is not None else gui.find(gui.focused)
        session.inspection.hover(pointed.row if pointed else None)
        return spot

    def press(self, pointer: Pointer, button: Button) -> None:
        session, gui = self._session, self._gui
        self.pointer = pointer
        clicks = self._count_clicks(pointer) if button == "left" else 1
        # A release can get lost, say to another window, and must not block the next press.
        self._pan = self.controls.pressed = None
        self._lay_out()
        spot = next(gui.under(pointer.at), None)
        if spot is None and (button != "left" or self.space_held):
            self._pan, self._pan_button = Pan(session, pointer), button
        elif button != "left":
            return
        elif self.gesture and spot is None:
            self._end_if(self.gesture.press(pointer, clicks))
        elif spot is None:
            session.notices.dismiss()
            self._leave_field()
            self.gesture = starting.begin(session, pointer, clicks, self._hovering)
        else:
            self.cancel_gesture()
            self.hovered_since = math.inf  # A control that has been used needs no tooltip.
            if spot.id != gui.focused and not (session.popups.current and spot.field is None):
                self._leave_field()
                self._lay_out()
            self.controls.press(gui.find(spot.id) or spot, pointer, clicks)

    def release(self, pointer: Pointer, button: Button) -> None:
        self.pointer = pointer
        if (pan := self._pan) and button == self._pan_button:
            self._pan = None
            if button == "right" and not pan.dragging and self.gesture is None:
                self._open_context_menu(pointer.at)
        elif button != "left":
            return
        elif self.controls.pressed:
            self._lay_out()
            self.controls.release(pointer.at)
        elif self.gesture:
            self._end_if(self.gesture.release(pointer))

    def scroll(self, pointer: Pointer, notches: Wheel) -> None:
        self.pointer = pointer
        self._lay_out()
        spots = list(self._gui.under(pointer.at))
        if scroller := next((spot.scroll for spot in spots if spot.scroll), None):
            scroller(notches.y)
        elif spots:
            return
        elif pointer.shift or abs(notches.x) > abs(notches.y):
            viewing.pan(self._session, Pixel(notches.x or notches.y, 0) * PAN_A_NOTCH)
        else:
            viewing.zoom(self._session, ZOOM_A_NOTCH ** max(-6, min(6, notches.y)), pointer.at)

    def text(self, text: str, shift: bool, shortcut: str) -> None:
        """A typed character goes into the field, or else acts as a key."""
        self._lay_out()
        if self._gui.editing:
            self.controls.text(text)
        elif text == " ":
            self.key("space")
        else:
            self.key("shift+" * (shift and shortcut.isalpha()) + shortcut.lower())

    def key(self, key: str) -> None:
        session, gui = self._session, self._gui
        if self.gesture:
            self._gesture_key(self.gesture, key)
            return
        if key == "escape" and session.tasks.cancel_newest():
            return
        self._lay_out()
        if popup := session.popups.current:
            on_button = gui.focused is not None and gui.editing is None
            if key == "escape":
                session.popups.close()
            elif (on_button and key == "enter") or not popup.key(key):
                self.controls.key(key)
            return
        if self.controls.key(key):
            return
        if key == "escape":
            self._escape()
        elif (command := command_for(session, key)) and (
            gui.editing is None or key.startswith(("ctrl", "f"))
        ):
            if gui.editing:
                self._leave_field()
                self._lay_out()
            if run := command.bound(session):
                run()

    def cancel_gesture(self) -> None:
        if self.gesture:
            self.gesture.cancel()
        self.gesture = self._pan = self.controls.pressed = None

    def _gesture_key(self, gesture: Gesture, key: str) -> None:
        if key == "escape":
            self.cancel_gesture()
        else:
            self._end_if(gesture.key(key))
            if self.gesture:
                gesture.move(self.pointer)

    def _end_if(self, ended: bool) -> None:
        if ended:
            self.gesture = None

    def _escape(self) -> None:
        """Back out of one thing at a time."""
        session = self._session
        if session.notices.current and session.notices.current.is_error:
            session.notices.dismiss()
        elif session.toolbox.tool != "select":
            session.toolbox.choose("select")
        elif session.classroom.pointing:
            session.classroom.point(False)
        elif session.presenting:
            session.classroom.toggle_presenting()
        elif session.editor.selected_count:
            session.editor.select(())
        elif session.viewer.crop:
            session.viewer.crop_to(None)
        elif session.scene.step is not None:
            viewing.go_to_step(session, None)
        elif session.timeline:
            session.timeline.halt()

    def _leave_field(self) -> None:
        if error := self.controls.blur():
            self._session.notices.say(f"{error} Nothing was changed.", is_error=True)

    def _open_context_menu(self, at: Pixel) -> None:
        session = self._session
        self._leave_field()
        target = pick(session, at)
        if target is None:
            session.editor.select(())
        elif target.kind == "annotation" and target.number not in session.editor.annotations:
            session.editor.select((), annotations=[target.number])
        elif target.name and (
            target.kind == "vertex" or target.name not in session.editor.selection
        ):
            session.editor.select([target.name], target.number if target.kind == "vertex" else None)
            follow_selection(session)
        self._lay_out()
        menus.open_context_menu(session, GROUPS, at)

    def _count_clicks(self, pointer: Pointer) -> int:
        now, (then, there) = self._session.host.now(), self._last_press
        double = now - then < DOUBLE_CLICK_SECONDS and (pointer.at - there).length < 5
        self._last_press = (-1.0 if double else now, pointer.at)
        return 2 if double else 1
