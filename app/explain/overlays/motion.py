"""A moving shape: the area that it sweeps, and where it first makes contact."""

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.analysis import Analysis
from app.explain.marks import Area, Arrow, Body, Dot, Label, Mark
from app.explain.numbers import parameter
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from geometry.queries.points import centroid
from geometry.results import Collision


def marks(story: Story, analysis: Analysis, collision: Collision) -> Iterator[Mark]:
    sweep = analysis.sweep
    if sweep is None or not story.shows(Overlay.SWEEP):
        return
    impact = sweep.impact if story.tells_answer else None
    for item, swept, role in zip((analysis.a, analysis.b), analysis.swept, PAIR_ROLES, strict=True):
        if item.motion is None:
            continue
        start = centroid(item.shape)
        end = start + item.motion
        if not story.hide_answers:
            yield Area(swept, role, 0.07)
        yield Body(item.shape.moved(item.motion), role, 1.4, fill=0.04, dashed=True, alpha=0.8)
        yield Arrow(start, end, role, 2.0)
        if impact and impact.time > 0:
            yield Body(item.shape.moved(item.motion * impact.time), Role.SHARED, 1.5, fill=0.1)
        if impact and sweep.tunnels:
            side = item.motion.perpendicular()
            yield Label("tunnels through", end, Role.WRONG, "boxed", side)
    if impact and impact.time > 0 and (normal := analysis.impact_normal):
        mover = (collision.a, collision.b)[analysis.mover].bounds
        size = mover.longer_side
        travel = max(item.motion.length for item in (analysis.a, analysis.b) if item.motion)
        tip = impact.point + normal * max(size / 3, travel / 8)
        yield Arrow(impact.point, tip, Role.SHARED, 2.0)
        yield Dot(impact.point, Role.SHARED, "hit")
        text = f"contact at t = {parameter(impact.time, True)}"
        yield Label(text, impact.point, Role.SHARED, "boxed", normal.perpendicular())
        yield Label("normal", tip, Role.SHARED, away=normal)
