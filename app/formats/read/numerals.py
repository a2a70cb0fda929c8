"""Numbers as they were printed, and how much the printing may have rounded away."""

import re
from collections.abc import Sequence
from typing import NamedTuple

UNSIGNED = r"(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?>(?:[eE][-+]?[0-9]++)?)"
DECIMAL = rf"[-+]?{UNSIGNED}"

XY = tuple[float, float]

IS_DECIMAL = re.compile(DECIMAL).fullmatch

_PARTS = re.compile(r"[-+]?([0-9]*)\.?([0-9]*)(?:[eE]([-+]?[0-9]{1,3}))?")
_WHOLE = re.compile(r"[-+]?[0-9]+")
_FRACTION = re.compile(r"[0-9]+(?:[eE][-+]?[0-9]+)?")
_FULL_PRECISION = 15
_PRINTF_PRECISION = 6
# The style of printing shows in the first few dozen numbers.
_SAMPLE = 64


class Number(NamedTuple):
    value: float
    text: str
    """With a decimal point, and without suffix or digit grouping."""
    at: int
    """Where it starts in the pasted text."""
    had_comma: bool = False

    @property
    def is_count(self) -> bool:
        return self.text.isdigit() and len(self.text) < 10


class Point(NamedTuple):
    x: Number
    y: Number
    z: Number | None = None

    @property
    def xy(self) -> XY:
        return self.x.value, self.y.value


def number(text: str, at: int, *, had_comma: bool = False) -> Number:
    return Number(float(text), text, at, had_comma)


def with_decimal_comma(whole: Number, fraction: Number) -> Number | None:
    """The one number that "50,5" is in many locales, if these two can be its halves."""
    if _WHOLE.fullmatch(whole.text) and _FRACTION.fullmatch(fraction.text):
        return number(f"{whole.text}.{fraction.text}", whole.at, had_comma=True)
    return None


class _Digits(NamedTuple):
    decimals: int
    significant: int
    last_place: int
    """The power of ten of the last digit."""
    padded: bool
    """It ends in a zero that the shortest form would not have."""
    binary: bool
    """It is a whole number of 64ths, as a value that was chosen often is."""


def _digits(printed: Number) -> _Digits | None:
    parts = _PARTS.fullmatch(printed.text)
    if parts is None:
        return None
    whole, fraction, exponent = parts.groups()
    return _Digits(
        decimals=len(fraction),
        significant=len((whole + fraction).lstrip("0")),
        last_place=int(exponent or 0) - len(fraction),
        padded=len(fraction) > 1 and fraction.endswith("0"),
        binary=(printed.value * 64).is_integer(),
    )


def rounding_of(numbers: Sequence[Number]) -> float:
    """Half of the last printed place, if one shape's numbers look rounded, or else 0.

    >>> rounding_of([number(text, 0) for text in ("10.00", "50.50")])
    0.005
    >>> rounding_of([number(text, 0) for text in ("10", "50.5")])
    0.0
    """
    printed = [digits for digits in map(_digits, numbers[:_SAMPLE]) if digits]
    if not any(digits.padded or not digits.binary for digits in printed):
        return 0.0
    decimals = max(digits.decimals for digits in printed)
    significant = max(digits.significant for digits in printed)
    if significant >= _FULL_PRECISION:
        return 0.0
    by_decimals = [digits for digits in printed if digits.decimals == decimals]
    by_significant = [digits for digits in printed if digits.significant == significant]
    if len(by_decimals) == len(printed):  # As "%.2f" and "%.6e" print.
        place = max((d.last_place for d in printed if d.significant), default=-decimals)
    elif significant >= _PRINTF_PRECISION and len(by_significant) >= len(by_decimals):  # "%g"
        place = max(d.last_place + d.significant for d in printed if d.significant) - significant
    elif decimals >= _PRINTF_PRECISION or (decimals >= 2 and 2 * len(by_decimals) >= len(printed)):
        place = max(digits.last_place for digits in by_decimals)  # As round(x, 2) prints.
    else:
        return 0.0
    return float(f"5e{min(place, 18) - 1}")
