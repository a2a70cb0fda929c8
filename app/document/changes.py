"""What differs between two long tuples, so that whatever was made from one can serve the other.

An edit, or the next frame of a recording, hands on every item that it does not change. So things
are compared by identity, which is quick.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, Generic, NamedTuple, TypeVar

SHORT = 64
"""For a tuple no longer than this, nothing is worth remembering."""
Thing = TypeVar("Thing")
Made = TypeVar("Made")


class _Known(NamedTuple):
    """Two tuples that differ at no other places than these."""

    before: tuple[Any, ...]
    after: tuple[Any, ...]
    places: Sequence[int]
    removed: bool = False
    """What was at the places is gone, and the rest has moved up."""


_compared = _Known((), (), ())
_patched = _compared, _compared
"""The last two edits. In a drag, both come from the scene in which it began."""


def patched(things: tuple[Thing, ...], new: Mapping[int, Thing]) -> tuple[Thing, ...]:
    """With those at some indexes replaced. `changed_places` then knows where to look."""
    global _patched
    copy = list(things)
    for place, thing in new.items():
        copy[place] = thing
    result = tuple(copy)
    if len(result) > SHORT:
        _patched = _patched[1], _Known(things, result, sorted(new))
    return result


def without(things: tuple[Thing, ...], places: Sequence[int]) -> tuple[Thing, ...]:
    """Without those at some rising indexes. `removed_places` then knows which they were."""
    global _patched
    if not places:
        return things
    result = tuple(compress(things, staying(len(things), places)))
    if len(things) > SHORT:
        _patched = _patched[1], _Known(things, result, places, removed=True)
    return result


def staying(length: int, gone: Sequence[int]) -> bytearray:
    """For each index, whether it is not among those."""
    stays = bytearray([True]) * length
    for place in gone:
        stays[place] = False
    return stays


def removed_places(before: tuple[Thing, ...], after: tuple[Thing, ...]) -> Sequence[int]:
    """The indexes in `before` of what is gone, if `without` has lately made `after` from it."""
    for known in _patched:
        if known.removed and before is known.before and after is known.after:
            return known.places
    return ()


def changed_places(before: tuple[Thing, ...], after: tuple[Thing, ...]) -> Sequence[int]:
    """The indexes at which something was replaced, added or removed, in rising order.

    Where much has changed up to the very end, as after a deletion, it is all from the first change.
    """
    global _compared
    if before is after:
        return ()
    older, newer = _patched
    if len(before) != len(after):
        if removed := removed_places(before, after) or removed_places(after, before):
            return range(removed[0], max(len(before), len(after)))
    elif after is newer.after and not newer.removed:
        if before is newer.before:
            return [place for place in newer.places if before[place] is not after[place]]
        if before is older.after and older.before is newer.before:
            return [p for p in sorted({*older.places, *newer.places}) if before[p] is not after[p]]
    known = _compared  # A frame asks about one pair many times.
    if before is known.before and after is known.after:
        return known.places
    shorter, longer = sorted((len(before), len(after)))
    differing = compress(count(), map(is_not, before, after))
    places: Sequence[int]
    if not is_few(longer - shorter, longer) or ends_differ(before, after):
        places = range(next(differing, shorter), longer)
    else:
        places = [*differing, *range(shorter, longer)]
    if len(after) > SHORT:
        _compared = _Known(before, after, places)
    return places


def ends_differ(before: tuple[Thing, ...], after: tuple[Thing, ...]) -> bool:
    """Whether more than a few have changed, as far as a glance at the last of them tells."""
    stop = min(len(before), len(after))
    start = stop - _few(len(after)) - 1
    return start >= 0 and all(map(is_not, before[start:stop], after[start:stop]))


def is_few(changed: int, total: int) -> bool:
    """Whether it is quicker to deal with each changed thing than to start afresh."""
    return changed <= _few(total)


def _few(total: int) -> int:
    return 12 + total // 100


def gone_and_new(
    before: tuple[Thing, ...], after: tuple[Thing, ...]
) -> tuple[list[Thing], list[Thing]]:
    """What is only in the first, and what is only in the second, wherever in them it is."""
    if len(before) != len(after):
        gone, back = removed_places(before, after), removed_places(after, before)
        if gone or back:
            return at_places(before, gone), at_places(after, back)
    places = changed_places(before, after)
    old: Sequence[Thing]
    new: Sequence[Thing]
    if is_few(len(places), len(after)):
        old, new = at_places(before, places), at_places(after, places)
    else:
        # After a deletion the rest has only shifted, and that is quicker to skip than to hash.
        old, new = before[places[0] :][::-1], after[places[0] :][::-1]
        alike = next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
        old, new = old[alike:], new[alike:]
    in_both = set(map(id, old)).intersection(map(id, new))
    if not in_both:
        return list(old), list(new)
    return [t for t in old if id(t) not in in_both], [t for t in new if id(t) not in in_both]


def at_places(things: tuple[Thing, ...], places: Sequence[int]) -> list[Thing]:
    return [things[place] for place in places if place < len(things)]


class Following(Generic[Thing, Made]):
    """A function of a tuple that starts from its last result.

    `update(made, before, after)` turns what was made of one tuple into that of another. It must
    leave `made` as it is, since another thread may be using it.
    """

    def __init__(
        self, of_nothing: Made, update: Callable[[Made, tuple[Thing, ...], tuple[Thing, ...]], Made]
    ) -> None:
        self._of_nothing, self._update = of_nothing, update
        self._recent: list[tuple[tuple[Thing, ...], Made]] = [((), of_nothing)]

    def __call__(self, things: tuple[Thing, ...]) -> Made:
        if len(things) <= SHORT:
            return self._update(self._of_nothing, (), things)
        recent = self._recent
        for known, made in recent:
            if known is things:
                if known is not recent[-1][0]:  # After an undo, the next edit starts from here.
                    self._recent = recent[::-1]
                return made
        before, made = recent[-1]
        made = self._update(made, before, things)
        # Two are kept, so that a job can prepare the next scene while the window draws this one.
        self._recent = [recent[-1], (things, made)]
        return made
