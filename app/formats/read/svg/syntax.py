"""The small languages in SVG attributes: lengths, number lists, transforms and paths.

Browsers and path libraries draw up to the first error and drop the rest. Here it is a refusal, so
each pattern ends with an alternative that matches whatever does not belong.
"""

import math
import re
from dataclasses import dataclass

from affine import Affine

from app.formats.read.data import paired
from app.formats.read.findings import CURVES, RefusalError, quoted
from app.formats.read.numerals import DECIMAL, XY, Number, number
from geometry.pacing import pausing

_NUMBER = re.compile(rf"({DECIMAL})|[^\s,]++")
_TRANSFORM = re.compile(r"([a-z]++)\s*+\(([^()]*+)\)|[^\s,]++")
_COMMAND = re.compile(r"(\S)([^a-df-zA-DF-Z]*+)")
_LENGTH = re.compile(rf"\s*+({DECIMAL})(px|pt|pc|mm|cm|in|)\s*+")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def numbers_in(text: str) -> list[Number]:
    numbers = []
    for found in pausing(_NUMBER.finditer(text), 500):
        if not (found[1] and math.isfinite(float(found[1]))):
            raise RefusalError(f"{quoted(found[0])} is not a number; give plain numbers, in full")
        numbers.append(number(found[1], 0))
    return numbers


def pairs_in(numbers: list[Number]) -> list[XY]:
    return [point.xy for point in paired(numbers)]


def length(text: str) -> Number:
    found = _LENGTH.fullmatch(text)
    if found is None:
        raise RefusalError(f"{quoted(text)} is not a plain length; give it in user units")
    return Number(float(found[1]) * _PIXELS[found[2]], found[1], 0)


def transform(text: str) -> Affine:
    result = Affine.identity()
    for step in pausing(_TRANSFORM.finditer(text.lower().strip().removesuffix("none")), 100):
        match step[1], [one.value for one in numbers_in(step[2] or "")]:
            case "matrix", [a, b, c, d, e, f]:
                result @= Affine(a, c, e, b, d, f)
            case "translate", [x, *y] if len(y) <= 1:
                result @= Affine.translation(x, y[0] if y else 0)
            case "scale", factors if len(factors) in (1, 2):
                result @= Affine.scale(*factors)
            case "rotate", [angle]:
                result @= Affine.rotation(angle)
            case "rotate", [angle, x, y]:
                turn = Affine.translation(x, y) @ Affine.rotation(angle)
                result @= turn @ Affine.translation(-x, -y)
            case "skewx", [angle]:
                result @= Affine.shear(x_angle=angle)
            case "skewy", [angle]:
                result @= Affine.shear(y_angle=angle)
            case _:
                raise RefusalError(f"the transform {quoted(step[0])} is malformed; fix it")
    return result


@dataclass
class Subpath:
    corners: list[XY]
    printed: list[Number]
    closed: bool = False

    @property
    def is_ring(self) -> bool:
        return len(self.corners) > 2 and (self.closed or self.corners[0] == self.corners[-1])


def subpaths(data: str) -> list[Subpath]:
    paths: list[Subpath] = []
    x = y = 0.0
    for command, arguments in pausing(map(re.Match.groups, _COMMAND.finditer(data)), 100):
        letter, relative, numbers = command.upper(), command.islower(), numbers_in(arguments)
        if letter in "CSQTA":
            raise RefusalError(f'the path has a "{command}" curve, and {CURVES}')
        if letter not in ("MLHVZ" if paths else "M") or (letter == "Z") == bool(numbers):
            raise RefusalError(f'the path is malformed or cut short at "{command}"; copy all of it')
        if letter == "Z":
            paths[-1].closed = True
            x, y = paths[-1].corners[0]
            continue
        if letter == "M" or paths[-1].closed:
            paths.append(Subpath([] if letter == "M" else [(x, y)], []))
        paths[-1].printed += numbers
        steps = pairs_in(numbers) if letter in "ML" else [(n.value, n.value) for n in numbers]
        for to_x, to_y in steps:
            x = x if letter == "V" else to_x + x * relative
            y = y if letter == "H" else to_y + y * relative
            paths[-1].corners.append((x, y))
    return paths
