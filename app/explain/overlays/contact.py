"""The answer itself: what the shapes share, the MTV and the ghost, or the way across the gap."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.analysis import Analysis
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark, Stroke
from app.explain.numbers import number
from app.explain.roles import Role
from app.explain.steps import Stage
from app.explain.story import Story
from geometry import Relation, Vec
from geometry.results import Collision

MOST_CROSSINGS = 60


def marks(story: Story, analysis: Analysis, collision: Collision) -> Iterator[Mark]:
    if not story.tells_answer or collision.witnesses is None:
        return
    on_a, on_b = collision.witnesses
    side = (on_b - on_a).perpendicular()
    middle = on_a.towards(on_b, 0.5)
    if collision.marginal:
        yield Label("touching, within rounding", middle, Role.SHARED, "boxed", Vec(0, 1))
        yield Dot(middle, Role.SHARED, "hollow")
    if collision.segments:
        return
    if story.shows(Overlay.REGION) and analysis.region:
        yield Area(analysis.region.patches, Role.SHARED, 0.28)
        yield from (Stroke(stretch, Role.SHARED, 5.0) for stretch in analysis.region.stretches)
        yield from (Dot(at, Role.SHARED) for at in analysis.crossings[:MOST_CROSSINGS])

    if collision.marginal:
        return
    if collision.mtv is not None:
        so_far = collision.mtv * story.progress_of(Stage.ANSWER)
        if story.shows(Overlay.GHOST):
            yield Body(collision.a.moved(so_far), Role.A, 1.4, fill=0.0, dashed=True, alpha=0.8)
        if story.shows(Overlay.MTV):
            yield Arrow(on_a, on_a + so_far, Role.SHARED, 3.0)
            yield Label(f"MTV {number(collision.depth)}", middle, Role.SHARED, "boxed", side)
    elif collision.relation is Relation.TOUCHING:
        if not (analysis.region and analysis.region.stretches):
            yield Dot(on_a, Role.SHARED, "hit")
        yield Label("touching", on_a, Role.SHARED, "boxed", Vec(1, 1))
    elif story.shows(Overlay.MTV) and not (analysis.sweep and story.shows(Overlay.SWEEP)):
        yield Stroke((on_a, on_b), Role.INK, 1.4, dashed=True)
        yield from (Dot(end, Role.INK) for end in (on_a, on_b))
        yield Label(f"distance {number(collision.distance)}", middle, Role.INK, "boxed", side)
