"""The controls that choose the question and act on its answer."""

from functools import partial

from app.document.scene import FEWEST_FOR_BROAD_PHASE, Scene
from app.explain.wording import brief
from app.render.painter import Ink
from app.render.pixels import Pixel, Rect
from app.render.sheet import Sheet
from app.render.text import MONO
from app.ui.actions import asking, methods
from app.ui.commands import COMMANDS
from app.ui.panels.bars import command_button
from app.ui.panels.rows import control_row
from app.ui.session import Session
from app.ui.widgets.controls import button, columns, switch, tabs
from app.ui.widgets.gui import Action, Gui, Hotspot
from geometry.lazy import lazily

with lazily():
    from app.ui.actions import moments

TIME_STEPS = 200
MOST_METHOD_TABS = 4


def draw_question_tabs(gui: Gui, session: Session, sheet: Sheet) -> None:
    """Only for a scene that has more than one kind of question to ask."""
    scene, mover = session.scene, asking.mover_of(session.scene)
    options: list[tuple[str, bool, Action]] = []
    if scene.chosen_pair:
        options.append(("One pair", scene.focus is not None, partial(asking.ask_pair, session)))
    is_level = _has_three_areas(scene)
    if scene.chosen_pair and (mover or is_level):
        options.append(("Against all", bool(mover), partial(asking.ask_against_all, session)))
    if scene.asks_broad_phase or (len(scene.bodies) >= FEWEST_FOR_BROAD_PHASE and is_level):
        ask = partial(asking.ask_broad_phase, session)
        options.append(("Broad phase", scene.asks_broad_phase, ask))
    if scene.rays:
        chosen = scene.probe is not None and scene.probe.ray
        options.append(("Ray", chosen, partial(asking.ask_ray, session)))
    if len(options) > 1 and not session.course:
        tabs(gui, "question", sheet.take(30), options)
        sheet.y += 8


def _has_three_areas(scene: Scene) -> bool:
    areas = (item for item in scene.bodies if item.shape.filled)
    # A very large scene is not searched, since this is asked in every frame.
    return len(scene.bodies) > 1000 or all(next(areas, None) for _ in range(3))


def draw_method_tabs(gui: Gui, session: Session, sheet: Sheet) -> None:
    """The first few methods and the one in use, and a menu that compares them all."""
    # Until then, the step bar's button stands for all of this.
    is_studying = session.scene.method is not None or session.scene.step is not None
    out_of_place = session.presenting or session.course or not is_studying
    asked_for = session.scene.scope.asks_for("methods")
    if (out_of_place and not asked_for) or not methods.has_choice(session):
        return
    analysis = session.story.analysis
    current = analysis.method.id if analysis.method else session.scene.method
    shown = list(analysis.question.methods[:MOST_METHOD_TABS])
    for method in analysis.question.methods[MOST_METHOD_TABS:]:
        if method.id == current:
            shown[-1] = method
    row = control_row(sheet)
    options = [
        (one.title, one.id == current, partial(methods.choose, session, one.id)) for one in shown
    ]
    tabs(gui, "method", row._replace(right=row.right - 26), options)
    command_button(gui, session, "methods", row._replace(left=row.right - 24), "▾", "quiet")
    if analysis.method and session.story.tells_answer:
        sheet.y += 4
        sheet.paragraph(analysis.method.work, gui.theme.muted)


def draw_question_controls(gui: Gui, session: Session, sheet: Sheet) -> None:
    if session.scene.focus:
        _draw_pair_controls(gui, session, sheet)
    elif mover := asking.mover_of(session.scene):
        name, row = brief(mover.name), control_row(sheet)
        split = row.right - 92
        label = f"Push {name} out of all" if len(name) <= 8 else "Push it out of all"
        command_button(gui, session, "push-out", row._replace(right=split - 8), label)
        command_button(gui, session, "mover", row._replace(left=split), f"{name} ▾")


def _draw_pair_controls(gui: Gui, session: Session, sheet: Sheet) -> None:
    first, second = (brief(item.name) for item in session.scene.in_focus)
    if landing := session.inspection.landing_in(session.scene):
        sheet.paragraph(landing, gui.theme.wrong)
        command_button(gui, session, "against-all", control_row(sheet), "Test it against all")
    left, right = columns(control_row(sheet), 2)
    swap = f"Swap {first} and {second}" if len(first + second) <= 8 else "Swap the two"
    command_button(gui, session, "push-out", left, f"Push {first} out")
    command_button(gui, session, "swap", right, swap)
    if len(session.scene.bodies) > 2:
        left, middle, right = columns(control_row(sheet, 26), 3)
        command_button(gui, session, "first", left, f"{first} ▾")
        command_button(gui, session, "second", middle, f"{second} ▾")
        held = session.inspection.pair_held
        command_button(
            gui, session, "pair_held", right, "Hold pair", "primary" if held else "outline"
        )
    touching = COMMANDS["touching_hits"]
    sheet.y += 4
    on, toggle = session.scene.touching_hits, partial(touching.run, session)
    switch(gui, touching.id, sheet.take(24), touching.title, on, toggle, touching.tooltip)


def draw_time_slider(gui: Gui, session: Session, sheet: Sheet) -> None:
    """Shows the moving shapes at any moment of their motion."""
    painter, theme, time = gui.painter, gui.theme, session.scene.sweep_time
    row = control_row(sheet, 24)
    left, right, y = row.left + 86, row.right - 34, row.center.y

    def show(moment: float) -> None:
        moments.set_sweep_time(session, round(min(max(moment, 0), 1) * TIME_STEPS) / TIME_STEPS)

    hovered = gui.add(
        Hotspot(
            "sweep-time",
            Rect(left - 10, row.top, right + 10, row.bottom),
            tooltip="Drag to see any moment of the motion  ({ and })",
            drag=lambda at: show((at.x - left) / (right - left)),
        )
    )
    painter.text("time" if time is None else f"t = {time:g}", row.left, y, MONO, theme.muted)
    knob = Pixel(left + (right - left) * moments.time_on_show(session), y)
    painter.line(Pixel(left, y), Pixel(right, y), Ink(theme.border, 1.0, 4.0))
    painter.line(Pixel(left, y), knob, Ink(theme.ink, 1.0, 4.0))
    painter.circle(knob, 7.5 if hovered else 6.5, Ink(theme.panel))
    painter.circle(knob, 7.5 if hovered else 6.5, Ink(theme.ink, 1.0, 2.0))
    if time is not None:
        reset = partial(moments.set_sweep_time, session, None)
        box = row._replace(left=row.right - 18, right=row.right + 6)
        button(
            gui, "sweep-time:close", box, "", reset, "quiet", "Back to the first contact", "close"
        )
