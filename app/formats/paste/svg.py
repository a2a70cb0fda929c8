"""Shapes from an SVG drawing, or from a few of its elements."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from xml.parsers import expat

from app.formats.paste.affine import Affine, translation
from app.formats.paste.findings import (
    CURVES,
    HOLES,
    Findings,
    RefusalError,
    Source,
    box_corners,
    quoted,
)
from app.formats.paste.numerals import Number, rounding_of
from app.formats.paste.svg_syntax import (
    Budget,
    Subpath,
    length,
    numbers_in,
    pairs_in,
    subpaths,
    transform,
)
from geometry.shapes.box import Box
from geometry.shapes.vector import Vec

_MAX_DEPTH = 64
_MAX_RINGS = 100
_ELEMENT = re.compile(
    r"<(?:svg:)?(?:svg[\s>]|(?:g|path|polygon|polyline|line|rect|circle|ellipse)\s++"
    r"""[\w:-]++\s*+=\s*+["'])""",
    re.IGNORECASE,
)
_PATH_DATA = re.compile(r"\s*+[Mm][\s,]*+[-+.0-9][-+.,0-9eE\s]++[MLHVCSQTAZ][-+.,\w\s]*+", re.I)
_TMX = re.compile(r'<objectgroup\b|<object (?:id="[0-9]++"|[xy]=)|<map version=')
_DECLARATION = re.compile(r"<\?xml[^<>]*+>|<!DOCTYPE[^<>\[]*+>", re.IGNORECASE)
_CSS_TRANSFORM = re.compile(r"(?<![\w-])(?:transform(?:-origin)?|rotate|translate|scale)\s*+:")
_HIDDEN = re.compile(r"display\s*+:\s*+none")
_CONTAINERS = frozenset({"pasted", "svg", "g", "a", "html", "body", "div"})
_UNSEEN = frozenset(
    [
        "defs",
        "symbol",
        "title",
        "desc",
        "metadata",
        "style",
        "script",
        "namedview",
        "clippath",
        "mask",
        "marker",
        "pattern",
        "filter",
        "lineargradient",
        "radialgradient",
        "head",
    ]
)
_SHAPES = frozenset({"path", "polygon", "polyline", "line", "rect", "circle", "ellipse"})


@dataclass(slots=True)
class _Element:
    tag: str
    attributes: dict[str, str]
    at: int
    children: list[_Element] = field(default_factory=list)


def read_svg(text: str, findings: Findings) -> bool:
    """False if the text is not SVG."""
    if tmx := _TMX.search(text):
        raise RefusalError("Tiled's TMX is not read; export the map as JSON", tmx.start())
    if _PATH_DATA.fullmatch(text):
        root = _Element("path", {"d": text}, 0)
        drawing = _Drawing({}, findings)
    elif _ELEMENT.search(text):
        root, by_id = _parse(text)
        drawing = _Drawing(by_id, findings)
    else:
        return False
    findings.y_down = True
    drawing.visit(root, Affine(), "", 0)
    return True


