"""A bounding volume hierarchy: a tree of boxes that finds those near a given box quickly."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush

from geometry.caching import cached
from geometry.pacing import checkpoint
from geometry.shapes.box import Box

_LEAF_SIZE = 8

# Four bounds, then what lies within them: the index of a box, or a list of further entries.
_Entry = tuple[float, float, float, float, "int | list[_Entry]"]
Bounds = Box | _Entry
"""Its first four items are those of a `Box`."""


class BoxIndex:
    """A fixed set of boxes. Those that only touch count as meeting.

    >>> BoxIndex([Box(0, 0, 1, 1), Box(5, 5, 6, 6)]).query(Box(1, 1, 2, 2))
    [0]
    """

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._top = _build([(*box, index) for index, box in enumerate(boxes)])

    def query(self, box: Box) -> list[int]:
        """The indexes of the boxes that meet `box`, in rising order."""
        left, bottom, right, top = box
        found = []
        groups = [self._top]
        for group in groups:  # The list grows as the loop runs.
            for min_x, min_y, max_x, max_y, content in group:
                if min_x <= right and left <= max_x and min_y <= top and bottom <= max_y:
                    if isinstance(content, int):
                        found.append(content)
                    else:
                        groups.append(content)
        found.sort()
        return found

    def nearest_first(self, box: Box) -> Iterator[tuple[float, int]]:
        """Every box as (its distance from `box`, its index), found as they are asked for."""
        return self.best_first(partial(box_distance, box))

    def best_first(self, cost: Callable[[Bounds], float | None]) -> Iterator[tuple[float, int]]:
        """Boxes as (cost, index) by rising cost, without those whose cost is None.

        A box must cost no less than any box around it.
        """
        queue: list[tuple[float, int, int | list[_Entry]]] = [(0.0, 0, self._top)]
        arrivals = 0  # Breaks ties in the heap, which cannot compare the contents.
        while queue:
            least, _, content = heappop(queue)
            if isinstance(content, int):
                yield least, content
                continue
            for entry in content:
                if (own_cost := cost(entry)) is not None:
                    arrivals += 1
                    heappush(queue, (own_cost, arrivals, entry[4]))

    @cached
    def magnitude(self) -> float:
        """The size of the largest coordinate."""
        return max((abs(side) for entry in self._top for side in entry[:4]), default=0.0)


def box_distance(box: Box, other: Bounds) -> float:
    return math.hypot(
        max(other[0] - box[2], box[0] - other[2], 0.0),
        max(other[1] - box[3], box[1] - other[3], 0.0),
    )


def _build(entries: list[_Entry]) -> list[_Entry]:
    """Build the tree, with up to four children to a node."""
    if len(entries) <= _LEAF_SIZE:
        return entries
    if len(entries) > 100:
        checkpoint()
    groups = []
    for half in _halves(entries):
        for quarter in _halves(half) if len(half) > _LEAF_SIZE else (half,):
            content = _build(quarter)
            min_xs, min_ys, max_xs, max_ys, _ = zip(*content, strict=True)
            groups.append((min(min_xs), min(min_ys), max(max_xs), max(max_ys), content))
    return list(groups)


def _halves(entries: list[_Entry]) -> tuple[list[_Entry], list[_Entry]]:
    """Split at the median, along whichever of x and y the centres spread over most."""
    xs = [entry[0] + entry[2] for entry in entries]
    ys = [entry[1] + entry[3] for entry in entries]
    centres = xs if max(xs) - min(xs) >= max(ys) - min(ys) else ys
    ordered = [entries[index] for index in sorted(range(len(entries)), key=centres.__getitem__)]
    middle = len(entries) // 2
    return ordered[:middle], ordered[middle:]
