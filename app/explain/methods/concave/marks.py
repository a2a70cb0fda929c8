"""A concave shape's reflex vertices, its convex pieces and its hull."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark, Stroke
from app.explain.methods.concave.run import ConcaveRun, Stage
from app.explain.numbers import number
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from geometry import Form

MOST_REFLEX_MARKS = 40


def marks(story: Story, run: ConcaveRun) -> Iterator[Mark]:
    if story.hide_answers:
        return
    hulls, stage = run.hulls, Stage(story.step_index)
    with_pieces = story.shows(Overlay.PIECES) if story.finished else stage >= Stage.PIECES
    with_hull = story.shows(Overlay.HULL) if story.finished else stage is Stage.HULL
    for item, hull, diagnosis, pieces, role in zip(
        run.pair.items, (hulls.a, hulls.b), run.pair.diagnoses, run.pieces, PAIR_ROLES, strict=True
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
        if (with_pieces or not story.finished) and len(diagnosis.reflex) <= MOST_REFLEX_MARKS:
            for index in diagnosis.reflex:
                yield Dot(item.shape.points[index], role, "diamond")
                if stage is Stage.REFLEX:
                    yield Label("reflex", item.shape.points[index], role, "boxed")
    if with_hull and hulls.mtv is not None and run.hull_witnesses is not None:
        start, end = run.hull_witnesses
        yield Arrow(start, end, Role.WRONG, 2.0, dashed=True)
        text = f"hull says {number(hulls.depth)}"
        yield Label(text, start.towards(end, 0.7), Role.WRONG, "boxed", hulls.mtv.perpendicular())
