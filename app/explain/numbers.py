"""Numbers as people read them. A value that is not zero never prints as zero."""

import math

from geometry import Vec


def number(value: float) -> str:
    """Two decimals, or three significant digits for the very small and very large.

    >>> number(1.3), number(0.00421), number(3e-17), number(-0.0)
    ('1.30', '0.00421', '3e-17', '0')
    """
    if value == 0:
        return "0"
    if 0.1 <= abs(value) < 1e9:
        return f"{value:.2f}"
    return _tidy_exponent(f"{value:.3g}")


def short(value: float) -> str:
    """Like `number`, without the zeros at the end.

    >>> short(8.0), short(7.5), short(-0.125), short(1 / 3)
    ('8', '7.5', '-0.125', '0.33')
    """
    return exact(value) if abs(value) < 1e9 and value == round(value, 3) else number(value)


def exact(value: float) -> str:
    """The shortest text that reads back as the same double."""
    return _tidy_exponent(repr(float(value) + 0.0).removesuffix(".0"))


def parameter(value: float, in_range: bool) -> str:
    """r or s, with as many digits as it takes to tell it from 0 and 1.

    >>> parameter(0.5625, True), parameter(1.00002, False), parameter(1.0, False)
    ('0.562', '1.00002', 'just over 1')
    """
    if value in (0, 1):
        return short(value) if in_range else ("just over 1" if value else "just under 0")
    if not math.isfinite(value) or not 0.001 <= abs(value) < 1000:
        return number(value)
    digits = next((n for n in range(3, 17) if round(value, n) != 1), 17)
    return f"{value:.{digits}f}"


def point(vector: Vec) -> str:
    return f"({number(vector.x)}, {number(vector.y)})"


def short_point(vector: Vec) -> str:
    return f"({short(vector.x)}, {short(vector.y)})"


def resolved(value: float, detail: float) -> str:
    """Like `number`, with enough digits to show a difference as small as `detail`.

    >>> resolved(4.000000001, 1e-9), resolved(4.0, 1e-9), resolved(4.001, 0.5)
    ('4.000000001', '4', '4.00')
    """
    # Below about 1e-13, further digits would be rounding noise.
    if not 1e-13 < abs(detail) < 0.01:
        return number(value)
    return exact(round(value, 1 - math.floor(math.log10(abs(detail)))))


def interval(low: float, high: float, detail: float = 0.0) -> str:
    return f"[{resolved(low, detail)}, {resolved(high, detail)}]"


def factor(value: float) -> str:
    """A number that follows an operator, in brackets if it is negative."""
    return f"({short(value)})" if value < 0 else short(value)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def _tidy_exponent(text: str) -> str:
    return text.replace("e+", "e").replace("e-0", "e-").replace("e0", "e")
