"""Frees the shapes of a large scene that has been replaced, a few in each frame."""

import sys
from collections.abc import Iterable
from itertools import compress
from operator import is_not

from app.document.scene import Item

FREED_AT_ONCE = 1500
UNUSED = 2
"""References to what only a list holds: the list's, and the argument that counts them."""


class Leftovers:
    """The last cache to let go of such a scene would otherwise free all of it, even in a drag."""

    def __init__(self) -> None:
        self._versions: list[tuple[Item, ...]] = []
        self._items: list[Item] = []

    def keep(self, versions: Iterable[tuple[Item, ...]]) -> None:
        """The items of a scene, and those of each step that undo or redo could have reached."""
        large = (items for items in (*self._versions, *versions) if len(items) > FREED_AT_ONCE)
        self._versions = list({id(items): items for items in large}.values())

    def free_some(self) -> None:
        if self._items:
            del self._items[-FREED_AT_ONCE:]
            return
        for index in range(len(self._versions)):
            if sys.getrefcount(self._versions[index]) <= UNUSED:
                self._items = _only_in(self._versions.pop(index), self._versions[index:][:1])
                return


def _only_in(items: tuple[Item, ...], following: list[tuple[Item, ...]]) -> list[Item]:
    """Without those that the next step of the history has in the same place."""
    if not following:
        return list(items)
    return [*compress(items, map(is_not, items, following[0])), *items[len(following[0]) :]]
