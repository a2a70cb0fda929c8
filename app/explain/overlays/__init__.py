"""One overlay a file. Each reads the story and yields marks, which are drawn in this order."""

from app.document.scene import Overlay
from app.explain.marks import Mark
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


def pair_marks(story: Story) -> list[Mark]:
    """The pair in focus, with everything that explains it."""
    analysis, collision = story.analysis, story.collision
    if analysis is None:
        return []
    marks = [*shapes.bodies(analysis)]
    if collision is not None and collision.relation is not Relation.INVALID:
        for overlay in (motion, concave, axes, segments, contact, rivals, minkowski):
            marks += overlay.marks(story, analysis, collision)
    return [*marks, *problems.marks(analysis), *shapes.vertices_and_names(story, analysis)]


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
