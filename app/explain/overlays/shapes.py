"""The two shapes themselves: bodies, vertices and names."""

import math
from collections.abc import Iterator, Sequence

from app.document.scene import Item, Overlay
from app.explain.analysis import Analysis
from app.explain.marks import Body, Dot, Label, Mark
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from app.explain.wording import brief
from geometry import Circle, Polygon, Segment, Shape
from geometry.queries.points import distance_to, inner_point

MOST_VERTEX_DOTS = 48
MOST_VERTEX_LABELS = 16


def bodies(analysis: Analysis) -> Iterator[Mark]:
    yield Body(analysis.a.shape, Role.A)
    yield Body(analysis.b.shape, Role.B)


def vertices_and_names(story: Story, analysis: Analysis) -> Iterator[Mark]:
    for item, tag, role in zip((analysis.a, analysis.b), analysis.tags, PAIR_ROLES, strict=True):
        yield from dress(story, item, tag, role)


def dress(story: Story, item: Item, tag: str, role: Role) -> Iterator[Mark]:
    shape, points = item.shape, item.shape.points
    labelled = story.shows(Overlay.LABELS) and len(points) <= MOST_VERTEX_LABELS
    # A segment's vertex labels already carry its name.
    if not (isinstance(shape, Segment) and labelled and tag == item.name):
        others = [other.shape for other in story.scene.focus or () if other.name != item.name]
        yield name_label(item, role, others)
    if isinstance(shape, Circle):
        yield Dot(shape.center, role)
        return
    spacing = 3 * shape.bounds.longer_side / len(points) or math.inf
    if len(points) <= MOST_VERTEX_DOTS:
        yield from (Dot(vertex, role, "vertex", spacing) for vertex in points)
    if labelled:
        middle = shape.bounds.center
        for index, vertex in enumerate(points):
            yield Label(f"{tag}{index}", vertex, role, "small", vertex - middle, spacing)


def name_label(item: Item, role: Role, avoid: Sequence[Shape] = ()) -> Label:
    shape, name = item.shape, brief(item.name)
    if isinstance(shape, Segment):
        side = (shape.end - shape.start).perpendicular()
        return Label(name, shape.start.towards(shape.end, 0.2), role, "name", side)
    inside = inner_point(shape) if isinstance(shape, Polygon) else shape.center
    # Where it can, a name stands in a part that belongs to its own shape alone.
    further = (inside.towards(vertex, 0.55) for vertex in shape.points[:MOST_VERTEX_LABELS])
    own = (
        point
        for point in (inside, *further)
        if distance_to(shape, point) == 0 and all(distance_to(other, point) for other in avoid)
    )
    return Label(
        name,
        next(own, inside) if avoid and len(shape.points) <= MOST_VERTEX_DOTS else inside,
        role,
        "name",
    )
