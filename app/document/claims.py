"""An engine's answer as text: what is typed into the field, and what the field shows again."""

import re
from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from app.document.entry import normalised, parse_number
from app.document.errors import InputError
from app.document.scene import Claim, Scene
from geometry import Vec

_NUMBER = re.compile(
    r"(?<![\w.])[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?(?:/[0-9.]+)?(?=f?(?![\w.]))"
)
_SPELLINGS = {
    "mtv": "mtv",
    "normal": "normal axis n",
    "depth": "depth overlap penetration",
    "distance": "distance dist separation",
    "point": "point points point_a point_b point1 point2 position",
    "time": "time toi t time_of_impact fraction alpha",
}
_PARTS = {word: part for part, words in _SPELLINGS.items() for word in words.split()}
_LABEL = re.compile(rf"\b({'|'.join(_PARTS)})\b")
_NO_HIT = {"none", "null", "nil", "false", "no", "no hit", "miss", "apart", "undefined"}
_HIT = {"true", "yes", "hit", "a hit", "overlap"}
MOST_DECIMALS = 30

Printed = dict[str, list[str]]
"""The numbers of each part, as they were written."""


class Subject(Enum):
    PAIR = auto()
    SEGMENTS = auto()
    RAY = auto()
    MOVER = auto()


class Asked(NamedTuple):
    """The question in focus, which decides what an answer can mean."""

    subject: Subject = Subject.PAIR
    moves: bool = False

    @staticmethod
    def of(scene: Scene) -> "Asked":
        moves = any(item.moves for item in scene.in_focus)
        if scene.probe:
            return Asked(Subject.RAY) if scene.probe.ray else Asked(Subject.MOVER, moves)
        is_filled = any(item.shape.filled for item in scene.in_focus)
        return Asked(Subject.PAIR if is_filled else Subject.SEGMENTS, moves)

    @property
    def takes(self) -> str:
        if self.subject is Subject.RAY:
            return "fraction=0.4, point=, normal= or none"
        vector = "point (x, y)" if self.subject is Subject.SEGMENTS else "MTV (x, y)"
        if self.moves:
            return f"time=0.4, time=none or {vector}"
        contact = "normal= depth=" if self.subject is Subject.PAIR else "hit"
        return f"{vector}, {contact} or none"


def parse_claim(text: str, asked: Asked) -> Claim | None:
    """None if the text is blank. Raises InputError rather than guess.

    >>> parse_claim("normal=Vec2d(0.6, 0.8) distance=-4.17", Asked()).normal
    Vec(x=-0.6, y=-0.8)
    """
    text = re.sub(r"shape=<[^>]*>", "", normalised(text))
    if not text:
        return None
    if text in _NO_HIT | _HIT:
        return Claim(text in _HIT)
    if re.fullmatch(r"contactpointset\(.*points=(\(\)|\[\])\)", text):
        return Claim(False)
    label, _, value = (part.strip() for part in re.sub(":", "=", text).partition("="))
    if _PARTS.get(label) == "time" and value in _NO_HIT:
        _require_time(asked)
        return Claim(False, sweep=asked.moves)
    if re.search(r"\b(nan|inf|infinity|false)\b", text):
        raise InputError("Give finite numbers for a hit, or write none.")
    printed = _labelled(text, asked)
    _require_fit(printed, asked)
    claim = _claim_of(printed, asked, is_pymunk="vec2d" in text)
    return replace(claim, decimals=_decimals(printed, claim))


def _labelled(text: str, asked: Asked) -> Printed:
    first, *rest = _LABEL.split(text)
    printed: Printed = {}
    for label, value in zip(rest[::2], rest[1::2], strict=True):
        if numbers := _NUMBER.findall(value):
            printed.setdefault(_PARTS[label], []).extend(numbers)
    bare = _NUMBER.findall(first)
    if printed.keys() == {"depth"}:  # The normal may stand on either side, without a label.
        depth = printed["depth"]
        if len(bare) == 2 and len(depth) == 1:
            return {"normal": bare, "depth": depth}
        if not bare and len(depth) == 3:
            return {"normal": depth[1:], "depth": depth[:1]}
        if not bare and len(depth) == 2 and len(rest) == 2:
            return {"mtv": depth}
    if printed and not bare:
        return printed
    if not printed and asked.subject is Subject.RAY and len(bare) == 1:
        return {"time": bare}
    if not printed and asked.subject is not Subject.RAY and len(bare) == 2:
        return {"point" if asked.subject is Subject.SEGMENTS else "mtv": bare}
    raise InputError(f"Say what each number is: {asked.takes}.")


def _require_time(asked: Asked) -> None:
    if not asked.moves and asked.subject is not Subject.RAY:
        raise InputError("Nothing moves here. Add a motion, or put a ray in focus.")


