"""Why a concave shape is hard: its reflex vertices, its convex pieces and its hull."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.analysis import Analysis
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark, Stroke
from app.explain.numbers import number
from app.explain.roles import PAIR_ROLES, Role
from app.explain.steps import Stage
from app.explain.story import Story
from geometry.results import Collision, Form

MOST_REFLEX_MARKS = 40


def marks(story: Story, analysis: Analysis, collision: Collision) -> Iterator[Mark]:
    hulls, stage = analysis.hulls, story.step.stage
    if hulls is None or story.hide_answers:
        return
    finished = stage is Stage.ANSWER
    with_pieces = story.shows(Overlay.PIECES) if finished else story.reached(Stage.PIECES)
    with_hull = story.shows(Overlay.HULL) if finished else stage is Stage.HULL
    for shape, hull, diagnosis, pieces, role in zip(
        (collision.a, collision.b),
        (hulls.a, hulls.b),
        analysis.diagnoses,
        analysis.pieces,
        PAIR_ROLES,
        strict=True,
    ):
        if diagnosis.form is not Form.CONCAVE:
            continue
        if with_hull:
            fade = story.progress_of(Stage.HULL)
            yield Body(hull, Role.MUTED, 1.4, fill=0.07 * fade, dashed=True, alpha=fade)
        if with_pieces:
            fade = story.progress_of(Stage.PIECES)
            yield Area(pieces[::2], role, 0.07 * fade)
            for piece in pieces:
                yield Stroke((*piece, piece[0]), role, 1.0, alpha=0.45 * fade)
        if (with_pieces or not finished) and len(diagnosis.reflex) <= MOST_REFLEX_MARKS:
            for index in diagnosis.reflex:
                yield Dot(shape.points[index], role, "diamond")
                if stage is Stage.REFLEX:
                    yield Label("reflex", shape.points[index], role, "boxed")
    if with_hull and hulls.mtv is not None and hulls.witnesses is not None:
        start, end = hulls.witnesses
        yield Arrow(start, end, Role.WRONG, 2.0, dashed=True)
        text = f"hull says {number(hulls.depth)}"
        yield Label(text, start.towards(end, 0.7), Role.WRONG, "boxed", hulls.mtv.perpendicular())
