"""A scene's items by name and by kind. With a few items changed, only those are looked at."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import compress, count, repeat
from operator import sub
from typing import TYPE_CHECKING, NamedTuple

from app.document.changes import (
    Following,
    at_places,
    changed_places,
    is_few,
    removed_places,
    staying,
)

if TYPE_CHECKING:
    from app.document.scene import Item


class _Shifted(Mapping[str, int]):
    """Indexes by name after a few deletions, without entering all the later ones again."""

    def __init__(self, index_of: Mapping[str, int], gone: list[int]) -> None:
        self.index_of, self.gone = index_of, gone

    def __getitem__(self, name: str) -> int:
        index = self.index_of[name]
        shift = bisect(self.gone, index)
        if shift and self.gone[shift - 1] == index:
            raise KeyError(name)
        return index - shift

    def __iter__(self) -> Iterator[str]:
        return compress(self.index_of, staying(len(self.index_of), self.gone))

    def __len__(self) -> int:
        return len(self.index_of) - len(self.gone)


def indexes_of(names: Iterable[str], index_of: Mapping[str, int]) -> Iterator[int]:
    """A quick way to look up very many names, all of which are there."""
    if not isinstance(index_of, _Shifted):
        return map(index_of.__getitem__, names)
    indexes = list(map(index_of.index_of.__getitem__, names))
    return map(sub, indexes, map(bisect, repeat(index_of.gone), indexes))


def _without(index_of: Mapping[str, int], names: list[str]) -> _Shifted:
    old = index_of if isinstance(index_of, _Shifted) else _Shifted(index_of, [])
    return _Shifted(old.index_of, sorted([*old.gone, *map(old.index_of.__getitem__, names)]))


class Roster(NamedTuple):
    index_of: Mapping[str, int]
    """In the order of the items."""
    rays: tuple[Item, ...]
    bodies: tuple[Item, ...]


def _afresh(items: tuple[Item, ...]) -> Roster:
    rays = tuple([item for item in items if item.ray])
    bodies = tuple([item for item in items if not item.ray]) if rays else items
    return Roster({item.name: index for index, item in enumerate(items)}, rays, bodies)


def _updated(known: Roster, before: tuple[Item, ...], after: tuple[Item, ...]) -> Roster:
    if (gone := removed_places(before, after)) and len(known.index_of) == len(before):
        if not is_few(len(gone), len(after)):
            return _afresh(after)
        shifted = _without(known.index_of, [item.name for item in at_places(before, gone)])
        return _with_bodies(shifted, [ray for ray in known.rays if ray.name in shifted], after)
    if not before or not is_few(len(places := changed_places(before, after)), len(after)):
        return _afresh(after)
    new = at_places(after, places)
    old_names, new_names = [item.name for item in at_places(before, places)], [i.name for i in new]
    index_of = known.index_of
    if old_names != new_names:
        # A dict keeps its order only if all that follows the first change is entered again.
        first = places[0]
        if not is_few(len(after) - first, len(after)):
            return _afresh(after)
        index_of = dict(index_of) if type(index_of) is dict else dict(zip(index_of, count()))
        for item in before[first:]:
            index_of.pop(item.name, None)
        index_of.update((item.name, index) for index, item in enumerate(after[first:], first))
    if len(index_of) != len(after):  # Names repeat, as they may in a file that will be refused.
        return _afresh(after)
    rays = [ray for ray in known.rays if ray.name not in old_names] + [i for i in new if i.ray]
    if not rays:
        return Roster(index_of, (), after)
    rays.sort(key=lambda ray: index_of[ray.name])
    if len(before) == len(after) and all(before[i].ray and after[i].ray for i in places):
        return Roster(index_of, tuple(rays), known.bodies)
    return _with_bodies(index_of, rays, after)


def _with_bodies(index_of: Mapping[str, int], rays: list[Item], items: tuple[Item, ...]) -> Roster:
    if not rays:
        return Roster(index_of, (), items)
    bodies = list(items)
    for ray in reversed(rays):
        del bodies[index_of[ray.name]]
    return Roster(index_of, tuple(rays), tuple(bodies))


roster_of = Following(Roster({}, (), ()), _updated)
