"""The live values of a broad phase."""

from app.explain.quantity import Quantity, ReadFrom
from geometry import Relation
from geometry.lazy import lazily

with lazily():
    from app.explain.broad_phase.crowd import pairs_among
    from app.explain.broad_phase.method import BroadPhase
    from app.explain.broad_phase.mistake import LostHits

_run = ReadFrom(lambda story: story.analysis.find(BroadPhase))  # type: ignore[type-abstract]


def _tests_of(method: str) -> Quantity:
    return _run.number(lambda run: len(run.crowd.tallies[method].tests))


QUANTITIES = {
    "shapes": _run.number(lambda run: len(run.crowd.items), given=True),
    "all_pairs": _run.number(lambda run: pairs_among(len(run.crowd.items))),
    "cell_size": _run.number(lambda run: run.crowd.cell_size, given=True),
    "grid_tests": _tests_of("grid"),
    "sweep_tests": _tests_of("sweep-and-prune"),
    "tree_tests": _tests_of("box-tree"),
    "handed_on": _run.number(lambda run: len(run.tally.pairs)),
    "false_alarms": _run.number(lambda run: run.crowd.count(Relation.APART)),
    "missed": ReadFrom(lambda story: story.analysis.find(LostHits)).number(lambda m: len(m.pairs)),
}
