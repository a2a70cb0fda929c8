"""A scene's bodies as a `Level`, whose tree is kept from one question to the next."""

from typing import NamedTuple

from app.document.scene import Item
from geometry import Level


class SceneLevel(NamedTuple):
    bodies: tuple[Item, ...]
    """In the order of the level's indexes."""
    level: Level
    sensors: frozenset[int]


_latest = SceneLevel((), Level(()), frozenset())


def level_of(bodies: tuple[Item, ...]) -> SceneLevel:
    """In a drag nearly all are as they were, so this starts from the last level."""
    global _latest
    known = _latest
    if known.bodies != bodies:
        level = known.level.updated([item.shape for item in bodies])
        sensors = frozenset([index for index, item in enumerate(bodies) if item.sensor])
        _latest = known = SceneLevel(bodies, level, sensors)
    return known
