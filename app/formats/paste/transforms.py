"""Godot prints a transform as three vectors, which look like a triangle."""

from __future__ import annotations

import math
from collections.abc import Sequence

from app.formats.paste.fields import members
from app.formats.paste.findings import Point, RefusalError
from app.formats.paste.tree import Entry, Group


def transform_origin(entry: Entry) -> Entry | None:
    """The O of `[X: (1, 0), Y: (0, 1), O: (100, 50)]`. None for any other value."""
    if not isinstance(entry.value, Group) or len(entry.value.entries) != 3:
        return None
    named = members(entry.value)
    origin = named.get("o") or named.get("origin")
    has_axes = all(key in named and isinstance(named[key].value, Group) for key in "xy")
    return origin if has_axes else None


def refuse_bare_transform(entry: Entry, group: Group, points: Sequence[Point]) -> None:
    """Godot 3 leaves out the letters: `((1, 0), (0, 1), (100, 50))`."""
    if group.opener != "(" or entry.words or len(points) != 3:
        return
    (a, b), (c, d) = points[0].xy, points[1].xy
    if math.isclose(math.hypot(a, b), 1, abs_tol=1e-3) and (c, d) == (-b, a):
        cause = "these three vectors may be a Godot transform or a triangle"
        raise RefusalError(f"{cause}; remove the one, or put the other in [ ]", entry.at)
