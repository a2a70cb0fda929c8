"""Calls of well-known libraries, whose numbers do not mean what their name suggests."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.formats.paste.tree import Entry, Group

_CORNERS = "print its corners as [(x, y), (x, y), ...]"
_CENTRED = "cx cy width height"
_SIDES = "left top right bottom"


class Signature(NamedTuple):
    pattern: str
    """Matches the end of the call's name."""
    layouts: Sequence[str] = ()
    """The field that each number gives, a point counting as two."""
    form: str = ""
    skipped: int = 0
    """How many arguments, such as a surface and a colour, come before the numbers."""
    styled: bool = False
    """Whatever follows the numbers only says how to draw or simulate the shape."""
    refusal: str = ""


def _centred(pattern: str, *layouts: str, skipped: int = 0, styled: bool = False) -> Signature:
    return Signature(pattern, layouts, "a centre and a size", skipped, styled)


def _sides(pattern: str, *, skipped: int = 0, styled: bool = False) -> Signature:
    return Signature(pattern, [_SIDES], "left, top, right, bottom", skipped, styled)


def _corner(pattern: str, *, skipped: int = 0, styled: bool = False) -> Signature:
    return Signature(pattern, ["x y width height"], "x, y, width, height", skipped, styled)


_HALVES = "halfwidth halfheight"
_SIGNATURES = (
    # matter.js and Phaser
    _centred(r"Bodies\.rectangle|add\.rectangle", _CENTRED, styled=True),
    _centred(r"GameObjects\.Rectangle", _CENTRED, skipped=1, styled=True),
    Signature(r"(Bodies|add|love\.graphics)\.circle", ["x y radius"], "x, y, radius", styled=True),
    Signature(
        r"(Bodies|matter\.add)\.(polygon|trapezoid)",
        refusal=f"builds its vertices from a centre and sizes; {_CORNERS}",
    ),
    Signature(
        r"add\.(triangle|line|star|grid|isobox|isotriangle)|GameObjects\.(Triangle|Line|Star)",
        refusal=f"shifts its points by a position and an origin; {_CORNERS}",
    ),
    # Box2D, LÖVE and Bevy
    Signature(
        r"[sS]etAsBox|b2Make(Offset)?Box",
        [_HALVES, f"{_HALVES} cx cy", f"{_HALVES} cx cy angle"],
        "half sizes",
    ),
    _centred(r"newRectangleShape", "width height", _CENTRED, f"{_CENTRED} angle"),
    Signature(r"Aabb2d::new|Rect::from_center_half_size", [f"cx cy {_HALVES}"], "half sizes"),
    _centred(r"Rect::from_center_size", _CENTRED),
    # Android, Unity, Flutter, .NET, shapely, Pillow, Tk, OpenCV and Chipmunk
    _sides(r"^RectF|graphics\.RectF?|MinMaxRect|(from|From|Make)LTRB|^((shapely|geometry)\.)*box"),
    _sides(r"[cC]anvas\.drawRect|draw\.rectangle|create_rectangle", styled=True),
    _sides(r"cv2?\.rectangle", skipped=1, styled=True),
    Signature(r"BB|cpBBNew", [_SIDES], "left, bottom, right, top"),
    # pygame, SAT.js and matplotlib
    _corner(r"draw\.rect", skipped=2, styled=True),
    _corner(r"SAT\.Box|(plt|m?patches)\.Rectangle|fromLTWH|MakeXYWH"),
    Signature(
        r"draw_rectangle",
        refusal="takes a size, a corner or a centre, by engine; write Rect(x, y, width, height)",
    ),
)


def known_call(entry: Entry) -> Signature | None:
    """The signature of a call whose arguments go by their order."""
    group = entry.value
    if not (entry.head and isinstance(group, Group) and group.opener == "(" and group.entries):
        return None
    is_prose = not entry.called or (len(entry.words) > 1 and not entry.labels)
    if group.entries[0].labels or (entry.head == "box" and is_prose):
        return None
    return signature_of(entry.head)


@lru_cache(maxsize=4096)
def signature_of(name: str) -> Signature | None:
    """
    >>> signature_of("Matter.Bodies.rectangle").form
    'a centre and a size'
    """
    return next((one for one in _SIGNATURES if re.search(rf"\b(?:{one.pattern})$", name)), None)
