"""Whether numbers were printed so roundly that a verdict cannot be trusted."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal

from app.document.scene import Item
from app.formats.read.pasted import Pasted
from geometry import Collision, Relation, TooComplexError, collide, paced

# In units of about a millisecond. Counting work, not time, gives the same words on every machine.
_EFFORT = 500
_PAIRS_PER_UNIT = 2
_BOXES_PER_UNIT = 2000


class _OutOfEffortError(Exception):
    pass


class _Effort:
    def __init__(self) -> None:
        self._left = float(_EFFORT)

    def spend(self, units: float = 1.0) -> None:
        self._left -= units
        if self._left < 0:
            raise _OutOfEffortError


def _reach(rounding: float) -> float:
    """Each of the two shapes may be off by the rounding in both x and y."""
    return 2 * math.sqrt(2) * rounding


def could_flip(collision: Collision, rounding: float) -> bool:
    """Whether the true coordinates could give the pair another relation."""
    if rounding <= 0 or collision.relation is Relation.INVALID:
        return False
    return collision.depth + collision.distance <= _reach(rounding)


def rounding_warning(pasted: Pasted) -> str | None:
    """One sentence about the first pair in doubt, or None if every verdict is safe."""
    if pasted.rounding <= 0:
        return None
    start = f"The numbers look rounded (by up to {Decimal(f'{pasted.rounding:.2g}'):f})"
    advice = "print more digits to be sure"
    effort = _Effort()
    try:
        with paced(effort.spend):
            for a, b in _near_pairs(pasted.items, _reach(pasted.rounding), effort):
                effort.spend(1 / _PAIRS_PER_UNIT)
                if could_flip(collide(a.shape, b.shape), pasted.rounding):
                    return (
                        f"{start}, which could change whether {a.name} and {b.name} meet; {advice}."
                    )
    except (_OutOfEffortError, TooComplexError):
        return f"{start}, and there is too much to check whether that changes a verdict; {advice}."
    return None


def _near_pairs(
    items: Sequence[Item], reach: float, effort: _Effort
) -> Iterator[tuple[Item, Item]]:
    """The pair in focus, then the others one by one, as a pile of shapes has too many to list."""
    boxes = [item.shape.bounds.grown(reach) for item in items]
    if len(items) > 1 and boxes[0].meets(boxes[1]):
        yield items[0], items[1]
    order = sorted(range(len(items)), key=lambda index: boxes[index].min_x)
    for position, one in enumerate(order):
        for later in range(position + 1, len(order)):
            other = order[later]
            if boxes[other].min_x > boxes[one].max_x:
                break
            effort.spend(1 / _BOXES_PER_UNIT)
            if max(one, other) > 1 and boxes[one].meets(boxes[other]):
                yield items[min(one, other)], items[max(one, other)]
