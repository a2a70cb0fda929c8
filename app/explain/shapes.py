"""The shapes in focus themselves: their bodies, vertices and names."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from app.document.scene import Item, Overlay
from app.explain.marks import Body, Dot, Label, Mark
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from app.explain.topic import Layer, Topic
from app.explain.wording import brief
from geometry import Shape, Vec
from geometry.caching import cached_on_argument
from geometry.queries.points import distance_to, inner_point

MOST_VERTEX_DOTS = 48
MOST_VERTEX_LABELS = 16
MOST_VERTICES_SEARCHED = 256


@dataclass(frozen=True)
class Bodies(Topic):
    items: tuple[Item, ...]

    layer = Layer.BODIES

    def marks(self, story: Story) -> Iterator[Mark]:
        for item, role in zip(self.items, PAIR_ROLES, strict=False):
            yield Body(item.shape, role)


class Names(Topic):
    """Each shape's name, and its vertices with their labels."""

    layer = Layer.NAMES

    def __init__(self, items: Sequence[Item], tags: Sequence[str]) -> None:
        self._named = [
            (item, tag, name_label(item, role, [o.shape for o in items if o is not item]))
            for item, tag, role in zip(items, tags, PAIR_ROLES, strict=False)
        ]

    def marks(self, story: Story) -> Iterator[Mark]:
        for item, tag, name in self._named:
            shape = item.shape
            labelled = story.shows(Overlay.LABELS) and len(shape.lazy_points) <= MOST_VERTEX_LABELS
            # A segment's vertex labels already carry its name.
            if shape.filled or not labelled or tag != item.name:
                yield name
            yield from vertex_marks(shape, name.role, tag if labelled else None)


def vertex_marks(shape: Shape, role: Role, tag: str | None) -> Iterator[Mark]:
    points = shape.lazy_points
    if len(points) == 1:
        yield Dot(points[0], role)
        return
    spacing = 3 * shape.bounds.longer_side / len(points) or math.inf
    if len(points) <= MOST_VERTEX_DOTS:
        yield from [Dot(vertex, role, "vertex", spacing) for vertex in points]
    if tag is not None:
        middle = shape.bounds.center
        for index, vertex in enumerate(points):
            yield Label(f"{tag}{index}", vertex, role, "small", vertex - middle, spacing)


def name_label(item: Item, role: Role, avoid: Sequence[Shape] = ()) -> Label:
    shape, name = item.shape, brief(item.name)
    if shape.filled and not shape.bounds.longer_side:  # A point has no room for its name.
        return Label(name, shape.points[0], role, "name", Vec(1, 1))
    if not shape.filled:
        start, end = shape.points
        return Label(name, start.towards(end, 0.2), role, "name", (end - start).perpendicular())
    if shape.moved_from:
        at = inner_point(_thinned(shape.moved_from.shape)) + shape.moved_from.by
    else:
        at = inner_point(_thinned(shape))
    if avoid and len(shape.lazy_points) <= MOST_VERTEX_DOTS:
        # Where it can, a name stands in a part that belongs to its own shape alone.
        further = (at.towards(vertex, 0.55) for vertex in shape.points[:MOST_VERTEX_LABELS])
        at = next((point for point in chain([at], further) if _only_in(shape, avoid, point)), at)
    return Label(name, at, role, "name")


def _thinned(shape: Shape) -> Shape:
    """With few enough vertices to search in a frame. A name needs only the rough outline."""
    return shape if len(shape.lazy_points) <= MOST_VERTICES_SEARCHED else _every_few_vertices(shape)


@cached_on_argument
def _every_few_vertices(shape: Shape) -> Shape:
    points = shape.lazy_points
    return shape.with_points(points[:: len(points) // MOST_VERTICES_SEARCHED + 1])


def _only_in(shape: Shape, others: Sequence[Shape], point: Vec) -> bool:
    near = (_thinned(other) for other in others if other.bounds.contains(point))
    return distance_to(shape, point) == 0 and all(distance_to(other, point) for other in near)
