"""Many shapes, prepared once so that a question about one place does not look at the rest."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import chain, compress, count, repeat
from operator import is_not

from geometry.exact.box_index import BoxIndex
from geometry.exact.float_limits import moved_within_range
from geometry.lazy import lazily
from geometry.pacing import pausing
from geometry.queries.collision import collide, relate
from geometry.queries.movement import Movement
from geometry.queries.rays import hits_along
from geometry.results import Cast, Collision, HiddenEdge, PushesInTurn, RayHit, Relation
from geometry.shapes import Shape
from geometry.shapes.box import Box
from geometry.shapes.ray import Ray
from geometry.shapes.vector import Vec

with lazily():
    from geometry.mover import casting, escape, seams
    from geometry.mover.solids import Solids, check_mover

MOST_MOVED = 12
"""Past this many moved shapes, plus one in a hundred, a new tree is quicker than testing each."""


class _Amended(Sequence[Shape]):
    """Shapes with a few replaced, added or cut off, and without a copy of all the rest."""

    def __init__(self, shapes: Sequence[Shape], changed: Mapping[int, Shape], size: int) -> None:
        self._shapes, self.changed, self._indexes = shapes, changed, range(size)

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: int) -> Shape:  # type: ignore[override]
        index = self._indexes[index]
        return self.changed.get(index) or self._shapes[index]


class Level:
    """Shapes in a tree of boxes. Its answers name them by their indexes in `shapes`.

    `ignore` takes the indexes to leave out, such as a mover's own and those of sensors.
    """

    def __init__(self, shapes: Iterable[Shape]) -> None:
        self._in_tree = tuple(shapes)
        self.shapes: Sequence[Shape] = self._in_tree
        self._loose: Mapping[int, Shape] = {}
        self._tree = BoxIndex([shape.bounds for shape in pausing(self.shapes, 200)])
        self._moved: frozenset[int] = frozenset()
        """The shapes that are not where the tree has them, or that are gone."""

    def updated(self, shapes: Iterable[Shape]) -> Level:
        """A level of these shapes. It shares this one's tree if only a few of them are new."""
        shapes = tuple(shapes)
        changed = compress(count(), map(is_not, shapes, chain(self.shapes, repeat(None))))
        return self.with_shapes({index: shapes[index] for index in changed}, len(shapes))

    def with_shapes(self, changed: Mapping[int, Shape], size: int) -> Level:
        """`updated`, for a caller that knows what is new. That includes all past the old end."""
        loose = {index: shape for index, shape in self._loose.items() if index < size}
        shapes = _Amended(self._in_tree, loose | dict(changed), size)
        moved = self._moved.union(changed, range(size, len(self.shapes)))
        if len(moved) > MOST_MOVED + size // 100:
            return Level(shapes)
        level = copy(self)
        level.shapes, level._loose, level._moved = shapes, shapes.changed, moved
        return level

    def raycast(self, ray: Ray) -> Iterator[tuple[int, RayHit]]:
        """Each shape that the ray hits, as (index, hit), nearest first, found on demand."""
        return hits_along(ray, self.shapes, self._tree, self._moved)

    def meets(self, shape: Shape, ignore: Container[int] = ()) -> dict[int, Collision]:
        """All that the shape touches or overlaps, in rising order.

        An outline nearby that crosses itself is listed as invalid. It blocks nothing.
        """
        check_mover(shape)
        return {
            index: collide(shape, self.shapes[index])
            for index in pausing(self.near(shape.bounds), 5)
            if index not in ignore and relate(shape, self.shapes[index]) is not Relation.APART
        }

    def mtv(self, shape: Shape, ignore: Container[int] = ()) -> Vec | None:
        """The shortest move that frees the shape from all at once. None if it overlaps nothing."""
        check_mover(shape)
        way_out = escape.escape(shape, self._solids(ignore))
        return way_out.mtv if way_out else None

    def push_out(self, shape: Shape, ignore: Container[int] = ()) -> Shape:
        """The shape moved by that MTV, and sure to overlap nothing."""
        check_mover(shape)
        way_out = escape.escape(shape, self._solids(ignore))
        return moved_within_range(shape, way_out.move) if way_out else shape

    def push_in_turn(
        self, shape: Shape, order: Iterable[int], ignore: Container[int] = ()
    ) -> PushesInTurn:
        """What engines do: push the shape out of each of these by that pair's own MTV."""
        check_mover(shape)
        order = [index for index in order if index not in ignore]
        return escape.push_in_turn(shape, order, self._solids(ignore))

    def hidden_edges(self, index: int, ignore: Container[int] = ()) -> list[HiddenEdge]:
        """The straight stretches of a shape's outline that its neighbours hide."""
        return seams.hidden_edges(index, self._solids(ignore))

    def seam(self, shape: Shape, index: int, ignore: Container[int] = ()) -> HiddenEdge | None:
        """The hidden edge through which the shape's MTV out of this one leaves, if it does."""
        check_mover(shape)
        return seams.seam_of(collide(shape, self.shapes[index]), index, self._solids(ignore))

    def cast(
        self,
        shape: Shape,
        motion: Vec,
        ignore: Container[int] = (),
        *,
        spin: float = 0,
        pivot: Vec | None = None,
    ) -> Cast:
        """The first hit that blocks the motion. Grazes and hidden edges do not."""
        check_mover(shape)
        return casting.cast(Movement.of(shape, motion, spin, pivot), self._solids(ignore))

    def _solids(self, ignore: Container[int]) -> Solids:
        return Solids(self.shapes, self.near, ignore)

    def near(self, box: Box) -> list[int]:
        """The shapes whose bounds meet the box, in rising order."""
        still = [index for index in self._tree.query(box) if index not in self._moved]
        moved = [index for index, shape in self._loose.items() if box.meets(shape.bounds)]
        return sorted(still + moved)
