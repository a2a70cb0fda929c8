"""A scene's bodies as a `Level`, whose tree is kept from one question to the next."""

from typing import NamedTuple

from app.document.changes import Following, changed_places, is_few
from app.document.scene import Item
from geometry import Level
from geometry.pacing import pausing


class SceneLevel(NamedTuple):
    bodies: tuple[Item, ...]
    """In the order of the level's indexes."""
    level: Level
    sensors: frozenset[int]


def _updated(known: SceneLevel, before: tuple[Item, ...], after: tuple[Item, ...]) -> SceneLevel:
    places = changed_places(before, after)
    if not before or not is_few(len(places), len(after)):
        sensors = frozenset([i for i, item in enumerate(pausing(after, 2000)) if item.sensor])
        return SceneLevel(after, Level(item.shape for item in pausing(after, 2000)), sensors)
    new = {index: after[index] for index in places if index < len(after)}
    level = known.level.with_shapes({index: item.shape for index, item in new.items()}, len(after))
    flipped = [i for i in places if (i in known.sensors) != (i in new and new[i].sensor)]
    sensors = known.sensors.symmetric_difference(flipped) if flipped else known.sensors
    return SceneLevel(after, level, sensors)


level_of = Following(SceneLevel((), Level(()), frozenset()), _updated)


def own_parts(bodies: tuple[Item, ...], index: int) -> frozenset[int]:
    """The indexes of this shape and of the others of its rigid body."""
    if not (body := bodies[index].body):
        return frozenset({index})
    return frozenset([place for place, item in enumerate(bodies) if item.body == body])
