"""The scene: named shapes, and how the user is looking at them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import count, product
from string import ascii_uppercase

from geometry.shapes import Shape
from geometry.shapes.vector import Vec


class Overlay(StrEnum):
    """What can be switched on over the shapes. The values are stored in scene files."""

    VECTORS = "vectors"
    LINES = "lines"
    PARAMETERS = "r-and-s"
    AXIS = "axis"
    ALL_AXES = "all-axes"
    FREE_AXIS = "free-axis"
    REGION = "region"
    MTV = "mtv"
    GHOST = "ghost"
    PIECES = "pieces"
    HULL = "hull"
    MINKOWSKI = "minkowski"
    SWEEP = "sweep"
    GRID = "grid"
    LABELS = "labels"


DEFAULT_OVERLAYS = frozenset(Overlay) - {
    Overlay.ALL_AXES,
    Overlay.FREE_AXIS,
    Overlay.HULL,
    Overlay.MINKOWSKI,
}


@dataclass(frozen=True)
class Item:
    """A shape with its name, which is unique in the scene."""

    name: str
    shape: Shape
    color: str | None = None
    """As "#rrggbb". Without one, the shape takes the theme's colour for its role."""
    motion: Vec | None = None
    locked: bool = False
    extra: Mapping[str, object] = field(default_factory=dict, hash=False)
    """Keys of the file that this version does not know, kept for the next save."""


@dataclass(frozen=True)
class View:
    """The part of the plane to show. A viewport of another shape shows at least this much."""

    center: Vec
    width: float
    height: float


@dataclass(frozen=True)
class Claim:
    """The answer that some other code gave for the pair in focus."""

    hit: bool
    mtv: Vec | None = None
    point: Vec | None = None
    by: str = ""
    """Whose answer it is, if not the user's engine's."""


@dataclass(frozen=True)
class Scene:
    items: tuple[Item, ...] = ()
    pair: tuple[str, str] | None = None
    """The names in focus. None means the first two shapes."""
    y_down: bool = False
    view: View | None = None
    """None means that the shapes are fitted."""
    overlays: frozenset[Overlay] = DEFAULT_OVERLAYS
    touching_hits: bool = True
    step: int | None = None
    """The step on show, counted from 1. None is the finished answer."""
    pinned_axis: int | None = None
    """An index into the pair's axes, shown in place of the deciding one."""
    free_axis: float = 0.0
    """The direction of the axis that the user turns by hand, in degrees."""
    mistake: str | None = None
    """The ID of the classic mistake to run beside the right answer."""
    claim: Claim | None = None
    notes: str = ""
    extra: Mapping[str, object] = field(default_factory=dict, hash=False)

    @cached_property
    def index_of(self) -> Mapping[str, int]:
        return {item.name: index for index, item in enumerate(self.items)}

    def item(self, name: str) -> Item:
        return self.items[self.index_of[name]]

    @property
    def focus(self) -> tuple[Item, Item] | None:
        """The pair in focus. The MTV moves the first."""
        if self.pair is not None:
            return self.item(self.pair[0]), self.item(self.pair[1])
        return (self.items[0], self.items[1]) if len(self.items) >= 2 else None


def default_names() -> Iterator[str]:
    """A, B, ... Z, AA, AB, and so on."""
    for length in count(1):
        for letters in product(ascii_uppercase, repeat=length):
            yield "".join(letters)
