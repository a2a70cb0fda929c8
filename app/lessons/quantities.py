"""The live values that a lesson's text can show and its tasks can test, by name."""

from collections.abc import Iterable, Mapping

from app.explain import quantities as of_mistakes
from app.explain.broad_phase import quantities as of_the_broad_phase
from app.explain.methods import METHODS
from app.explain.mover import quantities as of_movers
from app.explain.pair import quantities as of_pairs
from app.explain.quantity import Quantity
from app.explain.ray import quantities as of_rays
from geometry.lazy import lazily

with lazily():
    from difflib import get_close_matches

TABLES: tuple[Mapping[str, Quantity], ...] = (
    of_pairs.QUANTITIES,
    *(method.quantities for method in METHODS),
    of_the_broad_phase.QUANTITIES,
    of_movers.QUANTITIES,
    of_mistakes.QUANTITIES,
    of_rays.QUANTITIES,
)


def _merged() -> dict[str, Quantity]:
    """Where several questions or methods share a name, the first that has a value gives it."""
    merged: dict[str, Quantity] = {}
    for name, quantity in dict.fromkeys(entry for table in TABLES for entry in table.items()):
        merged[name] = merged[name].otherwise(quantity) if name in merged else quantity
    return merged


QUANTITIES: Mapping[str, Quantity] = _merged()


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of an error message about a name that is probably mistyped."""
    similar = get_close_matches(name[:40].lower(), list(known), n=1, cutoff=0.7)
    return f"; did you mean {similar[0]}?" if similar else ""
