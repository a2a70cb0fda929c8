"""The shapes that stand still during a gesture, and quick questions about them."""

import heapq
import math
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice

from app.document import edits
from app.document.cells import Cells, cells_of, items_near, meeting
from app.document.scene import Item, Scene
from app.ui.hold import Hold
from app.ui.jobs import within
from geometry import Box, Relation, Shape, TooComplexError, Vec, relate
from geometry.exact.box_index import box_distance
from geometry.lazy import lazily
from geometry.queries.pairs import nearest_shape

with lazily():
    from geometry.queries.sliding import slide

MEETING_BUDGET = 0.008
PARTNER_BUDGET = 0.02
MOST_NEAR = 100
DEEPEST = 1500
"""How many shapes of a pile are considered for snapping and as a partner."""


def encloses(outer: Box, inner: Box) -> bool:
    across = outer.min_x <= inner.min_x and inner.max_x <= outer.max_x
    return across and outer.min_y <= inner.min_y and inner.max_y <= outer.max_y


def nearest_few(shapes: Sequence[Shape], focus: Vec) -> Sequence[Shape]:
    """All of them or, out of a pile, those whose bounds come nearest to a point."""
    if len(shapes) <= MOST_NEAR:
        return shapes
    x, y = focus

    def gap(shape: Shape) -> float:
        left, bottom, right, top = shape.bounds
        return max(left - x, x - right, bottom - y, y - top)

    return heapq.nsmallest(MOST_NEAR, shapes, key=gap)


class Surroundings:
    def __init__(self, scene: Scene, moving: Collection[str], hold: Hold | None = None) -> None:
        self._scene, self._moving, self._hold = scene, frozenset(moving), hold or Hold()
        self._own = {scene.item(name).body for name in moving if name in scene.index_of} - {""}
        self._first_two = list(islice(self._all(), 2))

    def _all(self) -> Iterator[Item]:
        return (item for item in self._scene.bodies if item.name not in self._moving)

    @cached_property
    def _cells(self) -> Cells:
        return cells_of(self._scene.items)

    def _topmost_near(self, box: Box) -> Iterator[Item]:
        near = items_near(self._scene, box, self._cells)
        return (item for item in near if not item.ray and item.name not in self._moving)

    def _items_near(self, box: Box) -> list[Item]:
        """In the scene's order. Of a deep pile, only the top."""
        return list(islice(self._topmost_near(box), DEEPEST))[::-1]

    def near(self, box: Box, focus: Vec) -> Sequence[Shape]:
        return nearest_few([item.shape for item in self._items_near(box)], focus)

    def _blocks(self, item: Item) -> bool:
        return item.is_solid and item.body not in self._own

    def solid_near(self, box: Box, most: int | None = None) -> list[Shape]:
        solid = (item.shape for item in self._topmost_near(box) if self._blocks(item))
        return list(islice(solid, most))[::-1]

    def slid(self, shape: Shape, motion: Vec) -> Shape:
        """The shape after a move that stops at the solid ones, and slides along them."""
        area = shape.bounds.grown(motion.length + shape.bounds.longer_side)
        moved = shape.moved(slide(shape, motion, self.solid_near(area)))
        if encloses(area, moved.bounds):
            return moved
        # It was pushed out of something large, so any shape may be in its way.
        obstacles = [item.shape for item in self._all() if self._blocks(item)]
        return shape.moved(slide(shape, motion, obstacles))

    def segments_near(self, box: Box, close: Box) -> list[Shape]:
        """Those in the box or, where the scene has thousands, only those in the smaller one."""
        if len(self._segments) > DEEPEST:
            return [item.shape for item in self._items_near(close) if not item.shape.filled]
        return [item.shape for item in meeting(self._segments, box)]

    @cached_property
    def _segments(self) -> list[Item]:
        return list(islice((item for item in self._all() if not item.shape.filled), DEEPEST + 1))

    def partner_for(self, shape: Shape, current: Item | None = None) -> Item | None:
        """The shape that it meets or is nearest to.

        A `current` partner is kept while it is close by and nothing else is hit, so that the
        inspector does not switch pairs in the middle of a drag.
        """
        if len(self._first_two) <= 1:
            return next(iter(self._first_two), None)
        found = within(self._hold.share(PARTNER_BUDGET), lambda: self._search(shape, current))
        return found or current or self._with_nearest_start(shape)

    def _with_nearest_start(self, shape: Shape) -> Item:
        """A quick guess. It is the answer in a scene that is too intricate to search in time."""
        start, index_of = shape.points[0], self._scene.index_of
        spot, side, (x, y) = Box(*start, *start), self._cells.side, shape.bounds[:2]
        # Where many cells reach the spot, those of the shapes that lie like this one come first.
        nearest_first = sorted(
            (box_distance(spot, cell.bounds), math.dist(key, (y / side, x / side)), key)
            for key, cell in self._cells.by_key.items()
        )
        best, looked_at = self._first_two[0], 0
        least = math.dist(best.shape.points[0], start)
        for limit, _, key in nearest_first:
            if limit > least or looked_at > DEEPEST:
                break
            items = self._cells.by_key[key].items[-DEEPEST:]
            looked_at += len(items)
            for item in items:
                distance = math.dist(item.shape.points[0], start)
                if distance > least or item.ray or item.name in self._moving:
                    continue
                if distance < least or index_of[item.name] < index_of[best.name]:
                    best, least = item, distance
        return best

    def _search(self, shape: Shape, current: Item | None) -> Item | None:
        if current is not None and _meet(shape, current.shape):
            return current
        close = _nearest(shape, self._items_near(shape.bounds))
        if close is not None and _meet(shape, close.shape):
            return close
        size = shape.bounds.longer_side
        if current is not None and shape.bounds.grown(size / 2).meets(current.shape.bounds):
            return current
        guess = self._with_nearest_start(shape)
        reach = math.dist(guess.shape.points[0], shape.points[0])
        return _nearest(shape, self._items_near(shape.bounds.grown(reach))) or guess

    def follow(self, scene: Scene, name: str, sticky: bool = False) -> Scene:
        """Put the named ray in focus, or the named shape with its partner.

        A ray or a mover stays in focus while the shapes that it is tested against are changed.
        """
        item = scene.item(name)
        if item.ray:
            return edits.probing(scene, name)
        if scene.probe:
            return scene
        pair = {item.name: item for item in scene.focus or ()}
        current = next((pair[n] for n in pair if n != name), None) if name in pair else None
        partner = self.partner_for(item.shape, current if sticky else None)
        if partner is None or pair.keys() == {name, partner.name}:
            return scene
        names = [name, partner.name]
        if not (item.shape.filled or partner.shape.filled):
            # Two segments each keep their parameter, r or s.
            names.sort(key=scene.index_of.__getitem__)
        return edits.focused(scene, *names)


def _nearest(shape: Shape, items: Sequence[Item]) -> Item | None:
    index = nearest_shape(shape, [item.shape for item in items])
    return None if index is None else items[index]


def _meet(a: Shape, b: Shape) -> bool:
    """Shapes too intricate to test in the time are taken to meet when their boxes do."""
    try:
        relation = (
            within(MEETING_BUDGET, lambda: relate(a, b))
            if a.bounds.meets(b.bounds)
            else Relation.APART
        )
    except TooComplexError:
        return False
    return relation not in (Relation.APART, Relation.INVALID)
