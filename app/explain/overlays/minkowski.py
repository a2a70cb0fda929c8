"""The Minkowski difference B − A, where the MTV is the shortest way from the origin to the edge."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.analysis import Analysis
from app.explain.marks import Area, Arrow, Dot, Inset, Label, Mark, Stroke, WholeLine
from app.explain.numbers import number
from app.explain.roles import Role
from app.explain.steps import Stage
from app.explain.story import Story
from geometry import ZERO, Relation, Vec
from geometry.results import Collision


def marks(story: Story, analysis: Analysis, collision: Collision) -> Iterator[Mark]:
    difference = analysis.difference
    if difference is None or collision.witnesses is None or story.hide_answers:
        return
    if not (story.shows(Overlay.MINKOWSKI) or story.reached(Stage.DIFFERENCE)):
        return
    inside: list[Mark] = [
        Area(difference.patches, Role.SHARED, 0.14 * story.progress_of(Stage.DIFFERENCE)),
        *(Stroke(line, Role.SHARED, 1.5) for line in difference.edge),
    ]
    # Seen from B, A travels this way: it hits where the arrow enters the difference.
    travel = (analysis.a.motion or ZERO) - (analysis.b.motion or ZERO)
    if travel != ZERO and story.shows(Overlay.SWEEP):
        inside.append(Arrow(ZERO, travel, Role.A, 1.8))
        inside.append(Label("motion", travel, Role.A, away=travel.perpendicular()))
    inside += [WholeLine(ZERO, axis, Role.MUTED, 0.35) for axis in (Vec(1, 0), Vec(0, 1))]
    inside += [Dot(ZERO, Role.INK, "cross")]
    on_a, on_b = collision.witnesses
    way = collision.mtv or on_b - on_a
    if story.tells_answer and collision.relation is Relation.OVERLAPPING:
        inside.append(Arrow(ZERO, way, Role.SHARED, 2.5))
        inside.append(Label(f"MTV {number(collision.depth)}", way, Role.SHARED, "boxed", way))
    elif story.tells_answer and collision.relation is Relation.APART:
        inside.append(Arrow(ZERO, way, Role.INK, 1.5, dashed=True))
        text = f"gap {number(collision.distance)}"
        inside.append(Label(text, way * 0.5, Role.INK, "boxed", way.perpendicular()))
    inside.append(Label("origin", ZERO, Role.INK, away=-way if way != ZERO else Vec(1, 1)))
    a, b = collision.a.bounds, collision.b.bounds
    extent = (
        ZERO,
        travel,
        Vec(b.min_x - a.max_x, b.min_y - a.max_y),
        Vec(b.max_x - a.min_x, b.max_y - a.min_y),
    )
    first, second = analysis.tags
    yield Inset(f"Minkowski: {second} − {first}", tuple(inside), extent)