def _require_fit(printed: Printed, asked: Asked) -> None:
    is_cast = "time" in printed or asked.subject is Subject.RAY
    points = len(printed.get("point", ())) // 2
    counts = {
        "point": {2} if is_cast else {2 * points},
        "distance": {1, max(1, points // 2)},
        "depth": {1},
        "time": {1},
    }
    for part, numbers in printed.items():
        if len(numbers) not in counts.get(part, {2}):
            example = "(1, 0)" if part in ("mtv", "normal", "point") else "0.5"
            raise InputError(f"Write the {part} once, as {part}={example}.")
    lengths = printed.keys() & {"mtv", "depth", "distance"}
    if is_cast:
        _require_time(asked)
        if lengths:
            raise InputError(f"Leave out the {min(lengths)}. Give {asked.takes}.")
    elif len(lengths) > 1 or ("mtv" in printed and "normal" in printed):
        raise InputError("Give an MTV, or else a normal with one depth or distance.")
    elif asked.subject is Subject.MOVER and printed.keys() != {"mtv"}:
        raise InputError("Against all, give the whole push as an MTV (x, y), or a time.")


def _claim_of(printed: Printed, asked: Asked, is_pymunk: bool) -> Claim:
    values = {part: [parse_number(one) for one in numbers] for part, numbers in printed.items()}
    mtv, normal = (Vec(*values[part]) if part in values else None for part in ("mtv", "normal"))
    flat = values.get("point", [])
    points = tuple(map(Vec, flat[::2], flat[1::2]))
    is_crossing = asked.subject is Subject.SEGMENTS and values.keys() == {"point"}
    if "time" in values or asked.subject is Subject.RAY or (is_crossing and len(points) == 1):
        time = values["time"][0] if "time" in values else None
        point = points[0] if points else None
        sweep = asked.moves and time is not None
        return Claim(True, point=point, normal=normal, time=time, sweep=sweep)
    depth = values["depth"][0] if "depth" in values else None
    if depth is not None and depth < 0:
        raise InputError("Is that a gap or an overlap? Write distance=1.5 or depth=1.5.")
    if is_pymunk and normal is not None:
        if "distance" not in values:
            raise InputError("Add pymunk's distance=, or write normal=(x, y) from B towards A.")
        # pymunk's normal points from A to B. It reports only shapes that meet, and the sign of
        # its distance depends on the order of their kinds.
        normal, depth = Vec(0.0, 0.0) - normal, max(map(abs, values["distance"]))
    elif "distance" in values:
        depth = 0.0 - min(values["distance"])
    return Claim(depth is None or depth >= 0, mtv, normal=normal, depth=depth, points=points)


def _numbers_of(claim: Claim) -> dict[str, tuple[float, ...]]:
    points = (*filter(None, [claim.point]), *claim.points)
    parts = {
        "time": () if claim.time is None else (claim.time,),
        "mtv": tuple(claim.mtv or ()),
        "normal": tuple(claim.normal or ()),
        "depth": () if claim.depth is None else (claim.depth,),
        "point": tuple(value for point in points for value in point),
    }
    return {part: numbers for part, numbers in parts.items() if numbers}


def places_in(text: str) -> int:
    """How many decimal places a number is written to."""
    if "/" in text:
        return 0
    mantissa, _, exponent = text.partition("e")
    places = len(mantissa.partition(".")[2]) - float(exponent or 0)
    return int(max(0, min(MOST_DECIMALS, places)))


def _shortest(value: float) -> str:
    return repr(value + 0.0).removesuffix(".0")


def _decimals(printed: Printed, claim: Claim) -> tuple[tuple[str, int], ...]:
    """Only for the parts whose trailing zeros say more than their values do."""
    decimals = []
    for part, numbers in _numbers_of(claim).items():
        places = max(map(places_in, printed.get(part) or printed["distance"]))
        if places > max(1, *(places_in(_shortest(value)) for value in numbers)):
            decimals.append((part, places))
    return tuple(sorted(decimals))


def claim_text(claim: Claim, asked: Asked) -> str:
    """Text that `parse_claim` reads as the same claim."""
    parts, pieces = _numbers_of(claim), []
    for part, numbers in parts.items():
        label, places = part, dict(claim.decimals).get(part)
        if part == "depth" and numbers[0] < 0:
            label, numbers = "distance", (-numbers[0],)
        elif part == "time" and asked.subject is Subject.RAY:
            label = "fraction"
        texts = [_shortest(value) for value in numbers]
        if places:
            texts = [f"{Decimal(text):.{places}f}" for text in texts]
        vectors = [f"({x}, {y})" for x, y in zip(texts[::2], texts[1::2], strict=False)]
        pieces.append(f"{label}={' '.join(vectors or texts)}")
    if not pieces:
        return "hit" if claim.hit else "time=none" if claim.sweep else "none"
    bare = "point=" if asked.subject is Subject.SEGMENTS else "mtv="
    return (
        pieces[0].removeprefix(bare) if len(pieces) == 1 and not claim.points else " ".join(pieces)
    )
