"""Reads what people type into a field."""

import re

from app.document.errors import InputError
from app.document.limits import MAX_COORDINATE

_DECIMAL = r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?"
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")


def parse_number(text: str) -> float:
    """A number, a fraction, or a sum of them. A comma may stand for the decimal point.

    >>> parse_number("1/4"), parse_number("-2,5"), parse_number("1e-9")
    (0.25, -2.5, 1e-09)
    >>> parse_number("4 + 1e-9")
    4.000000001
    """
    terms = re.split(r"(?<=[0-9.,]) *(?=[-+])", normalised(text))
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


def normalised(text: str) -> str:
    return text.strip().lower().replace("−", "-").removesuffix("°")
