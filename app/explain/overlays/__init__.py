"""One overlay a file. Each reads the story and yields marks, which are drawn in this order."""

from app.document.scene import Item, Overlay
from app.explain.marks import Body, Mark
from app.explain.overlays import (
    axes,
    concave,
    contact,
    minkowski,
    motion,
    problems,
    rivals,
    segments,
    shapes,
)
from app.explain.roles import Role
from app.explain.story import Story
from geometry import Form, Relation, Segment, diagnose

TITLES = {
    Overlay.VECTORS: "Vectors",
    Overlay.LINES: "Whole lines",
    Overlay.PARAMETERS: "r and s",
    Overlay.AXIS: "Axis",
    Overlay.ALL_AXES: "All axes",
    Overlay.FREE_AXIS: "Free axis",
    Overlay.REGION: "Shared",
    Overlay.MTV: "MTV",
    Overlay.GHOST: "Ghost",
    Overlay.PIECES: "Pieces",
    Overlay.HULL: "Hull",
    Overlay.MINKOWSKI: "Minkowski",
    Overlay.SWEEP: "Sweep",
    Overlay.GRID: "Grid",
    Overlay.LABELS: "Vertex labels",
}
ABOUT = {
    Overlay.VECTORS: "The support and direction vectors",
    Overlay.LINES: "The endless lines that the segments lie on",
    Overlay.PARAMETERS: "How far along each segment the lines meet",
    Overlay.AXIS: "The axis that decides, with both shadows",
    Overlay.ALL_AXES: "Every axis that is tested, faintly",
    Overlay.FREE_AXIS: "An axis that you turn by hand",
    Overlay.REGION: "What the shapes have in common",
    Overlay.MTV: "The shortest way out, or across the gap",
    Overlay.GHOST: "Where the MTV would put the first shape",
    Overlay.PIECES: "The reflex vertices and the convex pieces",
    Overlay.HULL: "The convex hull, and what SAT would say of it",
    Overlay.MINKOWSKI: "Every move of the first shape that ends in a hit",
    Overlay.SWEEP: "Move a shape along an arrow, and find the first contact",
}


def pair_marks(story: Story) -> list[Mark]:
    """The pair in focus, with everything that explains it."""
    analysis, collision = story.analysis, story.collision
    if analysis is None:
        return [mark for item in story.scene.items for mark in _alone(story, item)]
    marks = [*shapes.bodies(analysis)]
    if collision is not None and collision.relation is not Relation.INVALID:
        for overlay in (motion, concave, axes, segments, contact, rivals, minkowski):
            marks += overlay.marks(story, analysis, collision)
    return [*marks, *problems.marks(analysis), *shapes.vertices_and_names(story, analysis)]


def _alone(story: Story, item: Item) -> list[Mark]:
    tag = item.name if len(item.name) <= 2 else ""
    oddities = problems.shape_problems(item.shape, diagnose(item.shape))
    return [Body(item.shape, Role.A), *oddities, *shapes.dress(story, item, tag, Role.A)]


def relevant(story: Story) -> list[Overlay]:
    """The overlays that can show something for this pair, in the order to offer them."""
    pair = [item.shape for item in story.scene.focus or ()]
    if not pair:
        return []
    if all(isinstance(shape, Segment) for shape in pair):
        offered = [Overlay.VECTORS, Overlay.LINES, Overlay.PARAMETERS]
    elif all(diagnose(shape).form is not Form.CONCAVE for shape in pair):
        offered = [Overlay.AXIS, Overlay.ALL_AXES, Overlay.FREE_AXIS]
        offered += [Overlay.REGION, Overlay.MTV, Overlay.GHOST]
    else:
        offered = [Overlay.PIECES, Overlay.HULL, Overlay.REGION, Overlay.MTV, Overlay.GHOST]
    return [*offered, Overlay.MINKOWSKI, Overlay.SWEEP]
