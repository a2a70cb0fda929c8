"""Draws the whole window from the session."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from app.document.samples import OPENING_SCENE
from app.render.backdrop import Backdrop
from app.render.canvas import Canvas, Shot
from app.render.painter import Ink, Painter
from app.render.pen import Pen
from app.render.pixels import Pixel, Rect
from app.render.theme import for_enlarging
from app.ui.jobs import processor_time
from app.ui.layout import Layout, arrange
from app.ui.panels import annotation_editing, bars, chips, feedback
from app.ui.panels.crop_bar import draw_crop
from app.ui.panels.inspector import Inspector
from app.ui.panels.join_bar import draw_join_bar
from app.ui.panels.step_bar import draw_step_bar
from app.ui.present import marking
from app.ui.session import Session
from app.ui.tools.gesture import Gesture
from app.ui.tools.picking import Target, handles
from app.ui.tools.starting import TOOL_HINTS
from app.ui.widgets.controls import bubble
from app.ui.widgets.gui import Gui
from geometry.lazy import lazily

with lazily():
    from app.ui.panels.timeline import draw_timeline
    from app.ui.present.slide import Slide
    from app.ui.state.lesson_document import LessonDocument

if TYPE_CHECKING:
    from app.ui.panels.lesson_editor import LessonEditor

SOLUTION_HINT = "What you drag now is the task's solution · the page's own scene stays"
OPENING_HINT = "Drag a vertex, an endpoint or a whole shape · press ? for the keys"
EMPTY_HINT = "Pick a tool on the left, or paste coordinates with Ctrl+V"
_Controls = tuple[list[chips.Chip], list[Rect], Rect | None]
"""The chips on the canvas, their boxes, and the dial's box."""


