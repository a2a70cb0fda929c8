"""Lays out and draws all of Present but the canvas."""

from __future__ import annotations

from app.render.pixels import Pixel, Rect
from app.render.slide_sheet import LINE_PITCH, PADDING, SlideSheet
from app.render.text import BODY, MONO_SMALL, text_width, wrap
from app.ui.actions import viewing
from app.ui.commands import bound
from app.ui.layout import TIMELINE_HEIGHT, Layout, magnification_for
from app.ui.panels.timeline import draw_timeline
from app.ui.present import keys
from app.ui.session import Session
from app.ui.widgets.controls import button
from app.ui.widgets.gui import Gui
from app.ui.widgets.scrolling import Scroller
from geometry.lazy import lazily

with lazily():
    from app.ui.present.content import Content
    from app.ui.present.fitting import Fit, Fitter

CAPTION_PITCH = round(BODY.size * LINE_PITCH)
COUNTER_WIDTH = 42
BUTTON = 20


class Slide:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._scroller = Scroller("inspector")
        self._subject: object = None
        self._type_size = session.classroom.type_size
        self._caption_lines = 0
        self._fit: Fit | None = None
        self._content: Content | None = None

    def arrange(self, width: float, height: float) -> Layout:
        """For a screen of this size. The layout is then drawn at `magnification_for` it."""
        session, classroom = self._session, self._session.classroom
        session.solve()
        self._content = content = Content(session)
        question = session.story.analysis.question
        subject = (
            (session.editor.document, session.course and session.course.page, width, height),
            (session.awaits_prediction, session.story.stepping, question.has_second_view),
            (content.has_moved_on, session.inspection.visible, classroom.type_size),
            (session.scene.method, session.scene.mistake, session.scene.overlays),
        )
        # Under a dragging hand, the picture must not move.
        is_held = session.editor.preview is not None and self._fit is not None
        if subject != self._subject and not is_held:
            self._subject = subject
            classroom.restore_type()
            self._start_over()
        layout = self._arranged(content, Pixel(width, height), is_held)
        # A clicker cannot scroll, so enlarged type gives way first.
        while self._fit and self._fit.overflow and not is_held and classroom.squeeze_type():
            self._start_over()
            layout = self._arranged(content, Pixel(width, height), is_held)
        if classroom.type_size > max(self._type_size, classroom.type_on_slide):
            session.notices.say("This slide has no room for larger type.")
        self._type_size = classroom.type_size
        return layout

    def _start_over(self) -> None:
        self._fit, self._caption_lines, self._scroller.offset = None, 0, 0

    def _arranged(self, content: Content, screen: Pixel, is_held: bool) -> Layout:
        session = self._session
        width, height = screen / magnification_for(session, *screen)
        if not is_held:
            self._caption_lines = max(self._caption_lines, self._lines_for_caption(width))
        foot = CAPTION_PITCH * self._caption_lines + 8 if self._caption_lines else 0
        room = Rect(0, 0, width, round(height) - (TIMELINE_HEIGHT if session.timeline else foot))
        step_bar = Rect(0, room.bottom, width, height)
        window = room._replace(bottom=height)
        if not session.inspection.visible:
            session.classroom.hold_working(False)
            return Layout(window, room, step_bar, None, None, None)

        fitter = Fitter(session, content, room)
        fit = self._fit and fitter.fit(self._fit.plan, self._fit.brevity)
        is_stale = fit and (fit.overflow or (fit.plan.working_waits and content.is_read))
        self._fit = fit = fitter.best() if fit is None or (is_stale and not is_held) else fit
        session.classroom.hold_working(fit.plan.working_waits)
        canvas, column = fit.plan.places(room)
        return Layout(window, canvas, step_bar, None, None, column)

    def draw(self, gui: Gui, layout: Layout) -> None:
        session = self._session
        if layout.inspector and self._fit and self._content:
            self._draw_panels(gui, layout.inspector, self._fit, self._content)
        if session.timeline:
            draw_timeline(gui, session, session.timeline, layout.step_bar)
        elif self._caption_lines:
            self._draw_caption(gui, layout.step_bar)
        self._draw_controls(gui, layout.window)

    def _draw_panels(self, gui: Gui, column: Rect, fit: Fit, content: Content) -> None:
        painter, theme = gui.painter, gui.theme
        palette = theme.palette(self._session.scene)
        band = Rect(0, 0, column.right, round(fit.plan.band))
        for name, box in (("band", band), ("inspector", column)):
            painter.fill(box, theme.panel)
            gui.block(name, box, self._scroller.wheel)
        top = column.top - self._scroller.offset
        above = SlideSheet(painter, band, theme, palette)
        beside = SlideSheet(painter, column._replace(top=top), theme, palette)
        with gui.clipped(band if fit.plan.in_band else column):
            content.draw_text(gui, above if fit.plan.in_band else beside, fit.brevity)
        with gui.clipped(band if fit.plan.in_band == 2 else column):
            content.draw_exercise(gui, above if fit.plan.in_band == 2 else beside, fit.brevity)
        if fit.detail:
            with gui.clipped(column):
                content.draw_working(gui, beside, fit.detail)
        self._scroller.finish(gui, column, beside.y - top)
        if band.height:
            painter.rule(Pixel(0, band.bottom), Pixel(band.right, band.bottom), theme.border)
        if column.width:
            end = column.corners[1 if fit.plan.foot else 3]
            painter.rule(column.corners[0], end, theme.border)

    def _lines_for_caption(self, width: float) -> int:
        """One that will change has room for two, so that it seldom moves the picture."""
        session = self._session
        if not session.scene.scope.has_caption or session.awaits_prediction:
            return 0
        walking = session.story.stepping and len(session.story.steps) > 1
        return max(2 if walking or session.course is None else 1, len(self._caption(width)))

    def _caption(self, width: float) -> tuple[str, ...]:
        room = width - 2 * PADDING - self._indent()
        return wrap(self._session.story.caption, BODY, room)

    def _counter(self) -> str:
        session, steps = self._session, self._session.story.steps
        if not session.story.stepping or len(steps) == 1:
            return ""
        position = viewing.step_position(session)[0] - steps.start + 1
        # How many steps there are would give away an early exit.
        return f"{position}/{'?' if session.hides_answers else len(steps)}"

    def _indent(self) -> float:
        counter = self._counter()
        return max(COUNTER_WIDTH, text_width(counter, MONO_SMALL) + 8) if counter else 0

    def _draw_caption(self, gui: Gui, box: Rect) -> None:
        painter, theme, lines = gui.painter, gui.theme, self._caption(box.width)
        painter.fill(box, theme.panel)
        painter.rule(box.corners[0], Pixel(box.right, box.top), theme.border)
        gui.block("step-bar", box)
        painter.text(self._counter(), PADDING, box.center.y, MONO_SMALL, theme.muted)
        top = box.center.y - CAPTION_PITCH * (len(lines) - 1) / 2
        # In a drag the bar cannot grow, so a longer caption rises over the picture.
        top = min(top, box.bottom - 4 - CAPTION_PITCH * (len(lines) - 0.5))
        for index, line in enumerate(lines):
            y = top + CAPTION_PITCH * index
            painter.text(line, PADDING + self._indent(), y, BODY, theme.ink)

    def _draw_controls(self, gui: Gui, window: Rect) -> None:
        session = self._session
        waits = session.classroom.working_waits
        onward = "Show the working  (PgDn)" if waits else "Onward  (PgDn)"
        controls = (
            ("retreat", "‹", bound(session, "retreat"), "Back  (PgUp)"),
            ("advance", "›", bound(session, "advance"), onward),
            ("present-menu", "⋯", lambda: keys.open_menu(session), "Pen, pointer and more  (?)"),
        )
        for index, (name, label, click, tooltip) in enumerate(controls):
            left = window.right - 2 - BUTTON * (len(controls) - index)
            box = Rect(left, 4, left + BUTTON, 4 + BUTTON)
            is_due = waits and name == "advance"
            button(gui, name, box, label, click, "chosen" if is_due else "quiet", tooltip)
