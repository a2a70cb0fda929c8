"""Walks the elements of a drawing, and places each shape by the transforms above it."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, permutations
from xml.parsers import expat

from app.formats.long_text import blanked, find_all, lines_of
from app.formats.read.affine import Affine, translation
from app.formats.read.findings import CURVES, HOLES, Findings, RefusalError, Source, quoted
from app.formats.read.names import words
from app.formats.read.numerals import Number, rounding_of
from app.formats.read.svg import syntax
from app.formats.read.svg.syntax import TOO_LARGE, Subpath
from geometry import Box, Vec
from geometry.pacing import checkpoint

_SHAPES = words("path polygon polyline line rect circle ellipse")
_CONTAINERS = words("pasted svg g a html body div")
_UNSEEN = words(
    "defs symbol title desc metadata style script namedview clippath mask marker pattern filter "
    "lineargradient radialgradient head"
)
ELEMENT_MARK = re.compile(
    rf"""<(?i:(?:svg:)?(?:svg[\s>]|(?:g|{"|".join(_SHAPES)})\s++[\w:-]++\s*+=\s*+["']))"""
)
PATH_MARK = re.compile(r"(?i)\A\s*+M[\s,]*+[-+.0-9][-+.,0-9e\s]++[MLHVCSQTAZ][-+.,\w\s]*+\Z")

_DECLARATION = re.compile(r"<\?xml[^<>]*+>|<!DOCTYPE[^<>\[]*+>", re.IGNORECASE)
_CSS_TRANSFORM = re.compile(r"(?<![\w-])(?:transform(?:-origin)?|rotate|translate|scale)\s*+:")
_HIDDEN = re.compile(r"display\s*+:\s*+none")
_MAX_DEPTH = 64
_TOO_DEEP = f"elements are nested more than {_MAX_DEPTH} deep; ungroup them"
_MAX_RINGS = 100
_MAX_ELEMENTS = 200_000


@dataclass(slots=True)
class _Element:
    tag: str
    attributes: dict[str, str]
    at: int
    children: list["_Element"] = field(default_factory=list)

    def lengths(self, *names: str, required: bool = False) -> list[Number]:
        for name in names:
            if required and name not in self.attributes:
                raise RefusalError(f'the {self.tag} has no "{name}"; add it')
        return [syntax.length(self.attributes.get(name, "0")) for name in names]


def read(text: str, findings: Findings) -> str:
    findings.y_down = True
    elements = _parse(text) if "<" in text else [_Element("path", {"d": text}, 0)]
    _Drawing(elements, findings).visit(elements[0], Affine(), depth=0)
    return ""


def _parse(text: str) -> list[_Element]:
    """Every element, the root first."""
    # Inside the wrapper a DOCTYPE is a syntax error, so no entity can ever be declared.
    if (entity := text.find("<!ENTITY")) >= 0:
        raise RefusalError("XML entities are not read; save the drawing as plain SVG", entity)
    body = blanked(text, (found.span() for found in find_all(_DECLARATION, text)))
    line_starts = [0, *accumulate(len(line) + 1 for line in lines_of(body))]
    parser = expat.ParserCreate()
    elements: list[_Element] = []
    stack = [_Element("", {}, 0)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        checkpoint()
        lowered = {name.lower(): value for name, value in attributes.items()}
        at = line_starts[parser.CurrentLineNumber - 1]
        if len(stack) > _MAX_DEPTH or len(elements) > _MAX_ELEMENTS:
            raise RefusalError(_TOO_DEEP if len(stack) > _MAX_DEPTH else TOO_LARGE, at)
        elements.append(_Element(tag.rpartition(":")[2].lower(), lowered, at))
        stack[-1].children.append(elements[-1])
        stack.append(elements[-1])

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    try:
        parser.Parse(f"<pasted>{body}</pasted>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = f"the SVG is malformed or cut short ({expat.ErrorString(error.code)})"
        raise RefusalError(f"{cause}; copy whole elements", line_starts[error.lineno - 1]) from None
    return elements


class _Drawing:
    def __init__(self, elements: list[_Element], findings: Findings) -> None:
        self.by_id = {f"#{one.attributes['id']}": one for one in elements if "id" in one.attributes}
        self.findings = findings
        self.text_left = 40_000_000
        """Clones of clones multiply, so the text that is read is counted."""

    def visit(self, element: _Element, frame: Affine, depth: int, name: str = "") -> None:
        checkpoint()
        try:
            self.text_left -= 200 + sum(len(value) + 8 for value in element.attributes.values())
            if self.text_left < 0 or depth > _MAX_DEPTH:
                raise RefusalError(TOO_LARGE if self.text_left < 0 else _TOO_DEEP)
            if self._is_drawn(element):
                frame @= syntax.transform(element.attributes.get("transform", ""))
                self._draw(element, frame, depth, name)
        except RefusalError as refusal:
            refusal.at = element.at if refusal.at is None else refusal.at
            raise

    def _is_drawn(self, element: _Element) -> bool:
        attributes, style = element.attributes, element.attributes.get("style", "")
        if element.tag == "style":
            self.findings.leave_out("style sheets")
        if element.tag in _UNSEEN:
            return False
        if attributes.get("display") == "none" or _HIDDEN.search(style):
            self.findings.leave_out("hidden elements")
            return False
        if _CSS_TRANSFORM.search(style) or "transform-origin" in attributes:
            raise RefusalError("CSS transforms are not read; use a plain transform attribute")
        if attributes.keys() & {"clip-path", "mask"}:
            self.findings.leave_out("clipping")
        return True

    def _draw(self, element: _Element, frame: Affine, depth: int, name: str) -> None:
        tag, attributes = element.tag, element.attributes
        if tag in _SHAPES:
            name = name or attributes.get("inkscape:label") or attributes.get("id", "")
            _read_shape(element, Source(name, "SVG", element.at, frame), self.findings)
        elif tag == "use":
            link = attributes.get("href") or attributes.get("xlink:href", "")
            target = self.by_id.get(link)
            if target is None or target.tag in ("symbol", "svg"):
                raise RefusalError(f"<use> of {quoted(link)} cannot be followed; unlink the clone")
            x, y = element.lengths("x", "y")
            self.visit(
                target, frame @ translation(x.value, y.value), depth + 1, attributes.get("id", "")
            )
        elif tag in _CONTAINERS:
            for child in element.children:
                is_moved = depth > 0 and child.attributes.keys() & {"x", "y"}
                if child.tag == "svg" and (
                    is_moved or (tag == "svg" and "viewbox" in child.attributes)
                ):
                    raise RefusalError(
                        "a nested <svg> is not read; replace it with a <g>", child.at
                    )
                self.visit(child, frame, depth + 1)
        else:
            why = f"{quoted(tag)} is not an SVG shape; paste polygons, rects, circles or paths"
            self.findings.leave_out(f"<{tag[:24]}>", why, element.at)


def _read_shape(element: _Element, source: Source, findings: Findings) -> None:
    tag, attributes = element.tag, element.attributes
    if tag == "path":
        _read_paths(syntax.subpaths(attributes.get("d", "")), source, findings)
    elif tag in ("polygon", "polyline", "line"):
        ends = element.lengths("x1", "y1", "x2", "y2") if tag == "line" else None
        printed = ends or syntax.numbers_in(attributes.get("points", ""))
        _read_paths(
            [Subpath(syntax.pairs_in(printed), printed, tag == "polygon")], source, findings
        )
    elif tag != "rect":
        radii = ("r", "r") if tag == "circle" else ("rx", "ry")
        printed = element.lengths("cx", "cy") + element.lengths(*radii, required=True)
        x, y, radius, other_radius = (one.value for one in printed)
        if radius != other_radius:
            raise RefusalError(f"this is an ellipse, and {CURVES}")
        findings.add_circle((x, y), radius, rounding_of(printed), source)
    elif attributes.get("width") == attributes.get("height") == "100%":
        findings.leave_out("the background")
    else:
        printed = element.lengths("x", "y") + element.lengths("width", "height", required=True)
        x, y, width, height = (one.value for one in printed)
        if any(radius.value for radius in element.lengths("rx", "ry")):
            raise RefusalError(f"the rect has rounded corners, and {CURVES}")
        if width < 0 or height < 0:
            raise RefusalError("the rect has a negative size, which SVG forbids; fix it")
        findings.add_box((x, y), (x + width, y + height), 2 * rounding_of(printed), source)


def _read_paths(paths: list[Subpath], source: Source, findings: Findings) -> None:
    boxes = [Box.around([Vec(*xy) for xy in path.corners]) for path in paths if path.is_ring]
    if len(boxes) > _MAX_RINGS:
        raise RefusalError(f"the path has more than {_MAX_RINGS} outlines; break it apart")
    for outer, inner in permutations(boxes, 2):
        is_within = all(outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))
        if is_within and outer != inner:
            raise RefusalError(f"one outline of the path lies within another, and {HOLES}")
    for path in paths:
        add = findings.add_outline if path.is_ring else findings.add_open_line
        add(path.corners, rounding_of(path.printed), source)
