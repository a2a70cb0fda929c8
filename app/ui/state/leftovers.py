"""Frees the shapes of a large scene that has been replaced, a few in each frame."""

import sys

from app.document.scene import Item

FREED_AT_ONCE = 1500
UNUSED = 2
"""References to an item that only the list holds: the list's, and the argument that counts them."""


class Leftovers:
    """The last cache to let go of such a scene would otherwise free all of it, even in a drag."""

    def __init__(self) -> None:
        self._items: list[Item] = []

    def keep(self, items: tuple[Item, ...]) -> None:
        if len(items) > FREED_AT_ONCE:
            self._items = list(items)

    def free_some(self) -> None:
        if self._items and sys.getrefcount(self._items[-1]) <= UNUSED:
            del self._items[-FREED_AT_ONCE:]
