"""The selected shape's name, colour and exact coordinates, and the diagnosis with its repairs."""

from dataclasses import replace
from functools import lru_cache, partial

from app.document import edits, shaping
from app.document.errors import InputError
from app.document.scene import Item
from app.explain.numbers import counted
from app.explain.roles import PAIR_ROLES
from app.explain.wording import REPAIR_LABELS, brief, problems_by_kind, shape_summary
from app.render.painter import Ink
from app.render.pixels import Pixel
from app.render.sheet import Sheet
from app.render.text import BODY
from app.ui.jobs import within
from app.ui.panels.rows import NUMBER_ROW, control_row, number_row, vector_row
from app.ui.session import Session
from app.ui.state.solver import QUICK_TO_DIAGNOSE
from app.ui.widgets.controls import button, switch
from app.ui.widgets.gui import Gui
from app.ui.widgets.swatches import swatch
from app.ui.widgets.text_field import text_field
from geometry import ZERO, Shape, Vec, diagnose
from geometry.caching import is_cached
from geometry.lazy import lazily
from geometry.results import ProblemKind
from geometry.shapes.outline import outline_of

with lazily():
    from app.ui.actions import editing
    from app.ui.tools.moving import pivot_of
    from geometry.queries.repairs import repair

SWATCHES = {
    "Automatic": None,
    "Blue": "#2f80e0",
    "Orange": "#d9730d",
    "Green": "#1a9b6c",
    "Purple": "#8d63dd",
    "Teal": "#1499ad",
    "Gold": "#ad8a0a",
}
DIAGNOSIS_BUDGET = 0.005
QUICK_TO_REPAIR = 60
"""Up to this many vertices, a repair is tried before it is offered."""


def draw_problems(gui: Gui, session: Session, sheet: Sheet, fatal: bool) -> None:
    """A self-crossing goes right under the verdict that it prevents; the rest go further down."""
    items = {
        item.name: item for item in (*(session.scene.focus or ()), *session.editor.selected[:1])
    }
    found = [
        (item, kind, message)
        for item in items.values()
        if _is_diagnosed(session, item.shape)
        for kind, message in problems_by_kind(item.shape).items()
        if (kind is ProblemKind.SELF_CROSSING) == fatal
    ]
    if found:
        sheet.begin("Diagnosis")
    for item, kind, message in found:
        sheet.paragraph(f"{brief(item.name)}: {message}", gui.theme.ink)
        if _repairable(item.shape, kind):
            click = partial(editing.repair_shape, session, item.name, kind)
            button(
                gui,
                f"repair:{item.name}:{kind}",
                control_row(sheet, 26),
                REPAIR_LABELS[kind],
                click,
            )
            sheet.y += 6


def _is_diagnosed(session: Session, shape: Shape) -> bool:
    """A very detailed outline is left to the solver's jobs, which keep what they find on it."""
    if len(shape.lazy_points) <= QUICK_TO_DIAGNOSE:
        return True
    if session.solver.is_behind and not is_cached(outline_of, shape):
        return False  # A frame asks several times, and each try would fail as the solver's did.
    return within(session.hold.share(DIAGNOSIS_BUDGET), partial(diagnose, shape)) is not None


@lru_cache(maxsize=16)
def _repairable(shape: Shape, kind: ProblemKind) -> bool:
    return len(shape.lazy_points) > QUICK_TO_REPAIR or repair(shape, kind) is not None


def draw_shape_editor(gui: Gui, session: Session, sheet: Sheet) -> None:
    items = session.editor.selected or list(session.scene.in_focus[:1])
    if len(items) > 1:
        sheet.begin(counted(len(items), "shape"), "selected")
        _draw_style(gui, session, sheet, items)
    elif items:
        (item,) = items
        known = _is_diagnosed(session, item.shape)
        summary = shape_summary(item.shape, session.scene.y_down) if known else item.shape.kind
        sheet.begin("Locked" if item.locked else "Shape", "ray" if item.ray else summary)
        rename = partial(editing.rename, session, item.name)
        text_field(gui, "shape:name", sheet.take(26), item.name, rename, font=BODY)
        sheet.y += 5
        _draw_coordinates(gui, session, sheet, item)
        (_draw_ray_settings if item.ray else _draw_body_settings)(gui, session, sheet, item)
        _draw_style(gui, session, sheet, items)


