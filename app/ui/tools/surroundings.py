"""The shapes that stand still during a gesture, indexed once for quick questions."""

import math
from collections.abc import Collection

from app.document import edits
from app.document.scene import Item, Scene
from app.ui.jobs import within
from geometry import Box, Relation, Shape, TooComplexError, relate
from geometry.exact.box_index import BoxIndex
from geometry.queries.pairs import nearest_shape

MEETING_BUDGET = 0.008
PARTNER_BUDGET = 0.05


class Surroundings:
    def __init__(self, scene: Scene, moving: Collection[str]) -> None:
        self.items = [item for item in scene.bodies if item.name not in moving]
        self._shapes = [item.shape for item in self.items]
        self._index = BoxIndex([shape.bounds for shape in self._shapes])

    def near(self, box: Box) -> list[Shape]:
        return [self._shapes[index] for index in self._index.query(box)]

    def solid_near(self, box: Box) -> list[Shape]:
        return [self._shapes[i] for i in self._index.query(box) if self.items[i].is_solid]

    def partner_for(self, shape: Shape, current: Item | None = None) -> Item | None:
        """The shape that it meets or is nearest to.

        A `current` partner is kept while it is close by and nothing else is hit, so that the
        inspector does not switch pairs in the middle of a drag.
        """
        if len(self.items) <= 1:
            return self.items[0] if self.items else None
        found = within(PARTNER_BUDGET, lambda: self._search(shape, current))
        return found or current or self._with_nearest_start(shape)

    def _with_nearest_start(self, shape: Shape) -> Item:
        """A quick guess, for a scene that is too intricate to search in the time."""
        return min(self.items, key=lambda item: math.dist(item.shape.points[0], shape.points[0]))

    def _search(self, shape: Shape, current: Item | None) -> Item | None:
        if current is not None and _meet(shape, current.shape):
            return current
        close = self._index.query(shape.bounds)
        best = nearest_shape(shape, [self._shapes[index] for index in close])
        if best is not None and _meet(shape, self._shapes[close[best]]):
            return self.items[close[best]]
        size = shape.bounds.longer_side
        if current is not None and shape.bounds.grown(size / 2).meets(current.shape.bounds):
            return current
        best = nearest_shape(shape, self._shapes)
        return None if best is None else self.items[best]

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
