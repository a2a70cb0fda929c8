"""What labels and type names say about the numbers that follow them."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import lru_cache

from app.formats.paste.tree import Entry, Group


class Kind(Enum):
    UNKNOWN = auto()
    POINT = auto()
    VERTICES = auto()
    SEGMENT = auto()
    RECT = auto()
    """Given as x, y, width, height."""
    BOX = auto()
    """A rectangle, but libraries differ in what its numbers mean."""
    CIRCLE = auto()
    CURVE = auto()
    HOLES = auto()
    OTHER = auto()
    """Numbers that are not an outline, such as a colour or a velocity."""


_WORDS = {
    Kind.POINT: "vec vector vect point pt vertex vert coord coordinate corner v p cpv float",
    Kind.VERTICES: "points pts vertices vertexes verts vs coords coordinates corners polygon poly "
    "triangle tri quad hull outline contour path exterior ring array list positions",
    Kind.SEGMENT: "segment seg line edge ray linecast",
    Kind.RECT: "rect rectangle frect rectf",
    Kind.BOX: "box aabb bb bbox bounds",
    Kind.CIRCLE: "circle circ disc disk",
    Kind.CURVE: "ellipse oval arc bezier curve spline capsule",
    Kind.HOLES: "holes hole interiors",
    Kind.OTHER: "color colour colors rgb rgba tint modulate velocity vel speed acceleration accel "
    "force impulse gravity normal normals mtv axis axes direction dir rotation rot quaternion quat "
    "angle angles scale size resolution offset position pos origin pivot anchor center centre "
    "centroid extents transform matrix uv uvs indices indexes ids tiles range version mouse "
    "xform xf basis mat affine edges overlap overlaps proj projs projection projections interval "
    "intervals depth depths dots distances penetration lim limits contacts tangents "
    "velocities dirs directions",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_VERBS = frozenset(
    [
        "new",
        "set",
        "add",
        "push",
        "back",
        "emplace",
        "append",
        "insert",
        "make",
        "create",
        "from",
        "of",
        "to",
        "at",
        "draw",
        "fill",
        "stroke",
        "int",
        "d",
        "i",
        "f",
    ]
)
LOG_WORDS = frozenset(
    [
        "trace",
        "debug",
        "dbg",
        "info",
        "inf",
        "warn",
        "warning",
        "error",
        "err",
        "fatal",
        "verbose",
        "log",
        "print",
        "console",
        "root",
        "stdout",
        "and",
        "then",
        "is",
        "are",
        "the",
        "let",
        "var",
        "const",
        "local",
        "auto",
    ]
)
_GENERIC = (
    _VERBS
    | LOG_WORDS
    | {word for word, kind in _KINDS.items() if kind in (Kind.POINT, Kind.VERTICES)}
    | frozenset(
        [
            "self",
            "this",
            "m",
            "b",
            "shape",
            "shapes",
            "polygons",
            "geometry",
            "geometries",
            "geom",
            "features",
            "data",
            "value",
            "values",
            "result",
            "out",
            "output",
            "in",
            "items",
            "objects",
            "packed",
            "pool",
            "tuple",
            "np",
            "numpy",
            "ndarray",
            "std",
            "glm",
            "sf",
            "pygame",
            "message",
            "msg",
            "x",
            "y",
            "xs",
            "ys",
            "rect",
            "circle",
            "segment",
            "line",
            "ctx",
            "paths",
            "vals",
            "arr",
        ]
    )
) - {"triangle", "hull", "quad"}
_MEASURES = frozenset({"proj", "projection", "projections", "overlaps", "normals", "axes"})
"""These decide even when a name follows them, as in `proj_player`."""
_IDENTIFIER = re.compile(r"(?>(?:[\w$@.: -]++|(?<=-)>)+)(?:<.*>.*)?!?")
_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_PATH = re.compile(r"\.|::|->")


@lru_cache(maxsize=4096)
def parts_of(word: str) -> tuple[str, ...]:
    """The plain words in a name, without its type arguments.

    >>> parts_of("shape.m_lowerBound2")
    ('shape', 'm', 'lower', 'bound')
    """
    return tuple(part.lower() for part in _PART.findall(word.partition("<")[0]))


@lru_cache(maxsize=4096)
def kind_of_word(word: str) -> Kind:
    """The last noun decides: a `PackedVector2Array` is an array, `rect.size` a size."""
    nouns = [part for part in parts_of(word) if part not in _VERBS]
    if len(nouns) > 1 and nouns[-1] in ("a", "b", "prev"):  # As in `normalA`.
        nouns.pop()
    if not nouns:
        return Kind.UNKNOWN
    kind = _KINDS.get(nouns[-1], Kind.UNKNOWN)
    if kind is Kind.UNKNOWN and (nouns[0] in _MEASURES or nouns == ["edge", "vectors"]):
        return Kind.OTHER
    if kind is Kind.RECT and ("::" in word or "max" in nouns):
        return Kind.BOX  # Rust's Rect::new takes two corners in Bevy, but a size in macroquad.
    if nouns == ["vec"] and word.endswith("!"):
        return Kind.VERTICES
    return kind


def kind_of(entry: Entry) -> Kind:
    """What the type name says or, failing that, the label."""
    if not entry.words:
        return Kind.UNKNOWN
    by_label = kind_of_word(entry.labels[-1]) if entry.labels else Kind.UNKNOWN
    by_head = kind_of_word(entry.head)
    if by_label is Kind.OTHER and _lists_segments(entry):
        return Kind.UNKNOWN
    if by_label is by_head is Kind.UNKNOWN:
        return _declared_kind(entry)
    if by_head in (Kind.RECT, Kind.CIRCLE, Kind.SEGMENT):
        return by_head
    if by_head is Kind.UNKNOWN or by_label in (Kind.OTHER, Kind.HOLES):
        return by_label
    return by_head


def _lists_segments(entry: Entry) -> bool:
    """`edges` holds segments if each has two points, and otherwise directions."""
    inner = entry.value.entries if isinstance(entry.value, Group) else []
    first = inner[0].value if inner else None
    is_edges = parts_of(entry.labels[-1])[-1:] == ("edges",)
    return is_edges and isinstance(first, Group) and first.numbers >= 4


def _declared_kind(entry: Entry) -> Kind:
    """As in `SDL_Rect a = {...}` and `Rect a(...)`. The RECT of Windows holds two corners."""
    if len(entry.words) < 2 or not isinstance(entry.value, Group):
        return Kind.UNKNOWN
    declared = entry.words[-2]
    kind = kind_of_word(declared)
    is_type = not (declared.isupper() or declared.islower() or declared in entry.labels)
    is_built = entry.called or entry.value.opener == "{"
    return kind if kind in (Kind.RECT, Kind.CIRCLE) and is_type and is_built else Kind.UNKNOWN


@lru_cache(maxsize=4096)
def is_generic(word: str) -> bool:
    """Whether a word says only what kind of thing follows, and not which."""
    return all(part in _GENERIC for part in parts_of(word))


@lru_cache(maxsize=4096)
def name_in(label: str) -> str:
    """The part of a label that names a shape: `player` in `self.player.points`."""
    if len(label) == 1 and label.isalpha() and label not in "vpxy":
        return label
    if not _IDENTIFIER.fullmatch(label):  # A key in quotes.
        return label
    pieces = _PATH.split(label.partition("<")[0])
    return next((piece for piece in reversed(pieces) if _can_name(piece)), "")


def _can_name(piece: str) -> bool:
    return not is_generic(piece) or piece == "b"


def name_of(entry: Entry) -> str:
    if not entry.labels and _declared_kind(entry) is not Kind.UNKNOWN:
        return name_in(entry.head)
    return next(filter(None, map(name_in, reversed(entry.labels))), "")


@lru_cache(maxsize=4096)
def split_field(word: str) -> tuple[str, str]:
    """The owner and the field, in one spelling.

    >>> split_field("shape.m_lowerBound"), split_field("vs.Set")
    (('shape', 'lowerbound'), ('', 'vs'))
    """
    *owner, last = _PATH.split(word.removesuffix(".Set").removesuffix(".set"))
    return ".".join(owner), last.lower().removeprefix("m_").replace("_", "").replace(" ", "")


def field_of(entry: Entry) -> tuple[str, str]:
    if entry.labels:
        return split_field(entry.labels[-1])
    return split_field(entry.head) if entry.head else ("", "")
