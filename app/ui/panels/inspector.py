"""The inspector: the verdict and the working, with the controls that belong to each section."""

from functools import partial

from app.document.scene import Overlay
from app.explain.blocks import Section, Table
from app.explain.sections import sections, verdict_section
from app.render.pixels import Pixel, Rect
from app.render.sheet import Sheet
from app.ui.actions import focus
from app.ui.actions.asking import mover_of
from app.ui.panels.bars import command_button
from app.ui.panels.notes import Notes
from app.ui.panels.paste_card import draw_doubts, draw_paste_card
from app.ui.panels.question import (
    draw_method_tabs,
    draw_question_controls,
    draw_question_tabs,
    draw_time_slider,
)
from app.ui.panels.rows import button_row, close_button, control_row
from app.ui.panels.shape_editor import draw_problems, draw_shape_editor
from app.ui.panels.shape_list import ShapeList
from app.ui.panels.sliders import add_sliders
from app.ui.session import Session
from app.ui.widgets.controls import button
from app.ui.widgets.gui import Gui, Hotspot
from app.ui.widgets.scrolling import Scroller
from geometry.lazy import lazily

with lazily():
    from app.mistakes import CATALOGUE
    from app.ui.actions import teaching
    from app.ui.panels.claim import draw_claim
    from app.ui.panels.lesson import draw_lesson
    from app.ui.panels.timeline import draw_events

TABLE_ROWS = 9
PIN_HEIGHT = 68


