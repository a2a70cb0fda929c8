"""Calls of well-known libraries, whose numbers do not mean what their name suggests."""

import re
from functools import lru_cache
from typing import NamedTuple

from app.formats.read.logs.tree import Entry
from app.formats.read.names import Kind


class Layout(NamedTuple):
    form: str
    fields: tuple[str, ...]
    """The field that each number gives, a point counting as two. A call may fit any of them."""


class Signature(NamedTuple):
    name: str
    """A pattern for the end of the call's name."""
    layout: Layout | str
    """Or else why the call is refused."""
    skipped: int = 0
    """How many arguments, such as a surface and a colour, come before the numbers."""
    styled: bool = False
    """Whatever follows the numbers only says how to draw or simulate the shape."""
    arguments: str = ""
    """A pattern for the first arguments, each written as its type and its count of numbers."""


CORNER = Layout("x, y, width, height", ("x y width height",))
CIRCLE = Layout("x, y, radius", ("x y radius",))
_CENTRED = Layout("a centre and a size", ("cx cy width height",))
_SIDES = Layout("left, top, right, bottom", ("left top right bottom",))
_TWO_CORNERS = Layout("two corners", ("x1 y1 x2 y2",))
_HALF = "halfwidth halfheight"
_PRINT_CORNERS = "print its corners as [(x, y), (x, y), ...]"

_SIGNATURES = (
    # matter.js and Phaser
    Signature(r"Bodies\.rectangle|add\.rectangle", _CENTRED, styled=True),
    Signature(r"GameObjects\.Rectangle", _CENTRED, skipped=1, styled=True),
    Signature(r"(Bodies|add|love\.graphics)\.circle", CIRCLE, styled=True),
    Signature(
        r"(Bodies|matter\.add)\.(polygon|trapezoid)",
        f"builds its vertices from a centre and sizes; {_PRINT_CORNERS}",
    ),
    Signature(
        r"add\.(triangle|line|star|grid|isobox|isotriangle)|GameObjects\.(Triangle|Line|Star)",
        f"shifts its points by a position and an origin; {_PRINT_CORNERS}",
    ),
    # Box2D, LÖVE and Bevy
    Signature(
        r"[sS]etAsBox|b2Make(Offset)?Box",
        Layout("half sizes", (_HALF, f"{_HALF} cx cy", f"{_HALF} cx cy angle")),
    ),
    Signature(
        r"newRectangleShape",
        Layout(_CENTRED.form, ("width height", "cx cy width height", "cx cy width height angle")),
    ),
    Signature(
        r"Aabb2d::new|Rect::from_center_half_size", Layout("half sizes", (f"cx cy {_HALF}",))
    ),
    Signature(r"Rect::from_center_size", _CENTRED),
    # Bevy and Flutter; then Qt, OpenCV and WPF, where a second point is a corner and not a size
    Signature(r"[IU]?Rect(::from_corners|\.fromPoints)", _TWO_CORNERS),
    Signature(r"QRectF?|Rect(2[dfi])?", _TWO_CORNERS, arguments=r"\S+ (Q|cv::)?Point\w*:2$"),
    # OpenCV
    Signature(r"cv2?\.rectangle", CORNER, skipped=1, styled=True, arguments=r"\S+ \S*:4"),
    Signature(r"cv2?\.rectangle", _SIDES, skipped=1, styled=True),
    # Android, Skia, Unity, Flutter, .NET, shapely, Pillow, Tk and Chipmunk
    Signature(r"^RectF|graphics\.RectF?|SKRectI?|MinMaxRect|(from|From|Make)LTRB", _SIDES),
    Signature(r"^((shapely|geometry)\.)*box", _SIDES),
    Signature(r"[cC]anvas\.drawRect|draw\.rectangle|create_rectangle", _SIDES, styled=True),
    Signature(r"BB|cpBBNew", Layout("left, bottom, right, top", _SIDES.fields)),
    # pygame, SAT.js and matplotlib
    Signature(r"draw\.rect", CORNER, skipped=2, styled=True),
    Signature(r"SAT\.Box|(plt|m?patches)\.Rectangle|fromLTWH|MakeXYWH", CORNER),
    Signature(
        r"draw_rectangle",
        "takes a size, a corner or a centre, by engine; write Rect(x, y, width, height)",
    ),
)


def signature_of(call: Entry) -> Signature | None:
    """None unless it is a known call whose arguments go by their order."""
    if not call.is_call:
        return None
    is_declared = not call.labels and call.declared_kind is Kind.RECT  # QRectF box(a, b)
    if not (candidates := _named(call.words[-2] if is_declared else call.head)):
        return None
    entries = call.group.entries
    is_prose = not call.called or (len(call.words) > 1 and not call.labels)
    if not entries or entries[0].labels or (call.head == "box" and is_prose and not is_declared):
        return None
    arguments = " ".join(f"{one.head}:{one.group.count}" for one in entries[:3])
    return next((one for one in candidates if re.match(one.arguments, arguments)), None)


@lru_cache(maxsize=4096)
def _named(name: str) -> list[Signature]:
    return [one for one in _SIGNATURES if re.search(rf"\b(?:{one.name})$", name)]