def _parse(text: str) -> tuple[_Element, dict[str, _Element]]:
    # Inside the wrapper a DOCTYPE is a syntax error, so no entity can ever be declared.
    if (entity := text.find("<!ENTITY")) >= 0:
        raise RefusalError("XML entities are not read; save the drawing as plain SVG", entity)
    body = _DECLARATION.sub(lambda match: re.sub(".", " ", match[0]), text)
    parser = expat.ParserCreate("utf-8")
    stack, by_id, budget = [_Element("", {}, 0)], {}, Budget()
    line, line_start = 1, 0

    def offset(of_line: int) -> int:
        nonlocal line, line_start
        while line < of_line:
            line, line_start = line + 1, body.find("\n", line_start) + 1
        return line_start

    def start(tag: str, attributes: dict[str, str]) -> None:
        budget.spend()
        lowered = {name.lower(): value for name, value in attributes.items()}
        element = _Element(
            tag.rpartition(":")[2].lower(), lowered, offset(parser.CurrentLineNumber)
        )
        if len(stack) > _MAX_DEPTH:
            raise _too_deep(element)
        if "id" in lowered:
            by_id[lowered["id"]] = element
        stack[-1].children.append(element)
        stack.append(element)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    try:
        parser.Parse(f"<pasted>{body}</pasted>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = f"the SVG is malformed or cut short ({expat.ErrorString(error.code)})"
        raise RefusalError(f"{cause}; copy whole elements", offset(error.lineno)) from None
    return stack[0].children[0], by_id


def _too_deep(element: _Element) -> RefusalError:
    cause = f"elements are nested more than {_MAX_DEPTH} deep; ungroup them"
    return RefusalError(cause, element.at)


class _Drawing:
    def __init__(self, by_id: Mapping[str, _Element], findings: Findings) -> None:
        self.by_id, self.findings, self.budget = by_id, findings, Budget()
        self.text_left = 40_000_000
        """Each <use> reads its target's attributes again, so their length is counted too."""

    def visit(self, element: _Element, frame: Affine, name: str, depth: int) -> None:
        try:
            self._visit(element, frame, name, depth)
        except RefusalError as refusal:
            refusal.at = element.at if refusal.at is None else refusal.at
            raise

    def _visit(self, element: _Element, frame: Affine, name: str, depth: int) -> None:
        tag, attributes = element.tag, element.attributes
        self.text_left -= 200 + sum(len(value) + 8 for value in attributes.values())
        if self.text_left < 0:
            raise RefusalError("the drawing has too many elements; paste only those that matter")
        if depth > _MAX_DEPTH:
            raise _too_deep(element)
        if tag == "style":
            self.findings.leave_out("style sheets")
        if tag in _UNSEEN:
            return
        style = attributes.get("style", "")
        if attributes.get("display") == "none" or _HIDDEN.search(style):
            self.findings.leave_out("hidden elements")
            return
        if _CSS_TRANSFORM.search(style) or "transform-origin" in attributes:
            raise RefusalError("CSS transforms are not read; use a plain transform attribute")
        if attributes.keys() & {"clip-path", "mask"}:
            self.findings.leave_out("clipping")
        if "transform" in attributes:
            frame @= transform(attributes["transform"], self.budget)
        if tag in _SHAPES:
            name = name or attributes.get("inkscape:label") or attributes.get("id", "")
            self._shape(element, frame, Source(name, "SVG", element.at))
        elif tag == "use":
            self._use(element, frame, depth)
        elif tag in _CONTAINERS:
            if tag == "svg" and depth > 1 and attributes.keys() & {"x", "y"}:
                raise RefusalError("a nested <svg> is not read; replace it with a <g>")
            for child in element.children:
                if tag == "svg" == child.tag and "viewbox" in child.attributes:
                    raise RefusalError(
                        "a nested <svg> is not read; replace it with a <g>", child.at
                    )
                self.visit(child, frame, "", depth + 1)
        else:
            cause = f"{quoted(tag)} is not an SVG shape; paste polygons, rects, circles or paths"
            self.findings.leave_out(f"<{tag[:24]}>", RefusalError(cause, element.at))

    def _use(self, element: _Element, frame: Affine, depth: int) -> None:
        attributes = element.attributes
        link = attributes.get("href") or attributes.get("xlink:href", "")
        target = self.by_id.get(link[1:]) if link.startswith("#") else None
        if target is None or target.tag in ("symbol", "svg"):
            raise RefusalError(f"<use> of {quoted(link)} cannot be followed; unlink the clone")
        x, y = _lengths(element, "x", "y")
        self.visit(
            target, frame @ translation(x.value, y.value), attributes.get("id", ""), depth + 1
        )

    def _shape(self, element: _Element, frame: Affine, source: Source) -> None:
        tag, attributes = element.tag, element.attributes
        if tag == "path":
            self._paths(subpaths(attributes.get("d", ""), self.budget), frame, source)
        elif tag in ("polygon", "polyline"):
            printed = numbers_in(attributes.get("points", ""), self.budget)
            corners = pairs_in([one.value for one in printed])
            self._paths([Subpath(corners, tag == "polygon", printed)], frame, source)
        elif tag == "line":
            printed = _lengths(element, "x1", "y1", "x2", "y2")
            self._paths(
                [Subpath(pairs_in([one.value for one in printed]), False, printed)], frame, source
            )
        elif tag == "rect":
            self._rect(element, frame, source)
        else:
            radii = ("r", "r") if tag == "circle" else ("rx", "ry")
            _require(element, *radii)
            x, y, radius, other = printed = _lengths(element, "cx", "cy", *radii)
            scale = frame.uniform_scale
            if scale is None or radius.value != other.value:
                raise RefusalError(f"this is an ellipse, and {CURVES}")
            center, rounding = frame.apply((x.value, y.value)), rounding_of(printed) * frame.stretch
            self.findings.add_circle(center, radius.value * scale, rounding, source)

    def _rect(self, element: _Element, frame: Affine, source: Source) -> None:
        _require(element, "width", "height")
        if element.attributes["width"] == element.attributes["height"] == "100%":
            self.findings.leave_out("the background")
            return
        if any(radius.value for radius in _lengths(element, "rx", "ry")):
            raise RefusalError(f"the rect has rounded corners, and {CURVES}")
        printed = _lengths(element, "x", "y", "width", "height")
        x, y, width, height = (one.value for one in printed)
        if width < 0 or height < 0:
            raise RefusalError("the rect has a negative size, which SVG forbids; fix it")
        corners = frame.all(box_corners(x, y, x + width, y + height))
        self.findings.add_outline(corners, 2 * rounding_of(printed) * frame.stretch, source)

    def _paths(self, paths: Sequence[Subpath], frame: Affine, source: Source) -> None:
        rings = [path for path in paths if _is_ring(path)]
        if len(rings) > _MAX_RINGS:
            raise RefusalError(f"the path has more than {_MAX_RINGS} outlines; break it apart")
        boxes = [Box.around([Vec(*corner) for corner in ring.corners]) for ring in rings]
        if any(_encloses(*pair) for pair in permutations(boxes, 2)):
            raise RefusalError(f"one outline of the path lies within another, and {HOLES}")
        for path in paths:
            add = self.findings.add_outline if _is_ring(path) else self.findings.add_open_line
            corners = frame.all(path.corners)
            add(corners, rounding_of(path.printed) * frame.stretch, source)


def _is_ring(path: Subpath) -> bool:
    return len(path.corners) > 2 and (path.closed or path.corners[0] == path.corners[-1])


def _encloses(outer: Box, inner: Box) -> bool:
    return outer != inner and all(
        outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1)
    )


def _lengths(element: _Element, *names: str) -> list[Number]:
    return [length(element.attributes.get(name, "0")) for name in names]


def _require(element: _Element, *names: str) -> None:
    for name in names:
        if name not in element.attributes:
            raise RefusalError(f'the {element.tag} has no "{name}"; add it')
