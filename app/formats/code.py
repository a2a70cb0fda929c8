"""Shapes as a table in a programming language, which reads back with nothing lost to rounding."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from app.document.errors import InputError
from app.document.item_schema import read_items
from app.document.limits import check_shape_count
from app.document.scene import Item, Scene
from app.document.versions import NEWEST
from geometry.pacing import pausing

HEADING = "Shapes from sepaxis, in"
Y_DOWN = ", with y down"
ENDLESS_RAY = "endless ray"


class Language(NamedTuple):
    comment: str
    opening: str
    shape: str
    point: str
    closing: str
    imports: str = ""
    """A line that the table needs. Users move it to the top of their file, or have it already."""


LANGUAGES = {
    "Python": Language(
        "#",
        "shapes = [",
        '    {"name": %s, "type": %s, "points": [%s], "radius": %r},',
        "(%r, %r)",
        "]",
    ),
    "JavaScript": Language(
        "//",
        "const shapes = [",
        "  { name: %s, type: %s, points: [%s], radius: %r },",
        "{ x: %r, y: %r }",
        "];",
    ),
    "C++": Language(
        "//",
        "struct Point { double x, y; };\n"
        "struct Shape { const char* name; const char* type; std::vector<Point> points; "
        "double radius; };\n"
        "const std::vector<Shape> shapes = {",
        "    {%s, %s, {%s}, %r},",
        "{%r, %r}",
        "};",
        "#include <vector>",
    ),
    "C#": Language(
        "//",
        "var shapes = new (string Name, string Type, (double X, double Y)[] Points, "
        "double Radius)[] {",
        "    (%s, %s, new[] { %s }, %r),",
        "(%r, %r)",
        "};",
    ),
    "GDScript": Language(
        "#",
        "var shapes = [",
        '\t{"name": %s, "type": %s, "points": PackedVector2Array([%s]), "radius": %r},',
        "Vector2(%r, %r)",
        "]",
    ),
}

# A scene file holds no raw line end in a text, so it never matches, whatever its notes say.
MARK = re.compile(
    rf"^[ \t]*(?:#|//) {HEADING} ({'|'.join(map(re.escape, LANGUAGES))})"
    rf"({Y_DOWN})?[ \t\r]*$",
    re.MULTILINE,
)
_TOKEN = re.compile(
    r"""(?P<key> "\w++" (?=\s*+:) )
      | (?P<text> " (?>(?:[^"\\\n]|\\.)*) " )
      | (?P<number> -? \d++ (?:\.\d*+)? (?:[eE][-+]?\d++)? )
      | (?P<comma> , (?=\s*+[\])}]) )
      | \w++ | \S""",
    re.VERBOSE | re.ASCII,
)


def write(items: Sequence[Item], language: str, y_down: bool = False) -> str:
    """The names, kinds, points and radii."""
    heading = f"{LANGUAGES[language].comment} {HEADING} {language}{Y_DOWN * y_down}"
    parts = heading, LANGUAGES[language].imports, _table(items, language)
    return "".join(f"{part}\n" for part in parts if part)


def read(text: str) -> Scene | None:
    """None when the text has no heading of ours. Its values and its layout may have been edited."""
    heading = MARK.search(text) if HEADING in text else None
    if heading is None:
        return None
    before, code = text[: heading.start()], text[heading.end() :]
    code = code.lstrip().removeprefix(LANGUAGES[heading[1]].imports)
    items = read_items(_entries(code), NEWEST)
    # Only the very form that `write` gives is trusted: "1 + 2" must not be read as two numbers.
    forms = zip_longest(_form(code.rstrip().removesuffix("```")), _form(_table(items, heading[1])))
    if not items or any(found != wanted for found, wanted in forms) or re.search(r"\d", before):
        raise InputError(
            "more than the names and numbers of this code has changed since it was copied; "
            f"remove the line “{HEADING} {heading[1]}” to have it read like any other code"
        )
    return Scene(items, y_down=heading[2] is not None)


def _table(items: Sequence[Item], name: str) -> str:
    language = LANGUAGES[name]
    rows = (_row(item, language) for item in pausing(items, 100))
    return "\n".join([language.opening, *rows, language.closing])


def _row(item: Item, language: Language) -> str:
    kind = ENDLESS_RAY if item.endless else "ray" if item.ray else item.shape.kind
    points = ", ".join([language.point % (float(x), float(y)) for x, y in item.shape.points])
    return language.shape % (_quoted(item.name), _quoted(kind), points, float(item.shape.radius))


def _quoted(text: str) -> str:
    """With only the escapes that all five languages share."""

    def escaped(char: str) -> str:
        if char in '"\\':
            return "\\" + char
        return char if char.isprintable() or ord(char) > 0xFFFF else f"\\u{ord(char):04x}"

    return f'"{"".join(map(escaped, text))}"'


def _tokens(code: str) -> Iterator[re.Match[str]]:
    return iter(pausing(_TOKEN.finditer(code), 2000))


def _form(code: str) -> Iterator[str]:
    """The code without its values, its spaces and its trailing commas."""
    for token in _tokens(code):
        if token.lastgroup in ("text", "number"):
            yield f"<{token.lastgroup}>"
        elif token.lastgroup != "comma":
            yield token[0]


def _entries(code: str) -> list[object]:
    """As a scene file has them. Each shape is two texts and then its numbers."""
    rows: list[tuple[list[str], list[float]]] = []
    for token in _tokens(code):
        if token.lastgroup == "text":
            if not rows or rows[-1][1]:
                rows.append(([], []))
                check_shape_count(len(rows))
            rows[-1][0].append(_unquoted(token[0]))
        elif token.lastgroup == "number" and rows:
            rows[-1][1].append(float(token[0]))
    return [_entry(texts, numbers) for texts, numbers in rows if numbers]


def _unquoted(literal: str) -> str:
    try:
        return str(json.loads(literal))
    except ValueError:
        raise InputError(f"the text {literal[:40]} has an escape that is not read") from None


def _entry(texts: list[str], numbers: list[float]) -> object:
    name, kind, (*coordinates, radius) = texts[0], texts[-1], numbers
    points = list(zip(coordinates[::2], coordinates[1::2], strict=False))
    if radius and kind in ("polygon", "segment", "ray", ENDLESS_RAY):
        raise InputError(f'a {kind} has no radius; make {name[:40]} "rounded" or a "capsule"')
    entry: dict[str, object] = {"name": name, "type": "ray" if kind == ENDLESS_RAY else kind}
    entry |= {"center": next(iter(points), None)} if kind == "circle" else {"points": points}
    if kind in ("circle", "capsule", "rounded"):
        entry["radius"] = radius
    return entry | ({"endless": True} if kind == ENDLESS_RAY else {})
