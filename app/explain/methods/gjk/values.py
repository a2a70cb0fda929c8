"""The live values of a run of GJK and EPA."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.explain.quantity import Quantity, ReadFrom
from app.explain.story import Story

if TYPE_CHECKING:
    from app.explain.methods.gjk.run import GjkRun

_PARTS = "corner", "edge", "triangle"


def read_from(run_of: Callable[[Story], GjkRun | None]) -> dict[str, Quantity]:
    read = ReadFrom(run_of)
    return {
        "simplex": read.word(lambda run: _PARTS[len(run.simplex) - 1], _PARTS),
        "gjk_rounds": read.number(lambda run: len(run.rounds)),
        "epa_rounds": read.number(lambda run: len(run.expansions)),
        "supports": read.number(lambda run: len(run.searches)),
        "first_support": read.text(lambda run: f"{run.start.source} = {run.point(run.start.w)}"),
        "core_distance": read.number(lambda run: run.tidy(run.v.length)),
    }