class Inspector:
    def __init__(self) -> None:
        self._scroller = Scroller("inspector")
        self._first_row: int | None = None
        """None keeps the table's own choice of row in view."""
        self._subject: object = None
        self._pair: object = None
        self._revealed: str | None = None
        self._editing_height = 0.0
        self._shapes, self._notes = ShapeList(), Notes()

    def draw(self, gui: Gui, session: Session, box: Rect) -> bool:
        """True when it has scrolled, and should be drawn again."""
        foot = self._shapes.place(session, box)
        scrolled = self._draw_working(gui, session, box._replace(bottom=foot.top))
        return self._shapes.draw(gui, session, foot) or scrolled

    def _draw_working(self, gui: Gui, session: Session, box: Rect) -> bool:
        subject = (session.editor.document, session.inspection.paste, session.scene.mistake)
        if subject != self._subject:
            self._subject, self._scroller.offset = subject, 0
        if session.scene.in_focus != self._pair:
            self._pair, self._first_row = session.scene.in_focus, None
        gui.painter.fill(box, gui.theme.panel)
        gui.block("inspector", box, self._scroller.wheel)
        offset, first_control = self._scroller.offset, len(gui.hotspots)
        column = box._replace(top=box.top - offset)
        sheet = Sheet(gui.painter, column, gui.theme, gui.theme.palette(session.scene))
        with gui.clipped(box):
            verdict_at = self._draw_content(gui, session, sheet)
        if verdict_at is not None and verdict_at < box.top - 6:
            _pin_verdict(gui, session, box)
        gui.painter.rule(Pixel(box.left, box.top), Pixel(box.left, box.bottom), gui.theme.border)

        if gui.focused != self._revealed:
            self._revealed = gui.focused
            if any(spot.id == gui.focused for spot in gui.hotspots[first_control:]):
                below_pin = box._replace(top=box.top + PIN_HEIGHT)
                self._scroller.reveal(gui.boxes[gui.focused or ""], below_pin)
        self._scroller.finish(gui, box, sheet.y - column.top + 14)
        return self._scroller.offset != offset

    def _draw_content(self, gui: Gui, session: Session, sheet: Sheet) -> float | None:
        """Returns the height at which the verdict stands."""
        if session.course:
            draw_lesson(gui, session, sheet, session.course)
        if session.awaits_prediction:
            return None
        if timeline := session.timeline:
            draw_events(gui, session, sheet, timeline)  # First, so that it holds still in play.
            if timeline.index < 0:
                return None
            sheet.y += 14
        draw_question_tabs(gui, session, sheet)
        scope = session.scene.scope
        verdict_at = sheet.y if scope.shows("verdict") else None
        verdict, *working = sections(session.story, TABLE_ROWS, self._first_row)
        sheet.sections([verdict])
        draw_doubts(gui, session, sheet)
        # In a lesson or a step-through, the room near the top goes to the working.
        teaching_now = session.course is not None or session.scene.step is not None
        if not teaching_now:
            draw_question_controls(gui, session, sheet)
        draw_method_tabs(gui, session, sheet)
        own_claim = session.scene.claim and not session.course
        if session.course:
            working = [section for section in working if section.drawn]
        if session.inspection.paste:
            draw_paste_card(gui, session, sheet, session.inspection.paste)
        if (session.scene.focus or session.scene.probe) and (
            session.inspection.asking_claim or session.inspection.paste or own_claim
        ):
            draw_claim(gui, session, sheet, next((s for s in working if s.id == "claim"), None))
        draw_problems(gui, session, sheet, fatal=True)
        for section in working:
            if section.id == "mistake":
                _draw_mistake(gui, session, sheet, section)
            elif section.id == "code":
                _draw_code(gui, session, sheet, section)
            elif section.id != "claim":
                sheet.sections([section])
            if section.id == "sweep" and session.story.shows(Overlay.SWEEP):
                draw_time_slider(gui, session, sheet)
            if isinstance(table := section.blocks[0], Table):
                self._add_table_rows(gui, session, sheet, table)
        add_sliders(gui, session, sheet)
        if not scope.shows("editor"):
            return verdict_at
        if session.editor.preview and sheet.y > sheet.column.bottom:
            sheet.y += self._editing_height  # It is out of sight, and out of reach during a drag.
        else:
            top = sheet.y
            _draw_editing(gui, session, sheet, self._notes, with_controls=teaching_now)
            self._editing_height = sheet.y - top
        return verdict_at

    def _add_table_rows(self, gui: Gui, session: Session, sheet: Sheet, table: Table) -> None:
        listed, (one, many) = table.listed, table.noun
        scrolls = len(listed) < table.size

        def show_from(first: int) -> None:
            self._first_row = max(0, first)

        def scroll(notches: float) -> None:
            show_from(listed.start - round(notches * max(1, table.size // 60)))

        def toggle_pin(index: int) -> None:
            session.editor.look(table.pin(session.scene, None if index == table.pinned else index))

        for index, box in sheet.table_rows.items():
            tooltip = "Click to unpin" if index == table.pinned else f"Click to pin this {one}"
            click, wheel = partial(toggle_pin, index), scroll if scrolls else None
            gui.add(Hotspot(f"{one}:{index}", box, click, tooltip, scroll=wheel, row=index))
        if scrolls:
            earlier = partial(show_from, listed.start - TABLE_ROWS) if listed.start else None
            later = partial(show_from, listed.stop) if listed.stop < table.size else None
            buttons = [
                (f"{many}:earlier", f"Earlier {many}", earlier),
                (f"{many}:later", f"Later {many}", later),
            ]
            button_row(gui, sheet, buttons)


def _draw_editing(
    gui: Gui, session: Session, sheet: Sheet, notes: Notes, with_controls: bool
) -> None:
    """What follows the working: the repairs, the notes and the shape's own fields."""
    scene = session.scene
    if with_controls and (scene.focus or mover_of(scene)):
        sheet.begin("Pair" if scene.focus else "Against all")
        draw_question_controls(gui, session, sheet)
    draw_problems(gui, session, sheet, fatal=False)
    notes.draw(gui, session, sheet)
    draw_shape_editor(gui, session, sheet)


def _draw_code(gui: Gui, session: Session, sheet: Sheet, section: Section) -> None:
    sheet.begin(section.title)
    box = Rect(sheet.right - 46, sheet.y - 26, sheet.right + 8, sheet.y - 2)
    command_button(gui, session, "copy-code", box, "Copy", "quiet")
    for block in section.blocks:
        sheet.block(block)


def _pin_verdict(gui: Gui, session: Session, box: Rect) -> None:
    """It stays in sight while the coordinates further down are being typed."""
    strip = box._replace(bottom=box.top + PIN_HEIGHT)
    gui.painter.fill(strip, gui.theme.panel)
    gui.painter.rule(
        Pixel(strip.left, strip.bottom), Pixel(strip.right, strip.bottom), gui.theme.border
    )
    gui.block("verdict", strip)
    sheet = Sheet(
        gui.painter,
        strip._replace(top=strip.top - 10),
        gui.theme,
        gui.theme.palette(session.scene),
    )
    with gui.painter.clipped(strip):
        for block in verdict_section(session.story).blocks[:2]:
            sheet.block(block)


def _draw_mistake(gui: Gui, session: Session, sheet: Sheet, section: Section) -> None:
    sheet.begin(section.title)
    close_button(
        gui, sheet, "mistake:close", partial(focus.set_mistake, session, None), "Stop running it"
    )
    for block in section.blocks:
        sheet.block(block)
    mistake = CATALOGUE.get(session.scene.mistake or "")
    if mistake and section.aside != "wrong" and not session.course:
        show = partial(teaching.show_example, session, mistake)
        tooltip = "Undo brings this scene back"
        button(
            gui,
            "mistake:example",
            control_row(sheet),
            "Show a scene where it fails",
            show,
            tooltip=tooltip,
        )
