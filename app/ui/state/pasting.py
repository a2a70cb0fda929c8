"""What the last paste read, and where shapes in local coordinates have been put."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.document.scene import Item
from geometry import ZERO, Shape, Vec


class Placement(NamedTuple):
    local: Shape
    position: Vec = ZERO
    degrees: float = 0.0


@dataclass
class PasteReport:
    summary: str
    rounding: float
    y_down_hint: bool
    names: tuple[str, ...]
    placements: dict[Shape, Placement] = field(default_factory=dict)
    """Keyed by the placed shape, so that it stays true through undo."""

    def placement_of(self, item: Item) -> Placement:
        return self.placements.get(item.shape, Placement(item.shape))
