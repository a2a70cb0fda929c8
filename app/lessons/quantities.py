"""The live values that a lesson's text can show and its tasks can test, by name."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from app.explain.methods import METHODS
from app.explain.mover import quantities as of_a_mover
from app.explain.pair import quantities as of_any_pair
from app.explain.quantity import Quantity
from app.explain.ray import quantities as of_a_ray

_OF_PAIRS_AND_RAYS = (
    of_any_pair.QUANTITIES
    | of_a_ray.QUANTITIES
    | {name: quantity for method in METHODS for name, quantity in method.quantities.items()}
)
QUANTITIES: Mapping[str, Quantity] = _OF_PAIRS_AND_RAYS | {
    name: _OF_PAIRS_AND_RAYS[name].otherwise(quantity) if name in _OF_PAIRS_AND_RAYS else quantity
    for name, quantity in of_a_mover.QUANTITIES.items()
}


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of an error message about a name that is probably mistyped."""
    similar = get_close_matches(name[:40].lower(), list(known), n=1, cutoff=0.7)
    return f"; did you mean {similar[0]}?" if similar else ""
