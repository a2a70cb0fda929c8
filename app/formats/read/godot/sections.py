"""The syntax of Godot's text files: headings in square brackets, each with its properties."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from app.formats.long_text import blanked, find
from app.formats.read.data import as_number, paired
from app.formats.read.findings import RefusalError, quoted
from app.formats.read.numerals import Number, Point
from geometry.pacing import checkpoint, pausing

MARK = re.compile(r"\[(?:gd_scene|gd_resource|node|sub_resource) \w++=")
CONSTRUCTOR = re.compile(r"(\w++)\(([^()]*+)\)")

_STRING = r'"(?>(?:[^"\\]++|\\[\s\S])*)"'
_ATTRIBUTE = rf" ++(\w++)= ?({_STRING}|[0-9]++|\w*+\([^()]*+\)|\[[^\[\]]*+\])"
_STATEMENT = re.compile(
    rf"\s*+(?:(?P<comment>;.*+)|\[(?P<tag>[a-z_]++)(?P<attributes>(?>(?:{_ATTRIBUTE})*)) ?\]"
    r"|(?P<key>[\w/:]++) *+= *+(?!\[?\()|(?P<broken>\[[a-z].*+)|.++)"
)
_PIECE = re.compile(rf'{_STRING}|[^"()\[\]{{}}\n]++|[\s\S]')
_SHAPE_IN_CODE = re.compile(r"(?:Packed|Pool)Vector2Array\(|Rect2\(|\[\s*+Vector2\(")
_BUILT_IN = re.compile(
    r"/|^_|region|rect$|margin|^(?:polygon|points|uv|vertices|outlines|segments|emission_\w+)$"
)


class Property(NamedTuple):
    text: str
    at: int


@dataclass
class Section:
    tag: str
    attributes: dict[str, str]
    at: int
    properties: dict[str, Property] = field(default_factory=dict)

    @property
    def type(self) -> str:
        return self.attributes.get("type", "")

    def get(self, key: str, default: str = "") -> Property:
        """Godot leaves out every property that has its default value."""
        return self.properties.get(key, Property(default, self.at))

    def number(self, key: str, default: str = "0") -> Number:
        text, at = self.get(key, default)
        return as_number(text, quoted(key), at)

    def points(self, key: str, default: str = "") -> list[Point]:
        text, at = self.get(key, default)
        built = CONSTRUCTOR.fullmatch(text)
        parts = built[2].split(",") if built and built[2].strip() else []
        if not built or (built[1] == "Vector2") != (len(parts) == 2):
            raise _malformed(at)
        return paired([as_number(part.strip(), quoted(key), at) for part in pausing(parts, 500)])

    def point(self, key: str, default: str = "Vector2(0, 0)") -> Point:
        if len(points := self.points(key, default)) != 1:
            raise _malformed(self.get(key).at)
        return points[0]


def parse(text: str) -> tuple[list[Section], str]:
    """The sections, and the text without them. What is not Godot's stays, such as a question."""
    sections: list[Section] = []
    spans = []
    first = find(MARK, text)
    position = first.start() if first else len(text)
    while statement := _STATEMENT.match(text, position):
        checkpoint()
        start, position = statement.span()
        if statement["broken"] and "=" in statement["broken"]:
            raise _malformed(statement.start("broken"))
        if statement["tag"]:
            pairs = re.findall(_ATTRIBUTE, statement["attributes"])
            attributes = {key: value.strip('"') for key, value in pairs}
            sections.append(Section(statement["tag"], attributes, statement.start("tag")))
        elif (key := statement["key"]) and sections:
            position = _end_of_value(text, statement.end())
            value = text[statement.end() : position].strip()
            if _SHAPE_IN_CODE.match(value) and not _BUILT_IN.search(key):
                continue  # A script's own `hitbox = Rect2(...)` is left to the reader of code.
            sections[-1].properties[key] = Property(value, statement.start("key"))
        elif not statement["comment"]:
            continue
        spans.append((start, position))
    return sections, blanked(text, spans)


def _end_of_value(text: str, start: int) -> int:
    """A value ends with the first line that leaves no bracket open."""
    depth = 0
    for piece in pausing(_PIECE.finditer(text, start), 1000):
        depth += (piece[0] in ("(", "[", "{")) - (piece[0] in (")", "]", "}"))
        if piece[0] == '"' or depth < 0:
            raise _malformed(start)
        if piece[0] == "\n" and not depth:
            return piece.start()
    if depth:
        raise _malformed(start)
    return len(text)


def _malformed(at: int) -> RefusalError:
    return RefusalError("this line of the scene is malformed or cut short; copy all of it", at)
