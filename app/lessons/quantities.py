"""The live values that a lesson's text can show and its tasks can test.

Each is read from the one analysis that the canvas shows. None means that it is undefined just now.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal

from app.document.scene import Claim, Scene
from app.explain import numbers
from app.explain.analysis import Analysis, Rival
from app.explain.wording import axis_name, claim_words
from geometry import Relation
from geometry.results import (
    AxisTest,
    Collision,
    Impact,
    SatWorking,
    SegmentCase,
    SegmentWorking,
    Shadow,
)


@dataclass(frozen=True)
class Live:
    """The parts of an analysis that values are read from. Any of them may be missing."""

    scene: Scene
    analysis: Analysis | None

    @property
    def collision(self) -> Collision | None:
        found = self.analysis.collision if self.analysis else None
        return found if found and found.relation is not Relation.INVALID else None

    @property
    def segments(self) -> SegmentWorking | None:
        return self.collision.segments if self.collision else None

    @property
    def sat(self) -> SatWorking | None:
        sat = self.collision.sat if self.collision else None
        return sat if sat and sat.tests else None

    @property
    def deciding(self) -> AxisTest | None:
        return self.sat.tests[self.sat.deciding] if self.sat else None

    @property
    def axis(self) -> AxisTest | None:
        """The axis on the canvas: the free one, the pinned one or the deciding one."""
        if self.analysis and self.analysis.free_test:
            return self.analysis.free_test
        pinned = self.scene.pinned_axis
        if self.sat and pinned is not None and 0 <= pinned < len(self.sat.tests):
            return self.sat.tests[pinned]
        return self.deciding

    @property
    def rival(self) -> Rival | None:
        rivals = self.analysis.rivals if self.analysis else ()
        return next((rival for rival in rivals if rival.mistake), None)

    @property
    def impact(self) -> Impact | None:
        return self.analysis.sweep.impact if self.analysis and self.analysis.sweep else None


@dataclass(frozen=True)
class Quantity:
    kind: Literal["number", "word", "text"]
    """Tasks can test numbers and words. Text, such as a point, can only be shown."""
    path: str
    """The attributes that lead from a Live to the value, or to what `convert` makes it from."""
    convert: Callable[[Any], Any] | None = None
    words: tuple[str, ...] = ()
    missing: str = "undefined"
    given: bool = False
    """Part of the question, so it shows while answers are hidden."""

    def value(self, live: Live) -> Any:
        found: Any = live
        for attribute in self.path.split("."):
            found = getattr(found, attribute)
            if found is None:
                return None
        return self.convert(found) if self.convert else found


def _number(path: str, convert: Callable[[Any], Any] | None = None, **options: Any) -> Quantity:
    return Quantity("number", path, convert, **options)


def _text(path: str, convert: Callable[[Any], Any], **options: Any) -> Quantity:
    return Quantity("text", path, convert, **options)


def _word(path: str, words: Iterable[str], convert: Callable[[Any], str] = str) -> Quantity:
    return Quantity("word", path, convert, tuple(map(str, words)))


def _either(path: str, yes: str = "yes", no: str = "no") -> Quantity:
    return _word(path, (yes, no), lambda flag: yes if flag else no)


def _stretch(work: SegmentWorking) -> float:
    return (work.points[-1] - work.points[0]).length if work.points else 0.0


def _deciding_name(analysis: Analysis) -> str | None:
    test = Live(Scene(), analysis).deciding
    return axis_name(test, analysis.tags) if test else None


def _interval(shadow: Shadow) -> str:
    return f"[{numbers.short(shadow.low)}, {numbers.short(shadow.high)}]"


def _claim(claim: Claim) -> str:
    return claim_words(claim) if claim.mtv is None else numbers.short_point(claim.mtv)


def _origin(relation: Relation) -> str:
    places = {Relation.OVERLAPPING: "inside", Relation.TOUCHING: "on the edge of"}
    return places.get(relation, "outside")


_VALID = (Relation.APART, Relation.TOUCHING, Relation.OVERLAPPING)
_AXIS_KINDS = ("edge", "along", "corner", "centres")
_OWNERS = {"a": "first", "b": "second"}

QUANTITIES: Mapping[str, Quantity] = {
    "relation": _word("analysis.relation", Relation),
    "depth": _number("collision.depth"),
    "distance": _number("collision.distance"),
    "mtv": _text("collision.mtv", numbers.short_point, missing="none"),
    "marginal": _either("collision.marginal"),
    "area": _number("analysis.region.area", missing="0"),
    **{name: _text(f"segments.{name}", numbers.short_point, given=True) for name in "abcd"},
    "den": _number("segments.den"),
    "r": _number("segments.r"),
    "s": _number("segments.s"),
    "case": _word("segments.case", SegmentCase),
    "point": _text("segments.lines_meet", numbers.short_point, missing="no single point"),
    "stretch": _number("segments", _stretch),
    "n": _text("axis.axis", numbers.short_point),
    "shadow_a": _text("axis.shadow_a", _interval),
    "shadow_b": _text("axis.shadow_b", _interval),
    "width_a": _number("axis.shadow_a", lambda shadow: shadow.high - shadow.low),
    "width_b": _number("axis.shadow_b", lambda shadow: shadow.high - shadow.low),
    "push": _number("axis.push"),
    "push_back": _number("axis.push_back"),
    "push_forward": _number("axis.push_forward"),
    "gap": _number("axis.push", lambda push: -push if push < 0 else None, missing="none"),
    "axes": _number("sat.tests", len),
    "axis": _text("analysis", _deciding_name),
    "axis_kind": _word("deciding.kind", _AXIS_KINDS),
    "axis_owner": _word("deciding.owner", _OWNERS.values(), _OWNERS.__getitem__),
    "reflex": _number("analysis.diagnoses", lambda both: sum(len(one.reflex) for one in both)),
    "hull_relation": _word("analysis.hulls.relation", _VALID),
    "hull_depth": _number("analysis.hulls.depth"),
    "origin": _text("collision.relation", _origin),
    "travel": _number("analysis.a.motion.length", given=True, missing="0"),
    "time": _number("impact.time", missing="none"),
    "normal": _text("impact.normal", numbers.short_point, missing="none"),
    "end_relation": _word("analysis.sweep.end_relation", _VALID),
    "tunnels": _either("analysis.sweep.tunnels"),
    "mistake": _either("rival.right", "right", "wrong"),
    "mistake_says": _text("rival.claim", _claim, missing="nothing"),
    "mistake_depth": _number("rival.claim.mtv.length", missing="none"),
}


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of an error message about a name that is probably mistyped."""
    similar = get_close_matches(name[:40].lower(), list(known), n=1, cutoff=0.7)
    return f"; did you mean {similar[0]}?" if similar else ""
