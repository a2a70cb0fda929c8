"""Whether numbers were printed so roundly that a verdict cannot be trusted."""

import math
from decimal import Decimal
from itertools import count

from app.formats.read.pasted import Pasted
from geometry import Collision, Relation, TooComplexError, collide, paced
from geometry.exact.box_index import BoxIndex

# In steps of about half a millisecond. Counting work gives the same words on every machine.
_MOST_STEPS = 1000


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
    try:
        if (pair := _pair_in_doubt(pasted)) is None:
            return None
        doubt = f"which could change whether {pair} meet"
    except TooComplexError:
        doubt = "and there is too much to check whether that changes a verdict"
    amount = f"{Decimal(f'{pasted.rounding:.2g}'):f}"
    return f"The numbers look rounded (by up to {amount}), {doubt}; print more digits to be sure."


def _pair_in_doubt(pasted: Pasted) -> str | None:
    items, steps = pasted.items, count()
    boxes = [item.shape.bounds.grown(_reach(pasted.rounding)) for item in items]
    index = BoxIndex(boxes)

    def step() -> None:
        if next(steps) > _MOST_STEPS:
            raise TooComplexError("too many pairs to check")

    for one, a in enumerate(items):
        for b in (items[other] for other in index.query(boxes[one]) if other > one):
            step()
            with paced(step):
                if could_flip(collide(a.shape, b.shape), pasted.rounding):
                    return f"{a.name} and {b.name}"
    return None
