"""Putting live values into a lesson's text. Names are looked up; nothing is ever evaluated."""

import re

from app.document.errors import InputError
from app.document.scene import Scene
from app.explain import numbers
from app.explain.analysis import Analysis
from app.explain.working import HIDDEN
from app.lessons.quantities import QUANTITIES, Live, suggestion
from geometry import Vec

# Braces around anything but a word, as in "{0, 1}", are ordinary text.
_WORD = r"[^\W\d][^{}\s,]{0,60}"
_PLACEHOLDER = re.compile(rf"\{{(?P<literal>\{{{_WORD}\}})\}}|\{{(?P<name>{_WORD})\}}")
_VERTEX = re.compile(r"(?P<shape>\w*?\D)(?P<index>[0-9]{1,5})")


def fill(
    text: str, scene: Scene, analysis: Analysis | None, hidden: bool = False, blank: str = HIDDEN
) -> str:
    """The text with its placeholders replaced. With `hidden`, results show as `blank`.

    >>> fill("r is {r}, and {{r}} stays.", Scene(), None)
    'r is undefined, and {r} stays.'
    """
    live, mask = Live(scene, analysis), blank if hidden else None
    return _PLACEHOLDER.sub(lambda at: at["literal"] or _shown(at["name"], live, mask), text)


def check_placeholders(text: str, scene: Scene) -> None:
    for match in _PLACEHOLDER.finditer(text):
        name = match["name"]
        if name is None or name in QUANTITIES or _vertex(name, scene) is not None:
            continue
        if _VERTEX.fullmatch(name):
            raise InputError(f"{{{name}}} is not a vertex of this page's scene")
        advice = suggestion(name, QUANTITIES) or f"; write {{{{{name}}}}} to show it as it is"
        raise InputError(f"unknown placeholder {{{name}}}{advice}")


def _shown(name: str, live: Live, mask: str | None) -> str:
    quantity = QUANTITIES.get(name)
    if quantity is None:
        if not _VERTEX.fullmatch(name):
            return f"{{{name}}}"
        vertex = _vertex(name, live.scene)
        return "undefined" if vertex is None else numbers.short_point(vertex)
    if mask is not None and not quantity.given:
        return mask
    value = quantity.value(live)
    if value is None:
        analysis = live.analysis
        waiting = analysis is not None and analysis.collision is None and not analysis.refusal
        return "…" if waiting else quantity.missing
    if name in ("r", "s") and live.segments:
        # As on the canvas, where rounding never moves it across an end of the range.
        digits = numbers.parameter(value, getattr(live.segments, f"{name}_in_range"))
        return re.sub(r"\.0+$|(\.\d*[1-9])0+$", r"\1", digits)
    return numbers.short(value) if quantity.kind == "number" else str(value)


def _vertex(name: str, scene: Scene) -> Vec | None:
    match = _VERTEX.fullmatch(name)
    if match is None or match["shape"] not in scene.index_of:
        return None
    points, index = scene.item(match["shape"]).shape.points, int(match["index"])
    return points[index] if index < len(points) else None
