"""Nested data, as in JSON, that keeps its numbers as printed and knows where its parts stand."""

import json
import json.scanner
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from app.formats.read.findings import RefusalError, quoted
from app.formats.read.names import split_field
from app.formats.read.numerals import IS_DECIMAL, Number, Point, number
from geometry.pacing import checkpoint


class Items(list[object]):
    def __init__(self, items: Iterable[object], at: int) -> None:
        super().__init__(items)
        self.at = at


class Record(dict[str, object]):
    """Holds records, items, text, True, False or None. A number is the text that was printed."""

    def __init__(self, members: Mapping[str, object], at: int) -> None:
        """Keys get one spelling: `m_EdgeRadius` becomes `edgeradius`."""
        super().__init__((split_field(key[:200])[1], value) for key, value in members.items())
        self.at = at

    def text(self, key: str) -> str:
        value = self.get(key)
        return value if isinstance(value, str) and not IS_DECIMAL(value) else ""

    def records(self, key: str) -> list["Record"]:
        """The members of a list of records. A list that is absent or empty has none."""
        listed = self.get(key) or []
        if not isinstance(listed, list) or not all(isinstance(one, Record) for one in listed):
            raise RefusalError(
                f"{quoted(key)} should be a list of objects; export it again", self.at
            )
        return listed

    def number(self, key: str, default: str = "") -> Number:
        return as_number(self.get(key, default), key, self.at)

    def point(self, key: str, default: str = "") -> Point:
        return as_point(self.get(key, default.split()), self.at)


def as_number(value: object, what: str, at: int) -> Number:
    if not (isinstance(value, str) and IS_DECIMAL(value) and math.isfinite(float(value))):
        raise RefusalError(f"{what} is not a finite number; export it again", at)
    return number(value, at)


def as_point(value: object, at: int) -> Point:
    """From {x, y} or from [x, y]."""
    if isinstance(value, Record):
        return Point(value.number("x"), value.number("y"))
    at = value.at if isinstance(value, Items) else at
    if not isinstance(value, list) or len(value) not in (2, 3):
        raise RefusalError("each position needs an x and a y, with decimal points", at)
    return Point(*(as_number(part, "a coordinate", at) for part in value))


def paired(numbers: Sequence[Number]) -> list[Point]:
    """x, y, x, y, ... as points."""
    if len(numbers) % 2:
        cause = f"the list is malformed: {len(numbers)} numbers do not make points"
        raise RefusalError(f"{cause}; each point needs an x and a y", numbers[0].at)
    return list(map(Point, numbers[::2], numbers[1::2]))


def json_record(text: str) -> Record | None:
    """None unless the whole text is one JSON object."""

    def placed(parse: Callable[..., Any], kind: Callable[[Any, int], object]) -> object:
        def parse_and_place(place: tuple[str, int], *rest: Any) -> tuple[object, int]:
            checkpoint()
            contents, end = parse(place, *rest)
            return kind(contents, place[1] - 1), end

        return parse_and_place

    def as_printed(digits: str) -> str:
        checkpoint()  # A tile layer is one array of millions.
        return digits

    # Only the scanner written in Python can tell where a value starts, or be interrupted.
    decoder: Any = json.JSONDecoder(parse_float=str, parse_int=as_printed, parse_constant=str)
    decoder.parse_object = placed(decoder.parse_object, Record)
    decoder.parse_array = placed(decoder.parse_array, Items)
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        data = decoder.decode(text)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, Record) else None
