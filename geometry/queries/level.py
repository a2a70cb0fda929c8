"""Many shapes, prepared once so that a question about one place does not look at the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import compress, count
from operator import is_not

from geometry.exact.box_index import BoxIndex
from geometry.pacing import pausing
from geometry.queries.rays import hits_along
from geometry.results import RayHit
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.ray import Ray

MOST_MOVED = 12
"""With more moved shapes than this, a new tree is quicker than testing each of them."""


class Level:
    """Shapes in a tree of boxes. Its answers name them by their indexes in `shapes`."""

    def __init__(self, shapes: Iterable[Shape]) -> None:
        self.shapes = tuple(shapes)
        self._tree = BoxIndex([shape.bounds for shape in pausing(self.shapes, 200)])
        self._moved: frozenset[int] = frozenset()
        """The shapes that are not where the tree has them."""

    def updated(self, shapes: Iterable[Shape]) -> Level:
        """A level of these shapes. It shares this one's tree if only a few of them are new."""
        shapes = tuple(shapes)
        moved = self._moved.union(compress(count(), map(is_not, shapes, self.shapes)))
        if len(shapes) != len(self.shapes) or len(moved) > MOST_MOVED:
            return Level(shapes)
        level = copy(self)
        level.shapes, level._moved = shapes, moved
        return level

    def raycast(self, ray: Ray) -> Iterator[tuple[int, RayHit]]:
        """Each shape that the ray hits, as (index, hit), nearest first, found on demand."""
        return hits_along(ray, self.shapes, self._tree, self._moved)

    def _near(self, box: Box) -> list[int]:
        """The shapes whose bounds meet the box, in rising order."""
        still = [index for index in self._tree.query(box) if index not in self._moved]
        moved = [index for index in self._moved if box.meets(self.shapes[index].bounds)]
        return sorted(still + moved)
