"""A large scene's items by the cells of a grid, for finding and for drawing those in one place.

The same items always make the same cells, and an edit changes only the cells that it touches.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from app.document.changes import Following, gone_and_new
from app.document.roster import indexes_of, roster_of
from app.document.scene import Item, Scene
from geometry import Box, Segment
from geometry.caching import cached
from geometry.exact.predicates import FILTER_MARGIN, UNDERFLOW, direction
from geometry.pacing import checkpoint, pausing

CELL_SIZE = 64
"""How many items a cell is meant to hold."""
_SAMPLES = [index * (math.sqrt(5) - 1) / 2 % 1 for index in range(100)]
"""Steps of the golden ratio fall in step with no level's rows."""
Key = tuple[float, float]
Thing = TypeVar("Thing")


class Cell:
    """The items whose bounds start in one square. They may reach far out of it."""

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.bounds = Box.enclosing([item.shape.bounds for item in items])
        self._strip = _strip_around(items, self.bounds)

    @cached
    def names(self) -> list[str]:
        return [item.name for item in self.items]

    @cached
    def spelling(self) -> str:
        """The names, as one text to search."""
        return "\n".join(self.names)

    @cached
    def movers(self) -> list[Item]:
        return [item for item in self.items if item.motion is not None or item.spin]

    @cached
    def lines(self) -> list[Item]:
        """Those that have no inside."""
        return [item for item in self.items if not item.shape.filled]

    def may_reach(self, box: Box) -> bool:
        """Unlike its bounds, this passes over slanted segments that run beside the box."""
        if not box.meets(self.bounds):
            return False
        if self._strip is None:
            return True
        (x, y, low, high), (left, bottom, right, top) = self._strip, box
        middle = ((left + right) * x + (bottom + top) * y) / 2
        half = ((right - left) * abs(x) + (top - bottom) * abs(y)) / 2
        half += FILTER_MARGIN * (abs(left) + abs(bottom) + half)
        return not (middle + half < low or high < middle - half)


def _strip_around(items: list[Item], bounds: Box) -> tuple[float, float, float, float] | None:
    """For a cell of segments: the x and y of one's normal, and the range of them all along it."""
    if not all(type(item.shape) is Segment for item in items):
        return None
    x, y = direction(*items[0].shape.points).perpendicular()
    reaches = [px * x + py * y for item in items for px, py in item.shape.points]
    slack = FILTER_MARGIN * max(map(abs, bounds)) + UNDERFLOW
    return x, y, min(reaches) - slack, max(reaches) + slack


@dataclass(frozen=True, eq=False)
class Cells:
    side: float
    by_key: Mapping[Key, Cell]

    def key_of(self, item: Item) -> Key:
        box = item.shape.bounds
        return box.min_y // self.side, box.min_x // self.side


def items_near(scene: Scene, box: Box, cells: Cells | None = None) -> Iterator[Item]:
    """All that meet the box, and perhaps others whose bounds do. The topmost come first.

    Out of a pile they are found on demand. `cells` are the scene's own, if they are at hand.
    """
    items = scene.items
    if len(items) > 4 * CELL_SIZE:
        near = [c for c in (cells or cells_of(items)).by_key.values() if c.may_reach(box)]
        if sum(len(cell.items) for cell in near) < len(items) / 4:
            places = indexes_of(chain.from_iterable([c.names for c in near]), scene.index_of)
            return meeting(map(items.__getitem__, sorted(places, reverse=True)), box)
    return meeting(reversed(items), box)


def meeting(items: Iterable[Item], box: Box) -> Iterator[Item]:
    """Those whose bounds meet the box, by a plain pass."""
    left, bottom, right, top = box
    for item in pausing(items, 2000):
        min_x, min_y, max_x, max_y = item.shape.bounds
        if min_x <= right and left <= max_x and min_y <= top and bottom <= max_y:
            yield item


def prepare(scene: Scene) -> None:
    """Do in a job what the first frame of a large scene would otherwise hold the window for."""
    roster_of(scene.items)
    checkpoint()
    for cell in pausing(cells_of(scene.items).by_key.values(), 50):
        _ = cell.spelling, cell.movers, cell.lines


def grouped(
    things: Iterable[Thing], places: Iterable[Sequence[float]], side: float
) -> dict[Key, list[Thing]]:
    """By the square that each one's place is in. A place starts with its x and y."""
    groups: dict[Key, list[Thing]] = {}
    for thing, place in pausing(zip(things, places, strict=True), 2000):
        key = place[1] // side, place[0] // side
        if key in groups:
            groups[key].append(thing)
        else:
            groups[key] = [thing]
    return groups


def _side_for(items: tuple[Item, ...]) -> float:
    """From the bulk of a sample, as a power of two, so that few edits change it."""
    shift = max(0, len(items).bit_length() - 3)
    count = len(items) >> shift << shift
    boxes = [items[int(share * count)].shape.bounds for share in _SAMPLES]
    xs, ys = sorted([box[0] for box in boxes]), sorted([box[1] for box in boxes])
    width, height, share = xs[-6] - xs[5], ys[-6] - ys[5], CELL_SIZE / count
    side = max(math.sqrt(width * height * share), max(width, height) * share, 1e-100)
    return float(2.0 ** round(math.log2(side)))


def _updated(known: Cells, before: tuple[Item, ...], after: tuple[Item, ...]) -> Cells:
    if not after:
        return Cells(1.0, {})
    side = _side_for(after)
    if before and side == known.side:
        gone, new = gone_and_new(before, after)
        if len(gone) + len(new) < len(after) / 4:
            return _changed(known, gone, new)
    groups = grouped(after, [item.shape.bounds for item in after], side)
    return Cells(side, {key: Cell(items) for key, items in pausing(groups.items(), 50)})


def _changed(known: Cells, gone: list[Item], new: list[Item]) -> Cells:
    by_key, gone_ids = dict(known.by_key), set(map(id, gone))
    arrivals = grouped(new, [item.shape.bounds for item in new], known.side)
    for key in {*map(known.key_of, gone), *arrivals}:
        cell = by_key.pop(key, None)
        items = [item for item in cell.items if id(item) not in gone_ids] if cell else []
        if items := items + arrivals.get(key, []):
            by_key[key] = Cell(items)
    return Cells(known.side, by_key)


cells_of = Following(Cells(1.0, {}), _updated)
