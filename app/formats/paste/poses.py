"""Matches positions and angles to the shapes that they were printed beside."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from app.formats.paste.findings import Findings, Point, Pose
from app.formats.paste.numerals import Number
from geometry.shapes.vector import Vec

_Key = tuple[int | None, str | None]
"""A line and an owner. None stands for any."""


class Poses:
    """Those of one group. Where several could belong to a shape, it gets none."""

    def __init__(self) -> None:
        self._seen: defaultdict[_Key, list[Point | Number]] = defaultdict(list)

    def see(self, value: Point | Number, row: int, owner: str) -> None:
        for key in ((row, owner), (None, owner), (None, None)):
            self._seen[key].append(value)

    def attach(self, rows: Mapping[int, int | None], findings: Findings) -> None:
        """`rows` has the line of each shape, by its index among the findings."""
        if not self._seen:
            return
        on_row = Counter(rows.values())
        named = Counter(findings.shapes[index].name for index in rows)
        for index, row in rows.items():
            found = findings.shapes[index]
            is_only = len(rows) == 1
            choices: list[tuple[_Key, bool]] = [
                ((None, None), is_only and not found.name),
                ((None, found.name), bool(found.name) and named[found.name] == 1),
                ((None, ""), is_only),
                ((row, found.name), row is not None and bool(found.name)),
                ((row, ""), row is not None and on_row[row] == 1),
            ]
            poses = (pose_from(self._seen.get(key, [])) for key, fits in choices if fits)
            findings.shapes[index] = found._replace(
                pose=found.pose or next(filter(None, poses), None)
            )


def pose_from(values: Sequence[Point | Number]) -> Pose | None:
    places = [value.xy for value in values if isinstance(value, Point)]
    angles = [value.value for value in values if isinstance(value, Number)]
    printed = [*angles, *(part for place in places for part in place)]
    if len(places) > 1 or len(angles) > 1 or not any(printed):
        return None
    if not all(map(math.isfinite, printed)):
        return None
    return Pose(Vec(*places[0]) if places else None, angles[0] if angles else None)
