"""Reads what people type into a field."""

import re

from app.document.errors import InputError
from app.document.limits import MAX_COORDINATE
from app.document.scene import Claim
from geometry import Vec

_DECIMAL = r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?"
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_NUMBER_IN_TEXT = re.compile(
    r"(?<![\w.])[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?(?:/[0-9.]+)?(?=f?(?![\w.]))"
)
_DEPTH = re.compile(r"depth|overlap|penetration")
_NO_HIT = {"none", "null", "nil", "false", "no", "no hit", "miss", "apart", "undefined"}
_HIT = {"true", "yes", "hit", "a hit", "overlap"}


def parse_number(text: str) -> float:
    """A number, a fraction, or a sum of them. A comma may stand for the decimal point.

    >>> parse_number("1/4"), parse_number("-2,5"), parse_number("1e-9")
    (0.25, -2.5, 1e-09)
    >>> parse_number("4 + 1e-9")
    4.000000001
    """
    terms = re.split(r"(?<=[0-9.,]) *(?=[-+])", _normalised(text))
    total = sum(_quotient(re.sub(r"^([-+]) +", r"\1", term)) for term in terms)
    if not abs(total) <= MAX_COORDINATE:
        raise InputError("Numbers go up to 1e18.")
    return total


def _quotient(text: str) -> float:
    parts = [part.strip() for part in text.split("/")]
    if len(parts) > 2 or not all(re.fullmatch(_DECIMAL, part) for part in parts):
        raise InputError("Not a number. Try 2.5, 1/3 or 1e-9.")
    for part in filter(_THOUSANDS.fullmatch, parts):  # 1,500 could be 1500 or 1.5.
        raise InputError(f"Write {part.replace(',', '')} or {part.replace(',', '.')}.")
    value, divisor = (float(part.replace(",", ".")) for part in (*parts, "1")[:2])
    if divisor == 0:
        raise InputError("That divides by zero.")
    return value / divisor


def parse_claim(text: str, of_segments: bool) -> Claim | None:
    """An engine's answer: a vector, a normal and a depth, or a yes or no. None if blank.

    >>> parse_claim("Vec2d(-1.5, 2)", of_segments=False).mtv
    Vec(x=-1.5, y=2.0)
    """
    text = _normalised(text)
    if not text:
        return None
    if text in _NO_HIT | _HIT:
        return Claim(text in _HIT)
    numbers = _NUMBER_IN_TEXT.findall(text)
    if len(numbers) == 3 and (depth := _DEPTH.search(text)) and not of_segments:
        # The depth is the number after its label, and comes before or after the whole normal.
        depth_index = len(_NUMBER_IN_TEXT.findall(text[: depth.end()]))
        if depth_index in (0, 2):
            length = parse_number(numbers.pop(depth_index))
            return Claim(True, mtv=Vec(*map(parse_number, numbers)) * length)
    if len(numbers) != 2:
        raise InputError(
            "Give a vector such as (-1.5, 0), or normal=(-1, 0) depth=1.5, or hit, or none."
        )
    vector = Vec(*map(parse_number, numbers))
    return Claim(True, point=vector) if of_segments else Claim(True, mtv=vector)


def _normalised(text: str) -> str:
    return text.strip().lower().replace("−", "-").removesuffix("°")