class Frame:
    def __init__(self, session: Session, gui: Gui) -> None:
        self._session, self._gui = session, gui
        self._backdrop = Backdrop(processor_time, session.hold.share)
        self._canvas = Canvas(self._backdrop)
        self._inspector = Inspector()
        self.layout: Layout = arrange(session, 1280, 800)
        self._placed_controls: _Controls | None = None
        self._scrolled = False

    @property
    def unsettled(self) -> bool:
        """Another frame is due: something scrolled as it was drawn, or a crowd is half painted."""
        return self._scrolled or self._backdrop.unsettled

    @cached_property
    def _slide(self) -> Slide:
        return Slide(self._session)

    @cached_property
    def _lesson_editor(self) -> LessonEditor:
        from app.ui.panels.lesson_editor import LessonEditor  # Most starts never need it.

        return LessonEditor(self._inspector)

    def arrange(self, width: float, height: float) -> None:
        session = self._session
        if session.presenting:
            self.layout = self._slide.arrange(width, height)
        else:
            self.layout = arrange(session, width, height)
        session.viewer.resize(self.layout.canvas, has_chips=not session.presenting)

    def begin(self, painter: Painter) -> None:
        self._gui.begin_frame(painter, self._session.theme, self.layout.window)
        self._placed_controls = None

    def draw_canvas(self, hover: Target | None, gesture: Gesture | None) -> None:
        session, gui, canvas = self._session, self._gui, self.layout.canvas
        _, chip_boxes, dial = self._controls()
        hint = self._hint(gesture)
        strip = Rect.enclosing(
            chip_boxes or [canvas._replace(right=canvas.left, bottom=canvas.top)]
        )
        keep_clear = [
            strip,
            *filter(None, (dial, annotation_editing.color_bar_box(session, canvas))),
            *([feedback.hint_box(hint, canvas)] if hint else []),
        ]
        if not (gesture and gesture.dragging):
            keep_clear += (Rect.centered(at, 7) for *_, at in handles(session) if at)
        moving = gesture.moving if gesture and session.editor.preview else frozenset()
        if session.timeline and not moving:
            moving = frozenset(
                filter(session.scene.index_of.__contains__, session.timeline.recording.moving)
            )
        meetings = session.solver.meetings(session.scene)
        shot = Shot(
            session.story,
            session.camera,
            for_enlarging(gui.theme) if session.presenting else gui.theme,
            meetings,
            moving,
            keep_clear,
            unexamined=session.solver.unexamined,
        )
        self._canvas.draw(gui.painter, shot, lambda: self._draw_editing(hover, gesture))
        if hint and session.notices.current is None and not session.tasks.status:
            feedback.draw_hint(gui, hint, canvas)

    def draw_inspector(self) -> None:
        box = self.layout.inspector
        session, document = self._session, self._session.editor.document
        if box is None or session.presenting:
            self._scrolled = False
        elif isinstance(document, LessonDocument):
            self._scrolled = self._lesson_editor.draw(self._gui, session, document, box)
        else:
            self._scrolled = self._inspector.draw(self._gui, session, box)

    def draw_canvas_controls(self) -> None:
        session, gui = self._session, self._gui
        found, boxes, dial = self._controls()
        if session.camera.beside:
            gui.block("second view", session.camera.beside)
        draw_crop(gui, session, self.layout.canvas)
        draw_join_bar(gui, session, self.layout.canvas)
        annotation_editing.draw_color_bar(gui, session, self.layout.canvas)
        annotation_editing.draw_text_box(gui, session, self.layout.canvas)
        gui.part(chips.draw_chips, session, tuple(found), tuple(boxes))
        if dial:
            chips.draw_dial(gui, session, dial)
        if session.presenting:
            self._slide.draw(gui, self.layout)
        elif session.timeline:
            draw_timeline(gui, session, session.timeline, self.layout.step_bar)
        else:
            draw_step_bar(gui, session, self.layout.step_bar)

    def draw_bars(self) -> None:
        session, gui, layout = self._session, self._gui, self.layout
        if layout.toolbar:
            bars.draw_toolbar(gui, session, layout.toolbar)
        if layout.top_bar:
            bars.draw_top_bar(gui, session, layout.top_bar)

    def draw_popups_and_messages(self, tooltip_due: bool) -> None:
        session, gui = self._session, self._gui
        if session.popups.current:
            session.popups.current.draw(gui)
        feedback.draw_notice(gui, session, self.layout.canvas)
        if gui.editing and gui.editing.error and gui.editing.id in gui.boxes:
            bubble(gui, gui.editing.error, gui.boxes[gui.editing.id], gui.theme.wrong)
        elif tooltip_due and (spot := gui.find(gui.hovered)) and spot.tooltip:
            bubble(gui, spot.tooltip, spot.box, gui.theme.ink)

    def draw_pointer(self, at: Pixel) -> None:
        if self._session.classroom.pointing and not self._session.popups.current:
            marking.draw_pointer(self._gui, at)

    def _draw_editing(self, hover: Target | None, gesture: Gesture | None) -> None:
        session, gui = self._session, self._gui
        marking.draw_ghost(gui, session)
        annotation_editing.draw_selected(gui, session, hover)
        feedback.draw_editing(gui, session, hover, gesture)
        if gesture and gesture.stand_in:
            edge = Ink(gui.theme.first, 1.0, 2.0, dashed=True)
            Pen(gui.painter, session.camera).shape(gesture.stand_in, edge, 0.15)

    def _controls(self) -> _Controls:
        self._placed_controls = self._placed_controls or self._place_controls()
        return self._placed_controls

    def _place_controls(self) -> _Controls:
        canvas, found = self.layout.canvas, chips.chips(self._session)
        boxes = chips.place_chips(tuple([chip.label for chip in found]), canvas)
        reaching_right = [box.bottom for box in boxes if box.right > canvas.right - 120]
        return (
            found,
            boxes,
            chips.dial_box(self._session, canvas, max([canvas.top, *reaching_right])),
        )

    def _hint(self, gesture: Gesture | None) -> str:
        session = self._session
        if gesture and gesture.snap and gesture.snap.label:
            return f"Snapped: {gesture.snap.label} · hold Ctrl to drag freely"
        if session.presenting:
            return ""
        if annotation_editing.is_writing(self._gui, session):
            return annotation_editing.WRITING_HINT
        if gesture and (gesture.dragging or session.toolbox.tool != "select"):
            return gesture.hint
        if session.toolbox.tool != "select":
            return TOOL_HINTS[session.toolbox.tool]
        if isinstance(document := session.editor.document, LessonDocument) and session.scene.items:
            return SOLUTION_HINT if document.desk.solution else ""
        if session.scene.annotations:
            return ""
        if session.scene.items is OPENING_SCENE.items:
            return OPENING_HINT
        return "" if session.scene.items or session.timeline else EMPTY_HINT
