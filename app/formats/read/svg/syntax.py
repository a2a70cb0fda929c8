"""The small languages in SVG attributes: lengths, number lists, transforms and paths.

Browsers and path libraries draw up to the first error and drop the rest. Here it is a refusal.
"""

import math
import re
from dataclasses import dataclass

from app.document.limits import MAX_SCENE_VERTICES
from app.formats.read.affine import XY, Affine, rotation, translation
from app.formats.read.findings import CURVES, RefusalError, quoted
from app.formats.read.numerals import DECIMAL, Number, number, paired
from geometry.pacing import checkpoint

TOO_LARGE = (
    f"the drawing is too large for the limit of {MAX_SCENE_VERTICES:,} vertices; "
    "paste only the shapes that matter"
)

_NUMBER = re.compile(rf"[\s,]*+({DECIMAL})")
_LENGTH = re.compile(rf"\s*+({DECIMAL})(px|pt|pc|mm|cm|in|)\s*+")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_TRANSFORM = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)")
_COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*+)")


def numbers_in(text: str) -> list[Number]:
    numbers, position = [], 0
    while match := _NUMBER.match(text, position):
        checkpoint()
        numbers.append(number(match[1], 0))
        position = match.end()
        if len(numbers) > 2 * MAX_SCENE_VERTICES:
            raise RefusalError(TOO_LARGE)
    if rest := text[position:].strip(" \t\n,"):
        raise RefusalError(f"{quoted(rest)} is not a number; give plain numbers, in full")
    if not all(math.isfinite(one.value) for one in numbers):
        raise RefusalError("a number is too large to be finite; fix it or remove it")
    return numbers


def pairs_in(numbers: list[Number]) -> list[XY]:
    if len(numbers) % 2:
        raise RefusalError(f"{len(numbers)} numbers do not make points; each needs an x and a y")
    return [point.xy for point in paired(numbers)]


def length(text: str) -> Number:
    match = _LENGTH.fullmatch(text)
    if match is None:
        raise RefusalError(f"{quoted(text)} is not a plain length; give it in user units")
    return Number(float(match[1]) * _PIXELS[match[2]], match[1], 0)


def transform(text: str) -> Affine:
    result, position = Affine(), 0
    while match := _TRANSFORM.match(text, position):
        result @= _step(match[1].lower(), [one.value for one in numbers_in(match[2])])
        position = match.end()
    if text[position:].strip() not in ("", "none"):
        raise RefusalError(f"the transform {quoted(text[position:])} is malformed; fix it")
    return result


def _step(name: str, values: list[float]) -> Affine:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Affine(*values)
        case "translate", [_] | [_, _]:
            return translation(*values)
        case "scale", [_] | [_, _]:
            return Affine(a=values[0], d=values[-1])
        case "rotate", [angle]:
            return rotation(angle)
        case "rotate", [angle, x, y]:
            return translation(x, y) @ rotation(angle) @ translation(-x, -y)
        case "skewx", [angle]:
            return Affine(c=math.tan(math.radians(angle)))
        case "skewy", [angle]:
            return Affine(b=math.tan(math.radians(angle)))
    raise RefusalError(f"{quoted(name)} with {len(values)} numbers is not an SVG transform; fix it")


@dataclass
class Subpath:
    corners: list[XY]
    printed: list[Number]
    closed: bool = False

    @property
    def is_ring(self) -> bool:
        return len(self.corners) > 2 and (self.closed or self.corners[0] == self.corners[-1])


def subpaths(data: str) -> list[Subpath]:
    if data.strip()[:1] not in ("M", "m", ""):
        raise RefusalError("a path must start with M; copy all of it")
    paths: list[Subpath] = []
    x = y = 0.0
    for count, (command, rest) in enumerate(map(re.Match.groups, _COMMAND.finditer(data))):
        letter, relative = command.upper(), command.islower()
        if letter in "CSQTA":
            raise RefusalError(f'the path has a "{command}" curve, and {CURVES}')
        if count > 2 * MAX_SCENE_VERTICES:
            raise RefusalError(TOO_LARGE)
        numbers = numbers_in(rest)
        if letter not in "MLHVZ" or (letter == "Z") == bool(numbers):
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
