"""The eight mistakes of the separating axis test: each changes one part of the right recipe."""

from __future__ import annotations

import math

from app.document.scene import Claim
from app.mistakes import float_sat
from app.mistakes.float_sat import Recipe, Trial, answer, deciding, try_every_axis
from app.mistakes.working import Attempt, attempt, number, pair
from geometry.shapes import Shape


def overlap_wrong_side(a: Shape, b: Shape) -> Attempt:
    return _with_formula(a, b, Recipe(push=float_sat.wrong_side))


def overlap_nested(a: Shape, b: Shape) -> Attempt:
    return _with_formula(a, b, Recipe(push=float_sat.by_upper_ends))


def shared_length(a: Shape, b: Shape) -> Attempt:
    return _with_formula(a, b, Recipe(push=float_sat.shared_length))


def one_shapes_normals(a: Shape, b: Shape) -> Attempt:
    return _with_axes(a, b, Recipe(owners="a"), "only A's axes")


def hull_for_concave(a: Shape, b: Shape) -> Attempt:
    return _with_axes(a, b, Recipe(hulls=True), "axes of the hulls")


def circle_without_corner_axis(a: Shape, b: Shape) -> Attempt:
    return _with_axes(a, b, Recipe(corner_axis=False), "only edge normals")


def unnormalised_axes(a: Shape, b: Shape) -> Attempt:
    best = deciding(try_every_axis(a, b, Recipe(unit_axes=False)))
    axis = f"axis {pair(best.axis)}, length {number(best.axis.length)}"
    if best.gap > 0:
        return attempt(answer(best), axis, _gap(best))
    return attempt(answer(best), axis, f"push = {_subtraction(best)}", f"mtv = {pair(best.mtv)}")


def reversed_mtv(a: Shape, b: Shape) -> Attempt:
    best = deciding(try_every_axis(a, b, Recipe()))
    if best.gap > 0:
        return attempt(answer(best), _gap(best))
    claim = Claim(hit=True, mtv=-best.mtv)
    return attempt(claim, f"push = {_subtraction(best)}", f"mtv = {pair(-best.mtv)}, into B")


def _with_formula(a: Shape, b: Shape, recipe: Recipe) -> Attempt:
    """Show the formula on the axis that ought to decide, if it goes wrong there."""
    trials = try_every_axis(a, b, recipe)
    best = deciding(trials)
    if best.gap > 0:
        return attempt(answer(best), _shadows(best), _gap(best))
    correct = min(trials, key=_right_push)
    passed_over = _is_misjudged(correct) and best.push.amount > _right_push(correct) * (1 + 1e-9)
    shown = correct if passed_over else best
    lines = [_shadows(shown), _subtraction(shown)]
    if _is_misjudged(shown):
        lines[1] += f", not {number(_right_push(shown))}"
    if shown is not best:
        lines.append(f"so another axis wins, with {number(best.push.amount)}")
    return attempt(answer(best), *lines)


def _with_axes(a: Shape, b: Shape, recipe: Recipe, which: str) -> Attempt:
    trials = try_every_axis(a, b, recipe)
    best = deciding(trials)
    tested = f"{which}: {len(trials)} tested"
    if best.gap > 0:
        return attempt(answer(best), tested, _gap(best))
    return attempt(answer(best), tested, "no gap, so a hit", f"push = {_subtraction(best)}")


def _right_push(trial: Trial) -> float:
    return float_sat.shorter_way_out(trial.a, trial.b).amount


def _is_misjudged(trial: Trial) -> bool:
    return not math.isclose(trial.push.amount, _right_push(trial))


def _shadows(trial: Trial) -> str:
    return f"A {pair(trial.a, '[]')}, B {pair(trial.b, '[]')}"


def _subtraction(trial: Trial) -> str:
    end, start, _ = trial.push
    subtracted = f"({number(start)})" if start < 0 else number(start)
    return f"{number(end)} − {subtracted} = {number(trial.push.amount)}"


def _gap(trial: Trial) -> str:
    return f"a gap of {number(trial.gap)}, so no hit"