def _draw_coordinates(gui: Gui, session: Session, sheet: Sheet, item: Item) -> None:
    shape, question = item.shape, session.story.analysis.question
    tag, color = "", gui.theme.color_for(item.color, gui.theme.muted)
    if len(session.scene.items) > 1 and item.name in (names := [i.name for i in question.items]):
        position = names.index(item.name)
        tag, color = question.tags[position], sheet.palette[PAIR_ROLES[position]]

    def set_vertex(index: int, point: Vec) -> None:
        editing.set_shape(session, item.name, shaping.with_vertex(shape, index, point))

    # Only the rows in sight are drawn, and one more at each end for Tab to reach.
    top, count = sheet.y, len(shape.lazy_points)
    first = min(count - 1, max(0, int(-top // NUMBER_ROW) - 1))
    last = min(count, max(1, int((sheet.column.bottom - top) // NUMBER_ROW) + 3))
    sheet.y += first * NUMBER_ROW
    for index in range(first, last):
        label = (
            f"{tag}{index}" if len(shape.lazy_points) > 1 else "centre" if shape.radius else "at"
        )
        label = ("origin", "tip")[index] if item.ray else label
        vector_row(
            gui,
            sheet,
            f"vertex:{index}",
            label,
            color,
            shape.lazy_points[index],
            partial(set_vertex, index),
        )
    sheet.y = top + count * NUMBER_ROW


def _draw_ray_settings(gui: Gui, session: Session, sheet: Sheet, ray: Item) -> None:
    toggle = partial(editing.set_item, session, replace(ray, endless=not ray.endless))
    switch(gui, "shape:endless", sheet.take(26), "Goes on past its tip", ray.endless, toggle)


def _draw_body_settings(gui: Gui, session: Session, sheet: Sheet, item: Item) -> None:
    editor, muted = session.editor, gui.theme.muted

    def set_radius(radius: float) -> None:
        if radius < 0:
            raise InputError("A radius cannot be negative.")
        editing.set_shape(session, item.name, shaping.with_radius(item.shape, radius))

    def set_motion(motion: Vec) -> None:
        editor.change(
            edits.with_motion(session.scene, item.name, None if motion == ZERO else motion)
        )

    def set_spin(degrees: float) -> None:
        editing.set_spin(session, item, degrees)

    def set_pivot(pivot: Vec) -> None:
        editing.set_item(session, replace(item, pivot=pivot))

    number_row(gui, sheet, "radius", "radius", muted, [("r", item.shape.radius, set_radius)])
    vector_row(gui, sheet, "motion", "motion", muted, item.motion or ZERO, set_motion)
    number_row(gui, sheet, "spin", "spin", muted, [("°", item.spin, set_spin)])
    if item.spin:
        vector_row(gui, sheet, "pivot", "pivot", muted, pivot_of(item), set_pivot)
    toggle = partial(editing.set_item, session, replace(item, sensor=not item.sensor))
    switch(gui, "shape:sensor", sheet.take(26), "Sensor: blocks nothing", item.sensor, toggle)
    if item.body:
        sheet.paragraph(f"It skips the other shapes of its body, {item.body}.", muted)


def _draw_style(gui: Gui, session: Session, sheet: Sheet, items: list[Item]) -> None:
    row, colors = sheet.take(28), {item.color for item in items}
    for index, (title, color) in enumerate(SWATCHES.items()):
        at = Pixel(row.left + 9 + 22 * index, row.center.y)
        ink = Ink(gui.theme.color_for(color, gui.theme.muted), 1.0, 0.0 if color else 1.2)
        click = partial(editing.recolour, session, items, color)
        swatch(gui, f"color:{title}", at, ink, colors == {color}, click, title)
    locked = all(item.locked for item in items)
    lock = partial(editing.set_locked, session, items, not locked)
    switch(gui, "shape:lock", row._replace(left=row.right - 68), "Lock", locked, lock)
